"""A Fate's Harvest campaign."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, NamedTuple

from msgspec import Meta, field
from msgspec.structs import replace

from gmscreen.engine import move
from gmscreen.engine.schema import Frozen, Id
from gmscreen.games.fates_harvest.tables import Change, Ending, Familiarity
from gmscreen.games.hedge import state as hedge
from gmscreen.games.hedge.dice.pool import Edition, Result
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.state import MOST_TRAVELLERS, Dots, Ordinal, Points, Tally, Traveller

Minutes = Annotated[int, Meta(ge=0, le=10**9)]
Level = Annotated[int, Meta(ge=1, le=10)]
BROKEN_WILL = -2
MOST_NPCS = 8


class Sin(Frozen):
    level: Level
    what: str = ""


class Ground(NamedTuple):
    deep: bool
    off_path: bool
    chased: bool


class Stay(Frozen):
    """One traveller's time in the Hedge. All of it ends when they leave."""

    minutes: Minutes = 0
    gate: Id = ""
    adrift: bool = False
    """They have lost sight of the mortal world."""
    astray: Annotated[int, Meta(ge=0, lt=60)] = 0
    """Minutes off the path, towards a mortal's next lost dot."""
    glaring: bool = False
    """A shaping went badly wrong, and trackers get double."""
    failed: Change | None = None
    """The change that they last failed to make."""
    sins: tuple[Sin, ...] = ()
    """Saved for the exit."""
    apart: dict[Literal["deep", "off_path", "chased"], bool] = field(default_factory=dict)
    """Where their ground is not the party's."""
    group: Tally = 0
    """Those who split off together share a number."""
    behind: Minutes = 0
    """Time that has passed for others, and is still to be played for them."""
    trod_lost: bool = False
    """A journey failed dramatically, and they have not found a path since."""
    moved_on: bool = False
    """A scene has ended since they came in."""
    place: Tally | None = None
    """0 by the known gates, and a new number each time that they move on. None in a save that did not keep it."""
    found_gate: bool = False
    """They stand by a gate that a search found."""
    path_in_sight: bool = False
    """They have only just stepped off the path, and can step back."""

    @property
    def whereabouts(self) -> dict[str, object]:
        """What anyone who comes to them takes on."""
        return {
            name: getattr(self, name)
            for name in ("group", "apart", "trod_lost", "place", "found_gate", "path_in_sight")
        }


class Trail(Frozen):
    """The trace of someone who has left."""

    until: Minutes
    scene: tuple[Ordinal, Ordinal] | None = None
    """The session and scene, for a trace that lasts as long as that does."""


class Research(Frozen):
    pc: Id
    goal: Annotated[int, Meta(ge=1, le=99)]
    total: Tally = 0
    months: Tally = 0


class Spot(Frozen):
    """Where in the Hedge someone is, as far as reaching a gate goes. Pursuit and straying make no odds."""

    deep: bool = False
    group: Tally = 0


class Gate(Frozen):
    name: str
    key: str = ""
    blocked: bool = False
    span: Points = 0
    """The seconds that each use holds it open."""
    open_for: Points = 0
    research: Research | None = None
    opened_at: Spot | None = None
    """Where it was last opened, if that was from inside."""
    place: Tally = 0
    """As a stay's. Only a gate that was made along the way stands anywhere but 0."""


class Search(Frozen):
    leader: Id
    familiarity: Familiarity = "unfamiliar"
    helpers: tuple[Id, ...] = ()
    known: bool = False
    """A well-known gate is nearby."""
    limit: Points = 0
    total: Tally = 0
    rolls: Tally = 0
    found: bool = False
    number: Tally = 0
    """Tells it from the other searches, and from the one that it replaced."""

    @property
    def key(self) -> str:
        return f"search-{self.number}"


class Journey(Frozen):
    leader: Id
    to: str
    path_tried: bool = False
    results: dict[Id, Result] = field(default_factory=dict)


class Passage(Frozen):
    """A stretch of time, and what it is spent on. The campaign keeps one that a drain has stopped part-way."""

    kind: Literal["wait", "search", "journey", "path", "rejoin"]
    who: tuple[Id, ...]
    left: Minutes
    pc: Id = ""
    """Who leads the search, or comes to rejoin."""
    other: Id = ""
    """Whom they come to."""
    total: Tally = 0
    """The search's successes, once this roll's time is spent."""
    number: Tally = 0

    @property
    def key(self) -> str:
        return f"passage-{self.number}"


class Check(Frozen):
    """A roll that is owed."""

    pc: Id
    kind: Literal["sin", "derangement", "notice"]
    level: Dots
    """A sin's level, or the rating to roll."""
    what: str = ""
    adrift: bool = False
    number: Tally = 0
    """Tells it from the others that are owed."""

    @property
    def key(self) -> str:
        return f"{self.kind} {self.pc}-{self.number}"


class Shaping(Frozen):
    what: str
    change: Change
    until: Minutes
    scene: tuple[Ordinal, Ordinal]
    """The session and scene that it was made in."""


class Mark(Frozen):
    ruler: str
    domain: str = ""
    court: str = ""
    look: str = ""
    under: Id = ""


class Duel(Frozen):
    first: Id
    second: Id
    ending: Ending
    turns: Tally = 0
    loser: Id = ""
    number: Tally = 0
    """Tells it from the duel that it replaced."""

    @property
    def key(self) -> str:
        return f"duel-{self.number}"

    @property
    def sides(self) -> tuple[str, str]:
        return self.first, self.second

    @property
    def up(self) -> str:
        return self.sides[self.turns % 2]

    def other(self, pc: str) -> str:
        return self.second if pc == self.first else self.first


class Campaign(hedge.Campaign):
    edition: ClassVar[Edition] = 1

    party: Annotated[dict[Id, Traveller], Meta(max_length=MOST_TRAVELLERS + MOST_NPCS)] = field(default_factory=dict)
    clock: Minutes = 0
    """All the time that has passed on the screen."""
    deep: bool = False
    off_path: bool = False
    chased: bool = False
    stays_add_up: bool = False
    domain: Id = ""
    """The mark that lies on the ground where they are."""
    inside: dict[Id, Stay] = field(default_factory=dict)
    gates: dict[Id, Gate] = field(default_factory=dict)
    search: Search | None = None
    other_searches: tuple[Search, ...] = ()
    """Other groups', waiting for their turn on the screen."""
    journey: Journey | None = None
    duel: Duel | None = None
    marks: dict[Id, Mark] = field(default_factory=dict)
    shapings: tuple[Shaping, ...] = ()
    checks: tuple[Check, ...] = ()
    passages: tuple[Passage, ...] = ()
    """The latest comes first."""
    trails: dict[Id, Trail] = field(default_factory=dict)
    npcs: tuple[Id, ...] = ()
    """The sheets in `party` that are the Storyteller's, and do not travel with the rest."""
    ensorcelled: dict[Id, str] = field(default_factory=dict)
    """Each such mortal's patron, by name."""

    @property
    def searches(self) -> tuple[Search, ...]:
        return (self.search, *self.other_searches) if self.search else self.other_searches

    @property
    def waiting(self) -> dict[str, object]:
        found = super().waiting | {check.key: check for check in self.checks}
        found |= {search.key: search for search in self.searches} | {each.key: each for each in self.passages}
        if any(gate.open_for for gate in self.gates.values()):
            found["open gate"] = self.gates
        if self.other_searches:
            found["other searches"] = self.other_searches
        if self.duel:
            found[self.duel.key] = self.duel
        return found

    def numbered(self, *checks: Check) -> tuple[Check, ...]:
        """New checks, ready to join those that are owed."""
        first = 1 + max((check.number for check in self.checks), default=0)
        return tuple(replace(check, number=number) for number, check in enumerate(checks, first))

    @property
    def travelling(self) -> list[str]:
        """Everyone inside but the NPCs."""
        return [pc for pc in self.inside if pc not in self.npcs]

    @property
    def groups(self) -> list[list[str]]:
        """The travellers inside, by the company that they keep."""
        companies = (tuple(other for other in self.company(pc) if other not in self.npcs) for pc in self.travelling)
        return [list(company) for company in dict.fromkeys(companies)]

    def travels(self, pc: str) -> bool:
        return pc not in self.npcs

    def is_fae(self, pc: str) -> bool:
        return self.party[pc].kind != "mortal"

    def wyrd(self, pc: str) -> int:
        """The Fae-touched count as 1, and mortals have none."""
        traveller = self.party[pc]
        return {"mortal": 0, "fae-touched": 1}.get(traveller.kind, max(1, traveller.wyrd))

    def ground(self, pc: str = "") -> Ground:
        """A traveller's, or the party's."""
        own = self.inside[pc].apart if pc in self.inside else {}
        return Ground(own.get("deep", self.deep), own.get("off_path", self.off_path), own.get("chased", self.chased))

    def company(self, pc: str) -> list[str]:
        """Everyone inside who shares this traveller's ground, place and clock, and has not split from them."""

        def standing(each: str) -> object:
            return self.ground(each), self.place(each), self.inside[each].group, self.inside[each].behind

        here = standing(pc)
        return [other for other in self.inside if standing(other) == here]

    def named(self, who: Iterable[str]) -> tuple[str, ...]:
        """For the recap: their names, or none for the whole party."""
        who = list(who)
        travellers = [pc for pc in who if self.travels(pc)]
        whole = len(travellers) > 1 and len(travellers) == sum(map(self.travels, self.party))
        return () if whole else tuple(map(self.called, travellers or who))

    def spot(self, pc: str) -> Spot:
        return Spot(self.ground(pc).deep, self.inside[pc].group)

    def place(self, pc: str) -> int:
        """Where a save does not say, they have left their gate if there is any sign of it."""
        stay, ground = self.inside[pc], self.ground(pc)
        if stay.place is not None:
            return stay.place
        if any(gate.open_for and gate.opened_at == self.spot(pc) for gate in self.gates.values()):
            return 0
        searched = any(hunt.rolls and self._with(pc, hunt.leader) for hunt in self.searches)
        roamed = stay.minutes and (ground.off_path or ground.chased)
        if not (searched or roamed or ground.deep or stay.adrift or stay.astray or stay.trod_lost):
            return 0
        return next(n for n, other in enumerate(self.inside, 1) if self._with(pc, other))

    def _with(self, pc: str, other: str) -> bool:
        return (self.spot(pc), self.ground(pc).off_path) == (self.spot(other), self.ground(other).off_path)

    def at_found_gate(self, pc: str) -> bool:
        if pc not in self.inside:
            return False
        if self.inside[pc].place is None:
            return bool(self.search and self.search.found and self._with(pc, self.search.leader))
        return self.inside[pc].found_gate

    def at_open_gate(self, pc: str, gate: str) -> bool:
        """Beside a gate that their own group has opened from inside."""
        held = self.gates[gate]
        return bool(held.open_for) and (held.opened_at, held.place) == (self.spot(pc), self.place(pc))

    def reaches(self, pc: str, gate: str) -> bool:
        """Whether someone inside can get to this gate without a search."""
        beside = not self.ground(pc).deep and self.place(pc) == self.gates[gate].place
        return beside or self.at_found_gate(pc) or self.at_open_gate(pc, gate)

    def by_a_gate(self, pc: str) -> bool:
        where_they_came_in = not (self.place(pc) or self.ground(pc).deep)
        return where_they_came_in or self.at_found_gate(pc) or any(self.reaches(pc, gate) for gate in self.gates)

    def must_find_path(self, pc: str) -> bool:
        return self.ground(pc).off_path and not self.inside[pc].path_in_sight

    def is_broken(self, pc: str) -> bool:
        duel = self.duel
        return duel is not None and not duel.loser and pc in duel.sides and not self.party[pc].willpower

    def burdened(self, pc: str, working: Working) -> Working:
        return self.disheartened(pc, super().burdened(pc, working))

    def disheartened(self, pc: str, working: Working) -> Working:
        """A roll that is no action suffers this, and no wound penalty."""
        return working.plus(BROKEN_WILL * self.is_broken(pc), "broken will")


Move = move.Move[Campaign, object]
