"""The drawn map, for any dice and any names."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from gmscreen.engine.schema import WrongValue, build, tables
from gmscreen.engine.text import plain, spans
from gmscreen.games.salt_and_thorn.country import country
from gmscreen.games.salt_and_thorn.country.geography import FIELDS, HEDGE, distance, water_course, water_row
from gmscreen.games.salt_and_thorn.country.map_page import map_lines
from gmscreen.games.salt_and_thorn.state import MAP_HEIGHT, MAP_WIDTH, Campaign

from helpers import Evening
from monkey import LONGER


def drawing(evening):
    return map_lines(evening.campaign, evening.campaign.map)


def assert_legible(evening):
    """The Hedge is whole, the page is 76 by 18, and every place has its sign and the whole of its name."""
    campaign, lines = evening.campaign, drawing(evening)
    rows = [plain(line) for line in lines[:MAP_HEIGHT]]
    assert max(map(cell_len, rows)) <= 76
    cells = ["".join(char * cell_len(char) for char in row) for row in rows]
    assert all(cells[y][x] in "%#&*" for x, y in HEDGE - {campaign.map.places["stile"]})
    assert all(cells[y][x] == "≈" for x, y in water_course(campaign.map.water) - {*campaign.map.places.values()})
    names = {f"show village {id_}": village.name for id_, village in campaign.villages.items()}
    names |= {f"map rename {id_} …": country.feature_name(campaign.map, id_) for id_ in country.LANDMARKS}
    for click, name in names.items():
        written = [span.text for line in lines for span in spans(line) if span.click == click]
        assert name in " ".join(text for text in written if len(text) > 1 or text in name.split())
    return lines


@pytest.mark.parametrize("seed", range(20 * LONGER))
def test_the_map_follows_the_procedure(seed):
    evening = Evening("map draw", seed=seed)
    map_, villages = evening.campaign.map, evening.campaign.villages
    places, water = map_.places, water_course(map_.water)
    assert 3 <= len(villages) <= 5
    assert min(villages, key=lambda id_: distance(villages[id_].at, places["stile"])) == "bramblewick"
    assert places["stile"] in HEDGE
    assert {places["ford"], places["deep-water"]} <= water
    dry = [
        *(village.at for village in villages.values()),
        *map(places.get, ["church", "manor", "mire", "wood", "tower"]),
    ]
    assert len(set(dry)) == len(dry) and set(dry) <= FIELDS - water
    assert places["church"][1] > water_row(map_.water, places["church"][0])
    assert min(distance(places["tower"], thorn) for thorn in HEDGE) <= 2
    lines = assert_legible(evening)
    assert len(lines) == MAP_HEIGHT
    x, y = villages["bramblewick"].at
    assert plain(lines[y])[x] == "◉"


WORD = st.text("abcdeé茨村", min_size=2, max_size=19)
NAME = st.lists(WORD, min_size=1, max_size=3).map(" ".join)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.lists(NAME, max_size=16, unique=True), st.integers(0, 7))
def test_no_name_is_ever_cut_or_covered(seed, names, extra):
    evening = Evening("map draw", *(f"village add Hamlet {letter}" for letter in "TUVWXYZ"[:extra]), seed=seed)
    for id_, name in zip([*country.LANDMARKS, *evening.campaign.villages][::-1], names, strict=False):
        evening(f"map rename {id_} Z{name}")
    assert_legible(evening)
    evening.game.check(evening.campaign, evening.game.content(evening.campaign))


@pytest.mark.parametrize("dice", [lambda sides: 1, lambda sides: sides])
def test_any_dice_make_a_map(dice):
    evening = Evening()
    evening.dice = dice
    evening("map draw")
    assert_legible(evening)


def test_the_hedge_is_closed():
    around = {(x + dx, y + dy) for x, y in FIELDS for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    assert around <= FIELDS | HEDGE
    assert {x for x, _ in HEDGE} == set(range(MAP_WIDTH))


def test_drawing_again_moves_places_and_loses_nothing():
    evening = Evening("village add Owlpen", "taboo lone-magpie", "village wise bramblewick Goody Sallow", "map draw")
    evening("map rename bramblewick Thornby", "map rename mire Black Moss", "map rename running-water The Sallow")
    before = evening.campaign
    evening("map draw")
    after = evening.campaign
    assert after.map.places != before.map.places
    assert after.map.names == {"mire": "Black Moss", "running-water": "The Sallow"}
    assert list(after.villages) == list(before.villages) and after.villages["owlpen"].at
    assert (after.villages["bramblewick"].name, after.villages["bramblewick"].wise) == ("Thornby", "Goody Sallow")
    assert [countdown.village for countdown in after.countdowns.values()] == ["bramblewick"]
    assert plain(drawing(evening)[-1]) == "≈ The Sallow"
    assert build(tables(after), Campaign) == after


@pytest.mark.parametrize(
    ("edit", "key"),
    [
        (lambda saved: saved["map"]["places"].pop("ford"), "map.places"),
        (lambda saved: saved["map"].update(water=[9]), "map.water"),
        (lambda saved: saved["map"]["places"].update(mire=[58, 3]), "map.places.mire"),
        (lambda saved: saved["villages"]["bramblewick"].update(at=saved["map"]["places"]["mire"]), "bramblewick.at"),
        (lambda saved: saved["villages"]["bramblewick"].update(teaches=["juggling"]), "bramblewick.teaches"),
    ],
)
def test_a_wrong_hand_edit_is_named(edit, key):
    evening = Evening("map draw")
    saved = tables(evening.campaign)
    edit(saved)
    with pytest.raises(WrongValue, match=key):
        evening.game.check(build(saved, Campaign), evening.game.content(evening.campaign))
