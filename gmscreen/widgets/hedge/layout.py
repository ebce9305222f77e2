"""Where the panes go in both Hedge games: what is under way, the travellers beneath it, and the rest in tabs."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from gmscreen.engine.kinds import Context
from gmscreen.games.hedge.state import C
from gmscreen.widgets.pane import Spot, tabbed

_WIDE = 110
_FRAME = 2
_LEAST_PANE, _GOOD_PANE = 5, 11
_ROLL = 11
"""The last roll's rows, with its chart. One that was called at the table has none."""


class Stage(NamedTuple):
    """The pane for what is under way. Its rows must not change from one roll to the next."""

    pane: str
    least: int
    best: int
    quiet: bool = False
    """Whether nothing is under way, so that the evening's prep should be in view too."""


def arrange(view: Context[C, object], room: Region, stage: Stage, tabs: Sequence[str]) -> dict[str, Spot]:
    """`tabs` are the game's own. They come after the last roll, and before the journal and the prep."""
    if not view.campaign.party:
        stage = Stage("begin", 9, 9, quiet=True)
    others = [tab for tab in dict.fromkeys(("last-roll", *tabs, "journal", "tonight")) if tab != stage.pane]
    if room.width < _WIDE:
        return _column(view, room, stage, others)
    main, side = room.split_vertical(-max(40, room.width * 3 // 10))
    spots = _column(view, main, stage, [])
    if side.height >= _ROLL + _LEAST_PANE:
        last = view.campaign.last_roll
        roll, side = side.split_horizontal(_LEAST_PANE if last and last.pool is None else _ROLL)
        spots["last-roll"] = Spot(roll)
    return spots | tabbed(view, side, *(tab for tab in others if tab not in spots))


def _column(view: Context[C, object], room: Region, stage: Stage, tabs: Sequence[str]) -> dict[str, Spot]:
    seats, left = len(view.campaign.party), room.height - stage.least
    if not seats:
        if left < _LEAST_PANE:
            return tabbed(view, room, stage.pane, *tabs) if tabs else {stage.pane: Spot(room)}
        upper, lower = room.split_horizontal(stage.best)
        return {stage.pane: Spot(upper)} | _shared(view, lower, "tonight", tabs)
    if left < _FRAME + -(-seats // 2):
        return _cramped(view, room, stage, tabs)
    rows = min(left, max(_LEAST_PANE, seats + _FRAME))
    # Two rows each, unless that leaves the prep a pane too small to read.
    if 0 <= (after := room.height - stage.best - 2 * seats - _FRAME) < _LEAST_PANE - 1 or after >= _GOOD_PANE:
        rows = max(rows, 2 * seats + _FRAME)
    spare = room.height - stage.best - rows
    if spare >= _LEAST_PANE:
        upper, rest = room.split_horizontal(stage.best)
        middle, lower = rest.split_horizontal(rows)
        spots = {stage.pane: Spot(upper, keep=upper.height), "travellers": Spot(middle)}
        return spots | _shared(view, lower, "tonight", tabs)
    # Rows to spare go to the foot, which is the first to be covered.
    upper, lower = room.split_horizontal(-rows - max(0, spare) * (not stage.quiet))
    if stage.quiet and tabs:
        upper, prep = upper.split_vertical(upper.width * 9 // 20)
        rest_of_them = [tab for tab in tabs if tab != "tonight"]
        return {stage.pane: Spot(upper), "tonight": Spot(prep)} | _shared(view, lower, "travellers", rest_of_them)
    return {stage.pane: Spot(upper, keep=upper.height - 1)} | _shared(view, lower, "travellers", tabs)


def _cramped(view: Context[C, object], room: Region, stage: Stage, tabs: Sequence[str]) -> dict[str, Spot]:
    """The travellers are a tab, and a row of their names shows who is selected."""
    spots = {}
    if room.height > stage.least:
        strip, room = room.split_horizontal(1)
        spots["seats"] = Spot(strip)
    shared = _shared(view, room, stage.pane, ["travellers", *tabs] if tabs else [])
    return spots | {pane: spot._replace(keep=room.height - 1) for pane, spot in shared.items()}


def _shared(view: Context[C, object], region: Region, first: str, tabs: Sequence[str]) -> dict[str, Spot]:
    behind = [tab for tab in tabs if tab != first]
    return tabbed(view, region, first, *behind) if behind else {first: Spot(region)}
