"""Going into the Hedge and coming out, and the three ways in for mortals."""

from collections.abc import Sequence

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import listed
from gmscreen.games.fates_harvest import facts
from gmscreen.games.fates_harvest.deeds import sins, traces
from gmscreen.games.fates_harvest.state import Campaign, Move, Stay
from gmscreen.games.fates_harvest.tables import ENTRY_SIN, duration
from gmscreen.games.fates_harvest.ways import gates
from gmscreen.games.fates_harvest.ways.clock import change_stay, stay_of
from gmscreen.games.hedge import travellers
from gmscreen.games.hedge.dice import rolls
from gmscreen.games.hedge.dice.pool import Throw

VICE = -2


def _must_be_outside(move: Move, pc: str) -> None:
    if pc in move.campaign.inside:
        raise Refused(f"{move.campaign.called(pc)} is in the Hedge already.")


def _arrival(campaign: Campaign, gate: str) -> Stay:
    """At the gate. With none, they are simply with the party."""
    party = [pc for pc in campaign.travelling if not (campaign.inside[pc].apart or campaign.inside[pc].group)]
    if gate or not party:
        return Stay(gate=gate, place=campaign.gates[gate].place if gate else 0)
    return Stay(
        place=campaign.place(party[0]),
        behind=campaign.inside[party[0]].behind,
        found_gate=campaign.at_found_gate(party[0]),
    )


def _go_in(move: Move, who: Sequence[str], gate: str, how: str = "") -> None:
    by = f" by {move.campaign.gates[gate].name}" if gate else ""
    move.record(facts.WentIn(listed(map(move.campaign.called, who)), by + how))
    stay = _arrival(move.campaign, gate)
    for pc in who:
        _must_be_outside(move, pc)
        move.update(inside=put(move.campaign.inside, pc, stay), trails=without(move.campaign.trails, pc))
        if move.campaign.party[pc].kind == "changeling":
            sins.commit(move, pc, ENTRY_SIN, "entering the Hedge", quiet=True)


def come_after(move: Move, pc: str, other: str, how: str = "") -> None:
    """In by the other's gate, and onto their ground."""
    stay = stay_of(move.campaign, other)
    _go_in(move, [pc], stay.gate, how)
    change_stay(move, pc, behind=stay.behind, **stay.whereabouts)


def _go_out(move: Move, who: Sequence[str]) -> None:
    stays = {pc: stay_of(move.campaign, pc) for pc in who}
    for pc in who:
        traces.leave_trail(move, pc)
    for minutes in dict.fromkeys(stay.minutes for stay in stays.values()):
        names = listed(move.campaign.called(pc) for pc in who if stays[pc].minutes == minutes)
        move.record(facts.CameOut(names, duration(minutes)), "good")
    move.update(inside=without(move.campaign.inside, *who))
    for pc, stay in stays.items():
        sins.fall_due(move, pc, stay.sins)


def _use(move: Move, gate: str) -> None:
    """Each use starts the gate's count again."""
    found = move.campaign.gates[gate]
    gates.must_be_clear(found)
    if found.open_for:
        gates.change(move, gate, open_for=max(found.span, found.open_for))
    else:
        move.want(f"{found.name} is shut. Open it first.")


def outside(campaign: Campaign) -> list[str]:
    return [pc for pc in campaign.party if pc not in campaign.inside and pc not in campaign.npcs]


def enter(move: Move, who: Sequence[str] = (), gate: str = "") -> None:
    campaign = move.campaign
    who = who or outside(campaign)
    if not who:
        raise Refused("Everyone is in the Hedge already." if campaign.travelling else "Add a traveller first.")
    if gate := gate or gates.standing_open(campaign):
        _use(move, gate)
    elif not any(map(campaign.is_fae, who)):
        move.want("A mortal needs an open gate, a changeling to follow, a key or a lure.")
    _go_in(move, who, gate)


def leave(move: Move, who: Sequence[str] = (), gate: str = "") -> None:
    campaign = move.campaign
    if not campaign.inside:
        raise Refused("Nobody is in the Hedge.")
    who = who or campaign.travelling or list(campaign.inside)
    for pc in who:
        stay_of(campaign, pc)
    stranded = [pc for pc in who if not campaign.at_found_gate(pc)]
    if gate := gate or gates.standing_open(campaign):
        for pc in stranded:
            gates.must_reach(move, pc, gate)
            gates.must_be_beside(move, pc, gate)
        _use(move, gate)
    elif stranded:
        _want_a_gate(move, stranded, all_of_them=len(stranded) == len(who))
    _go_out(move, who)


def _want_a_gate(move: Move, stranded: Sequence[str], all_of_them: bool) -> None:
    campaign = move.campaign
    far = [pc for pc in stranded if not campaign.by_a_gate(pc)]
    if not all_of_them:
        reason = f"The gate that was found is too far from {listed(map(campaign.called, stranded))}. Say who leaves."
    elif far:
        they_are = facts.they_are(campaign.named(far))
        reason = f"{they_are} far from any gate, with no way out. {gates.a_search_takes(campaign, far[0])}"
    else:
        reason = "They have no way out. Open or make a gate, use a key, or search for a gate."
    gates.want_a_way_out(move, (far or stranded)[0], reason)


def follow(move: Move, pc: str, guide: str) -> None:
    stay, name = stay_of(move.campaign, guide), move.campaign.called(guide)
    if not move.campaign.is_fae(guide):
        raise Refused(f"{name} is mortal, and shows nobody the gate.")
    if stay.adrift:
        move.want(f"{name} is out of sight of the mortal world, and cannot be followed.")
    if stay.minutes or stay.moved_on:
        when = f"{duration(stay.minutes)} ago" if stay.minutes else "in an earlier scene"
        move.want(f"{name} went in {when}, and is out of sight. A mortal now needs an open gate, a key or a lure.")
    if stay.gate and move.campaign.gates[stay.gate].blocked:
        move.want(f"{move.campaign.gates[stay.gate].name} is locked or blocked. Clear it first.")
    come_after(move, pc, guide, f", after {name}")


def unlock(move: Move, pc: str, gate: str) -> None:
    """A key works from either side."""
    found = move.campaign.gates[gate]
    gates.must_be_clear(found)
    gates.must_reach(move, pc, gate)
    if not found.key:
        move.want(f"{found.name} has no key that you know of. Give it one, or have it researched.")
    if pc in move.campaign.inside:
        _go_out(move, [pc])
    else:
        _go_in(move, [pc], gate, ", with its key")


def vice(move: Move, pc: str, bonus: int = 0, got: Throw | None = None) -> bool:
    """Whether they see the lure."""
    _must_be_outside(move, pc)
    mortal = move.campaign.party[pc]
    if move.campaign.is_fae(pc):
        raise Refused(f"Vice lures mortals, and {mortal.name} is not one.")
    pool = rolls.modified(
        move, move.campaign.burdened(pc, travellers.trait_pool(mortal, "wits", "composure").plus(VICE, "Vice")), bonus
    )
    seen = bool(rolls.roll(move, f"{mortal.name}'s Vice", pool, got=got, by=pc).successes)
    move.say(f"{mortal.name} sees the gate, and a lure beyond it." if seen else f"{mortal.name} sees nothing.")
    return seen


def lured(move: Move, pc: str, gate: str = "") -> None:
    _go_in(move, [pc], gate, ", after a lure")
    move.record(facts.Lured(move.campaign.called(pc)), "ill")
    if gate:
        gates.change(move, gate, open_for=0)
