"""The GM's notes: a Markdown file that is appended to, and free to edit anywhere."""

import errno
from functools import reduce
from pathlib import Path

from gmscreen.engine.move import Refused
from gmscreen.engine.words import clean
from gmscreen.storage import files
from gmscreen.storage.files import replace_file
from gmscreen.storage.history import Change


class Notes:
    """Works in bytes, so that nothing else in the file can change."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._owed: list[Change] = []

    def content(self) -> bytes:
        """The file as it will be once everything owed is written."""
        return reduce(_changed, self._owed, self._on_disk())

    def owed_alone(self) -> bytes:
        return reduce(_changed, self._owed, b"")

    def _on_disk(self) -> bytes:
        return files.read_bytes(self.path) if self.path.exists() else b""

    def _readable(self) -> bytes:
        try:
            return self.content()
        except OSError:
            return b""

    def lines(self) -> list[str]:
        return [clean(line) for line in self._readable().decode("utf-8-sig", "replace").splitlines() if line.strip()]

    def copies(self, note: str) -> int:
        return len(_places(self._readable(), note)) if note else 0

    def check_size(self) -> None:
        if files.too_large(self.path):
            raise Refused(
                f"{self.path.name} is {files.TOO_LARGE}, the most for notes, so it is not read."
                " Move old notes to another file."
            )

    def check(self) -> None:
        """Adding UTF-8 to a file in another encoding would spoil it."""
        self.check_size()
        if not _is_utf8(self._readable()):
            raise Refused(f"{self.path.name} is not UTF-8 text, so no note can be added. Save it as UTF-8.")

    def owe(self, change: Change) -> None:
        if change.note and change not in self._owed and (change.copies or not change.erases):
            self._owed.append(change)

    def check_writable(self) -> None:
        """Raises OSError. A note that was undone before it could be written is owed no longer."""
        if self._owed and self.content() == self._on_disk():
            self._owed.clear()
        if self._owed:
            files.check_writable(self.path)

    def write(self) -> None:
        """All that is owed or none of it, so a full disk leaves no half of a note. Raises OSError."""
        if self._owed:
            data = self.content()
            if not _is_utf8(data) and any(not change.erases for change in self._owed):
                raise OSError(errno.EILSEQ, "the notes file needs saving as Unicode (UTF-8)")
            replace_file(self.path, data)
            self._owed.clear()


def _is_utf8(data: bytes) -> bool:
    # UTF-16 with no mark decodes as UTF-8, full of NULs.
    return b"\0" not in data and data.decode("utf-8", "replace").encode() == data


def _places(data: bytes, note: str) -> list[int]:
    return [index for index, line in enumerate(data.splitlines()) if line.decode("utf-8-sig", "replace") == note]


def _changed(data: bytes, change: Change) -> bytes:
    """Counting the note's copies makes it safe to do twice, as after a save that was cut short."""
    places = _places(data, change.note)
    if not change.erases and len(places) <= change.copies:
        return data + (b"\n" if data and not data.endswith(b"\n") else b"") + change.note.encode() + b"\n"
    if change.erases and len(places) >= change.copies > 0:
        return b"".join(line for index, line in enumerate(data.splitlines(keepends=True)) if index != places[-1])
    return data
