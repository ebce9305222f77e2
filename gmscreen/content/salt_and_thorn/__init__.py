"""The charms, taboos, adversaries and reference cards of Salt and Thorn."""

from functools import cache

import msgspec
from msgspec.structs import replace

from gmscreen.content import daggerheart as core
from gmscreen.content.daggerheart import Passage, Reference, shipped
from gmscreen.engine.schema import tables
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


@cache
def built_in() -> Content:
    own, plain = shipped(__file__, "adversaries"), core.built_in().adversaries
    reskins = {id_: tables(plain[id_]) | changes for id_, changes in own["reskins"].items()}
    blocks = msgspec.convert(own["adversaries"] | reskins, dict[str, Adversary])
    return Content(
        SaltAndThorn(),
        blocks | {id_: block for id_, block in plain.items() if id_ not in blocks},
        msgspec.convert(shipped(__file__, "charms")["charms"], dict[str, Charm]),
        msgspec.convert(shipped(__file__, "taboos")["taboos"], dict[str, Taboo]),
    )
