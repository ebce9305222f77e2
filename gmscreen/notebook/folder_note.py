"""One note of the GM's folder: what it says that it is, and the entries in it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

import yaml

from gmscreen.engine.words import clean, slug
from gmscreen.notebook.headings import plainly, section_named
from gmscreen.notebook.outline import Outline
from gmscreen.notebook.prep import Entry, Prep, Section

Kind = Section | Literal["session"]
_Fields = Mapping[str, Sequence[str]]

_FRONT_MATTER = re.compile(r"---[ \t]*\n((?:(?!## ).*\n)*?)(?:---|\.\.\.)[ \t]*$\n?", re.MULTILINE)
_LONGEST_FRONT_MATTER = 10_000
_TITLE = re.compile(r"\s*# +(.+)\n?")
_HEADING = re.compile(r"^ {0,3}(?:#+ +|\*\*)(.+)", re.MULTILINE)
_DICE_HEADER = re.compile(r"^[ >]*(?:\||#+ ).*\b(?:\d*d(?:\d+|%|f\b)|roll\b)", re.IGNORECASE | re.MULTILINE)
_PLACEHOLDER = re.compile(r"<%[-_*]? *tp\.|\{\{title\}\}")
_SESSIONS = re.compile(
    r"(?:\d+-)?(?:(?:game|my|gm|dm)-)?(?:sessions?|episodes?|prep)(?:-(?:notes?|prep|plans?|logs?|\d+))*"
)
_NUMBERED = re.compile(r"(?:\b(?:session|episode|sess|ep)|^s)[\s._#-]*(\d{1,4})(?!\d|-\d\d-\d\d)", re.IGNORECASE)
_LEADING_NUMBER = re.compile(r"(\d{1,3})(?!\d|[-.]\d\d[-.]\d\d)")


class Note(NamedTuple):
    kind: Kind
    whole: Entry
    """All of it, as one entry."""
    within: Prep
    """The entries under its headings."""
    number: int | None
    """A session's."""
    saved: int

    @property
    def has_a_plan(self) -> bool:
        return bool(self.within.under("tonight") or self.within.under("scenes"))


def read_note(source: str, text: str, saved: int, read_as: Mapping[str, str], alone: bool = False) -> Note | None:
    """None for a template. A note that is `alone` is all the prep that there is, and so is tonight's."""
    if _PLACEHOLDER.search(text) and not alone:
        return None
    path, front = PurePosixPath(source), _FRONT_MATTER.match(text)
    fields, body = (_fields(front[1]), text[front.end() :]) if front else ({}, text)
    name = next(iter(fields.get("name") or fields.get("title") or ()), clean(path.stem))
    if (title := _TITLE.match(body)) and slug(title[1]) == slug(name):
        name, body = name if "name" in fields else clean(title[1]).strip(), body[title.end() :]
    said = next((kind for kind in _kinds(path, fields, read_as) if kind), None)
    kind: Kind = "session" if alone else said or "notes"
    if kind in ("people", "places") and plainly(name) == kind:
        # “NPCs/NPCs.md” is a list of them.
        kind = "notes"
    within = Prep()
    # Most notes are only prose, and the parser is slow.
    if (
        kind in ("session", "tables", "secrets")
        or _DICE_HEADER.search(body)
        or _has_sections(kind, name, body, read_as)
    ):
        within = Outline(text, read_as, name).prep
    sections = {s: {id_: e._replace(source=source) for id_, e in each.items()} for s, each in within.sections.items()}
    aliases = (*fields.get("aliases", ()), *fields.get("alias", ()))
    lines = (line if line.isprintable() else clean(line.expandtabs(4)) for line in body.split("\n"))
    whole = Entry("notes", slug(name) or "note", name, "\n".join(lines).strip("\n"), 1, source, aliases)
    note = Note(kind, whole, within._replace(sections=sections), None, saved)
    if kind == "session" or (kind == "notes" and within.under("tonight") and within.under("scenes")):
        return note._replace(
            kind="session", whole=whole._replace(is_a_session=True), number=_number(path, fields, body)
        )
    return note


def _has_sections(kind: Kind, name: str, body: str, read_as: Mapping[str, str]) -> bool:
    return kind == "notes" and any(section_named(words, read_as) for words in (name, *_HEADING.findall(body)))


def _fields(front_matter: str) -> _Fields:
    """Every value is a list of texts. Front matter that is not YAML says nothing, as in Obsidian."""
    try:
        found = yaml.load(front_matter[:_LONGEST_FRONT_MATTER], yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return {}
    fields = {}
    for key, value in found.items() if isinstance(found, dict) else ():
        key = str(key).lower()
        if isinstance(value, str):
            value = (
                re.split(r"[,\s]" if key in ("tags", "tag") else ",", value) if key[:3] in ("tag", "ali") else [value]
            )
        if texts := [text for each in value if isinstance(each, str) and (text := clean(each).strip())]:
            fields[key] = texts
    return fields


def _kinds(path: PurePosixPath, fields: _Fields, read_as: Mapping[str, str]) -> Iterator[Kind | None]:
    """The surest sign first."""

    def named(words: str) -> Kind | None:
        if slug(words) not in read_as and _SESSIONS.fullmatch(slug(words)):
            return "session"
        section = section_named(words, read_as)
        return "session" if section == "tonight" else section

    folders = path.parts[-2::-1]
    yield from (named(folder) for folder in folders[:1] if slug(folder) in read_as)
    yield from (named(value) for key in ("type", "category", "categories") for value in fields.get(key, ()))
    yield "session" if _NUMBERED.search(path.stem) else None
    by_folder = next(filter(None, map(named, folders)), None)
    yield by_folder if by_folder != "session" else None
    yield from (named(part) for tag in (*fields.get("tags", ()), *fields.get("tag", ())) for part in tag.split("/"))
    yield by_folder
    yield "session" if "session" in fields or named(path.stem) == "session" else None


def _number(path: PurePosixPath, fields: _Fields, body: str) -> int | None:
    given = (value for key, values in fields.items() if re.fullmatch(r"session[ _-]?(n\w*)?", key) for value in values)
    signs = (
        *map(_LEADING_NUMBER.match, given),
        _NUMBERED.search(path.stem),
        _LEADING_NUMBER.match(path.stem),
        *map(_NUMBERED.search, [*_HEADING.findall(body)[:1], path.parent.name]),
    )
    return next((int(found[1]) for found in signs if found), None)
