"""A weapon as it stands on a sheet, whether it was typed in or is the book's."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.fights.damage import DamageType, type_names
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state.pc import Weapon


def read_damage(text: str) -> str:
    """As the weapon tables print it, with no count of dice."""
    compact = "".join(text.lower().replace("−", "-").split()).rstrip(",;")
    found = re.fullmatch(r"1?(d[1-9][0-9]{0,2}(?:[+-][0-9]{1,3})?)", compact)
    if not found:
        raise Refused("A weapon deals one die and any bonus, such as d8+2. Proficiency adds the other dice.")
    return found[1]


def with_weapon(
    weapons: Mapping[str, Weapon],
    name: str,
    damage: str = "",
    trait: Trait | None = None,
    types: tuple[DamageType, ...] = (),
    instead_of: str = "",
) -> Mapping[str, Weapon]:
    """Adds a weapon, or changes what is given of the one with that name. One that replaces another takes its place."""
    id_ = slug(name)
    known = None if id_ == instead_of else weapons.get(id_)
    if not (known or damage):
        raise Refused(f"Say what damage {name} deals, such as d8+2.")
    old = known or Weapon(name, damage)
    new = replace(old, name=name, damage=damage or old.damage, trait=trait or old.trait, types=types or old.types)
    return put({id_ if key == instead_of else key: weapon for key, weapon in weapons.items()}, id_, new)


def described(weapon: Weapon) -> str:
    trait = f"{weapon.trait.title()}, " if weapon.trait else ""
    return f"{weapon.name} ({trait}{weapon.damage} {type_names(weapon.types)})"
