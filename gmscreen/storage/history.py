"""The journal, and the versions of the campaign file that give undo and recovery."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from gmscreen.rules.move import Event
from gmscreen.schema import Frozen

UNDO_DEPTH = 1000
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS meta (key TEXT PRIMARY KEY, value);
CREATE TABLE IF NOT EXISTS journal (
    number INTEGER PRIMARY KEY, undone INTEGER NOT NULL DEFAULT 0, entry BLOB NOT NULL, words TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS steps (
    number INTEGER PRIMARY KEY, entry INTEGER NOT NULL, session INTEGER NOT NULL, opens_session INTEGER NOT NULL,
    text TEXT NOT NULL
);
"""


class Entry(Frozen, omit_defaults=True):
    """One move in the journal."""

    at: float
    line: str
    events: tuple[Event, ...]
    session: int = 1
    place: str = ""
    kind: Literal["move", "undo", "redo"] = "move"
    note: str = ""
    """The line that it put in the notes file."""
    undone: bool = False


class Change(Frozen):
    """A save, recorded before the file is replaced and confirmed after."""

    text: str
    revision: int
    entry: Entry
    note: str = ""
    """The note that it adds or, for an undo, removes."""
    copies: int = 0
    """How many lines of the notes were that same note beforehand."""


class Step(NamedTuple):
    number: int
    text: str
    entry: Entry
    opens_session: bool


class History:
    def __init__(self, path: Path | None) -> None:
        """With no path it is kept in memory."""
        self.path = path
        self._db = sqlite3.connect(path or ":memory:", timeout=2)
        try:
            self._db.executescript(_SCHEMA)
        except sqlite3.Error:
            self._db.close()
            raise

    def close(self) -> None:
        self._db.close()

    def copy_into(self, other: "History") -> None:
        self._db.backup(other._db)

    def read_frozen(self, path: Path) -> None:
        """Copy in a history from a folder that cannot be written, where SQLite cannot share or start its log."""
        logged = Path(f"{path}-wal").exists()
        how = f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none" if logged else "immutable=1"
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?{how}", uri=True)) as frozen:
            frozen.execute("PRAGMA locking_mode = EXCLUSIVE")
            frozen.backup(self._db)
        self._db.executescript(_SCHEMA)

    def get(self, key: str) -> Any:
        row = self._db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
        return row and row[0]

    def set(self, **values: object) -> None:
        with self._db:
            self._db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", values.items())

    @property
    def pending(self) -> Change | None:
        packed = self.get("pending")
        return msgspec.json.decode(packed, type=Change) if packed else None

    def propose(self, change: Change) -> None:
        self.set(pending=msgspec.json.encode(change))

    def confirm(self, change: Change) -> None:
        """All in one transaction, which `set` commits."""
        entry, cursor = change.entry, self.get("cursor") or 0
        words = " ".join([entry.line, *(event.text for event in entry.events)]).lower()
        with self._db:
            row = (msgspec.json.encode(entry), words)
            number = self._db.execute("INSERT INTO journal (entry, words) VALUES (?, ?)", row).lastrowid
            if entry.kind == "move":
                self._add_step(cursor + 1, number, change)
            else:
                undone = entry.kind == "undo"
                self._db.execute(
                    "UPDATE journal SET undone = ? WHERE number = (SELECT entry FROM steps WHERE number = ?)",
                    (undone, cursor if undone else cursor + 1),
                )
            cursor += -1 if entry.kind == "undo" else 1
            self.set(cursor=cursor, confirmed=change.text, revision=change.revision, pending=None)

    def _add_step(self, number: int, entry: int | None, change: Change) -> None:
        run, session = self._db.execute, change.entry.session
        run("DELETE FROM steps WHERE number >= ?", (number,))
        opens = run("SELECT session FROM steps WHERE number = ?", (number - 1,)).fetchone() != (session,)
        run("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", (number, entry, session, opens, change.text))
        run("DELETE FROM steps WHERE number = ? AND NOT opens_session", (number - UNDO_DEPTH - 1,))

    def _steps(self, where: str, *values: object) -> list[Step]:
        rows = self._db.execute(
            "SELECT steps.number, text, journal.entry, opens_session FROM steps"
            f" JOIN journal ON journal.number = steps.entry {where}",
            values,
        )
        return [Step(number, text, _entry(entry), bool(opens)) for number, text, entry, opens in rows]

    def step(self, offset: int) -> Step | None:
        """The step that the campaign stands at, or the one before (-1) or after (1)."""
        return next(iter(self._steps("WHERE steps.number = ?", (self.get("cursor") or 0) + offset)), None)

    def steps(self) -> list[Step]:
        """Every kept version up to the present one, newest first."""
        return self._steps("WHERE steps.number <= ? ORDER BY steps.number DESC", self.get("cursor") or 0)

    def journal(self, most: int = -1, holding: tuple[str, ...] = ()) -> list[Entry]:
        """The latest entries that hold all these words, oldest first."""
        where = " AND ".join(["1", *["instr(words, ?)"] * len(holding)])
        query = f"SELECT entry, undone FROM journal WHERE {where} ORDER BY number DESC LIMIT ?"
        return [_entry(entry, undone) for entry, undone in self._db.execute(query, (*holding, most))][::-1]


_decoder = msgspec.json.Decoder(Entry)


def _entry(packed: bytes, undone: bool = False) -> Entry:
    entry = _decoder.decode(packed)
    return msgspec.structs.replace(entry, undone=True) if undone else entry
