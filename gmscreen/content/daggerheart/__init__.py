"""The core's adversaries and reference cards."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from gmscreen.engine.schema import Frozen
from gmscreen.games.daggerheart.frame import Frame
from gmscreen.games.daggerheart.rules.content import Adversary, Content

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


def shipped(beside: str, name: str) -> dict[str, Any]:
    return tomllib.loads(Path(beside).with_name(f"{name}.toml").read_text("utf-8"))


@cache
def reference_cards() -> dict[str, Reference]:
    """Apart from the rest, so that opening a campaign does not wait for them."""
    return msgspec.convert(shipped(__file__, "cards")["cards"], dict[str, Reference])


@cache
def built_in() -> Content:
    return Content(Frame(), msgspec.convert(shipped(__file__, "adversaries")["adversaries"], dict[str, Adversary]))
