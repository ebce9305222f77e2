"""Prices to offer where a line asks for one."""

from zlib import crc32

from gmscreen.engine.kinds import Choice

_OFFERED = 4


def suggested(table: str, moment: object) -> list[Choice]:
    """A few rows that hold still while the GM reads them, and differ from one moment to the next."""
    from gmscreen.games.shipped import stock_of

    rows = stock_of("salt_and_thorn").tables[table].rows
    drawn = sorted(rows, key=lambda row: crc32(f"{row}{moment}{row[::-1]}".encode()))[:_OFFERED]
    return [Choice(price, about=[price]) for price in drawn]
