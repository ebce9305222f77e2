"""A PC's attack, and its damage."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart.characters import boosts
from gmscreen.games.daggerheart.characters.abilities import Held
from gmscreen.games.daggerheart.characters.entries.options import Options
from gmscreen.games.daggerheart.creatures import is_down, name_of, need_a_creature, set_turn
from gmscreen.games.daggerheart.fights import damage_rolls
from gmscreen.games.daggerheart.fights.damage import DamageType, type_names
from gmscreen.games.daggerheart.fights.damage_rolls import FISTS, DamageRoll
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.rolls import rolls
from gmscreen.games.daggerheart.rolls.duality import Attempt, Boosts, Trait
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import Roll
from gmscreen.games.daggerheart.state.pc import PC, UNARMED, Weapon


def arms(hero: PC) -> dict[str, Weapon]:
    """All that they can attack with."""
    return {**hero.weapons, UNARMED: hero.weapons.get(UNARMED, FISTS)}


def damage_words(hero: PC, book: Options, weapon: Weapon) -> str:
    """As it is rolled, with Proficiency and every bonus."""
    if not (hero.proficiency or weapon is FISTS):
        return f"{weapon.damage} {type_names(weapon.types)}"
    return str(damage_rolls.of_weapon(hero, book, weapon))


def weapon_for(hero: PC, trait: Trait | None) -> str:
    """Their first, unless another trait is given than that one uses."""
    at_hand = [hero.beastform] if hero.beastform in hero.weapons else hero.weapons
    return next((id_ for id_ in at_hand if not trait or hero.weapons[id_].trait in (trait, None)), "")


def attack_boosts(hero: PC, book: Options, weapon_id: str) -> Boosts:
    return boosts.to(hero, book, ["attack"], hero.weapons[weapon_id].gear if weapon_id in hero.weapons else "")


def need_targets(move: Move, pc: str, targets: Sequence[str]) -> None:
    if not targets:
        raise Refused("There is nobody to attack. Add an adversary, or name a target.")
    if pc in targets:
        raise Refused(f"{move.campaign.party[pc].name} cannot be their own target.")
    for foe in (who for who in targets if who in move.campaign.foes):
        need_a_creature(move, foe, "cannot be attacked")
        if is_down(move.campaign, move.content, foe):
            raise Refused(f"{name_of(move.campaign, foe)} is already defeated. Choose another target.")


def need_hands(move: Move, hero: PC, weapon_id: str) -> None:
    if hero.beastform and weapon_id and weapon_id != hero.beastform:
        move.want(f"{hero.name} cannot use a weapon while in a Beastform.")


def strike(move: Move, pc: str, attempt: Attempt, weapon_id: str | None) -> None:
    hero = move.campaign.party[pc]
    need_targets(move, pc, attempt.on)
    weapon = arms(hero).get(weapon_id := weapon_id or weapon_for(hero, attempt.trait))
    need_hands(move, hero, weapon_id)
    attempt = attempt._replace(
        trait=attempt.trait or (weapon.trait if weapon else None), boosts=attack_boosts(hero, move.content, weapon_id)
    )
    move.say(f"{hero.name} attacks {listed(name_of(move.campaign, who) for who in attempt.on)}.")
    roll = rolls.declare(move, pc, attempt, rolls.edges_for(move, pc, attempt))
    reasons = (f"an attack with {weapon.name}" if weapon else "an attack", *roll.reasons)
    rolls.open_roll(move, replace(roll, reasons=reasons, declared=True, weapon=weapon_id), attempt.said)


def teammate(campaign: Campaign, pc: str, targets: Sequence[str]) -> str:
    """The other half of the tag team whose hit on these is still to be dealt."""
    leader, *attacked = campaign.turn.attack or ("",)
    team = {leader, campaign.turn.partner} & campaign.party.keys()
    return "".join(team - {pc}) if pc in team and set(targets) <= set(attacked) else ""


def with_a_weapon(thing: Held) -> bool:
    """Whether an attack with it deals the damage of their weapon, or of their beast's teeth and claws."""
    ability = thing.ability
    if ability.damage or ability.no_damage_roll:
        return False
    return ability.roll in ("weapon", None) or (thing.kind == "beastforms" and ability.attack)


def halved(roll: Roll, thing: Held | None, hit: Sequence[str]) -> tuple[str, ...]:
    """Those of the `hit` who take half damage."""
    return tuple(who for who in hit if who != roll.on[0]) if thing and thing.ability.sweeps else ()


def damage_of(
    hero: PC, book: Options, weapon_id: str | None, thing: Held | None = None, deals: Sequence[DamageType] = ()
) -> DamageRoll | None:
    """None where the screen has no dice to roll."""
    if thing and not with_a_weapon(thing):
        return damage_rolls.of_card(hero, book, thing, deals)
    weapon = arms(hero).get(weapon_for(hero, None) if weapon_id is None else weapon_id)
    return (
        damage_rolls.of_weapon(hero, book, weapon, deals) if weapon and (hero.proficiency or weapon is FISTS) else None
    )


def armed(
    move: Move, pc: str, weapon_id: str | None, thing: Held | None = None, deals: Sequence[DamageType] = ()
) -> DamageRoll:
    hero = move.campaign.party[pc]
    if damage := damage_of(hero, move.content, weapon_id, thing, deals):
        return damage
    if thing and not with_a_weapon(thing):
        raise Refused(f"The screen has no dice to roll for {thing.ability.name}. Deal the damage that its text gives.")
    raise Refused(
        f"To roll damage, {hero.name} needs a weapon and a Proficiency. Or deal the damage that the player rolled."
    )


def roll_damage(move: Move, team: Sequence[tuple[str, DamageRoll]], critical: bool) -> int:
    """One roll serves for every target, and a tag team's make one sum. `team` has each PC's damage."""
    needed = sum(len(damage.thrown) for _, damage in team)
    if len(team) > 1 and 0 < len(move.given) < needed:
        order = ", then ".join(f"{move.campaign.party[pc].name}'s" for pc, _ in team)
        raise Refused(f"A tag team's damage is one blow, so give all {needed} dice together: {order}.")
    words = [
        f"{damage.name}, {damage}"
        + f" ({'; '.join(damage.notes)})" * bool(damage.notes)
        + f", and {damage.dice.dice_maximum} for the critical" * critical
        for _, damage in team
    ]
    move.foresee(f"Rolls {'; and '.join(words)}.")
    amount, types = 0, team[0][1].types
    for (_, damage), said in zip(team, words, strict=True):
        total, faces = damage.roll(move.roll)
        amount += (points := max(0, total + damage.dice.dice_maximum * critical))
        move.say(f"{said}: {points} ({', '.join(faces)}).")
        move.fold([-1])
    if any(damage.types != types for _, damage in team):
        move.say(f"It all counts as {type_names(types)}, though the players may choose the other type.", "aside")
    set_turn(move, partner="")
    return amount
