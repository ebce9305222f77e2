"""Numbers drawn in blocks, to be read across a table."""

from gmscreen.engine.text import Span
from gmscreen.widgets.fitting import Row

_GLYPHS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "-": "... ... ### ... ...",
}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def numeral(number: int, scale: int, style: str) -> list[Row]:
    """A dot is `scale` columns wide and `scale` half-rows high, which makes it square."""
    lines = [".".join(parts) for parts in zip(*(_GLYPHS[char].split() for char in str(number)), strict=True)]
    dots = ["".join(dot * scale for dot in line) for line in lines for _ in range(scale)]
    dots += ["." * len(dots[0])] * (len(dots) % 2)
    return [
        [Span("".join(_HALVES[high + low] for high, low in zip(upper, lower, strict=True)), style)]
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]
