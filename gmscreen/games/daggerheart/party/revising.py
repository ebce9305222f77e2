"""What a player changed on their sheet. It leaves alone whatever else was entered meanwhile."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, TypeVar

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.fights.damage import DamageType
from gmscreen.games.daggerheart.party.party import read_damage
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state import Weapon

MOST_ENTRIES = 20
"""Of Experiences, and of weapons."""


class Change(Frozen, forbid_unknown_fields=True):
    """To one entry. What is not given stays as it is."""

    of: str = ""
    """The entry's name on the sheet, or nothing for a new one."""
    name: str = ""
    remove: bool = False


class ExperienceChange(Change):
    bonus: Annotated[int, Meta(ge=1, le=20)] | None = None


class WeaponChange(Change):
    damage: str = ""
    trait: Trait | UnsetType | None = UNSET
    types: Annotated[tuple[DamageType, ...], Meta(max_length=2)] = ()


C = TypeVar("C", bound=Change)


def thresholds(major: int | None, severe: int | None) -> tuple[int, int] | None:
    if not (major or severe):
        return None
    if not (major and severe):
        raise Refused("Give both thresholds, or neither.")
    if major > severe:
        raise Refused("The Severe threshold cannot be lower than the Major one.")
    return major, severe


def experiences(kept: Mapping[str, int], changes: Sequence[ExperienceChange]) -> dict[str, int]:
    entries = _paired("Experiences", kept, changes, ExperienceChange())
    return {name: change.bonus or kept.get(change.of, 2) for name, change in entries}


def weapons(kept: Mapping[str, Weapon], changes: Sequence[WeaponChange]) -> dict[str, Weapon]:
    named, carried = {each.name: each for each in kept.values()}, {}
    for name, change in _paired("weapons", named, changes, WeaponChange()):
        old = named.get(change.of, Weapon(name, ""))
        trait = old.trait if change.trait is UNSET else change.trait
        types = tuple(dict.fromkeys(change.types)) or old.types
        carried[slug(name)] = Weapon(name, read_damage(change.damage or old.damage), trait, types)
    return carried


def _paired(what: str, names: Collection[str], changes: Sequence[C], none: C) -> list[tuple[str, C]]:
    """The name of each entry that there will be, in order, with its change."""
    if gone := [each.of for each in changes if each.of and each.of not in names and not each.remove]:
        raise Refused(f"{gone[0]} is no longer on your sheet.")
    given = {each.of: each for each in changes}
    whole = [given.get(name, replace(none, of=name)) for name in names] + [each for each in changes if not each.of]
    entries = [(each.name or each.of, each) for each in whole if not each.remove]
    if len({slug(name) for name, _ in entries}) < len(entries):
        raise Refused(f"Two of your {what} have the same name.")
    if len(entries) > max(MOST_ENTRIES, len(names)):
        raise Refused(f"A sheet holds at most {MOST_ENTRIES} {what}.")
    return entries
