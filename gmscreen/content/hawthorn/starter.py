"""Our own cards and values."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from gmscreen.games.hawthorn.rules.cards import Content

_FILES = ("lands", "seelie", "unseelie", "mundane", "heroes", "creatures", "humans", "values")


@cache
def starter_tables() -> dict[str, dict[str, Any]]:
    """As typed, for a designer's keys to be laid over. It is shared: do not change it."""
    tables: dict[str, dict[str, Any]] = {}
    for name in _FILES:
        for section, entries in tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text("utf-8")).items():
            tables.setdefault(section, {}).update(entries)
    return tables


@cache
def starter_set() -> Content:
    return msgspec.convert(starter_tables(), Content)
