"""The ground underfoot, finding a path again, and parting and rejoining."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.cards import MORE, Offer, RefusedWith
from gmscreen.engine.move import Refused, Tone, Wanting
from gmscreen.engine.words import listed
from gmscreen.games.fates_harvest import facts
from gmscreen.games.fates_harvest.state import Campaign, Move, Passage
from gmscreen.games.fates_harvest.ways import clock
from gmscreen.games.fates_harvest.ways.clock import change_stay, stay_of


def _these(move: Move, who: Sequence[str]) -> list[str]:
    """Everyone inside, unless some are named."""
    clock.somebody_inside(move)
    for pc in who:
        stay_of(move.campaign, pc)
    return list(who or move.campaign.inside)


def _set_ground(move: Move, who: Sequence[str], fact: Literal["deep", "off_path", "chased"], holds: bool) -> None:
    campaign = move.campaign
    now = {pc: holds if pc in who else getattr(campaign.ground(pc), fact) for pc in campaign.inside}
    if set(now.values()) == {holds}:
        move.update(**{fact: holds})
    for pc, stay in campaign.inside.items():
        apart = {**stay.apart, fact: now[pc]}
        change_stay(move, pc, apart={name: own for name, own in apart.items() if own != getattr(move.campaign, name)})


def _tell_of(move: Move, kind: type[facts.OfSome], who: Sequence[str], new: Sequence[str], tone: Tone) -> None:
    """Ground that they were on already is no part of the story."""
    fact = kind(who=move.campaign.named(new or who))
    if new:
        move.record(fact, tone)
    else:
        move.announce(fact.worded(fact.words), tone)


def set_depth(move: Move, deep: bool, who: Sequence[str] = ()) -> None:
    these = _these(move, who)
    if not deep:
        _set_ground(move, these, "deep", False)
        move.announce(f"{facts.they_are(move.campaign.named(these))} in the Near Hedge.")
        return
    new = [pc for pc in these if not move.campaign.ground(pc).deep]
    _tell_of(move, facts.WentDeep, these, new, "plain")
    clock.move_on(move, new)
    _set_ground(move, these, "deep", True)
    if not all(move.campaign.inside[pc].adrift for pc in these):
        set_anchor(move, True, who)


def set_anchor(move: Move, lost: bool, who: Sequence[str] = ()) -> None:
    for pc in _these(move, who):
        change_stay(move, pc, adrift=lost)
    whose = f" for {listed(map(move.campaign.called, who))}" * bool(who)
    gone = f"The mortal world is out of sight{whose}: Clarity degenerates at -1 until they leave."
    move.say(gone if lost else f"The mortal world has never been out of sight{whose}.")


def set_chased(move: Move, chased: bool, who: Sequence[str] = ()) -> None:
    _set_ground(move, these := _these(move, who), "chased", chased)
    move.say(f"{facts.they_are(move.campaign.named(these))} {'being' if chased else 'not being'} chased.")


def walk_on(move: Move, who: Sequence[str] = ()) -> None:
    these = _these(move, who)
    if not any(map(move.campaign.by_a_gate, these)):
        raise Refused(f"{facts.they_are(move.campaign.named(these))} out of reach of any known gate already.")
    clock.move_on(move, these)


def leave_path(move: Move, who: Sequence[str] = ()) -> None:
    """Those who step off can step back until the clock moves."""
    these = _these(move, who)
    new = [pc for pc in these if not move.campaign.ground(pc).off_path]
    _set_ground(move, these, "off_path", True)
    _tell_of(move, facts.Strayed, these, new, "ill")
    for pc in new:
        change_stay(move, pc, path_in_sight=True)


def lose_path(move: Move, who: Sequence[str], how: type[facts.OfSome]) -> None:
    _set_ground(move, who, "off_path", True)
    move.record(how(who=move.campaign.named(who)), "ill")
    clock.move_on(move, who)


def _ask_how_long(move: Move, lost: Sequence[str], line: str) -> None:
    if lost and not move.anyway:
        reason = f"{facts.they_are(move.campaign.named(lost))} out of sight of any path, and finding one takes time."
        raise RefusedWith(
            Wanting(f"{reason} Say how long, as in “{line} 30m”."), Offer("enter", "say how long", f"{line} {MORE}")
        )


def find_path(move: Move, minutes: int | None = None, who: Sequence[str] = ()) -> None:
    """The time is spent only by those who are off the path."""
    campaign, these = move.campaign, _these(move, who)
    astray = tuple(pc for pc in these if campaign.ground(pc).off_path)
    if minutes is None:
        line = "path on" + f" who={','.join(who)}" * bool(who)
        _ask_how_long(move, list(filter(campaign.must_find_path, astray)), line)
    elif not astray:
        raise Refused(f"{facts.they_are(campaign.named(these))} on a path already.")
    elif minutes:
        # Anything else that has stopped part-way can wait until they are out of the Thorns.
        if (stopped := clock.passage_of(campaign, astray)) and stopped.kind == "path":
            clock.must_be_free(move, astray)
        if not clock.spend(move, Passage("path", astray, minutes)):
            return
    regain_path(move, astray or these)


def regain_path(move: Move, who: Sequence[str]) -> None:
    campaign = move.campaign
    _set_ground(move, who, "off_path", False)
    for pc in who:
        change_stay(move, pc, trod_lost=False, path_in_sight=False)
    if lost := list(filter(campaign.must_find_path, who)):
        move.record(facts.PathFound(who=campaign.named(lost)), "good")
    if near := [pc for pc in who if pc not in lost]:
        move.announce(f"{facts.they_are(campaign.named(near))} on a path.", "good")


def split(move: Move, who: Sequence[str]) -> None:
    campaign = move.campaign
    group = 1 + max(stay_of(campaign, pc).group for pc in (*who, *campaign.inside))
    if set(campaign.inside) <= set(who):
        raise Refused("That is everyone. Name only those who go their own way.")
    with_the_finder = campaign.search is not None and campaign.search.leader in who
    for pc in who:
        change_stay(move, pc, group=group, found_gate=with_the_finder and campaign.at_found_gate(pc))
    move.record(facts.SplitOff(listed(map(campaign.called, who)), public=any(map(campaign.travels, who))))


def rejoining_takes_time(campaign: Campaign, pc: str, other: str) -> bool:
    """Coming back to those on a path is finding one. A group that is behind does it while catching up."""
    behind = campaign.inside[pc].behind > campaign.inside[other].behind
    return campaign.must_find_path(pc) and not campaign.ground(other).off_path and not behind


def rejoin(move: Move, pc: str, other: str, minutes: int | None = None) -> None:
    """One group comes to another, and whichever is then behind spends the difference."""
    _these(move, (pc, other))
    campaign = move.campaign
    comers, hosts = campaign.company(pc), campaign.company(other)
    if pc in hosts:
        raise Refused(f"{campaign.called(pc)} is with {campaign.called(other)} already.")
    clock.must_be_free(move, (*comers, *hosts))
    if minutes is None and rejoining_takes_time(campaign, pc, other):
        _ask_how_long(move, comers, f"rejoin {pc} {other}")
    if not minutes or clock.spend(move, Passage("rejoin", tuple(comers), minutes, pc, other)):
        meet(move, pc, other, campaign)


def meet(move: Move, pc: str, other: str, began: Campaign) -> None:
    """`began` is the campaign before any of this move's time."""
    comers, hosts = move.campaign.company(pc), move.campaign.company(other)
    if gap := move.campaign.inside[pc].behind - move.campaign.inside[other].behind:
        clock.must_be_free(move, late := tuple(comers if gap > 0 else hosts))
        rest = Passage("rejoin", late, abs(gap), pc, other)
        if len(move.campaign.checks) > len(began.checks):
            clock.keep(move, rest)
            return
        if not clock.spend(move, rest):
            return
    before, host = move.campaign, move.campaign.inside[other]
    for each in comers:
        adrift = before.inside[each].adrift or before.ground(other).deep
        change_stay(move, each, adrift=adrift, **host.whereabouts)
    if len(move.campaign.company(other)) == len(move.campaign.inside):
        move.update(**move.campaign.ground(other)._asdict())
        for each in move.campaign.inside:
            change_stay(move, each, group=0, apart={})
        # The hosts lose their group's number, and must not lose an open gate with it.
        was, now = before.spot(other), move.campaign.spot(other)
        theirs = {id_: replace(gate, opened_at=now) for id_, gate in before.gates.items() if gate.opened_at == was}
        move.update(gates=move.campaign.gates | theirs)
    names = (listed(map(before.called, each)) for each in (comers, hosts, move.campaign.company(other)))
    seen = any(map(before.travels, comers)) and any(map(before.travels, hosts))
    move.record(facts.Rejoined(*names, public=seen), "good")
