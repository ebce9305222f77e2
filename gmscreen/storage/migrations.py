"""Bringing older campaign files up to today's format."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

Tables = dict[str, Any]

FORMAT = 1
STEPS: dict[int, Callable[[Tables], None]] = {}
"""Each changes, in place, the tables of that format into those of the next."""


def migrated(tables: Tables, format_: int) -> Tables:
    if format_ == FORMAT:
        return tables
    tables = deepcopy(tables)
    for older in range(format_, FORMAT):
        STEPS[older](tables)
    return tables
