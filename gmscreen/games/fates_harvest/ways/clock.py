"""Time in the Hedge, the ground underfoot, and what the hours do to mortals."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.move import Refused, Tone, put
from gmscreen.engine.words import counted, listed
from gmscreen.games.fates_harvest import facts
from gmscreen.games.fates_harvest.state import Campaign, Check, Move, Stay
from gmscreen.games.fates_harvest.tables import HOUR, band_at, duration
from gmscreen.games.hedge import travellers


def stay_of(campaign: Campaign, pc: str) -> Stay:
    if pc not in campaign.inside:
        raise Refused(f"{campaign.called(pc)} is not in the Hedge. Bring them in first.")
    return campaign.inside[pc]


def change_stay(move: Move, pc: str, **changes: object) -> None:
    move.update(inside=put(move.campaign.inside, pc, replace(stay_of(move.campaign, pc), **changes)))


def minutes_inside(campaign: Campaign) -> int:
    """The time that the clock shows: the searcher's, or else the longest stay."""
    if campaign.search:
        return campaign.inside[campaign.search.leader].minutes
    return max((campaign.inside[pc].minutes for pc in campaign.travelling or campaign.inside), default=0)


def _somebody_inside(move: Move) -> None:
    if not move.campaign.inside:
        raise Refused("Nobody is in the Hedge. Bring someone in first.")


def pass_time(move: Move, minutes: int, who: Sequence[str] = ()) -> None:
    """For everyone, unless some are named. Groups live the same hours side by side, so the world counts them once."""
    campaign = move.campaign
    stays = {pc: stay_of(campaign, pc) for pc in who or campaign.inside}
    everyone = len(stays) == len(campaign.inside)
    ahead = minutes if everyone else max(0, minutes - min(stay.behind for stay in stays.values()))
    move.update(clock=campaign.clock + ahead)
    for pc, stay in campaign.inside.items():
        spent = minutes * (pc in stays)
        change_stay(move, pc, minutes=stay.minutes + spent, behind=max(0, stay.behind + ahead - spent))
    before = minutes_inside(campaign) if everyone else max(stay.minutes for stay in stays.values())
    whose = "" if everyone else f" for {listed(map(campaign.called, stays))}"
    move.say(
        f"The clock moves on {duration(minutes)}{whose}"
        + f", to {duration(before + minutes)} inside" * bool(stays)
        + "."
    )
    if stays and band_at(before + minutes) != band_at(before):
        move.say(f"A way out now takes {band_at(before + minutes).goal} successes.", "ill")
    for pc in _wanderers(move.campaign):
        if pc in stays:
            _wander(move, pc, minutes)


def split(move: Move, who: Sequence[str]) -> None:
    group = 1 + max(stay_of(move.campaign, pc).group for pc in (*who, *move.campaign.inside))
    if set(move.campaign.inside) <= set(who):
        raise Refused("That is everyone. Name only those who go their own way.")
    for pc in who:
        change_stay(move, pc, group=group)
    move.say(f"On a clock of their own: {listed(map(move.campaign.called, who))}.")


def rejoin(move: Move, pc: str, other: str) -> None:
    """One group comes to another, and whichever is behind spends the difference."""
    for each in (pc, other):
        stay_of(move.campaign, each)
    comers, hosts = move.campaign.company(pc), move.campaign.company(other)
    if pc in hosts:
        raise Refused(f"{move.campaign.called(pc)} is with {move.campaign.called(other)} already.")
    gap = move.campaign.inside[pc].behind - move.campaign.inside[other].behind
    if gap:
        pass_time(move, abs(gap), comers if gap > 0 else hosts)
    before, host = move.campaign, move.campaign.inside[other]
    for each in comers:
        adrift = move.campaign.inside[each].adrift or move.campaign.ground(other).deep
        change_stay(move, each, group=host.group, apart=host.apart, trod_lost=host.trod_lost, adrift=adrift)
    if len(move.campaign.company(other)) == len(move.campaign.inside):
        move.update(**move.campaign.ground(other)._asdict())
        for each in move.campaign.inside:
            change_stay(move, each, group=0, apart={})
        # The hosts lose their group's number, and must not lose an open gate with it.
        was, now = before.spot(other), move.campaign.spot(other)
        theirs = {id_: replace(gate, opened_at=now) for id_, gate in before.gates.items() if gate.opened_at == was}
        move.update(gates=move.campaign.gates | theirs)
    move.say(f"Together again: {listed(map(move.campaign.called, move.campaign.company(other)))}.", "good")


def _wanderers(campaign: Campaign) -> list[str]:
    return [pc for pc in campaign.inside if campaign.ground(pc).off_path and not campaign.is_fae(pc)]


def drain(campaign: Campaign, minutes: int, who: Sequence[str]) -> dict[str, int]:
    """The Integrity that so long would cost each of these who is a mortal off the path."""
    hours = {pc: (campaign.inside[pc].astray + minutes) // HOUR for pc in _wanderers(campaign) if pc in who}
    return {pc: lost for pc in hours if (lost := min(hours[pc], campaign.party[pc].integrity))}


def _wander(move: Move, pc: str, minutes: int) -> None:
    had, lost = move.campaign.party[pc].integrity, drain(move.campaign, minutes, [pc]).get(pc, 0)
    change_stay(move, pc, astray=(move.campaign.inside[pc].astray + minutes) % HOUR)
    if lost:
        mortal = travellers.change(move, pc, integrity=had - lost)
        notices = (Check(pc, "notice", had - n) for n in range(1, lost + 1))
        move.update(checks=(*move.campaign.checks, *move.campaign.numbered(*notices)))
        move.say(
            f"{mortal.name}'s Integrity falls from {had} to {had - lost}, for {counted(lost, 'hour')} off the path.",
            "ill",
        )


def set_time(move: Move, minutes: int, who: tuple[str, ...] = ()) -> None:
    """A correction: nothing follows from it."""
    _somebody_inside(move)
    for pc in who or move.campaign.inside:
        change_stay(move, pc, minutes=minutes)
    move.say(f"Time inside is {duration(minutes)}. A way out takes {band_at(minutes).goal} successes.")


def _set_ground(
    move: Move, who: Sequence[str], fact: Literal["deep", "off_path", "chased"], holds: bool
) -> tuple[str, ...]:
    """For everyone, unless some are named. Gives their names, or none for everyone."""
    _somebody_inside(move)
    everyone = not who or set(who) == set(move.campaign.inside)
    if everyone:
        move.update(**{fact: holds})
    for pc in who or move.campaign.inside:
        apart = {**stay_of(move.campaign, pc).apart, fact: holds}
        change_stay(move, pc, apart={name: own for name, own in apart.items() if own != getattr(move.campaign, name)})
    return () if everyone else tuple(map(move.campaign.called, who))


def _tell_of(move: Move, fact: facts.OnNewGround, is_new: bool, tone: Tone = "plain") -> None:
    """Ground that they were on already is no part of the story."""
    if is_new:
        move.record(fact, tone)
    else:
        move.announce(fact.worded(fact.words), tone)


def set_depth(move: Move, deep: bool, who: Sequence[str] = ()) -> None:
    is_new = not all(move.campaign.ground(pc).deep for pc in who or move.campaign.inside)
    names = _set_ground(move, who, "deep", deep)
    if deep:
        _tell_of(move, facts.WentDeep(names), is_new)
    else:
        move.announce(f"{facts.they_are(names)} in the Near Hedge.")
    if deep and not all(move.campaign.inside[pc].adrift for pc in who or move.campaign.inside):
        set_anchor(move, True, who)


def set_anchor(move: Move, lost: bool, who: Sequence[str] = ()) -> None:
    _somebody_inside(move)
    for pc in who or move.campaign.inside:
        change_stay(move, pc, adrift=lost)
    whose = f" for {listed(map(move.campaign.called, who))}" * bool(who)
    gone = f"The mortal world is out of sight{whose}: Clarity degenerates at -1 until they leave."
    move.say(gone if lost else f"The mortal world has never been out of sight{whose}.")


def set_path(move: Move, off: bool, who: Sequence[str] = ()) -> None:
    is_new = not all(move.campaign.ground(pc).off_path for pc in who or move.campaign.inside)
    names = _set_ground(move, who, "off_path", off)
    if off:
        _tell_of(move, facts.Strayed(names), is_new, "ill")
        return
    for pc in who or move.campaign.inside:
        change_stay(move, pc, trod_lost=False)
    move.announce(f"{facts.they_are(names)} on a path.", "good")


def set_chased(move: Move, chased: bool, who: Sequence[str] = ()) -> None:
    move.say(f"{facts.they_are(_set_ground(move, who, 'chased', chased))} {'being' if chased else 'not being'} chased.")
