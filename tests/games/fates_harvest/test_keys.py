"""A search and a duel by keys alone."""

from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.controller import Controller
from gmscreen.games.fates_harvest.game import KEYS
from gmscreen.games.fates_harvest.picks import CHANGE, FAMILIARITY

from helpers import new_table, press, status_of


@pytest.fixture
def controller(path):
    with closing(new_table(path, "pc add Ash wyrd=2 investigation=2", "pc add Rook", game="fates-harvest")) as table:
        yield Controller(table)


def test_in_by_a_new_gate_and_out_by_a_found_one(controller):
    press(controller, "1g⏎⏎Arch⏎e⏎f⏎⏎")
    assert status_of(controller.table)["inside"]["rook"]["gate"] == "arch"
    press(controller, "o+")
    assert "3 dice: 66% to succeed" in controller.prompt.preview().events[0].text
    press(controller, "⎋=2⏎")
    assert controller.card.title == "A way out"
    press(controller, "⏎")
    assert status_of(controller.table)["inside"] == {}


def test_the_enter_key_leads_through_a_gate(controller):
    press(controller, "1e⏎⏎Arch⏎")
    assert controller.card.title == "Arch stands open"
    press(controller, "⏎")
    status = status_of(controller.table)
    assert ([stay["gate"] for stay in status["inside"].values()], status["party"]["ash"]["glamour"]) == (
        ["arch"] * 2,
        4,
    )


def test_a_lost_trod_is_found_from_its_card(controller):
    press(controller, ":enter⏎:travel start ash Leeds⏎=1⏎=dramatic⏎")
    assert controller.card.title == "The trod is lost"
    press(controller, "⏎2h⏎")
    status = status_of(controller.table)
    assert (status["ground"]["off_path"], status["clock"]["minutes"]) == (False, 120)


def test_a_mortal_is_drained_hour_by_hour_and_then_has_to_search(controller):
    press(controller, ":pc add Bram kind=mortal⏎:gate add Arch key=a song⏎:unlock bram arch⏎:path off⏎c9h⏎")
    press(controller, "⏎⏎⏎o10m⏎X")
    status = status_of(controller.table)
    assert (status["clock"]["minutes"], status["party"]["bram"]["integrity"], status["passages"]) == (130, 5, [])
    press(controller, ":unlock bram arch⏎f⏎=5⏎⏎")
    assert status_of(controller.table)["inside"] == {}


def test_the_prompt_asks_how_long_a_path_takes_to_find(controller):
    press(controller, ":enter⏎:travel start ash Leeds⏎=0⏎:path on⏎")
    assert controller.prompt.completion.wanted == "time it takes to find the way"
    press(controller, "2h⏎")
    assert status_of(controller.table)["clock"]["minutes"] == 120


def test_a_duel_with_the_players_dice(controller):
    press(controller, "1:set dice players⏎:enter⏎d⏎⏎unc⏎b2⏎m3/1⏎h5⏎")
    status = status_of(controller.table)
    assert (status["duel"]["winner"], status["party"]["ash"]["willpower"]) == ("ash", 1)


def test_search_finds_the_cards_and_help_owns_up(controller):
    press(controller, "/ladder⏎")
    assert controller.page.title == "Clarity and the ladder of sins"
    press(controller, "⎋:help sins⏎")
    assert "from fan wikis, and there are house rules that we lack" in str(controller.page.body)


def test_a_split_party_leaves_by_groups(controller):
    press(controller, ":enter⏎:split rook⏎:gate make ash Arch⏎⏎")
    assert list(status_of(controller.table)["inside"]) == ["rook"]


def test_enter_alone_tracks_with_an_ordinary_pool(controller):
    press(controller, ":enter⏎kash⏎⏎")
    assert controller.table.campaign.last_roll.working == "pool 5 = 4, +1 trace of Wyrd 2"


def test_the_offer_to_go_on_anyway_leaves_a_destination_whole(controller):
    press(controller, ":enter⏎:travel start ash Leeds⏎:travel roll got=dramatic⏎tash⏎New Orleans⏎!")
    assert status_of(controller.table)["journey"]["to"] == "New Orleans"


def test_every_key_of_its_own_is_in_the_manual():
    page = (Path(__file__).parents[3] / "docs" / "fates-harvest.md").read_text(encoding="utf-8")
    assert [key.key for key in KEYS if f"`{key.key}`" not in page] == []


@pytest.mark.parametrize("kind", [FAMILIARITY, CHANGE])
def test_the_tables_fit_the_pick_list_at_80_columns(kind):
    assert max(len(f"{choice.label} {choice.detail}") for choice in kind.choices(None)) <= 36
