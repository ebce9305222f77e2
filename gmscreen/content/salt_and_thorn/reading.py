"""Reading one of the GM's own files, so that every mistake in it is named."""

import os
import stat
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from gmscreen.rules.salt_and_thorn.checks import check_entry
from gmscreen.rules.salt_and_thorn.lore import Adversary, Charm, Taboo
from gmscreen.schema import Frozen, Id, WrongValue, build
from gmscreen.words import clean, listed

LARGEST_FILE = 1_000_000
LARGEST_ENTRY = 40_000
"""A campaign keeps a copy of what it uses, and has a limit of its own."""
LONGEST_NAME = 120

Entry = TypeVar("Entry", Charm, Taboo, Adversary)
Report = Callable[[str], None]


class Unreadable(Exception):
    pass


class _Named(Frozen):
    id: Id


def tables_in(path: Path) -> dict[str, Any]:
    try:
        found = path.stat()
        if not stat.S_ISREG(found.st_mode):
            raise Unreadable("it is not a file")
        if found.st_size > LARGEST_FILE:
            raise Unreadable(f"it is over {LARGEST_FILE // 1_000_000} MB, the most for one file")
        return tomllib.loads(path.read_text("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise Unreadable("it is not UTF-8 text; save it as UTF-8") from error
    except ValueError as error:
        raise Unreadable(f"it is not valid TOML: {error}") from error
    except RecursionError as error:
        raise Unreadable("it is nested too deeply") from error
    except OSError as error:
        raise Unreadable((error.strerror or str(error)).lower()) from error


def entries(tables: dict[str, Any], kind: str, model: type[Entry], report: Report) -> Iterator[tuple[str, Entry]]:
    """The sound entries of one kind, with their ids."""
    for table in (table for name, table in tables.items() if name.lower() == kind):
        if not isinstance(table, dict):
            report(f"{kind} must hold tables, each headed like [{kind}.its-id]. It is left out.")
            continue
        for name, given in table.items():
            key = f"{kind}.{name[:LONGEST_NAME]}"
            try:
                yield _id(name, key), _entry(given, model, key)
            except WrongValue as error:
                report(f"{error}. That entry is left out.")
            except RecursionError:
                report(f"{key} is nested too deeply. That entry is left out.")


def _id(name: str, key: str) -> str:
    if not any(map(str.isalpha, name)) or len(name) > LONGEST_NAME:
        raise WrongValue(key, f"needs an id with a letter in it, of at most {LONGEST_NAME} characters")
    return build({"id": name}, _Named, key).id


def _entry(given: object, model: type[Entry], key: str) -> Entry:
    entry = build(given, model, key)
    _no_stray_keys(given, entry, key)
    if not entry.name.strip() or len(entry.name) > LONGEST_NAME:
        raise WrongValue(f"{key}.name", f"must be from 1 to {LONGEST_NAME} characters")
    if len(msgspec.json.encode(entry)) > LARGEST_ENTRY:
        raise WrongValue(key, f"is over {LARGEST_ENTRY // 1000} kB, the most for one entry")
    check_entry(key, entry)
    return entry


def _no_stray_keys(given: Any, built: object, key: str) -> None:
    """`build` passes over keys that it does not know. Here one is a misspelling that would quietly change play."""
    if isinstance(built, msgspec.Struct):
        fields = built.__struct_fields__
        for name, value in given.items():
            if name.lower() in fields:
                _no_stray_keys(value, getattr(built, name.lower()), f"{key}.{name}")
            elif name.lower() != built.__struct_config__.tag_field:
                raise WrongValue(f"{key}.{name[:40]}", not_a_key(name, fields))
    elif isinstance(built, dict):
        for (name, value), item in zip(given.items(), built.values(), strict=True):
            _no_stray_keys(value, item, f"{key}.{name}")
    elif isinstance(built, tuple):
        for value, item in zip(given, built, strict=True):
            _no_stray_keys(value, item, key)


def not_a_key(name: str, known: tuple[str, ...]) -> str:
    from difflib import get_close_matches

    return f"is not a key here; try {listed(get_close_matches(name.lower()[:40], known, 1) or known, 'or', 40)}"


def naming(path: Path, report: Report) -> Report:
    return lambda problem: report(clean(f"{path.parent.name}/{path.name}: {problem}"))


def toml_names(folder: Path, report: Report) -> list[str]:
    """Hidden files are editors' drafts and locks."""
    try:
        names = os.listdir(folder)  # noqa: PTH208 - making 2,000 Paths would slow the launch
        return sorted(name for name in names if name.lower().endswith(".toml") and name[0] != ".")
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        report(clean(f"{folder} cannot be read: {(error.strerror or str(error)).lower()}."))
        return []
