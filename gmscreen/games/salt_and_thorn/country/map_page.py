"""The map as it is printed: the country, and in its margin the Wheel and a legend."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from string import ascii_uppercase
from typing import NamedTuple

from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import listed
from gmscreen.games.salt_and_thorn.country import country
from gmscreen.games.salt_and_thorn.country.chart import Chart
from gmscreen.games.salt_and_thorn.country.geography import FIELDS, HEDGE, distance, water_course
from gmscreen.games.salt_and_thorn.state import (
    FIRST_VILLAGE,
    MAP_HEIGHT,
    MAP_WIDTH,
    Campaign,
    Day,
    Landmark,
    Map,
    Spot,
    Year,
)
from gmscreen.games.salt_and_thorn.year import year

_HERE, _VILLAGE = Span("◉", "bold accent"), Span("⌂", "bold")
_WATER, _CORPSE_ROAD, _LANE = Span("≈", "fend"), Span("•", "guise"), Span("·", "dim")
_SIGNS: dict[Landmark, Span] = {
    "stile": Span("╫", "bold accent"),
    "church": Span("†", "bold guise"),
    "manor": Span("Π", "bold boon"),
    "mire": Span("ψ", "bold ken"),
    "ford": Span("=", "bold ward"),
    "deep-water": Span("●", "fend"),
    "wood": Span("♠", "bold good"),
    "tower": Span("♜", "bold bind"),
}
# What spreads around a haunt: its texture, its colour, and how far.
_GROUND: dict[Landmark, tuple[str, str, float]] = {
    "wood": ("♠♣♠ ♠", "good", 7),
    "mire": ('" ,~ ', "ken", 6),
    "deep-water": ("≈", "fend", 3.5),
}
_THORN = [Span("%", "blight"), Span("#", "blight"), Span("%", "good"), Span("&", "blight")] * 3 + [Span("*", "")]
_OLD_LINE = Span("┄", "ill")
# The Hedge grows on the side of the stile, which is the side where home is.
_FOLD_ROWS = 4
_OLD_TOP = [(x, 0) for x in range(11, MAP_WIDTH - 11)]
_FOLD = [*_OLD_TOP, *((x, y) for x in (9, 10, MAP_WIDTH - 11, MAP_WIDTH - 10) for y in range(1, _FOLD_ROWS))]
_MARGIN = 16
# Sunwise from the top. The eighth spoke is the one that the Year never reaches.
_RIM: dict[Day, Spot] = dict(
    zip(year.DAY_NAMES, [(7, 0), (12, 1), (14, 2), (12, 3), (7, 4), (2, 3), (0, 2)], strict=True)
)


class _Place(NamedTuple):
    at: Spot
    sign: Span
    name: Span


def map_lines(campaign: Campaign, map_: Map | None) -> list[StyledLine]:
    """The map with its margin, and its notes beneath."""
    drawing, notes = drawn(campaign, map_)
    if map_ is None:
        return [*drawing, *notes]
    rows = zip_longest(drawing, [*_wheel(campaign.year), [], *plain_legend(), *_haunts()], fillvalue=())
    return [*([*row, "  ", *side] for row, side in rows), *notes]


def drawn(campaign: Campaign, map_: Map | None) -> tuple[list[StyledLine], list[StyledLine]]:
    """The country alone, and notes for whatever found no room in it."""
    chart = Chart(MAP_WIDTH, MAP_HEIGHT)
    _draw_hedge(chart, HEDGE, _OLD_TOP if campaign.taken_in else ())
    grown, old_line = _grown(campaign.taken_in)
    if map_ is None:
        return [*grown, *chart.lines()], old_line
    _draw_land(chart, campaign, map_)
    places = list(_places(campaign, map_))
    for place in places:
        chart.pin(place.at, place.sign._replace(click=place.name.click))
    notes: list[StyledLine] = []
    # Running water is a ward, so no name may make a gap in it.
    dry_land = FIELDS - water_course(map_.water)
    for place in places:
        if not chart.label(place.at, place.name, dry_land):
            letter = Span(ascii_uppercase[len(notes) % 26], f"{place.sign.style} chip", place.name.click)
            chart.pin(place.at, letter)
            notes.append([letter, " ", place.sign, Span(" ", "hang"), place.name])
    if name := map_.names.get("running-water"):
        notes.append([_WATER, Span(" ", "hang"), name])
    if name := map_.names.get("corpse-road"):
        notes.append([_CORPSE_ROAD, Span(" ", "hang"), name])
    return [*grown, *chart.lines()], [*notes, *old_line]


def _draw_hedge(chart: Chart, cells: Iterable[Spot], left_behind: Iterable[Spot]) -> None:
    for cell in cells:
        chart.draw(cell, _THORN[_grain(cell, len(_THORN))])
    for cell in left_behind:
        chart.draw(cell, _OLD_LINE)


def _grown(parishes: Sequence[str]) -> tuple[list[StyledLine], list[StyledLine]]:
    """The rows that stand above the map, one fold of the Hedge for each parish, and the note for below it."""
    rows: list[StyledLine] = []
    for number, parish in enumerate(parishes, 1):
        chart, at = Chart(MAP_WIDTH, _FOLD_ROWS), (MAP_WIDTH // 2 - 8, 2)
        _draw_hedge(chart, _FOLD, _OLD_TOP if number < len(parishes) else ())
        name = Span(parish, "bold ill", f"map rename {country.TAKEN_IN}{number} {MORE}")
        chart.pin(at, name._replace(text="⌂"))
        chart.label(at, name, {(x, y) for x, _ in _OLD_TOP for y in range(1, _FOLD_ROWS)})
        rows = [*chart.lines(), *rows]
    note: StyledLine = [
        _OLD_LINE,
        Span(" ", "hang"),
        f"The old line. The Hedge has grown past it, and taken in {listed(parishes)}.",
    ]
    return rows, [note] * bool(parishes)


def _places(campaign: Campaign, map_: Map) -> Iterator[_Place]:
    """In the order in which their names choose their room."""
    for id_, village in sorted(country.villages(campaign).items(), key=lambda entry: entry[0] != campaign.village):
        if village.at:
            sign = _HERE if id_ == campaign.village else _VILLAGE
            yield _Place(village.at, sign, Span(village.name, sign.style, f"show village {id_}"))
    for id_, at in map_.places.items():
        style = "italic " + _SIGNS[id_].style.removeprefix("bold ")
        yield _Place(at, _SIGNS[id_], Span(country.feature_name(map_, id_), style, f"map rename {id_} {MORE}"))


def _grain(spot: Spot, sides: int) -> int:
    """Looks like chance, but is the same each time the page opens."""
    return ((spot[0] * 7919 + spot[1] * 104729 + 31) ** 2 >> 7) % sides


def _draw_land(chart: Chart, campaign: Campaign, map_: Map) -> None:
    for id_, (texture, style, reach) in _GROUND.items():
        for cell in FIELDS:
            if distance(cell, map_.places[id_]) <= reach - _grain(cell, 3) / 2:
                chart.draw(cell, Span(texture[_grain(cell, len(texture))], style))
    spots = {id_: village.at for id_, village in country.villages(campaign).items() if village.at}
    stile, ford, church = (map_.places[id_] for id_ in ("stile", "ford", "church"))
    first = spots.pop(FIRST_VILLAGE, stile)
    water = water_course(map_.water)
    # Each lane joins the nearest place that a road has already reached, on its own bank if it can.
    reached, lanes = [first, ford, church], list(_track(stile, first))
    for spot in sorted([*spots.values(), map_.places["manor"]], key=lambda spot: distance(spot, ford)):
        lane = min((list(_track(spot, end)) for end in reached), key=lambda way: (not water.isdisjoint(way), len(way)))
        lanes += lane
        reached.append(spot)
    for cell in FIELDS.intersection(lanes):
        chart.draw(cell, _LANE, worth=1)
    for cell in water:
        chart.draw(cell, _WATER)
    for cell in FIELDS.intersection([*_track(first, ford), *_track(ford, church)]) - water:
        chart.draw(cell, _CORPSE_ROAD, worth=12)


def _track(start: Spot, end: Spot) -> Iterator[Spot]:
    """The dots between two places, about as far apart across as down."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across) // 2, abs(down))
    for step in range(1, steps):
        yield start[0] + round(across * step / steps), start[1] + round(down * step / steps)


def _wheel(now: Year) -> list[StyledLine]:
    chart = Chart(_MARGIN, 5)
    coming = now.today or next(iter(year.due_days(now)), None) or (year.next_day(now) or ("midwinter",))[0]
    chart.draw((2, 1), Span("·", "faint"))
    for day, cell in _RIM.items():
        style = "bold accent" if day == coming else "faint" if day in (year.CROSSING_DAY, *now.kept) else "bold"
        chart.draw(cell, Span("◆" if day in year.GREAT_HINGES else "◇", style))
    for x, char in enumerate(f"{now.left} left".center(9), 3):
        chart.draw((x, 2), dim(char))
    words = f"{year.DAY_NAMES[coming]} {'now' if now.today else 'next'}"
    return [*chart.lines(), [Span(words.center(_MARGIN - 1), "accent")]]


def plain_legend() -> list[StyledLine]:
    keys = [
        (_HERE, "the party"),
        (_VILLAGE, "village"),
        (_THORN[0], "the Hedge"),
        (_WATER, "running water"),
        (_CORPSE_ROAD, "corpse-road"),
        (_LANE, "lane"),
    ]
    return [[sign, dim(f" {meaning}")] for sign, meaning in keys]


def _haunts() -> list[StyledLine]:
    """The GM's part of the legend."""
    keys = [
        (_SIGNS["mire"], "Wisps"),
        (_SIGNS["deep-water"], "Water-Horse"),
        (_SIGNS["wood"], "the Old Thing"),
        (_SIGNS["tower"], "Redcap"),
    ]
    return [[sign, dim(f" {meaning}")] for sign, meaning in keys]
