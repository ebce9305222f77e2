"""Reading one of the user's own files, so that every mistake in it is named."""

import os
import stat
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from gmscreen.engine.schema import Frozen, Id, WrongValue, build
from gmscreen.engine.words import clean, listed, reason
from gmscreen.textfile import Unreadable as Unreadable
from gmscreen.textfile import read_at_most

LARGEST_FILE = 1_000_000
LONGEST_NAME = 120

Report = Callable[[str], None]


class _Named(Frozen):
    id: Id


def tables_in(path: Path) -> dict[str, Any]:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise Unreadable("it is not a file")
        return tomllib.loads(read_at_most(path, LARGEST_FILE, ", the most for one file"))
    except ValueError as error:
        raise Unreadable(f"it is not valid TOML: {error}") from error
    except RecursionError as error:
        raise Unreadable("it is nested too deeply") from error
    except OSError as error:
        raise Unreadable(reason(error)) from error


def id_of(name: str, key: str) -> str:
    if not any(map(str.isalpha, name)) or len(name) > LONGEST_NAME:
        raise WrongValue(key, f"needs an id with a letter in it, of at most {LONGEST_NAME} characters")
    return build({"id": name}, _Named, key).id


def no_stray_keys(given: Any, built: object, key: str) -> None:
    """`build` passes over keys that it does not know. Here one is a misspelling that would quietly change play."""
    if isinstance(built, msgspec.Struct):
        fields = dict(zip(built.__struct_encode_fields__, built.__struct_fields__, strict=True))
        for name, value in given.items():
            if name.lower() in fields:
                no_stray_keys(value, getattr(built, fields[name.lower()]), f"{key}.{name}")
            elif name.lower() != built.__struct_config__.tag_field:
                raise WrongValue(f"{key}.{name[:40]}", not_a_key(name, tuple(fields)))
    elif isinstance(built, dict):
        for (name, value), item in zip(given.items(), built.values(), strict=True):
            no_stray_keys(value, item, f"{key}.{name}")
    elif isinstance(built, tuple):
        for value, item in zip(given, built, strict=True):
            no_stray_keys(value, item, key)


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
        report(clean(f"{folder} cannot be read: {reason(error)}."))
        return []
