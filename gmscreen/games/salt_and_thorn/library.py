"""The charms, taboos, adversaries and reference cards of Salt and Thorn."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from gmscreen.engine.schema import tables
from gmscreen.games.daggerheart.blocks.bestiary import Bestiary, Entry, glance_at
from gmscreen.games.daggerheart.content import Adversary
from gmscreen.games.daggerheart.library import block_texts
from gmscreen.games.daggerheart.library import built_in as core
from gmscreen.games.daggerheart.library.built_in import Passage, Reference
from gmscreen.games.daggerheart.library.library import Library
from gmscreen.games.daggerheart.library.reading import Kind
from gmscreen.games.frame_terms import Returns, Ward
from gmscreen.games.salt_and_thorn.checks import check_ending, check_entry
from gmscreen.games.salt_and_thorn.content import Charm, Content, Finale, Taboo
from gmscreen.games.salt_and_thorn.frame import SaltAndThorn
from gmscreen.games.shipped import CONTENT, shipped


@cache
def reference_cards() -> dict[str, Reference]:
    own = shipped("salt_and_thorn", "cards")
    cards = msgspec.convert(own["cards"], dict[str, Reference]) | core.reference_cards()
    for id_, more in msgspec.convert(own["more"], dict[str, dict[str, tuple[Passage, ...]]]).items():
        parts = cards[id_].parts
        cards[id_] = replace(cards[id_], parts=parts | {title: parts.get(title, ()) + more[title] for title in more})
    return cards


def _own(text: str, plain: Entry | None = None) -> Entry:
    """One of the frame's blocks, or its changes to a plain one."""

    @cache
    def block() -> Adversary:
        return msgspec.convert((tables(plain.block()) if plain else {}) | block_texts.fields(text), Adversary)

    return Entry(block, cache(lambda: glance_at(block())))


@cache
def _blocks() -> list[dict[str, Any]]:
    file = shipped("salt_and_thorn", "adversaries")
    return [*file["adversaries"].values(), *file["reskins"].values()]


@cache
def _wards() -> dict[str, Ward]:
    return {block["ward"]["text"]: msgspec.convert(block["ward"], Ward) for block in _blocks() if "ward" in block}


@cache
def _returns() -> dict[str, Returns]:
    return {block["leaves"]: block["returns"] for block in _blocks() if "returns" in block}


@cache
def _endings() -> dict[str, Finale]:
    return msgspec.convert(shipped("salt_and_thorn", "endings")["endings"], dict[str, Finale])


@cache
def built_in() -> Content:
    file, plain = CONTENT / "salt_and_thorn" / "adversaries.toml", core.bestiary().entries
    own = {id_: _own(text) for id_, text in block_texts.texts(file).items()}
    own |= {id_: _own(text, plain[id_]) for id_, text in block_texts.texts(file, "reskins").items()}
    return Content(
        SaltAndThorn(),
        Bestiary(own | {id_: entry for id_, entry in plain.items() if id_ not in own}),
        block_texts.Shelf(file.parent, "charms", Charm),
        block_texts.Shelf(file.parent, "taboos", Taboo),
        _wards,
        _returns,
        built_in_endings=_endings,
        **core.options(),
    )


def _unknown_charms(id_: str, block: Adversary, content: Content) -> Iterable[str]:
    named = [*ward.charms, *(charm for each in ward.remedies for charm in each.charms)] if (ward := block.ward) else []
    return [
        f"adversaries.{id_}.ward.charms names {charm!r}, which is no charm."
        for charm in named
        if charm not in content.charms
    ]


_KINDS = {"charms": Charm, "taboos": Taboo, "adversaries": Adversary}
_HOMEBREW = {name: Kind(model, check_entry) for name, model in _KINDS.items()} | {"endings": Kind(Finale, check_ending)}
LIBRARY = Library(built_in, _HOMEBREW, _unknown_charms)
