"""The parts that are read: the party, and what it has learned."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim, labelled
from gmscreen.engine.words import listed
from gmscreen.games.salt_and_thorn.players.public import KnownCharm, LearnedTaboo, Public
from gmscreen.widgets.daggerheart.players import lists
from gmscreen.widgets.daggerheart.players.lists import sights, spaced
from gmscreen.widgets.fitting import flow
from gmscreen.widgets.players.panels import Panel

_NONE: list[StyledLine] = [[dim("None yet.")]]


def party(seen: Public, width: int) -> Panel:
    return lists.party(seen, width, "Nobody is in the Old Country.")


def _name(known: KnownCharm | LearnedTaboo) -> StyledLine:
    return [Span(known.name, f"bold {known.type}")]


def _saying(words: str) -> list[StyledLine]:
    return [[Span("  ", "hang"), Span(words, "italic")]] if words else []


def charms(seen: Public, width: int) -> Panel:
    who: list[StyledLine] = [
        [*_name(charm), dim("  " + "; ".join(f"{each.face.title()}: {listed(each.by)}" for each in charm.faces))]
        for charm in seen.charms
    ]
    cards: list[list[StyledLine]] = [
        [line, *(labelled(f"  {each.face.title()}", each.text) for each in charm.faces)]
        for line, charm in zip(who, seen.charms, strict=True)
    ]
    tellings: list[Sequence[StyledLine]]
    tellings = [flow(map(_name, seen.charms), width, " · "), who, [line for card in cards for line in card]]
    told = [[card[0], *_saying(charm.belief), *card[1:]] for card, charm in zip(cards, seen.charms, strict=True)]
    tellings += [[line for card in told for line in card], spaced(told)]
    return Panel("Known charms", tellings if cards else [_NONE])


def taboos(seen: Public, width: int) -> Panel:
    brief: list[StyledLine] = [[*_name(taboo), dim(f"  {taboo.aversion}")] for taboo in seen.taboos]
    cards: list[list[StyledLine]] = [
        [_name(taboo), labelled("  Broken by", taboo.trigger), labelled("  Averted", taboo.aversion, width=12)]
        for taboo in seen.taboos
    ]
    tellings: list[Sequence[StyledLine]]
    tellings = [flow(map(_name, seen.taboos), width, " · "), brief, [line for card in cards for line in card]]
    told = [[card[0], *_saying(taboo.story), *card[1:]] for card, taboo in zip(cards, seen.taboos, strict=True)]
    tellings += [[line for card in told for line in card], spaced(told)]
    return Panel("Learned taboos", tellings if cards else [_NONE])


def all_known(seen: Public, width: int) -> Panel:
    """The three lists in one frame, for a small screen."""
    groups = {"In sight": sights(seen), "Charms": [*map(_name, seen.charms)], "Taboos": [*map(_name, seen.taboos)]}
    blocks: list[list[StyledLine]] = [
        [[dim(("" if n else label).ljust(9)), *row] for n, row in enumerate(flow(items, width - 9, " · "))]
        for label, items in groups.items()
        if items
    ]
    tellings = [[line for block in blocks for line in block], spaced(blocks)]
    return Panel("What you know", tellings if blocks else [_NONE])
