"""A PC's attack, and their weapon's damage."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.creatures import is_down, name_of, need_a_creature, set_turn
from gmscreen.games.daggerheart.fights.damage import DamageType, type_names
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.rolls import rolls
from gmscreen.games.daggerheart.rolls.dice import Expression, expression
from gmscreen.games.daggerheart.rolls.duality import Attempt
from gmscreen.games.daggerheart.state import PC, Blow, Campaign, Origin, Weapon


def damage_dice(hero: PC, weapon: Weapon) -> Expression:
    """Proficiency multiplies the dice, and never the flat bonus."""
    one = expression(weapon.damage)
    return one._replace(dice=one.dice * (hero.proficiency or 1))


def damage_words(hero: PC, weapon: Weapon) -> str:
    dice = damage_dice(hero, weapon)
    terms = [f"{dice.dice.count(sides)}d{sides}" for sides in dict.fromkeys(dice.dice)]
    flat = f"{dice.flat:+}" * bool(dice.flat)
    return f"{'+'.join(terms)}{flat} {type_names(weapon.types)}".removeprefix("+")


def strike(move: Move, pc: str, attempt: Attempt, weapon_id: str | None) -> None:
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
    suited = (id_ for id_, each in hero.weapons.items() if not attempt.trait or each.trait in (attempt.trait, None))
    weapon = hero.weapons.get(weapon_id := weapon_id or next(suited, ""))
    attempt = attempt._replace(trait=attempt.trait or (weapon.trait if weapon else None))
    move.say(f"{hero.name} attacks {listed(name_of(move.campaign, who) for who in attempt.on)}.")
    roll = rolls.declare(move, pc, attempt, rolls.edges_for(move, pc, attempt))
    reasons = (f"an attack with {weapon.name}" if weapon else "an attack", *roll.reasons)
    rolls.open_roll(move, replace(roll, reasons=reasons, declared=True, weapon=weapon_id), attempt.said)


def teammate(campaign: Campaign, pc: str, targets: Sequence[str]) -> str:
    """The other half of the tag team whose hit on these is still to be dealt."""
    leader, *attacked = campaign.turn.attack or ("",)
    team = {leader, campaign.turn.partner} & campaign.party.keys()
    return "".join(team - {pc}) if pc in team and set(targets) <= set(attacked) else ""


def _armed(hero: PC, weapon_id: str | None) -> Weapon:
    weapon = hero.weapons.get(weapon_id or next(iter(hero.weapons), ""))
    if not (weapon and hero.proficiency):
        raise Refused(
            f"To roll damage, {hero.name} needs a weapon and a Proficiency. Or deal the damage that the player rolled."
        )
    return weapon


def roll_damage(
    move: Move, wielding: Mapping[str, str | None], targets: Sequence[str], critical: bool, types: Sequence[DamageType]
) -> tuple[int, Sequence[DamageType]]:
    """One roll serves for every target, and a tag team's weapons make one sum. `wielding` has each PC's weapon.

    A PC gets it as a blow, to answer with armor; adversaries are the caller's.
    """
    team = [(hero := move.campaign.party[pc], _armed(hero, weapon)) for pc, weapon in wielding.items()]
    needed = sum(len(damage_dice(*each).dice) for each in team)
    if len(team) > 1 and 0 < len(move.given) < needed:
        order = ", then ".join(f"{hero.name}'s" for hero, _ in team)
        raise Refused(f"A tag team's damage is one blow, so give all {needed} dice together: {order}.")
    extras = [damage_dice(*each).dice_maximum * critical for each in team]
    words = [
        f"{weapon.name}, {damage_words(hero, weapon)}" + f", and {extra} for the critical" * critical
        for (hero, weapon), extra in zip(team, extras, strict=True)
    ]
    move.foresee(f"Rolls {'; and '.join(words)}.")
    amount, first = 0, team[0][1]
    for each, extra, said in zip(team, extras, words, strict=True):
        rolled = damage_dice(*each).roll(move.roll)
        amount += (points := max(0, rolled.total + extra))
        move.say(f"{said}: {points} ({', '.join(map(str, rolled.faces))}).")
        move.fold([-1])
    if not types and any(weapon.types != first.types for _, weapon in team):
        move.say(f"It all counts as {type_names(first.types)}, though the players may choose the other type.", "aside")
    types = types or first.types
    for who in targets:
        if who in move.campaign.party:
            asks.add(move, Blow(who, amount, Origin(first.name), tuple(types)))
    set_turn(move, partner="")
    return amount, types
