"""Setting out along a trod, each step of it, and the chases that leave it and come back."""

from collections.abc import Sequence
from typing import Any

from msgspec import json
from msgspec.structs import replace

from gmscreen.engine.facts import SceneNamed
from gmscreen.engine.move import Refused
from gmscreen.engine.story import Note
from gmscreen.engine.words import counted, listed, sentence
from gmscreen.games.changeling import conditions, fates
from gmscreen.games.changeling.chases import endings, runners, split, terms, trods
from gmscreen.games.changeling.state import Campaign, Chase, Move, Walk
from gmscreen.games.changeling.walks import facts, route
from gmscreen.games.hedge.state import next_scene

_LONGEST_NOTE = 1000


def _change(move: Move, **changes: object) -> None:
    move.update(walk=replace(route.in_hand(move.campaign), **changes))


def _tell(move: Move, fact: type[facts.Walked], who: Sequence[str], **more: Any) -> None:
    campaign, trod = move.campaign, route.trod_of(move.campaign)
    names = "The travellers" if len(who) == len(campaign.party) > 1 else listed(map(campaign.called, who))
    move.record(fact(names, trod.name, route.label(trod, route.here(campaign)), **more))


def _put_here(move: Move, who: Sequence[str]) -> None:
    for pc in who:
        conditions.carry(move, pc, place=route.place(route.trod_of(move.campaign), route.here(move.campaign)))


def _chase_of(campaign: Campaign, pc: str) -> Chase | None:
    return next((chase for chase in campaign.chases if pc in chase.runners), None)


def _is_running(campaign: Campaign, pc: str) -> bool:
    chase = _chase_of(campaign, pc)
    return chase is not None and not chase.over and trods.chase_needed(split.facing(campaign, pc))


def _take_from_chases(move: Move, who: Sequence[str]) -> None:
    """A chase that is over is cleared, and they step out of one that nobody needs to run."""
    for pc in who:
        if pc in move.campaign.captives:
            raise Refused(f"{move.campaign.called(pc)} is in {fates.prison_of(move.campaign, pc)}, far from any trod.")
        if _is_running(move.campaign, pc):
            raise Refused(f"{move.campaign.called(pc)} is in a chase. Play it out, or end it first.")
        if chase := _chase_of(move.campaign, pc):
            split.take_up(move, split.facing(move.campaign, pc))
            if chase.over:
                endings.finish(move)
            elif set(runners.company(move.campaign, chase)) <= set(who):
                split.keep(move, move.campaign.other_chases)
            else:
                runners.amend(move, runners={each: own for each, own in chase.runners.items() if each != pc})


def start(move: Move, trod: str, who: Sequence[str] = (), from_: int | None = None, back: bool = False) -> None:
    campaign, kept = move.campaign, move.campaign.trods[trod]
    if campaign.walk:
        raise Refused(f"They are walking {route.trod_of(campaign).name} already. Stop that walk first.")
    if not campaign.party:
        raise Refused("Nobody is travelling yet. Add a traveller first.")
    free = [pc for pc in campaign.at_large if not _is_running(campaign, pc) and campaign.track(pc).plight != "dead"]
    going = list(who or free or campaign.party)
    _take_from_chases(move, going)
    last = route.last_stop(kept)
    if from_ is None:
        # They set out from where they stand, if that is on this trod.
        places = {campaign.carried(pc).place.casefold() for pc in going}
        stops = range(last, 0, -1) if back else range(last + 1)
        from_ = next((stop for stop in stops if route.place(kept, stop).casefold() in places), stops[0])
    if from_ > last:
        raise Refused(f"{kept.name} has {counted(last - 1, 'milestone')}, so its stops run from 0 to {last}.")
    if back and not from_:
        raise Refused(f"There is no way back from {route.label(kept, 0)}, where {kept.name} begins.")
    move.update(walk=Walk(trod, tuple(going), from_, back or from_ == last))
    _tell(move, facts.WalkBegan, _walkers(move.campaign), to=route.label(kept, route.destination(move.campaign)))
    _put_here(move, going)


def _walkers(campaign: Campaign) -> list[str]:
    """Those who are down are carried, so long as somebody can carry them."""
    if not (walkers := route.on_the_path(campaign)):
        raise Refused("Nobody is on the path. They must find their way back to it first.")
    if all(campaign.track(pc).down for pc in walkers):
        raise Refused("Nobody on the path is fit to walk. Heal somebody first.")
    return walkers


def go_on(move: Move, place: str = "") -> None:
    walk, before = route.in_hand(move.campaign), move.campaign
    astray = [pc for pc in walk.astray if pc in before.at_large]
    _take_from_chases(move, [pc for pc in astray if (c := _chase_of(before, pc)) and c.over and c.walk])
    if place:
        trods.name_stop(move, walk.trod, route.ahead(move.campaign), place)
    if not _regroup(move, before):
        _walkers(move.campaign)
        _step(move)


def _step(move: Move) -> None:
    _change(move, at=route.ahead(move.campaign))
    trod, stop, walkers = route.trod_of(move.campaign), route.here(move.campaign), route.on_the_path(move.campaign)
    arrived = stop == route.destination(move.campaign)
    _put_here(move, walkers)
    _tell(move, facts.WalkEnded if arrived else facts.MilestoneReached, walkers)
    _begin_scene(move, route.place(trod, stop))
    if arrived:
        for pc in walkers:
            conditions.find_the_way(move, pc)
        _end(move)


def _begin_scene(move: Move, place: str) -> None:
    def noted() -> str:
        note = move.noted(place)
        cut = note.text[:_LONGEST_NOTE] + "…" * (len(note.text) > _LONGEST_NOTE)
        return json.encode(note._replace(text=cut)).decode()

    # By the place's name, so that a corrected walk never shows one milestone's note at another.
    note = json.decode(move.look_up(f"note on {place}", noted), type=Note)
    next_scene(move)
    name = note.scene or place[:1].upper() + place[1:]
    move.update(story=replace(move.campaign.story, scene=name))
    move.record(SceneNamed(name, note.source))
    move.fold([len(move.events) - 1])
    if note.text:
        move.say(f"Your note: {note.text}", "aside")
        # While they walk, the board has it.
        move.fold([len(move.events) - 1] * (route.here(move.campaign) != route.destination(move.campaign)))


def _end(move: Move) -> None:
    if astray := route.in_hand(move.campaign).astray:
        move.say(f"The walk ends without {listed(map(move.campaign.called, astray))}, off the path.", "ill")
    move.update(walk=None)


def turn_back(move: Move) -> None:
    walkers = _walkers(move.campaign)
    _change(move, backward=not route.in_hand(move.campaign).backward)
    _tell(move, facts.TurnedBack, walkers)
    if route.here(move.campaign) == route.destination(move.campaign):
        _end(move)
    else:
        move.say(sentence(f"Next is {route.label(route.trod_of(move.campaign), route.ahead(move.campaign))}"))


def stop(move: Move) -> None:
    if walkers := route.on_the_path(move.campaign):
        _tell(move, facts.WalkStopped, walkers)
    _end(move)


def stray(move: Move, goal: str = "", who: Sequence[str] = (), **chase: Any) -> None:
    """With nobody left on the path, those who are off it try again."""
    campaign, walk = move.campaign, route.in_hand(move.campaign)
    if outside := [campaign.called(pc) for pc in who if pc not in walk.who]:
        raise Refused(f"Only those who walk the trod can stray from it, which leaves out {listed(outside)}.")
    astray = [pc for pc in walk.astray if pc in campaign.at_large]
    if not (who or astray or route.on_the_path(campaign)):
        raise Refused("The Thorns have taken everyone who walked the trod.")
    going = terms.on_their_feet(move, who or route.on_the_path(campaign) or astray, named=bool(who))
    if running := [campaign.called(pc) for pc in going if _is_running(campaign, pc)]:
        raise Refused(f"A chase is still on for {listed(running)}. Play it out, or end it first.")
    if leaving := [pc for pc in going if pc not in walk.astray]:
        _tell(move, facts.Strayed, leaving)
    _start_chase(move, goal or f"Find the way back to {route.trod_of(campaign).name}", going, "stray", **chase)


def race(move: Move, **chase: Any) -> None:
    """Opposition or a time limit makes a chase even of a trod."""
    campaign, trod = move.campaign, route.trod_of(move.campaign)
    going, to = terms.on_their_feet(move, _walkers(campaign), named=False), route.ahead(campaign)
    chase |= {"trod": route.in_hand(campaign).trod, "milestones": int(route.is_milestone(trod, to))}
    _start_chase(move, f"Reach {route.label(trod, to)}", going, "race", **chase)


def _start_chase(move: Move, goal: str, going: Sequence[str], why: str, **chase: Any) -> None:
    terms.start(move, goal, going, **chase)
    runners.amend(move, walk=why)
    _leave_the_path(move, going)


def _leave_the_path(move: Move, who: Sequence[str]) -> None:
    _change(move, astray=tuple(dict.fromkeys([*route.in_hand(move.campaign).astray, *who])))


def join(move: Move, who: Sequence[str]) -> None:
    _take_from_chases(move, who)
    _admit(move, who)
    _tell(move, facts.Rejoined, who)


def _admit(move: Move, who: Sequence[str]) -> None:
    walk = route.in_hand(move.campaign)
    _change(move, who=tuple(dict.fromkeys([*walk.who, *who])), astray=tuple(pc for pc in walk.astray if pc not in who))
    _put_here(move, who)


def _regroup(move: Move, before: Campaign) -> bool:
    """The winners of a walk's chase are on the path once it is cleared. Says whether that made a step."""
    back: dict[str, list[str]] = {"stray": [], "race": []}
    for pc in route.in_hand(move.campaign).astray:
        if (chase := _chase_of(before, pc)) and chase.walk and not _chase_of(move.campaign, pc):
            strolled = not (chase.over or _is_running(before, pc))
            back[chase.walk] += [pc] * (strolled or chase.runners[pc].outcome == "won")
    _admit(move, [*back["stray"], *back["race"]])
    if back["stray"]:
        _tell(move, facts.Rejoined, back["stray"])
    if back["race"]:
        _step(move)
    return bool(back["race"])


def follow(move: Move, before: Campaign) -> None:
    """After any move. Whatever line put a walker in a chase, they are off the path until it is settled."""
    campaign, walk = move.campaign, move.campaign.walk
    if walk is None:
        return
    who = tuple(pc for pc in walk.who if pc in campaign.party)
    if not who:
        move.update(walk=None)
        return
    _change(move, who=who, astray=tuple(pc for pc in walk.astray if pc in who))
    if before.walk and before.walk.trod == walk.trod:
        was, last = route.last_stop(before.trods[walk.trod]), route.last_stop(route.trod_of(campaign))
        if was != last:
            _change(move, at=last if walk.at >= was else min(walk.at, last - 1))
    _leave_the_path(move, [pc for pc in who if _chase_of(campaign, pc) or pc in campaign.captives])
    _regroup(move, before)
