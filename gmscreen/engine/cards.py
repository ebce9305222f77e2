"""What a command can put in front of the GM, and the keys that send lines."""

from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.engine.move import Refused, Wanting
from gmscreen.engine.text import StyledLine

MORE = "…"
"""A key, offer or click whose line ends in this opens the prompt with the rest typed."""
MENU = "\0menu"
"""The line of the key that opens the menu."""


def key_name(key: str) -> str:
    """As help and hints show it."""
    return {"enter": "Enter", "escape": "Esc", "space": "Space", "tab": "Tab"}.get(key, key)


def offer_id(words: str) -> str:
    return "-".join(words.removesuffix(f" {MORE}").lower().split())


class Offer(NamedTuple):
    key: str
    label: str
    """Empty for a key that works but needs no hint."""
    line: str
    named: str = ""
    """Its id, where the label will not do. Give it the old id when you reword a label, since configs bind it."""

    @property
    def id(self) -> str:
        return self.named or offer_id(self.label or self.line.removesuffix(MORE))


class Stop(NamedTuple):
    """A row of a page that the arrows can come to."""

    at: int
    """Its place in the body."""
    offers: Sequence[Offer]


class Card(NamedTuple):
    """Something to read, with choices on single keys. Any other key goes on working, except on a page."""

    title: str
    body: Sequence[StyledLine] = ()
    offers: Sequence[Offer] = ()
    style: str = "accent"
    page: bool = False
    """Whether it covers the panes, and scrolls."""
    alone: bool = False
    """Whether it tells the last move itself, so that the move's own words are left out."""
    follows: bool = False
    """Whether it comes of a move whose words should stay in view above it."""
    again: str = ""
    """For a page that a move can bring up, the line that looks it up."""
    form: object | None = None
    """Fields to fill in, which open in the card's place."""
    code: Sequence[bytes] = ()
    """A QR code to stand beside a page's words: its rows of squares, with 1 for dark."""
    stops: Sequence[Stop] = ()
    outlasts: tuple[str, ...] = ()
    """For a page, the starts of the lines after which it stays open, since it shows what they did."""
    ask: str = ""
    """The id of the ask that its keys answer."""
    side_by_side: bool = False
    """Whether its lines are choices to compare, so that a small screen shortens each and loses none."""


class Key(NamedTuple):
    key: str
    """Empty for a row of the menu that has no key."""
    id: str
    label: str
    line: str
    """`{pc}` and the like stand for what is selected."""
    hint: bool = False
    """Whether it is in the key bar."""
    cue: bool = False
    """Whether this moment calls for it, so that it is offered above the bar."""
    words: str = ""
    """Its row in the menu, where its line's help will not do. `{pc}` and the like stand for names."""
    waits: bool = False
    """Whether it shows what it will do and waits for Enter, since a word typed by mistake could hold it."""
    leads: int = 0
    """Its place among the rows that lead the menu at this moment, from 1."""
    idle: bool = False
    """Whether it has nothing to act on at this moment, so that the menu leaves its row out."""


class RefusedWith(Refused):
    """A refusal that comes with ways out."""

    def __init__(self, refusal: Refused, *offers: Offer) -> None:
        super().__init__(str(refusal))
        self.refusal, self.offers = refusal, offers


def overridable(refusal: Refused) -> bool:
    """Whether the word `anyway` would get past it."""
    return isinstance(refusal.refusal if isinstance(refusal, RefusedWith) else refusal, Wanting)
