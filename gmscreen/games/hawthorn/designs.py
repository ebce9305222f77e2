"""The shape of every card, and of the values that the game leaves open. No rule knows a card by name.

`wording.py` words a design from its data, and `checks.py` says whether one makes sense.
"""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from gmscreen.engine.schema import Frozen, Id
from gmscreen.engine.words import titled

Alignment = Literal["seelie", "unseelie"]
Deck = Literal["seelie", "unseelie", "mundane"]
Resource = Literal["gold", "crystal", "stone"]
Dweomer = Literal["fire", "water", "wind", "earth"]
Good = Literal[Resource, Dweomer]
Stuff = Literal[Good, "resource", "dweomer"]
"""A good, or any of a sort: that is taken from the fullest cache, and given to the emptiest."""
Side = Literal["attack", "defence"]
Timing = Literal["turn", "fight", "any"]

ALIGNMENTS: tuple[Alignment, ...] = get_args(Alignment)
DECKS: tuple[Deck, ...] = get_args(Deck)
RESOURCES: tuple[Good, ...] = get_args(Resource)
DWEOMERS: tuple[Good, ...] = get_args(Dweomer)
DECK_SIZE = 90
TOP_LEVEL = 3

Small = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Level = Annotated[int, Meta(ge=1, le=TOP_LEVEL)]
ByLevel = tuple[str, str, str]
"""Dice such as `2g 1y`, at each of the three levels."""


class BaseEffect(Frozen, tag_field="do", kw_only=True, omit_defaults=True):
    """In TOML, `{ do = "gain", what = "gold", amount = 2 }`. On an event, each effect falls on every hero."""

    amount: Positive = 1


class Gain(BaseEffect, tag="gain", kw_only=True):
    what: Stuff


class Heal(BaseEffect, tag="heal"):
    """You regain health."""


class Draw(BaseEffect, tag="draw"):
    """You draw from your alignment's deck, while your hand has room."""


class Learn(BaseEffect, tag="learn"):
    """You gain experience."""


class Hasten(BaseEffect, tag="hasten"):
    """You gain mischief points."""


class Travel(BaseEffect, tag="travel"):
    """You go there at once. Not in a fight."""

    to: Literal["hedge", "nexus", "tavern"] = "hedge"


class Scare(BaseEffect, tag="scare"):
    """The nearest humans run home, and you take what they carry. Not in a fight."""


class Harm(BaseEffect, tag="harm"):
    """Your opponent in a fight, or else a rival, loses health. Outside a fight it never takes the last."""


class Steal(BaseEffect, tag="steal", kw_only=True):
    """You take from a rival's cache. Not in a fight, and not on an event."""

    what: Stuff


class Spoil(BaseEffect, tag="spoil", kw_only=True):
    """A rival loses from their cache. Not in a fight."""

    what: Stuff


class Muddle(BaseEffect, tag="muddle"):
    """A rival discards at random. Not in a fight."""


class Snare(BaseEffect, tag="snare"):
    """A rival has fewer mischief points next turn, but never none. Not in a fight."""


class Banish(BaseEffect, tag="banish"):
    """A rival goes back to their hedge, which breaks a lock. Not in a fight."""


class Boost(BaseEffect, tag="boost", kw_only=True):
    """You roll more dice for the rest of the fight."""

    side: Side
    dice: str


class Hinder(BaseEffect, tag="hinder", kw_only=True):
    """Your opponent loses their best dice for the rest of the fight, but keeps one to attack with."""

    side: Side


class Shield(BaseEffect, tag="shield"):
    """You ignore that much damage in this fight."""


OwnEffect = Gain | Heal | Draw | Learn | Hasten | Travel | Scare
RivalEffect = Harm | Steal | Spoil | Muddle | Snare | Banish
FightEffect = Boost | Hinder | Shield
Effect = OwnEffect | RivalEffect | FightEffect
TurnEffect = Travel | Scare | Steal | Spoil | Muddle | Snare | Banish


def timing(effects: tuple[Effect, ...]) -> Timing:
    """When a spell or mischief card can be used: on your own turn, in a fight, or either."""
    if any(isinstance(effect, FightEffect) for effect in effects):
        return "fight"
    return "turn" if any(isinstance(effect, TurnEffect) for effect in effects) else "any"


def aimed(effects: tuple[Effect, ...]) -> bool:
    """Whether a rival must be chosen, outside a fight."""
    return any(isinstance(effect, RivalEffect) for effect in effects)


class Ability(Frozen):
    """What a hero, creature, human or construct does unasked.

    At the start of your `turn`, after a `win` and after an `extract` that yields: gain, heal, draw, learn or hasten.
    As a `fight` begins: boost, hinder, shield or harm. A creature uses these last against heroes too.
    """

    when: Literal["turn", "fight", "win", "extract"]
    effects: tuple[Effect, ...]


Deed = Literal[
    "explore",  # enter lands; `of` is their dweomer or resource
    "extract",  # extract with success; `of` is the good
    "defeat",  # defeat creatures; `of` is their dweomer
    "befriend",  # befriend creatures; `of` is their dweomer
    "fade-land",  # `of` is its dweomer or resource
    "fade-creature",  # `of` is its dweomer
    "hold",  # have `count` of `of` in your cache at once; it is not spent
    "dungeon",  # clear dungeons
    "duel",  # defeat rival heroes
    "human",  # prank, scare or defeat humans
    "tavern",  # enter the tavern
    "cast",  # cast spells
    "mischief",  # play mischief cards or events
    "build",  # build constructs
]


class Goal(Frozen):
    """Deeds count from when the quest is taken up."""

    deed: Deed
    count: Positive = 1
    of: Good | None = None
    away: Small = 0
    """A deed counts only if it is done at least this many hexes from the hero's hedge."""


class Design(Frozen, kw_only=True):
    name: str
    flavour: str = ""
    """Never rules: those are worded from the data."""


class Land(Design, kw_only=True):
    dweomer: Dweomer
    resource: Resource | None = None
    kind: Literal["generic", "named", "sacred"] = "generic"
    rate: str = "1g"
    """The dice rolled for an encounter."""
    level: Level = 1
    fade: Small = 3
    """How many resources, of any kind, it costs to fade."""
    copies: Small = 1


class BaseCard(Design, tag_field="kind", kw_only=True):
    deck: Deck
    copies: Small = 4
    points: Small = 0
    """Mischief points to play it from the hand."""
    cost: dict[Stuff, Positive] = field(default_factory=dict)
    """Goods paid to play it; for a spell, paid at each casting instead."""


class Quest(BaseCard, tag="quest", kw_only=True):
    goal: Goal
    reward: tuple[Effect, ...]
    """Gain, heal, draw, learn or hasten."""


class Mischief(BaseCard, tag="mischief", kw_only=True):
    effects: tuple[Effect, ...]


class Spell(BaseCard, tag="spell", kw_only=True):
    effects: tuple[Effect, ...]


class Construct(BaseCard, tag="construct", kw_only=True):
    abilities: tuple[Ability, ...]
    needs: Good | None = None
    """The dweomer or resource that its faded land must have."""


class EventCard(BaseCard, tag="event", kw_only=True):
    """Played on your own turn. Any effect but steal, scare and those of a fight."""

    effects: tuple[Effect, ...]
    copies: Small = 1


Card = Quest | Mischief | Spell | Construct | EventCard


def kind_of(card: Card) -> str:
    """quest, mischief, spell, construct or event."""
    return str(card.__struct_config__.tag)


class Combatant(Design, kw_only=True):
    health: Positive = 2
    attack: ByLevel = ("2g", "2y", "3y")
    defence: ByLevel = ("1g", "1y", "2y")
    abilities: tuple[Ability, ...] = ()


class HeroCard(Combatant, kw_only=True):
    alignment: Alignment
    spells: Small = 2
    """The spell count."""


class Creature(Combatant, kw_only=True):
    alignment: Deck
    """A mundane creature is hostile to all, and nobody can fade it."""
    dweomer: Dweomer
    """It is met on lands of this dweomer."""


class HumanCard(Combatant, kw_only=True):
    level: Level = 1


class Task(Design, kw_only=True):
    """A human walks to the nearest such place, and then back to the tavern."""

    seeks: Literal[Good, "nexus", "hedge"]
    carries: Good = "gold"
    """What a hero gets for pranking, scaring or defeating them."""
    rounds: Positive = 6
    """When they give up and go home."""


class Costs(Frozen):
    """In mischief points."""

    move: Small = 1
    draw: Small = 1
    extract: Small = 1
    attack: Small = 1
    """On a rival."""
    hunt: Small = 1
    """An attack on a human."""
    challenge: Small = 1
    """An attack on a creature that could have been befriended."""
    invade: Small = 0
    """On top of the move."""
    flee: Small = 1
    befriend: Small = 1
    prank: Small = 1
    delve: Small = 1
    fade_creature: Small = 1
    fade_land: Small = 2
    lock: Small = 4


class Values(Frozen):
    """All that the game's designer left open, but for the cards."""

    points: Positive = 4
    """Mischief points a turn. Those unspent last until the hero's next turn, for use when attacked."""
    carried: Small = 0
    """How many unspent points carry over."""
    defending_points: Small = 1
    """A hero who is attacked has at least this many."""
    costs: Costs = Costs()
    opening_own: Annotated[int, Meta(ge=0, le=7)] = 4
    """How many of the opening seven come from the hero's own deck, unless the player chooses."""
    starting_cache: dict[Good, Small] = field(default_factory=dict)
    seat_points: tuple[tuple[Small, Small], tuple[Small, Small, Small], tuple[Small, Small, Small, Small]] = (
        (0, 0),
        (0, 0, 0),
        (0, 0, 0, 0),
    )
    """Extra points in each seat's first turn, in a game of two, three and four. They make up for going later."""
    extract_dice: str = "1y"
    extract_success: Small = 1
    extract_exceptional: Small = 2
    land_yield: Small = 1
    sacred_yield: Small = 2
    levels: tuple[Positive, Positive] = (3, 8)
    """The total experience for levels 2 and 3."""
    experience: Small = 1
    """For a win, for each level of the loser."""
    depths: tuple[Positive, ...] = ()
    """In hexes from a hero's hedge. From each on, creatures give 1 more experience, and extracting 1 more resource."""
    leftover_balanced: bool = True
    """Whether a spare balanced evasion stops an ordinary hit."""
    hedge_healing: Small = 99
    """Health regained by beginning a turn on your own hedge."""
    ally_dice: str = "1y"
    """What a befriended creature adds to your attack in your next fight, besides its abilities."""
    dungeon_fights: Positive = 2
    dungeon_levels: Small = 1
    """Added to the land's level."""
    dungeon_experience: Small = 2
    """A multiplier."""
    dungeon_resources: Small = 2
    """The hoard at its end."""
    tavern_dice: str = "1g"
    most_humans: Small = 3
    human_steps: Small = 1
    invasion_frees: Small = 1
    lock_level: Level = 3
    lock_lands: Annotated[int, Meta(ge=0, le=3)] = 3
    lock_frees: Small = 0
    """How many faded lands are torn from a hero whose lock is broken."""
    lock_shield: tuple[Small, Small, Small] = (0, 0, 0)
    """The damage that a hero who is locking ignores in each fight, in a game of two, three and four."""


class Content(Frozen):
    """Every design, by id. A deck is the `copies` of each design in it.

    A game in play holds only ids, so a changed design takes effect at once. Look them up by the methods: a design
    that has gone gets a blank stand-in, and the game goes on. Changed `copies` matter only to the next `start`.
    """

    lands: dict[Id, Land] = field(default_factory=dict)
    cards: dict[Id, Card] = field(default_factory=dict)
    heroes: dict[Id, HeroCard] = field(default_factory=dict)
    creatures: dict[Id, Creature] = field(default_factory=dict)
    humans: dict[Id, HumanCard] = field(default_factory=dict)
    tasks: dict[Id, Task] = field(default_factory=dict)
    values: Values = field(default_factory=Values)

    def land(self, id_: str) -> Land:
        return self.lands.get(id_) or Land(name=titled(id_), dweomer="earth")

    def card(self, id_: str) -> Card:
        return self.cards.get(id_) or Mischief(name=titled(id_), deck="mundane", effects=())

    def hero(self, id_: str) -> HeroCard:
        return self.heroes.get(id_) or HeroCard(name=titled(id_), alignment="seelie", health=5)

    def creature(self, id_: str) -> Creature:
        return self.creatures.get(id_) or Creature(name=titled(id_), alignment="mundane", dweomer="earth")

    def human(self, id_: str) -> HumanCard:
        return self.humans.get(id_) or HumanCard(name=titled(id_))

    def task(self, id_: str) -> Task:
        return self.tasks.get(id_) or Task(name=titled(id_), seeks="nexus")

    def deck(self, name: str) -> tuple[str, ...]:
        """The ids in `land`, `seelie`, `unseelie` or `mundane`, one a copy, sorted."""
        if name == "land":
            return tuple(sorted(id_ for id_, land in self.lands.items() for _ in range(land.copies)))
        return tuple(sorted(id_ for id_, card in self.cards.items() if card.deck == name for _ in range(card.copies)))
