"""Finding a campaign again after its folder, or all of its files, were moved while it was open."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

_TRASH = re.compile(r"Trash|\.Trash(es|-\d+)?")
_MOST_SLACK = 32


class Tether:
    """Holds the file and its folder open, since the system knows where an open file has gone. Not on Windows."""

    def __init__(self) -> None:
        self._held: list[int] = []
        self._slack: list[int] = []
        """What was held before. Closing a replaced file frees it on the disk, which no key should wait for."""

    def tie(self, path: Path) -> None:
        if sys.platform != "win32" and path.exists():
            if len(self._slack) >= _MOST_SLACK:
                self.drop_slack()
            self._slack += self._held
            self._held = []
            with suppress(OSError):
                for each in (path.parent, path):
                    self._held.append(os.open(each, os.O_RDONLY))

    def drop_slack(self) -> None:
        while self._slack:
            os.close(self._slack.pop())

    def untie(self) -> None:
        self.drop_slack()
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
