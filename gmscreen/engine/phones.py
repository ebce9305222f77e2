"""What a game offers the players' phones: a seat's own view, and the commands that a seat may make."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from gmscreen.engine.move import Refused
from gmscreen.engine.schema import Frozen

Args = Mapping[str, str]
FLAG = ""
TEXT = ".{1,200}"
UNEXPECTED = "Something in that is not what the table expects. Check each number."


class Told(Refused):
    """A refusal written for a player. No other reaches a phone, since the GM's may name a secret."""


def need(holds: object, otherwise: str = UNEXPECTED) -> None:
    if not holds:
        raise Told(otherwise)


class Permit(NamedTuple):
    """A seat's leave to make one command."""

    words: Callable[[Args], str]
    """What the phone's Undo calls it. The move's own words are the GM's."""
    gives: Args
    """The parameters that a phone may give, each with the pattern of its text."""
    guard: Callable[[Any, Any, Args], None]
    """Given the player's own projection, everybody's, and the arguments. Raises Told.

    It must vouch for any id of something that can be hidden, or the GM's pick list would say whether it is there.
    """
    pc: str = ""
    """The parameter that the seat's own PC fills."""
    answers: bool = False
    """Whether it answers what the player is asked."""
    in_a_save: bool = False
    """Whether it may come with others in one message."""
    turns_a_roll: bool = False
    """If so, its player cannot take it back once the GM has moved, since they may have seen what came of it."""
    reads: Callable[[Any, Any, str, Args], Args] = lambda campaign, content, pc, args: args
    """Turns the ids that the phone was given into the campaign's own, once the guard has passed them."""


class PhoneSide(NamedTuple):
    seats: Callable[[Any], Mapping[str, str]]
    """Each PC's name, by id."""
    own: Callable[[Any, Any, str], Frozen]
    """The projection of what one PC's player alone may know, from the campaign, its content and the PC."""
    asked: Callable[[Any], str]
    """From that projection, the id of the ask that waits for the player, if any."""
    permits: Mapping[str, Permit]
    """By the command's name."""
    rehearsed: Callable[[Any, Any, str], Frozen]
    """As `own`, for a Save that is only being tried: how the PC would stand, and what they could choose next."""
    pages: Mapping[str, Callable[[Any, Any, str], object]] = {}
    """Projections like `own` that are too long to go with every view. A phone asks for one by its name."""
