"""The GM's reference and blank sheets, as pages to print."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from gmscreen.engine.paper import Boxes, Cell, Dial, Grid, Part, Passage, Rules, Sheet, Tinted
from gmscreen.paper.dial import drawn
from gmscreen.paper.markup import document, tag, tint


def pages(name: str, sheets: Sequence[Sheet]) -> str:
    return document(f"{name}: the GM's sheets", "sheets", *(_sheet(name, sheet) for sheet in sheets))


def _sheet(name: str, sheet: Sheet) -> Element:
    bands = (tag("div.band", *map(_part, band.parts), style=f"column-count:{band.columns}") for band in sheet.bands)
    return tag(f"article.{sheet.kind}", tag("header", tag("h1", sheet.title), tag("p", name)), *bands)


def _part(part: Part) -> Element:
    if isinstance(part, Rules):
        return tag("section", tag("h2", part.title), *map(_passage, part.passages))
    note = [tag("p.note", part.note)] if part.note else []
    return tag("section", tag("h2", part.title), *note, drawn(part) if isinstance(part, Dial) else _table(part))


def _passage(passage: Passage) -> Element:
    if isinstance(passage, str):
        return tag("p", passage)
    label, text = passage
    return tag("p.labelled", _cell(label if isinstance(label, Tinted) else Tinted(label, "text")), " ", text)


def _table(grid: Grid) -> Element:
    whole = sum(grid.columns.values())
    widths = (tag("col", style=f"width:{share / whole:.1%}") for share in grid.columns.values())
    heads = [tag("thead", tag("tr", *(tag("th", head) for head in grid.columns)))] if any(grid.columns) else []
    rows = (tag("tr", *(tag("td", _cell(cell)) for cell in row)) for row in grid.rows)
    return tag("table", tag("colgroup", *widths), *heads, tag("tbody", *rows))


def _cell(cell: Cell) -> Element | str:
    if isinstance(cell, Boxes):
        return tag(f"span.boxes.{cell.shape}", *(tag("i") for _ in range(cell.number)))
    return tag("b", cell.text, style=tint(cell.colour)) if isinstance(cell, Tinted) else cell
