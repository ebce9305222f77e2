"""What a game's tutorial is made of."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple


class Do(NamedTuple):
    """The next thing to do."""

    key: str
    """The id of the key that starts it, which may be the menu's."""
    line: str
    why: str
    """Follows "Press m to"."""
    then: str = ""
    """If `line` only brings up a card, the line of the offer to take there."""
    takes_out: str = ""
    """For the journal, the command whose latest move is to be taken out."""


class Lesson(NamedTuple):
    title: str
    story: str
    way: Callable[[Any], Do]
    """From a `Context` with any campaign at all, so that no slip or skip leaves the GM stranded."""
    done: Callable[[Any, Any], bool] | None
    """Given the campaign before a move and after it. None for the lesson that is done by taking a move back."""
    mends: bool = False
    """Whether it counts as done even if that leaves the campaign as it was a move ago."""


class Tutorial(NamedTuple):
    name: str
    opening: Sequence[str]
    """The lines that set the table."""
    lessons: Sequence[Lesson]
    ending: str
