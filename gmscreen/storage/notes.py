"""The GM's notes: a Markdown file that is appended to, and free to edit anywhere."""

import os
from pathlib import Path

from gmscreen.storage.files import replace_file
from gmscreen.words import clean


class Notes:
    def __init__(self, path: Path) -> None:
        self.path = path

    def _bytes(self) -> bytes:
        return self.path.read_bytes() if self.path.exists() else b""

    def lines(self) -> list[str]:
        try:
            text = self._bytes().decode("utf-8-sig", "replace")
        except OSError:
            return []
        return [clean(line) for line in text.splitlines() if line.strip()]

    def append(self, note: str) -> None:
        before = self._bytes()
        with self.path.open("ab") as file:
            file.write((b"\n" if before and not before.endswith(b"\n") else b"") + note.encode() + b"\n")
            file.flush()
            os.fsync(file.fileno())

    def remove(self, note: str) -> bool:
        """Only a note that is still as it was written goes. Bytes, so that nothing else in the file can change."""
        lines = self._bytes().splitlines(keepends=True)
        found = [
            index for index, line in enumerate(lines) if line.decode("utf-8-sig", "replace").rstrip("\r\n") == note
        ]
        if found:
            del lines[found[-1]]
            replace_file(self.path, b"".join(lines))
        return bool(found)
