"""Whether a set is whole enough to play with."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from gmscreen.games.hawthorn.rules.cards import ALIGNMENTS, DECK_SIZE, DECKS, Card, Content, kind_of

_LAND_KINDS = ("generic", "named", "sacred")
_CARD_KINDS = tuple(kind.__struct_config__.tag for kind in get_args(Card))


def make_up(content: Content, deck: str) -> dict[str, int]:
    """How many cards of each kind a deck holds."""
    if deck == "land":
        found = Counter[str](content.lands[id_].kind for id_ in content.deck(deck))
        return {kind: found[kind] for kind in _LAND_KINDS}
    found = Counter(kind_of(content.cards[id_]) for id_ in content.deck(deck))
    return {kind: found[kind] for kind in _CARD_KINDS}


def faults(content: Content) -> Iterator[str]:
    """Only a deck's total is held to: its mix of kinds is a thing that a designer may want to try."""
    for deck in ("land", *DECKS):
        kinds = make_up(content, deck)
        if (total := sum(kinds.values())) != DECK_SIZE:
            terms = " + ".join(f"{count} {kind}" for kind, count in kinds.items())
            yield f"the {deck} deck comes to {terms} = {total} cards, but must come to {DECK_SIZE}"
    for alignment in ALIGNMENTS:
        if not any(hero.alignment == alignment for hero in content.heroes.values()):
            yield f"heroes must hold one that is {alignment}"
    for section in ("creatures", "humans", "tasks"):
        if not getattr(content, section):
            yield f"{section} must hold at least one"
