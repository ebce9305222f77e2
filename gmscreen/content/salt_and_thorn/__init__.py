"""The charms, taboos, adversaries and reference cards of Salt and Thorn."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from gmscreen.rules.salt_and_thorn.lore import Adversary, Charm, Lore, Taboo
from gmscreen.schema import Frozen

Passage = str | tuple[str, str]
"""A paragraph, or a label and its text."""


class Reference(Frozen):
    name: str
    about: str
    parts: dict[str, tuple[Passage, ...]]
    """By heading."""
    secret: tuple[Passage, ...] = ()
    offers: tuple[tuple[str, str, str], ...] = ()
    """A key, its label and its line."""


def _tables(name: str) -> Any:
    return tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text("utf-8"))[name]


@cache
def reference_cards() -> dict[str, Reference]:
    """Apart from the lore, so that opening a campaign does not wait for them."""
    return msgspec.convert(_tables("cards"), dict[str, Reference])


@cache
def built_in() -> Lore:
    return Lore(
        msgspec.convert(_tables("charms"), dict[str, Charm]),
        msgspec.convert(_tables("taboos"), dict[str, Taboo]),
        msgspec.convert(_tables("adversaries"), dict[str, Adversary]),
    )
