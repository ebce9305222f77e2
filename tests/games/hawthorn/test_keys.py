"""Playing by keys and clicks alone."""

from contextlib import closing

import pytest

from gmscreen.controller import Controller, Setup
from gmscreen.engine.text import plain
from gmscreen.games import GAMES
from gmscreen.games.hawthorn.playtest.bots import decide
from gmscreen.games.hawthorn.sight import line_of
from gmscreen.widgets.hawthorn import hexes
from gmscreen.widgets.hawthorn.board import BoardPane
from gmscreen.widgets.theme import Palette

from helpers import new_table, press


@pytest.fixture
def controller(path):
    with closing(new_table(path, game="hawthorn")) as table:
        controller = Controller(table)
        press(controller, "⏎Wren seelie⏎" + "⏎Old Mab un⏎" + "⏎" + "⏎")
        yield controller


def board(controller):
    return BoardPane(Palette(), controller, "board").draw(controller.table.context, 43, 18)


def test_set_up_asks_for_the_heroes():
    setup = Setup()
    press(setup, f"Forest⏎{list(GAMES).index('hawthorn') + 1}Wren seelie⏎Old Mab unseelie⏎⏎")
    with closing(setup.table) as table:
        assert [(hero.name, hero.alignment) for hero in table.campaign.heroes.values()] == [
            ("Wren", "seelie"),
            ("Old Mab", "unseelie"),
        ]


@pytest.mark.parametrize(
    ("key", "at"), [("w", "1,-1"), ("e", "2,-1"), ("a", "0,0"), ("d", "2,0"), ("z", "0,1"), ("x", "1,1")]
)
def test_a_neighbour_shows_its_key_and_a_click_does_the_same(controller, key, at):
    (shown,) = (span for row in board(controller) for span in row if span.text == key and "key" in span.style)
    controller.send(shown.click)
    assert controller.table.campaign.heroes["wren"].at == at
    press(controller, "u!" + key)
    assert controller.table.campaign.heroes["wren"].at == at


def test_the_board_pans_within_the_forest_and_follows_the_next_hero(controller):
    home = board(controller)
    press(controller, "←")
    assert (controller.table.selected["pan"], board(controller) != home) == ("0,0", True)
    press(controller, "←" * 9)
    assert controller.table.selected["pan"] == "-2,0"
    press(controller, "s")
    assert board(controller) == home
    press(controller, "←t")
    assert "pan" not in controller.table.selected


def test_hexes_share_their_edges_far_from_the_nexus():
    tiles = [hexes.Hex((900, -40), [["a"]]), hexes.Hex((901, -40), [["b"]]), hexes.Hex((900, -39), [["c"]])]
    rows = hexes.draw(tiles, hexes.window(tiles, hexes.Shape(4, rows=1), (900, -40), (0, 0), 9, 5))
    assert [plain(row).translate(Palette(ascii=True).glyphs) for row in rows] == [
        ".........",
        "| a | b |",
        ".........",
        "  | c |  ",
        "  .....  ",
    ]


def keys_for(controller, line):
    """One key if a card or the keymap has it, or else the arrows down the list of all moves."""
    offered = {key.key: key.line for key in controller.table.keys} | {
        offer.key: offer.line for offer in controller.offers
    }
    if key := next((key for key, does in offered.items() if does == line), None):
        return [key]
    return ["m", *["down"] * [row.text for row in controller.table.complete("moves ").rows].index(line), "enter"]


def test_a_whole_game(controller):
    table, one_key = controller.table, set()
    while not table.campaign.winner and table.campaign.round < 60:
        line = line_of(decide(table.campaign, table.context.content))
        keys = keys_for(controller, line)
        one_key |= {line.split()[0]} if len(keys) == 1 else set()
        for key in keys:
            controller.press(key)
        assert table.recent[-1].line == line
    assert controller.card.title == f"{table.campaign.heroes[table.campaign.winner].name} wins"
    assert one_key >= {"ready", "move", "strike", "lock", "end"}
