"""An imported block's file: writing it, and noticing that the GM has written in it since."""

import json
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from gmscreen.engine.schema import tables
from gmscreen.engine.words import clean, reason
from gmscreen.games.daggerheart.content import Adversary
from gmscreen.games.daggerheart.importing.limits import Unreadable
from gmscreen.games.daggerheart.importing.report import Outcome
from gmscreen.games.daggerheart.library.imported import DIGEST, READING, digest, is_edited

_PREFACE = "# Yours to edit. Importing again leaves an edited file alone, unless you say --replace."


def alike(one: Adversary, other: Adversary) -> bool:
    """Whatever files they came from."""
    return replace(one, credit="") == replace(other, credit="")


def put(folder: Path, id_: str, block: Adversary, source: Path, over_edits: bool) -> Outcome:
    path = folder / f"{id_}.toml"
    try:
        outcome = _outcome(path, id_, block, over_edits)
        if outcome not in ("unchanged", "kept"):
            _write(path, _text(id_, block, source))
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
    head = [
        _PREFACE,
        "",
        "[imported]",
        f"source = {_value(clean(str(source.absolute())))}",
        f"reading = {READING}",
        'digest = ""',
    ]
    text = "\n".join([*head, *_table(f"adversaries.{_key(id_)}", tables(block)), ""])
    return DIGEST.sub(f'digest = "{digest(text)}"', text, count=1)


def _table(name: str, table: dict[str, Any]) -> Iterator[str]:
    """Laid out as our own blocks are, with a table for each feature and its effects inline."""
    yield from ("", f"[{name}]")
    yield from (f"{key} = {_value(value)}" for key, value in table.items() if key != "features")
    for id_, feature in table.get("features", {}).items():
        yield from _table(f"{name}.features.{_key(id_)}", feature)


def _key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else _value(key)


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(key)} = {_value(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    # JSON writes clean text, whole numbers and booleans as TOML does.
    return json.dumps(value, ensure_ascii=False)


def _write(path: Path, text: str) -> None:
    """Whole or not at all. The draft's name is this process's own, and never ends in .toml."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.stem}.{os.getpid()}.new")
    try:
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
