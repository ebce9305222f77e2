"""The campaign. Its field names are the keys of the saved file. It holds ids: the designs stay in the `Content`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from gmscreen.engine import move
from gmscreen.engine.schema import Frozen, Id
from gmscreen.games.hawthorn.designs import Alignment, Content, Costs, Good, Level, Small, Stuff

FEWEST_HEROES = 2
MOST_HEROES = 4
HAND = 7
MOST_FADED = 3

Tally = Annotated[int, Meta(ge=0)]
Pile = Literal["land", "seelie", "unseelie", "mundane"]
Bot = Literal["", "easy", "hard"]
PILES: tuple[Pile, ...] = ("land", "seelie", "unseelie", "mundane")


class Faded(Frozen):
    """A land in a hero's realm, and what is on it."""

    land: Id
    creature: Id = ""
    construct: Id = ""


class Hero(Frozen):
    name: str
    alignment: Alignment
    card: Id
    """Its `HeroCard`."""
    hedge: str
    at: str
    health: Small
    level: Level = 1
    experience: Tally = 0
    """In total."""
    points: Tally = 0
    snared: Tally = 0
    """Points to come off its next turn."""
    cache: dict[Good, Tally] = field(default_factory=dict)
    """Dweomer and resources. A good that it has none of is left out."""
    hand: tuple[Id, ...] = ()
    """Hidden: show it only if `hand_open` and this is the `actor`."""
    opening_own: Annotated[int, Meta(ge=0, le=HAND)] | None = None
    spells: tuple[Id, ...] = ()
    quest: Id = ""
    progress: Tally = 0
    """Towards the quest's goal."""
    realm: tuple[Faded, ...] = ()
    ally: Id = ""
    """A befriended creature, who joins its next fight."""
    met: Id = ""
    """A creature of its own alignment here, to befriend, attack or walk away from."""
    beaten: Id = ""
    """The creature that it last defeated here, which it may be able to fade."""
    dungeon: bool = False
    """Whether it has found one here."""
    locking: bool = False
    """It wins if this still holds when its next turn begins."""
    bot: Bot = ""
    """How well the computer plays it. Empty if a person does."""
    watching: bool = False
    """Whether the computer's fights wait for this hero to meddle."""


class Human(Frozen):
    """Keyed by the id of its `HumanCard`."""

    at: str
    task: Id
    rounds: Tally = 0
    homeward: bool = False


class Stance(Frozen):
    """What cards and abilities have done for one side of a fight."""

    attack: str = ""
    defence: str = ""
    """The dice that it now rolls."""
    shield: Tally = 0
    boosts: tuple[Id, ...] = ()
    """The spells that have added dice, and cannot again."""


class Fight(Frozen):
    """The hero whose turn it is, against a foe."""

    kind: Literal["creature", "human", "hero"]
    foe: Id
    level: Level = 1
    health: Small = 0
    """A creature's or a human's. A rival's is on their `Hero`."""
    mover: Stance = Stance()
    other: Stance = Stance()
    step: Literal["mover-strikes", "foe-defends", "foe-strikes", "mover-defends"] = "mover-strikes"
    """Only a fight between heroes leaves the first step: anything else strikes back at once."""
    retreat: str = ""
    """Where the mover flees to, if not their hedge."""
    dungeon: Small = 0
    """Fights left in the dungeon, counting this one."""
    invasion: bool = False
    meddler: Id = ""
    """A hero outside the fight, for whom it is waiting."""
    helping: bool = False
    """Whether the meddler is on the mover's side."""
    meddled: tuple[Id, ...] = ()
    pressing: tuple[Id, ...] = ()
    """The heroes who strike and defend unasked until something changes."""


class Campaign(Frozen):
    name: str
    seed: Tally = 0
    """Drawn when the first hero joins, if it is 0. With `shuffles`, it fixes every shuffle and random deal."""
    shuffles: Tally = 0
    rolls: Tally = 0
    """How many moves have rolled the program's dice. With the seed, it fixes the next roll."""
    round: Tally = 0
    """0 until the game starts."""
    turn: Id = ""
    """Whose turn it is."""
    holder: Id = ""
    """Who has taken the laptop. It is emptied whenever someone else must decide."""
    winner: Id = ""
    heroes: dict[Id, Hero] = field(default_factory=dict)
    """In order of seat."""
    fight: Fight | None = None
    humans: dict[Id, Human] = field(default_factory=dict)
    lands: dict[str, Id] = field(default_factory=dict)
    """The lands on the table, by hex. The nexus, tavern and hedges are not among them."""
    veiled: tuple[str, ...] = ()
    """The hexes whose lands are face down, and so hidden."""
    decks: dict[Pile, tuple[Id, ...]] = field(default_factory=dict)
    """Hidden, top card first. Empty until the game starts."""
    discards: dict[Pile, tuple[Id, ...]] = field(default_factory=dict)
    backs: dict[Id, Pile] = field(default_factory=dict)
    """The deck of each design that has been drawn, so that it goes back there whatever becomes of its file."""


class Action(NamedTuple):
    """A legal move. Its line is the verb and the args, with spaces between."""

    verb: str
    args: tuple[str, ...]
    label: str
    cost: str = ""
    """In words, such as `2 points, 3 resources`. Empty if it is free."""


Move = move.Move[Campaign, Content]


def actor(campaign: Campaign) -> str:
    """The id of the hero who must decide now. Empty before the start and after a win."""
    if campaign.winner:
        return ""
    fight = campaign.fight
    if fight and fight.meddler:
        return fight.meddler
    return fight.foe if fight and fight.step in ("foe-defends", "foe-strikes") else campaign.turn


def people(campaign: Campaign) -> list[str]:
    """The heroes that the computer does not play."""
    return [who for who, hero in campaign.heroes.items() if not hero.bot]


def hand_open(campaign: Campaign) -> bool:
    """Whether the actor has taken the laptop, with `ready`, so that their hand may be shown."""
    return bool(campaign.holder) and campaign.holder == actor(campaign)


def seat_of(campaign: Campaign, who: str) -> int:
    return list(campaign.heroes).index(who) + 1


Args = tuple[str, ...]


class Seat(NamedTuple):
    """The game, from where the actor sits."""

    campaign: Campaign
    content: Content
    who: str
    hero: Hero
    costs: Costs


class Plan(NamedTuple):
    label: str
    points: int
    act: Callable[[Move], None]
    """Run once the points and the cost are paid."""
    cost: Mapping[Stuff, int] = {}


class Verb(NamedTuple):
    plan: Callable[[Seat, str, str], Plan]
    """Given two args, empty if left out. It refuses for any reason but the price."""
    offers: Callable[[Seat], Iterable[Args]] = lambda seat: ((),)
    """All the args that might be allowed."""
    when: Literal["turn", "fight", "any"] = "turn"
    from_hand: bool = False
