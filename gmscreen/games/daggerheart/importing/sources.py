"""Finding the files to import, and handing each to its format."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

from gmscreen.engine.words import listed, reason
from gmscreen.games.daggerheart.importing import documents, foundry, markdown, spellings, spreadsheet
from gmscreen.games.daggerheart.importing.entries import (
    LARGEST_FILE,
    MOST_ENTRIES,
    MOST_FILES,
    Entry,
    Found,
    key_of,
    keyed,
    prose,
)
from gmscreen.games.daggerheart.importing.report import Report
from gmscreen.textfile import Unreadable, read_at_most


def _note(text: str) -> Found:
    fenced = False
    for found in documents.fenced(text):
        fenced = True
        yield found
    # A note with a fence often repeats the block as prose, for searching.
    if not fenced:
        yield from markdown.entries(text)


def _yaml(text: str) -> Found:
    return documents.members(documents.from_yaml(text))


_FORMATS: dict[str, Callable[[str], Found]] = {
    ".json": lambda text: documents.members(documents.from_json(text)),
    ".yaml": _yaml,
    ".yml": _yaml,
    ".csv": spreadsheet.entries,
    ".tsv": spreadsheet.entries,
    ".md": _note,
    ".markdown": _note,
}


def files(paths: Iterable[Path], report: Report) -> Iterator[Path]:
    seen: set[str] = set()
    for path in paths:
        for file in _within(path, report) if os.path.isdir(path) else [path]:  # noqa: PTH112
            if len(seen) == MOST_FILES:
                report.skip(path, f"one import reads at most {MOST_FILES:,} files, so it stopped before {file.name}")
                return
            if (real := os.path.realpath(file)) not in seen:
                seen.add(real)
                yield file


def _within(folder: Path, report: Report) -> Iterator[Path]:
    """Hidden files and folders, such as a vault's `.obsidian` and `.trash`, are not the GM's blocks."""
    empty = True
    for root, folders, names in os.walk(folder, onerror=lambda error: report.skip(Path(error.filename), reason(error))):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for link in (name for name in folders if Path(root, name).is_symlink()):
            report.skip(Path(root, link), "it is a link to a folder; name it to import it")
        for name in sorted(name for name in names if not name.startswith(".")):
            empty = False
            yield Path(root, name)
    if empty:
        report.skip(folder, "it holds no file")


def entries(path: Path) -> Found:
    """What is wrong with the file as a whole comes as an entry with no place."""
    try:
        text = _text(path)
        found = list(islice(_FORMATS[path.suffix.lower()](text), MOST_ENTRIES + 1))
        if not found:
            raise Unreadable("it holds no stat block")
        if len(found) > MOST_ENTRIES:
            raise Unreadable(f"it holds over {MOST_ENTRIES:,} entries; split it")
    except Unreadable as problem:
        found = [("", problem)]
    return iter(found)


def _text(path: Path) -> str:
    try:
        # A missing file is reported as missing, whatever its suffix.
        path.stat()
        if path.suffix.lower() not in _FORMATS or not path.is_file():
            raise Unreadable(f"it is not a {listed(_FORMATS, 'or')} file")
        return read_at_most(path, LARGEST_FILE, if_not_utf8=" (in a spreadsheet, “CSV UTF-8”)")
    except OSError as error:
        raise Unreadable(reason(error)) from error


def label(place: str, entry: object) -> str:
    name = keyed(entry).get("name")
    name = prose(name[:60]) if isinstance(name, str) else ""
    return f"{name} ({place})" if name else place


def in_srd_shape(found: object) -> Entry:
    if not isinstance(found, dict):
        raise Unreadable("it is not a stat block")
    entry = keyed(found)
    if foundry.is_actor(entry):
        return foundry.in_srd_shape(entry)
    spelt = {key_of(key): str(key) for key in found}
    return spellings.in_srd_shape(entry) | {"ourspelling": spelt}
