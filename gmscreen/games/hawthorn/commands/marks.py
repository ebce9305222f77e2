"""Goods, heroes and cards in signs and words, for the board, the panes, the pages and `status`."""

from gmscreen.engine.text import Span, StyledLine, joined
from gmscreen.games.hawthorn.rules import dice
from gmscreen.games.hawthorn.rules.state import Campaign, Hero, seat_of

GOODS = {
    "fire": "bind",
    "water": "fend",
    "wind": "ward",
    "earth": "blight",
    "gold": "boon",
    "crystal": "guise",
    "stone": "dim",
}
HUMAN = Span("@", "bold text")
SACRED = Span("✦", "hope")
MIST = "░"
_SEATS = ("ken", "fear", "hope", "guise")


def named(good: str) -> Span:
    return Span(good, GOODS[good])


def pool(written: str) -> StyledLine:
    """In words, each in its dice's colour."""
    groups = dice.written(dice.pool(written)).split()
    return joined(([Span(dice.spoken(group), dice.COLOURS[group[-1]])] for group in groups), " ") or [dice.spoken("")]


def squares(written: str) -> StyledLine:
    """A coloured square for each die, where words would not fit."""
    return [Span("■", dice.COLOURS[colour]) for colour in dice.pool(written)] or [Span("none", "dim")]


def colour(campaign: Campaign, who: str) -> str:
    return _SEATS[(seat_of(campaign, who) - 1) % len(_SEATS)]


def token(campaign: Campaign, who: str, pad: str = "") -> Span:
    return Span(f"{pad}{seat_of(campaign, who)}{pad}", f"{colour(campaign, who)} chip")


def _held(hero: Hero) -> list[tuple[str, int]]:
    return [(good, count) for good in GOODS for kept, count in hero.cache.items() if kept == good and count]


def counts(hero: Hero) -> list[StyledLine]:
    return [[Span(f"{count} {good}", GOODS[good])] for good, count in _held(hero)]


def cache(hero: Hero, most: int = len(GOODS)) -> StyledLine:
    """The first `most` kinds by name, and a count of the rest."""
    shown, rest = joined(counts(hero)[:most], ", "), sum(count for _, count in _held(hero)[most:])
    return [*shown, Span(f" and {rest} more", "dim")] if rest else shown


def legend() -> list[StyledLine]:
    return [
        *([named(good)] for good in GOODS),
        [SACRED, Span(" sacred", "dim")],
        [Span("1", "ken chip"), Span(" hero", "dim")],
        [HUMAN, Span(" human", "dim")],
        [Span(MIST, "faint"), Span(" mist", "dim")],
    ]
