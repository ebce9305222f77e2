"""The set that games are played with: our starter set, and a designer's files laid over it key by key."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from gmscreen.engine.schema import WrongValue, build
from gmscreen.folders import data_folder
from gmscreen.games.hawthorn.checks import check_design
from gmscreen.games.hawthorn.designs import ALIGNMENTS, DECK_SIZE, DECKS, Card, Content, Values, kind_of
from gmscreen.games.hawthorn.state import Campaign
from gmscreen.games.reading import (
    LONGEST_NAME,
    Report,
    Unreadable,
    id_of,
    naming,
    no_stray_keys,
    not_a_key,
    tables_in,
    toml_names,
)
from gmscreen.games.shipped import shipped

_FILES = ("lands", "seelie", "unseelie", "mundane", "heroes", "creatures", "humans", "values")


@cache
def starter_tables() -> dict[str, dict[str, Any]]:
    """As typed, for a designer's keys to be laid over. It is shared: do not change it."""
    tables: dict[str, dict[str, Any]] = {}
    for name in _FILES:
        for section, entries in shipped("hawthorn", name).items():
            tables.setdefault(section, {}).update(entries)
    return tables


@cache
def starter_set() -> Content:
    return msgspec.convert(starter_tables(), Content)


_LAND_KINDS = ("generic", "named", "sacred")
_CARD_KINDS = tuple(kind.__struct_config__.tag for kind in get_args(Card))


def make_up(content: Content, deck: str) -> dict[str, int]:
    """How many cards of each kind a deck holds."""
    if deck == "land":
        found = Counter[str](content.lands[id_].kind for id_ in content.deck(deck))
        return {kind: found[kind] for kind in _LAND_KINDS}
    found = Counter(kind_of(content.cards[id_]) for id_ in content.deck(deck))
    return {kind: found[kind] for kind in _CARD_KINDS}


def faults(content: Content) -> Iterator[str]:
    """Only a deck's total is held to: its mix of kinds is a thing that a designer may want to try."""
    for deck in ("land", *DECKS):
        kinds = make_up(content, deck)
        if (total := sum(kinds.values())) != DECK_SIZE:
            terms = " + ".join(f"{count} {kind}" for kind, count in kinds.items())
            yield f"the {deck} deck comes to {terms} = {total} cards, but must come to {DECK_SIZE}"
    for alignment in ALIGNMENTS:
        if not any(hero.alignment == alignment for hero in content.heroes.values()):
            yield f"heroes must hold one that is {alignment}"
    for section in ("creatures", "humans", "tasks"):
        if not getattr(content, section):
            yield f"{section} must hold at least one"


Tables = dict[str, Any]
_OPTIONAL = ("resource", "needs")
"""TOML has no null, so an empty text takes one of these away."""


def changed_by(paths: Iterable[Path], report: Report) -> Content:
    """A file is taken whole or not at all, since half of a change to a deck would not add up. Later files win."""
    content, tables = starter_set(), starter_tables()
    for path in paths:
        mistakes: list[str] = []
        try:
            draft = _Draft(content, tables, mistakes.append)
            draft.take(tables_in(path))
            mistakes = mistakes or list(faults(draft.content))
        except Unreadable as error:
            mistakes.append(str(error))
        except RecursionError:
            mistakes.append("it is nested too deeply")
        for mistake in mistakes:
            naming(path, report)(f"{mistake.rstrip('.')}.")
        if not mistakes:
            content, tables = draft.content, draft.tables
    return content


class _Draft:
    """The set with one more file in it, both typed and as tables."""

    def __init__(self, content: Content, tables: Tables, report: Report) -> None:
        self.content = content
        self.tables = {section: dict(entries) for section, entries in tables.items()}
        self.report = report

    def take(self, file: Tables) -> None:
        for name, given in file.items():
            section = name.lower()
            if section not in Content.__struct_fields__:
                self.report(f"{name[:40]} {not_a_key(name, Content.__struct_fields__)}")
            elif not isinstance(given, dict):
                self.report(f"{section} must be a table, headed like [{section}{'.its-id' * (section != 'values')}]")
            else:
                self._section(section, given)

    def _section(self, section: str, given: Tables) -> None:
        seen: set[str] = set()
        for name, entry in given.items():
            key = f"{section}.{name[:LONGEST_NAME]}"
            try:
                id_ = name.lower() if section == "values" else id_of(name, key)
                if id_ in seen:
                    raise WrongValue(key, "is given twice, spelt in two ways")
                seen.add(id_)
                if section == "values":
                    self._value(id_, entry, key)
                else:
                    self._design(section, id_, entry, key)
            except WrongValue as error:
                self.report(str(error))

    def _value(self, name: str, given: object, key: str) -> None:
        if name == "costs":
            given = _over(self.tables["values"][name], given, key)
        table = {**self.tables["values"], name: given}
        values = build(table, Values, "values")
        no_stray_keys(table, values, "values")
        check_design(values, "values")
        self.tables["values"], self.content = table, replace(self.content, values=values)

    def _design(self, section: str, id_: str, given: object, key: str) -> None:
        old = self.tables[section].get(id_, {})
        table = _over({}, given, key)
        if table.get("remove") is True or (not old and "name" not in table):
            self._must_exist(section, id_, key)
        designs = dict(getattr(self.content, section))
        if table.get("remove") is True:
            del designs[id_], self.tables[section][id_]
        else:
            # A card that becomes another kind has no use for the keys of its old one.
            if section == "cards" and str(table.get("kind", old.get("kind"))).lower() != str(old.get("kind")).lower():
                old = {name: old[name] for name in ("name", "deck", "copies") if name in old}
            table = {name: value for name, value in {**old, **table}.items() if value != "" or name not in _OPTIONAL}
            design = getattr(build({section: {id_: table}}, Content), section)[id_]
            no_stray_keys(table, design, key)
            if not design.name.strip() or len(design.name) > LONGEST_NAME:
                raise WrongValue(f"{key}.name", f"must be from 1 to {LONGEST_NAME} characters")
            check_design(design, key)
            designs[id_], self.tables[section][id_] = design, table
        self.content = replace(self.content, **{section: designs})

    def _must_exist(self, section: str, id_: str, key: str) -> None:
        from difflib import get_close_matches

        if id_ not in self.tables[section]:
            near = "".join(f"; try {other}" for other in get_close_matches(id_, self.tables[section], 1))
            raise WrongValue(key, f"is not in the set{near}. A new one needs a name")


def _over(old: Tables, given: object, key: str) -> Tables:
    if not isinstance(given, dict):
        raise WrongValue(key, f"must be a table, headed [{key}]")
    lowered = {name.lower(): value for name, value in given.items()}
    if len(lowered) < len(given):
        raise WrongValue(key, "holds one key twice, in different letter case")
    return {**old, **lowered}


def designers_files(report: Report) -> list[Path]:
    folder = data_folder() / "hawthorn"
    return [folder / name for name in toml_names(folder, report)]


@lru_cache(maxsize=1)
def _read(_folder: Path) -> tuple[Content, list[str]]:
    untold: list[str] = []
    content = changed_by(
        designers_files(untold.append), lambda mistake: untold.append(f"{mistake} The file is left out.")
    )
    return content, untold


def content_for(campaign: Campaign) -> Content:
    """The same for every campaign. The files are read when it is first asked for."""
    return _read(data_folder())[0]


def refresh() -> None:
    """Read the files again."""
    _read.cache_clear()


def problems() -> list[str]:
    """Mistakes in the designer's files that have not been reported yet."""
    untold = _read(data_folder())[1]
    new = untold.copy()
    untold.clear()
    return new
