"""The second-edition game's reference cards."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def cards() -> dict[str, dict[str, str]]:
    """Each card's rows by their labels, under its title."""
    return tomllib.loads(Path(__file__).with_name("cards.toml").read_text(encoding="utf-8"))
