"""The logs that a kill leaves beside a history.

SQLite finds a log by its name alone, and replays it into whatever file a sync service has put there since.
"""

import shutil
import sqlite3
import struct
from contextlib import closing, suppress
from pathlib import Path, PurePath

WAL, ROLLBACK = "-wal", "-journal"
ENDINGS = (WAL, ROLLBACK, "-shm")
_HEADER = 100
_ROLLBACK_HEADER = struct.Struct(">8s8xIII")
_ROLLBACK_MAGIC = bytes.fromhex("d9d505f920a163d7")


class InTheWay(sqlite3.OperationalError):
    """A file beside the history cannot be moved or written, so the history must not be opened."""

    sqlite_errorname = "SQLITE_CANTOPEN"


def beside(path: Path, ending: str) -> Path:
    return Path(f"{path}{ending}")


def uri(path: PurePath) -> str:
    """SQLite refuses a host, so a network drive's server goes in the path."""
    address = path.as_uri()
    return address if address.startswith("file:///") else address.replace("file:", "file://", 1)


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_HEADER)


def in_wal_mode(path: Path) -> bool:
    return _header(path)[18:19] == b"\2"


def is_stale(path: Path) -> bool:
    """Whether its rollback log was written for some other file."""
    with suppress(OSError):
        return bool(beside(path, ROLLBACK).stat().st_size) and not (path.exists() and _rollback_fits(path))
    return False


def _rollback_fits(path: Path) -> bool:
    """It holds pages as they were before a transaction: sqlite.org/fileformat.html#the_rollback_journal."""
    header, log, data = _header(path), beside(path, ROLLBACK).read_bytes(), path.read_bytes()
    if not log.startswith(_ROLLBACK_MAGIC) or len(log) < _ROLLBACK_HEADER.size or header != _header(path):
        # SQLite would not replay it, or its writer is still at work.
        return True
    _, length, start, size = _ROLLBACK_HEADER.unpack_from(log)
    records = range(start, len(log) - size - 3, size + 8)
    pages = {int.from_bytes(log[at : at + 4]): log[at + 4 : at + 4 + size] for at in records}
    commits = int.from_bytes(header[24:28])
    if 1 in pages:
        return commits - int.from_bytes(pages[1][24:28]) in (0, 1)
    if not length:
        return commits <= 1
    # Every commit changes the first page, so this one had not begun to write.
    return len(data) == length * size and all(data[(n - 1) * size : n * size] == page for n, page in pages.items())


def read_into(copy: sqlite3.Connection, path: Path) -> None:
    """Copy a history as its own logs would leave it, writing nothing beside it. Raises OSError or sqlite3.Error."""
    how = "immutable=1" if is_stale(path) else "mode=ro"
    try:
        with closing(sqlite3.connect(f"{uri(path.absolute())}?{how}", uri=True, timeout=2)) as db:
            # A backup would wait for ever on a locked file. This gives up.
            db.execute("BEGIN").execute("SELECT count(*) FROM sqlite_master").fetchall()
            db.backup(copy)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname != "SQLITE_READONLY_ROLLBACK":
            raise
        read_elsewhere(copy, path, ROLLBACK)


def read_elsewhere(copy: sqlite3.Connection, path: Path, *endings: str) -> None:
    """By way of a folder where SQLite may replay these logs."""
    import tempfile

    with tempfile.TemporaryDirectory(prefix="gmscreen-") as folder:
        spare = Path(folder, path.name)
        for ending in ("", *endings):
            shutil.copyfile(beside(path, ending), beside(spare, ending))
        with closing(sqlite3.connect(spare)) as db:
            db.backup(copy)
