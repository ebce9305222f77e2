"""One move in the making: the campaign so far, what has happened, and the dice it was handed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from gmscreen.engine.facts import Fact
from gmscreen.engine.schema import Frozen
from gmscreen.engine.story import Note

State = TypeVar("State", bound=Frozen, covariant=True)
Content = TypeVar("Content", covariant=True)
K = TypeVar("K")
V = TypeVar("V")
F = TypeVar("F", bound=Fact)

Tone = Literal["plain", "good", "ill", "aside", "banner"]
Dice = Callable[[int], int]
"""Given a number of sides, the face that came up."""


class Die(Frozen):
    """As it lies on the table."""

    colour: str
    face: str


class Event(Frozen, omit_defaults=True):
    """Something that happened, worded once for the preview, the banner and the journal."""

    text: str
    tone: Tone = "plain"
    public: bool = False
    """Whether the players may see it."""
    about: tuple[str, ...] = ()
    """The things it names that could be hidden again later."""
    enter: tuple[str, ...] = ()
    """On a move's first event: such things that the move brought into play."""
    leave: tuple[str, ...] = ()
    """On a move's first event: those that it took out of play while the players knew of them."""
    tale: str = ""
    """Its sentence for the players' recap."""
    among: tuple[str, str] | None = None
    """For a tale that a scene tells once for everyone: its template, and this one's name."""
    fact: Mapping[str, Any] = {}
    """The `Fact` that it words, if it is more than words. `facts_in` reads it."""
    dice: tuple[tuple[Die, ...], ...] = ()
    """What each side rolled, for the screen to draw. The text says the same in words."""
    folded: bool = False
    """Whether the foot of the screen leaves it to the journal."""
    sums_up: bool = False
    """Whether it stands for the folded events after it. It has a row of its own, and `gmscreen do` leaves those out."""

    def tells(self, kind: type[Fact]) -> bool:
        return self.fact.get("fact") == kind.__name__


def event_of(fact: Fact, tone: Tone = "plain") -> Event:
    among = (fact.tale, fact.worded("{name}")) if fact.gathers else None
    stored = msgspec.json.decode(msgspec.json.encode(fact))
    return Event(fact.worded(fact.words), tone, fact.public, fact.about, tale=fact.told(), among=among, fact=stored)


def facts_in(events: Iterable[Event], kind: type[F]) -> list[F]:
    return [msgspec.convert(event.fact, kind) for event in events if event.tells(kind)]


class Refused(Exception):
    """The move cannot be made. The message says why, and what would work."""


class Wanting(Refused):
    """Refused for want of something that the table may have after all: `anyway` overrides it."""


class Unrolled(Exception):
    """A preview has reached a die or a hidden card."""


class Count(NamedTuple):
    """`5` sets a count; `+1` and `-1` change it."""

    number: int
    relative: bool = False

    def applied(self, now: int, top: int, what: str) -> int:
        """The count asked for. A gain may pass `top`: what becomes of the excess is the caller's rule."""
        if not self.relative and self.number > top:
            raise Refused(f"{what} runs from 0 to {top}.")
        if self.relative and now + self.number < 0:
            raise Refused(f"{what} is {now}, so {-self.number} cannot come off.")
        return now + self.number if self.relative else self.number


class Move(Generic[State, Content]):
    """Rules replace `campaign` step by step; the campaign that the move began with is never touched.

    With no dice, the move is a preview.
    """

    def __init__(
        self, campaign: State, content: Content, dice: Dice | None, selected: Mapping[str, str] | None = None
    ) -> None:
        self.campaign = campaign
        self.content = content
        self.selected = dict(selected or {})
        """What the GM is pointing at, by kind. It is no part of the campaign."""
        self.events: list[Event] = []
        self.anyway = False
        self.given: list[int] = []
        """Real dice, used in order before any of the program's."""
        self.errand: Callable[[], object] | None = None
        """Work on files that the line asks for. The table does it, never a preview, and shows any card it returns."""
        self.prepared: Callable[[str], tuple[str, Sequence[Any]] | None] = lambda name: None
        """The id and styled lines of the GM's scene of that name. It is for pages, since a replay has no prep."""
        self.noted: Callable[[str], Note] = lambda name: Note()
        """The prep's note on a scene or a place. A move reads it through `look_up`."""
        self._dice = dice
        # What the move's `Action` is made from. A replay hands back `by`, `answering` and `outside`.
        self.by = ""
        self.fallen: list[tuple[int, int]] = []
        self.rolled: list[int] | None = []
        """What `dice=` could have given. None once some dice were given."""
        self.answering: list[str] = []
        """The only asks that it may answer, if any are named."""
        self.answered: list[str] = []
        self.pinned: dict[str, str] = {}
        """Arguments that the line left to the moment, such as the selected adversary, as a line gives them."""
        self.outside: dict[str, str] = {}
        self.shown: list[str] = []
        """Hidden things, such as cards, that it has shown to somebody."""
        self.secret = False
        """Whether it uses a hidden hand, so that neither its arguments nor why a replay refuses it may be told."""

    @property
    def previewing(self) -> bool:
        return self._dice is None

    def update(self, **changes: object) -> None:
        self.campaign = replace(self.campaign, **changes)

    def say(self, text: str, tone: Tone = "plain", public: bool = False, about: tuple[str, ...] = ()) -> None:
        self.events.append(Event(text, tone, public, about))

    def record(self, fact: Fact, tone: Tone = "plain") -> None:
        self.events.append(event_of(fact, tone))

    def look_up(self, name: str, find: Callable[[], str]) -> str:
        """Something from outside the campaign, such as the prep. A replay gets what the move first found."""
        if name not in self.outside:
            self.outside[name] = find()
        return self.outside[name]

    def announce(self, text: str, tone: Tone = "plain") -> None:
        """Say something that the players may see too."""
        self.say(text, tone, public=True)

    def show_dice(self, at: int, *sides: tuple[Die, ...]) -> None:
        """Put dice beside the event that tells their result."""
        self.events[at] = replace(self.events[at], dice=sides)

    def fold(self, places: Iterable[int]) -> None:
        """Keep these events out of the foot, so that a long move does not crowd the panes."""
        for at in places:
            self.events[at] = replace(self.events[at], folded=True)

    def foresee(self, text: str, tone: Tone = "plain") -> None:
        """Say something in the preview alone, such as the odds."""
        if self.previewing:
            self.say(text, tone)

    def want(self, reason: str) -> None:
        """Refuse, unless the GM said `anyway`."""
        if not self.anyway:
            raise Wanting(reason)

    def stop_preview(self) -> None:
        """What follows must not be known before the move is made."""
        if self.previewing:
            raise Unrolled

    def roll(self, sides: int) -> int:
        if not self.given:
            face = self.chance(sides)
            if self.rolled is not None:
                self.rolled.append(face)
            return face
        face, self.rolled = self.given.pop(0), None
        if not 1 <= face <= sides:
            raise Refused(f"A d{sides} shows 1 to {sides}, not {face}.")
        self.fallen.append((sides, face))
        return face

    def chance(self, sides: int) -> int:
        """A die that the program always rolls, whatever real dice were given."""
        if self._dice is None:
            raise Unrolled
        self.fallen.append((sides, face := self._dice(sides)))
        return face


def put(table: Mapping[K, V], key: K, value: V) -> dict[K, V]:
    return {**table, key: value}


def without(table: Mapping[K, V], *keys: K) -> dict[K, V]:
    return {key: value for key, value in table.items() if key not in keys}
