"""Reading and setting aside a campaign's files."""

import errno
import time
from contextlib import suppress
from pathlib import Path

from gmscreen.textfile import ReadOnly as ReadOnly
from gmscreen.textfile import Unreadable, patiently, read_at_most
from gmscreen.textfile import check_writable as check_writable
from gmscreen.textfile import replace_file as replace_file
from gmscreen.textfile import replace_unchanged as replace_unchanged
from gmscreen.textfile import sync as sync

LARGEST_FILE = 2_000_000
LARGEST_PROSE = 20_000_000
"""Of any other file that is read whole, such as the notes."""
TOO_LARGE = f"over {LARGEST_PROSE // 1_000_000} megabytes"


class Unusable(Exception):
    """A file cannot be used. The message says which, and why."""


class Broken(Unusable):
    """A campaign file is there but cannot be read, so it must never be written over."""


class Held(Unusable):
    """Another gmscreen has the campaign's lock."""


def read_text(path: Path) -> str:
    try:
        return patiently(path, lambda: read_at_most(path, LARGEST_FILE, ", the most for a campaign"))
    except Unreadable as error:
        raise Broken(str(error)) from error


def too_large(path: Path) -> bool:
    with suppress(OSError):
        return path.stat().st_size > LARGEST_PROSE
    return False


def read_bytes(path: Path) -> bytes:
    if too_large(path):
        raise OSError(errno.EFBIG, f"it is {TOO_LARGE}")
    return patiently(path, path.read_bytes)


def spare_name(path: Path, why: str) -> Path:
    """A free name beside the file. It does not end in .toml, so it is never listed as a campaign."""
    stem = f"{path.name}.{why}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_name(stem + (f"-{number}" if number > 1 else "")) for number in range(1, 10**6))
    return next(name for name in names if not name.exists())


def keep_original(path: Path, data: bytes) -> None:
    """What a file held before its upgrade. An upgrade that was cut short has kept it already."""
    kept = (each for each in path.parent.iterdir() if each.name.startswith(f"{path.name}.before-upgrade-"))
    if not any(each.read_bytes() == data for each in kept):
        replace_file(spare_name(path, "before-upgrade"), data, like=path)
