"""Keeping the campaign's parts in agreement: after every move, and in a file edited by hand."""

from collections.abc import Container, Iterator

from msgspec.structs import replace

from gmscreen.engine.schema import WrongValue
from gmscreen.games.fates_harvest.deeds import duels, sins, traces
from gmscreen.games.fates_harvest.state import Campaign, Move
from gmscreen.games.fates_harvest.ways import clock, gates, passages
from gmscreen.games.fates_harvest.ways.search import take_turns
from gmscreen.games.hedge import state as hedge


def place_everyone(move: Move) -> None:
    """Before a move can take away the signs of where they are, in a save that does not say."""
    campaign = move.campaign
    for pc, stay in campaign.inside.items():
        if stay.place is None:
            clock.change_stay(move, pc, place=campaign.place(pc), found_gate=campaign.at_found_gate(pc))


def follow(move: Move, before: Campaign) -> None:
    held = move.campaign
    _forget_the_gone(move, before)
    _tell_of_the_dropped(move, held)
    duels.judge_wounds(move, before)
    passages.tidy(move)
    campaign = move.campaign
    new_scene = (campaign.session, campaign.scene) != (before.session, before.scene)
    stayed = [pc for pc in campaign.inside if pc in before.inside]
    caught_up = any(campaign.inside[pc].behind < before.inside[pc].behind for pc in stayed)
    for pc in campaign.inside if new_scene else ():
        clock.change_stay(move, pc, moved_on=True)
    if new_scene or caught_up or campaign.clock > before.clock:
        gates.shut_all(move)
        traces.fade(move)
    if new_scene and campaign.duel and campaign.duel.loser:
        move.update(duel=None)
    if (before.inside and not campaign.inside) or (before.travelling and not campaign.travelling):
        # NPCs who stay keep their ground, but the party's next visit starts afresh.
        for pc in campaign.inside:
            clock.change_stay(move, pc, apart={fact: True for fact, on in campaign.ground(pc)._asdict().items() if on})
        move.update(deep=False, off_path=False, chased=False, domain="")
    if not campaign.inside:
        move.update(gates={id_: replace(gate, place=0) for id_, gate in move.campaign.gates.items()})
    if move.campaign.other_searches and not move.campaign.search:
        take_turns(move)
    sins.pass_over(move)
    for pc in campaign.party:
        if (ruin := sins.ruin(campaign, pc)) and not (pc in before.party and sins.ruin(before, pc)):
            move.record(ruin, "ill")


def _tell_of_the_dropped(move: Move, held: Campaign) -> None:
    now = move.campaign
    if held.search and not held.search.found and not now.search and now.inside:
        move.say("The search ends with its leader gone.", "aside")
    if held.journey and not now.journey:
        move.say(f"The journey to {held.journey.to} ends with its leader gone.", "aside")
    if held.duel and not held.duel.loser and not now.duel:
        move.say("The duel ends with no winner.", "aside")


def _forget_the_gone(move: Move, before: Campaign) -> None:
    old = move.campaign
    party, search, journey, duel = old.party, old.search, old.journey, old.duel
    inside = {pc: s if s.gate in old.gates else replace(s, gate="") for pc, s in old.inside.items() if pc in party}
    if search:
        # A found gate stays found for those who are still beside it.
        was = before.place(search.leader) if search.leader in before.inside else None
        beside = [pc for pc in inside if old.at_found_gate(pc) and old.travels(pc) and old.place(pc) == was]
        leader = search.leader if old.at_found_gate(search.leader) or not search.found else next(iter(beside), "")
        helpers = tuple(pc for pc in search.helpers if pc in inside and pc != leader)
        search = replace(search, leader=leader, helpers=helpers) if leader in inside else None
    if journey:
        results = {pc: result for pc, result in journey.results.items() if pc in inside}
        journey = replace(journey, results=results) if journey.leader in inside else None
    move.update(
        inside=inside,
        search=search,
        other_searches=tuple(
            replace(other, helpers=tuple(pc for pc in other.helpers if pc in inside))
            for other in old.other_searches
            if other.leader in inside
        ),
        journey=journey,
        duel=duel if duel and set(duel.sides) <= set(inside) else None,
        bodies={pc: body for pc, body in old.bodies.items() if pc in party},
        trails=traces.lingering(old),
        npcs=tuple(pc for pc in old.npcs if pc in party),
        ensorcelled={pc: patron for pc, patron in old.ensorcelled.items() if pc in party and not old.is_fae(pc)},
        checks=tuple(check for check in old.checks if check.pc in party),
        gates={
            id_: replace(gate, research=None) if gate.research and gate.research.pc not in party else gate
            for id_, gate in old.gates.items()
        },
        marks={id_: mark if mark.under in old.marks else replace(mark, under="") for id_, mark in old.marks.items()},
        domain=old.domain if old.domain in old.marks else "",
    )


def _references(campaign: Campaign) -> Iterator[tuple[str, str, Container[str], str]]:
    """Each key that names something, the name, and what it must be among."""
    party, inside = (campaign.party, "in the party"), (campaign.inside, "inside the Hedge")
    marks = ({"", *campaign.marks}, "among the marks")
    for pc, stay in campaign.inside.items():
        yield "inside", pc, *party
        yield f"inside.{pc}.gate", stay.gate, {"", *campaign.gates}, "among the gates"
    yield from (("bodies", pc, *party) for pc in campaign.bodies)
    for key in ("trails", "npcs", "ensorcelled"):
        yield from ((key, pc, *party) for pc in getattr(campaign, key))
    yield from (("checks.pc", check.pc, *party) for check in campaign.checks)
    yield from ((f"gates.{id_}.research.pc", g.research.pc, *party) for id_, g in campaign.gates.items() if g.research)
    yield from ((f"marks.{id_}.under", mark.under, *marks) for id_, mark in campaign.marks.items())
    yield "domain", campaign.domain, *marks
    if search := campaign.search:
        yield "search.leader", search.leader, *inside
        yield from (("search.helpers", pc, *inside) for pc in search.helpers)
    for other in campaign.other_searches:
        yield from (("other_searches", pc, *inside) for pc in (other.leader, *other.helpers))
    for passage in campaign.passages:
        pair = {"search": (passage.pc,), "rejoin": (passage.pc, passage.other)}.get(passage.kind, ())
        yield from (("passages", pc, *inside) for pc in (*passage.who, *pair))
    if journey := campaign.journey:
        yield "journey.leader", journey.leader, *inside
        yield from (("journey.results", pc, *inside) for pc in journey.results)
    if duel := campaign.duel:
        yield "duel.first", duel.first, *inside
        yield "duel.second", duel.second, set(campaign.inside) - {duel.first}, "somebody else inside the Hedge"
        yield "duel.loser", duel.loser, ("", *duel.sides), "one of the duellists"


def check(campaign: Campaign, content: None = None) -> None:
    hedge.check(campaign)
    for key, name, among, where in _references(campaign):
        if name not in among:
            raise WrongValue(key, f"names {name!r}, which is not {where}")
    if not all(passages.has_a_purpose(campaign, each) for each in campaign.passages):
        raise WrongValue("passages", "holds time for something that is not under way")
