"""How a pane looks while it has nothing to show."""

from collections.abc import Sequence

from gmscreen.engine.text import StyledLine
from gmscreen.widgets.fitting import Row, centre, wrap_all


def in_the_middle(lines: Sequence[StyledLine], width: int, height: int) -> list[Row]:
    rows = wrap_all(lines, width)
    above: list[Row] = [[]] * ((height - len(rows)) // 2)
    return above + [centre(row, width) for row in rows]
