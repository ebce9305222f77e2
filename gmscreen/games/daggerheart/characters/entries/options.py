"""The shape of the players' half of the book. It is data: no rule knows an entry by name."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, field

from gmscreen.engine.schema import Frozen, Id, Prose
from gmscreen.games.daggerheart.content import Positive, Small
from gmscreen.games.daggerheart.fights.damage import DamageType
from gmscreen.games.daggerheart.rolls.duality import Trait

Domain = Literal[
    "arcana", "blade", "bone", "codex", "dread", "grace", "midnight", "sage", "splendor", "valor", "blood", "hex"
]
Level = Annotated[int, Meta(ge=1, le=10)]
Tier = Annotated[int, Meta(ge=1, le=4)]
Price = Annotated[int, Meta(ge=0, le=12)]
Step = Annotated[int, Meta(ge=-99, le=99)]
Range = Literal["melee", "very-close", "close", "far", "very-far"]
Period = Literal["scene", "rest", "long-rest", "session"]
SheetNumber = Literal["evasion", "major", "severe", "armor", "hp", "stress", "proficiency"]
Boost = Literal[
    Trait,
    "attack",  # attack rolls; on a weapon, only its own
    "damage",  # damage rolls; on a weapon, only its own
    "physical-damage",
    "weapon-damage",
    "melee-damage",  # with a weapon of Melee range
    "paired",  # a primary weapon's damage within Melee range
    "spellcast",  # Spellcast Rolls
    "downtime",  # moves in each rest
    "cards",  # domain cards, beyond those that levels give
]
Number = Literal[SheetNumber, Boost]
Measure = Literal[Trait, "level", "tier", "proficiency", "spellcast", "half-agility", "finesse-or-agility"]
"""A number of the PC's own, which another may be equal to."""


class Ability(Frozen, omit_defaults=True):
    """A feature, a spell or a card. The screen keeps its numbers, and the table applies its text."""

    name: str
    text: Prose = ""
    # Using it
    hope: Price = 0
    stress: Price = 0
    armor: Price = 0
    paid: Literal["always", "on-a-success", "on-every-hit"] = "always"
    """The last is a weapon's price, which its wielder cannot decline."""
    per: Period | None = None
    """When its uses come back. Without it there is no limit."""
    uses: Positive = 1
    counted: Literal["always", "on-a-success"] = "always"
    roll: Literal[Trait, "spellcast", "weapon"] | None = None
    difficulty: Positive | None = None
    attack: bool = False
    """Whether its roll is made against a target, and can hurt it."""
    damage: str = ""
    """`d8+2` rolls as many dice as Proficiency, and `2d8+2` exactly two."""
    types: tuple[DamageType, ...] = ("mag",)
    dice: Measure = "proficiency"
    """What counts the dice of `d8+2`."""
    sweeps: bool = False
    """Whether every target after the first takes half damage."""
    no_damage_roll: bool = False
    """Whether a weapon attack with it does something else in place of the weapon's damage."""
    # Having it
    damage_dice: Literal["drop-lowest", "exploding"] | None = None
    """For a weapon: one more die and the lowest dropped, or one more die for each that shows its highest face."""
    ones_count_as: Positive = 1
    """On a weapon's damage dice."""
    bonus: Mapping[Number, Step] = {}
    equal_to: Mapping[Number, Measure] = {}
    """Bonuses that follow another number."""
    when: Literal["always", "armored", "unarmored", "four-of-its-domain"] = "always"
    thresholds: tuple[tuple[Positive, Positive], ...] = ()
    """Base thresholds in place of armor's, for each tier."""
    choices: Mapping[Id, Mapping[Number, Step]] = {}
    choose: Small = 0
    """How many of the `choices` the player takes, for good."""
    experience: Price = 0
    """What it adds to one Experience when the PC is made."""
    more_uses: Mapping[Id, Positive] = {}
    """Of other abilities, by their ids."""
    allows: tuple[Literal["any-burden", "a-beastform", "a-long-move-in-a-short-rest"], ...] = ()


class Option(Ability):
    """An entry of the book. One that does a single thing is an ability itself, and one that does several lists them."""

    features: tuple[Ability, ...] = ()


class Class(Option, kw_only=True):
    domains: tuple[Domain, Domain]
    evasion: Small
    hp: Annotated[int, Meta(ge=1, le=12)]
    hope_feature: Ability | None = None
    items: tuple[str, ...] = ()
    """A new PC starts with one of them."""
    traits: Mapping[Trait, Step] = {}
    """A spread to suggest to a new player."""


class Subclass(Option, kw_only=True):
    """Its `features` are the foundation."""

    class_: Id = field(name="class")
    spellcast: Trait | None = None
    specialization: tuple[Ability, ...] = ()
    mastery: tuple[Ability, ...] = ()


class Ancestry(Option):
    """A mixed ancestry has the first feature of one, and the second of another."""


class Community(Option):
    adjectives: tuple[str, ...] = ()


class DomainCard(Option, kw_only=True):
    domain: Domain
    level: Level = 1
    type: Literal["ability", "spell", "grimoire"] = "ability"
    recall: Price = 0
    permanent: bool = False
    """It is taken once and for all: it lies in the vault, and its bonus holds from there."""
    pinned: bool = False
    """It takes no place in the loadout, and never leaves it."""


class Arms(Option, kw_only=True):
    """A weapon. Its `damage` is one die and any bonus."""

    tier: Tier = 1
    slot: Literal["primary", "secondary"] = "primary"
    trait: Literal[Trait, "spellcast"]
    range: Range = "melee"
    types: tuple[DamageType, ...] = ("phy",)
    either_type: bool = False
    """Whether its wielder chooses between physical and magic damage."""
    magic: bool = False
    """Whether it needs a Spellcast trait."""
    hands: Literal[1, 2] = 1


class Armor(Option, kw_only=True):
    tier: Tier = 1
    major: Positive
    severe: Positive
    score: Price


class Item(Option):
    """Loot, or a consumable."""

    number: Small = 0
    """Its place in the table that is rolled on."""
    only_one: str = ""
    """A kind of thing, such as a relic, of which a PC may carry only one."""
    clears: Mapping[Literal["hp", "stress", "armor"], str] = {}
    """Dice or a number."""
    gives_hope: Price = 0
    starting: bool = False
    """A new PC chooses one consumable that is."""


class Beastform(Option, kw_only=True):
    tier: Tier = 1
    examples: tuple[str, ...] = ()
    trait: Trait
    range: Range = "melee"
    types: tuple[DamageType, ...] = ("phy",)
    advantage_on: tuple[str, ...] = ()
    extra_stress: Price = 0
    """What taking it costs beyond the usual."""


class Options(Frozen, kw_only=True, omit_defaults=True):
    """Each kind, by id. The names are those of homebrew's tables."""

    classes: Mapping[Id, Class] = {}
    subclasses: Mapping[Id, Subclass] = {}
    ancestries: Mapping[Id, Ancestry] = {}
    communities: Mapping[Id, Community] = {}
    cards: Mapping[Id, DomainCard] = {}
    weapons: Mapping[Id, Arms] = {}
    armors: Mapping[Id, Armor] = {}
    items: Mapping[Id, Item] = {}
    consumables: Mapping[Id, Item] = {}
    beastforms: Mapping[Id, Beastform] = {}


KINDS: Mapping[str, type[Option]] = {
    "classes": Class,
    "subclasses": Subclass,
    "ancestries": Ancestry,
    "communities": Community,
    "cards": DomainCard,
    "weapons": Arms,
    "armors": Armor,
    "items": Item,
    "consumables": Item,
    "beastforms": Beastform,
}
