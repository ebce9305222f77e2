"""Time in the Hedge, the ground underfoot, and what the hours do to mortals."""

from typing import Any

from msgspec.structs import replace

from gmscreen.rules.fates_harvest.state import Campaign, Check, Move, Stay
from gmscreen.rules.fates_harvest.tables import HOUR, band_at, duration
from gmscreen.rules.hedge import travellers
from gmscreen.rules.move import Refused, put
from gmscreen.words import counted


def stay_of(campaign: Campaign, pc: str) -> Stay:
    if pc not in campaign.inside:
        raise Refused(f"{campaign.called(pc)} is not in the Hedge. Bring them in first.")
    return campaign.inside[pc]


def change_stay(move: Move, pc: str, **changes: Any) -> None:
    move.update(inside=put(move.campaign.inside, pc, replace(stay_of(move.campaign, pc), **changes)))


def minutes_inside(campaign: Campaign) -> int:
    """The time that the clock shows: the searcher's, or else the longest stay."""
    if campaign.search:
        return campaign.inside[campaign.search.leader].minutes
    return max((stay.minutes for stay in campaign.inside.values()), default=0)


def _somebody_inside(move: Move) -> None:
    if not move.campaign.inside:
        raise Refused("Nobody is in the Hedge. Bring someone in first.")


def pass_time(move: Move, minutes: int) -> None:
    before = band_at(minutes_inside(move.campaign))
    move.update(clock=move.campaign.clock + minutes)
    for pc, stay in move.campaign.inside.items():
        change_stay(move, pc, minutes=stay.minutes + minutes)
    now = minutes_inside(move.campaign)
    move.say(f"{duration(minutes)} on" + f": {duration(now)} inside" * bool(move.campaign.inside) + ".")
    if band_at(now) != before:
        move.say(f"A way out now takes {band_at(now).goal} successes.", "ill")
    for pc in move.campaign.inside:
        if move.campaign.off_path and not move.campaign.is_fae(pc):
            _wander(move, pc, minutes)


def _wander(move: Move, pc: str, minutes: int) -> None:
    hours, astray = divmod(move.campaign.inside[pc].astray + minutes, HOUR)
    change_stay(move, pc, astray=astray)
    had = move.campaign.party[pc].integrity
    if lost := min(hours, had):
        mortal = travellers.change(move, pc, integrity=had - lost)
        notices = (Check(pc, "notice", had - n) for n in range(1, lost + 1))
        move.update(checks=(*move.campaign.checks, *notices))
        move.say(f"{mortal.name}'s Integrity {had - lost} = {had}, -{counted(lost, 'hour')} off the path.", "ill")


def set_time(move: Move, minutes: int, who: tuple[str, ...] = ()) -> None:
    """A correction: nothing follows from it."""
    _somebody_inside(move)
    for pc in who or move.campaign.inside:
        change_stay(move, pc, minutes=minutes)
    move.say(f"Time inside is {duration(minutes)}. A way out takes {band_at(minutes).goal} successes.")


def set_depth(move: Move, deep: bool) -> None:
    _somebody_inside(move)
    move.update(deep=deep)
    move.announce("They are in the Deep Hedge, where no gate can be made." if deep else "They are in the Near Hedge.")
    if deep and not all(stay.adrift for stay in move.campaign.inside.values()):
        set_anchor(move, lost=True)


def set_anchor(move: Move, lost: bool) -> None:
    _somebody_inside(move)
    for pc in move.campaign.inside:
        change_stay(move, pc, adrift=lost)
    gone = "The mortal world is out of sight: Clarity degenerates at -1 until they leave."
    move.say(gone if lost else "They have never lost sight of the mortal world.")


def set_path(move: Move, off: bool) -> None:
    _somebody_inside(move)
    move.update(off_path=off)
    move.announce("They are off the path." if off else "They are on a path.", "ill" if off else "good")


def set_chased(move: Move, chased: bool) -> None:
    _somebody_inside(move)
    move.update(chased=chased)
    move.say("Something is chasing them." if chased else "Nothing is chasing them.")
