"""One campaign on disk. A save takes the lock, records the new text as pending, replaces the TOML, then confirms."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from msgspec.structs import replace

from gmscreen.rules.move import Event
from gmscreen.storage import files, migrations
from gmscreen.storage.files import Broken, Unusable
from gmscreen.storage.history import Change, Entry, History
from gmscreen.storage.keeper import Keeper
from gmscreen.storage.notes import Notes
from gmscreen.storage.version import Decode, Header, Newer, Version, read_version
from gmscreen.storage.writer import Writer, first_text

Stamp = Callable[[Version, str, tuple[Event, ...]], Entry]
"""Makes the journal entry for a line and its events, placed in a version's session."""
LOCK_PATIENCE = 10
_REREADS = (0.03, 0.1)


class Store:
    version: Version

    def __init__(self, path: Path, decode: Decode, stamp: Stamp) -> None:
        self.path, self._decode, self._stamp = path, decode, stamp
        # Every way to the file, by symlink or not, has to share one lock and one history.
        real = path.resolve()
        self.notices: list[str] = []
        """What the GM should hear about the files."""
        self.unsaved = ""
        """Why the latest moves are only in memory."""
        self.notes = Notes(real.with_suffix(".notes.md"))
        self.history = Keeper(real.with_suffix(".history"), self.notices.append)
        self.writer = Writer(decode)
        self._lock = FileLock(real.with_name(f".{real.stem}.lock"))
        self._on_disk: str | None = None
        self._notes_owed: list[Change] = []

    def close(self) -> None:
        self.history.close()

    @contextmanager
    def locked(self) -> Iterator[None]:
        try:
            self._lock.acquire(LOCK_PATIENCE, poll_interval=0.002)
        except Timeout as error:
            raise Unusable(f"Another gmscreen is holding {self.path.name}. Try again, or close it.") from error
        except OSError:
            # A folder that cannot take the lock cannot take a save either, and that is reported then.
            yield
            return
        try:
            yield
        finally:
            self._lock.release()

    def create(self, game: str, campaign: Any, opening: str) -> None:
        header = Header(migrations.FORMAT, game, os.urandom(8).hex())
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.locked():
                if os.path.lexists(self.path):
                    raise Unusable(f"{self.path} is already there, and is never overwritten. Pick another name.")
                files.replace_file(self.path, first_text(header, campaign).encode())
                self.sync(opening)
        except OSError as error:
            raise Unusable(f"{self.path} cannot be created: {files.reason(error)}.") from error

    def read(self) -> Version:
        """Editors truncate before they write, so a file is broken only if it stays so."""
        try:
            for pause in _REREADS:
                with suppress(Broken, FileNotFoundError):
                    return read_version(files.read_text(self.path), self._decode)
                time.sleep(pause)
            return read_version(files.read_text(self.path), self._decode)
        except Newer as error:
            raise Newer(f"{self.path} cannot be opened: {error}.") from error
        except Broken as error:
            raise Broken(f"{self.path.name} cannot be read: {error}. It is left as it is.") from error
        except OSError as error:
            raise Unusable(f"{self.path} cannot be read: {files.reason(error)}.") from error

    def peek(self) -> None:
        """Read the campaign without touching the lock or the history."""
        self.version = self.read()
        self._on_disk = self.version.text

    def changed_outside(self) -> bool:
        try:
            return files.read_text(self.path) != self._on_disk
        except Broken:
            return True
        except OSError:
            return self._on_disk is None

    def sync(self, opening: str = "The journal starts here.") -> None:
        """Catch up with the disk. Hold the lock."""
        if self.unsaved:
            return
        self.history.follow_file()
        if self.changed_outside():
            self.peek()
        id_ = self.version.header.id
        if id_ and self.history.do(lambda history: history.get("id")) not in (id_, None):
            self.history.set_aside("other", "The history belonged to another campaign")
        self.history.do(lambda history: self._reconcile(history, opening))

    def _reconcile(self, history: History, opening: str) -> None:
        version, pending = self.version, history.pending
        if pending and version.text != history.get("confirmed") and version.header.revision >= pending.revision:
            # The save before was cut short after the file had been replaced.
            with suppress(OSError):
                if pending.entry.kind == "undo" or self.notes.lines()[-1:] != [pending.note]:
                    self._write_note(pending)
            history.confirm(pending)
        confirmed, latest = history.get("confirmed"), history.get("revision") or 0
        if version.text == confirmed:
            return
        if confirmed is None:
            history.set(id=version.header.id or os.urandom(8).hex())
            entry = self._stamp(version, "", (Event(opening, "aside"),))
        elif version.header.revision < latest:
            stale = "An older copy was saved over the campaign. Undo brings back what it replaced."
            self.notices.append(stale)
            entry = self._stamp(version, "hand edit", (Event(stale, "banner"),))
        else:
            entry = self._stamp(version, "hand edit", (Event("The file was edited by hand."),))
        history.confirm(Change(version.text, max(latest, version.header.revision), entry))

    def _next_header(self, game: str) -> Header:
        id_, latest = self.history.do(lambda history: (history.get("id"), history.get("revision") or 0))
        own = self.version.header
        return Header(migrations.FORMAT, game, own.id or id_ or "", max(latest, own.revision) + 1)

    def commit(self, campaign: Any, line: str, events: tuple[Event, ...], note: str = "") -> None:
        version, kept_layout = self.writer.changed(self.version, self._next_header(self.version.header.game), campaign)
        if not kept_layout:
            with suppress(OSError):
                kept = files.keep_copy(self.path, "layout")
                self.notices.append(f"The file had to be laid out afresh. Your layout is kept as {kept.name}.")
        self._save(version, replace(self._stamp(version, line, events), note=note), note)

    def revive(self, text: str, line: str, events: tuple[Event, ...], kind: str = "move", note: str = "") -> None:
        """Save an earlier text as the newest."""
        version = self.writer.revived(text, self._next_header(self.version.header.game))
        self._save(version, replace(self._stamp(version, line, events), kind=kind), note)

    def _save(self, version: Version, entry: Entry, note: str) -> None:
        change = Change(version.text, version.header.revision, entry, note)
        self.history.do(lambda history: history.propose(change))
        self.version = version
        self._notes_owed += [change] * bool(note)
        self._write()
        self.history.do(lambda history: history.confirm(change))
        if not self.unsaved:
            self.history.put_back()

    def _write(self) -> None:
        try:
            if self._on_disk != self.version.text:
                self._keep_theirs()
                files.replace_file(self.path, self.version.text.encode())
                self._on_disk = self.version.text
            while self._notes_owed:
                self._write_note(self._notes_owed[0])
                del self._notes_owed[0]
        except OSError as error:
            self.unsaved = files.reason(error)
            self.history.take_into_memory()
        else:
            self.unsaved = ""

    def _keep_theirs(self) -> None:
        if self._on_disk is not None and self.changed_outside():
            kept = files.keep_copy(self.path, "other")
            self._on_disk = None
            self.notices.append(f"The file changed before this could be saved. That version is kept as {kept.name}.")

    def _write_note(self, change: Change) -> None:
        if change.note and change.entry.kind != "undo":
            self.notes.append(change.note)
        elif change.note and not self.notes.remove(change.note):
            self.notices.append("The note had been changed since, so it stays in the notes.")

    def warm_up(self) -> None:
        with suppress(ValueError, RecursionError):
            self.writer.ready(self.version)

    def retry(self) -> None:
        with self.locked():
            self._write()
            if not self.unsaved:
                self.history.put_back()

    def is_sound(self) -> bool:
        """Hold the lock."""
        try:
            self.sync()
        except Newer:
            raise
        except Unusable:
            return False
        return self.path.exists()

    def restore(self, text: str, words: str) -> Path | None:
        """Bring back an earlier text, whatever state the file is in. Returns where the file is kept. Hold the lock."""
        kept = None
        if not self.is_sound():
            try:
                kept = files.keep_copy(self.path, "damaged") if self.path.exists() else None
            except OSError as error:
                raise Unusable(f"{self.path} cannot be set aside: {files.reason(error)}.") from error
            self.version, self._on_disk = read_version(text, self._decode), None
        self.revive(text, "restore", (Event(words),))
        return kept

    def save_elsewhere(self, path: Path) -> "Store":
        """A new campaign file that holds all of this one, its history and notes too."""
        other = Store(path, self._decode, self._stamp)
        try:
            if any(os.path.lexists(each) for each in (path, other.notes.path, other.history.path)):
                raise Unusable(f"{path} is already there, and is never overwritten. Pick another name.")
            path.parent.mkdir(parents=True, exist_ok=True)
            files.replace_file(path, self.version.text.encode())
            if self.notes.path.exists():
                files.replace_file(other.notes.path, self.notes.path.read_bytes())
            for change in self._notes_owed:
                other._write_note(change)
        except OSError as error:
            raise Unusable(f"{path} cannot be written: {files.reason(error)}.") from error
        self.history.do(lambda ours: other.history.do(ours.copy_into))
        with other.locked():
            other.sync()
        return other
