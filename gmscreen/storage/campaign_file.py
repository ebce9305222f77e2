"""The TOML file itself, which other screens and the GM's editor also write."""

import errno
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gmscreen.engine.words import reason
from gmscreen.storage import files, upgrades
from gmscreen.storage.files import Broken, Held, Unusable
from gmscreen.storage.version import Decode, Newer, Version, read_version

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_PATIENCE = 10
_REREADS = (0.03, 0.1)
_NO_LOCKS = (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOTSUP)


class CampaignFile:
    def __init__(self, path: Path, decode: Decode, tell: Callable[[str], None]) -> None:
        self.path, self._decode, self._tell = path, decode, tell
        self.seen: str | None = None
        """The text that was last read or written."""
        self.real = path.resolve()
        self._kept: bytes | None = None
        self._broken_at: int | None = None

    @cached_property
    def lock(self) -> "BaseFileLock":
        # filelock is slow to import, and a launch seldom needs it.
        from filelock import FileLock

        return FileLock(self.real.with_name(f".{self.real.stem}.lock"), fallback_to_soft=False)

    def _acquire(self, patience: float) -> None:
        try:
            self.lock.acquire(patience, poll_interval=0.002)
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
            import hashlib
            import tempfile

            from filelock import FileLock

            # The lock is only for this computer, so any of its drives will do.
            name = f"gmscreen-{hashlib.sha256(bytes(self.real)).hexdigest()[:16]}.lock"
            self.lock = FileLock(Path(tempfile.gettempdir(), name))
            # Where that has no locks either, filelock does without and warns, over the screen.
            with warnings.catch_warnings(action="ignore"):
                self.lock.acquire(patience, poll_interval=0.002)

    def check_folder(self) -> None:
        """Making it again would leave two campaigns, if it has only moved."""
        if not self.real.parent.is_dir():
            raise FileNotFoundError(errno.ENOENT, "its folder has moved or gone")

    @contextmanager
    def locked(self, patience: float | None = None) -> Iterator[None]:
        try:
            # filelock makes any folder that is missing.
            self.check_folder()
            self._acquire(LOCK_PATIENCE if patience is None else patience)
        except TimeoutError as error:
            raise Held(f"Another gmscreen is holding {self.path.name}. Try again, or close it.") from error
        except OSError:
            # A folder that cannot take the lock cannot take a save either, and that is reported then.
            yield
            return
        try:
            yield
        finally:
            self.lock.release()

    def read(self, like: Version | None = None) -> Version:
        try:
            version = self._read_patiently(like)
        except Newer as error:
            raise Newer(f"{self.path} cannot be opened: {error}.") from error
        except Broken as error:
            self._broken_at = self._written_at()
            raise Broken(f"{self.path.name} cannot be read: {error}. It is left as it is.") from error
        except OSError as error:
            raise Unusable(f"{self.path} cannot be read: {reason(error)}.") from error
        self.seen, self._broken_at = version.text, None
        return version

    def _read_patiently(self, like: Version | None) -> Version:
        """Editors truncate before they write, so a file is broken only if it stays so. It is waited for once."""
        known_broken = self._broken_at is not None and self._broken_at == self._written_at()
        for pause in () if known_broken else _REREADS:
            with suppress(Broken, FileNotFoundError):
                return read_version(files.read_text(self.path), self._decode, like)
            time.sleep(pause)
        return read_version(files.read_text(self.path), self._decode, like)

    def _written_at(self) -> int | None:
        with suppress(OSError):
            return self.path.stat().st_mtime_ns
        return None

    def changed(self) -> bool:
        """A file that is out of reach has not changed: play goes on, and the next save says what is wrong."""
        try:
            return self._differs()
        except FileNotFoundError:
            return True
        except OSError:
            return self.seen is None

    def _differs(self) -> bool:
        try:
            return files.read_text(self.path) != self.seen
        except Broken:
            return True

    def keep_copy(self, why: str) -> Path:
        kept = files.spare_name(self.path, why)
        if files.too_large(self.path):
            return self.real.rename(files.spare_name(self.real, why))
        data = self.path.read_bytes()
        files.replace_file(kept, data, like=self.path)
        self._kept = data
        return kept

    def write(self, text: str) -> None:
        """Whatever somebody else has put there is first kept as a copy. Raises OSError."""
        files.check_writable(self.path)
        with suppress(FileNotFoundError):
            if not self._differs():
                if upgrades.is_outdated(self.seen or ""):
                    files.keep_original(self.real, self.path.read_bytes())
            elif files.too_large(self.path) or self.path.read_bytes() != self._kept:
                kept = self.keep_copy("other")
                self._tell(f"The file changed before this could be saved. That version is kept as {kept.name}.")
        files.replace_file(self.path, text.encode())
        self.seen, self._kept = text, None
