"""Finding things in the prep, the game's content, the notes and the journal."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from gmscreen.engine.kinds import SELDOM, Choice, ranked
from gmscreen.engine.text import Excerpt
from gmscreen.storage.history import Entry
from gmscreen.storage.store import Store
from gmscreen.table import hidden

MOST_OF_EACH = 20
_MOST_EXCERPTS = 100
_MOST_SELDOM = 4


def terms(query: str) -> tuple[str, ...]:
    return tuple(query.lower().replace("’", "'").split()[:12])


def _holds(text: str, words: tuple[str, ...]) -> bool:
    lower = text.lower()
    return all(word in lower for word in words)


def notes_holding(store: Store, query: str) -> list[str]:
    return [line for line in store.notes.lines() if _holds(line, terms(query))]


def moves_holding(store: Store, query: str, most: int) -> list[Entry]:
    """Oldest first. A hidden card's name finds nothing."""
    words = terms(query)
    found = store.history.do(lambda history: history.journal(most, words))
    return [
        told
        for entry, told in zip(found, hidden.discreet(store, found), strict=True)
        if told.line == entry.line or _holds(" ".join([told.line, *(event.text for event in told.events)]), words)
    ]


@lru_cache(maxsize=16384)
def _forms(name: str) -> set[str]:
    """A name without its article, case, spaces or hyphens, and whatever it could be the plural of."""
    bare = re.sub(r"^\s*the\s+|[\W_]", "", name.casefold())
    return {bare, bare.removesuffix("s"), bare.removesuffix("es"), re.sub("ies$", "y", bare)} - {""}


def _excerpted(choice: Choice, words: tuple[str, ...]) -> Choice:
    sentences = [sentence for text in choice.about for sentence in re.split(r"(?<=[.?!]) +", text)]
    best = max(sentences, key=lambda sentence: sum(word in sentence.lower() for word in words), default="")
    return choice._replace(about=[Excerpt(best)])


def find(findable: Iterable[Choice], store: Store, query: str) -> list[Choice]:
    """The thing of that name, then like names, then whatever mentions the words, then notes and moves, newest first."""
    things = list(findable)
    query, words, forms = query.strip(), terms(query), _forms(query)
    named = [choice for choice in things if forms & _forms(choice.label)] if forms else []
    named.sort(key=lambda choice: (choice.rank >= SELDOM, choice.label.casefold() != query.casefold(), choice.rank))
    # The paragraphs under one heading share its name, and are listed once.
    found: dict[tuple[str, ...], Choice] = {}
    like = [choice for _, choice in ranked(things, query)]
    for choice in [*named, *sorted(like, key=lambda choice: choice.rank >= SELDOM)]:
        found.setdefault(choice[:3], choice)
    if not words:
        return list(found.values())
    seldom = [key for key, choice in found.items() if choice.rank >= SELDOM]
    last = [found.pop(key) for key in seldom[_MOST_SELDOM:]]
    excerpts = count()
    for choice in things:
        if choice.rank < SELDOM and choice[:3] not in found and _holds(" ".join([choice.label, *choice.about]), words):
            # A letter or two is in every note of a large folder.
            found[choice[:3]] = _excerpted(choice, words) if next(excerpts) < _MOST_EXCERPTS else choice
    notes = [
        Choice("note", note.removeprefix("- "), "note", about=[note.removeprefix("- ")], line=f"notes {query}")
        for note in notes_holding(store, query)[: -MOST_OF_EACH - 1 : -1]
    ]
    moves = [
        Choice(
            "move", entry.line, "journal", about=[entry.place, *(e.text for e in entry.events)], line=f"journal {query}"
        )
        for entry in reversed(moves_holding(store, query, MOST_OF_EACH))
        if entry.stands and entry.line and not entry.note
    ]
    return [*found.values(), *notes, *moves, *last]
