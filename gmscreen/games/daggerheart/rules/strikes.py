"""A PC's attack, and their weapon's damage."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart.rules import rolls
from gmscreen.games.daggerheart.rules.creatures import is_down, name_of, need_a_creature
from gmscreen.games.daggerheart.rules.damage import type_names
from gmscreen.games.daggerheart.rules.dice import Expression, expression
from gmscreen.games.daggerheart.rules.state import PC, Blow, Move, Origin, Roll, Weapon

_AN_ATTACK = "an attack"


def _reason(weapon: Weapon | None) -> str:
    return f"{_AN_ATTACK} with {weapon.name}" if weapon else _AN_ATTACK


def is_declared(roll: Roll) -> bool:
    """Whether the GM called it an attack. Any other roll against somebody may be one."""
    return any(reason.startswith(_AN_ATTACK) for reason in roll.reasons)


def wielded(hero: PC, roll: Roll) -> str | None:
    return next((id_ for id_, weapon in hero.weapons.items() if _reason(weapon) in roll.reasons), None)


def damage_dice(hero: PC, weapon: Weapon) -> Expression:
    """Proficiency multiplies the dice, and never the flat bonus."""
    one = expression(weapon.damage)
    return one._replace(dice=one.dice * (hero.proficiency or 1))


def damage_words(hero: PC, weapon: Weapon) -> str:
    dice = damage_dice(hero, weapon)
    terms = [f"{dice.dice.count(sides)}d{sides}" for sides in dict.fromkeys(dice.dice)]
    flat = f"{dice.flat:+}" * bool(dice.flat)
    return f"{'+'.join(terms)}{flat} {type_names(weapon.types)}".removeprefix("+")


def strike(move: Move, pc: str, attempt: rolls.Attempt, weapon_id: str | None) -> None:
    """With no weapon named it is their first, unless another trait is given than that one uses."""
    hero = move.campaign.party[pc]
    if not attempt.on:
        raise Refused("There is nobody to attack. Add an adversary, or name a target.")
    if pc in attempt.on:
        raise Refused(f"{hero.name} cannot be their own target.")
    for foe in (who for who in attempt.on if who in move.campaign.foes):
        need_a_creature(move, foe, "cannot be attacked")
        if is_down(move.campaign, move.content, foe):
            raise Refused(f"{name_of(move.campaign, foe)} is already defeated. Choose another target.")
    suited = (each for each in hero.weapons.values() if not attempt.trait or each.trait in (attempt.trait, None))
    weapon = hero.weapons[weapon_id] if weapon_id else next(suited, None)
    attempt = attempt._replace(trait=attempt.trait or (weapon.trait if weapon else None))
    move.say(f"{hero.name} attacks {listed(name_of(move.campaign, who) for who in attempt.on)}.")
    roll = rolls.declare(move, pc, attempt, rolls.edges_for(move, pc, attempt))
    rolls.open_roll(move, replace(roll, reasons=(_reason(weapon), *roll.reasons)), attempt.said)


def roll_damage(
    move: Move, pc: str, weapon_id: str | None, targets: Sequence[str], critical: bool
) -> tuple[int, Weapon]:
    """One roll serves for every target. A PC gets it as a blow, to answer with armor; adversaries are the caller's."""
    hero = move.campaign.party[pc]
    weapon = hero.weapons.get(weapon_id or next(iter(hero.weapons), ""))
    if not (weapon and hero.proficiency):
        raise Refused(
            f"To roll damage, {hero.name} needs a weapon and a Proficiency. Or deal the damage that the player rolled."
        )
    dice = damage_dice(hero, weapon)
    extra = dice.dice_maximum * critical
    words = f"{weapon.name}, {damage_words(hero, weapon)}" + f", and {extra} for the critical" * critical
    move.foresee(f"Rolls {words}.")
    rolled = dice.roll(move.roll)
    amount = max(0, rolled.total + extra)
    move.say(f"{words}: {amount} ({', '.join(map(str, rolled.faces))}).")
    for who in targets:
        if who in move.campaign.party:
            move.update(asks=(*move.campaign.asks, Blow(who, amount, Origin(weapon.name), weapon.types)))
    return amount, weapon
