"""The set that games are played with: our starter set, and a designer's files laid over it key by key."""

from functools import cache
from typing import Any

import msgspec

from gmscreen.games.hawthorn.rules.cards import Content
from gmscreen.games.shipped import shipped

_FILES = ("lands", "seelie", "unseelie", "mundane", "heroes", "creatures", "humans", "values")


@cache
def starter_tables() -> dict[str, dict[str, Any]]:
    """As typed, for a designer's keys to be laid over. It is shared: do not change it."""
    tables: dict[str, dict[str, Any]] = {}
    for name in _FILES:
        for section, entries in shipped("hawthorn", name).items():
            tables.setdefault(section, {}).update(entries)
    return tables


@cache
def starter_set() -> Content:
    return msgspec.convert(starter_tables(), Content)
