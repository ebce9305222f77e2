"""A QR code, at two of its squares to a cell."""

from collections.abc import Sequence
from itertools import groupby, zip_longest

from gmscreen.engine.text import Span
from gmscreen.widgets.fitting import Row

# Whole cells are drawn by their ground, since many terminals leave a gap between rows of glyphs.
_CELLS = {(0, 0): (" ", "paper"), (1, 1): (" ", "ink"), (1, 0): ("▀", "paper"), (0, 1): ("▄", "paper")}
# Where colours may be ignored, the glyphs alone must make the code, on a terminal that is most likely dark.
_GLYPHS = {(0, 0): ("█", "paper"), (1, 1): (" ", "ink"), (1, 0): ("▄", "ink"), (0, 1): ("▀", "ink")}


def code_rows(code: Sequence[bytes], colourless: bool) -> list[Row]:
    drawn = _GLYPHS if colourless else _CELLS
    pairs = zip_longest(code[::2], code[1::2], fillvalue=bytes(len(code)))
    cells = ([drawn[squares] for squares in zip(top, bottom, strict=True)] for top, bottom in pairs)
    return [[Span(glyph * len(list(run)), style) for (glyph, style), run in groupby(row)] for row in cells]
