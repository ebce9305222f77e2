"""What the frame adds to a campaign. Its field names are the keys of the saved file."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from gmscreen.engine import move
from gmscreen.engine.schema import Frozen, Id
from gmscreen.games.daggerheart import state as core
from gmscreen.games.daggerheart.characters.entries.options import Domain
from gmscreen.games.daggerheart.content import Positive, Small, Tally
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state import MOST_PCS, scene
from gmscreen.games.daggerheart.state import asks as core_asks
from gmscreen.games.daggerheart.state import pc as core_pc
from gmscreen.games.frame_terms import Face, Returns
from gmscreen.games.salt_and_thorn.content import Charm, Content, Taboo, Type

LONGEST_YEAR = 99
MOST_SESSIONS = 99
MAP_WIDTH = 58
MAP_HEIGHT = 18
FIRST_VILLAGE = "bramblewick"
Tick = Annotated[int, Meta(ge=0, le=LONGEST_YEAR)]
Day = Literal["lady-day", "may-day", "midsummer", "lammas", "michaelmas", "halloween", "midwinter"]
Way = Literal["pay", "break", "out-bargain", "call-in"]
Ending = Literal[Way, "enclosure"]
Knowing = Literal["hidden", "telegraphed", "learned"]
Cause = Literal["charms", "taboos", "criticals", "other"]
Landmark = Literal["stile", "church", "manor", "mire", "ford", "deep-water", "wood", "tower"]
Course = Literal["running-water", "corpse-road"]
Row = Annotated[int, Meta(ge=0, le=MAP_HEIGHT - 1)]
Spot = tuple[Annotated[int, Meta(ge=0, le=MAP_WIDTH - 1)], Row]
"""A column and a row of the map, from its top left."""


class Reckoning(Frozen):
    size: Literal[4, 6] = 6
    marks: tuple[Type, ...] = ()


class Year(Frozen):
    left: Tick = 12
    length: Annotated[int, Meta(ge=1, le=LONGEST_YEAR)] = 12
    today: Day | None = None
    kept: tuple[Day, ...] = ()
    """Hinge-days that have begun."""
    moved: Mapping[Day, Tick] = {}
    ending: Ending | None = None
    earlier_teinds: tuple[Id, ...] = ()
    """Those among the debts that were taken in an earlier Year."""


class Stake(Frozen):
    """The price of a Bargain, lying on his table."""

    pc: Id
    name: str
    price: str


class LastNight(Frozen, omit_defaults=True):
    """The ending that the party is trying for."""

    way: Way
    progress: Id
    consequence: Id
    """These two are its countdowns."""
    won: bool = False
    lost: bool = False
    """One roll can run out both."""
    stakes: tuple[Stake, ...] = ()


class Project(Frozen):
    """A face-project."""

    source: str
    left: Annotated[int, Meta(ge=1, le=3)] = 3


class Known(Frozen, omit_defaults=True):
    """What one PC knows of one charm."""

    faces: tuple[Face, ...]
    teacher: str = ""
    price: str = ""
    trait: Trait | None = None
    difficulty: Positive | None = None
    demands: Tally = 0
    project: Project | None = None


class Breach(Frozen, omit_defaults=True):
    taboo: Id
    by: str = ""
    village: Id = ""


class Debt(Frozen, omit_defaults=True):
    price: str
    debtor: str = "the party"
    creditor: str = ""
    due: Day | None = None
    teind: bool = False
    paid: bool = False
    pc: Id = ""
    """The debtor, if that is a PC. They are then shown under whatever they are called now."""
    to_pc: Id = ""
    """The same, of the creditor."""
    hidden: bool = False
    """Whether it is kept from its debtor's phone."""
    bargain: bool = False
    """Whether a player agreed to it aloud, so that its payment is no secret."""


class Village(Frozen, omit_defaults=True):
    name: str
    wise: str = ""
    """The name of its charm-wise."""
    price: str = ""
    teaches: tuple[Id, ...] = ()
    at: Spot | None = None


class Map(Frozen, omit_defaults=True):
    """The Hedge is the border and the roads follow from the places, so neither is kept."""

    water: tuple[Row, ...]
    """The row of the running water at even steps from west to east."""
    places: Mapping[Landmark, Spot]
    names: Mapping[Literal[Landmark, Course], str] = {}


class Unlaid(Frozen, omit_defaults=True):
    """An adversary that lost only its shape."""

    name: str
    block: Id
    returns: Returns
    foe: Id = ""
    """Its fallen shape, while that is in the scene."""
    mistress: Id = ""
    changes: scene.Changes | None = None
    fell_on: Day | None = None


class Pace(Frozen, omit_defaults=True):
    """What one game session put on the Reckoning, and took from the Year."""

    came_due: Tally = 0
    marks: Mapping[Cause, Tally] = {}
    learning: bool = False
    """Whether the party knew a charm by its end."""
    ticks: Tally = 0


class Settings(core.Settings):
    placed_after: ClassVar = {"difficulty": ("bargain_box", "wish_projects")}
    bargain_box: Literal["always", "boxcars"] = "always"
    wish_projects: bool = False
    sessions: Annotated[int, Meta(ge=1, le=MOST_SESSIONS)] | None = None
    """How many game sessions the GM wants the Year to last."""


class PC(core_pc.PC):
    placed_after: ClassVar = {"immune": ("last_charm",)}
    last_charm: Id = ""
    charms: Mapping[Id, Known] = {}
    crossed: Day | None = None
    """The day on which they went home through the Hedge."""


class Roll(core_asks.Roll, tag="roll"):
    placed_after: ClassVar = {
        "reaction": ("domain", "charm", "face", "way"),
        "unrolled": ("remember_difficulty", "waived"),
    }
    domain: Domain | None = None
    charm: Id = ""
    face: Face = "fair"
    way: str = ""
    remember_difficulty: bool = False
    waived: bool = False
    turns: tuple[Literal["bargained", "sweetened", "soured", "twisted"], ...] = ()
    price: str = ""
    due: Day | None = None
    """When the Bargain's price falls due, if it is kept as a debt."""
    offered: str = ""
    """A price that the player has named, and that the GM has yet to take."""
    # What the GM chose on settling it. A settled roll is never saved.
    cost: Literal["notice", "demand", "astray", "box"] | None = None
    tutelage: Literal["marks", "cursed"] | None = None
    cure: bool = False


class SentRoll(core_asks.SentRoll, tag="sent-roll"):
    charm: Id = ""
    face: Face = "fair"
    forced: bool = False
    waive: bool = False

    @property
    def net_edge(self) -> int:
        return max(-1, min(1, self.edge + (1 if self.waive else -self.forced)))


class Unleashing(core_asks.Aimed, tag="unleashing"):
    """A great working that a player asks for. Nothing is paid until the GM lets it go ahead."""

    charm: Id


class Used(core.Used):
    placed_after: ClassVar = {"tag_team": ("soured", "workings", "claimed_woe", "worse")}
    soured: tuple[str, ...] = ()
    workings: tuple[str, ...] = ()
    claimed_woe: bool = False
    worse: bool = False


class Copies(core.Copies):
    charms: Mapping[Id, Charm] = {}
    taboos: Mapping[Id, Taboo] = {}


class Campaign(core.Campaign):
    placed_after: ClassVar = {
        "fear": ("village", "wishes"),
        "settings": ("reckoning", "woes", "year"),
        "countdowns": ("taboos", "held", "pantry", "debts", "villages", "ways", "map"),
        "blocks": ("unlaid", "pace", "last_year_ended", "last_night", "taken_in", "epilogues"),
    }
    village: Id = FIRST_VILLAGE
    wishes: tuple[Type, ...] = ()
    settings: Settings = Settings()
    reckoning: Reckoning = Reckoning()
    woes: Mapping[Type, Tally] = {}
    year: Year = Year()
    party: Annotated[Mapping[Id, PC], Meta(max_length=MOST_PCS)] = {}
    departed: Mapping[Id, PC] = {}
    taboos: Mapping[Id, Knowing] = {}
    held: Mapping[Id, Breach] = {}
    pantry: Mapping[Id, Small] = {}
    debts: Mapping[Id, Debt] = {}
    villages: Mapping[Id, Village] = {}
    ways: Mapping[Id, str] = {}
    """The GM's own ways through the Hedge."""
    map: Map | None = None
    unlaid: Mapping[Id, Unlaid] = {}
    pace: Mapping[str, Pace] = {}
    last_year_ended: Tally | None = None
    """The session in which a Year before this one ended."""
    last_night: LastNight | None = None
    taken_in: tuple[str, ...] = ()
    """The parishes that the Hedge has grown round, the oldest first."""
    epilogues: Mapping[Id, str] = {}
    """By PC, whether in the party or departed."""
    used: Used = Used()
    asks: Mapping[Id, Roll | SentRoll | Unleashing | core_asks.Aid | core_asks.Question | core_asks.Cue] = {}  # type: ignore[assignment]
    copies: Copies | None = None

    @property
    def roll(self) -> Roll | None:
        return found if isinstance(found := self.asks.get(core_asks.OPEN_ROLL), Roll) else None


Move = move.Move[Campaign, Content]
