"""The journal, and the versions of the campaign file that give undo and recovery."""

import re
import sqlite3
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from gmscreen.engine.move import Event
from gmscreen.engine.schema import Frozen
from gmscreen.storage import logs

UNDO_DEPTH = 1000
HAND_EDIT = "hand edit"
UNDO_ADVICE = " Undo brings back what it replaced."
_RESTORED = re.compile(r"Restored version (\d+)")
# A commit that does not wait for the disk lets a power cut damage older moves too. Without spills, only a commit writes
# to the file, which `logs` relies on.
SETTINGS = "PRAGMA synchronous = NORMAL; PRAGMA fullfsync = ON; PRAGMA cache_spill = OFF;"
_SCHEMA = """
BEGIN;
CREATE TABLE IF NOT EXISTS meta (key TEXT PRIMARY KEY, value);
CREATE TABLE IF NOT EXISTS journal (
    number INTEGER PRIMARY KEY, undone INTEGER NOT NULL DEFAULT 0, entry BLOB NOT NULL, words TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS steps (
    number INTEGER PRIMARY KEY, entry INTEGER NOT NULL, session INTEGER NOT NULL, opens_session INTEGER NOT NULL,
    text TEXT NOT NULL
);
COMMIT;
"""


class PrepEdit(Frozen):
    """One entry of the prep file added, rewritten or removed. The file itself is never kept."""

    section: str
    old: tuple[str, str] | None
    new: tuple[str, str] | None
    """The entry's name and text."""
    at: int
    cut: str
    put: str
    before: int
    after: int
    """The file's checksums. While it matches, `at`, `cut` and `put` undo or redo the edit to the byte."""

    def reversed(self) -> "PrepEdit":
        return PrepEdit(self.section, self.new, self.old, self.at, self.put, self.cut, self.after, self.before)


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
    """Taken back, whether by undo, a restore or a hand edit."""
    back_to: int = 0
    """The step that a restore or a hand edit returned to."""
    reverts: tuple[int, ...] = ()
    """The steps that a hand edit took back one by one."""
    prep: tuple[PrepEdit, ...] = ()
    receipt: str = ""
    """Set if a phone made it. An action that is sent again is known by this, even after a restart."""
    stepless: bool = False
    """Salvaged as a record alone: it is an undone move, an undo or a redo, and no longer counts as a step."""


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
        self.made: list[Change] = []
        """What has been confirmed in memory."""
        self._db = sqlite3.connect(path or ":memory:", timeout=2)
        try:
            self._leave_wal_mode()
            self._db.executescript(SETTINGS + _SCHEMA)
        except sqlite3.Error:
            self._db.close()
            raise

    def _leave_wal_mode(self) -> None:
        """The first release kept the latest moves in a second file, which a sync service leaves behind."""
        try:
            self._db.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError as error:
            # Busy means that a screen of that release still has it open.
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise

    def close(self) -> None:
        self._db.close()

    def copy_into(self, other: "History") -> None:
        self._db.backup(other._db)

    def read_frozen(self, path: Path) -> None:
        """Copy in a history without writing to it or its folder."""
        logs.read_into(self._db, path)
        self._db.executescript(_SCHEMA)

    def get(self, key: str) -> Any:
        row = self._db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
        return row and _as(row[0], _META.get(key, object))

    def set(self, **values: object) -> None:
        with self._db:
            self._db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", values.items())

    @property
    def pending(self) -> Change | None:
        """A save that was cut short, where earlier releases recorded it."""
        packed = self.get("pending")
        return msgspec.json.decode(packed, type=Change) if packed else None

    def confirm(self, change: Change) -> None:
        """All in one transaction, which `set` commits."""
        entry, cursor = change.entry, self.get("cursor") or 0
        with self._db:
            number = self._add_entry(None, entry)
            moved = entry
            if entry.kind == "move":
                self._add_step(cursor + 1, number, change)
            else:
                undone = entry.kind == "undo"
                moved = step.entry if (step := self.step(0 if undone else 1)) else entry
                self._db.execute(
                    "UPDATE journal SET undone = ? WHERE number = (SELECT entry FROM steps WHERE number = ?)",
                    (undone, cursor if undone else cursor + 1),
                )
            if moved.back_to or moved.reverts:
                self.mark_undone()
            cursor += -1 if entry.kind == "undo" else 1
            self.set(cursor=cursor, confirmed=change.text, revision=change.revision, pending=None)
        if self.path is None:
            self.made.append(change)

    def _add_entry(self, number: int | None, entry: Entry) -> int | None:
        words = " ".join([entry.line, *(event.text for event in entry.events)]).lower()
        row = (number, entry.undone, msgspec.json.encode(msgspec.structs.replace(entry, undone=False)), words)
        return self._db.execute("INSERT INTO journal VALUES (?, ?, ?, ?)", row).lastrowid

    def refill(self, entries: dict[int, Entry], steps: list[tuple[int, int, str]]) -> None:
        """Into an empty history. A step is its number, its entry's number and its text."""
        with self._db:
            for number, entry in entries.items():
                self._add_entry(number, entry)
            last = None
            for step, number, text in steps:
                session = entries[number].session
                self._db.execute(
                    "INSERT INTO steps VALUES (?, ?, ?, ?, ?)", (step, number, session, session != last, text)
                )
                last = session

    def mark_undone(self) -> None:
        """Work out from the whole journal which moves still stand."""
        rows = self._db.execute("SELECT number, entry, undone FROM journal ORDER BY number").fetchall()
        gone = replay({number: unpacked(packed) for number, packed, _ in rows}).gone
        wrong = [(not undone, number) for number, _, undone in rows if undone != (number in gone)]
        self._db.executemany("UPDATE journal SET undone = ? WHERE number = ?", wrong)

    def holds(self, entry: Entry) -> bool:
        """By its time and line, since a salvage may have changed the rest."""
        start = msgspec.json.encode({"at": entry.at, "line": entry.line}).removesuffix(b"}")
        query = "SELECT 1 FROM journal WHERE instr(entry, ?) ORDER BY number DESC"
        return self._db.execute(query, (start,)).fetchone() is not None

    def has_stood_at(self, text: str) -> bool:
        query = "SELECT 1 FROM steps WHERE text = ?"
        return text == self.get("confirmed") or self._db.execute(query, (text,)).fetchone() is not None

    def has_receipt(self, receipt: str) -> bool:
        query = "SELECT 1 FROM (SELECT entry FROM journal ORDER BY number DESC LIMIT ?) WHERE instr(entry, ?)"
        needle = b'"receipt":' + msgspec.json.encode(receipt)
        return self._db.execute(query, (UNDO_DEPTH, needle)).fetchone() is not None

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
        return [Step(number, _as(text, str), unpacked(entry), bool(opens)) for number, text, entry, opens in rows]

    def step(self, offset: int) -> Step | None:
        """The step that the campaign stands at, or the one before (-1) or after (1)."""
        return next(iter(self._steps("WHERE steps.number = ?", (self.get("cursor") or 0) + offset)), None)

    def steps(self) -> list[Step]:
        """Every kept version up to the present one, newest first."""
        return self._steps("WHERE steps.number <= ? ORDER BY steps.number DESC", self.get("cursor") or 0)

    def prep_edits(self) -> list[PrepEdit]:
        """Those of the moves that stand, oldest first."""
        query = "SELECT entry FROM journal WHERE NOT undone AND instr(entry, ?) ORDER BY number"
        rows = self._db.execute(query, (b'"prep":',))
        return [edit for (entry,) in rows for edit in _decoder.decode(entry).prep]

    def journal(self, most: int = -1, holding: tuple[str, ...] = ()) -> list[Entry]:
        """The latest entries that hold all these words, oldest first."""
        where = " AND ".join(["1", *["instr(words, ?)"] * len(holding)])
        query = f"SELECT entry, undone FROM journal WHERE {where} ORDER BY number DESC LIMIT ?"
        return [unpacked(entry, undone) for entry, undone in self._db.execute(query, (*holding, most))][::-1]


_decoder = msgspec.json.Decoder(Entry)
_META = {
    "cursor": int | None,
    "revision": int | None,
    "confirmed": str | None,
    "id": str | None,
    "pending": bytes | None,
}


def _as(value: Any, kind: Any) -> Any:
    """SQLite notices no damage within a row."""
    if not isinstance(value, kind) or (isinstance(value, str) and "\0" in value):
        raise sqlite3.DataError
    return value


@lru_cache(maxsize=256)
def unpacked(packed: bytes, undone: bool = False) -> Entry:
    """Remembered, since the end of the journal is read again after every move."""
    entry = _as_now_written(_decoder.decode(_as(packed, bytes)))
    return msgspec.structs.replace(entry, undone=True) if undone else entry


def _as_now_written(entry: Entry) -> Entry:
    """The first release named a restored version only in words, and journalled advice that an undo then repeated."""
    replace = msgspec.structs.replace
    if entry.line == "restore" and not entry.back_to and entry.events:
        named = _RESTORED.match(entry.events[0].text)
        return replace(entry, back_to=int(named[1])) if named else entry
    if entry.line == HAND_EDIT:
        return replace(entry, events=tuple(replace(e, text=e.text.removesuffix(UNDO_ADVICE)) for e in entry.events))
    return entry


class Replay(NamedTuple):
    moves: list[int]
    """The entry of each step, with those that could be redone."""
    cursor: int
    gone: set[int]
    """The moves that have been taken back."""


def replay(entries: dict[int, Entry]) -> Replay:
    """Each step has its move's number, and the earlier moves that no longer stood after it."""
    steps: list[tuple[int, frozenset[int]]] = []
    cursor = 0
    for number, entry in entries.items():
        if entry.stepless:
            continue
        if entry.kind == "move":
            del steps[cursor:]
            base = min(entry.back_to or cursor, cursor)
            gone = steps[base - 1][1] if base else frozenset()
            passed = steps[base:] + [steps[step - 1] for step in entry.reverts if step <= cursor]
            # Only undo takes a note out of the notes.
            lost = [each for each, _ in passed if not entries[each].note]
            steps.append((number, gone.union(lost) if lost else gone))
        cursor = min(max(cursor + (-1 if entry.kind == "undo" else 1), 0), len(steps))
    standing = {number for number, _ in steps[:cursor]} - (steps[cursor - 1][1] if cursor else frozenset())
    moves = {number for number, entry in entries.items() if entry.kind == "move"}
    return Replay([number for number, _ in steps], cursor, moves - standing)
