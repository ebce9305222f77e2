"""Where the bots have just been."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from gmscreen.engine.move import facts_in
from gmscreen.engine.text import Span
from gmscreen.games.hawthorn.facts import BotsTurn
from gmscreen.games.hawthorn.forest.hexes import around
from gmscreen.games.hawthorn.heroes import sheets
from gmscreen.games.hawthorn.state import Campaign
from gmscreen.storage.history import Entry

_ARROWS = {"e": "→", "se": "↘", "sw": "↙", "w": "←", "nw": "↖", "ne": "↗"}
_VANISHED = "×"
_NO_MOVES = ("ready", "note", "watch")
Marks = Mapping[str, Sequence[Span]]


def latest(recent: Sequence[Entry]) -> list[BotsTurn]:
    """The turns that followed the last move of a person's."""
    moves = (e for e in reversed(recent) if e.stands and not (e.action and e.action.command in _NO_MOVES))
    last = next(moves, None)
    return facts_in(last.events, BotsTurn) if last else []


def marks(campaign: Campaign, turns: Iterable[BotsTurn]) -> Marks:
    """By hex: an arrow for the way that each bot left it, or a cross if it did not leave on foot."""
    found: dict[str, list[Span]] = {}
    for turn in turns:
        if turn.who in campaign.heroes and turn.path[1:]:
            style = f"bold {sheets.colour(campaign, turn.who)}"
            for at, to in pairwise(turn.path):
                sign = next((_ARROWS[way] for way, near in around(at).items() if near == to), _VANISHED)
                found.setdefault(at, []).append(Span(sign, style))
            found.setdefault(turn.path[-1], []).append(Span("", style))
    return found
