"""The reference cards, to read and to search."""

from collections.abc import Iterator
from functools import cache

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.text import labelled
from gmscreen.engine.words import slug
from gmscreen.games.changeling.state import Move
from gmscreen.games.shipped import shipped


@cache
def cards() -> dict[str, dict[str, str]]:
    """Each card's rows by their labels, under its title."""
    return shipped("changeling", "cards")


REFERENCE = Topic("Reference")


def findable() -> Iterator[Choice]:
    for title, rows in cards().items():
        about = [f"{label}: {text}" for label, text in rows.items()]
        yield Choice(slug(title), title, "reference", about=about, line=f"show card {slug(title)}")


_CARD = Pick("topic", lambda _: [Choice(slug(title), title, value=title) for title in cards()])


@REFERENCE.command("show card", "Read the reference", arg("card", _CARD), query=True)
def show_card(move: Move, card: str) -> Card:
    rows = cards()[card]
    body = [labelled(label, text, width=max(map(len, rows)) + 2) for label, text in rows.items()]
    return Card(card, body, [Offer("b", "another topic", f"show card {MORE}")], page=True)
