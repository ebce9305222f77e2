"""The pages that every game has: the journal, the notes, what a search found."""

from collections.abc import Sequence
from itertools import groupby

from gmscreen.engine.cards import Card
from gmscreen.engine.kinds import Choice
from gmscreen.engine.telling import event_line
from gmscreen.engine.text import Span, StyledLine, dim, heading
from gmscreen.storage.history import Entry

LONGEST = 500


def entry_line(entry: Entry) -> StyledLine:
    if entry.undone:
        return [Span(" ".join(event.text for event in entry.events), "faint strike"), Span(" (undone)", "faint")]
    return event_line(entry.events)


def journal(entries: Sequence[Entry], words: str) -> Card:
    body: list[StyledLine] = []
    for place, together in groupby(reversed(entries), key=lambda entry: entry.place):
        body += [heading(place.capitalize()), *([Span("· ", "faint hang"), *entry_line(e)] for e in together), []]
    if len(entries) == LONGEST:
        body.append([dim(f"These are the latest {LONGEST}. Search finds older ones.")])
    title = f"Journal: “{words}”" if words else "Journal, newest first"
    return Card(title, body or [[dim("No move matches.")]], page=True)


def notes(lines: Sequence[str], file_name: str) -> Card:
    return Card(
        f"Notes: {file_name}", [[Span(line)] for line in lines[-LONGEST:]] or [[dim("No note yet.")]], page=True
    )


def found(choices: Sequence[Choice], words: str) -> Card:
    body: list[StyledLine] = [
        [Span(c.label, "bold", c.line), dim(f"  {c.detail}  "), " ".join(c.about)] for c in choices[:LONGEST]
    ]
    return Card(f"Search: “{words}”", body or [[dim("Nothing matches.")]], page=True)
