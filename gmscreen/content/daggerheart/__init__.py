"""The core's adversaries and reference cards."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from gmscreen.content.daggerheart import blocks
from gmscreen.engine.schema import Frozen
from gmscreen.games.daggerheart.frame import Frame
from gmscreen.games.daggerheart.rules.bestiary import Bestiary
from gmscreen.games.daggerheart.rules.content import Content

_FIRST = (
    *("skeleton-warrior", "skeleton-knight", "sylvan-soldier", "jagged-knife-hexer", "cult-fang"),
    *("dire-wolf", "bear", "jagged-knife-bandit", "sellsword"),
)
"""The first release had only these, so they keep their short names."""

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
    group: str = "Core rules"
    """What it is listed with."""


def shipped(beside: str, name: str) -> dict[str, Any]:
    return tomllib.loads(Path(beside).with_name(f"{name}.toml").read_text("utf-8"))


@cache
def reference_cards() -> dict[str, Reference]:
    """Apart from the rest, so that opening a campaign does not wait for them."""
    return msgspec.convert(shipped(__file__, "cards")["cards"], dict[str, Reference])


@cache
def bestiary() -> Bestiary:
    files = sorted(Path(__file__).with_name("srd").glob("*.toml"))
    texts = {id_: text for file in files for id_, text in blocks.texts(file).items()}
    return Bestiary({id_: blocks.entry(texts[id_], id_ not in _FIRST) for id_ in dict.fromkeys([*_FIRST, *texts])})


@cache
def built_in() -> Content:
    return Content(Frame(), bestiary())
