"""The GM's own charms, taboos and adversaries."""

from pathlib import Path
from typing import Any

from gmscreen.content.reading import Report, Unreadable, naming, not_a_key, tables_in, toml_names
from gmscreen.content.salt_and_thorn import built_in
from gmscreen.content.salt_and_thorn.reading import Entry, entries
from gmscreen.games.salt_and_thorn.rules.content import Adversary, Charm, Content, Taboo

MOST_FILES = 200
_Files = dict[Path, dict[str, Any]]


def read(folder: Path, report: Report) -> Content:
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
            if name.lower() not in Content._fields:
                naming(path, report)(f"{name[:40]} {not_a_key(name, Content._fields)}. It is left out.")
    charms, _ = _gather(files, "charms", Charm, report)
    taboos, _ = _gather(files, "taboos", Taboo, report)
    blocks, homes = _gather(files, "adversaries", Adversary, report)
    for id_, block in blocks.items():
        for charm in block.ward.charms if block.ward else ():
            if charm not in charms and charm not in built_in().charms:
                naming(homes[id_], report)(f"adversaries.{id_}.ward.charms names {charm!r}, which is no charm.")
    return Content(charms, taboos, blocks)


def _gather(files: _Files, kind: str, model: type[Entry], report: Report) -> tuple[dict[str, Entry], dict[str, Path]]:
    """The entries of one kind, and the file that each came from."""
    found: dict[str, Entry] = {}
    homes: dict[str, Path] = {}
    for path, tables in files.items():
        for id_, entry in entries(tables, kind, model, naming(path, report)):
            if id_ in found:
                naming(path, report)(f"{kind}.{id_} is also in {homes[id_].name}. This later one is used.")
            found[id_], homes[id_] = entry, path
    return found, homes
