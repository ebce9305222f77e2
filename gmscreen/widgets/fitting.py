"""Fitting styled text into cells: clipping, padding, wrapping and columns."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.cells import cell_len, chop_cells, set_cell_size

from gmscreen.engine.text import Span, StyledLine, spans

Row = list[Span]
_WORD = re.compile(r"[^ ]+ *| +")


_cells = lru_cache(maxsize=4096)(cell_len)


def width_of(line: StyledLine) -> int:
    return sum([_cells(part if isinstance(part, str) else part.text) for part in line])


def clip(line: StyledLine, width: int) -> Row:
    """No wider than `width`, with an ellipsis where it was cut."""
    if width_of(line) <= width:
        return spans(line)
    row: Row = []
    room = width - 1
    for span in spans(line):
        if cell_len(span.text) > room:
            return [*row, span._replace(text=set_cell_size(span.text, room) + "…")] if width > 0 else []
        row.append(span)
        room -= cell_len(span.text)
    return row


def fit(line: StyledLine, width: int, style: str = "", click: str = "") -> Row:
    """Exactly `width` wide. `style` and `click` go under the whole row."""
    row = spans(line)
    if (short := width - width_of(row)) < 0:
        row = clip(row, width)
        short = width - width_of(row)
    if short > 0:
        row.append(Span(" " * short))
    if style or click:
        return [Span(span.text, f"{style} {span.style}", span.click or click) for span in row]
    return row


def centre(line: StyledLine, width: int, style: str = "") -> Row:
    return fit([" " * max(0, (width - width_of(line)) // 2), *line], width, style)


def spread(left: StyledLine, right: StyledLine, width: int) -> Row:
    """The right side is kept whole."""
    return [*fit(left, max(0, width - width_of(right))), *clip(right, width)]


def first_that_fits(lines: Sequence[StyledLine], width: int) -> StyledLine:
    return next((line for line in lines if width_of(line) <= width), lines[-1])


def wrap(line: StyledLine, width: int) -> list[Row]:
    """Later rows hang clear of any span styled `hang`."""
    parts = spans(line)
    if width_of(parts) <= width or width < 4:
        return [parts]
    hang = max((width_of(parts[: n + 1]) for n, span in enumerate(parts) if "hang" in span.style), default=0)
    hang = hang if hang <= width // 2 else 2
    # A quote's bar runs down all of its rows.
    is_a_bar = parts[0].text in ("│ ", "┆ ") and hang == 2
    lead = parts[0] if is_a_bar else Span(" " * hang)
    rows: list[Row] = [[]]
    used = 0
    for span in parts:
        text = ""
        for word in (piece for whole in _WORD.findall(span.text) for piece in _pieces(whole, width - hang)):
            if used + cell_len(word.rstrip(" ")) > width and word.strip(" "):
                rows[-1].append(span._replace(text=text.rstrip(" ")))
                rows.append([lead])
                text, used = "", hang
            text += word[: len(word) - max(0, used + cell_len(word) - width)]
            used = min(width, used + cell_len(word))
        rows[-1].append(span._replace(text=text))
    return rows


def _pieces(word: str, width: int) -> list[str]:
    return [word] if cell_len(word.rstrip(" ")) <= width else chop_cells(word, width)


def wrap_all(lines: Iterable[StyledLine], width: int) -> list[Row]:
    return [row for line in lines for row in wrap(line, width)]


def flow(items: Iterable[StyledLine], width: int, between: str = "  ") -> list[Row]:
    """Whole items, as many to a row as fit."""
    rows: list[Row] = []
    for item in items:
        if rows and width_of(rows[-1]) + len(between) + width_of(item) <= width:
            rows[-1] += [Span(between, "faint"), *spans(item)]
        else:
            rows += wrap(item, width)
    return rows


def grid(cells: Sequence[StyledLine], columns: int, width: int, down: bool = True) -> list[Row]:
    """Cells in equal columns, filled downwards or across."""
    height = -(-len(cells) // columns)
    rows = (cells[n::height] if down else cells[n * columns : (n + 1) * columns] for n in range(height))
    return [[span for cell in row for span in fit(cell, width // columns)] for row in rows]


def at_most(rows: list[Row], height: int, width: int) -> list[Row]:
    """Cut to a height, showing that there was more."""
    if len(rows) <= height:
        return rows
    return [*rows[: height - 1], clip([*rows[height - 1], Span(" …", "dim")], width)] if height > 0 else []


def window(count: int, focus: int, height: int) -> range:
    """The rows of a list to show so that one of them is in view."""
    start = max(0, min(focus - height // 2, count - height))
    return range(start, min(count, start + height))
