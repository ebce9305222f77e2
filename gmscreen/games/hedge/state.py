"""The state that both Hedge games start from."""

from typing import Annotated, ClassVar, Literal, Self, TypeVar, get_args

from msgspec import Meta, field
from msgspec.structs import replace

from gmscreen.engine.move import Move, put
from gmscreen.engine.schema import Frozen, Id, WrongValue
from gmscreen.engine.story import Story
from gmscreen.games.hedge.dice.pool import Edition, Face, Pool, Result
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.health import WOUNDS, Bearing, Track

Kind = Literal["changeling", "mortal", "fae-touched", "huntsman", "hobgoblin", "true-fae"]
Attribute = Literal[
    "intelligence", "wits", "resolve", "strength", "dexterity", "stamina", "presence", "manipulation", "composure"
]
MentalSkill = Literal["academics", "computer", "crafts", "investigation", "medicine", "occult", "politics", "science"]
PhysicalSkill = Literal["athletics", "brawl", "drive", "firearms", "larceny", "stealth", "survival", "weaponry"]
SocialSkill = Literal[
    "animal-ken", "empathy", "expression", "intimidation", "persuasion", "socialize", "streetwise", "subterfuge"
]
Trait = Literal[Attribute, MentalSkill, PhysicalSkill, SocialSkill]
KINDS: tuple[Kind, ...] = get_args(Kind)
ATTRIBUTES: tuple[Trait, ...] = get_args(Attribute)
MENTAL_SKILLS: tuple[Trait, ...] = get_args(MentalSkill)
SKILLS: tuple[Trait, ...] = (*MENTAL_SKILLS, *get_args(PhysicalSkill), *get_args(SocialSkill))
MOST_TRAVELLERS = 8
AVERAGE_ATTRIBUTE = 2
FULL_INTEGRITY = 10
SIZE = 5
AVERAGE_HEALTH = AVERAGE_ATTRIBUTE + SIZE

Dots = Annotated[int, Meta(ge=0, le=10)]
Points = Annotated[int, Meta(ge=0, le=99)]
Speed = Annotated[int, Meta(ge=0, le=999)]
Tally = Annotated[int, Meta(ge=0, le=10**6)]
Ordinal = Annotated[int, Meta(ge=1)]


class Traveller(Frozen):
    name: str
    kind: Kind = "changeling"
    speed: Speed = 9
    initiative: Points = 4
    wyrd: Dots = 1
    clarity: Points = 4
    max_clarity: Points = 4
    """0 for one who has no Clarity."""
    willpower: Points = 4
    max_willpower: Points = 4
    glamour: Points = 0
    integrity: Dots = 7
    traits: dict[Trait, Dots] = field(default_factory=dict)
    specialties: tuple[Id, ...] = ()

    def dots(self, trait: Trait) -> int:
        return self.traits.get(trait, AVERAGE_ATTRIBUTE if trait in ATTRIBUTES else 0)

    @property
    def has_integrity(self) -> bool:
        return self.kind in ("mortal", "fae-touched")


class Body(Frozen):
    """Health and Defense follow the Attributes unless they are given."""

    health: Annotated[int, Meta(ge=1, le=30)] | None = None
    defense: Points | None = None
    armor: Points = 0
    bashing: Points = 0
    lethal: Points = 0
    aggravated: Points = 0
    bearing: Bearing = ""
    derangements: Tally = 0
    """First edition's alone."""


class LastRoll(Frozen):
    label: str
    successes: Tally
    result: Result
    pool: Pool | None = None
    """None when a player called the result, and nobody said how many dice."""
    working: str = ""
    faces: tuple[Face, ...] = ()
    retries: tuple[Face, ...] = ()
    extras: tuple[Face, ...] = ()
    by: Id = ""
    """Nobody for a bare pool, which could be anyone's."""
    of_extended: bool = False
    working_in_words: str = ""
    number: Tally = 0
    """Tells it from the roll before."""


class Extended(Frozen):
    """An extended action in progress."""

    name: str
    pool: Pool
    goal: Annotated[int, Meta(ge=1, le=99)]
    limit: Points = 0
    """The most rolls, or 0 for no limit."""
    skill: Dots = 0
    interval: Tally = 0
    """Seconds a roll, or 0 if nobody is counting."""
    by: Id = ""
    total: Tally = 0
    rolls: Tally = 0
    elapsed: Annotated[int, Meta(ge=0)] = 0
    exceptional: bool = False
    waiting: Literal["", "failure", "exceptional"] = ""
    """The roll that still needs a choice made."""


class Campaign(Frozen):
    edition: ClassVar[Edition] = 2
    derived: ClassVar[tuple[str, ...]] = ("waiting",)

    name: str
    session: Ordinal = 1
    scene: Ordinal = 1
    dice: Literal["screen", "players"] = "screen"
    """Who rolls for the travellers when a card leads."""
    setback: bool = False
    """A dramatic failure ended the last extended action."""
    party: Annotated[dict[Id, Traveller], Meta(max_length=MOST_TRAVELLERS)] = field(default_factory=dict)
    last_roll: LastRoll | None = None
    extended: Extended | None = None
    story: Story = Story()
    bodies: dict[Id, Body] = field(default_factory=dict)

    @property
    def waiting(self) -> dict[str, object]:
        """All that a later line may only answer. The keys are stored with each move."""
        return {"choice": self.extended} if self.extended and self.extended.waiting else {}

    def body(self, pc: str) -> Body:
        return self.bodies.get(pc, Body())

    def called(self, who: str) -> str:
        return self.party[who].name

    def health(self, pc: str) -> Working:
        if given := self.body(pc).health:
            return Working("Health", given)
        return Working("Health", self.party[pc].dots("stamina"), "Stamina").plus(SIZE, "Size")

    def as_stored(self, who: str) -> Track:
        """A file may hold more wounds than boxes. Whatever has no body is unhurt."""
        if who not in self.party:
            return Track(AVERAGE_HEALTH)
        body = self.body(who)
        return Track(self.health(who).value, body.bashing, body.lethal, body.aggravated, body.bearing)

    def track(self, who: str) -> Track:
        return self.as_stored(who).fitted()

    def marking(self, who: str, track: Track) -> Self:
        body = replace(self.body(who), **track.counts, bearing=track.bearing)
        return replace(self, bodies=put(self.bodies, who, body))

    @property
    def moment(self) -> tuple[int, ...]:
        """It changes when time passes."""
        return self.session, self.scene

    def travels(self, pc: str) -> bool:
        """Whether this sheet is one of the travellers', in a game that keeps others beside them."""
        return True

    def burdened(self, pc: str, working: Working) -> Working:
        """Their pool, less their wounds and whatever else the game lays on all their actions."""
        return working.plus(self.track(pc).penalty, WOUNDS)

    def hampered(self, pc: str, working: Working, attribute: Trait) -> Working:
        """Their pool, less whatever the game lays on rolls of that Attribute alone."""
        return working

    def willpower_adds_dice(self, pc: str) -> bool:
        """False when the point goes on acting at all."""
        return True

    def sheet_rows(self, pc: str) -> dict[str, list[str]]:
        """What the game adds to their sheet."""
        return {}


C = TypeVar("C", bound=Campaign)
Play = Move[C, object]
"""A move in either game."""


def next_scene(move: Play[C]) -> None:
    move.update(scene=move.campaign.scene + 1, story=move.campaign.story.unnamed())
    move.announce(f"Scene {move.campaign.scene} begins.")


def awaited(key: str) -> str:
    """A key of `Campaign.waiting`, as an `Action` spells it."""
    return f"waiting.{key}"


def answer(move: Play[C], key: str) -> None:
    """Says that the move answers this, if it is waiting."""
    if key in move.campaign.waiting:
        move.answered.append(awaited(key))


def flipped(move: Play[C], now: bool) -> bool:
    """For a line that turns something on or off. Played again, it goes the way that it first went."""
    return move.look_up("turned", lambda: "off" if now else "on") == "on"


def check(campaign: Campaign) -> None:
    for id_, traveller in campaign.party.items():
        if traveller.clarity > traveller.max_clarity:
            raise WrongValue(f"party.{id_}.clarity", f"is above max_clarity, {traveller.max_clarity}")
        if traveller.willpower > traveller.max_willpower:
            raise WrongValue(f"party.{id_}.willpower", f"is above max_willpower, {traveller.max_willpower}")
    if campaign.extended and campaign.extended.by and campaign.extended.by not in campaign.party:
        raise WrongValue("extended.by", "names nobody in the party")
