"""How the campaign stands: for `gmscreen status`, for a correction, and for next week."""

from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins

from gmscreen.engine.evenings import Hanging
from gmscreen.engine.move import without
from gmscreen.games.fates_harvest.deeds import sins, traces
from gmscreen.games.fates_harvest.state import Campaign, Ground
from gmscreen.games.fates_harvest.tables import ENDINGS, duration, trace_of
from gmscreen.games.fates_harvest.ways import clock, search, travel
from gmscreen.games.hedge import status as shared
from gmscreen.games.hedge import wounds


def status(campaign: Campaign, content: None = None) -> dict[str, Any]:
    hunt, journey, duel = campaign.search, campaign.journey, campaign.duel
    stored = (
        "inside",
        "gates",
        "search",
        "journey",
        "duel",
        "marks",
        "domain",
        "shapings",
        "trails",
        "other_searches",
        "ensorcelled",
    )
    told = shared.status(campaign) | {name: to_builtins(getattr(campaign, name)) for name in stored}
    told["clock"] = {"minutes": clock.minutes_inside(campaign), "goal": search.goal(campaign)}
    told["ground"] = {"deep": campaign.deep, "off_path": campaign.off_path, "chased": campaign.chased}
    told["checks"] = [to_builtins(c) | {"pool": sins.pool(campaign, c).value} for c in campaign.checks]
    told["traces"] = {
        pc: trace_of(campaign.wyrd(pc))._asdict() | {"trackers": traces.tracking_bonus(campaign, pc).value}
        for pc in traces.leaving_traces(campaign)
    }
    for pc, traveller in told["party"].items():
        traveller |= wounds.body_status(campaign, pc)
    told["npcs"] = {npc: told["party"].pop(npc) for npc in dict.fromkeys(campaign.npcs)}
    # Their numbers only tell one from another in the history.
    told |= {key: without(told[key], "number") for key in ("search", "duel") if told[key]}
    told |= {key: [without(each, "number") for each in told[key]] for key in ("checks", "other_searches")}
    told["passages"] = [{"kind": each.kind, "who": list(each.who), "left": each.left} for each in campaign.passages]
    told["gates"] = {id_: without(gate, "place") for id_, gate in told["gates"].items()}
    told["inside"] = {
        pc: without(stay, "place", "found_gate", "path_in_sight") | {"by_a_gate": campaign.by_a_gate(pc)}
        for pc, stay in told["inside"].items()
    }
    if hunt:
        told["search"] |= {"goal": search.goal(campaign), "pool": search.pool(campaign, hunt, hunt.leader).value}
    if journey:
        hours = travel.hours(campaign, journey)
        told["journey"]["hours"] = hours.value if hours else None
    if duel:
        told["duel"] |= {"up": duel.up, "winner": duel.loser and duel.other(duel.loser)}
    return told


def status_lines(campaign: Campaign, content: None = None) -> Iterator[str]:
    yield from shared.status_lines(campaign)
    yield from (f"{campaign.called(npc)} is an NPC." for npc in campaign.npcs)
    yield from (f"{campaign.called(pc)} is ensorcelled by {patron}." for pc, patron in campaign.ensorcelled.items())
    yield from (ruin.worded(ruin.words) for pc in campaign.party if (ruin := sins.ruin(campaign, pc)))
    for pc, stay in campaign.inside.items():
        ground = campaign.ground(pc)
        facts = ["Deep Hedge" if ground.deep else "Near Hedge", "off the path" if ground.off_path else "on a path"]
        ills = {
            "trod lost": stay.trod_lost,
            "chased": ground.chased,
            "anchor lost": stay.adrift,
            "split off": stay.group,
            "gate left behind": not campaign.by_a_gate(pc),
        }
        facts += [words for words, holds in ills.items() if holds]
        yield f"{campaign.called(pc)} has been in the Hedge for {duration(stay.minutes)}: {', '.join(facts)}."
    yield from (f"{campaign.called(pc)} has left, but their trace lingers." for pc in campaign.trails)
    for gate in campaign.gates.values():
        shut = "locked or blocked" if gate.blocked else "shut"
        yield f"{gate.name}: {f'open for {gate.open_for} seconds' if gate.open_for else shut}."
    if hunt := campaign.search:
        yield f"The search: {'found' if hunt.found else f'{hunt.total} of {search.goal(campaign)}'}."
    yield from (f"{campaign.called(each.leader)}'s search: {each.total} so far." for each in campaign.other_searches)
    if campaign.journey:
        yield f"Bound for {campaign.journey.to}."
    if duel := campaign.duel:
        state = f"{campaign.called(duel.loser)} lost" if duel.loser else f"{campaign.called(duel.up)}'s turn"
        yield f"{' duels '.join(map(campaign.called, duel.sides))} {ENDINGS[duel.ending]}: {state}."
    yield from (f"The clock has stopped, with {clock.still_to_go(campaign, each)}." for each in campaign.passages)
    for check in campaign.checks:
        yield f"Owed: {sins.title(campaign, check)}, {sins.pool(campaign, check)}."


def _ground_words(ground: Ground) -> str:
    depth = "Deep Hedge" if ground.deep else "Near Hedge"
    return depth + ", off the path" * ground.off_path + ", chased" * ground.chased


def _stay_gauges(campaign: Campaign, pc: str, minutes: int) -> dict[str, object]:
    """Told against the party's, so that what befalls them all is said once."""
    found: dict[str, object] = {"side of the Hedge": "inside" if pc in campaign.inside else "outside"}
    found |= {"patron": campaign.ensorcelled.get(pc, "nobody"), "part": "NPC" if pc in campaign.npcs else "traveller"}
    if stay := campaign.inside.get(pc):
        ground, theirs = campaign.ground(pc), "the party's"
        found["time inside"] = theirs if stay.minutes == minutes else duration(stay.minutes)
        found["ground"] = theirs if ground == campaign.ground() else _ground_words(ground)
        found["anchor"] = "lost" if stay.adrift else "kept"
        found["way out"] = "at hand" if campaign.by_a_gate(pc) else "to be found"
    return found


def gauges(campaign: Campaign, content: None = None) -> dict[str, object]:
    found = shared.gauges(campaign) | {"the checks owed": len(campaign.checks)}
    minutes = clock.minutes_inside(campaign)
    found |= {"the time inside": duration(minutes), "the ground": _ground_words(campaign.ground())}
    for pc in campaign.party:
        name, stay = campaign.called(pc), campaign.inside.get(pc)
        found |= {f"{name}'s {label}": value for label, value in _stay_gauges(campaign, pc, minutes).items()}
        found[f"{name}'s sins"] = len(stay.sins) if stay else 0
        found[f"{name}'s derangements"] = campaign.body(pc).derangements
    for gate in campaign.gates.values():
        state = "blocked" if gate.blocked else f"open for {gate.open_for} seconds" if gate.open_for else "shut"
        found |= {f"the gate {gate.name}": True, f"{gate.name}:": state, f"the key of {gate.name}": gate.key or "none"}
        found[f"the research into {gate.name}"] = gate.research.total if gate.research else 0
    found["the groups inside"] = len(campaign.groups)
    found["whose ground it is"] = campaign.marks[campaign.domain].ruler if campaign.domain else "nobody's"
    found |= {f"{mark.ruler}'s mark": True for mark in campaign.marks.values()}
    found |= {f"the shaping “{shaping.what}”": True for shaping in campaign.shapings}
    found["the time still to go"] = duration(sum(each.left for each in campaign.passages))
    for hunt in campaign.searches:
        name = campaign.called(hunt.leader)
        found |= {f"{name}'s search": True, f"{name}'s successes in the search": hunt.total}
        found |= {f"{name}'s helpers": len(hunt.helpers), f"the ground of {name}'s search": hunt.familiarity}
        found[f"a well-known gate near {name}"] = "yes" if hunt.known else "no"
        if hunt.found:
            found[f"the gate that {name} found"] = True
    if campaign.journey:
        found[f"the journey to {campaign.journey.to}"] = True
        hours = None if travel.next_roll(campaign, campaign.journey) else travel.hours(campaign, campaign.journey)
        found["the journey's hours"] = hours.value if hours else "not known"
    if duel := campaign.duel:
        found |= {"the duel": True, "the duel's loser": campaign.called(duel.loser) if duel.loser else "nobody"}
        found["the duel's turn"] = campaign.called(duel.up)
    return found | shared.sheet_gauges(campaign)


def hanging(campaign: Campaign) -> Hanging:
    hunt, journey, duel = campaign.search, campaign.journey, campaign.duel
    ground = ("The Deep Hedge" if campaign.deep else "The Near Hedge") + ", off the path" * campaign.off_path
    return {
        "Place": [ground] * bool(campaign.travelling),
        "Inside": [f"{campaign.called(pc)} ({duration(campaign.inside[pc].minutes)})" for pc in campaign.travelling],
        "Bound for": [journey.to] if journey else [],
        "Search": ["a gate is found" if hunt.found else f"{hunt.total} of {search.goal(campaign)}"] if hunt else [],
        "Duel": [" against ".join(map(campaign.called, duel.sides))] if duel and not duel.loser else [],
        "Stopped": [clock.still_to_go(campaign, each) for each in campaign.passages],
        "Owed": [sins.title(campaign, check) for check in campaign.checks],
    }
