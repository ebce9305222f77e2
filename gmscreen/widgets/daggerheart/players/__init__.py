"""Daggerheart from the players' side: Fear above, the party across the middle, and the scene below."""

from gmscreen.engine.text import Span, dim
from gmscreen.games.daggerheart.players.public import Public
from gmscreen.widgets.daggerheart.players import bands, lists
from gmscreen.widgets.daggerheart.players.dice import roll
from gmscreen.widgets.fitting import Row, centre
from gmscreen.widgets.players.panels import beside, stack

_LEAST_BELOW = 6
_LEAST_FOR_A_SECRET = 30


def title(seen: Public, width: int) -> Row:
    return centre([Span(f"✦ {seen.name} ✦", "heading"), dim(f"  Session {seen.session}")], width)


def picture(seen: Public, width: int, height: int, turns: int) -> list[Row]:
    scale = max(2, min(height // 12, width // 38, 6))
    top = (5 * scale + 1) // 2 + 2 + (scale > 2)
    middle = max((height - 1 - top) // 2, min(len(seen.party) + 2, height - 1 - top - _LEAST_BELOW))
    below = height - 1 - top - middle
    # Only what has something to show takes a share of the last band.
    parts = [part for part, held in ((bands.foes, seen.foes), (bands.countdowns, seen.clocks)) if held]
    if seen.secrets and width // (len(parts) + 2) >= _LEAST_FOR_A_SECRET:
        parts.append(lambda seen, width, height, turns: stack(lists.secrets(seen), width, height, turns))
    share = width // (len(parts) + 1)
    scene = [roll(seen.roll, width - share * len(parts), below, turns), *(p(seen, share, below, turns) for p in parts)]
    return [
        title(seen, width),
        *bands.fear(seen, scale, width, top),
        *bands.party(seen, width, middle, turns),
        *beside(*scene),
    ]
