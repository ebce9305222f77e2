"""The shape of a handout, as plain text. Only the exporter knows Markdown."""

from collections.abc import Sequence
from typing import NamedTuple


class Item(NamedTuple):
    name: str
    facts: Sequence[tuple[str, str]]
    """Each is a label and its text."""


class Section(NamedTuple):
    title: str
    items: Sequence[Item]
