"""Making and opening gates, and their keys."""

from msgspec.structs import replace

from gmscreen.engine.cards import MORE, Offer, RefusedWith
from gmscreen.engine.move import Refused, Wanting, put, without
from gmscreen.engine.words import counted, fresh_id, slug
from gmscreen.games.fates_harvest.state import Campaign, Gate, Move, Research
from gmscreen.games.fates_harvest.tables import SECONDS_A_TURN, band_at
from gmscreen.games.fates_harvest.ways.clock import change_stay
from gmscreen.games.hedge import travellers
from gmscreen.games.hedge.dice import rolls
from gmscreen.games.hedge.dice.pool import Throw
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.state import flipped


def change(move: Move, gate: str, **changes: object) -> Gate:
    changed = replace(move.campaign.gates[gate], **changes)
    move.update(gates=put(move.campaign.gates, gate, changed))
    return changed


def standing_open(campaign: Campaign) -> str:
    return next((id_ for id_, gate in campaign.gates.items() if gate.open_for), "")


def spend_glamour(move: Move, pc: str) -> None:
    traveller = move.campaign.party[pc]
    if not traveller.glamour:
        move.want(f"{traveller.name} has no Glamour, and this costs 1.")
    left = travellers.change(move, pc, glamour=max(0, traveller.glamour - 1)).glamour
    move.say(f"{traveller.name} spends a Glamour, and has {left}.", "aside")


def _record(move: Move, gate: Gate) -> str:
    id_ = fresh_id(slug(gate.name), move.campaign.gates)
    move.update(gates=put(move.campaign.gates, id_, gate))
    return id_


def add(move: Move, name: str, key: str = "", blocked: bool = False) -> None:
    _record(move, Gate(name, key, blocked))
    move.say(f"{name} is a gate." + f" Its key: {key}." * bool(key))


def _must_be_fae(move: Move, pc: str) -> None:
    if not move.campaign.is_fae(pc):
        raise Refused(f"{move.campaign.called(pc)} is mortal, and needs a key, a guide or a lure.")


def must_be_clear(gate: Gate) -> None:
    if gate.blocked:
        raise Refused(f"{gate.name} is locked or blocked. Clear it first.")


def want_a_way_out(move: Move, pc: str, reason: str) -> None:
    """Refuses unless the GM said `anyway`, and offers the ways that they do have."""
    if move.anyway:
        return
    campaign = move.campaign
    company = campaign.company(pc)
    if campaign.search and campaign.search.leader in company:
        offers = [Offer("f", "search on", "seek roll" + f" got={MORE}" * (campaign.dice == "players"))]
    elif any(each.leader in company for each in campaign.other_searches):
        offers = [Offer("f", "turn to the next search", "seek next")]
    else:
        offers = [Offer("f", "search for a gate", "seek start" + f" {pc}" * (company == [pc]) + f" {MORE}")]
    if not campaign.ground(pc).deep and (maker := next(filter(campaign.is_fae, (pc, *company)), "")):
        offers.append(Offer("g", "make a new gate", f"gate make {maker} {MORE}"))
    raise RefusedWith(Wanting(reason), *offers)


def a_search_takes(campaign: Campaign, pc: str) -> str:
    return f"A way out must be searched for, and takes {band_at(campaign.inside[pc].minutes).goal} successes."


def must_reach(move: Move, pc: str, gate: str) -> None:
    """Knowing of a gate, or having its key, is no help once it is left behind."""
    campaign = move.campaign
    if pc not in campaign.inside or campaign.reaches(pc, gate):
        return
    name, far = campaign.called(pc), campaign.gates[gate]
    if campaign.ground(pc).deep:
        where = f"{name} is in the Deep Hedge, far from any known gate."
    elif far.place or campaign.inside[pc].gate != gate:
        where = f"{far.name} is far from where {name} is now."
    else:
        where = f"{name} has left {far.name} behind."
    want_a_way_out(move, pc, f"{where} {a_search_takes(campaign, pc)}")


def must_be_beside(move: Move, pc: str, gate: str) -> None:
    """A gate that one group opens is no way out for another."""
    campaign, found = move.campaign, move.campaign.gates[gate]
    if found.open_for and found.opened_at and not (campaign.at_open_gate(pc, gate) or campaign.at_found_gate(pc)):
        reason = f"{found.name} was opened far from {campaign.called(pc)}. Say who leaves, or have them rejoin."
        want_a_way_out(move, pc, reason)


def _swing(move: Move, pc: str, gate: str) -> None:
    wyrd = move.campaign.wyrd(pc)
    # One gate at a time, so that crossing never has to ask which.
    shut_all(move)
    spot = move.campaign.spot(pc) if pc in move.campaign.inside else None
    # Whoever opens a gate from inside is at it, however they came there.
    for each in move.campaign.company(pc) if spot else ():
        change_stay(move, each, place=move.campaign.gates[gate].place)
    opened = change(move, gate, span=wyrd * SECONDS_A_TURN, open_for=wyrd * SECONDS_A_TURN, opened_at=spot)
    move.announce(f"{opened.name} opens.", "good")
    move.say(f"It stays open for {opened.span} seconds after its last use: {counted(wyrd, 'turn')}, for Wyrd {wyrd}.")


def make(move: Move, pc: str, name: str) -> None:
    _must_be_fae(move, pc)
    inside = pc in move.campaign.inside
    if inside and move.campaign.ground(pc).deep:
        raise Refused("No gate can be made in the Deep Hedge. Search for one, or reach the Near Hedge.")
    spend_glamour(move, pc)
    _swing(move, pc, _record(move, Gate(name, place=move.campaign.place(pc) if inside else 0)))
    if inside:
        move.say("It comes out near where they hoped, if not just there.", "aside")


def open_(move: Move, pc: str, gate: str, roll: bool = False, got: Throw | None = None) -> None:
    _must_be_fae(move, pc)
    must_be_clear(move.campaign.gates[gate])
    must_reach(move, pc, gate)
    if roll or got or move.given:
        pool = move.campaign.burdened(pc, Working("pool", move.campaign.wyrd(pc), "Wyrd"))
        if not rolls.roll(move, f"{move.campaign.called(pc)} asks the gate", pool, got=got, by=pc).successes:
            move.say(f"{move.campaign.gates[gate].name} does not answer.")
            return
    else:
        spend_glamour(move, pc)
    _swing(move, pc, gate)


def shut_all(move: Move) -> None:
    while gate := standing_open(move.campaign):
        move.announce(f"{change(move, gate, open_for=0).name} shuts.", "aside")


def turn(move: Move) -> None:
    if not (gate := standing_open(move.campaign)):
        raise Refused("No gate is open.")
    left = max(0, move.campaign.gates[gate].open_for - SECONDS_A_TURN)
    name = change(move, gate, open_for=left).name
    move.say(f"A turn passes. {name} " + (f"is open for {left} more seconds." if left else "shuts."))


def set_key(move: Move, gate: str, key: str) -> None:
    key = "" if key.lower() == "none" else key
    name = change(move, gate, key=key).name
    move.say(f"The key of {name}: {key}." if key else f"{name} has no key.")


def block(move: Move, gate: str) -> None:
    changed = change(move, gate, blocked=flipped(move, move.campaign.gates[gate].blocked), open_for=0)
    move.say(f"{changed.name} is {'locked or blocked' if changed.blocked else 'clear'}.")


def remove(move: Move, gate: str) -> None:
    move.say(f"{move.campaign.gates[gate].name} is off the screen, though it is a gate for good.")
    move.update(gates=without(move.campaign.gates, gate))


def research(
    move: Move,
    pc: str,
    gate: str,
    goal: int | None = None,
    bonus: int = 0,
    willpower: bool = False,
    got: Throw | None = None,
) -> None:
    """One month's study. It happens at home, so the Hedge's clock stands still."""
    traveller, work = move.campaign.party[pc], move.campaign.gates[gate].research
    if pc in move.campaign.inside:
        raise Refused(f"{traveller.name} is in the Hedge, far from any library.")
    if work is None or work.pc != pc:
        if goal is None:
            raise Refused("Say how many successes the key takes.")
        work = Research(pc, goal)
    goal = goal or work.goal
    pool = move.campaign.burdened(pc, travellers.trait_pool(traveller, "intelligence", "academics"))
    pool = rolls.effort(move, pc, pool, bonus, willpower)
    throw = rolls.roll(move, f"{traveller.name} researches", pool, got=got, need=goal - work.total, by=pc)
    work = Research(pc, goal, 0 if throw.dramatic else work.total + throw.successes, work.months + 1)
    progress = f"{work.total} of {goal} after {counted(work.months, 'month')}"
    if work.total < goal:
        change(move, gate, research=work)
        move.say(f"{progress}.")
        return
    found = change(move, gate, research=None, key=move.campaign.gates[gate].key or f"known to {traveller.name}")
    move.say(f"{traveller.name} has the key of {found.name}: {progress}.", "good")
