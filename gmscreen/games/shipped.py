"""The TOML that comes with the games."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from gmscreen.engine.improvising import Stock

CONTENT = Path(__file__).parent.parent / "content"


def shipped(folder: str, name: str) -> dict[str, Any]:
    return tomllib.loads((CONTENT / folder / f"{name}.toml").read_text("utf-8"))


@cache
def stock_of(*folders: str) -> Stock:
    """A later folder adds its tables, and its parts of people and places take the place of an earlier one's."""
    stock = Stock()
    for folder in folders:
        more = msgspec.convert(shipped(folder, "tables"), Stock)
        stock = Stock({**stock.tables, **more.tables}, {**stock.people, **more.people}, {**stock.places, **more.places})
    return stock
