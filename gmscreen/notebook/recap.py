"""The players' recap: the story in the journal, by session and scene. It is made without the prep file."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from gmscreen.engine.evenings import Telling
from gmscreen.engine.game import AnyGame
from gmscreen.engine.move import Event
from gmscreen.engine.words import clean, listed, sentence
from gmscreen.storage.history import Entry

T = TypeVar("T")


class Scene(NamedTuple):
    session: int
    title: str
    """Its number, and never its name, which may give away what the GM has planned."""
    sentences: Sequence[str]


def announced(game: AnyGame, campaign: Any, journal: Sequence[Entry]) -> list[tuple[Entry, Sequence[Event]]]:
    """Each move that stands, with those of its events that the players may know of today."""
    made = [entry for entry in journal if entry.kind == "move" and not entry.undone]
    events: Sequence[Sequence[Event]] = [entry.events for entry in made]
    if game.players:
        events = game.players.retold(campaign, game.content(campaign), events)
    return [(entry, [event for event in own if event.public]) for entry, own in zip(made, events, strict=True)]


def scenes(game: AnyGame, campaign: Any, journal: Sequence[Entry]) -> list[Scene]:
    """Those in which there is something to tell."""
    patterns = [(re.compile(telling.words), telling) for telling in game.tellings]
    told: dict[tuple[int, str], list[tuple[Telling | None, str]]] = {}
    for entry, events in announced(game, campaign, journal):
        number = re.search(r"scene (\d+)", entry.place)
        parts = told.setdefault((entry.session, f"Scene {number[1] if number else 1}"), [])
        secrets = [secret for event in entry.events for secret in event.reveals]
        parts += [(None, _came_out(words)) for secret in secrets if (words := campaign.story.as_told(secret))]
        if not secrets:
            parts += [part for event in events if (part := _retold(event, patterns))]
    return [Scene(session, title, list(_gathered(parts))) for (session, title), parts in told.items() if parts]


def by_session(items: Iterable[tuple[int, T]]) -> list[tuple[int, list[T]]]:
    """Each session's number with what belongs to it, the earliest first."""
    grouped: dict[int, list[T]] = {}
    for session, item in items:
        grouped.setdefault(session, []).append(item)
    return sorted(grouped.items())


def untold(campaign: Any, told: Iterable[Scene]) -> list[str]:
    """Revealed secrets that the journal has no scene for."""
    sentences = {each for scene in told for each in scene.sentences}
    return [secret for secret in campaign.story.told if _came_out(secret) not in sentences]


def _came_out(secret: str) -> str:
    return f"A secret came out: {_stopped(clean(secret).strip())}"


def _stopped(text: str) -> str:
    return text if text.rstrip("\"'”’)").endswith((".", "!", "?", "…")) else f"{text}."


def _retold(event: Event, patterns: Sequence[tuple[re.Pattern[str], Telling]]) -> tuple[Telling | None, str] | None:
    if event.tale:
        return None, _stopped(event.tale[:1].upper() + event.tale[1:])
    for pattern, telling in patterns:
        if found := pattern.fullmatch(event.text):
            if telling.gathers:
                return telling, found[1]
            tale = telling.tale
            return None, sentence(tale.format(*found.groups("")) if isinstance(tale, str) else tale(found))
    return None


def _gathered(parts: Sequence[tuple[Telling | None, str]]) -> Iterator[str]:
    """Nothing is said twice running, and a list stands where its first name came up."""
    said: set[Telling] = set()
    for index, (telling, words) in enumerate(parts):
        if telling is None:
            yield from [words] * (index == 0 or parts[index - 1] != parts[index])
        elif telling not in said:
            said.add(telling)
            yield sentence(str(telling.tale).format(_names(name for own, name in parts if own is telling)))


def _names(names: Iterable[str]) -> str:
    """Numbered twins are counted."""
    kinds = {name: re.sub(r" \d+$", "", name) for name in names}
    counts = Counter(kinds.values())
    each = (f"{kind} ({counts[kind]} of them)" if counts[kind] > 1 else name for name, kind in kinds.items())
    return listed(dict.fromkeys(each))
