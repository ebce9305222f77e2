"""The reference cards: what a GM would otherwise look up in a book."""

from collections.abc import Iterable, Sequence

from gmscreen.content.salt_and_thorn import Passage, reference_cards
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.text import Span, StyledLine, dim, heading
from gmscreen.games.salt_and_thorn.rules.state import Move

REFERENCE = Topic("Reference")


def _words(passage: Passage) -> str:
    return passage if isinstance(passage, str) else ": ".join(passage)


def findable() -> Iterable[Choice]:
    for id_, card in reference_cards().items():
        text = [_words(passage) for part in card.parts.values() for passage in part]
        secret = [f"GM only: {_words(passage)}" for passage in card.secret]
        yield Choice(id_, card.name, "card", about=[card.about, *text, *card.parts, *secret], line=f"show card {id_}")


def _lines(passages: Sequence[Passage]) -> list[StyledLine]:
    width = max((len(passage[0]) + 2 for passage in passages if not isinstance(passage, str)), default=0)
    return [
        [Span("· ", "dim hang"), passage]
        if isinstance(passage, str)
        else [Span(passage[0].ljust(width), "bold hang"), passage[1]]
        for passage in passages
    ]


_CARD = Pick("card", lambda _: [Choice(id_, card.name, about=[card.about]) for id_, card in reference_cards().items()])


@REFERENCE.command("show card", "Read a reference card", arg("card", _CARD), query=True)
def show_card(move: Move, card: str) -> Card:
    found = reference_cards()[card]
    body = [line for title, part in found.parts.items() for line in ([], heading(title), *_lines(part))]
    if found.secret:
        body += [[], [Span(" GM ONLY ", "fear chip"), dim(" Not to be read aloud.")], *_lines(found.secret)]
    offers = [*(Offer(*offer) for offer in found.offers), Offer("r", "another card", f"show card {MORE}")]
    return Card(found.name, body[1:], offers, page=True)
