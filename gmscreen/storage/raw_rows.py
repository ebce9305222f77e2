"""The rows of a SQLite file that SQLite itself refuses: sqlite.org/fileformat.html#b_tree_pages.

SQL reaches a row only through the pages above it, so one bad page can hide a whole table. This reads each page alone.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

Value = int | str | bytes | None
PAGE = 4096
_TABLE_LEAF = 13
_MOST_LOCAL, _LEAST_LOCAL = PAGE - 35, (PAGE - 12) * 32 // 255 - 23
_LARGEST_ROW = 20_000_000
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}


def rows(path: Path) -> Iterator[tuple[int, list[Value]]]:
    """Each row's id and values, of whatever table. Deleted rows may be among them. Raises OSError."""
    with path.open("rb") as file:
        # The first page holds only the schema.
        for number in range(2, path.stat().st_size // PAGE + 2):
            page = _page(file, number)
            for cell in range(int.from_bytes(page[3:5]) if page[0] == _TABLE_LEAF else 0):
                with suppress(ValueError, IndexError, KeyError, struct.error):
                    yield _row(file, page, struct.unpack_from(">H", page, 8 + 2 * cell)[0])


def _page(file: BinaryIO, number: int) -> bytes:
    file.seek((number - 1) * PAGE)
    return file.read(PAGE).ljust(PAGE, b"\xff")


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    raise ValueError


def _row(file: BinaryIO, page: bytes, at: int) -> tuple[int, list[Value]]:
    size, at = _varint(page, at)
    id_, at = _varint(page, at)
    local = size if size <= _MOST_LOCAL else _LEAST_LOCAL + (size - _LEAST_LOCAL) % (PAGE - 4)
    local = local if local <= _MOST_LOCAL else _LEAST_LOCAL
    record, overflow = page[at : at + local], int.from_bytes(page[at + local : at + local + 4])
    while len(record) < size:
        if not overflow or size > _LARGEST_ROW:
            raise ValueError
        page = _page(file, overflow)
        record, overflow = record + page[4:], int.from_bytes(page[:4])
    return id_, _values(record[:size])


def _values(record: bytes) -> list[Value]:
    values: list[Value] = []
    header, at = _varint(record, 0)
    start = header
    while at < header:
        kind, at = _varint(record, at)
        size = 0 if kind in _CONSTANTS else _INTEGER_SIZES[kind] if kind < 12 else (kind - 12) // 2
        data, start = record[start : start + size], start + size
        if kind < 12:
            values.append(_CONSTANTS.get(kind, int.from_bytes(data, signed=True)))
        else:
            values.append(data.decode() if kind % 2 else data)
    if start != len(record):
        raise ValueError
    return values
