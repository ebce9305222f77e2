"""Bringing what an earlier release stored up to today's format."""

import re
from collections.abc import Callable
from copy import deepcopy
from typing import Any

Tables = dict[str, Any]

FORMAT = 2
_FORMAT = re.compile(r"""^[ \t"']*format[ \t"']*=[ \t"'+]*(\d{1,9})""", re.MULTILINE | re.IGNORECASE)


def is_outdated(text: str) -> bool:
    """At a glance, without parsing."""
    found = _FORMAT.search(text)
    return found is not None and int(found[1]) < FORMAT


def _to_format_2(tables: Tables) -> None:
    from gmscreen.storage.upgrades import changeling
    from gmscreen.storage.upgrades.campaigns import to_format_2

    to_format_2(tables)
    changeling.to_format_2(tables)


STEPS: dict[int, Callable[[Tables], None]] = {1: _to_format_2}
"""Each changes, in place, the tables of that format into those of the next."""


def migrated(tables: Tables, format_: int) -> Tables:
    if format_ == FORMAT:
        return tables
    tables = deepcopy(tables)
    for older in range(format_, FORMAT):
        STEPS[older](tables)
    return tables
