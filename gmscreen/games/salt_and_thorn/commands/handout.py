"""The players' handout. It is given the projection, never the campaign."""

from collections.abc import Iterator

from gmscreen.engine.handouts import Item, Section
from gmscreen.engine.words import listed, sentence
from gmscreen.games.salt_and_thorn.rules.public import KnownCharm, LearnedTaboo, Public


def handout(seen: Public) -> list[Section]:
    taboos = [Item(f"{taboo.name} ({taboo.type.title()})", list(_lore(taboo))) for taboo in seen.taboos]
    charms = [Item(f"{charm.name} ({charm.type.title()})", list(_facts(charm))) for charm in seen.charms]
    return [Section("Known charms", charms), Section("Learned taboos", taboos)]


def _lore(taboo: LearnedTaboo) -> Iterator[tuple[str, str]]:
    yield "Broken by", taboo.trigger
    if taboo.story:
        yield "They say", taboo.story
    yield "Averted", taboo.aversion


def _facts(charm: KnownCharm) -> Iterator[tuple[str, str]]:
    if charm.belief:
        yield "They say", charm.belief
    yield "Needs", sentence(charm.observance)
    for known in charm.faces:
        yield f"{known.face.title()} face ({listed(known.by)})", known.text
    yield f"With a {charm.type.title()} Wish", charm.great
