"""The lie of the land: the Hedge, the running water, and where each place goes."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import hypot

from gmscreen.engine.move import Dice
from gmscreen.games.salt_and_thorn.state import FIRST_VILLAGE, MAP_HEIGHT, MAP_WIDTH, Landmark, Map, Spot

# How far the Hedge stands in from the sides, by rows from the top or bottom: it rounds the corners.
_INSETS = (9, 5, 3, 2, 1, 1)
_BENDS = 8
_HIGHEST_WATER, _LOWEST_WATER = 7, 11
_ROOMIEST = 8


def _enclosed(x: int, y: int) -> bool:
    from_edge = min(y, MAP_HEIGHT - 1 - y)
    inset = _INSETS[from_edge] if 0 <= from_edge < len(_INSETS) else 0
    return from_edge >= 0 and inset <= x < MAP_WIDTH - inset


_LAND = {(x, y) for x in range(MAP_WIDTH) for y in range(MAP_HEIGHT) if _enclosed(x, y)}
FIELDS = frozenset((x, y) for x, y in _LAND if {(x - 2, y), (x + 2, y), (x, y - 1), (x, y + 1)} <= _LAND)
HEDGE = frozenset(_LAND - FIELDS)


def distance(a: Spot, b: Spot) -> float:
    """In columns: a row is about two columns tall."""
    return hypot(a[0] - b[0], 2 * (a[1] - b[1]))


def water_row(water: Sequence[int], x: int) -> int:
    bend, along = divmod(x * (len(water) - 1), MAP_WIDTH)
    return round(water[bend] + (water[bend + 1] - water[bend]) * along / MAP_WIDTH)


def water_course(water: Sequence[int]) -> set[Spot]:
    """Unbroken, so that nothing slips across at a bend."""
    course = set()
    for x in range(MAP_WIDTH):
        here, before = water_row(water, x), water_row(water, max(0, x - 1))
        course |= {(x, y) for y in range(min(here, before), max(here, before) + 1)}
    return course & FIELDS


def _dry(water: Sequence[int], margin: int) -> list[Spot]:
    """Spots clear of the water, with `margin` columns between them and the Hedge."""
    return [
        (x, y)
        for x, y in sorted(FIELDS)
        if abs(y - water_row(water, x)) > 1 and {(x - margin, y), (x + margin, y), (x, y - 1), (x, y + 1)} <= FIELDS
    ]


def _roomy(spots: Iterable[Spot], taken: Collection[Spot], dice: Dice) -> Spot:
    """One of the spots furthest from everything else, so that names have room. No dice can make it fail."""
    by_room = sorted(spots, key=lambda spot: -min(distance(spot, other) for other in taken))
    return by_room[dice(min(_ROOMIEST, len(by_room))) - 1]


def village_spot(map_: Map, villages: Mapping[str, Spot], dice: Dice) -> Spot:
    """Further from the stile than the first village, unless a map edited by hand has no such room."""
    stile, taken = map_.places["stile"], [*map_.places.values(), *villages.values()]
    nearest = distance(stile, villages.get(FIRST_VILLAGE, stile))
    spots = [spot for spot in _dry(map_.water, 4) if distance(spot, stile) > nearest + 2 and spot not in taken]
    return _roomy(spots or sorted(FIELDS.difference(taken)), taken, dice)


def survey(villages: Iterable[str], dice: Dice) -> tuple[Map, dict[str, Spot]]:
    """A new map, and a spot on it for each village."""
    water = [_HIGHEST_WATER + dice(3)]
    while len(water) < _BENDS:
        steps = [row for step in (-2, -1, 1, 2) if _HIGHEST_WATER <= (row := water[-1] + step) <= _LOWEST_WATER]
        water.append(steps[dice(len(steps)) - 1])
    stile = (15 + dice(26), 0)
    first = (stile[0] - 5 + dice(9), 3)
    ford = first[0] - 5 + dice(9)
    deep = ford + (14 + dice(3)) * (1 if ford < MAP_WIDTH // 2 else -1)
    places: dict[Landmark, Spot] = {
        "stile": stile,
        "ford": (ford, water_row(water, ford)),
        "deep-water": (deep, water_row(water, deep)),
    }
    inland = _dry(water, 6)
    # The church lies over the water, so that the corpse-road has to take the ford.
    over = [(x, y) for x, y in inland if y > water_row(water, x) + 2 and abs(x - ford) < 10]
    border = [(x, y) for x, y in _dry(water, 0) if not {(x - 2, y), (x + 2, y)} <= FIELDS]
    places["church"] = over[dice(len(over)) - 1]
    places["tower"] = _roomy(border, [first, *places.values()], dice)
    for id_ in ("wood", "mire", "manor"):
        places[id_] = _roomy(inland, [first, *places.values()], dice)
    map_, spots = Map(tuple(water), places), {FIRST_VILLAGE: first}
    for village in villages:
        if village not in spots:
            spots[village] = village_spot(map_, spots, dice)
    return map_, spots
