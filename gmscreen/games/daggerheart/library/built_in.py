"""The core's adversaries, characters' options and reference cards."""

from functools import cache
from typing import Any

import msgspec

from gmscreen.engine.schema import Frozen
from gmscreen.games.daggerheart.blocks.bestiary import Bestiary
from gmscreen.games.daggerheart.characters.entries.options import KINDS
from gmscreen.games.daggerheart.frame import Content, Frame
from gmscreen.games.daggerheart.library import block_texts
from gmscreen.games.shipped import CONTENT, shipped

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


@cache
def reference_cards() -> dict[str, Reference]:
    """Apart from the rest, so that opening a campaign does not wait for them."""
    return msgspec.convert(shipped("daggerheart", "cards")["cards"], dict[str, Reference])


@cache
def bestiary() -> Bestiary:
    files = sorted((CONTENT / "daggerheart" / "srd").glob("*.toml"))
    texts = {id_: text for file in files for id_, text in block_texts.texts(file).items()}
    return Bestiary({id_: block_texts.entry(text, srd=True) for id_, text in texts.items()})


@cache
def options() -> dict[str, Any]:
    folder = CONTENT / "daggerheart" / "characters"
    return {kind: block_texts.Shelf(folder, kind, model) for kind, model in KINDS.items()}


@cache
def built_in() -> Content:
    return Content(Frame(), bestiary(), **options())
