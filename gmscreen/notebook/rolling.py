"""Rolling on a table, ours or the GM's, and on all that its row leads to."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.engine.improvising import Stock
from gmscreen.engine.move import Move, Refused
from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import clean, listed, slug
from gmscreen.notebook.inline import bare, less_aside
from gmscreen.notebook.prep import Entry, Prep, Section
from gmscreen.notebook.table_dice import Dice, dice_in
from gmscreen.notebook.tables import ROLLER, Rollable, Written, even, no_rows, read, where, written_in

MOST_ROLLS = 100
DEEPEST = 10
_MENTION = re.compile(rf"{ROLLER}|\{{(?P<name>[^{{}}]+)\}}")
_LINK = re.compile(r"(?P<count>[^\[]*?)d? *\[\[(?P<note>[^#^|\]]*)(?P<place>[^|\]]*)[^\]]*\]\](?P<options>.*)")
_DISPLAY = re.compile(r"\| *(?:no)?(?:dice|form|render|avg|none|round|floor|ceil|paren|line|text\(.*?\)) *(?=\||$)")
"""How Obsidian's Dice Roller is to draw a result."""
_GAP = "\ue000"
_NAMED: dict[str, Section] = {"people": "people", "places": "places"}


class Found(NamedTuple):
    name: str
    parts: Sequence[Rollable]
    """Each is rolled."""
    written: Sequence[Written] = ()


def _found(entry: Entry, tables: Sequence[Written] = ()) -> Found:
    if not tables:
        # A table that another in the entry rolls on waits its turn, and a list beside a Markdown table is a remark.
        every = written_in(entry)
        asked = {id_.lower() for id_ in re.findall(r"\^([\w-]+)(?:\\?\|[^\]]*)?\]\]", entry.text)}
        tables = [each for each in every if each.block_id not in asked] or every[:1]
        tables = [each for each in tables if each.is_a_grid] or tables
    if not tables:
        raise no_rows(entry)
    return Found(entry.title, [part for table in tables for part in read(table)], tables)


def _names(entry: Entry) -> set[str]:
    return {slug(name) for name in (entry.title, less_aside(entry.title), *entry.aliases)}


def _is_in(entry: Entry, note: str) -> bool:
    """A link may leave out the folders above a note."""
    path, wanted = (re.sub(r"\.md$", "", each.replace("\\", "/").casefold()) for each in (entry.source, note))
    return bool(path) and f"/{path}".endswith(f"/{wanted.lstrip('./')}")


def _under(entry: Entry, heading: str) -> Entry | None:
    if slug(heading) in _names(entry):
        return entry
    _, *rest = re.split(r"(?m)^#+ (.*)", entry.text)
    texts = (text for name, text in zip(rest[::2], rest[1::2], strict=True) if slug(bare(name)) == slug(heading))
    return next((entry._replace(name=heading, text=text) for text in texts), None)


class Roller:
    """For one roll, with all that it leads to. A table of the GM's takes the place of ours by that name."""

    def __init__(self, move: Move[Frozen, object], prep: Prep, stock: Stock) -> None:
        self._move, self._prep, self._stock = move, prep, stock
        self._rolls = 0
        self.working: list[str] = []
        """Each roll that was made, in order."""

    def _entries(self) -> list[Entry]:
        """The tables come first."""
        every = (entry for entries in self._prep.sections.values() for entry in entries.values())
        return sorted(every, key=lambda entry: entry.section != "tables")

    def table(self, name: str) -> Found | None:
        own, id_ = self._prep.under("tables"), slug(name)
        by_name = (entry for entry in own.values() if id_ in _names(entry) or _is_in(entry, name))
        if entry := own.get(name) or own.get(id_) or next(by_name, None):
            return _found(entry)
        for key, ours in self._stock.tables.items():
            if id_ in (key, slug(ours.name)):
                return Found(ours.name, [even([[row] for row in ours.rows])])
        if id_ in _NAMED:
            if not (entries := self._prep.under(_NAMED[id_])):
                raise Refused(f"A row asks for {{{name}}}, but your prep has no {id_} yet.")
            return Found(id_.title(), [even([[less_aside(entry.title)] for entry in entries.values()])])
        return None

    def _linked(self, note: str, place: str, source: str) -> Found | None:
        every = self._entries()
        if note:
            named = [entry for entry in every if slug(note) in _names(entry)]
            sources = {entry.source for entry in named} if place else ()
            entries = [entry for entry in every if _is_in(entry, note)]
            entries = entries or named + [entry for entry in every if entry.source in sources]
            # The prep file has no name to link by, and holds what was pasted from notes that had.
            entries = entries or [entry for entry in every if place and not entry.source]
        else:
            entries = [entry for entry in every if entry.source == source]
        for entry in entries:
            if "^" in place:
                id_ = place.rpartition("^")[2].strip().lower()
                marked = written_in(entry) if f"^{id_}" in entry.text.lower() else ()
                if tables := [each for each in marked if each.block_id == id_]:
                    return _found(entry, tables[:1])
            elif (part := _under(entry, place.rpartition("#")[2]) if place else entry) and written_in(part):
                return _found(part)
        return None

    def roll(self, table: Found, within: Sequence[Found] = (), column: str = "") -> str:
        trail = (*within, table)
        # One column of a table may roll on another.
        table = table._replace(parts=self._narrowed(table, column)) if column else table
        if table in within:
            raise Refused(f"These tables go round in a loop: {' rolls on '.join(each.name for each in trail)}.")
        if len(within) > DEEPEST:
            raise Refused(f"{trail[0].name} leads more than {DEEPEST} tables deep, at {table.name}.")
        results = []
        for part in table.parts:
            self._rolls += 1
            if self._rolls > MOST_ROLLS:
                raise Refused(f"{trail[0].name} leads to more than {MOST_ROLLS} rolls on other tables.")
            row = part.rows[self._throw(part.dice, f"{table.name} ")]
            results += [self._filled(cell, (*within, table)) for cell in row]
        return " · ".join(filter(None, results))

    def _narrowed(self, table: Found, column: str) -> list[Rollable]:
        for part in table.parts:
            for at, name in enumerate(part.columns):
                if slug(bare(name)) == slug(column):
                    return [Rollable(part.dice, {total: row[at : at + 1] for total, row in part.rows.items()}, [name])]
        if column == "xy":
            return [even([[cell] for part in table.parts for row in part.rows.values() for cell in row if cell])]
        names = [bare(name) for part in table.parts for name in part.columns if name]
        has = f" It has {listed(names, 'and')}." if names else ""
        raise Refused(f"{table.name} has no column called {column}.{has}")

    def _throw(self, dice: Dice, label: str = "") -> int:
        total, working = dice.roll(self._move.roll)
        self.working.append(label + working)
        return total

    def _filled(self, cell: str, trail: Sequence[Found]) -> str:
        """The Markdown is read first, so that no result is taken for any."""
        cell = cell.replace(_GAP, "")
        mentions = list(_MENTION.finditer(cell))
        marks = iter(range(len(mentions)))
        text = bare(_MENTION.sub(lambda _: f"{_GAP}{next(marks)}{_GAP}", cell))
        return clean(re.sub(rf"{_GAP}(\d+){_GAP}", lambda mark: self._result(mentions[int(mark[1])], trail), text))

    def _result(self, mention: re.Match[str], trail: Sequence[Found]) -> str:
        entry = trail[-1].written[0].entry if trail[-1].written else None
        asker, source = (where(entry), entry.source) if entry else (trail[-1].name, "")
        formula = _DISPLAY.sub("", (mention["name"] or mention["formula"]).replace("\\|", "|")).strip()
        if link := _LINK.fullmatch(formula):
            other = self._linked(link["note"].strip(), link["place"].rstrip("\\"), source)
            count, column = link["count"].strip() or "1", link["options"].strip("| ")
        else:
            other = self.table(bare(formula)) if mention["name"] else None
            if not other and (dice := dice_in(formula, alone=True)):
                return str(self._throw(dice))
            if not other and mention["name"]:
                other = self._linked(bare(formula), "", source) or self._linked("", f"^{formula}", source)
            elif not other:
                raise Refused(f"{asker} has the roller “{formula}”, which is neither dice nor a link to a table.")
            count, column = "1", ""
        if not other:
            raise Refused(f"{asker} rolls on {formula}, but there is no table of that name.")
        if dice := dice_in(count, alone=True):
            times = self._throw(dice)
        elif re.fullmatch("[0-9]{1,4}", count):
            times = int(count)
        else:
            raise Refused(f"{asker} has “{count}” where a number of rolls belongs, such as 3 or 1d4.")
        return ", ".join(self.roll(other, trail, column) for _ in range(times))
