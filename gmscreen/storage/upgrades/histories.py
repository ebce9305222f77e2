"""A history from before `user_version` was set, and what a kill left beside it."""

import sqlite3
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec

from gmscreen.engine.story import less_asides
from gmscreen.storage import files, logs
from gmscreen.storage.upgrades import journals
from gmscreen.storage.upgrades.campaigns import Tables


@contextmanager
def _unchecked() -> Iterator[None]:
    """Rows are read as plain tables, so damage within one shows as any of these."""
    try:
        yield
    except (KeyError, TypeError, AttributeError, IndexError) as error:
        raise msgspec.DecodeError from error


def _tables_in(text: object) -> Tables:
    with suppress(ValueError, RecursionError):
        return tomllib.loads(str(text))
    return {}


def entries_now(rows: Mapping[int, tuple[object, bytes]], campaign: object) -> dict[int, bytes]:
    """From each row's `undone` and entry, and the campaign's text. One that cannot be read comes back as it is."""
    read: dict[int, Tables] = {}
    for number, (undone, packed) in sorted(rows.items()):
        with suppress(msgspec.DecodeError, UnicodeError), _unchecked():
            entry = msgspec.json.decode(packed)
            "".join([entry["line"], entry.get("place", ""), *(event["text"] for event in entry["events"])])
            read[number] = entry | {"undone": bool(undone)}
    with _unchecked():
        journals.upgrade(list(read.values()), _tables_in(campaign))
    for entry in read.values():
        del entry["undone"]
        entry["events"] = list(map(_less_defaults, entry["events"]))
    return {n: msgspec.json.encode(read[n]) if n in read else packed for n, (_, packed) in rows.items()}


def _less_defaults(event: Tables) -> Tables:
    return {
        key: each for key, each in event.items() if key == "text" or (each and key != "reveals" and each != "plain")
    }


def change_now(packed: bytes) -> bytes:
    """A save that was cut short."""
    with _unchecked():
        change = msgspec.json.decode(packed)
        entry = entries_now({0: (False, msgspec.json.encode(change["entry"]))}, change["text"])[0]
        return msgspec.json.encode(change | {"entry": msgspec.Raw(entry)})


def to_version_1(db: sqlite3.Connection, path: Path | None, mark_undone: Callable[[], None]) -> None:
    """In one transaction, once a copy is kept. With no path it is in memory."""
    # This takes in a write-ahead log.
    db.execute("PRAGMA journal_mode = DELETE")
    with db:
        db.execute("BEGIN IMMEDIATE")
        if db.execute("PRAGMA user_version").fetchone()[0]:
            return
        meta = dict(db.execute("SELECT key, value FROM meta"))
        rows = {n: (undone, packed) for n, undone, packed in db.execute("SELECT number, undone, entry FROM journal")}
        entries = entries_now(rows, meta.get("confirmed"))
        original = db.serialize() if path else b""
        # A file that cannot be written fails here, before it is copied.
        db.execute("PRAGMA user_version = 1")
        if path:
            try:
                files.keep_original(path, original)
                if isinstance(cut_short := meta.get("pending"), bytes):
                    files.replace_file(path.with_name(f".{path.stem}.pending"), cut_short)
            except OSError as error:
                raise logs.InTheWay from error
        db.execute("DELETE FROM meta WHERE key = 'pending'")
        db.executemany("UPDATE journal SET entry = ? WHERE number = ?", [(each, n) for n, each in entries.items()])
        mark_undone()
    # A salvage would find the old rows in the pages that are now free.
    with suppress(sqlite3.OperationalError):
        db.execute("VACUUM")


def with_secrets_cut(text: str, cuts: Mapping[str, str]) -> str:
    """A campaign's text, where each secret stands as gmscreen wrote it."""
    from gmscreen.statements import written

    for copy, words in cuts.items():
        text = text.replace(written(copy), written(words))
    return text


def cut_secrets(db: sqlite3.Connection, cuts: Mapping[str, str]) -> None:
    """In every version and in the journal, so that no undo brings an aside back."""
    db.create_function("cut", 1, lambda text: with_secrets_cut(text, cuts))
    db.execute("UPDATE steps SET text = cut(text) WHERE text != cut(text)")
    now = {less_asides(copy): words for copy, words in cuts.items()}
    query = "SELECT number, entry FROM journal WHERE instr(entry, ?)"
    for number, packed in db.execute(query, (b'"SecretRevealed"',)).fetchall():
        entry = msgspec.json.decode(packed)
        for event in entry["events"]:
            if words := now.get(event.get("fact", {}).get("secret")):
                event |= journals.revealing(words)
        db.execute("UPDATE journal SET entry = ? WHERE number = ?", (msgspec.json.encode(entry), number))


def own_log(path: Path) -> list[str]:
    """The ending of the first release's write-ahead log, if it is this history's: one that only adds to its journal."""
    if not (logs.beside(path, logs.WAL).exists() and logs.in_wal_mode(path)):
        return []
    alone, replayed = _journal_if_sound(path), _journal_if_sound(path, logs.WAL)
    return [logs.WAL] if alone is None or (replayed is not None and replayed[: len(alone)] == alone) else []


def _journal_if_sound(path: Path, *endings: str) -> list[tuple[bytes]] | None:
    with suppress(sqlite3.Error, UnicodeError), closing(sqlite3.connect(":memory:")) as db:
        logs.read_elsewhere(db, path, *endings)
        if db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",):
            return db.execute("SELECT entry FROM journal ORDER BY number").fetchall()
    return None
