"""The charms, taboos, adversaries and reference cards of Salt and Thorn."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from gmscreen.engine.schema import Frozen
from gmscreen.games.salt_and_thorn.rules.content import Adversary, Charm, Content, Taboo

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
def built_in() -> Content:
    return Content(
        msgspec.convert(_tables("charms"), dict[str, Charm]),
        msgspec.convert(_tables("taboos"), dict[str, Taboo]),
        msgspec.convert(_tables("adversaries"), dict[str, Adversary]),
    )
