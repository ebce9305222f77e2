"""The GM's notes and the campaign's own prep file, read as one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath

from gmscreen.engine.story import Story
from gmscreen.engine.words import fresh_id, slug
from gmscreen.notebook.folder import Reading
from gmscreen.notebook.folder_note import Note
from gmscreen.notebook.inline import less_aside
from gmscreen.notebook.links import names_of, targets
from gmscreen.notebook.prep import Entry, Prep, Section
from gmscreen.notebook.secrets import letters, told

_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_LASTING: tuple[Section, ...] = ("people", "places", "tables", "session-zero")
"""What any note may list, and every session has."""
_Sections = dict[Section, dict[str, Entry]]


def _age(note: Note) -> tuple[int, str, bool, int]:
    date = _DATE.search(note.whole.source)
    return -1 if note.number is None else note.number, date[0] if date else "", note.has_a_plan, note.saved


def sessions(notes: Iterable[Note]) -> list[Note]:
    """The newest first."""
    return sorted((note for note in notes if note.kind == "session"), key=_age, reverse=True)


def tonight(notes: Sequence[Note], story: Story, session: int) -> Note | None:
    """The one that the GM picked, or the one with this session's number, or the newest."""
    every, picked = sessions(notes), story.tonight.get(str(session))
    fitting = [*(note for note in notes if note.whole.source == picked), *(n for n in every if n.number == session)]
    every = [note for note in every if note.has_a_plan] or every
    newest = [*every[:1], *[note for note in every if note.number is None][:1]]
    return fitting[0] if fitting else max(newest, key=lambda note: note.saved, default=None)


def merged(own: Prep, reading: Reading, story: Story, session: int) -> Prep:
    now, notes = tonight(reading.notes, story, session), reading.notes
    sections: _Sections = {}
    for section in ("tonight", "scenes", "notes"):
        _add(sections, now.within.under(section).values() if now else ())
    _add(sections, _secrets(notes, now))
    _scene_notes(sections, notes, now, story)
    _add(sections, (entry for note in notes for entry in _as_entries(note)))
    # What is only listed comes last, so that a note of its own speaks for it.
    lists = [
        now,
        *(note for note in sessions(notes) if note is not now),
        *(note for note in notes if note.kind != "session"),
    ]
    for section in _LASTING:
        known = {name for entry in sections.get(section, {}).values() for name in names_of(entry)}
        for note in filter(None, lists):
            if note.kind in ("session", "notes", "session-zero") or (section == "tables" and note.kind != "tables"):
                for entry in note.within.under(section).values():
                    names = {slug(less_aside(entry.title)), *targets(entry.name)[:1]}
                    if section == "tables" or known.isdisjoint(names):
                        _add(sections, [entry])
                        known |= names
    _overlay(sections, own)
    # The GM's notes are not written for us, so only what hides a part of tonight's is worth a remark.
    problems = (
        [f"{now.whole.source}, {problem}" for problem in now.within.problems] if now and not now.within.whole else []
    )
    return own._replace(sections=sections, problems=[*own.problems, *reading.problems, *problems])


def _add(sections: _Sections, entries: Iterable[Entry]) -> None:
    for entry in entries:
        there = sections.setdefault(entry.section, {})
        id_ = fresh_id(entry.id, there) if entry.id in there else entry.id
        there[id_] = entry._replace(id=id_)


def _as_entries(note: Note) -> list[Entry]:
    if note.kind == "people" or note.kind == "places":
        return [note.whole._replace(section=note.kind)]
    if note.kind != "tables":
        return [note.whole]
    tables = list(note.within.under("tables").values())
    return [*tables, note.whole] if len(tables) > 1 else [note.whole._replace(section="tables")]


def _secrets(notes: Sequence[Note], now: Note | None) -> Iterator[Entry]:
    """Tonight's, then those of earlier sessions, then any kept apart. The latest copy of each says if it is ticked."""
    earlier = [note for note in sessions(notes) if now and _is_before(note, now)]
    apart = [n for n in notes if n.kind == "secrets" or (n.kind == "notes" and "secret" in n.whole.id)]
    seen = set()
    for note in filter(None, (now, *earlier, *apart)):
        for secret in note.within.under("secrets").values():
            if (words := letters(told(secret) or secret.text)) not in seen and (note is now or not secret.ticked):
                yield secret
            seen.add(words)


def _is_before(note: Note, now: Note) -> bool:
    if note.number is None or now.number is None:
        return _age(note)[1::2] < _age(now)[1::2]
    return note.number < now.number


def _scene_notes(sections: _Sections, notes: Sequence[Note], now: Note | None, story: Story) -> None:
    """A scene with a note of its own is tonight's if tonight's note lists it or links to it."""
    scenes, linked = sections.setdefault("scenes", {}), set(targets(now.whole.text) if now else ())
    for scene in (note.whole._replace(section="scenes") for note in notes if note.kind == "scenes"):
        said = any(story.read_as.get(slug(part)) == "scenes" for part in PurePosixPath(scene.source).parts[:-1])
        if listed := scenes.get(scene.id):
            scenes[scene.id] = listed._replace(text=f"{listed.text}\n\n{scene.text}".strip("\n"))
        elif said or not now or linked & names_of(scene):
            scenes[scene.id] = scene


def _overlay(sections: _Sections, own: Prep) -> None:
    """The campaign's own entries keep their ids. What it says of something in the notes follows what they say."""
    for section, entries in own.sections.items():
        there = sections.setdefault(section, {})
        for id_, entry in entries.items():
            other = there.get(id_)
            if other and section in ("tonight", "scenes", "people", "places"):
                entry = other._replace(text=f"{other.text}\n\n{entry.text}".strip("\n"))
            elif other and other.text != entry.text:
                spare = fresh_id(id_, {*there, *entries})
                there[spare] = other._replace(id=spare)
            there[id_] = entry
