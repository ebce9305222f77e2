"""The shape of a handout, as plain text. Only the exporter knows Markdown and HTML."""

from collections.abc import Sequence
from typing import NamedTuple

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
