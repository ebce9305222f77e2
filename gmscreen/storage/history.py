"""The journal, and the versions of the campaign file that give undo and recovery."""

import sqlite3
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from gmscreen.engine.actions import Action
from gmscreen.engine.facts import Fact
from gmscreen.engine.move import Event
from gmscreen.engine.schema import Frozen
from gmscreen.storage import logs

UNDO_DEPTH = 1000
HAND_EDIT = "hand edit"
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
PRAGMA user_version = 1;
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
    number: int = 0
    scene: int = 1
    action: Action | None = None
    """None for what cannot be played again, such as a hand edit."""
    corrects: int = 0
    """The move that it amended or retracted."""
    replayed: tuple["Entry", ...] = ()
    """Earlier moves as they now go. They are read in place of their own rows for as long as this one stands."""
    drops: tuple[int, ...] = ()
    takes_back: bool = False
    """Whether it is an undo from beneath somebody else's later move, and so no move of its own."""
    erased: str = ""
    """The line that it took out of the notes file."""

    @property
    def by(self) -> str:
        return self.action.by if self.action else ""

    @property
    def quoted(self) -> str:
        """Its line, as far as the screen may repeat it."""
        if self.action and self.action.secret:
            return self.action.command
        secret = any(each.action and each.action.secret for each in self.replayed if each.number == self.corrects)
        return f"amend {self.corrects}" if secret else self.line

    @property
    def is_a_move(self) -> bool:
        """An undo or a redo only repeats a move, which is itself marked as undone or not."""
        return self.kind == "move" and not self.takes_back

    @property
    def stands(self) -> bool:
        return self.is_a_move and not self.undone

    @property
    def is_the_gms_undo(self) -> bool:
        """Its step goes in before those that could be redone, and comes out again on a redo."""
        return self.takes_back and not self.by


class Change(Frozen):
    """A save, recorded before the file is replaced and confirmed after."""

    text: str
    revision: int
    entry: Entry
    note: str = ""
    """The note that it adds or, for an undo, removes."""
    copies: int = 0
    """How many lines of the notes were that same note beforehand."""

    @property
    def erases(self) -> bool:
        return (self.entry.kind == "undo") != bool(self.entry.erased)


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
            self._db.executescript(SETTINGS)
            self._bring_up_to_date()
        except (sqlite3.Error, msgspec.DecodeError, UnicodeError):
            self._db.close()
            raise

    def _bring_up_to_date(self) -> None:
        if self._db.execute("PRAGMA user_version").fetchone()[0]:
            return
        if self._db.execute("SELECT 1 FROM sqlite_master WHERE name = 'steps'").fetchone():
            from gmscreen.storage.upgrades.histories import to_version_1

            to_version_1(self._db, self.path, self.mark_undone)
        else:
            self._db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def copy_into(self, other: "History") -> None:
        self._db.backup(other._db)

    def read_frozen(self, path: Path) -> None:
        """Copy in a history without writing to it or its folder."""
        if logs.in_wal_mode(path) or logs.beside(path, logs.WAL).exists():
            from gmscreen.storage.upgrades.histories import own_log

            logs.read_elsewhere(self._db, path, *own_log(path))
        else:
            logs.read_into(self._db, path)
        self._bring_up_to_date()

    def get(self, key: str) -> Any:
        row = self._db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
        return row and _as(row[0], _META.get(key, object))

    def set(self, **values: object) -> None:
        with self._db:
            self._db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", values.items())

    def restate(self, step: int, text: str) -> None:
        """The same version, in today's format."""
        with self._db:
            self._db.execute("UPDATE steps SET text = ? WHERE number = ?", (text, step))

    def cut_secrets(self, cuts: Mapping[str, str]) -> None:
        from gmscreen.storage.upgrades.histories import cut_secrets

        with self._db:
            cut_secrets(self._db, cuts)

    def confirm(self, change: Change) -> None:
        """All in one transaction, which `set` commits."""
        entry, cursor = change.entry, self.get("cursor") or 0
        with self._db:
            # The journal's opening is no move, so the first move is number 1.
            number = self._add_entry(None if cursor or self.journal(1) else 0, entry)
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
                if undone and moved.is_the_gms_undo:
                    self._db.execute("DELETE FROM steps WHERE number = ?", (cursor,))
                    self._shift_steps(cursor, -1)
            if entry.kind == "move" and (entry.back_to or entry.reverts) and not entry.drops:
                self._mark_taken_back([*entry.reverts, *range((entry.back_to or cursor) + 1, cursor + 1)])
            elif moved.back_to or moved.reverts:
                self.mark_undone()
            elif moved.drops:
                self._mark_dropped(moved, stands=entry.kind != "undo")
            cursor += -1 if entry.kind == "undo" else 1
            self.set(cursor=cursor, confirmed=change.text, revision=change.revision)
        if self.path is None:
            self.made.append(change)

    def _mark_taken_back(self, steps: list[int]) -> None:
        """Only a move that itself took others back, or a step that is no longer kept, calls for the whole journal."""
        moves = [step.entry for number in steps for step in self._steps("WHERE steps.number = ?", number)]
        if len(moves) < len(steps) or any(each.back_to or each.reverts or each.drops for each in moves):
            self.mark_undone()
        else:
            rows = [(each.number,) for each in moves if not each.note]
            self._db.executemany("UPDATE journal SET undone = 1 WHERE number = ?", rows)

    def _mark_dropped(self, correction: Entry, stands: bool) -> None:
        """Only a move that itself took others back calls for a reading of the whole journal."""
        dropped = [each for each in self.journal(since=min(correction.drops)) if each.number in correction.drops]
        if any(each.back_to or each.reverts or each.drops for each in dropped):
            self.mark_undone()
        else:
            rows = [(stands, number) for number in correction.drops]
            self._db.executemany("UPDATE journal SET undone = ? WHERE number = ?", rows)

    def _add_entry(self, number: int | None, entry: Entry) -> int | None:
        words = " ".join([entry.line, *(event.text for event in entry.events)]).lower()
        row = (number, entry.undone, msgspec.json.encode(replace(entry, undone=False, number=0)), words)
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
        gone = retrace({number: unpacked(packed) for number, packed, _ in rows}).gone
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
        if change.entry.is_the_gms_undo:
            self._shift_steps(number, +1)
        else:
            run("DELETE FROM steps WHERE number >= ?", (number,))
        opens = run("SELECT session FROM steps WHERE number = ?", (number - 1,)).fetchone() != (session,)
        run("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", (number, entry, session, opens, change.text))
        run("DELETE FROM steps WHERE number = ? AND NOT opens_session", (number - UNDO_DEPTH - 1,))

    def _shift_steps(self, first: int, by: int) -> None:
        # By way of numbers below zero, since no two may ever be alike.
        self._db.execute("UPDATE steps SET number = -(number + ?) WHERE number >= ?", (by, first))
        self._db.execute("UPDATE steps SET number = -number WHERE number < 0")

    def _steps(self, where: str, *values: object) -> list[Step]:
        rows = self._db.execute(
            "SELECT steps.number, text, journal.entry, opens_session, steps.entry FROM steps"
            f" JOIN journal ON journal.number = steps.entry {where}",
            values,
        )
        return [
            Step(n, _as(text, str), unpacked(entry, False, row), bool(opens)) for n, text, entry, opens, row in rows
        ]

    def step(self, offset: int) -> Step | None:
        """The step that the campaign stands at, or the one before (-1) or after (1)."""
        return next(iter(self._steps("WHERE steps.number = ?", (self.get("cursor") or 0) + offset)), None)

    def step_before(self, move: int) -> Step | None:
        """The last version that is kept from before a move."""
        where = "WHERE steps.number <= ? AND steps.entry < ? ORDER BY steps.number DESC LIMIT 1"
        return next(iter(self._steps(where, self.get("cursor") or 0, move)), None)

    def start_of(self, session: int) -> int:
        """The number of a move that is no later than the session's first."""
        query = "SELECT max(entry) FROM steps WHERE session < ? AND number <= ?"
        return self._db.execute(query, (session, self.get("cursor") or 0)).fetchone()[0] or 0

    def steps(self) -> list[Step]:
        """Every kept version up to the present one, newest first."""
        return self._steps("WHERE steps.number <= ? ORDER BY steps.number DESC", self.get("cursor") or 0)

    def prep_edits(self) -> list[PrepEdit]:
        """Those of the moves that stand, oldest first."""
        query = "SELECT entry FROM journal WHERE NOT undone AND instr(entry, ?) ORDER BY number"
        rows = self._db.execute(query, (b'"prep":',))
        return [edit for (entry,) in rows for edit in _decoder.decode(entry).prep]

    def journal(self, most: int = -1, holding: tuple[str, ...] = (), since: int = 0) -> list[Entry]:
        """The latest entries that hold all these words, oldest first, as any corrections have left them."""
        entries = self._entries(" AND instr(words, ?)" * len(holding), since, *holding, most)
        if entries and holding:
            later = self._entries(" AND instr(entry, ?)", entries[0].number, b'"replayed":', -1)
        else:
            later = entries
        now = {each.number: each for correction in later if not correction.undone for each in correction.replayed}
        return [replace(now[e.number], undone=e.undone) if e.number in now else e for e in entries] if now else entries

    def telling(self, kind: type[Fact]) -> list[Entry]:
        """The entries that held such a fact when they were made."""
        return self._entries(" AND instr(entry, ?)", 0, f'"fact":"{kind.__name__}"'.encode(), -1)

    def _entries(self, where: str, *values: object) -> list[Entry]:
        query = f"SELECT entry, undone, number FROM journal WHERE number >= ?{where} ORDER BY number DESC LIMIT ?"
        return [unpacked(*row) for row in self._db.execute(query, values)][::-1]


_decoder = msgspec.json.Decoder(Entry)
_META = {"cursor": int | None, "revision": int | None, "confirmed": str | None, "id": str | None}


def _as(value: Any, kind: Any) -> Any:
    """SQLite notices no damage within a row."""
    if not isinstance(value, kind) or (isinstance(value, str) and "\0" in value):
        raise sqlite3.DataError
    return value


@lru_cache(maxsize=256)
def unpacked(packed: bytes, undone: bool = False, number: int = 0) -> Entry:
    """Remembered, since the end of the journal is read again after every move."""
    return replace(_decoder.decode(_as(packed, bytes)), undone=bool(undone), number=number)


class Retraced(NamedTuple):
    moves: list[int]
    """The entry of each step, with those that could be redone."""
    cursor: int
    gone: set[int]
    """The moves that have been taken back."""


def retrace(entries: dict[int, Entry]) -> Retraced:
    """Each step has its move's number, and the earlier moves that no longer stood after it."""
    steps: list[tuple[int, frozenset[int]]] = []
    cursor = 0
    for number, entry in entries.items():
        if entry.stepless:
            continue
        if entry.kind == "move":
            ahead = steps[cursor:] if entry.is_the_gms_undo else []
            del steps[cursor:]
            steps += [(number, _gone_after(entry, steps, entries)), *ahead]
        elif entry.kind == "undo" and cursor and entries[steps[cursor - 1][0]].is_the_gms_undo:
            del steps[cursor - 1]
        cursor = min(max(cursor + (-1 if entry.kind == "undo" else 1), 0), len(steps))
    standing = {number for number, _ in steps[:cursor]} - (steps[cursor - 1][1] if cursor else frozenset())
    moves = {number for number, entry in entries.items() if entry.kind == "move"}
    return Retraced([number for number, _ in steps], cursor, moves - standing)


def _gone_after(entry: Entry, steps: list[tuple[int, frozenset[int]]], entries: dict[int, Entry]) -> frozenset[int]:
    base = min(entry.back_to or len(steps), len(steps))
    gone = steps[base - 1][1] if base else frozenset()
    reverted = [steps[step - 1] for step in entry.reverts if step <= len(steps)]
    dropped = {*entry.drops, *(number for number, _ in reverted if entries[number].drops)}
    for (_, before), (number, after) in pairwise(steps if dropped else ()):
        if number in dropped:
            # Whatever a dropped move took back stands again.
            gone -= after - before
    passed = steps[base:] + reverted
    # A restore leaves the notes file alone.
    lost = [*entry.drops, *(each for each, _ in passed if not entries[each].note)]
    return gone.union(lost) if lost else gone
