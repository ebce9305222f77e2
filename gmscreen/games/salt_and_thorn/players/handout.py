"""The players' handout. It is given the projection, never the campaign."""

from collections.abc import Iterator

from gmscreen.engine.paper import SAYING, Item, Section
from gmscreen.engine.words import listed, sentence
from gmscreen.games.salt_and_thorn.players.public import KnownCharm, LearnedTaboo, Public


def handout(seen: Public) -> list[Section]:
    taboos = [Item(taboo.name, list(_lore(taboo)), taboo.type) for taboo in seen.taboos]
    charms = [Item(charm.name, list(_facts(charm)), charm.type) for charm in seen.charms]
    return [Section("Known charms", charms, cards=True), Section("Learned taboos", taboos)]


def _lore(taboo: LearnedTaboo) -> Iterator[tuple[str, str]]:
    yield "Broken by", taboo.trigger
    if taboo.story:
        yield SAYING, taboo.story
    yield "Averted", taboo.aversion


def _facts(charm: KnownCharm) -> Iterator[tuple[str, str]]:
    if charm.belief:
        yield SAYING, charm.belief
    yield "Needs", sentence(charm.observance)
    for known in charm.faces:
        yield f"{known.face.title()} face ({listed(known.by)})", known.text
    yield f"With a {charm.type.title()} Wish", charm.great
