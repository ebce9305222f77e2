"""Keeping a history usable whatever happens to its file, so that it never stops play.

The file is open only during a move, so between moves it is whole, and anybody may copy or replace it.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from gmscreen.storage import files, logs
from gmscreen.storage.history import History

T = TypeVar("T")
# With these the disk is at fault, not the history.
_OUT_OF_REACH = ("FULL", "READONLY", "CANTOPEN", "IOERR", "BUSY", "LOCKED", "PERM")
FAULTS = (sqlite3.Error, msgspec.DecodeError, UnicodeError)


class SafeHistory:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path, self._tell = path, tell
        self._history: History | None = None
        self._holders = 0
        self._left_at: str | None = None
        """The confirmed text when the history was taken into memory."""

    @property
    def in_memory(self) -> bool:
        return self._history is not None and self._history.path is None

    @property
    def there(self) -> bool:
        """Whether there is a history to read. `do` would make one."""
        with suppress(OSError):
            return self.in_memory or self.path.exists()
        return False

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep the file open from one `do` to the next."""
        self._holders += 1
        try:
            yield
        finally:
            self._holders -= 1
            if not (self._holders or self.in_memory):
                self.close()

    def do(self, act: Callable[[History], T]) -> T:
        with self.held():
            for _ in range(2):
                try:
                    return act(self._open())
                except FAULTS as error:
                    if getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY_DBMOVED":
                        self.close()
                    elif _out_of_reach(error):
                        self.take_into_memory()
                    else:
                        self._salvage()
            return act(self._start_in_memory())

    def shows(self, test: Callable[[History], bool]) -> bool:
        """A look that makes and mends nothing, since a file that is still being copied in seems damaged."""
        with self.held(), suppress(*FAULTS):
            return self.there and test(self._open())
        return False

    def _start_in_memory(self) -> History:
        self.close()
        self._history, self._left_at = History(None), None
        return self._history

    def _open(self) -> History:
        if self._history is None:
            self._history = self._on_disk()
        return self._history

    def _on_disk(self) -> History:
        for ending in self._stale_logs():
            log = logs.beside(self.path, ending)
            try:
                log.rename(files.spare_name(self.path, f"stale{ending}"))
            except FileNotFoundError:
                continue
            except OSError as error:
                raise logs.InTheWay from error
        return History(self.path)

    def _stale_logs(self) -> Iterator[str]:
        if logs.is_stale(self.path):
            yield logs.ROLLBACK
        with suppress(OSError):
            if logs.beside(self.path, logs.WAL).stat().st_size:
                from gmscreen.storage.upgrades.histories import own_log

                if not (self.path.exists() and own_log(self.path)):
                    yield logs.WAL

    def close(self) -> None:
        if self._history:
            self._history.close()
        self._history = None

    def _salvage(self) -> None:
        from gmscreen.storage.salvage import salvaged

        if self.in_memory or not (found := salvaged(self.path)):
            return self.set_aside("damaged", "The history was damaged")
        self.close()
        self._history, self._left_at = found[0], None
        try:
            kept = f" The damaged file is kept as {self._move_away('damaged').name}."
        except OSError:
            kept = ""
        self._tell(f"The history was damaged, and has been rebuilt. {found[1]}{kept}")
        return self.put_back() if kept else None

    def set_aside(self, label: str, why: str) -> None:
        if not self.in_memory:
            self.close()
            with suppress(OSError):
                self._tell(f"{why}, so undo starts afresh. It is kept as {self._move_away(label).name}.")
                return
        self._start_in_memory()

    def _move_away(self, label: str) -> Path:
        kept = self.path.rename(files.spare_name(self.path, label))
        for ending in logs.ENDINGS:
            with suppress(OSError):
                logs.beside(self.path, ending).rename(logs.beside(kept, ending))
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
        except (OSError, *FAULTS):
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
        with suppress(OSError, *FAULTS):
            ours, theirs = memory.get("confirmed"), self._confirmed_on_disk()
            if self._left_at is None and memory.made and memory.made[0].text == theirs:
                # The file was out of sight, so memory began afresh from the version at which it stands.
                with closing(self._on_disk()) as disk:
                    while memory.made[1:]:
                        disk.confirm(memory.made[1])
                        del memory.made[0]
            elif ours != self._left_at or not theirs:
                if theirs not in (None, self._left_at):
                    self._tell(f"The history on disk differed, and is kept as {self._move_away('other').name}.")
                with closing(self._on_disk()) as disk:
                    memory.copy_into(disk)
            self.close()

    def _confirmed_on_disk(self) -> str | None:
        """Empty if the history is damaged."""
        try:
            with closing(self._on_disk()) as disk:
                confirmed: str | None = disk.get("confirmed")
        except FAULTS as error:
            if _out_of_reach(error):
                raise
            return ""
        return confirmed


def _out_of_reach(error: Exception) -> bool:
    return any(cause in getattr(error, "sqlite_errorname", "") for cause in _OUT_OF_REACH)
