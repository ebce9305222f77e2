"""The charms, taboos and adversaries in one of the GM's own files."""

from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec

from gmscreen.content.reading import LONGEST_NAME, Report, id_of, no_stray_keys
from gmscreen.engine.schema import WrongValue, build
from gmscreen.games.salt_and_thorn.rules.checks import check_entry
from gmscreen.games.salt_and_thorn.rules.content import Adversary, Charm, Taboo

LARGEST_ENTRY = 40_000
"""A campaign keeps a copy of what it uses, and has a limit of its own."""

Entry = TypeVar("Entry", Charm, Taboo, Adversary)


def entries(tables: dict[str, Any], kind: str, model: type[Entry], report: Report) -> Iterator[tuple[str, Entry]]:
    """The sound entries of one kind, with their ids."""
    for table in (table for name, table in tables.items() if name.lower() == kind):
        if not isinstance(table, dict):
            report(f"{kind} must hold tables, each headed like [{kind}.its-id]. It is left out.")
            continue
        for name, given in table.items():
            key = f"{kind}.{name[:LONGEST_NAME]}"
            try:
                yield id_of(name, key), _entry(given, model, key)
            except WrongValue as error:
                report(f"{error}. That entry is left out.")
            except RecursionError:
                report(f"{key} is nested too deeply. That entry is left out.")


def _entry(given: object, model: type[Entry], key: str) -> Entry:
    entry = build(given, model, key)
    no_stray_keys(given, entry, key)
    if not entry.name.strip() or len(entry.name) > LONGEST_NAME:
        raise WrongValue(f"{key}.name", f"must be from 1 to {LONGEST_NAME} characters")
    if len(msgspec.json.encode(entry)) > LARGEST_ENTRY:
        raise WrongValue(key, f"is over {LARGEST_ENTRY // 1000} kB, the most for one entry")
    check_entry(key, entry)
    return entry
