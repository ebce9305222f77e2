"""A second-edition campaign: its trods, its Conditions and its chases."""

from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, field
from msgspec.structs import replace

from gmscreen.engine import move
from gmscreen.engine.move import put
from gmscreen.engine.schema import Frozen, Id
from gmscreen.engine.words import titled
from gmscreen.games.changeling import hindrances
from gmscreen.games.hedge import health
from gmscreen.games.hedge import state as shared
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.state import Dots, Ordinal, Points, Speed, Tally, Trait

HEDGE = "hedge"
"""The Hedge's id among the runners."""
HEDGE_TARGET = 8
MOST_OPPONENTS = 6
MOST_DOTS = 5
FARTHEST = 10**6

Ground = Literal["hedge", "thorns", "outside"]
Price = Literal["success", "bashing", "lethal", "tilt"]
Knowledge = Literal["none", "some", "intimate"]
Bearing = Literal["good", "bad"]
Bedlam = Literal["none", "incited", "exceptional"]
Fate = Literal["lost", "madness", "insensate", "insane", "arcadia", "den", "spared"]
Prison = Literal["arcadia", "den"]
PRISONS: dict[Prison, str] = {"arcadia": "Arcadia", "den": "a hobgoblin's den"}
Steps = Annotated[int, Meta(ge=0, le=3)]
Rating = Annotated[int, Meta(ge=0, le=MOST_DOTS)]


class Trod(Frozen):
    name: str
    miles: float
    upkeep: Annotated[int, Meta(ge=-3, le=2)] = 0
    start: str = ""
    end: str = ""
    milestones: tuple[str, ...] = ()


class Walk(Frozen):
    trod: Id
    who: tuple[Id, ...]
    at: Annotated[int, Meta(ge=0, le=MOST_DOTS + 1)] = 0
    """0 is the trod's start, and each milestone is one more."""
    backward: bool = False
    astray: tuple[Id, ...] = ()
    """Those of `who` that are off the path, or in a chase."""


class Runner(Frozen, omit_defaults=True):
    """How a traveller, an opponent or the Hedge stands in this chase."""

    banked: Tally = 0
    outcome: Literal["running", "won", "beaten", "captive"] = "running"
    rolled: bool = False
    """In this turn."""
    dice: Points | None = None
    """The pool last given for them, which stands in for a sheet."""
    own_pools: Tally = 0
    knows: Knowledge = "none"
    debt: Points = 0
    smaller: bool = False
    tireless: bool = False
    lead: Points = 0
    """Turns of head start."""
    guess: Points | None = None
    guessed_right: bool = False
    bashing: Tally = 0
    """Taken in this chase. A traveller's is marked on their Health too."""
    lethal: Tally = 0
    aggravated: Tally = 0
    bearing: health.Bearing = ""
    tilts: Tally = 0
    """An opponent's, at a die each. A traveller's have names, and are carried."""


class Opponent(Frozen):
    name: str
    speed: Speed = 10
    initiative: Points = 5
    pool: Points = 5
    wyrd: Dots = 0
    huntsman: bool = False
    flees: bool = False
    """Whether it is the quarry, and not the pursuer."""
    health: Annotated[int, Meta(ge=1, le=30)] = shared.AVERAGE_HEALTH


class Kept(Frozen):
    """An opponent who outlasts a chase."""

    opponent: Opponent
    standing: Runner = Runner()

    @property
    def as_stored(self) -> health.Track:
        own = self.standing
        return health.Track(self.opponent.health, own.bashing, own.lethal, own.aggravated, own.bearing)


class Carried(Frozen, omit_defaults=True):
    """What a traveller carries from one chase to the next."""

    beats: Tally = 0
    breaking_points: Tally = 0
    """How many they have faced."""
    breaking_point_due: bool = False
    place: str = ""
    fates: tuple[Fate, ...] = ()
    """All that the Thorns have done to them."""
    fate_due: bool = False
    captive: Literal["", Prison] = ""
    tilts: tuple[Id, ...] = ()
    tilts_due: Tally = 0
    """Paid as a price, and not yet named."""
    condition_due: bool = False


class Chase(Frozen):
    goal: str
    ground: Ground = "hedge"
    trod: Id = ""
    rating: Rating = 0
    """Of a trod that the campaign does not keep."""
    milestones: Rating = 0
    deadline: Steps = 0
    danger: Steps = 0
    hedge_target: Annotated[int, Meta(ge=1, le=99)] = HEDGE_TARGET
    hedge_dice: Annotated[int, Meta(ge=-20, le=20)] = 0
    hedge_larger: bool = False
    turn: Ordinal = 1
    begun: bool = False
    """Whether the Edge has been settled, or anyone has rolled."""
    edge: Id = ""
    price: Price = "success"
    attribute: Trait = "wits"
    skill: Trait = "survival"
    stumbled: Id = ""
    """The traveller whose plain failure was the chase's last roll."""
    fated: Id = ""
    """Where an older save has the traveller whose fate is due."""
    rescuing: tuple[Id, ...] = ()
    """The captives whom a win brings back."""
    over: bool = False
    herded: str = ""
    opponents: Annotated[dict[Id, Opponent], Meta(max_length=MOST_OPPONENTS)] = field(default_factory=dict)
    runners: dict[Id, Runner] = field(default_factory=dict)
    number: Tally = 0
    """Tells it from the other chases, and from the one that it replaced."""
    walk: Literal["", "stray", "race"] = ""
    """How it came of a walk. Its winners come back to the path, or reach the next stop."""

    @property
    def approach(self) -> str:
        """The turn's pool, in words."""
        return f"{titled(self.attribute)} + {titled(self.skill)}"

    @property
    def key(self) -> str:
        return f"chase-{self.number}"


class Campaign(shared.Campaign):
    derived: ClassVar[tuple[str, ...]] = ("waiting", "running_against")

    bedlam: Bedlam = "none"
    worsened: tuple[Id, ...] = ()
    """Who has had this scene's Beat for a dramatic failure."""
    conditions: dict[Id, dict[Id, Bearing]] = field(default_factory=dict)
    trods: dict[Id, Trod] = field(default_factory=dict)
    walk: Walk | None = None
    chase: Chase | None = None
    """The one in hand."""
    other_chases: tuple[Chase, ...] = ()
    """Those of a split party, which wait their turn on the screen."""
    opponents: dict[Id, Kept] = field(default_factory=dict)
    standings: dict[Id, Carried] = field(default_factory=dict)

    @property
    def chases(self) -> tuple[Chase, ...]:
        return (self.chase, *self.other_chases) if self.chase else self.other_chases

    def carried(self, pc: str) -> Carried:
        return self.standings.get(pc, Carried())

    @property
    def captives(self) -> list[str]:
        return [pc for pc in self.party if self.carried(pc).captive]

    @property
    def at_large(self) -> list[str]:
        return [pc for pc in self.party if not self.carried(pc).captive]

    @property
    def fated(self) -> list[str]:
        """Those for whom the Thorns have a fate waiting."""
        return [pc for pc in self.party if self.carried(pc).fate_due or any(pc == each.fated for each in self.chases)]

    def hindered_by(self, who: str) -> dict[str, hindrances.Hindrance]:
        """Their Tilts, and those of their Conditions that cost dice."""
        held = {id_: each for id_, each in hindrances.CONDITIONS.items() if id_ in self.conditions.get(who, ())}
        return held | {tilt: hindrances.of_tilt(tilt) for tilt in self.carried(who).tilts}

    def burdened(self, pc: str, working: Working) -> Working:
        working = super().burdened(pc, working)
        for id_, each in self.hindered_by(pc).items():
            working = working.plus(0 if each.on else each.dice, titled(id_))
        return working

    def hampered(self, pc: str, working: Working, attribute: Trait) -> Working:
        for id_, each in self.hindered_by(pc).items():
            working = working.plus(each.dice * (attribute in each.on), titled(id_))
        return working

    def willpower_adds_dice(self, pc: str) -> bool:
        return not any(each.rousable for each in self.hindered_by(pc).values())

    def sheet_rows(self, pc: str) -> dict[str, list[str]]:
        carried = self.carried(pc)
        return {
            "Tilts": [f"{titled(tilt)} ({hindrances.of_tilt(tilt).effect})" for tilt in carried.tilts],
            "Conditions": [*map(titled, self.conditions.get(pc, ()))],
            "Beats": [str(carried.beats)] * bool(carried.beats),
            "Due": ["a breaking point"] * carried.breaking_point_due,
            "Fates met": [*map(titled, carried.fates)],
            "Captive" if carried.captive else "Place": [carried.place] * bool(carried.place),
        }

    def _opponent(self, who: str) -> Kept | None:
        """As they stand in a chase, or else as they are kept."""
        found = (Kept(chase.opponents[who], chase.runners[who]) for chase in self.chases if who in chase.opponents)
        return None if who in self.party else next(found, self.opponents.get(who))

    def called(self, who: str) -> str:
        return kept.opponent.name if (kept := self._opponent(who)) else super().called(who)

    def as_stored(self, who: str) -> health.Track:
        return kept.as_stored if (kept := self._opponent(who)) else super().as_stored(who)

    def marking(self, who: str, track: health.Track) -> Self:
        """An opponent has one body, however many chases they are in."""
        if who in self.party:
            return super().marking(who, track)

        def marked(runner: Runner) -> Runner:
            return replace(runner, **track.counts, bearing=track.bearing)

        chases = [
            replace(each, runners=put(each.runners, who, marked(each.runners[who]))) if who in each.opponents else each
            for each in self.chases
        ]
        kept = {id_: replace(k, standing=marked(k.standing)) if id_ == who else k for id_, k in self.opponents.items()}
        return replace(self, chase=chases[0] if chases else None, other_chases=tuple(chases[1:]), opponents=kept)

    @property
    def running_against(self) -> dict[str, Opponent]:
        return {who: opponent for chase in self.chases for who, opponent in chase.opponents.items()}

    @property
    def waiting(self) -> dict[str, object]:
        found = super().waiting | {chase.key: chase for chase in self.chases}
        found |= {f"fate {pc}": self.carried(pc) for pc in self.fated}
        found |= {f"captive {pc}": self.carried(pc) for pc in self.captives}
        found |= {f"tilt {pc}": own for pc, own in self.standings.items() if own.tilts_due}
        found |= {f"tilted {tilt} {pc}": own for pc, own in self.standings.items() for tilt in own.tilts}
        found |= {f"breaking {pc}": own for pc, own in self.standings.items() if own.breaking_point_due}
        found |= {f"has {name} {pc}": held for pc, held in self.conditions.items() for name in held}
        if self.other_chases:
            found["other chases"] = self.other_chases
        if self.last_roll and self.last_roll.result == "failure":
            found[f"failure-{self.last_roll.number}"] = self.last_roll
        return found


Move = move.Move[Campaign, None]
