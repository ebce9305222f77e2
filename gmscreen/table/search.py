"""Finding things in the game's content, the notes and the journal."""

from collections.abc import Iterable

from gmscreen.engine.kinds import Choice, ranked
from gmscreen.storage.store import Store

MOST_OF_EACH = 20


def terms(query: str) -> tuple[str, ...]:
    return tuple(query.lower().replace("’", "'").split()[:12])


def _holds(text: str, words: tuple[str, ...]) -> bool:
    lower = text.lower()
    return all(word in lower for word in words)


def notes_holding(store: Store, query: str) -> list[str]:
    return [line for line in store.notes.lines() if _holds(line, terms(query))]


def find(findable: Iterable[Choice], store: Store, query: str) -> list[Choice]:
    """Names first, then whatever mentions the words, then notes and moves, newest first."""
    things, query, words = list(findable), query.strip(), terms(query)
    found = {choice.line: choice for _, choice in ranked(things, query)}
    if not words:
        return list(found.values())
    found |= {c.line: c for c in things if c.line not in found and _holds(" ".join([c.label, *c.about]), words)}
    notes = [
        Choice("note", note.removeprefix("- "), "note", about=[note.removeprefix("- ")], line=f"notes {query}")
        for note in notes_holding(store, query)[: -MOST_OF_EACH - 1 : -1]
    ]
    moves = [
        Choice(
            "move", entry.line, "journal", about=[entry.place, *(e.text for e in entry.events)], line=f"journal {query}"
        )
        for entry in reversed(store.history.do(lambda history: history.journal(MOST_OF_EACH, words)))
        if entry.kind == "move" and not entry.note and not entry.undone and entry.line
    ]
    return [*found.values(), *notes, *moves]
