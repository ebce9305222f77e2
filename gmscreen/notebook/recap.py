"""The players' recap: the story in the journal, by session and scene. It is made without the prep file."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from gmscreen.engine.game import AnyGame
from gmscreen.engine.hindsight import Happened, Past
from gmscreen.engine.move import Event, facts_in
from gmscreen.engine.words import listed, sentence
from gmscreen.notebook.facts import RowTicked, SecretRevealed
from gmscreen.storage.history import Entry

T = TypeVar("T")


class Row(NamedTuple):
    """One thing that happened, and could be told."""

    id: str
    entry: Entry
    event: Event
    told: bool


class Scene(NamedTuple):
    session: int
    title: str
    """Its number, and never its name, which may give away what the GM has planned."""
    sentences: Sequence[str]


def announced(game: AnyGame, campaign: Any, journal: Sequence[Entry]) -> list[tuple[Entry, list[Event]]]:
    """Each move that stands, with those of its events that the players may know of today.

    It works back from today, because an id can pass from one thing to the next.
    """
    known = {subject for subject, public in game.subjects(campaign).items() if public}
    if game.has_a_gm:
        known.update(subject for secret in campaign.story.revealed for subject in SecretRevealed(secret).about)
    told = []
    for entry in (each for each in reversed(journal) if each.stands):
        known.update(subject for event in entry.events for subject in event.leave)
        told.append((entry, [e for e in entry.events if e.public and known.issuperset(e.about)]))
        known.difference_update(subject for event in entry.events for subject in event.enter)
    return told[::-1]


def rows(game: AnyGame, campaign: Any, journal: Sequence[Entry]) -> list[Row]:
    """Those that are held back too."""
    moves = announced(game, campaign, journal)
    ticks = {tick.row: tick for entry, _ in moves for tick in facts_in(entry.events, RowTicked)}
    found: list[Row] = []
    for entry, public in moves:
        for nth, event in enumerate((each for each in entry.events if each.tale), 1):
            if old := event.fact.get("instead_of"):
                found = [row._replace(told=False) if old.items() <= row.event.fact.items() else row for row in found]
            tick = ticks.get(id_ := f"{entry.number}-{nth}")
            # A move that is amended may tell something else, which the GM has not let in.
            chosen = tick and (tick.text == event.tale or not tick.shown)
            found.append(
                Row(id_, entry, event, tick.shown if tick and chosen else event in public or _echoes_told(event, found))
            )
    return found


def _echoes_told(event: Event, earlier: Sequence[Row]) -> bool:
    """Whether it is an `Echo` of a row that is told."""
    echoes = event.fact.get("echoes")
    repeated = (row.told for row in reversed(earlier) if echoes.items() <= row.event.fact.items()) if echoes else ()
    return next(iter(repeated), False)


def scenes(game: AnyGame, campaign: Any, journal: Sequence[Entry]) -> list[Scene]:
    """Those in which there is something to tell."""
    told: dict[tuple[int, int], list[Event]] = {}
    for row in rows(game, campaign, journal):
        if row.told:
            told.setdefault((row.entry.session, row.entry.scene), []).append(row.event)
    return [Scene(session, f"Scene {scene}", list(_gathered(events))) for (session, scene), events in told.items()]


def past(game: AnyGame, campaign: Any, journal: Sequence[Entry]) -> Past:
    """Every fact and tale that stands, each with whether the recap tells it."""
    tales = iter(rows(game, campaign, journal))
    happened = []
    for entry in (each for each in journal if each.stands):
        for event in entry.events:
            if event.tale:
                row = next(tales)
                happened.append(Happened(row.id, event, row.told, entry.session))
            elif event.fact:
                happened.append(Happened("", event, False, entry.session))
    ticks = {tick.row: tick for tick in facts_in((each.event for each in happened), RowTicked)}
    let_in = {row: tick.text for row, tick in ticks.items() if tick.shown}
    return Past(happened, let_in, lambda events: " ".join(_gathered(events)))


def by_session(items: Iterable[tuple[int, T]]) -> list[tuple[int, list[T]]]:
    """Each session's number with what belongs to it, the earliest first."""
    grouped: dict[int, list[T]] = {}
    for session, item in items:
        grouped.setdefault(session, []).append(item)
    return sorted(grouped.items())


def untold(campaign: Any, journal: Iterable[Entry]) -> list[str]:
    """Revealed secrets that the journal has no move for."""
    told = {fact.secret for entry in journal if entry.stands for fact in facts_in(entry.events, SecretRevealed)}
    return [secret for secret in campaign.story.revealed if secret not in told]


def _gathered(events: Sequence[Event]) -> Iterator[str]:
    """Nothing is said twice running, and a list stands where its first name came up."""
    names: dict[str, list[str]] = {}
    for template, name in (event.among for event in events if event.among):
        names.setdefault(template, []).append(name)
    for index, event in enumerate(events):
        if not event.among:
            yield from [event.tale] * (index == 0 or events[index - 1].tale != event.tale)
        elif everyone := names.pop(event.among[0], None):
            yield sentence(event.among[0].format(name=_names(everyone)))


def _names(names: Iterable[str]) -> str:
    """Numbered twins are counted."""
    kinds = {name: re.sub(r" \d+$", "", name) for name in names}
    counts = Counter(kinds.values())
    each = (f"{kind} ({counts[kind]} of them)" if counts[kind] > 1 else name for name, kind in kinds.items())
    return listed(dict.fromkeys(each))
