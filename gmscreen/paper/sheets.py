"""The GM's reference and blank sheets, and the PCs' own, as pages to print."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from gmscreen.engine.paper import Band, Boxes, Cell, Dial, Grid, Marked, Part, Passage, Rules, Sheet, Tinted
from gmscreen.paper.dial import drawn
from gmscreen.paper.markup import document, tag, tint


def pages(name: str, sheets: Sequence[Sheet], whose: str = "the GM's") -> str:
    return document(f"{name}: {whose} sheets", "sheets", *(_sheet(name, sheet) for sheet in sheets))


def _sheet(name: str, sheet: Sheet) -> Element:
    head = tag("header", tag("h1", sheet.title), tag("p", sheet.about or name))
    return tag(f"article.{sheet.kind}", head, *map(_band, sheet.bands))


def _band(band: Band) -> Element:
    if band.cards:
        cards = tag("div.cards", *map(_part, band.parts), style=f"grid-template-columns:repeat({band.columns},1fr)")
        return tag("div.deck", tag("h2", band.cards), cards)
    return tag("div.band", *map(_part, band.parts), style=f"column-count:{band.columns}")


def _part(part: Part) -> Element:
    note = [tag("p.note", part.note)] if part.note else []
    if isinstance(part, Rules):
        return tag("section.rules", tag("h2", part.title), *note, *map(_passage, part.passages))
    return tag("section", tag("h2", part.title), *note, drawn(part) if isinstance(part, Dial) else _table(part))


def _passage(passage: Passage) -> Element:
    if isinstance(passage, str):
        return tag("p", passage)
    if isinstance(passage, Marked):
        return tag("p.note.marked", _cell(passage.boxes), passage.words)
    label, text = passage
    return tag("p.labelled", _cell(label if isinstance(label, Tinted) else Tinted(label, "text")), " ", text)


def _table(grid: Grid) -> Element:
    whole = sum(grid.columns.values())
    widths = (tag("col", style=f"width:{share / whole:.1%}") for share in grid.columns.values())
    headed = any(head.strip() for head in grid.columns)
    heads = [tag("thead", tag("tr", *(tag("th", head) for head in grid.columns)))] if headed else []
    rows = (tag("tr", *(tag("td", _cell(cell)) for cell in row)) for row in grid.rows)
    return tag("table", tag("colgroup", *widths), *heads, tag("tbody", *rows))


def _cell(cell: Cell) -> Element | str:
    if isinstance(cell, Boxes):
        return tag(f"span.boxes.{cell.shape}", *(tag("i") for _ in range(cell.number)))
    return tag("b", cell.text, style=tint(cell.colour)) if isinstance(cell, Tinted) else cell
