"""Imported blocks that an earlier release filed: their features are read again, except those that the GM edited."""

import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gmscreen.storage.upgrades import Tables
from gmscreen.textfile import Unreadable, read_at_most, rewrite

READING = 3
_LARGEST = 2_000_000
_FIRST_PLAYED = re.compile(
    r"(?i)^group attack|countdown \(|make an attack .*against .*(?:success,|against take)|successful attack .*gain"
)
"""The first reading gave effects to no other wording."""


class Importer(NamedTuple):
    """What only the game knows."""

    read: Callable[[str, str, str, bool], tuple[Tables, Tables]]
    """From a name, kind, text and whether it has Stress: the feature, and the fields of its block that it sets."""
    is_edited: Callable[[Path], bool]
    sealed: Callable[[str], str]


def upgrade(folder: Path, importer: Callable[[], Importer]) -> None:
    """The files are looked at only when some have come or gone. One that cannot be rewritten plays as it is."""
    seen, whole = folder.with_name(f".{folder.name}.reading"), True
    with suppress(OSError):
        if not folder.is_dir() or (seen.exists() and seen.read_bytes() == _stamp(folder)):
            return
        for path in sorted(each for each in folder.iterdir() if each.suffix.lower() == ".toml" and each.is_file()):
            try:
                text = read_at_most(path, _LARGEST)
                if f"\nreading = {READING}\n" not in text and _is_old(tomllib.loads(text)):
                    game, copy = importer(), folder.with_name(f"{folder.name}.before-upgrade") / path.name
                    rewrite(path, partial(_upgraded, game, game.is_edited(path)), copy)
            except (OSError, Unreadable, ValueError, RecursionError, LookupError, TypeError, AttributeError):
                # The library names the mistake, and it is tried again once that is mended.
                whole = False
        if whole:
            seen.write_bytes(_stamp(folder))


def _stamp(folder: Path) -> bytes:
    return f"{READING} {folder.stat().st_mtime_ns}".encode()


def _is_old(tables: Tables) -> bool:
    return "imported" in tables and tables["imported"].get("reading", 1) in range(1, READING)


def _upgraded(game: Importer, edited: bool, text: str) -> str:
    from gmscreen.storage.document import Document

    old = tomllib.loads(text)
    new, first = deepcopy(old), old["imported"].get("reading", 1) == 1
    new["imported"]["reading"] = READING
    for block in new["adversaries"].values():
        # The first reading set none of these but `resists`, which the GM may have taken away.
        lacking = {"direct", "immune", *([] if edited else ["resists"])} - block.keys() if first else set()
        for id_, filed in block.get("features", {}).items():
            words = (filed["name"], filed.get("kind", "action"), filed.get("text", ""), not block.get("environment"))
            today, fields = game.read(*words)
            if not edited or (_as_first_read if first else _as_second_read)(filed, today):
                block["features"][id_] = today
                for key in sorted(lacking & fields.keys()):
                    block[key] = fields[key] if key == "direct" else [*dict.fromkeys(block.get(key, []) + fields[key])]
    document = Document(text)
    document.patch(old, new)
    return document.text if edited else game.sealed(document.text)


def _as_first_read(filed: Tables, today: Tables) -> bool:
    """Whether today's reading only adds to it. In any doubt the feature is the GM's own, and is kept."""
    keys = filed.keys() | {"fear", "stress"}
    if _FIRST_PLAYED.search(f"{filed['name']} {filed.get('text')}"):
        keys |= {"effects", "when"}
    return all(filed.get(key) == today.get(key) for key in keys)


def _as_second_read(filed: Tables, today: Tables) -> bool:
    later = ("only",) if "effects" in today else ("only", "standard_only")
    return filed == {key: value for key, value in today.items() if key not in later}
