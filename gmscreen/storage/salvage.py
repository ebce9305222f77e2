"""Making a sound history from whatever can be read of a damaged one."""

import tomllib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from gmscreen.engine.move import Event
from gmscreen.engine.words import counted
from gmscreen.storage import raw_rows
from gmscreen.storage.edits import alike
from gmscreen.storage.history import UNDO_DEPTH, Change, Entry, History, retrace, unpacked
from gmscreen.storage.upgrades.histories import entries_now
from gmscreen.storage.writer import revision_of

_WORDS_LOST = Event("A move was made here, but its words were lost when the history was damaged.", "aside")
_VERSION_LOST = Event("The version before this move was lost to damage, so undoing it goes further back.", "aside")


class _Version(NamedTuple):
    step: int
    session: int
    text: str


def salvaged(path: Path) -> tuple[History, str] | None:
    """A history in memory, and a sentence on what it lacks. None if nothing can be read."""
    try:
        entries, versions, meta = _remains(path)
    except OSError:
        return None
    if not entries:
        return None
    first = min(1, *entries)
    missing = max([*entries, *versions]) + 1 - first - len(entries)
    entries = _with_stand_ins(entries, versions, meta.get("cursor"))
    if max(entries) + 1 - first > len(entries) or retrace(entries).gone != {
        n for n, entry in entries.items() if entry.undone
    }:
        entries = _straightened(entries)
    history = _rebuilt(entries, {number: version.text for number, version in versions.items()}, meta)
    lost = (
        f"At least {counted(missing, 'entry of the journal is', 'entries of the journal are')} lost, and the rest kept."
    )
    return history, lost if missing else "Every move that could be read is kept."


def _remains(path: Path) -> tuple[dict[int, Entry], dict[int, _Version], dict[str, int | str]]:
    """The tables are told apart by their columns. Versions are by the number of their entry."""
    rows, entries, versions, found = {}, {}, {}, []
    for id_, values in raw_rows.rows(path):
        match values:
            case [None, 0 | 1 as undone, bytes(packed), str()]:
                rows[id_] = (undone, packed)
            case [None, int(entry), int(session), 0 | 1, str(text)] if "\0" not in text:
                versions[entry] = _Version(id_, session, text)
            case [str(key), int() | str() as value] if "\0" not in str(value):
                found.append((id_, key, value))
    meta = {key: value for _, key, value in sorted(found, key=lambda row: row[0])}
    latest = meta.get("confirmed") or (versions[max(versions)].text if versions else "")
    # It may have been damaged before it could be upgraded.
    with suppress(msgspec.DecodeError):
        rows = {number: (rows[number][0], packed) for number, packed in entries_now(rows, latest).items()}
    for number, (undone, packed) in rows.items():
        with suppress(msgspec.DecodeError, UnicodeError):
            entries[number] = unpacked(packed, bool(undone))
    return entries, versions, meta


def _with_stand_ins(entries: dict[int, Entry], versions: dict[int, _Version], cursor: object) -> dict[int, Entry]:
    """A version whose entry is lost can still be undone to."""
    # After an undo, the next move takes the same step.
    latest = {version.step: number for number, version in sorted(versions.items())}
    made = {number for step, number in latest.items() if not isinstance(cursor, int) or step <= cursor}
    whole, last = {}, entries[min(entries)]
    for number in sorted(entries.keys() | made):
        last = whole[number] = entries.get(number) or _stand_in(last, versions[number].session)
    return whole


def _stand_in(neighbour: Entry, session: int) -> Entry:
    return Entry(neighbour.at, "", (_WORDS_LOST,), session, neighbour.place)


def _not_to_be_replayed(entry: Entry) -> Entry:
    """A correction that reached back past a loss would play the game again without what was lost."""
    return entry if entry.corrects else replace(entry, action=None)


def _straightened(entries: dict[int, Entry]) -> dict[int, Entry]:
    """Across a gap, an undo or a restore would take back the wrong moves. So only the moves that stand are steps."""
    straight, steps, gap = dict[int, Entry](), 0, False
    for number, entry in entries.items():
        gap |= bool(straight) and number - 1 not in entries
        if entry.kind == "move" and not entry.undone:
            straight[number] = replace(entry, back_to=entry.back_to and steps, reverts=(), drops=())
            steps += 1
            if gap and not entry.corrects:
                straight[number], gap = _not_to_be_replayed(straight[number]), False
        else:
            straight[number] = replace(entry, stepless=True)
    return straight


def _rebuilt(entries: dict[int, Entry], texts: dict[int, str], meta: dict[str, int | str]) -> History:
    line, cursor, _ = retrace(entries)
    confirmed = str(meta.get("confirmed", ""))
    if cursor and confirmed:
        texts.setdefault(line[cursor - 1], confirmed)
    steps, standing, gap = [], "", False
    for step, number in enumerate(line, 1):
        if step > cursor and number not in texts:
            break
        if gap and number in texts:
            entries[number] = _not_to_be_replayed(
                replace(entries[number], events=(*entries[number].events, _VERSION_LOST))
            )
        # Undo stops at a missing step, so the version before stands in.
        gap = number not in texts and bool(standing) and step >= cursor - UNDO_DEPTH
        if text := standing if gap else texts.get(number):
            steps.append((step, number, text))
            standing = text if step <= cursor else standing
    if revision_of(confirmed) <= revision_of(standing):
        confirmed = standing or confirmed
    history, revision = History(None), max(map(revision_of, [confirmed, *texts.values()]))
    history.refill(entries, steps)
    history.set(**meta | {"cursor": cursor, "revision": revision})
    history.set(confirmed=confirmed or None, id=meta.get("id") or _id_in(confirmed))
    if not alike(confirmed, standing):
        last = entries[max(entries)]
        history.confirm(Change(confirmed, revision, _stand_in(last, last.session)))
    history.made.clear()
    return history


def _id_in(text: str) -> object:
    with suppress(tomllib.TOMLDecodeError):
        return tomllib.loads(text).get("id")
    return None
