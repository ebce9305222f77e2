"""Laying out a screen that nobody scrolls: panels say as much as fits, and turn their own pages past that."""

from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.widgets.box import rule
from gmscreen.widgets.fitting import Row, centre, fit, wrap_all


class Panel(NamedTuple):
    title: str
    tellings: Sequence[Sequence[StyledLine]]
    """The same matter, from the briefest to the fullest."""
    foot: StyledLine = ()


def framed(
    title: str, body: Sequence[StyledLine], width: int, height: int, foot: StyledLine = (), turns: int = 0
) -> list[Row]:
    room = max(1, height - 2)
    pages = max(1, -(-len(body) // room))
    shown = list(body[turns % pages * room :][:room])
    wall = Span("│", "frame")
    count = [dim(f"{turns % pages + 1}/{pages}")] if pages > 1 else []
    return [
        rule([Span(title, "heading")], width, "╭╮"),
        *([wall, *fit(row, width - 2), wall] for row in shown + [[]] * (room - len(shown))),
        rule(foot, width, "╰╯", count),
    ]


def middled(body: Sequence[StyledLine], width: int, height: int) -> list[StyledLine]:
    """In the middle of a frame of this size."""
    above: list[StyledLine] = [[]] * ((height - 2 - len(body)) // 2)
    return above + [centre(row, width - 2) for row in body]


def beside(*columns: Sequence[Row]) -> list[Row]:
    return [[span for part in parts for span in part] for parts in zip(*columns, strict=True)]


def stack(panels: Sequence[Panel], width: int, height: int, turns: int) -> list[Row]:
    """One above another, filling the height. Earlier panels have the first claim, and the first is cut last."""
    options = [[wrap_all(telling, width - 4) or [[]] for telling in panel.tellings] for panel in panels]
    bodies = [tellings[0] for tellings in options]
    room = height - 2 * len(panels)
    for level in range(1, max(map(len, options))):
        for index, tellings in enumerate(options):
            if level < len(tellings) and sum(map(len, bodies)) - len(bodies[index]) + len(tellings[level]) <= room:
                bodies[index] = tellings[level]
    heights = [len(body) for body in bodies]
    while sum(heights) > room:
        longest = max(range(1, len(heights)), key=heights.__getitem__, default=0)
        heights[longest if heights[longest] > 1 else heights.index(max(heights))] -= 1
    for spare in range(room - sum(heights)):
        heights[spare % len(heights)] += 1
    rows: list[Row] = []
    for panel, body, tall in zip(panels, bodies, heights, strict=True):
        air: list[StyledLine] = [[]] * (tall - len(body) >= 2)
        rows += framed(panel.title, air + [[" ", *row] for row in body], width, tall + 2, panel.foot, turns)
    return rows
