"""Playing by keys alone."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.desk import Desk

from helpers import new_table, press, status_of


@pytest.fixture
def desk(path):
    party = ("pc add Ash speed=9 initiative=5 wyrd=2 clarity=6/6", "pc add Bram kind=mortal")
    with closing(new_table(path, *party, game="changeling")) as table:
        yield Desk(table)


def test_a_whole_chase_with_called_dice(desk):
    press(desk, ":set dice players⏎cGet home⏎")
    assert desk.card.title == "Who has the Edge?"
    press(desk, "⏎⏎" + "22=1⏎" + "03=3⏎" + "51=2⏎" + "ehedge⏎=3⏎")
    assert status_of(desk.table)["chase"]["successes"] == {"ash": 6, "bram": 6, "hedge": 8}
    press(desk, "⏎the mire⏎")
    assert desk.table.campaign.chase.herded == "the mire"
    press(desk, "⏎")
    assert (desk.table.campaign.chase, desk.table.campaign.conditions) == (None, {"bram": {"lost": "bad"}})


def test_an_unknown_pool_is_asked_for_once(desk):
    press(desk, "c⏎⏎⏎⏎")
    assert desk.prompt.completion.wanted == "number of dice"
    press(desk, "2⏎" + "⏎3⏎" + "⏎")
    assert desk.card.title == "Turn 2: Ash"
    press(desk, "⏎")
    assert (desk.prompt, desk.table.campaign.last_roll.pool.dice) == (None, 2)


def test_a_trod_is_kept_and_walked_with_no_chase(desk):
    press(desk, "t⏎Lane 5⏎" + "t⏎mThe Well⏎" + "t⏎⏎⏎")
    assert desk.card.title == "No chase needed"
    press(desk, "D⏎")
    assert status_of(desk.table)["chase"]["hedge"] == {"speed": 8, "initiative": 4, "pool": 5, "target": 8}
    assert desk.table.campaign.trods["lane"].milestones == ("The Well",)


def test_the_thorns_fate_is_one_key(desk):
    press(desk, "cin=thorns out⏎⏎⏎=dramatic⏎m")
    assert desk.table.campaign.conditions == {"ash": {"madness": "bad"}}


def test_a_pool_and_a_search(desk):
    press(desk, "p7⏎")
    assert desk.table.campaign.last_roll.pool.dice == 7
    press(desk, "/goblin debt⏎")
    assert desk.page.title == "Targets"


def test_every_key_and_line_is_in_the_manual(desk):
    quoted = re.findall("`([^`\n]+)`", (Path(__file__).parents[2] / "docs/changeling.md").read_text(encoding="utf-8"))
    game = desk.table.game
    assert {key.key for key in game.keys if not key.key.isdigit()} <= set(quoted)
    assert [name for name in game.commands if not any(f"{each} ".startswith(f"{name} ") for each in quoted)] == []
