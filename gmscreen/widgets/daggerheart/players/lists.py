"""The parts that are read: the party, and what is in sight."""

from collections.abc import Iterable, Sequence

from gmscreen.engine.text import Span, StyledLine, dim, joined, pips
from gmscreen.games.daggerheart.players.public import Hero, Public, SeenFoe, Track
from gmscreen.widgets.fitting import clip, first_that_fits, fit, flow, width_of
from gmscreen.widgets.players.panels import Panel

NOBODY_YET = "Nobody is in the party yet."
_LEAST_NAME = 12
_TRACKS = (("Hope", "hope", "◆◇"), ("HP", "ill", "■□"), ("Stress", "stress", "●○"), ("Armor", "ward", "■□"))


def spaced(groups: Iterable[Sequence[StyledLine]]) -> list[StyledLine]:
    return [line for group in groups for line in ([], *group)][1:]


def _tracks(hero: Hero) -> list[Track]:
    return [hero.sheet.hope, hero.sheet.hp, hero.sheet.stress, hero.sheet.armor] if hero.sheet else []


def condition_words(who: Hero | SeenFoe) -> list[Span]:
    return [Span(f" {', '.join(who.conditions)}", "bold ill")] if who.conditions else []


def track_cells(hero: Hero, form: str) -> list[StyledLine]:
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


def _roster(party: Sequence[Hero], form: str, gap: int, names: int) -> list[StyledLine]:
    """A row each, without their conditions. `names` is the most room that a name may take."""
    return _aligned([[clip([Span(hero.name, "bold")], names), *track_cells(hero, form)] for hero in party], gap)


def _short_conditions(hero: Hero) -> list[Span]:
    return [Span(f" {name[:3]}." if len(name) > 4 else f" {name}", "bold ill") for name in hero.conditions]


def party(seen: Public, width: int, nobody: str = NOBODY_YET) -> Panel:
    """Its briefest telling is a row each, whatever the names and conditions, so that it need never turn a page."""
    if not seen.party:
        return Panel("The party", [[[dim(nobody)]]])
    names = [Span(hero.name, "bold") for hero in seen.party]
    states = max(width_of(condition_words(hero)) for hero in seen.party)
    for form, gap in (("labelled", 2), ("labelled", 1), ("pips", 2), ("pips", 1), ("numbers", 1)):
        spare = width - width_of(_roster(seen.party, form, gap, 0)[0]) - states
        if spare >= min(_LEAST_NAME, max(width_of([name]) for name in names)):
            break
    brief: list[StyledLine] = []
    whole: list[StyledLine] = []
    for row, hero in zip(_roster(seen.party, form, gap, max(spare, _LEAST_NAME)), seen.party, strict=True):
        line = [*row, *condition_words(hero)]
        brief.append(clip(first_that_fits([line, [*row, *_short_conditions(hero)]], width), width))
        whole += [line] if width_of(line) <= width else [row, [" ", *condition_words(hero)]]
    sheets = _aligned([track_cells(hero, "labelled") for hero in seen.party], 2)
    cards: list[list[StyledLine]] = [
        [
            [name, dim(f"  {hero.calling} "), *condition_words(hero)],
            *([sheet] if 0 < width_of(sheet) <= width else flow(track_cells(hero, "labelled"), width)),
        ]
        for name, hero, sheet in zip(names, seen.party, sheets, strict=True)
    ]
    key = joined(([Span(f"{glyphs[0]} {label}", style)] for label, style, glyphs in _TRACKS[:3]), "  ")
    tellings = [brief, whole, [line for card in cards for line in card], spaced(cards)]
    return Panel("The party", tellings, key if form != "labelled" and seen.party[0].sheet else ())


def foe_line(foe: SeenFoe) -> StyledLine:
    if foe.defeated:
        return [Span(foe.name, "dim strike"), dim(" defeated")]
    return [
        Span(foe.name, "bold"),
        *[Span(f" {foe.hp_marked} HP marked", "dim")] * bool(foe.hp_marked),
        *condition_words(foe),
    ]


def sights(seen: Public) -> list[StyledLine]:
    clocks = ([Span(clock.name, "bold"), Span(f" {clock.left} left", "accent")] for clock in seen.clocks)
    return [*map(foe_line, seen.foes), *clocks]


def secrets(seen: Public) -> list[Panel]:
    """The latest, and more of them as there is room. No panel at all while there is none."""
    lines: list[StyledLine] = [[Span("✦ ", "accent hang"), secret] for secret in seen.secrets]
    return [Panel("Found out", [lines[:1], lines[:2], lines[:4], lines])] if lines else []


def in_sight(seen: Public, width: int) -> list[Panel]:
    """No panel at all while there is nothing in it."""
    lines = sights(seen)
    return [Panel("In sight", [flow(lines, width, " · "), lines])] if lines else []
