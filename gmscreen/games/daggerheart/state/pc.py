"""A PC's sheet."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from gmscreen.engine.schema import Frozen, Id
from gmscreen.games.daggerheart.characters.entries.options import Boost, Level, Period, SheetNumber, Tier
from gmscreen.games.daggerheart.content import (
    Positive,
    Small,
    Tally,
)
from gmscreen.games.daggerheart.fights.damage import DamageType
from gmscreen.games.daggerheart.rolls.duality import Trait

MOST_HOPE = 6
MOST_SLOTS = 12
MOST_GOLD = 9999
Slots = Annotated[int, Meta(ge=0, le=MOST_SLOTS)]


class Weapon(Frozen, omit_defaults=True):
    name: str
    damage: str
    """One die and a flat bonus, as in `d8+2`. Proficiency says how many of the die are rolled."""
    trait: Trait | None = None
    types: tuple[DamageType, ...] = ("phy",)
    gear: Id = ""
    """Its entry in the book, if it has one."""


Advance = Literal["traits", "hp", "stress", "experiences", "card", "evasion", "subclass", "proficiency", "multiclass"]


class Advancement(Frozen, omit_defaults=True):
    """A box ticked on levelling up."""

    what: Advance
    level: Level
    tier: Tier
    """Whose list the box is on."""
    on: tuple[str, ...] = ()
    """Two traits, two Experiences, a card, a subclass, or the subclass and domain of a second class."""


class Due(Frozen, omit_defaults=True):
    """What a level has brought that is still to be chosen."""

    level: Level
    experiences: Slots = 0
    advancements: Slots = 0
    cards: Slots = 0

    @property
    def anything(self) -> bool:
        return bool(self.experiences or self.advancements or self.cards)


Entered = Literal["evasion", "hp", "stress", "armor", "thresholds", "proficiency"]
UNARMORED = "no-armor"
UNARMED = "unarmed"


class PC(Frozen):
    name: str
    player: str = ""
    class_: Id = field(default="", name="class")
    subclass: Id = ""
    ancestry: Annotated[tuple[Id, ...], Meta(max_length=2)] = ()
    """Two make a mixed ancestry, with the first feature of the first and the second of the second."""
    community: Id = ""
    level: Level = 1
    hope: Annotated[int, Meta(ge=0, le=MOST_HOPE)] = 2
    scars: Annotated[int, Meta(ge=0, le=MOST_HOPE)] = 0
    stress: Slots = 6
    stress_marked: Slots = 0
    hp: Annotated[int, Meta(ge=1, le=MOST_SLOTS)] = 6
    hp_marked: Slots = 0
    armor: Slots = 0
    armor_marked: Slots = 0
    armor_set_aside: Slots = 0
    """Marked slots that went with gear that they took off. They come back with the slots, unless repaired."""
    proficiency: Annotated[int, Meta(ge=1, le=6)] | None = None
    evasion: Small | None = None
    thresholds: tuple[Positive, Positive] | None = None
    resists: tuple[DamageType, ...] = ()
    immune: tuple[DamageType, ...] = ()
    fate: Literal["retired", "dead"] | None = None
    traits: Mapping[Trait, int] = {}
    """Their own, before gear and features."""
    experiences: Mapping[str, int] = {}
    weapons: Mapping[Id, Weapon] = {}
    wears: Id = ""
    """An armor, or `UNARMORED`. While it is empty, nothing is assumed about their thresholds."""
    beastform: Id = ""
    loadout: tuple[Id, ...] = ()
    vault: tuple[Id, ...] = ()
    chosen: Mapping[Id, tuple[Id, ...]] = {}
    """What they took from each ability's choices."""
    items: Mapping[str, Positive] = {}
    """By id if the book has it, and otherwise as it was typed."""
    gold: Annotated[int, Meta(ge=0, le=MOST_GOLD)] = 0
    """In handfuls."""
    used: Mapping[Period, tuple[Id, ...]] = {}
    """Each use of an ability with a limit, under the time when it comes back."""
    advancements: tuple[Advancement, ...] = ()
    due: tuple[Due, ...] = ()
    """Lowest level first. One above their level waits until they reach it again."""
    went_up: Tally = 0
    """The session in which their player took a level that the GM has yet to give the party."""
    entered: tuple[Entered, ...] = ()
    """The numbers that somebody gave, which stay even where they are the ones that would be worked out."""
    worked_out: Mapping[SheetNumber, int] = {}
    """What the book makes their numbers. Any number above that differs from it was entered."""
    bonuses: Mapping[Boost, int] = {}
    """What else their features, cards and gear add."""
    away: bool = False

    @property
    def most_hope(self) -> int:
        return MOST_HOPE - self.scars

    @property
    def cards(self) -> tuple[str, ...]:
        return (*self.loadout, *self.vault)

    def trait(self, trait: Trait) -> int:
        """As it is rolled."""
        return self.traits.get(trait, 0) + self.bonuses.get(trait, 0)

    @property
    def rolled_traits(self) -> dict[Trait, int]:
        """Those that anything is known of."""
        return {trait: self.trait(trait) for trait in get_args(Trait) if trait in self.traits or trait in self.bonuses}
