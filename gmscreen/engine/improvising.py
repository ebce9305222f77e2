"""What a game gives its GM to improvise from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from gmscreen.engine.kinds import Context
from gmscreen.engine.schema import Frozen


class Rows(Frozen):
    name: str
    rows: tuple[str, ...]


class Stock(Frozen):
    """A `tables.toml`: its tables by id, and the parts that people and places are made of."""

    tables: Mapping[str, Rows] = {}
    people: Mapping[str, tuple[str, ...]] = {}
    places: Mapping[str, tuple[str, ...]] = {}


class GMMove(NamedTuple):
    kind: str
    words: str
    line: str
    style: str = ""


class Improviser(NamedTuple):
    """The `IMPROVISER` of a game's `improvising` module."""

    stock: Callable[[], Stock]
    at_hand: Callable[[Any], Sequence[str]]
    """Given the campaign, the tables that get a digit."""
    moves: Callable[[Context[Any, Any]], Iterable[GMMove]]
    """Drawn from what is live."""
    fallback: str
    """The table that has a move when nothing is live."""
    names: Callable[[Any], Iterable[str]]
    """Given the campaign, the names that it already uses."""
