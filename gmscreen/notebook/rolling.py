"""Rolling on a table, whether one of ours or the GM's list or Markdown table."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gmscreen.engine.improvising import Stock
from gmscreen.engine.move import Move, Refused
from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import clean, listed, slug
from gmscreen.notebook.comments import defused, uncommented
from gmscreen.notebook.document import BULLET, Block, Document, indent_of
from gmscreen.notebook.inline import bare, less_aside
from gmscreen.notebook.prep import Entry, Prep, Section

MOST_ROLLS = 100
_DICE = re.compile(r"([1-9][0-9]?)?d([1-9][0-9]{0,3}|%)(?: ?([+-]) ?([0-9]{1,3}))?", re.IGNORECASE)
_RANGE = re.compile(r"([0-9]{1,5})(?: *(?:[-–—]|to) *([0-9]{1,5})|(\+))?")
_NUMBERS = r"[0-9]{1,5}(?: *[-–—] *[0-9]{1,5}|\+)?"
# After a bullet it takes a stop or a dash to tell “2-3: wolves” from “2-3 wolves”.
_NUMBERED = re.compile(rf"(?:[-*+•–] ({_NUMBERS})(?:[.):]| [-–—])|({_NUMBERS})(?:[.):]| [-–—])?) (.+)")
_MENTION = re.compile(r"\{([^{}]+)\}")
_NAMED: dict[str, Section] = {"people": "people", "places": "places"}


class Dice(NamedTuple):
    number: int
    sides: int
    plus: int = 0

    @property
    def totals(self) -> Sequence[int]:
        if self == (1, 66, 0):
            return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
        return range(self.number + self.plus, self.number * self.sides + self.plus + 1)

    def roll(self, move: Move[Frozen, object]) -> int:
        if self == (1, 66, 0):
            return 10 * move.roll(6) + move.roll(6)
        return sum(move.roll(self.sides) for _ in range(self.number)) + self.plus


class Rollable(NamedTuple):
    name: str
    dice: Dice
    rows: dict[int, str]


def _dice(text: str) -> Dice | None:
    if not (found := _DICE.fullmatch(text.strip(" *`_"))):
        return None
    return Dice(int(found[1] or 1), int(found[2].replace("%", "100")), int(found[3] + found[4]) if found[3] else 0)


def _even(name: str, rows: Sequence[str]) -> Rollable:
    # As a sum, so that 66 rows are not taken for a d66.
    return Rollable(name, Dice(1, len(rows), 1), dict(enumerate(rows, 2)))


def _where(entry: Entry) -> str:
    return f"{entry.title}, at line {entry.line} of your prep,"


def read(entry: Entry) -> Rollable:
    """Raises Refused for a table that some roll would find no single row in."""
    # After a blank line, a rule at the top is not taken for front matter.
    lines = ["", *(line for line in uncommented(entry.text).expandtabs(4).splitlines() if line.strip())]
    blocks = [each for block in Document(defused("\n".join(lines))).blocks for each in block.walk()]
    named = _dice(entry.title.rpartition(" ")[2].strip("()"))
    # A line of words straight below a table is no row of it.
    table = [_cells(block) for block in blocks if block.kind == "row" and "|" in lines[block.start]]
    if not table:
        numbered = _numbered(lines)
        if any(not row[0].isdigit() for row in numbered) or (numbered and named and named.number > 1):
            return _ranged(entry, named, numbered)
        rows = _items(blocks, lines) or [row[1] for row in numbered]
    else:
        head, *body = table
        dice = _dice(head[0])
        if body and len(head) > 1 and (dice or all(_RANGE.fullmatch(row[0]) for row in body)):
            return _ranged(entry, dice or named, body)
        rows = [text for row in body if (text := _joined(row))]
    if not rows:
        raise Refused(f"{_where(entry)} has no rows. Write them as a list, or as a Markdown table.")
    return _even(entry.title, rows)


def _numbered(lines: Iterable[str]) -> list[list[str]]:
    """A list's rows with the numbers that lead them, or none unless every row has one."""
    rows: list[list[str]] = []
    for line in lines:
        if rows and line.startswith("  "):
            rows[-1][1] += f" {line.strip()}"
        elif found := _NUMBERED.fullmatch(bare(line)):
            rows.append([found[1] or found[2], found[3]])
        elif BULLET.match(line):
            return []
    return rows


def _items(blocks: Iterable[Block], lines: Sequence[str]) -> list[str]:
    """Each outermost item, with whatever is indented under it."""
    starts = {block.start for block in blocks if block.kind == "item"}
    rows: list[str] = []
    depth = 0
    for at, line in enumerate(lines):
        if at in starts and (bullet := BULLET.match(line)) and (not rows or indent_of(line) <= depth + 1):
            depth = depth if rows else indent_of(line)
            rows.append(line[bullet.end() :].strip())
        elif rows and indent_of(line):
            rows[-1] += f" {line.strip()}"
    return [row for row in rows if row]


def _cells(row: Block) -> list[str]:
    return [cell.text for cell in row.children]


def _joined(cells: Iterable[str]) -> str:
    return " · ".join(filter(None, cells))


def _face(digits: str) -> int:
    """Percentile dice show 100 as 00."""
    return 10 ** len(digits) if len(digits) > 1 and not int(digits) else int(digits)


def _ranged(entry: Entry, dice: Dice | None, body: Sequence[Sequence[str]]) -> Rollable:
    rows: dict[int, str] = {}
    for cell, *words in body:
        if not (found := _RANGE.fullmatch(cell.strip("*` "))):
            raise Refused(f"{_where(entry)} has “{cell}” where a number belongs, or a range such as 1-5.")
        low = _face(found[1])
        high = max(low, dice.totals[-1]) if found[3] and dice else _face(found[2] or found[1])
        if high < low:
            raise Refused(f"{_where(entry)} has the range {cell}, which runs backwards.")
        if dice and not dice.totals[0] <= low <= high <= dice.totals[-1]:
            span = f"{dice.totals[0]} to {dice.totals[-1]}"
            raise Refused(f"{_where(entry)} has a row for {cell}, but its dice give {span}.")
        for total in range(low, high + 1):
            if total in rows:
                raise Refused(f"{_where(entry)} has two rows for {total}.")
            rows[total] = _joined(words)
    dice = dice or Dice(1, max(rows) - min(rows) + 1, min(rows) - 1)
    if gaps := [str(total) for total in dice.totals if not rows.get(total)]:
        raise Refused(f"{_where(entry)} has no row for {listed(gaps, 'or', most=6)}.")
    return Rollable(entry.title, dice, rows)


class Roller:
    """For one roll, with all that it leads to. A table of the GM's takes the place of ours by that name."""

    def __init__(self, move: Move[Frozen, object], prep: Prep, stock: Stock) -> None:
        self._move, self._prep, self._stock = move, prep, stock
        self._rolls = 0

    def table(self, name: str) -> Rollable | None:
        own, id_ = self._prep.under("tables"), slug(name)
        by_name = (entry for entry in own.values() if slug(less_aside(entry.title)) == id_)
        if entry := own.get(name) or own.get(id_) or next(by_name, None):
            return read(entry)
        for key, ours in self._stock.tables.items():
            if id_ in (key, slug(ours.name)):
                return _even(ours.name, ours.rows)
        if id_ in _NAMED:
            if not (entries := self._prep.under(_NAMED[id_])):
                raise Refused(f"A row asks for {{{name}}}, but your prep has no {id_} yet.")
            return _even(id_.title(), [less_aside(entry.title) for entry in entries.values()])
        return None

    def roll(self, table: Rollable, within: tuple[str, ...] = ()) -> str:
        trail = (*within, table.name)
        if table.name in within:
            raise Refused(f"These tables go round in a loop: {' rolls on '.join(trail)}.")
        self._rolls += 1
        if self._rolls > MOST_ROLLS:
            raise Refused(f"{trail[0]} leads to more than {MOST_ROLLS} rolls on other tables.")

        def fill(mention: re.Match[str]) -> str:
            if other := self.table(mention[1]):
                return self.roll(other, trail)
            if dice := _dice(mention[1]):
                return str(dice.roll(self._move))
            raise Refused(f"{table.name} rolls on {mention[0]}, but there is no table of that name.")

        return clean(_MENTION.sub(fill, bare(table.rows[table.dice.roll(self._move)])))
