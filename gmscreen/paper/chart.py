"""A map made of cells, redrawn in SVG with a pen: a shape for each sign, and names in the page's own letters."""

from collections.abc import Iterator, Sequence
from unicodedata import east_asian_width
from xml.etree.ElementTree import Element

from gmscreen.engine.colours import COLOURS
from gmscreen.engine.text import StyledLine, spans
from gmscreen.paper.markup import tag, tint

_WIDE, _TALL = 10, 20
# Each is drawn from the middle of its cell.
_PEN = {
    "%": "m-6 8q9-5 5-17m-1 10l-6-4m7-1l7-3m-10 12l8 1m-4-11l-4-4",
    "#": "m5 9q-10-7-3-18m-3 11l7-3m-7-1l-6-4m7 12l-7 1m8-13l5 0",
    "&": "m-7-6q12 1 10 15m-5-12l3-6m0 10l6-3m-5 6l-7 2",
    "*": "m0-3a2 2 0 1 1 3 2a2 2 0 1 1-1 4a2 2 0 1 1-4 0a2 2 0 1 1-1-4a2 2 0 1 1 3-2",
    "≈": "m-5-3q2.5-3 5 0t5 0m-10 6q2.5-3 5 0t5 0",
    "~": "m-4 0q2-3 4 0t4 0",
    "♠": "m0 9v-4h-5l3-6h-2l4-8l4 8h-2l3 6h-5",
    "♣": "m0 9v-6a5 5.5 0 1 1 .1 0",
    '"': "m0 4v-7m-2 7l-2-5m6 5l2-5",
    "·": "m-.7 0a.7 .7 0 1 0 0-.1",
    "•": "m-2 0h4m-2-2v5",
    "⌂": "m-5 6v-7l5-6l5 6v7zm3.5 0v-5h3v5",
    "┄": "m-3 0h6",
    ",": "m0 4l-1-3m2 3l1-3",
    "Π": "m-7 6v-8l3-4h8l3 4v8zm5 0v-5h4v5m2-12v-3",
    "†": "m0 8v-16m-4.5 5h9",
}


def drawn(rows: Sequence[StyledLine], label: str) -> Element:
    width = max(sum(_cells(span.text) for span in spans(row)) for row in rows)
    marks = (mark for y, row in enumerate(rows) for mark in _row(row, y * _TALL + _TALL // 2))
    return tag("svg.chart", *marks, viewBox=f"-4 -2 {width * _WIDE + 8} {len(rows) * _TALL + 4}", aria_label=label)


def _cells(text: str) -> int:
    return sum(1 + (east_asian_width(char) in "WF") for char in text)


def _row(row: StyledLine, y: int) -> Iterator[Element]:
    x = 0
    for span in spans(row):
        looks = span.style.split()
        ink = tint(next((look for look in looks if look in COLOURS["light"]), "text"))
        if sum(map(str.isalnum, span.text)) > 1:
            kind = "text.name" + ".italic" * ("italic" in looks)
            yield tag(kind, span.text, x=x + _cells(span.text) * _WIDE // 2, y=y, style=ink)
        else:
            for n, char in enumerate(span.text):
                middle = x + n * _WIDE + _WIDE // 2
                if char in _PEN:
                    yield tag("path", d=f"M{middle} {y}{_PEN[char]}", style=ink)
                elif char.strip():
                    yield tag("text", char, x=middle, y=y, style=ink)
        x += _cells(span.text) * _WIDE
