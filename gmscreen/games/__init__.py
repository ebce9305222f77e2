"""What a game is: its state, its commands, its keys and its panes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple

from gmscreen.commands.cards import Card, Key
from gmscreen.commands.handouts import Section
from gmscreen.commands.kinds import Asking, Choice
from gmscreen.commands.registry import Command
from gmscreen.rules.move import Event, Lore, Move, State

DEFAULT_GAME = "salt-and-thorn"
GAMES = {
    DEFAULT_GAME: "Salt and Thorn",
    "changeling": "Changeling: the Lost, second edition",
    "fates-harvest": "Fate's Harvest",
    "hawthorn": "Hawthorn",
}
"""Each id, with underscores, names a module here that holds a `GAME`, and one in `widgets` with a `BOARD`."""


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


class Game(NamedTuple, Generic[State, Lore]):
    id: str
    state: type[State]
    """Its first field is the campaign's name, and every other has a default."""
    lore: Callable[[State], Lore]
    """The content that a campaign plays with."""
    check: Callable[[State, Lore], None]
    """Raises WrongValue for a campaign whose parts do not agree."""
    commands: Mapping[str, Command]
    keys: Sequence[Key]
    place: Callable[[State], Place]
    status: Callable[[State, Lore], dict[str, Any]]
    status_lines: Callable[[State, Lore], Iterable[str]]
    questions: Sequence[Question] = ()
    new_options: Mapping[str, str] = {}
    """The options of `gmscreen new` that it takes, and the line that each runs."""
    select: Callable[[Asking[State, Lore]], Mapping[str, str]] = lambda asking: asking.selected
    """The selection, mended so that it points only at what is there."""
    hindrance: Callable[[State, Command], str | None] = lambda campaign, command: None
    """Why a command cannot be used now."""
    aftermath: Callable[[Move[State, Lore], State], None] = lambda move, before: None
    """Runs at the end of every move, with the campaign from before it."""
    card: Callable[[Asking[State, Lore]], Card | None] = lambda asking: None
    """The card that the campaign itself calls for, such as an open roll."""
    problems: Callable[[], Iterable[str]] = tuple
    """Mistakes found in the GM's own content since it was last asked."""
    opening: Callable[[State], str] = lambda campaign: "The journal starts here."
    """The first words of a journal."""
    after_a_gap: Callable[[State], Card | None] = lambda campaign: None
    findable: Callable[[Asking[State, Lore]], Iterable[Choice]] = lambda asking: ()
    """What search can find: short cuts, whose `about` is searched too."""
    public: Callable[[State, Lore], Any] | None = None
    """The projection: a frozen value with only what the players may know. `widgets.players` draws it."""
    handout: Callable[[Any], Sequence[Section]] | None = None
    """What the players take home, made from the projection."""
    retold: Callable[[State, Lore, Sequence[Sequence[Event]]], Sequence[Sequence[Event]]] = lambda _, __, moves: moves
    """Each move's events, less those about something that has since been hidden."""


def game_named(id_: str) -> Game[Any, Any]:
    game: Game[Any, Any] = import_module(f"{__name__}.{id_.replace('-', '_')}").GAME
    return game
