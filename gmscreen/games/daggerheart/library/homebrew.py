"""The GM's own adversaries and characters' options, and whatever else a frame lets them write."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from gmscreen.games import frame_terms
from gmscreen.games.daggerheart.library.reading import Kind, entries
from gmscreen.games.reading import Report, Unreadable, naming, not_a_key, tables_in, toml_names

MOST_FILES = 200
_Files = dict[Path, dict[str, Any]]


class Brewed(NamedTuple):
    entries: dict[str, Any]
    homes: dict[str, Path]
    """The file that each came from."""


Stamps = dict[str, tuple[int, int, int]]


def stamps(folder: Path) -> Stamps:
    """Enough to tell that a file has changed, without reading any."""
    found = {}
    for name in toml_names(folder, lambda problem: None)[:MOST_FILES]:
        with suppress(OSError):
            status = os.stat(f"{folder}/{name}")  # noqa: PTH116 - it runs twice a second, and Paths are slow
            found[name] = (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
    return found


def read(folder: Path, kinds: Mapping[str, Kind], report: Report) -> dict[str, Brewed]:
    names = toml_names(folder, report)
    if len(names) > MOST_FILES:
        report(f"{folder.name} holds over {MOST_FILES} files. Those after {names[MOST_FILES - 1]!r} are left out.")
    files: _Files = {}
    for path in (folder / name for name in names[:MOST_FILES]):
        try:
            files[path] = tables_in(path)
        except Unreadable as error:
            naming(path, report)(f"{error}. The file is left out.")
            continue
        for name in files[path]:
            if name.lower() not in (*kinds, *frame_terms.KINDS):
                naming(path, report)(f"{name[:40]} {not_a_key(name, tuple(kinds))}. It is left out.")
    return {kind: _gather(files, kind, model, report) for kind, model in kinds.items()}


def _gather(files: _Files, kind: str, model: Kind, report: Report) -> Brewed:
    found: dict[str, Any] = {}
    homes: dict[str, Path] = {}
    for path, tables in files.items():
        for id_, entry in entries(tables, kind, model, naming(path, report)):
            if id_ in found:
                naming(path, report)(f"{kind}.{id_} is also in {homes[id_].name}. This later one is used.")
            found[id_], homes[id_] = entry, path
    return Brewed(found, homes)
