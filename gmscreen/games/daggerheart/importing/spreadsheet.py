"""The SRD's CSV, as any spreadsheet may have saved it."""

import csv
import io
import re
from itertools import islice

from gmscreen.games.daggerheart.importing.entries import Entry, Found, key_of
from gmscreen.textfile import Unreadable

_COLUMNS = {"tier", "type", "role", "difficulty", "hp", "thresholds", "stress"}
_FEATURE = re.compile("feat(?:ure)?([0-9]{1,3})(name|text|desc|description|type)")
_MOST_TITLE_ROWS = 50


def entries(text: str) -> Found:
    delimiter, above, header = _header(text)
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        line = rows.line_num + 1
        try:
            row = next(rows)
        except StopIteration:
            return
        except csv.Error as error:
            if line > above:
                lines = f"line {line}" if line == rows.line_num else f"lines {line} to {rows.line_num}"
                yield lines, Unreadable(f"its quotation marks do not pair up, or a cell is too long ({error})")
            continue
        if line > above and any(cell.strip() for cell in row) and list(map(key_of, row)) != header:
            yield f"line {line}", _entry(header, row)


def _header(text: str) -> tuple[str, int, list[str]]:
    """The delimiter is whichever splits some line into the columns that we know."""
    for number, line in enumerate(islice(io.StringIO(text), _MOST_TITLE_ROWS), 1):
        for delimiter in ",;\t|":
            keys = list(map(key_of, next(csv.reader([line[:20_000]], delimiter=delimiter, skipinitialspace=True), [])))
            if "name" not in keys or not _COLUMNS.intersection(keys):
                continue
            if twice := next((key for key in keys if key and keys.count(key) > 1), ""):
                raise Unreadable(f"it has two columns named {twice}; rename one")
            return delimiter, number, keys
    raise Unreadable("it has no header row with Name and one of Tier, Type, Difficulty or HP")


def _entry(header: list[str], row: list[str]) -> Entry | Unreadable:
    if row[0].strip(" :").lower() in ("total", "totals", "grand total", "sum", "average"):
        return Unreadable("it is a row of totals")
    if any(cell.strip() for cell in row[len(header) :]):
        name = row[header.index("name")].strip()[:60]
        return Unreadable(f"{name or 'it'} has more cells than the header, so its numbers may be in the wrong columns")
    entry: Entry = {}
    features: dict[int, Entry] = {}
    for key, cell in zip(header, row, strict=False):
        if not (column := _FEATURE.fullmatch(key)):
            entry[key] = cell
        elif cell.strip():
            features.setdefault(int(column[1]), {})[column[2]] = cell
    return entry | {"feats": [features[number] for number in sorted(features)] or entry.get("feats")}
