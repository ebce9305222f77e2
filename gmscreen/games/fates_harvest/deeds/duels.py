"""Hedge duels, by body, by mind and by the Hedge itself."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.engine.words import percent
from gmscreen.games.fates_harvest import facts
from gmscreen.games.fates_harvest.deeds import sins
from gmscreen.games.fates_harvest.state import Campaign, Duel, Move
from gmscreen.games.fates_harvest.tables import MIND_SIN, Ending
from gmscreen.games.fates_harvest.ways import clock, crossing, gates
from gmscreen.games.hedge import travellers, wounds
from gmscreen.games.hedge.dice import rolls
from gmscreen.games.hedge.dice.pool import Throw, at_least, exactly
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.travellers import defense


def in_hand(campaign: Campaign) -> Duel:
    if campaign.duel is None or campaign.duel.loser:
        raise Refused("No duel is being fought. Start one first.")
    return campaign.duel


def start(move: Move, first: str, second: str, ending: Ending) -> None:
    campaign = move.campaign
    if campaign.duel and not campaign.duel.loser:
        raise Refused("A duel is being fought already. End it first.")
    if first == second:
        raise Refused("A duel takes two.")
    for npc, rival in ((first, second), (second, first)):
        if npc in campaign.npcs and npc not in campaign.inside and rival in campaign.inside:
            crossing.come_after(move, npc, rival)
    campaign = move.campaign
    if clock.stay_of(campaign, first).gate != clock.stay_of(campaign, second).gate:
        move.want("They came in by different gates, and the Hedge answers only those who share one.")
    for pc in (first, second):
        if campaign.track(pc).full:
            move.want(f"{campaign.called(pc)} has no Health left to fight with. Heal them first.")
    move.update(duel=Duel(first, second, ending, number=campaign.duel.number + 1 if campaign.duel else 1))
    move.record(facts.DuelBegan(campaign.called(first), campaign.called(second), ending))


def _turn_of(move: Move, by: str) -> Duel:
    """With `by` up, if anyone is named. The line keeps whose turn it was."""
    duel = in_hand(move.campaign)
    if by and by not in duel.sides:
        raise Refused(f"{move.campaign.called(by)} is not duelling.")
    if by and by != duel.up:
        move.say(f"{move.campaign.called(duel.up)} lets a turn go by.", "aside")
        _next_turn(move)
    move.pinned["by"] = by or duel.up
    return in_hand(move.campaign)


def body_pool(campaign: Campaign, duel: Duel, n: int | None = None, weapon: int | None = None) -> Working:
    target, skill = duel.other(duel.up), weapon is not None
    own = travellers.trait_pool(campaign.party[duel.up], "strength", "weaponry" if skill else "brawl")
    working = (own if n is None else Working("pool", n)).plus(weapon or 0, "weapon")
    working = working.plus(-defense(campaign, target).value, "Defense").plus(-campaign.body(target).armor, "armour")
    return campaign.burdened(duel.up, working)


def mind_pools(campaign: Campaign, duel: Duel) -> tuple[Working, Working]:
    """The attacker's, and the victim's."""
    attack = travellers.trait_pool(campaign.party[duel.up], "manipulation", "subterfuge")
    victim = campaign.party[duel.other(duel.up)]
    guard = Working("pool", victim.dots("resolve"), "Resolve")
    if victim.max_clarity and victim.clarity < guard.value:
        guard = Working("pool", victim.clarity, "Clarity")
    guard = guard.plus(victim.dots("composure"), "Composure")
    return campaign.burdened(duel.up, attack), campaign.burdened(duel.other(duel.up), guard)


def mind_odds(campaign: Campaign, attack: Working, guard: Working) -> float:
    """The chance of more successes than the victim. A tie is not rolled again."""
    ours, theirs = rolls.pool_of(campaign, attack.value), rolls.pool_of(campaign, guard.value)
    return sum(chance * at_least(ours, n + 1) for n, chance in enumerate(exactly(theirs, 20 + theirs.dice)))


def hedge_pool(campaign: Campaign, duel: Duel) -> Working:
    target = duel.other(duel.up)
    working = Working("pool", campaign.party[duel.up].dots("wits"), "Wits").plus(campaign.wyrd(duel.up), "Wyrd")
    working = working.plus(-campaign.wyrd(target), "their Wyrd").plus(-campaign.body(target).armor, "armour")
    return campaign.burdened(duel.up, working)


def by_body(
    move: Move,
    n: int | None = None,
    weapon: int | None = None,
    lethal: bool = False,
    bonus: int = 0,
    willpower: bool = False,
    got: Throw | None = None,
    by: str = "",
) -> None:
    duel = _turn_of(move, by)
    working = rolls.effort(move, duel.up, body_pool(move.campaign, duel, n, weapon), bonus, willpower)
    hits = rolls.roll(move, f"{move.campaign.called(duel.up)} strikes", working, got=got, by=duel.up).successes
    _next_turn(move)
    _wound(move, duel.other(duel.up), hits, lethal or weapon is not None)


def by_mind(move: Move, bonus: int = 0, willpower: bool = False, got: Sequence[Throw] = (), by: str = "") -> None:
    duel = _turn_of(move, by)
    if len(got) > 2:
        raise Refused("Give the attacker's successes and then the victim's, such as 3/1.")
    target, called = duel.other(duel.up), [*got, None, None]
    victim = move.campaign.party[target]
    attack, guard = mind_pools(move.campaign, duel)
    attack = rolls.effort(move, duel.up, attack, bonus, willpower)
    if not got:
        move.foresee(f"{percent(mind_odds(move.campaign, attack, guard))} to beat {victim.name}'s {guard}.")
    hits = rolls.roll(
        move, f"{move.campaign.called(duel.up)} torments", attack, got=called[0], by=duel.up, contested=True
    ).successes
    held = rolls.roll(
        move, f"{victim.name} resists", guard, got=called[1], by=target, contested=True, passive=True
    ).successes
    _next_turn(move)
    if hits <= held:
        move.say(f"{victim.name} is unmoved.")
    else:
        left = travellers.change(move, target, willpower=max(0, victim.willpower - hits)).willpower
        fights_on = ": -2 on all actions" * (not left and duel.ending != "broken")
        move.say(f"{victim.name} loses {hits} Willpower, and has {left}{fights_on}.")
        if not left and duel.ending == "broken":
            _lose(move, target)
    sins.commit(move, duel.up, MIND_SIN, "attacking a mind", quiet=True)


def by_hedge(move: Move, bonus: int = 0, willpower: bool = False, got: Throw | None = None, by: str = "") -> None:
    duel = _turn_of(move, by)
    name = move.campaign.called(duel.up)
    if not move.campaign.is_fae(duel.up):
        raise Refused(f"{name} is mortal, and the Hedge will not fight for them.")
    working = rolls.effort(move, duel.up, hedge_pool(move.campaign, duel), bonus, willpower)
    gates.spend_glamour(move, duel.up)
    throw = rolls.roll(move, f"{name} calls the Hedge", working, got=got, by=duel.up)
    _next_turn(move)
    if throw.dramatic:
        move.record(facts.HedgeTurned(name), "ill")
        _wound(move, duel.up, move.campaign.wyrd(duel.up), lethal=True)
    else:
        _wound(move, duel.other(duel.up), throw.successes, lethal=True)


def _wound(move: Move, pc: str, hits: int, lethal: bool) -> None:
    if hits:
        wounds.hurt(move, pc, hits, "lethal" if lethal else "bashing")


def judge_wounds(move: Move, before: Campaign) -> None:
    """Whatever dealt them, wounds can end the duel."""
    duel = move.campaign.duel
    if duel is None or duel.loser or before.duel is None or before.duel.number != duel.number:
        return
    for pc in duel.sides:
        was, track = before.track(pc), move.campaign.track(pc)
        worse = (track.aggravated, track.lethal, track.bashing) > (was.aggravated, was.lethal, was.bashing)
        ends = duel.ending == "first-blood" or track.down or (track.full and duel.ending != "death")
        if (worse and ends) or (track.down and not was.down):
            _lose(move, pc)
            return


def _next_turn(move: Move) -> None:
    duel = in_hand(move.campaign)
    move.update(duel=replace(duel, turns=duel.turns + 1))


def _lose(move: Move, pc: str) -> None:
    duel = in_hand(move.campaign)
    move.update(duel=replace(duel, loser=pc))
    move.record(facts.DuelWon(move.campaign.called(duel.other(pc))), "banner")


def pass_turn(move: Move, by: str = "") -> None:
    _turn_of(move, by)
    _next_turn(move)
    move.say(f"It is {move.campaign.called(in_hand(move.campaign).up)}'s turn.")


def give_in(move: Move, pc: str = "") -> None:
    duel = in_hand(move.campaign)
    if pc and pc not in duel.sides:
        raise Refused(f"{move.campaign.called(pc)} is not duelling.")
    pc = move.pinned["pc"] = pc or duel.up
    move.record(facts.Yielded(move.campaign.called(pc)))
    _lose(move, pc)


def end(move: Move) -> None:
    if move.campaign.duel is None:
        raise Refused("There is no duel.")
    move.update(duel=None)
    move.announce("The briars close over the duelling ground.")
