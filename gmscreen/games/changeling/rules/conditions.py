"""Mental and emotional Conditions, and what the Thorns make of them."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import listed, titled
from gmscreen.games.changeling.rules import split, standings
from gmscreen.games.changeling.rules.runners import amend, everyone, name_of
from gmscreen.games.changeling.rules.state import Bearing, Campaign, Move
from gmscreen.games.hedge.rules import extended

LOST = "lost"
KNOWN: dict[str, Bearing] = {
    **dict.fromkeys(("shaken", "spooked", "frightened", "guilty", "confused", LOST, "madness"), "bad"),
    **dict.fromkeys(("inspired", "steadfast", "informed"), "good"),
}
Fate = Literal["lost", "madness", "insensate", "insane", "arcadia", "den", "spared"]
FATES: dict[Fate, str] = {
    "lost": "loses all sense of the way",
    "madness": "is no longer sure what is real",
    "insensate": "shuts down, and has the Insensate Tilt",
    "insane": "panics, and has the Insane Tilt",
    "arcadia": "blunders through a door to Arcadia",
    "den": "falls into the den of a lonely hobgoblin",
    "spared": "is spared the worst, or meets a fate of your own",
}


def mark(move: Move, pc: str, condition: str, bearing: Bearing | None) -> None:
    """With no bearing, it comes off."""
    held = move.campaign.conditions.get(pc, {})
    held = put(held, condition, bearing) if bearing else without(held, condition)
    move.update(conditions={who: own for who, own in put(move.campaign.conditions, pc, held).items() if own})


def lay(move: Move, pc: str, condition: str, good: bool = False, bad: bool = False) -> None:
    if good and bad:
        raise Refused("A Condition is good or bad, not both.")
    bearing: Bearing = "good" if good else "bad" if bad else KNOWN.get(condition, "bad")
    mark(move, pc, condition, bearing)
    cancels = " Good and bad cancel for the Hedge's pool." * (len(set(move.campaign.conditions[pc].values())) == 2)
    move.say(f"{move.campaign.party[pc].name} has {titled(condition)}, a {bearing} Condition.{cancels}")
    if bearing == "bad":
        warn_of_thorns(move, [pc])


def lift(move: Move, pc: str, condition: str, faded: bool = False) -> None:
    mark(move, pc, condition, None)
    move.say(f"{move.campaign.party[pc].name} is rid of {titled(condition)}{', which earns a Beat' * (not faded)}.")
    if not faded:
        standings.earn_a_beat(move, pc)


def in_the_thorns(campaign: Campaign, pc: str) -> bool:
    return any(chase.ground == "thorns" and pc in chase.runners for chase in campaign.chases)


def warn_of_thorns(move: Move, among: Iterable[str]) -> None:
    campaign = move.campaign
    troubled = [pc for pc in among if in_the_thorns(campaign, pc) and "bad" in campaign.conditions.get(pc, {}).values()]
    if troubled:
        names = listed(campaign.party[pc].name for pc in troubled)
        move.say(f"The Thorns act out what troubles {names}: a breaking point is due.", "ill")
    for pc in troubled:
        standings.change(move, pc, breaking_point_due=True)


def befall(move: Move, pc: str, fate: Fate) -> None:
    split.turn_to(move, pc)
    move.say(f"{move.campaign.party[pc].name} {FATES[fate]}.", "plain" if fate == "spared" else "ill")
    if fate in KNOWN:
        lay(move, pc, fate)
    if move.campaign.chase and move.campaign.chase.fated == pc:
        amend(move, fated="")


def fail_dramatically(move: Move, pc: str) -> None:
    if in_the_thorns(move.campaign, pc):
        split.turn_to(move, pc)
        amend(move, fated=pc)
    else:
        move.say(f"{move.campaign.party[pc].name} may take a Condition too.", "ill")


def rollers(campaign: Campaign, label: str) -> list[str]:
    """Who a roll of this label belongs to. Empty for a bare pool, which could be anyone's."""
    if (action := campaign.extended) and action.name == label:
        return [action.by] * bool(action.by)
    names = {who: name_of(campaign, who) for who in everyone(campaign)} if campaign.chase else {}
    names |= {pc: traveller.name for pc, traveller in campaign.party.items()}
    return [who for who, name in names.items() if name == label]


def worsen(move: Move, pc: str) -> None:
    last, name = move.campaign.last_roll, move.campaign.party[pc].name
    if last is None or last.result != "failure":
        raise Refused("Only a plain failure can be worsened, and the last roll was not one.")
    if pc not in (rollers(move.campaign, last.label) or [pc]):
        raise Refused(f"The last roll was not {name}'s, and only their own failure earns the Beat.")
    if pc in move.campaign.worsened:
        raise Refused(f"{name} has already had that Beat this scene.")
    move.update(last_roll=replace(last, result="dramatic"), worsened=(*move.campaign.worsened, pc))
    move.say(f"{name} makes it a dramatic failure, and takes a Beat.")
    standings.earn_a_beat(move, pc)
    if (action := move.campaign.extended) and action.name == last.label:
        extended.ruin(move)
    fail_dramatically(move, pc)
