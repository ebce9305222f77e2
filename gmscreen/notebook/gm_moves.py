"""The card of GM moves, drawn from what is live."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from textwrap import shorten

from gmscreen.engine.cards import Card, Offer
from gmscreen.engine.improvising import GMMove, Improviser
from gmscreen.engine.text import Span, StyledLine
from gmscreen.notebook import secrets
from gmscreen.notebook.entries import opens
from gmscreen.notebook.host import Host

_AT_ONCE = 7
_ROOM = 66


def _secrets(host: Host) -> Iterator[GMMove]:
    for id_, secret in host.notebook.prep.under("secrets").items():
        if secrets.is_to_come(secret, host.context.campaign.story):
            # One that the card may cut short is read on its own page first.
            words = secrets.told(secret)
            yield GMMove("Reveal", words, f"secret reveal {id_}" if len(words) <= _ROOM else opens(secret), "accent")


def _dealt(moves: Iterable[GMMove]) -> list[GMMove]:
    """One of each kind in turn, so that no kind crowds the others off the card."""
    kinds: dict[str, list[GMMove]] = {}
    for move in moves:
        kinds.setdefault(move.kind, []).append(move)
    return [move for round_ in zip_longest(*kinds.values()) for move in round_ if move]


def card(host: Host, improviser: Improviser, page: int) -> Card:
    table = improviser.stock().tables[improviser.fallback]
    chance = GMMove("Table", f"Roll on {table.name}.", f"table {improviser.fallback}")
    moves = [*_dealt([*improviser.moves(host.context), *_secrets(host)]), chance]
    pages = -(-len(moves) // _AT_ONCE)
    page = min(page, pages)
    shown = dict(zip("123456789", moves[(page - 1) * _AT_ONCE : page * _AT_ONCE], strict=False))
    # The rows that are spare go to the first moves that need a second.
    long = [key for key, move in shown.items() if len(move.words) > _ROOM][: _AT_ONCE - len(shown)]
    body: list[StyledLine] = [
        [
            Span(f"{key} ", "key", move.line),
            Span(f"{move.kind:<9}", f"bold {move.style} hang", move.line),
            Span(shorten(move.words, _ROOM + (_ROOM - 12) * (key in long), placeholder="…"), "", move.line),
        ]
        for key, move in shown.items()
    ]
    offers = [Offer(key, "", move.line) for key, move in shown.items()]
    offers += [Offer("space", "more moves", f"gm-moves {page % pages + 1}")] * (pages > 1)
    if "settle" in host.game.commands and not host.game.why_blocked(
        host.context.campaign, host.game.commands["settle"]
    ):
        offers.append(Offer("enter", "settle the roll first", "settle"))
    return Card("Your move" + f" · {page} of {pages}" * (pages > 1), body, offers, "fear")
