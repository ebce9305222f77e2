"""The charms, taboos and adversaries of Salt and Thorn."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from gmscreen.rules.salt_and_thorn.lore import Adversary, Charm, Lore, Taboo


def _tables(name: str) -> Any:
    return tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text("utf-8"))[name]


@cache
def built_in() -> Lore:
    return Lore(
        msgspec.convert(_tables("charms"), dict[str, Charm]),
        msgspec.convert(_tables("taboos"), dict[str, Taboo]),
        msgspec.convert(_tables("adversaries"), dict[str, Adversary]),
    )
