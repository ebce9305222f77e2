"""Going back for a companion: one who is left behind, or one whom the Thorns have taken."""

from collections.abc import Sequence
from typing import Any

from gmscreen.engine.move import Refused
from gmscreen.engine.parsing import Incomplete
from gmscreen.engine.words import listed
from gmscreen.games.changeling import conditions, facts, fates
from gmscreen.games.changeling.chases import endings, numbers, terms
from gmscreen.games.changeling.chases.runners import change, in_hand, name_of
from gmscreen.games.changeling.state import Campaign, Move
from gmscreen.games.hedge.state import answer

_DANGER = {"arcadia": 2, "den": 0}


def awaiting(campaign: Campaign) -> list[str]:
    """The captives for whom no rescue or escape is under way."""
    helped = {
        pc
        for chase in campaign.chases
        if not chase.over
        for pc in (*chase.rescuing, *(who for who, each in chase.runners.items() if each.outcome == "running"))
    }
    return [pc for pc in campaign.captives if pc not in helped]


def rescue(move: Move, pc: str, companion: str = "", stay: bool = False, who: Sequence[str] = (), **how: Any) -> None:
    if not move.campaign.carried(pc).captive:
        if not companion:
            raise Incomplete("It still needs the companion for whom they give up the win.")
        if who or how:
            raise Refused("Giving up a win starts no chase, so it takes no terms.")
        _go_back(move, pc, companion, stay)
    elif companion or stay:
        raise Refused(f"{move.campaign.party[pc].name} is a captive, and has no win to give up.")
    else:
        _set_out(move, pc, who, how)


def _set_out(move: Move, pc: str, who: Sequence[str], how: dict[str, Any]) -> None:
    """It is for everyone who is held in the same place."""
    campaign, held = move.campaign, move.campaign.carried(pc)
    answer(move, f"captive {pc}")
    for each in who:
        if campaign.carried(each).captive:
            raise Refused(
                f"{campaign.party[each].name} is in {fates.prison_of(campaign, each)}, and can rescue nobody."
            )
    if not campaign.at_large:
        raise Refused(f"Nobody is free to go. {campaign.party[pc].name} can try to escape, in a chase of their own.")
    together = tuple(
        each
        for each in campaign.captives
        if (campaign.carried(each).captive, campaign.carried(each).place) == (held.captive, held.place)
    )
    goal = f"Rescue {listed(campaign.party[each].name for each in together)} from {fates.prison_of(campaign, pc)}"
    terms.start(move, goal, who, rescuing=together, **{"in_": "thorns", "danger": _DANGER[held.captive], **how})


def _go_back(move: Move, pc: str, companion: str, stay: bool) -> None:
    """One who has won changes places with a companion who has not, or with `stay` shares their lot."""
    campaign = move.campaign
    chase, name, other = in_hand(campaign), name_of(campaign, pc), name_of(campaign, companion)
    answer(move, chase.key)
    behind, held = chase.runners[companion], campaign.carried(companion)
    if chase.runners[pc].outcome != "won" or behind.outcome == "won":
        raise Refused("Only one who has won can go back, and only for one who has not.")
    banked = min(behind.banked, numbers.target(campaign, pc).value - 1)
    change(move, pc, outcome=behind.outcome, banked=banked, rolled=behind.rolled)
    if not stay:
        change(move, companion, outcome="won", banked=numbers.target(campaign, companion).value)
    if held.captive:
        fates.confine(move, pc, held.captive)
        conditions.carry(move, pc, place=held.place)
        move.record((facts.Joined if stay else facts.Ransomed)(name, other, fates.prison_of(campaign, companion)))
        if not stay:
            conditions.carry(move, companion, captive="", place="")
    else:
        move.record((facts.StayedWith if stay else facts.SentOn)(name, other))
    if chase.over:
        endings.close(move)
