"""A search and a duel by keys alone."""

from contextlib import closing

import pytest

from gmscreen.desk import Desk

from helpers import new_table, press, status_of


@pytest.fixture
def desk(path):
    with closing(new_table(path, "pc add Ash wyrd=2 investigation=2", "pc add Rook", game="fates-harvest")) as table:
        yield Desk(table)


def test_in_by_a_new_gate_and_out_by_a_found_one(desk):
    press(desk, "1g⏎⏎Arch⏎e⏎f⏎⏎")
    assert status_of(desk.table)["inside"]["rook"]["gate"] == "arch"
    press(desk, "o+")
    assert "3 dice: 66% to succeed" in desk.prompt.preview().events[0].text
    press(desk, "⎋=2⏎")
    assert desk.card.title == "A way out"
    press(desk, "⏎")
    assert status_of(desk.table)["inside"] == {}


def test_a_duel_with_the_players_dice(desk):
    press(desk, "1:set dice players⏎e⏎d⏎⏎unc⏎b2⏎m3/1⏎h5⏎")
    status = status_of(desk.table)
    assert (status["duel"]["winner"], status["party"]["ash"]["willpower"]) == ("ash", 1)


def test_search_finds_the_cards_and_help_owns_up(desk):
    press(desk, "/ladder⏎")
    assert desk.page.title == "Clarity and the ladder of sins"
    press(desk, "⎋?")
    assert "from fan wikis, and there are house rules that we lack" in str(desk.page.body)
