"""Keeping a history usable whatever happens to its file, so that it never stops play."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from gmscreen.storage.files import spare_name
from gmscreen.storage.history import History

T = TypeVar("T")
# With these the disk is at fault, not the history.
_OUT_OF_REACH = ("FULL", "READONLY", "CANTOPEN", "IOERR", "BUSY", "LOCKED", "PERM")
_FAULTS = (sqlite3.Error, msgspec.DecodeError, UnicodeError)


class Keeper:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path, self._tell = path, tell
        self._history: History | None = None
        self._inode: int | None = None
        self._left_at: str | None = None
        """The confirmed text when the history was taken into memory."""

    @property
    def in_memory(self) -> bool:
        return self._history is not None and self._history.path is None

    def do(self, act: Callable[[History], T]) -> T:
        for _ in range(2):
            try:
                return act(self._open())
            except _FAULTS as error:
                name = getattr(error, "sqlite_errorname", "")
                if any(cause in name for cause in _OUT_OF_REACH):
                    self.take_into_memory()
                else:
                    self.set_aside("damaged", "The history was damaged")
        self._history = History(None)
        return act(self._history)

    def _open(self) -> History:
        if self._history is None:
            self._history = History(self.path)
            self._inode = self._inode_now()
        return self._history

    def _inode_now(self) -> int | None:
        with suppress(OSError):
            return self.path.stat().st_ino
        return None

    def follow_file(self) -> None:
        """Let go of a file that another process has set aside, or that somebody deleted."""
        if self._history and not self.in_memory and self._inode != self._inode_now():
            self.close()
            if self._inode_now() is None:
                self._clear_log()

    def _clear_log(self) -> None:
        for ending in ("-wal", "-shm"):
            with suppress(OSError):
                Path(f"{self.path}{ending}").unlink()

    def close(self) -> None:
        if self._history:
            self._history.close()
        self._history = None

    def set_aside(self, label: str, why: str) -> None:
        on_disk = not self.in_memory
        self.close()
        if not on_disk:
            return
        try:
            self._tell(f"{why}, so undo starts afresh. It is kept as {self._move_away(label).name}.")
        except OSError:
            self._history = History(None)

    def _move_away(self, label: str) -> Path:
        kept = self.path.rename(spare_name(self.path, label))
        with suppress(OSError):
            Path(f"{self.path}-wal").rename(f"{kept}-wal")
        self._clear_log()
        return kept

    def take_into_memory(self) -> None:
        if self.in_memory:
            return
        memory = History(None)
        with suppress(*_FAULTS):
            if self._history:
                self._history.copy_into(memory)
            else:
                memory.read_frozen(self.path)
        self.close()
        self._history, self._left_at = memory, memory.get("confirmed")

    def put_back(self) -> None:
        """Return to the disk if it can be written again. A history that moved on meanwhile is kept beside it."""
        memory = self._history
        if memory is None or not self.in_memory:
            return
        with suppress(OSError, *_FAULTS):
            disk = History(self.path)
            try:
                if disk.get("confirmed") != self._left_at:
                    disk.close()
                    self._move_away("other")
                    disk = History(self.path)
                memory.copy_into(disk)
            finally:
                disk.close()
            self.close()
