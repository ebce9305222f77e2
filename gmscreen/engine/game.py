"""What a game is: its state, its commands, its keys and its cards."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from gmscreen.engine.cards import Card, Key, Offer
from gmscreen.engine.evenings import Hanging
from gmscreen.engine.kinds import Choice, Context
from gmscreen.engine.move import Content, Event, Move, State
from gmscreen.engine.paper import Section
from gmscreen.engine.registry import Command
from gmscreen.engine.schema import Frozen
from gmscreen.engine.text import StyledLine

if TYPE_CHECKING:
    from gmscreen.engine.hindsight import Account, Keepsake, Past
    from gmscreen.engine.paper import Sheet


class Question(NamedTuple):
    """A step of first-time set-up. Each answer is a line."""

    ask: str
    line: str
    """What goes before the answer."""
    choices: Sequence[Choice] = ()
    """With none, the GM types answers, as many as they like."""
    hint: str = ""


class Place(NamedTuple):
    """Where in the campaign a move falls."""

    session: int
    words: str
    scene: int = 1


class Muster(NamedTuple):
    """Creatures that could come into the scene, with what they cost."""

    summary: str
    rows: Sequence[StyledLine]
    line: str
    """Brings them all in, as one move."""


class News(str):
    """Among a game's `problems`: word that the GM's own content has changed, which is no mistake."""


class PlayersSide(NamedTuple, Generic[State, Content]):
    project: Callable[[State, Content], Any]
    """The projection: a frozen value with only what the players may know. The game's `widgets.players` draws it."""
    handout: Callable[[Any], Sequence[Section]]
    """What the players take home, made from the projection."""


class HiddenCards(NamedTuple):
    """For a game whose players share one screen, and may not see everything."""

    showed: Callable[[Any, Any], Sequence[str]]
    """What has been seen by the second campaign that was hidden in the first, such as "a drawn card"."""
    secret_lines: tuple[str, ...]
    """Those that name a card which stays hidden. Only their first word is ever repeated."""


S = TypeVar("S", bound=Frozen)
C = TypeVar("C")


class Game(ABC, Generic[S, C]):
    """A game gives its state and lines, and overrides only the answers that it needs to."""

    id: str
    state: type[S]
    """Its first field is the campaign's name, and every other has a default."""
    commands: Mapping[str, Command]
    keys: Sequence[Key]
    first_keys: Mapping[str, str] = MappingProxyType({})
    """The few that run an evening, by id, each with what help says of it. One stands for all that share its label."""
    questions: Sequence[Question] = ()
    new_options: Mapping[str, str] = MappingProxyType({})
    """The options of `gmscreen new` that it takes, and the line that each runs."""
    has_a_gm = False
    """Whether it gets the notebook. Its state then has a `session`, a `scene` and a `story`."""
    players: PlayersSide[S, C] | None = None
    hidden_cards: HiddenCards | None = None
    """With these, taking back a move that showed something needs `anyway`."""
    looks_back = False
    """Whether it gives an `account` and a `keepsake`."""

    # Opening a campaign

    @abstractmethod
    def content(self, campaign: S, /) -> C:
        """The cards and blocks that a campaign plays with."""

    @abstractmethod
    def check(self, campaign: S, content: C, /) -> None:
        """Raises WrongValue for a campaign whose parts do not agree."""

    def problems(self) -> Iterable[str]:
        """Mistakes found in the GM's own content since it was last asked, and any `News`. It may read changed files."""
        return ()

    def opening(self, campaign: S, /) -> str:
        """The first words of a journal."""
        return "The journal starts here."

    def greeting(self, campaign: S, /) -> Card | None:
        """What the screen offers as it opens. Any other key puts it away."""
        return None

    def after_a_gap(self, campaign: S, /) -> Card | None:
        return None

    def hanging(self, campaign: S, /) -> Hanging:
        """What the GM is reminded of between sessions."""
        return {}

    # Around each move

    def why_blocked(self, campaign: S, command: Command, /) -> str | None:
        """Why a command cannot be used now."""
        return None

    def answers(self, campaign: S, command: Command, /) -> Sequence[str]:
        """What a command only ever answers, such as an open roll, as an `Action` spells things."""
        return ()

    def admit(self, move: Move[S, C], command: Command, args: Mapping[str, object]) -> None:
        """Refuse one of the game's own moves for whom it names, whatever its command."""

    def aftermath(self, move: Move[S, C], before: S, /) -> None:
        """Runs at the end of every move, with the campaign from before it."""
        return

    def afterthought(self, move: Move[S, C], before: S, /) -> Offer | None:
        """One key that is offered after a move which brought up no card. It holds up no other key."""
        return None

    def select(self, context: Context[S, C], /) -> Mapping[str, str]:
        """The selection, mended so that it points only at what is there."""
        return context.selected

    def keys_now(self, context: Context[S, C], keys: Sequence[Key], /) -> Sequence[Key]:
        """The keymap as this moment calls for it. Lines, labels, hints and order may change, but no key or id."""
        return keys

    def in_hand(self, context: Context[S, C], /) -> Mapping[str, str]:
        """The names of what is selected, by kind, with the one that matters most first."""
        return {}

    def calls_for_a_gm_move(self, events: Sequence[Event], /) -> bool:
        """Whether the move just made, with these events, was a roll that went against the players."""
        return False

    def subjects(self, campaign: S, /) -> Mapping[str, bool]:
        """All that a fact can be `about`, and whether the players know of each."""
        return {}

    # Putting a move right

    def gauges(self, campaign: S, content: C, /) -> Mapping[str, object]:
        """What the GM keeps an eye on, by its name, as in "Wren's Hope". It must show nothing that they may not see."""
        return {}

    def actor(self, campaign: S, command: Command, /) -> str:
        """Whom a line would fall to, where turns are taken at one screen. A replay never gives it to another."""
        return ""

    def in_hindsight(self, then: Context[S, C], now: Context[S, C], /) -> Context[S, C]:
        """An earlier moment, less what whoever is at the screen now may not see of it."""
        return then

    def retold(self, was: Sequence[Event], now: Sequence[Event], /) -> Iterable[str]:
        """How one move goes differently when it is played again, where that matters to the story."""
        return ()

    # Telling the GM

    @abstractmethod
    def place(self, campaign: S, /) -> Place: ...

    @abstractmethod
    def status(self, campaign: S, content: C, /) -> Mapping[str, object]: ...

    @abstractmethod
    def status_lines(self, campaign: S, content: C, /) -> Iterable[str]: ...

    def card(self, context: Context[S, C], /) -> Card | None:
        """The card that the campaign itself calls for, such as an open roll."""
        return None

    def rolls_sent(self, campaign: S, /) -> int:
        """How many rolls from the phones wait for the GM."""
        return 0

    def names(self, campaign: S, /) -> Iterable[str]:
        """The people and places that the campaign itself holds, to complete beside the notebook's."""
        return ()

    def creatures(self, context: Context[S, C], /) -> Mapping[str, str]:
        """The names of all that the GM's notes could call into a scene, by id."""
        return {}

    def muster(self, context: Context[S, C], numbers: Mapping[str, int], /) -> Muster:
        """For so many of each of its `creatures`."""
        raise NotImplementedError

    def findable(self, context: Context[S, C], /) -> Iterable[Choice]:
        """What search can find: short cuts, whose `about` is searched too."""
        return ()

    def paper(self, campaign: S, content: C, /) -> "Sequence[Sheet]":
        """The GM's sheets to print. A game imports them only here, so that a launch does not."""
        return ()

    def character_sheets(self, campaign: S, content: C, /) -> "Sequence[Sheet]":
        """One for each PC, to print for their player."""
        return ()

    def account(self, campaign: S, past: "Past", /) -> "Account":
        raise NotImplementedError

    def keepsake(self, campaign: S, past: "Past", /) -> "Keepsake":
        raise NotImplementedError


AnyGame = Game[Any, Any]
"""A game whose state the shell does not know. It only hands back what the game gave it."""
