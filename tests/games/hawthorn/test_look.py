"""What the panes and the foot show."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from gmscreen.controller import Controller
from gmscreen.engine.move import put
from gmscreen.engine.text import event_line, plain, spans
from gmscreen.games.hawthorn.fights import dice
from gmscreen.widgets.hawthorn import hexes
from gmscreen.widgets.hawthorn.board import BoardPane
from gmscreen.widgets.hawthorn.hero_cards import HeroCardsPane
from gmscreen.widgets.hawthorn.heroes import HeroesPane
from gmscreen.widgets.theme import Palette

from helpers import new_table


@pytest.fixture
def table(path):
    with closing(new_table(path, game="hawthorn")) as table:
        for line in ("hero add Wren seelie", "hero add Mab unseelie", "start", "ready"):
            table.run(line)
        yield table


def drawn(pane, table, width, height, **changes):
    view = table.context._replace(campaign=replace(table.campaign, **changes))
    return [plain(row) for row in pane(Palette(), Controller(table), "pane").draw(view, width, height)]


@pytest.mark.parametrize("height", [14, 18])
def test_every_land_next_door_shows_its_whole_name_its_level_and_its_cost(table, height):
    for id_, land in table.context.content.lands.items():
        rows = drawn(BoardPane, table, 43, height, lands=put(table.campaign.lands, "2,0", id_))
        east = " ".join(" ".join(row[29:42].split()) for row in rows[height // 2 - 3 : height // 2 + 3])
        assert all(words in east for words in (land.name, f"level {land.level} ", f"fade {land.fade}")), east


def test_a_hex_cut_by_the_edge_has_no_words_and_is_pointed_to():
    tiles = [hexes.Hex((q, 0), [["Furnace"]]) for q in range(-2, 3)]
    window = hexes.window(tiles, hexes.Shape(8, rows=1), (0, 0), (0, 0), 17, 3)
    assert plain(hexes.draw(tiles, window)[1]) == "    │Furnace│    "
    assert [window.beyond(at) for at in ((0, 0), (-1, 0), (1, 0), (1, -2), (3, 2))] == ["", "←", "→", "↑", "↓→"]


def test_rolled_dice_are_drawn_in_their_colours_and_kept_in_the_journal(table):
    thrown = dice.throw("1r 1g 1y", lambda _: 5)[1]
    assert [(die.colour, die.face) for die in thrown] == [("good", "●"), ("boon", "●"), ("ill", "✦")]
    land = table.context.content.land(table.campaign.lands["2,0"])
    table.run("move e")
    chips = [span.style for span in spans(event_line(table.recent[-1].events)) if "chip" in span.style]
    assert chips == [f"{dice.COLOURS[colour]} chip" for colour in dice.pool(land.rate)]


@pytest.mark.parametrize(("height", "words"), [(4, "exp 0/"), (8, "experience 0 of")])
def test_experience_is_in_view_on_a_small_screen(table, height, words):
    assert sum(words in row for row in drawn(HeroesPane, table, 31, height)) == 2


def test_every_hero_card_is_shown(table):
    text = " ".join(drawn(HeroCardsPane, table, 76, 14))
    assert all(card.name in text for card in table.context.content.heroes.values())


def test_lands_cut_by_the_top_and_bottom_still_warn_of_their_level(table):
    rows = drawn(BoardPane, table, 43, 12)
    assert [" ".join(part).count("level ") for part in (rows[:4], rows[-4:])] == [2, 1]


@pytest.mark.parametrize(("name", "shown"), [("Titania", "Titania bot"), ("Old Mother Midnight", "… bot")])
def test_a_bot_is_marked_however_long_its_name(table, name, shown):
    heroes = put(table.campaign.heroes, "mab", replace(table.campaign.heroes["mab"], name=name, bot="hard"))
    assert shown in " ".join(drawn(HeroesPane, table, 31, 4, heroes=heroes))
