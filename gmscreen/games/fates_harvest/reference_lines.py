"""The reference cards, to read and to search."""

from collections.abc import Iterator
from functools import cache

import msgspec

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.schema import Frozen
from gmscreen.engine.text import Span, StyledLine, heading
from gmscreen.games.fates_harvest.state import Move
from gmscreen.games.shipped import shipped


class Reference(Frozen):
    name: str
    about: str
    parts: dict[str, tuple[str | tuple[str, str], ...]]
    """By heading: paragraphs, and labels with their text."""


@cache
def reference_cards() -> dict[str, Reference]:
    cards = shipped("fates_harvest", "cards")["cards"]
    return msgspec.convert(cards, dict[str, Reference])


REFERENCE = Topic("Reference")
_CARD = Pick("topic", lambda _: [Choice(id_, card.name, about=[card.about]) for id_, card in reference_cards().items()])


def findable() -> Iterator[Choice]:
    for id_, card in reference_cards().items():
        text = [row if isinstance(row, str) else ": ".join(row) for part in card.parts.values() for row in part]
        yield Choice(id_, card.name, "reference", about=[card.about, *text, *card.parts], line=f"show card {id_}")


@REFERENCE.command("show card", "Read the reference", arg("card", _CARD), query=True)
def show_card(move: Move, card: str) -> Card:
    found = reference_cards()[card]
    body: list[StyledLine] = []
    for title, part in found.parts.items():
        width = max((len(row[0]) + 2 for row in part if not isinstance(row, str)), default=0)
        body += [[], heading(title)]
        for row in part:
            body.append([row] if isinstance(row, str) else [Span(row[0].ljust(width), "bold hang"), row[1]])
    return Card(found.name, body[1:], [Offer("r", "another topic", f"show card {MORE}")], page=True)
