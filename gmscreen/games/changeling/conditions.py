"""What a traveller carries between chases: Beats, breaking points, whereabouts and Conditions."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Count, Refused, put, without
from gmscreen.engine.words import counted, listed, titled
from gmscreen.games.changeling import facts
from gmscreen.games.changeling.chases import split
from gmscreen.games.changeling.state import Bearing, Campaign, Move
from gmscreen.games.hedge import travellers
from gmscreen.games.hedge.dice import extended
from gmscreen.games.hedge.state import answer

BEATS_IN_AN_EXPERIENCE = 5
_MOST_BEATS = 999
NONE = "none"
"""In place of a Tilt or Condition that is owed, it lets them off."""


def carry(move: Move, pc: str, **changes: object) -> None:
    move.update(standings=put(move.campaign.standings, pc, replace(move.campaign.carried(pc), **changes)))


def count_beats(move: Move, pc: str, count: Count) -> None:
    name = move.campaign.party[pc].name
    beats = count.applied(move.campaign.carried(pc).beats, _MOST_BEATS, f"{name}'s count of Beats")
    carry(move, pc, beats=beats)
    worth = beats // BEATS_IN_AN_EXPERIENCE
    enough = f", enough for {counted(worth, 'Experience')}" * bool(worth)
    move.say(f"{name} has {counted(beats, 'Beat')}{enough}.")


def earn_a_beat(move: Move, pc: str) -> None:
    count_beats(move, pc, Count(1, relative=True))


def face(move: Move, pc: str, outcome: str | int) -> None:
    """`outcome` is due, waived, or the Clarity or Integrity that the breaking point cost."""
    traveller, carried = move.campaign.party[pc], move.campaign.carried(pc)
    if outcome == "waived" and not carried.breaking_point_due:
        raise Refused(f"{traveller.name} has no breaking point due.")
    if outcome != "due":
        answer(move, f"breaking {pc}")
    carry(move, pc, breaking_point_due=outcome == "due")
    if isinstance(outcome, str):
        move.say(f"{traveller.name}'s breaking point is {outcome}.")
        return
    carry(move, pc, breaking_points=carried.breaking_points + 1)
    if not outcome:
        move.record(facts.HeldFirm(traveller.name), "good")
        return
    if not (traveller.max_clarity or traveller.has_integrity):
        raise Refused(f"{traveller.name} has neither Clarity nor Integrity to lose.")
    trait = "clarity" if traveller.max_clarity else "integrity"
    was = getattr(traveller, trait)
    left = max(0, was - outcome)
    travellers.change(move, pc, **{trait: left})
    move.record(facts.Broke(traveller.name, trait, was, left), "ill")


def put_at(move: Move, place: str, who: Sequence[str] = ()) -> None:
    party = move.campaign.party
    if not party:
        raise Refused("Nobody is travelling yet. Add a traveller first.")
    if not (who := who or move.campaign.at_large):
        raise Refused("Everyone is a captive. Say whose place this is.")
    for pc in who:
        carry(move, pc, place=place)
    move.record(facts.EndedUp(listed(party[pc].name for pc in who), place))
    for pc in filter(move.campaign.captives.__contains__, who):
        move.say(f"{party[pc].name} is a captive there, until rescued or set free.", "aside")


LOST = "lost"
KNOWN: dict[str, Bearing] = {
    **dict.fromkeys(("shaken", "spooked", "frightened", "guilty", "confused", LOST, "madness"), "bad"),
    **dict.fromkeys(("inspired", "steadfast", "informed"), "good"),
}


def mark(move: Move, pc: str, condition: str, bearing: Bearing | None) -> None:
    """With no bearing, it comes off."""
    held = move.campaign.conditions.get(pc, {})
    held = put(held, condition, bearing) if bearing else without(held, condition)
    move.update(conditions={who: own for who, own in put(move.campaign.conditions, pc, held).items() if own})


def lay(move: Move, pc: str, condition: str, good: bool = False, bad: bool = False) -> None:
    if good and bad:
        raise Refused("A Condition is good or bad, not both.")
    name, due = move.campaign.party[pc].name, move.campaign.carried(pc).condition_due
    if due:
        carry(move, pc, condition_due=False)
    if condition == NONE:
        if not due:
            raise Refused(f"{name} owes no Condition. To end one, use “lift”.")
        move.say(f"{name} is let off the Condition.")
        return
    bearing: Bearing = "good" if good else "bad" if bad else KNOWN.get(condition, "bad")
    if condition in move.campaign.conditions.get(pc, ()):
        move.say(f"{name} still has {titled(condition)}, a {bearing} Condition.")
    else:
        move.record(facts.ConditionGained(name, condition, bearing))
    mark(move, pc, condition, bearing)
    if len(set(move.campaign.conditions[pc].values())) == 2:
        move.say("Good and bad cancel for the Hedge's pool.")
    if bearing == "bad":
        warn_of_thorns(move, [pc])


def lift(move: Move, pc: str, condition: str, faded: bool = False) -> None:
    answer(move, f"has {condition} {pc}")
    mark(move, pc, condition, None)
    move.record((facts.ConditionFaded if faded else facts.ConditionResolved)(move.campaign.party[pc].name, condition))
    if not faded:
        earn_a_beat(move, pc)


def find_the_way(move: Move, pc: str) -> None:
    if LOST in move.campaign.conditions.get(pc, ()):
        mark(move, pc, LOST, None)
        move.record(facts.FoundTheWay(move.campaign.party[pc].name), "good")


def in_the_thorns(campaign: Campaign, pc: str) -> bool:
    among = (chase.runners[pc] for chase in campaign.chases if chase.ground == "thorns" and pc in chase.runners)
    return any(runner.outcome != "captive" for runner in among)


def warn_of_thorns(move: Move, among: Iterable[str]) -> None:
    campaign = move.campaign
    troubled = [pc for pc in among if in_the_thorns(campaign, pc) and "bad" in campaign.conditions.get(pc, {}).values()]
    if troubled:
        names = listed(campaign.party[pc].name for pc in troubled)
        move.say(f"The Thorns act out what troubles {names}: a breaking point is due.", "ill")
    for pc in troubled:
        carry(move, pc, breaking_point_due=True)


def fail_dramatically(move: Move, pc: str) -> None:
    if in_the_thorns(move.campaign, pc):
        split.turn_to(move, pc)
        carry(move, pc, fate_due=True)
    else:
        move.say(f"{move.campaign.party[pc].name} may take a Condition too.", "ill")


def worsen(move: Move, pc: str) -> None:
    last, name = move.campaign.last_roll, move.campaign.party[pc].name
    if last is None or last.result != "failure":
        raise Refused("Only a plain failure can be worsened, and the last roll was not one.")
    if last.by not in ("", pc):
        raise Refused(f"The last roll was not {name}'s, and only their own failure earns the Beat.")
    if pc in move.campaign.worsened:
        raise Refused(f"{name} has already had that Beat this scene.")
    answer(move, f"failure-{last.number}")
    move.update(last_roll=replace(last, result="dramatic"), worsened=(*move.campaign.worsened, pc))
    move.record(facts.Worsened(name))
    earn_a_beat(move, pc)
    if (action := move.campaign.extended) and action.rolls and last.of_extended:
        extended.ruin(move)
    fail_dramatically(move, pc)
