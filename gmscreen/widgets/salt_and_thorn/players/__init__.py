"""Salt and Thorn from the players' side: where each part goes, at any size."""

from gmscreen.games.salt_and_thorn.players.public import Public
from gmscreen.widgets.daggerheart.players import title
from gmscreen.widgets.daggerheart.players.dice import roll
from gmscreen.widgets.daggerheart.players.lists import in_sight, secrets
from gmscreen.widgets.fitting import Row
from gmscreen.widgets.players.panels import beside, stack
from gmscreen.widgets.salt_and_thorn.players import gauges, lists


def picture(seen: Public, width: int, height: int, turns: int) -> list[Row]:
    scale = max(2, min(height // 12, width // 38, 6))
    band, side = (7, 16) if scale == 2 else ((5 * scale + 1) // 2 + 3, 7 * scale + 4)
    top = beside(
        gauges.fear(seen, scale, side, band),
        gauges.reckoning(seen, width - 2 * side, band),
        gauges.year(seen, scale, side, band),
    )
    below = height - 1 - band
    left = 28 if width < 100 else width * 3 // 8 if width < 170 else width * 3 // 10
    dice = 6 if below < 21 else 10 if below < 32 else 13
    almanac = [*gauges.wheel(seen, left, below - dice), *roll(seen.roll, left, dice, turns)]
    return [title(seen, width), *top, *beside(almanac, *_lists(seen, width - left, below, turns))]


def _lists(seen: Public, width: int, height: int, turns: int) -> list[list[Row]]:
    if height < 22:
        return [stack([lists.party(seen, width - 4), lists.all_known(seen, width - 4)], width, height, turns)]
    first = width // 2 if width >= 118 else width
    people = [lists.party(seen, first - 4), *in_sight(seen, first - 4), *secrets(seen)]
    if first == width:
        return [stack([*people, lists.charms(seen, width - 4), lists.taboos(seen, width - 4)], width, height, turns)]
    rest = width - first
    content = [lists.charms(seen, rest - 4), lists.taboos(seen, rest - 4)]
    return [stack(people, first, height, turns), stack(content, rest, height, turns)]
