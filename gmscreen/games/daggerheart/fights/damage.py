"""From damage to Hit Points."""

from collections.abc import Collection
from typing import Literal

DamageType = Literal["phy", "mag"]
DAMAGE_TYPE_NAMES = {"phy": "physical", "mag": "magic"}
SEVERITY_NAMES = ("no wound", "Minor", "Major", "Severe", "Massive")


def halved(damage: int) -> int:
    return (damage + 1) // 2


def after_resistance(
    damage: int, types: Collection[DamageType], resists: Collection[DamageType], immune: Collection[DamageType]
) -> int:
    """Damage of both types needs resistance, or immunity, to both."""
    if all(kind in immune for kind in types):
        return 0
    if all(kind in resists or kind in immune for kind in types):
        return halved(damage)
    return damage


def severity(damage: int, major: int | None, severe: int | None, massive: bool = False) -> int:
    """The HP that this damage marks. A threshold is met at or above its number."""
    if damage <= 0:
        return 0
    if severe and damage >= severe:
        return 4 if massive and damage >= 2 * severe else 3
    return 2 if major and damage >= major else 1


def marked_words(track: str, marked: int, slots: int | None) -> str:
    """A track in words, since a bare 0/7 reads as none left."""
    if not marked:
        return "unhurt" if track == "HP" else f"no {track} marked"
    return f"{marked}{f' of {slots}' if slots else ''} {track} marked"


def type_names(types: Collection[DamageType]) -> str:
    return " and ".join(DAMAGE_TYPE_NAMES[kind] for kind in types)
