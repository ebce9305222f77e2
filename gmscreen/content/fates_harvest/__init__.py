"""The reference cards of Fate's Harvest."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec

from gmscreen.engine.schema import Frozen


class Reference(Frozen):
    name: str
    about: str
    parts: dict[str, tuple[str | tuple[str, str], ...]]
    """By heading: paragraphs, and labels with their text."""


@cache
def reference_cards() -> dict[str, Reference]:
    cards = tomllib.loads((Path(__file__).parent / "cards.toml").read_text("utf-8"))["cards"]
    return msgspec.convert(cards, dict[str, Reference])
