"""Classes, domains and tiers."""

from typing import Literal, NamedTuple

from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.state import PC

Domain = Literal[
    "arcana", "blade", "bone", "codex", "dread", "grace", "midnight", "sage", "splendor", "valor", "blood", "hex"
]


class Class(NamedTuple):
    domains: tuple[Domain, Domain]
    evasion: int
    hp: int


CLASSES = {
    "assassin": Class(("blade", "midnight"), 12, 5),
    "bard": Class(("codex", "grace"), 10, 5),
    "brawler": Class(("bone", "valor"), 10, 6),
    "druid": Class(("arcana", "sage"), 10, 6),
    "guardian": Class(("blade", "valor"), 9, 7),
    "ranger": Class(("bone", "sage"), 12, 6),
    "rogue": Class(("grace", "midnight"), 12, 6),
    "seraph": Class(("splendor", "valor"), 9, 7),
    "sorcerer": Class(("arcana", "midnight"), 10, 6),
    "warlock": Class(("dread", "grace"), 11, 5),
    "warrior": Class(("blade", "bone"), 11, 6),
    "witch": Class(("dread", "sage"), 10, 6),
    "wizard": Class(("codex", "splendor"), 11, 5),
}


FROM_A_CLASS = ("evasion", "hp")


def entered(hero: PC) -> tuple[str, ...]:
    """Which of Evasion and HP are the PC's own. So is any unusual one, however it came to be on the sheet."""
    usual = CLASSES.get(hero.class_) or PC("")
    numbers = {name: number for name in FROM_A_CLASS if (number := getattr(hero, name)) is not None}
    return tuple(name for name, number in numbers.items() if name in hero.entered or number != getattr(usual, name))


def brought(hero: PC, class_: str) -> dict[str, int]:
    """The numbers that choosing this class fills in."""
    starting = CLASSES.get(class_)
    return {name: getattr(starting, name) for name in FROM_A_CLASS if starting and name not in entered(hero)}


def name_and_class(text: str) -> tuple[str, str]:
    """“Pip, rogue” is a name and a class. “Pip, the Bold” is only a name."""
    name, _, last = text.rpartition(",")
    named = any(map(str.isalpha, name)) and slug(last) in CLASSES
    return (name.strip(), slug(last)) if named else (text, "")


def tier_of(level: int) -> int:
    return 1 + (level >= 2) + (level >= 5) + (level >= 8)
