"""The parts that are read: the party, what is in sight, and what has been learned."""

from collections.abc import Iterable, Sequence

from gmscreen.engine.text import Span, StyledLine, dim, joined, labelled, pips
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart.rules.public import Hero, SeenFoe, Track
from gmscreen.games.salt_and_thorn.rules.public import KnownCharm, LearnedTaboo, Public
from gmscreen.widgets.fitting import fit, flow, width_of
from gmscreen.widgets.players.panels import Panel

_TRACKS = (("Hope", "hope", "◆◇"), ("HP", "ill", "■□"), ("Stress", "stress", "●○"), ("Armor", "ward", "■□"))
_NONE: list[StyledLine] = [[dim("None yet.")]]


def _spaced(groups: Iterable[Sequence[StyledLine]]) -> list[StyledLine]:
    return [line for group in groups for line in ([], *group)][1:]


def _tracks(hero: Hero) -> list[Track]:
    return [hero.sheet.hope, hero.sheet.hp, hero.sheet.stress, hero.sheet.armor] if hero.sheet else []


def _conditions(who: Hero | SeenFoe) -> list[Span]:
    return [Span(f" {', '.join(who.conditions)}", "bold ill")] if who.conditions else []


def _cells(hero: Hero, form: str) -> list[StyledLine]:
    cells: list[StyledLine] = []
    for track, (label, style, glyphs) in zip(_tracks(hero), _TRACKS, strict=False):
        if form == "numbers":
            count = str(track.filled) if label == "Hope" else f"{track.filled}/{track.slots}"
            cells += [[Span(f"{glyphs[0]}{count}", style)]] * (label != "Armor")
        elif form == "pips":
            cells += [pips(track.filled, track.slots, style, glyphs)] * (label != "Armor")
        else:
            cells.append([dim(f"{label} "), *pips(track.filled, track.slots, style, glyphs)] if track.slots else [])
    return cells


def _aligned(rows: Sequence[Sequence[StyledLine]], gap: int) -> list[StyledLine]:
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    return [[span for cell, own in zip(row, widths, strict=True) for span in fit(cell, own + gap)] for row in rows]


def party(seen: Public, width: int) -> Panel:
    if not seen.party:
        return Panel("The party", [[[dim("Nobody has crossed the Hedge yet.")]]])
    names = [Span(hero.name, "bold") for hero in seen.party]
    for form, gap in (("labelled", 2), ("labelled", 1), ("pips", 2), ("pips", 1), ("numbers", 1)):
        table = _aligned([[[name], *_cells(hero, form)] for name, hero in zip(names, seen.party, strict=True)], gap)
        brief: list[StyledLine] = [[*row, *_conditions(hero)] for row, hero in zip(table, seen.party, strict=True)]
        if max(map(width_of, brief)) <= width:
            break
    sheets = _aligned([_cells(hero, "labelled") for hero in seen.party], 2)
    cards: list[list[StyledLine]] = [
        [
            [name, dim(f"  {hero.calling} "), *_conditions(hero)],
            *([sheet] if 0 < width_of(sheet) <= width else flow(_cells(hero, "labelled"), width)),
        ]
        for name, hero, sheet in zip(names, seen.party, sheets, strict=True)
    ]
    key = joined(([Span(f"{glyphs[0]} {label}", style)] for label, style, glyphs in _TRACKS[:3]), "  ")
    # The brief one stands twice, so that the lists below grow before the party does.
    tellings = [brief, brief, [line for card in cards for line in card], _spaced(cards)]
    return Panel("The party", tellings, key if form != "labelled" and seen.party[0].sheet else ())


def _foe(foe: SeenFoe) -> StyledLine:
    if foe.defeated:
        return [Span(foe.name, "dim strike"), dim(" defeated")]
    return [
        Span(foe.name, "bold"),
        *[Span(f" {foe.hp_marked} HP marked", "dim")] * bool(foe.hp_marked),
        *_conditions(foe),
    ]


def _sights(seen: Public) -> list[StyledLine]:
    clocks = ([Span(clock.name, "bold"), Span(f" {clock.left} left", "accent")] for clock in seen.clocks)
    return [*map(_foe, seen.foes), *clocks]


def in_sight(seen: Public, width: int) -> list[Panel]:
    """No panel at all while there is nothing in it."""
    sights = _sights(seen)
    return [Panel("In sight", [flow(sights, width, " · "), sights])] if sights else []


def _name(known: KnownCharm | LearnedTaboo) -> StyledLine:
    return [Span(known.name, f"bold {known.type}")]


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
    return Panel("Known charms", [*tellings, _spaced(cards)] if cards else [_NONE])


def taboos(seen: Public, width: int) -> Panel:
    brief: list[StyledLine] = [[*_name(taboo), dim(f"  {taboo.aversion}")] for taboo in seen.taboos]
    cards: list[list[StyledLine]] = [
        [_name(taboo), labelled("  Broken by", taboo.trigger), labelled("  Averted", taboo.aversion, width=12)]
        for taboo in seen.taboos
    ]
    tellings: list[Sequence[StyledLine]]
    tellings = [flow(map(_name, seen.taboos), width, " · "), brief, [line for card in cards for line in card]]
    return Panel("Learned taboos", [*tellings, _spaced(cards)] if cards else [_NONE])


def all_known(seen: Public, width: int) -> Panel:
    """The three lists in one frame, for a small screen."""
    groups = {"In sight": _sights(seen), "Charms": [*map(_name, seen.charms)], "Taboos": [*map(_name, seen.taboos)]}
    blocks: list[list[StyledLine]] = [
        [[dim(("" if n else label).ljust(9)), *row] for n, row in enumerate(flow(items, width - 9, " · "))]
        for label, items in groups.items()
        if items
    ]
    tellings = [[line for block in blocks for line in block], _spaced(blocks)]
    return Panel("What you know", tellings if blocks else [_NONE])
