"""The adversaries, the characters' options and a frame's own content, in one of the GM's own files."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import msgspec

from gmscreen.engine.schema import WrongValue, build
from gmscreen.games.daggerheart.characters.entries.option_checks import check_option
from gmscreen.games.daggerheart.characters.entries.options import KINDS
from gmscreen.games.daggerheart.checks import check_adversary
from gmscreen.games.daggerheart.content import Adversary
from gmscreen.games.reading import LONGEST_NAME, Report, id_of, no_stray_keys

LARGEST_ENTRY = 40_000
"""A campaign keeps a copy of what it uses, and has a limit of its own."""


class Kind(NamedTuple):
    """One sort of entry."""

    model: type[Any]
    check: Callable[[str, Any], None]


ADVERSARIES = Kind(Adversary, check_adversary)
OPTIONS = {kind: Kind(model, check_option) for kind, model in KINDS.items()}


def entries(tables: dict[str, Any], kind: str, model: Kind, report: Report) -> Iterator[tuple[str, Any]]:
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


def _entry(given: object, kind: Kind, key: str) -> Any:
    entry = build(given, kind.model, key)
    no_stray_keys(given, entry, key)
    if not entry.name.strip() or len(entry.name) > LONGEST_NAME:
        raise WrongValue(f"{key}.name", f"must be from 1 to {LONGEST_NAME} characters")
    if len(msgspec.json.encode(entry)) > LARGEST_ENTRY:
        raise WrongValue(key, f"is over {LARGEST_ENTRY // 1000} kB, the most for one entry")
    kind.check(key, entry)
    return entry
