"""The charms, taboos, adversaries and reference cards of Salt and Thorn."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from gmscreen.content import daggerheart as core
from gmscreen.content.daggerheart import Passage, Reference, blocks, shipped
from gmscreen.engine.schema import tables
from gmscreen.games.daggerheart.rules.bestiary import Bestiary, Entry, glance_at
from gmscreen.games.daggerheart.rules.content import Adversary
from gmscreen.games.salt_and_thorn.frame import SaltAndThorn
from gmscreen.games.salt_and_thorn.rules.content import Charm, Content, Taboo


@cache
def reference_cards() -> dict[str, Reference]:
    own = shipped(__file__, "cards")
    cards = msgspec.convert(own["cards"], dict[str, Reference]) | core.reference_cards()
    for id_, more in msgspec.convert(own["more"], dict[str, dict[str, tuple[Passage, ...]]]).items():
        parts = cards[id_].parts
        cards[id_] = replace(cards[id_], parts=parts | {title: parts.get(title, ()) + more[title] for title in more})
    return cards


def _own(text: str, plain: Entry | None = None) -> Entry:
    """One of the frame's blocks, or its changes to a plain one."""

    @cache
    def block() -> Adversary:
        return msgspec.convert((tables(plain.block()) if plain else {}) | blocks.fields(text), Adversary)

    return Entry(block, cache(lambda: glance_at(block())))


@cache
def built_in() -> Content:
    file, plain = Path(__file__).with_name("adversaries.toml"), core.bestiary().entries
    own = {id_: _own(text) for id_, text in blocks.texts(file).items()}
    own |= {id_: _own(text, plain[id_]) for id_, text in blocks.texts(file, "reskins").items()}
    return Content(
        SaltAndThorn(),
        Bestiary(own | {id_: entry for id_, entry in plain.items() if id_ not in own}),
        msgspec.convert(shipped(__file__, "charms")["charms"], dict[str, Charm]),
        msgspec.convert(shipped(__file__, "taboos")["taboos"], dict[str, Taboo]),
    )
