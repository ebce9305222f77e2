"""Classes and tiers."""

from collections.abc import Container

from gmscreen.engine.words import slug


def name_and_class(text: str, classes: Container[str]) -> tuple[str, str]:
    """“Pip, rogue” is a name and a class. “Pip, the Bold” is only a name."""
    name, _, last = text.rpartition(",")
    named = any(map(str.isalpha, name)) and slug(last) in classes
    return (name.strip(), slug(last)) if named else (text, "")


def tier_of(level: int) -> int:
    return 1 + (level >= 2) + (level >= 5) + (level >= 8)
