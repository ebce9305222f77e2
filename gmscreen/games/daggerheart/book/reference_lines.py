"""The reference: what a GM would otherwise look up in a book."""

from collections.abc import Callable, Iterable, Mapping

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick, number
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg, option
from gmscreen.engine.text import FOUND, Span, StyledLine, dim, heading
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.library.built_in import Passage, Reference

Cards = Callable[[], Mapping[str, Reference]]
_SECRET = "GM only"


def _entries(page: Reference) -> list[tuple[str, Passage]]:
    """Each passage with its heading. A line names one by its place here, from 1."""
    return [(title, passage) for title, part in (page.parts | {_SECRET: page.secret}).items() for passage in part]


def findable(cards: Cards) -> Iterable[Choice]:
    for id_, page in cards().items():
        yield Choice(id_, page.name, "reference", about=[page.about], line=f"show card {id_}")
        for n, (title, passage) in enumerate(_entries(page), 1):
            line = f"show card {id_} entry={n}"
            if isinstance(passage, str):
                yield Choice(title, title, page.name, about=[passage], rank=2, line=line)
                continue
            yield Choice(passage[0], passage[0], page.name, about=[passage[1]], rank=1, line=line)
            if passage in page.parts.get(title, ())[:1]:
                yield Choice(title, title, page.name, rank=2, line=line)


def _listing(cards: Cards) -> list[Choice]:
    groups = list(dict.fromkeys(page.group for page in cards().values()))
    pages = sorted(cards().items(), key=lambda each: groups.index(each[1].group))
    return [Choice(id_, page.name, page.group * (len(groups) > 1), about=[page.about]) for id_, page in pages]


def topic(cards: Cards) -> Topic:
    reference = Topic("Reference")
    which, where = Pick("page", lambda _: _listing(cards)), number("entry", 1, 999, ())

    @reference.command(
        "show card", "Read a page of the reference", arg("card", which), option("entry", where), query=True
    )
    def show(move: Move, card: str, entry: int = 0) -> Card:
        page = cards()[card]
        entries = _entries(page)
        if entry > len(entries):
            raise Refused(f"{page.name} has only {len(entries)} entries.")
        if entry and move.previewing:
            title, passage = entries[entry - 1]
            label, text = (title, passage) if isinstance(passage, str) else passage
            return Card(page.name, [[Span(label, "bold"), dim(f" · {page.name}")], [text]])
        return _page(page, entry)._replace(again=f"show card {card}")

    return reference


def _page(page: Reference, sought: int) -> Card:
    entries = _entries(page)
    body: list[StyledLine] = []
    for n, (title, passage) in enumerate(entries):
        if not n or title != entries[n - 1][0]:
            warning = [Span(" GM ONLY ", "fear chip"), dim(" Not to be read aloud.")]
            body += [[], warning if title == _SECRET else heading(title)]
        if isinstance(passage, str):
            body.append([Span("▸ ", FOUND) if n + 1 == sought else Span("· ", "dim hang"), passage])
        else:
            width = max(len(each[0]) + 2 for under, each in entries if under == title and not isinstance(each, str))
            body.append([Span(passage[0].ljust(width), FOUND if n + 1 == sought else "bold hang"), passage[1]])
    offers = [*(Offer(*offer) for offer in page.offers), Offer("r", "another page", f"show card {MORE}")]
    return Card(page.name, body[1:], offers, page=True)
