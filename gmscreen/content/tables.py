"""The tables that come with the games."""

from functools import cache
from pathlib import Path

import msgspec

from gmscreen.engine.improvising import Stock


@cache
def stock_of(*folders: str) -> Stock:
    """A later folder adds its tables, and its parts of people and places take the place of an earlier one's."""
    stock = Stock()
    for folder in folders:
        more = msgspec.toml.decode((Path(__file__).parent / folder / "tables.toml").read_bytes(), type=Stock)
        stock = Stock({**stock.tables, **more.tables}, {**stock.people, **more.people}, {**stock.places, **more.places})
    return stock
