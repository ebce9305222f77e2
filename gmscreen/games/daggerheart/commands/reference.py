"""The reference cards: what a GM would otherwise look up in a book."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from gmscreen.content.daggerheart import Passage, Reference
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.text import Span, StyledLine, dim, heading

Cards = Callable[[], Mapping[str, Reference]]


def _words(passage: Passage) -> str:
    return passage if isinstance(passage, str) else ": ".join(passage)


def findable(cards: Cards) -> Iterable[Choice]:
    for id_, card in cards().items():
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


def topic(cards: Cards) -> Topic:
    reference = Topic("Reference")
    which = Pick("card", lambda _: [Choice(id_, card.name, about=[card.about]) for id_, card in cards().items()])
    show = reference.command("show card", "Read a reference card", arg("card", which), query=True)
    show(lambda move, card: _page(cards()[card]))
    return reference


def _page(found: Reference) -> Card:
    body = [line for title, part in found.parts.items() for line in ([], heading(title), *_lines(part))]
    if found.secret:
        body += [[], [Span(" GM ONLY ", "fear chip"), dim(" Not to be read aloud.")], *_lines(found.secret)]
    offers = [*(Offer(*offer) for offer in found.offers), Offer("r", "another card", f"show card {MORE}")]
    return Card(found.name, body[1:], offers, page=True)
