"""The GM's own folder of notes: finding, reading and following them. Nothing here writes."""

import atexit
import os
import re
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gmscreen.engine.move import Refused
from gmscreen.engine.words import reason
from gmscreen.textfile import Unreadable, read_at_most

if TYPE_CHECKING:
    from gmscreen.notebook.folder_note import Note

MOST_NOTES = 10_000
MOST_BYTES = 50_000_000
MOST_FILES = 50_000
LARGEST_NOTE = 2_000_000
_ENDINGS = (".md", ".markdown", ".txt")
_PASSED_OVER = re.compile(r"^\.|(?<![a-z])template[sr]?(?![a-z])|\.excalidraw\.md$|^node_modules$", re.IGNORECASE)
_STINT = 0.004
"""The seconds of reading in the background, after which the screen has its turn."""


class Missing(Refused):
    pass


class Reading(NamedTuple):
    notes: Sequence["Note"] = ()
    problems: Sequence[str] = ()


def located(written: str, campaign: Path) -> Path:
    return campaign.parent / os.path.expanduser(written)  # noqa: PTH111 (Path's raises at “~ notes”)


def survey(root: Path, campaign: Path) -> dict[str, os.stat_result]:
    """Each note, by its path from the top. The campaign's own files are none. Raises Refused."""
    found, size = {}, 0
    advice = "Point at the folder for this campaign alone."
    try:
        own = root.resolve(), campaign.resolve().parent
        if root.is_file():
            if root.suffix.lower() not in _ENDINGS:
                raise Refused(f"{root.name} is not a Markdown file. Give a file that ends in .md, or a folder.")
            return {} if own[0] == own[1] / f"{campaign.stem}.prep.md" else {root.name: root.stat()}
        for count, (source, file, folder) in enumerate(_walk(str(own[0]), "", set())):
            if count >= MOST_FILES:
                raise Refused(f"{root} holds over {MOST_FILES:,} files, which is too many to read. {advice}")
            ours = file.name.startswith(f"{campaign.stem}.") and folder == str(own[1])
            with suppress(OSError):
                if file.name.lower().endswith(_ENDINGS) and file.is_file() and not ours:
                    found[source] = file.stat()
                    size += min(found[source].st_size, LARGEST_NOTE)
            if len(found) > MOST_NOTES or size > MOST_BYTES:
                most = f"{MOST_NOTES:,} notes or {MOST_BYTES // 1_000_000} MB"
                raise Refused(f"{root} holds over {most}, which is too much to read. {advice}")
    except FileNotFoundError as error:
        raise Missing(f"Your notes are missing: there is nothing at {root}. Play goes on without them.") from error
    except (OSError, RuntimeError) as error:
        why = reason(error) if isinstance(error, OSError) else "it is a link to itself"
        raise Missing(f"Your notes at {root} cannot be read: {why}. Play goes on without them.") from error
    return found


def _walk(folder: str, lead: str, seen: set[str]) -> Iterator[tuple[str, os.DirEntry[str], str]]:
    """Links are followed, but never upwards, and into no folder twice."""
    seen.add(folder)
    with os.scandir(folder) as listing:
        files = sorted(listing, key=lambda file: (file.is_symlink(), file.name))
    for file in (file for file in files if not _PASSED_OVER.search(file.name)):
        yield lead + file.name, file, folder
        with suppress(OSError):
            real = os.path.realpath(file) if file.is_dir() else folder
            if real not in seen and not Path(folder).is_relative_to(real):
                yield from _walk(real, f"{lead}{file.name}/", seen)


class Folder:
    def __init__(self, root: Path, campaign: Path, read_as: Mapping[str, str]) -> None:
        self.root, self._campaign, self._read_as = root, campaign, read_as
        self.reading: Reading | None = None
        """Replaced whole, and only when a note has changed."""
        self.turn = 0
        """Counts the readings."""
        self._notes: dict[str, tuple[object, Note | str | None]] = {}
        """With how the file stood. A text says why it could not be read."""
        self._lock, self._stop = threading.Lock(), threading.Event()
        self._thread: threading.Thread | None = None
        self._rested = 0.0

    def path_of(self, source: str) -> Path:
        return self.root if self.root.is_file() else self.root / source

    def read(self) -> None:
        """Waits until `reading` is up to date."""
        if not (self._thread and self.reading):
            self._refresh()

    def _refresh(self) -> Refused | None:
        with self._lock:
            try:
                files = survey(self.root, self._campaign)
            except Refused as refusal:
                if self.reading != (refused := Reading((), [str(refusal)])):
                    self.reading, self._notes, self.turn = refused, {}, self.turn + 1
                return refusal
            notes, alone = {}, self.root.is_file()
            for source, file in files.items():
                stamp, old = (file.st_mtime_ns, file.st_ctime_ns, file.st_size), self._notes.get(source)
                notes[source] = old if old and old[0] == stamp else (stamp, self._note(source, file, alone))
                if self._rest():
                    return None
            if notes != self._notes or not self.reading or (self.reading.problems and not notes):
                read = [note for _, note in notes.values() if note]
                problems = [note for note in read if isinstance(note, str)]
                self._notes = notes
                self.reading = Reading([note for note in read if not isinstance(note, str)], problems)
                self.turn += 1
        return None

    def _note(self, source: str, file: os.stat_result, alone: bool) -> "Note | str | None":
        from gmscreen.notebook.folder_note import read_note

        try:
            text = read_at_most(self.root if alone else self.root / source, LARGEST_NOTE)
        except (OSError, Unreadable) as error:
            return f"{source} is not read: {reason(error) if isinstance(error, OSError) else error}."
        # A file's name may hold bytes that are no text.
        return read_note(source.encode(errors="replace").decode(), text, file.st_mtime_ns, self._read_as, alone)

    def _rest(self) -> bool:
        """In the background, stands back while the screen is busy. Returns whether to give up."""
        if threading.current_thread() is self._thread and time.perf_counter() - self._rested > _STINT:
            for _ in range(20):
                before = time.process_time()
                self._stop.wait(_STINT / 2)
                if time.process_time() - before < _STINT / 8:
                    break
            self._rested = time.perf_counter()
        return self._stop.is_set()

    def follow(self) -> None:
        """Reads on another thread, and again after each save."""
        if not self._thread:
            self._thread = threading.Thread(target=self._follow, name="notes", daemon=True)
            self._thread.start()
            atexit.register(self.close)

    def close(self) -> None:
        self._stop.set()
        if self._thread:
            self._thread.join(2)
            atexit.unregister(self.close)

    def _follow(self) -> None:
        pause = 0.0
        while not self._stop.wait(pause):
            refusal = self._refresh()
            pause = 0.4 if not refusal or isinstance(refusal, Missing) else 30
            if not refusal:
                # A folder that the system cannot watch is looked through after each pause instead.
                with suppress(OSError, RuntimeError, ImportError):
                    self._watch()

    def _watch(self) -> None:
        """Until the folder goes, or another takes its place."""
        from watchfiles import watch

        deep = self.root.is_dir()
        top = self.root if deep else self.root.resolve().parent
        identity = top.stat().st_ino
        saves = watch(
            top,
            watch_filter=None,
            debounce=200,
            step=100,
            rust_timeout=300,
            yield_on_timeout=True,
            stop_event=self._stop,
            recursive=deep,
            ignore_permission_denied=True,
        )
        for turn, changes in enumerate(saves):
            # The first turn catches what was saved before the watch began.
            if top.stat().st_ino != identity or ((changes or not turn) and self._refresh()):
                return
