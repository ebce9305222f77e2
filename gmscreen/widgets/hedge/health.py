"""A Health track, as a sheet has it."""

from gmscreen.engine.text import Span, StyledLine, dim, plain
from gmscreen.games.hedge.health import Track


def boxes(track: Track) -> StyledLine:
    return [
        Span("*" * track.aggravated, "bold blight"),
        Span("×" * track.lethal, "bold ill"),
        Span("/" * track.bashing, "bold accent"),
        dim("□" * (track.boxes - track.marked)),
    ]


def brief(track: Track) -> list[StyledLine]:
    """In one span, for a row that may be cut short."""
    return [[Span(f"{plain(boxes(track))} {track.cost}".rstrip(), "ill")]] * bool(track.marked)


def remarks(track: Track) -> list[StyledLine]:
    """Nothing for one who is unhurt."""
    drawn: list[StyledLine] = [[dim("Health "), *boxes(track)]] * bool(track.marked)
    cost: list[StyledLine] = [[Span(track.cost, "bold ill" if track.down else "ill")]] * bool(track.cost)
    return [*cost, *drawn] if track.down else [*drawn, *cost]
