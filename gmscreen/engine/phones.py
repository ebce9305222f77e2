"""What a game offers the players' phones: a seat's own view, and a short list of typed actions."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from gmscreen.engine.move import Move, Refused
from gmscreen.engine.schema import Frozen


class Told(Refused):
    """A refusal written for a player. No other reaches a phone, since the GM's may name a secret."""


class Action(Frozen, tag_field="do", forbid_unknown_fields=True):
    """What a phone may ask for. It names no PC: that comes from the seat."""

    answers: ClassVar[bool] = False
    """Whether it answers something that the GM could be answering too."""

    def play(self, move: Move[Any, Any], pc: str) -> None:
        raise NotImplementedError


class PhoneSide(NamedTuple):
    seats: Callable[[Any], Mapping[str, str]]
    """Each PC's name, by id."""
    own: Callable[[Any, Any, str], Frozen]
    """The projection of what one PC's player alone may know, from the campaign, its content and the PC."""
    actions: Sequence[type[Action]]
