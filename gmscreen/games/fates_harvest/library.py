"""The reference cards of Fate's Harvest."""

from functools import cache

import msgspec

from gmscreen.engine.schema import Frozen
from gmscreen.games.shipped import shipped


class Reference(Frozen):
    name: str
    about: str
    parts: dict[str, tuple[str | tuple[str, str], ...]]
    """By heading: paragraphs, and labels with their text."""


@cache
def reference_cards() -> dict[str, Reference]:
    cards = shipped("fates_harvest", "cards")["cards"]
    return msgspec.convert(cards, dict[str, Reference])
