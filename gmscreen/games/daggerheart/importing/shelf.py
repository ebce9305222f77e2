"""An imported block's file: writing it, and noticing that the GM has written in it since."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from gmscreen.engine.schema import tables
from gmscreen.engine.words import clean, reason
from gmscreen.games.daggerheart.content import Adversary
from gmscreen.games.daggerheart.importing.report import Outcome
from gmscreen.games.daggerheart.library.imported import is_edited, sealed
from gmscreen.statements import BLANK, Statement, header, key
from gmscreen.textfile import Unreadable, replace_file

_PREFACE = "# Yours to edit. Importing again leaves an edited file alone, unless you say --replace."
READING = 3
"""Raise it when a feature's text would now be played differently, and have `storage.upgrades.imports` follow."""


def alike(one: Adversary, other: Adversary) -> bool:
    """Whatever files they came from."""
    return replace(one, credit="") == replace(other, credit="")


def put(folder: Path, id_: str, block: Adversary, source: Path, over_edits: bool) -> Outcome:
    path = folder / f"{id_}.toml"
    try:
        outcome = _outcome(path, id_, block, over_edits)
        if outcome not in ("unchanged", "kept"):
            folder.mkdir(parents=True, exist_ok=True)
            replace_file(path, _text(id_, block, source).encode())
    except OSError as error:
        raise Unreadable(f"it could not be saved in {folder}: {reason(error)}") from error
    return outcome


def _outcome(path: Path, id_: str, block: Adversary, over_edits: bool) -> Outcome:
    try:
        text = path.read_text("utf-8-sig", errors="replace")
    except FileNotFoundError:
        return "new"
    if is_edited(path):
        return "replaced" if over_edits else "kept"
    filed = tomllib.loads(text)["adversaries"][id_]
    return "unchanged" if filed | {"credit": block.credit} == tables(block) else "updated"


def _text(id_: str, block: Adversary, source: Path) -> str:
    head = {"source": clean(str(source.absolute())), "reading": READING, "digest": ""}
    lines = [*_table(("imported",), head), *_table(("adversaries", id_), tables(block))]
    return sealed(f"{_PREFACE}\n{''.join(line.text for line in lines)}")


def _table(path: tuple[str, ...], table: dict[str, Any]) -> Iterator[Statement]:
    """Laid out as our own blocks are, with a table for each feature and its effects inline."""
    yield from (BLANK, header(path))
    yield from (key((*path, name), value, path) for name, value in table.items() if name != "features")
    for id_, feature in table.get("features", {}).items():
        yield from _table((*path, "features", id_), feature)
