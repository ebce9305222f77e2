"""What the Thorns do after a dramatic failure, and how a captive comes back."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused, without
from gmscreen.games.changeling import conditions, facts, hindrances, tilts
from gmscreen.games.changeling.chases import runners, split
from gmscreen.games.changeling.chases.runners import amend, change
from gmscreen.games.changeling.conditions import carry
from gmscreen.games.changeling.state import PRISONS, Campaign, Fate, Move, Prison
from gmscreen.games.hedge.state import answer


def befall(move: Move, pc: str, fate: Fate) -> None:
    answer(move, f"fate {pc}")
    split.turn_to(move, pc)
    name, carried = move.campaign.party[pc].name, move.campaign.carried(pc)
    carry(move, pc, fate_due=False)
    if move.campaign.chase and move.campaign.chase.fated == pc:
        amend(move, fated="")
    if fate == "spared":
        move.say(f"{name} is spared the worst, or meets a fate of your own.")
        return
    carry(move, pc, fates=(*carried.fates, fate))
    move.record(facts.FateMet(name, fate), "ill")
    if fate == "arcadia" or fate == "den":
        confine(move, pc, fate)
        move.say("The others can go to the rescue." if move.campaign.at_large else "Nobody is left to help.", "aside")
    elif fate in hindrances.TILTS:
        tilts.put_on(move, pc, fate)
    else:
        conditions.mark(move, pc, fate, "bad")
        conditions.warn_of_thorns(move, [pc])


def confine(move: Move, pc: str, prison: Prison) -> None:
    """Their chase, if they are in one, must be in hand."""
    carry(move, pc, captive=prison, place=f"In {PRISONS[prison]}")
    # A rescue that set out for somewhere else does not reach them.
    chases = move.campaign.chases
    split.keep(move, [replace(each, rescuing=tuple(who for who in each.rescuing if who != pc)) for each in chases])
    if (chase := move.campaign.chase) and pc in chase.runners:
        change(move, pc, outcome="captive", guess=None, guessed_right=False)
        amend(move, **{name: "" for name in ("edge", "stumbled", "fated") if getattr(chase, name) == pc})


def prison_of(campaign: Campaign, pc: str) -> str:
    if not (prison := campaign.carried(pc).captive):
        raise Refused(f"{campaign.party[pc].name} is not a captive.")
    return PRISONS[prison]


def _release(move: Move, pc: str, place: str) -> None:
    """They leave any chase from which they were taken."""
    carry(move, pc, captive="", place=place)
    chases = [
        replace(chase, runners=without(chase.runners, pc))
        if pc in chase.runners and chase.runners[pc].outcome == "captive"
        else chase
        for chase in move.campaign.chases
    ]
    split.keep(move, chases)


def free(move: Move, pc: str) -> None:
    """By the GM's word. If their chase is still on, they take it up where they left it."""
    answer(move, f"captive {pc}")
    move.record(facts.Escaped(move.campaign.party[pc].name, prison_of(move.campaign, pc)), "good")
    split.turn_to(move, pc)
    if (chase := move.campaign.chase) and pc in runners.captives(move.campaign) and not chase.over:
        change(move, pc, outcome="running")
    _release(move, pc, "")


def sought(campaign: Campaign) -> list[str]:
    """The captives whom the chase in hand would bring back."""
    return [pc for pc in runners.in_hand(campaign).rescuing if campaign.carried(pc).captive]


def arrive(move: Move, winners: Sequence[str]) -> None:
    """One winner is enough for a rescue. A captive who wins a chase of their own is out."""
    party = move.campaign.party
    for pc in winners:
        if move.campaign.carried(pc).captive:
            move.record(facts.Escaped(party[pc].name, prison_of(move.campaign, pc)), "good")
            _release(move, pc, "")
    if winners and (found := sought(move.campaign)):
        by = tuple(party[pc].name for pc in winners)
        move.record(
            facts.Rescued(tuple(party[pc].name for pc in found), prison_of(move.campaign, found[0]), by), "good"
        )
        for pc in found:
            _release(move, pc, f"Back with {by[0]}")


def fall_short(move: Move) -> None:
    """The chase has ended, and whoever it was to bring out is still there."""
    campaign = move.campaign
    left = sought(campaign) + [pc for pc in runners.travellers(campaign) if campaign.carried(pc).captive]
    for prison in dict.fromkeys(prison_of(campaign, pc) for pc in left):
        names = tuple(campaign.party[pc].name for pc in dict.fromkeys(left) if prison_of(campaign, pc) == prison)
        move.record(facts.StillCaptive(names, prison), "ill")
