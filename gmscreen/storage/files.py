"""Reading, replacing and setting aside files."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from gmscreen.textfile import Unreadable, read_at_most

T = TypeVar("T")
LARGEST_FILE = 2_000_000
LARGEST_PROSE = 20_000_000
"""Of any other file that is read whole, such as the notes."""
TOO_LARGE = f"over {LARGEST_PROSE // 1_000_000} megabytes"
_PAUSES = (0.001, 0.002, 0.003, 0.005) * 150
_denied: set[Path] = set()


class Unusable(Exception):
    """A file cannot be used. The message says which, and why."""


class Broken(Unusable):
    """A campaign file is there but cannot be read, so it must never be written over."""


class Held(Unusable):
    """Another gmscreen has the campaign's lock."""


class ReadOnly(OSError):
    def __init__(self, path: Path) -> None:
        super().__init__("it is read-only")
        self.name = path.name


def check_writable(path: Path) -> None:
    """A rename would replace a read-only file all the same. The mode is asked too, since root may write anything."""
    with suppress(FileNotFoundError):
        if not (path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) and os.access(path, os.W_OK)):
            raise ReadOnly(path)


def _patiently(path: Path, act: Callable[[], T]) -> T:
    """Windows denies access for a moment while another program has the file. A lasting denial is waited for once."""
    for pause in () if path in _denied else _PAUSES:
        with suppress(PermissionError):
            return act()
        time.sleep(pause)
    _denied.add(path)
    done = act()
    _denied.discard(path)
    return done


def read_text(path: Path) -> str:
    try:
        return _patiently(path, lambda: read_at_most(path, LARGEST_FILE, ", the most for a campaign"))
    except Unreadable as error:
        raise Broken(str(error)) from error


def too_large(path: Path) -> bool:
    with suppress(OSError):
        return path.stat().st_size > LARGEST_PROSE
    return False


def read_bytes(path: Path) -> bytes:
    if too_large(path):
        raise OSError(errno.EFBIG, f"it is {TOO_LARGE}")
    return _patiently(path, path.read_bytes)


class _OvertakenError(OSError):
    """Another program saved the file first."""


def replace_unchanged(path: Path, was: bytes, data: bytes) -> bool:
    """Replaces the file only if it still holds `was` at the last instant. A missing file holds nothing."""

    def check() -> None:
        if (path.read_bytes() if path.exists() else b"") != was:
            raise _OvertakenError

    try:
        replace_file(path, data, check=check)
    except _OvertakenError:
        return False
    return True


def replace_file(path: Path, data: bytes, like: Path | None = None, check: Callable[[], object] = bool) -> None:
    """After a crash at any instant the file is whole, old or new. A symlink and the mode (or `like`'s) are kept."""
    path = path.resolve()
    check_writable(path)
    draft = path.with_name(f".{path.name}.new")
    try:
        _discard(draft)
        with draft.open("wb") as file:
            with suppress(FileNotFoundError):
                draft.chmod((like or path).stat().st_mode)
            file.write(data)
            file.flush()
            sync(file.fileno())
        _patiently(draft, lambda: (check(), draft.replace(path)))
    except OSError:
        with suppress(OSError):
            _discard(draft)
        raise
    _sync_folder(path.parent)


def _discard(draft: Path) -> None:
    try:
        draft.unlink(missing_ok=True)
    except PermissionError:
        # The draft of a read-only file is read-only too, and Windows will not delete that.
        draft.chmod(stat.S_IREAD | stat.S_IWRITE)
        draft.unlink()


def sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's own cache. Network drives refuse this, and get fsync.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    # Windows and some network drives cannot sync a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def spare_name(path: Path, why: str) -> Path:
    """A free name beside the file. It does not end in .toml, so it is never listed as a campaign."""
    stem = f"{path.name}.{why}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_name(stem + (f"-{number}" if number > 1 else "")) for number in range(1, 10**6))
    return next(name for name in names if not name.exists())
