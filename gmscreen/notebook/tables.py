"""Reading the GM's lists and Markdown tables as tables to roll on."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed
from gmscreen.notebook.comments import defused, uncommented
from gmscreen.notebook.document import BULLET, Block, Document, indent_of
from gmscreen.notebook.inline import bare
from gmscreen.notebook.prep import Entry
from gmscreen.notebook.table_dice import Dice, dice_in, evenly, stretches

MOST_TOTALS = 10_000
ROLLER = r"`+ *(?i:dice(?:-mod|[+-])?) *:(?P<formula>[^`]*)`+"
_ONE = r"[+−-]?[0-9]{1,5}"
_NUMBERS = rf"[≤≥]?{_ONE}(?: *(?:[-–—]|to) *{_ONE}|\+| or (?:less|more)|(?:, ?{_ONE})+(?=[.):]))?"
# After a bullet it takes a stop or a dash to tell “2-3: wolves” from “2-3 wolves”.
_NUMBERED = re.compile(
    rf"(?:[-*+•–] [*_]*({_NUMBERS})[*_]*(?:[.):]| [-–—])|[*_]*({_NUMBERS})[*_]*(?:[.):]| [-–—])?)[*_]* (.+)"
)
_UNDERLINE = re.compile(r"(?=.*\|)[ |:]*-[ |:-]*")
_BLOCK_ID = re.compile(r"(?:^|(?<=[ |]))\^([\w-]+) *$")
_SAYS_TO_ROLL = re.compile(r"(?!.*\btimes\b)(?:.*\b(?:roll|throw|dice)|#|\S+(?: \S+)?$)", re.IGNORECASE)

Row = Sequence[str]


class Rollable(NamedTuple):
    dice: Dice
    rows: dict[int, Row]
    columns: Row = ()


class Written(NamedTuple):
    """One list or Markdown table, with the words that lead up to it."""

    entry: Entry
    lines: Sequence[str]
    block_id: str = ""

    @property
    def is_a_grid(self) -> bool:
        return any(map(_UNDERLINE.fullmatch, self.lines))

    @property
    def has_rows(self) -> bool:
        return self.is_a_grid or any(BULLET.match(line) or _NUMBERED.fullmatch(line) for line in self.lines)


def where(entry: Entry) -> str:
    return f"{entry.title}, at line {entry.line} of {entry.source or 'your prep'},"


def even(rows: Sequence[Row], columns: Row = (), dice: Dice | None = None) -> Rollable:
    """Dice that have a total for each row set the odds."""
    dice = dice if dice and len(dice.totals) == len(rows) else evenly(1, len(rows))
    return Rollable(dice, dict(zip(dice.totals, rows, strict=True)), columns)


def written_in(entry: Entry) -> list[Written]:
    """A block id ends a table, and a header begins one. A blank line does neither."""
    text = re.sub(ROLLER, lambda roller: re.sub(r"(?<!\\)\|", r"\\|", roller[0]), uncommented(entry.text))
    lines = [line for each in text.expandtabs(4).splitlines() if (line := re.sub(r"^(?: *> ?)+", "", each).rstrip())]
    found, own = list[Written](), list[str]()
    for line, below in pairwise([*lines, ""]):
        if "|" in line and _UNDERLINE.fullmatch(below) and not _is_empty(below, own) and Written(entry, own).is_a_grid:
            end = max(at for at, each in enumerate(own) if "|" in each) + 1
            found.append(Written(entry, own[:end]))
            own = own[end:]
        mark = _BLOCK_ID.search(line)
        own += filter(None, [_BLOCK_ID.sub("", line).rstrip()])
        if mark and (not BULLET.match(line) or not BULLET.match(below)) and Written(entry, own).has_rows:
            found.append(Written(entry, own, mark[1].lower()))
            own = []
    return [each for each in (*found, Written(entry, own)) if each.has_rows]


def _is_empty(row: str, above: Sequence[str]) -> bool:
    """Lone dashes are a row of blanks, unless the table above is underlined that way too."""
    underlines = [line for line in above if _UNDERLINE.fullmatch(line)]
    return " - " in row and "--" not in row and all("--" in line for line in underlines)


def read(table: Written) -> list[Rollable]:
    """More than one if they stand side by side. Raises Refused if some roll would find no single row."""
    # After a blank line, a rule at the top is not taken for front matter.
    entry, lines = table.entry, ["", *table.lines]
    blocks = [each for block in Document(defused("\n".join(lines))).blocks for each in block.walk()]
    # A line of words straight below a table is no row of it.
    grid = [block for block in blocks if block.kind == "row" and "|" in lines[block.start]]
    first = grid[0].start if grid else next((at for at, line in enumerate(lines) if _is_a_row(line)), 0)
    above = (dice_in(line) for line in reversed(lines[:first]) if _SAYS_TO_ROLL.match(line))
    named = next(filter(None, above), None) or dice_in(entry.title)
    if grid:
        head, *body = ([cell.text for cell in row.children] for row in grid)
        if body := [row for row in body if any(cell.strip("-: ") for cell in row)]:
            return _grid(entry, named, head, body)
    else:
        numbered = _numbered(lines[first:])
        weighted = named and sum(term.number for term in named.terms) > 1
        if numbered and (weighted or any(not row[0].isdigit() for row in numbered)):
            return [_ranged(entry, named, numbered)]
        if rows := _items(blocks, lines) or [row[1] for row in numbered]:
            return [even([[row] for row in rows], dice=named)]
    raise no_rows(entry)


def no_rows(entry: Entry) -> Refused:
    return Refused(f"{where(entry)} has no rows. Write them as a list, or as a Markdown table.")


def _is_a_row(line: str) -> bool:
    return bool(BULLET.match(line) or _NUMBERED.fullmatch(line))


def _grid(entry: Entry, named: Dice | None, head: Row, body: Sequence[Row]) -> list[Rollable]:
    def holds_totals(at: int) -> bool:
        are = [bool(stretches(row[at])) for row in body if row[at].strip("-–— ")]
        if at:
            return any(are) and all(are) and bool(_only_dice(head[at]) or (head[at] and head[at] == head[0]))
        return (any(are) and (all(are) or bool(dice_in(head[0])))) or bool(are and _only_dice(head[0]))

    keys = [at for at in range(len(head)) if holds_totals(at)]
    if len(keys) in (0, len(head)):
        return [even(body, head, dice_in(head[0]) or named)]
    parts: list[tuple[Dice | None, Row, list[Row]]] = []
    for key, end in pairwise([*keys, len(head)]):
        columns = [*range(key + 1, end)] or [at for at in range(len(head)) if at not in keys]
        dice = dice_in(bare(head[key])) or named
        cut: list[Row] = [[row[at] for at in (key, *columns)] for row in body]
        rows = [row for row in cut if any(cell.strip("-–— ") for cell in row)]
        # A long table is often folded, so that its second half stands beside its first.
        if parts and parts[-1][0] == dice and _goes_on(parts[-1][2], rows):
            parts[-1][2].extend(rows)
        else:
            parts.append((dice, [head[at] for at in columns], rows))
    return [_ranged(entry, dice, rows, columns) for dice, columns, rows in parts]


def _only_dice(heading: str) -> bool:
    return bool(dice_in(re.sub(r"(?i)\b(?:dice|die|roll)\b|[():]", "", bare(heading)), alone=True))


def _goes_on(left: Sequence[Row], right: Sequence[Row]) -> bool:
    first, second = ([low or 0 for row in half for low, _ in stretches(row[0])] for half in (left, right))
    return min(second, default=0) > min(first, default=0)


def _numbered(lines: Iterable[str]) -> list[list[str]]:
    """A list's rows with the numbers that lead them, or none unless every row has one."""
    rows: list[list[str]] = []
    for line in lines:
        if rows and line.startswith("  "):
            rows[-1][1] += f" {line.strip()}"
        elif found := _NUMBERED.fullmatch(" ".join(line.split())):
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


def _totals(entry: Entry, dice: Dice, cell: str) -> Iterator[int]:
    least, most = dice.totals[0], dice.totals[-1]
    for low, high in stretches(cell):
        if (least, most) == (1, 10):
            # A d10 shows 10 as 0.
            low, high = 10 if low == high == 0 else low, 10 if high == 0 and low is not None else high
        if low is not None and high is not None:
            if high < low and low > 0:
                raise Refused(f"{where(entry)} has the range {cell}, which runs backwards.")
            low, high = sorted((low, high))
            if not least <= low <= high <= most:
                raise Refused(f"{where(entry)} has a row for {cell}, but its dice give {least} to {most}.")
        yield from range(least if low is None else low, (most if high is None else high) + 1)


def _ranged(entry: Entry, dice: Dice | None, body: Sequence[Row], columns: Row = ()) -> Rollable:
    for cell, *_ in body:
        if not stretches(cell):
            raise Refused(f"{where(entry)} has “{cell}” where a number belongs, or a range such as 1-5.")
    ends = [end for row in body for stretch in stretches(row[0]) for end in stretch if end is not None]
    dice = dice or evenly(min(ends), max(ends))
    if dice.totals[-1] - dice.totals[0] >= MOST_TOTALS:
        raise Refused(f"{where(entry)} runs over more than {MOST_TOTALS:,} numbers, which is the most.")
    rows: dict[int, Row] = {}
    for cell, *words in body:
        for total in _totals(entry, dice, cell):
            if total in rows:
                raise Refused(f"{where(entry)} has two rows for {total}.")
            rows[total] = words
    if gaps := [str(total) for total in dice.totals if not any(rows.get(total, ()))]:
        raise Refused(f"{where(entry)} has no row for {listed(gaps, 'or', most=6)}.")
    return Rollable(dice, rows, columns)
