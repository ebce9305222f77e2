"""The GM's own journal and notes, as a page to print."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from gmscreen.paper.handout import masthead, sessions
from gmscreen.paper.markup import document, tag
from gmscreen.storage.history import Entry


def page(name: str, moves: Sequence[Entry], notes: str) -> str:
    body = [masthead(name, "The GM's journal: not for the players")]
    body += sessions((entry.session, _move(entry)) for entry in moves)
    if notes.strip():
        body += [tag("h2", "Notes"), *(tag("p.written", line) for line in notes.splitlines())]
    return document(f"{name}: the GM's journal", "reading", *body)


def _move(entry: Entry) -> Element:
    undone = [tag("i", "(undone) ")] * entry.undone
    typed = [tag("code", entry.line)] if entry.line and not entry.note else []
    return tag("span", *undone, *typed, " ", " ".join(event.text for event in entry.events))
