"""Reading a user's text file, however large or wrongly saved it is, and replacing one whole."""

import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
_PAUSES = (0.001, 0.002, 0.003, 0.005) * 150
_denied: set[Path] = set()


class Unreadable(Exception):
    """A file, or something in it, cannot be read. The message is the reason."""


def read_at_most(path: Path, most: int, if_larger: str = "", if_not_utf8: str = "") -> str:
    """Raises OSError or Unreadable. The last two arguments end its reasons."""
    if path.stat().st_size > most:
        size = f"{most // 1_000_000} MB" if most >= 1_000_000 else f"{most // 1000} KB"
        raise Unreadable(f"it is over {size}{if_larger}")
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Unreadable(f"it is not UTF-8 text; save it as UTF-8{if_not_utf8}") from error


class ReadOnly(OSError):
    def __init__(self, path: Path) -> None:
        super().__init__("it is read-only")
        self.name = path.name


def check_writable(path: Path) -> None:
    """A rename would replace a read-only file all the same. The mode is asked too, since root may write anything."""
    with suppress(FileNotFoundError):
        if not (path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) and os.access(path, os.W_OK)):
            raise ReadOnly(path)


def patiently(path: Path, act: Callable[[], T]) -> T:
    """Windows denies access for a moment while another program has the file. A lasting denial is waited for once."""
    for pause in () if path in _denied else _PAUSES:
        with suppress(PermissionError):
            return act()
        time.sleep(pause)
    _denied.add(path)
    done = act()
    _denied.discard(path)
    return done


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
        patiently(draft, lambda: (check(), draft.replace(path)))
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


def rewrite(path: Path, change: Callable[[str], str], copy: Path) -> None:
    """Keeps its line endings, and what it held as `copy`. An edit made meanwhile wins."""
    check_writable(path)
    was = path.read_bytes()
    text = change(was.decode("utf-8-sig").replace("\r\n", "\n"))
    copy.parent.mkdir(exist_ok=True)
    replace_file(copy, was)
    replace_unchanged(path, was, text.replace("\n", "\r\n" if b"\r\n" in was else "\n").encode())
