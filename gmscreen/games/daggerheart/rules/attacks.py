"""An adversary's attack, up to the blow that a PC must answer."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed, percent, sentence
from gmscreen.games.daggerheart.rules import standing
from gmscreen.games.daggerheart.rules.advantage import Edges
from gmscreen.games.daggerheart.rules.content import Adversary, Strike
from gmscreen.games.daggerheart.rules.creatures import fighting, is_unconscious, name_of, ruled, sheet
from gmscreen.games.daggerheart.rules.damage import type_names
from gmscreen.games.daggerheart.rules.dice import expression
from gmscreen.games.daggerheart.rules.state import Blow, Foe, Move, Origin


class Aim(NamedTuple):
    """What the GM adds to an attack."""

    bonus: int = 0
    advantage: bool = False
    disadvantage: bool = False
    joining: int | None = None
    """How many Minions share a Group Attack; all of them by default."""


class AttackRoll(NamedTuple):
    total: int
    critical: bool


def weakened(block: Adversary, foe: Foe) -> bool:
    return bool(block.horde_damage and block.hp and foe.hp_marked * 2 >= block.hp)


def standard_damage(block: Adversary, foe: Foe) -> str:
    return block.horde_damage if weakened(block, foe) else block.damage


def strike(move: Move, attack: Strike, origin: Origin, targets: Sequence[str], aim: Aim | None = None) -> None:
    """One attack roll and one damage roll, against each target's Evasion. No targets just calls the numbers."""
    foe, aim = origin.by, aim or Aim()
    if foe not in move.campaign.foes:
        return
    block = sheet(move.campaign, move.content, foe)
    damage = attack.damage or standard_damage(block, move.campaign.foes[foe])
    if not damage or (attack.roll and not block.atk):
        raise Refused(f"{block.name}'s attack is not known. Give it with: foe edit {foe} atk=+1 damage=1d8+2.")
    need_free_will(move, foe, targets)
    types = attack.types or block.damage_types
    times = _joining(move, foe, aim) if attack.group else 1
    move.foresee(f"Damage {damage}{f' × {times}' * (times > 1)} {type_names(types)}.", "aside")
    roll = _roll_to_hit(move, foe, block, targets, aim) if attack.roll else None
    standing.break_cover(move, foe, targets)
    struck = {pc: hit for pc in targets if (hit := _hits(move, pc, roll)) is not False}
    if missed := [move.campaign.party[pc].name for pc in targets if pc not in struck]:
        move.say(f"It misses {listed(missed)}.", "good")
    if targets and not struck:
        return
    dice = expression(damage)
    dice = dice._replace(flat=dice.flat + block.feature_damage * bool(attack.damage))
    amount = max(0, dice.roll(move.roll).total + (dice.dice_maximum if roll and roll.critical else 0)) * times
    words = f"{amount} {'direct ' * attack.direct}{type_names(types)}"
    if not targets:
        move.say(f"{roll.total} to hit, {words}." if roll else f"{words}.", "ill")
    sweeps = (ask.sweep for ask in move.campaign.asks if isinstance(ask, Blow))
    sweep = max(sweeps, default=0) + 1 if len(struck) > 1 else 0
    for pc, hit in struck.items():
        to_hit = roll.total if roll and hit is None else None
        name = move.campaign.party[pc].name
        move.say(f"It hits {name}: {words}." if to_hit is None else f"Tell {name}: {to_hit} to hit, {words}.", "ill")
        blow = Blow(pc, amount, origin, types, attack.direct, to_hit, not attack.damage, attack.then, sweep)
        _offer(move, block, blow)


def need_free_will(move: Move, foe: str, targets: Sequence[str]) -> None:
    campaign = move.campaign
    for origin in (campaign.standing[id_].origin for id_ in ruled(campaign, foe, "bridled")):
        if origin.by in targets:
            move.want(
                f"{name_of(campaign, foe)} cannot turn on {name_of(campaign, origin.by)}: {origin.source} holds it."
            )


def _offer(move: Move, block: Adversary, blow: Blow) -> None:
    """Players who keep their own sheets are asked about a blow only when more hangs on it than HP."""
    campaign = move.campaign
    on_hit = any(feature.when == "hitting" for feature in block.features.values())
    if campaign.settings.sheets == "screen" or blow.then or on_hit or ruled(campaign, blow.origin.by, "festering"):
        move.update(asks=(*campaign.asks, blow))


def _joining(move: Move, foe: str, aim: Aim) -> int:
    foes = move.campaign.foes
    present = sum(foes[other].block == foes[foe].block for other in fighting(move.campaign, move.content))
    if aim.joining and aim.joining > present:
        raise Refused(f"Only {present} of them can join in.")
    return aim.joining or present


def _evasion(move: Move, pc: str) -> int | None:
    return move.campaign.party[pc].evasion if move.campaign.settings.sheets == "screen" else None


def _hits(move: Move, pc: str, roll: AttackRoll | None) -> bool | None:
    """None when only the player knows."""
    if roll is None or roll.critical:
        return True
    evasion = _evasion(move, pc)
    return None if evasion is None else roll.total >= evasion


def chance_to_hit(needed: int, edge: int) -> Fraction:
    """A natural 20 always hits."""
    one = Fraction(min(20, max(1, 21 - needed)), 20)
    return one if not edge else 1 - (1 - one) ** 2 if edge > 0 else one**2


def _roll_to_hit(move: Move, foe: str, block: Adversary, targets: Sequence[str], aim: Aim) -> AttackRoll:
    edges = Edges(aim.advantage, aim.disadvantage).gather(move, foe, targets)
    tell_edges(move, edges)
    modifier = expression(block.atk)
    for pc in targets:
        name = move.campaign.party[pc].name
        if is_unconscious(move.campaign, pc):
            move.want(f"{name} is unconscious, and cannot be targeted.")
        if (evasion := _evasion(move, pc)) is not None and not modifier.dice:
            chance = chance_to_hit(evasion - modifier.flat - aim.bonus, edges.net)
            move.foresee(f"{percent(float(chance))} to hit {name}'s Evasion {evasion}.")
    faces, kept = d20(move, edges)
    bonus = modifier.roll(move.roll).total + aim.bonus
    shown = "/".join(map(str, faces))
    move.say(f"d20 {shown} {bonus:+}: {kept + bonus}{', a critical' * (kept == 20)}.")
    standing.break_cover(move, foe, targets)
    standing.drop(move, *edges.spends)
    return AttackRoll(kept + bonus, kept == 20)


def tell_edges(move: Move, edges: Edges) -> None:
    for words in (*(f"with {reason}" for reason in edges.reasons), *edges.notes):
        move.say(sentence(words), "aside")


def d20(move: Move, edges: Edges) -> tuple[list[int], int]:
    """An adversary's edge is a second d20. Returns the faces, and the one that is kept."""
    faces = [move.roll(20) for _ in range(1 + abs(edges.net))]
    return faces, min(faces) if edges.net < 0 else max(faces)
