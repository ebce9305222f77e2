"""The shape of the printed sheets, as plain text and numbers. Only `gmscreen.paper` knows HTML."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple


class Tinted(NamedTuple):
    text: str
    colour: str
    """By its name in the themes."""


class Boxes(NamedTuple):
    """Empty, for a pencil."""

    number: int
    shape: Literal["square", "round", "wide"] = "square"
    """A wide one has room for a word."""


class Marked(NamedTuple):
    """Boxes among the text, and what they count."""

    boxes: Boxes
    words: str


Cell = str | Tinted | Boxes
Passage = str | Marked | tuple[str | Tinted, str]
"""A paragraph, or a label and its text."""


class Rules(NamedTuple):
    title: str
    passages: Sequence[Passage]
    note: str = ""


class Grid(NamedTuple):
    title: str
    columns: Mapping[str, int]
    """Each heading, and its share of the width."""
    rows: Sequence[Sequence[Cell]]
    note: str = ""


class Spoke(NamedTuple):
    name: str
    tick: int | None = None
    """The ticks left when it is reached, if it ever is."""
    great: bool = False


class Dial(NamedTuple):
    """A countdown drawn as a wheel. It runs clockwise from the first spoke, to 0 at the last but one."""

    title: str
    ticks: int
    spokes: Sequence[Spoke]
    note: str = ""


Part = Rules | Grid | Dial


class Band(NamedTuple):
    """The page's whole width, down which the parts flow in columns."""

    columns: int
    parts: Sequence[Part]
    cards: str = ""
    """With this heading, they are set in rows instead, each in a frame."""


class Sheet(NamedTuple):
    """One side of paper, on A4 and on Letter."""

    title: str
    bands: Sequence[Band]
    kind: Literal["dense", "roomy", "blank", "character"]
    """A character's runs on to more sides if it must."""
    about: str = ""
    """Beside the title, in place of the campaign's name."""


def empty_rows(rows: int, *cells: Cell) -> list[Sequence[Cell]]:
    return [cells] * rows


SAYING = "They say"
"""The label of a fact that is folklore, which print sets in italics."""


class Item(NamedTuple):
    name: str
    facts: Sequence[tuple[str, str]]
    """Each is a label and its text."""
    type: str
    """Also the name of its colour."""


class Section(NamedTuple):
    title: str
    items: Sequence[Item]
    cards: bool = False
    """Whether its items are printed as cards to cut out."""
