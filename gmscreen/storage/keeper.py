"""Keeping a history usable whatever happens to its file, so that it never stops play."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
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
                if _out_of_reach(error):
                    self.take_into_memory()
                else:
                    self.set_aside("damaged", "The history was damaged")
        return act(self._start_in_memory())

    def _start_in_memory(self) -> History:
        self.close()
        self._history, self._left_at = History(None), None
        return self._history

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
        if not self.in_memory:
            self.close()
            with suppress(OSError):
                self._tell(f"{why}, so undo starts afresh. It is kept as {self._move_away(label).name}.")
                return
        self._start_in_memory()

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
        try:
            if self._history:
                self._history.copy_into(memory)
            else:
                memory.read_frozen(self.path)
            left_at = memory.get("confirmed")
        except _FAULTS:
            memory.close()
            self._start_in_memory()
        else:
            self.close()
            self._history, self._left_at = memory, left_at

    def put_back(self) -> None:
        """Return to the disk if it can be written again. Hold the lock."""
        memory = self._history
        if memory is None or not self.in_memory:
            return
        with suppress(OSError, *_FAULTS):
            ours, theirs = memory.get("confirmed"), self._confirmed_on_disk()
            if ours != self._left_at or not theirs:
                if theirs not in (None, self._left_at):
                    self._tell(f"The history on disk differed, and is kept as {self._move_away('other').name}.")
                with closing(History(self.path)) as disk:
                    memory.copy_into(disk)
            self.close()

    def _confirmed_on_disk(self) -> str | None:
        """Empty if the history is damaged."""
        try:
            with closing(History(self.path)) as disk:
                confirmed: str | None = disk.get("confirmed")
        except _FAULTS as error:
            if _out_of_reach(error):
                raise
            return ""
        return confirmed


def _out_of_reach(error: Exception) -> bool:
    return any(cause in getattr(error, "sqlite_errorname", "") for cause in _OUT_OF_REACH)
