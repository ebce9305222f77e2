"""Finding a campaign again after its folder, or all of its files, were moved while it was open."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

_TRASH = re.compile(r"Trash|\.Trash(es|-\d+)?")


class Tether:
    """Holds the file and its folder open, since the system knows where an open file has gone. Not on Windows."""

    def __init__(self) -> None:
        self._held: list[int] = []

    def tie(self, path: Path) -> None:
        if sys.platform != "win32" and path.exists():
            self.untie()
            with suppress(OSError):
                for each in (path.parent, path):
                    self._held.append(os.open(each, os.O_RDONLY))

    def untie(self) -> None:
        while self._held:
            os.close(self._held.pop())

    __del__ = untie

    def found(self, name: str) -> Path | None:
        """A file that went without its history was only put aside, as editors do."""
        with suppress(OSError, IndexError):
            path = _place_of(self._held[0]) / name
            if not path.is_file():
                path = _place_of(self._held[1])
                if path.suffix.lower() != ".toml" or not path.with_suffix(".history").exists():
                    return None
            if path.is_file() and not any(map(_TRASH.fullmatch, path.parts)):
                return path
        return None


def _place_of(descriptor: int) -> Path:
    if sys.platform == "darwin":
        import fcntl

        return Path(os.fsdecode(fcntl.fcntl(descriptor, fcntl.F_GETPATH, bytes(1024)).rstrip(b"\0")))
    return Path(f"/proc/self/fd/{descriptor}").readlink()
