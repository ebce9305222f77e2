"""An adversary's attack and the features that change it, up to the blow that a PC must answer."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import counted, listed, percent, sentence
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.content import Adversary, Attack, Only, Worsen
from gmscreen.games.daggerheart.creatures import (
    fighting,
    is_unconscious,
    name_of,
    on_paper,
    ruled,
    set_turn,
    sheet,
    use_up,
)
from gmscreen.games.daggerheart.effects import features, standing
from gmscreen.games.daggerheart.effects.prerequisites import Cause, judge
from gmscreen.games.daggerheart.facts import AttackTold
from gmscreen.games.daggerheart.fights.damage import type_names
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.rolls.advantage import Edges
from gmscreen.games.daggerheart.rolls.dice import expression
from gmscreen.games.daggerheart.state.asks import Blow, Cost
from gmscreen.games.daggerheart.state.scene import Foe, Origin

_HANGS_ON_A_HIT = ("attacking", "hitting", "wounding")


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
    keen: bool
    """Whether it is against half Evasion."""


def weakened(block: Adversary, foe: Foe) -> bool:
    return bool(block.horde_damage and block.hp and foe.hp_marked * 2 >= block.hp)


def standard_damage(block: Adversary, foe: Foe) -> str:
    return block.horde_damage if weakened(block, foe) else block.damage


def is_standard(attack: Attack) -> bool:
    return attack.standard or not (attack.damage or attack.harmless)


def _block(move: Move, foe: str) -> Adversary:
    """Damage may outlast whoever set it going."""
    return sheet(move.campaign, move.content, foe) if foe in move.campaign.foes else Adversary(foe)


def _dice_of(move: Move, attack: Attack, foe: str) -> str:
    block, present = _block(move, foe), move.campaign.foes.get(foe)
    damage = "0" if attack.harmless else attack.damage or (standard_damage(block, present) if present else "")
    if not damage or (attack.roll and not block.atk):
        raise Refused(f"{block.name}'s attack is not known. Edit it to give it an attack modifier and damage.")
    return damage


def _roll_damage(move: Move, attack: Attack, foe: str, critical: bool = False) -> int:
    dice = expression(_dice_of(move, attack, foe))
    extra = _block(move, foe).feature_damage * bool(attack.damage) + dice.dice_maximum * critical
    return max(0, dice.roll(move.roll).total + extra)


def rolled_once(move: Move, attack: Attack, foe: str) -> tuple[Attack, Attack]:
    """The same damage with its dice thrown, so that every target takes one number; and the bare half of it."""
    amount = min(9999, _roll_damage(move, attack, foe))
    added_later = _block(move, foe).feature_damage
    whole = replace(attack, damage=str(amount - added_later))
    return whole, replace(whole, damage=str((amount + 1) // 2 - added_later), then=(), wounding=())


def _modified(move: Move, foe: str, amount: int) -> int:
    turn = move.campaign.turn
    if foe in turn.boosts:
        amount = max(0, amount + turn.boosts[foe])
        set_turn(move, boosts=without(turn.boosts, foe))
    if turn.halved == foe and turn.spotlights[-1:] == (foe,):
        move.say(f"It was called on, so its {amount} damage is halved.", "aside")
        move.fold([-1])
        return (amount + 1) // 2
    return amount


def strike(
    move: Move, attack: Attack, origin: Origin, targets: Sequence[str], aim: Aim, cost: Cost | None = None
) -> list[str]:
    """One attack roll and one damage roll, against each target's Evasion. No targets just calls the numbers.

    `cost` is paid only for a hit. Returns those whom it has not missed.
    """
    foe, block, before = origin.by, _block(move, origin.by), move.campaign
    damage = _dice_of(move, attack, foe)
    need_free_will(move, foe, targets)
    use_up(move, resting=False)
    if 0 < attack.most < len(targets):
        move.want(f"{origin.source} has at most {counted(attack.most, 'target')}.")
    types = attack.types or block.damage_types
    times = _joining(move, foe, aim) if attack.group and foe in before.foes else 1
    if not attack.harmless:
        move.foresee(f"Damage {damage}{f' × {times}' * (times > 1)} {type_names(types)}.", "aside")
    roll = _roll_to_hit(move, origin, block, targets, aim, attack.advantage) if attack.roll else None
    standing.break_cover(move, foe, targets)
    if roll:
        standing.expire_on(move, foe, "acts", before)
    struck = {pc: hit for pc in targets if (hit := _hits(move, pc, roll)) is not False}
    attacker = name_of(move.campaign, foe) if roll else "It"
    if missed := [move.campaign.party[pc].name for pc in targets if pc not in struck]:
        move.record(AttackTold(f"{attacker} misses {listed(missed)}."), "good")
    if targets and not struck:
        set_turn(move, boosts=without(move.campaign.turn.boosts, foe))
        return []
    critical = bool(roll and roll.critical)
    amount = 0 if attack.harmless else _roll_damage(move, attack, foe, critical) * times
    amount = _modified(move, foe, amount) if roll and not attack.harmless else amount
    standard = is_standard(attack)
    direct = attack.direct or (attack.roll and block.direct in ("all", "standard" if standard else "all"))

    def words(direct: bool) -> str:
        return "no damage" if attack.harmless else f"{amount} {'direct ' * direct}{type_names(types)}"

    if not targets:
        move.record(AttackTold(f"{roll.total} to hit, {words(direct)}." if roll else f"{words(direct)}."), "ill")
        if cost:
            move.say(f"If that hits, pay {features.spell(cost)}.", "aside")
    sweeps = (blow.sweep for blow in asks.waiting(move.campaign, Blow).values())
    sweep = max(sweeps, default=0) + 1 if len(struck) > 1 else 0
    certain = any(struck.values())
    for pc, hit in struck.items():
        to_hit = roll.total if roll and hit is None else None
        name = move.campaign.party[pc].name
        opened = (move.campaign.standing[id_].origin.by for id_ in ruled(move.campaign, pc, "unguarded"))
        bare = direct or (attack.roll and foe in opened)
        told = f"{attacker} hits {name}: " if to_hit is None else f"Tell {name}: {to_hit} to hit, "
        move.record(AttackTold(f"{told}{words(bare)}."), "ill")
        blow = Blow(pc, amount, origin, types, bare, to_hit, standard, attack.then, sweep, wounding=attack.wounding)
        blow = replace(blow, harmless=attack.harmless, critical=critical, unrolled=not attack.roll)
        _offer(move, block, replace(blow, miss=() if hit else attack.miss, owes=None if certain else cost))
    if cost and certain:
        features.pay(move, foe, cost)
    return list(struck)


def lead_with_result(move: Move) -> None:
    """The working stays ahead of it, for the journal. What else came before, such as a cost, follows it."""
    end = max((at + 1 for at, event in enumerate(move.events) if event.tells(AttackTold)), default=0)
    move.events[:end] = sorted(move.events[:end], key=lambda event: (not event.folded, not event.tells(AttackTold)))


def waiting_blows(move: Move, foe: str) -> dict[str, Blow]:
    """Those of its latest attack."""
    blows = {id_: b for id_, b in asks.waiting(move.campaign, Blow).items() if b.origin.by == foe and not b.harmless}
    last = next(reversed(blows.values()), None)
    return {id_: blow for id_, blow in blows.items() if last and (blow is last or blow.sweep == last.sweep > 0)}


def revise(move: Move, id_: str, blow: Blow) -> None:
    asks.revise(move, id_, blow)
    words = f"{blow.damage} {'direct ' * blow.direct}{type_names(blow.types)}"
    move.say(f"The blow on {name_of(move.campaign, blow.pc)} is now {words}.", "ill")


def boost(move: Move, foe: str, dice: str) -> None:
    amount, boosts = expression(dice).roll(move.roll).total, move.campaign.turn.boosts
    blows = waiting_blows(move, foe)
    for id_, blow in blows.items():
        revise(move, id_, replace(blow, damage=max(0, blow.damage + amount)))
    if not blows:
        set_turn(move, boosts=put(boosts, foe, boosts.get(foe, 0) + amount))
        move.say(f"Its next attack deals {amount:+} damage.", "ill")


def redeal(move: Move, attack: Attack, origin: Origin, blows: Mapping[str, Blow]) -> None:
    """A standard attack that has been rolled turns out to have been this one. Its roll to hit stands."""
    first = next(iter(blows.values()))
    amount = first.damage
    if attack.damage:
        amount = _modified(move, origin.by, _roll_damage(move, attack, origin.by, first.critical))
    for id_, blow in blows.items():
        dealt = replace(blow, damage=amount, origin=origin, types=attack.types or blow.types)
        riders = {"then": blow.then + attack.then, "wounding": blow.wounding + attack.wounding}
        revise(move, id_, replace(dealt, direct=blow.direct or attack.direct, **riders))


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
    allies = (sheet(campaign, move.content, other) for other in campaign.foes if other != blow.origin.by)
    on_hit = any(feature.when in _HANGS_ON_A_HIT for feature in block.features.values()) or any(
        feature.when in ("ally-hits", "ally-wounds") for ally in allies for feature in ally.features.values()
    )
    hangs = blow.then or blow.wounding or blow.miss or blow.owes or on_hit
    if campaign.settings.sheets == "screen" or hangs or ruled(campaign, blow.origin.by, "festering"):
        asks.add(move, blow)


def _joining(move: Move, foe: str, aim: Aim) -> int:
    foes = move.campaign.foes
    present = sum(foes[other].block == foes[foe].block for other in fighting(move.campaign, move.content))
    if aim.joining and aim.joining > present:
        raise Refused(f"Only {present} of them can join in.")
    return aim.joining or present


def _evasion(move: Move, pc: str, keen: bool) -> int | None:
    evasion = move.campaign.party[pc].evasion if move.campaign.settings.sheets == "screen" else None
    return (evasion + 1) // 2 if evasion and (keen or ruled(move.campaign, pc, "marked")) else evasion


def _hits(move: Move, pc: str, roll: AttackRoll | None) -> bool | None:
    """None when only the player knows."""
    if roll is None or roll.critical:
        return True
    evasion = _evasion(move, pc, roll.keen)
    return None if evasion is None else roll.total >= evasion


def chance_to_hit(needed: int, edge: int) -> Fraction:
    """A natural 20 always hits."""
    one = Fraction(min(20, max(1, 21 - needed)), 20)
    return one if not edge else 1 - (1 - one) ** 2 if edge > 0 else one**2


def _roll_to_hit(
    move: Move, origin: Origin, block: Adversary, targets: Sequence[str], aim: Aim, advantage: bool
) -> AttackRoll:
    foe = origin.by
    edges = Edges(aim.advantage, aim.disadvantage).gather(move, foe, targets)
    edges.advantages += [origin.source] * advantage
    marked = (pc for pc in targets if ruled(move.campaign, pc, "marked"))
    edges.notes += [f"{name_of(move.campaign, pc)}'s Evasion is halved" for pc in marked]
    tell_edges(move, edges)
    modifier = expression(block.atk)
    for pc in targets:
        name = move.campaign.party[pc].name
        if is_unconscious(move.campaign, pc):
            move.want(f"{name} is unconscious, and cannot be targeted.")
        if (evasion := _evasion(move, pc, block.halves_evasion == 1)) is not None and not modifier.dice:
            chance = chance_to_hit(evasion - modifier.flat - aim.bonus, edges.net)
            move.foresee(f"{percent(float(chance))} to hit {name}'s Evasion {evasion}.")
    faces, kept = d20(move, edges)
    bonus = modifier.roll(move.roll).total + aim.bonus
    shown = f"{kept}" if len(faces) == 1 else f"{' and '.join(map(str, faces))}, keeping {kept}"
    move.say(f"The d20 shows {shown}: with {bonus:+}, that is {kept + bonus} to hit{', a critical' * (kept == 20)}.")
    move.fold([-1] * (kept < 20))
    standing.break_cover(move, foe, targets)
    standing.drop(move, *edges.spends)
    return AttackRoll(kept + bonus, kept == 20, features.halves_evasion(move, block))


def tell_edges(move: Move, edges: Edges) -> None:
    for reason in edges.reasons:
        move.say(sentence(f"with {reason}"), "aside")
        move.fold([-1])
    for note in edges.notes:
        move.say(sentence(note), "aside")


def d20(move: Move, edges: Edges) -> tuple[list[int], int]:
    """An adversary's edge is a second d20. Returns the faces, and the one that is kept."""
    faces = [move.roll(20) for _ in range(1 + abs(edges.net))]
    return faces, min(faces) if edges.net < 0 else max(faces)


def aimed(move: Move, foe: str, targets: Sequence[str], aim: Aim, advantage: bool = False) -> Cause:
    """What is known of an attack before its roll."""
    edges = Edges(aim.advantage or advantage, aim.disadvantage).gather(move, foe, targets)
    return Cause(advantage=edges.net > 0)


def in_its_place(
    move: Move, attack: Attack, origin: Origin, targets: Sequence[str], cause: Cause
) -> tuple[Attack, Origin]:
    """A standard attack becomes that of a free feature, when the screen knows that all it needs is so."""
    foe = origin.by
    for id_, feature in sheet(move.campaign, move.content, foe).features.items():
        certain = feature.when == "attacking" and feature.only != Only() and features.is_free(feature)
        if not certain or feature.name == origin.source or features.is_spent(move.campaign, foe, id_, feature):
            continue
        match feature.effects:
            case (Attack() as other,) if judge(move.campaign, move.content, foe, feature, targets, cause).sure:
                move.say(f"{name_of(move.campaign, foe)}'s {feature.name} applies.", "aside")
                features.count_use(move, foe, id_, feature)
                return _merged(attack, other), Origin(feature.name, foe)
    return attack, origin


def _merged(attack: Attack, other: Attack) -> Attack:
    either = ("damage", "types", "direct", "advantage")
    riders = ("then", "wounding", "miss")
    return replace(
        attack,
        standard=True,
        **{key: getattr(other, key) or getattr(attack, key) for key in either},
        **{key: getattr(attack, key) + getattr(other, key) for key in riders},
    )


def worsen(move: Move, effect: Worsen, pc: str) -> None:
    campaign = move.campaign
    waiting = [(id_, blow) for id_, blow in asks.waiting(campaign, Blow, pc).items() if not blow.harmless]
    hero = campaign.party[pc]
    severe = hero.thresholds[1] if hero.thresholds and not on_paper(campaign, pc) else None
    if waiting and (effect.to == "double" or severe):
        id_, blow = waiting[-1]
        revise(move, id_, replace(blow, damage=2 * blow.damage if effect.to == "double" else severe))
    else:
        move.say(f"The damage to {hero.name} is {'doubled' if effect.to == 'double' else 'Severe'}.", "ill")
