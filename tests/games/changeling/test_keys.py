"""Playing by keys alone."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.controller import Controller

from helpers import new_table, press, status_of


@pytest.fixture
def controller(path):
    party = ("pc add Ash speed=9 initiative=5 wyrd=2 clarity=6/6", "pc add Bram kind=mortal")
    with closing(new_table(path, *party, game="changeling")) as table:
        yield Controller(table)


def test_a_whole_chase_with_called_dice(controller):
    press(controller, ":set dice players⏎cGet home⏎")
    assert controller.card.title == "Who has the Edge?"
    press(controller, "⏎⏎" + "22=1⏎" + "03=3⏎" + "51=2⏎" + "ehedge⏎=3⏎")
    assert status_of(controller.table)["chase"]["successes"] == {"ash": 6, "bram": 6, "hedge": 8}
    press(controller, "⏎the mire⏎")
    assert controller.table.campaign.chase.herded == "the mire"
    press(controller, "⏎")
    assert (controller.table.campaign.chase, controller.table.campaign.conditions) == (None, {"bram": {"lost": "bad"}})


def test_an_unknown_pool_is_asked_for_once(controller):
    press(controller, "c⏎⏎⏎⏎")
    assert controller.prompt.completion.wanted == "number of dice"
    press(controller, "2⏎" + "⏎3⏎" + "⏎")
    assert controller.card.title == "Turn 2: Ash"
    press(controller, "⏎")
    assert (controller.prompt, controller.table.campaign.last_roll.pool.dice) == (None, 2)


def test_a_trod_is_kept_and_walked_with_no_chase(controller):
    press(controller, "t⏎Lane 5⏎" + "t⏎mThe Well⏎" + "t⏎c⏎")
    assert controller.card.title == "No chase needed"
    press(controller, "D⏎")
    assert status_of(controller.table)["chase"]["hedge"] == {"speed": 8, "initiative": 4, "pool": 5, "target": 8}
    assert controller.table.campaign.trods["lane"].milestones == ("The Well",)


def test_the_thorns_fate_is_one_key(controller):
    press(controller, "cin=thorns out⏎⏎⏎=dramatic⏎m")
    assert controller.table.campaign.conditions == {"ash": {"madness": "bad"}}


def test_a_pool_and_a_search(controller):
    press(controller, "p7⏎")
    assert controller.table.campaign.last_roll.pool.dice == 7
    press(controller, "/goblin debt⏎")
    assert controller.page.title == "Targets"


def test_every_key_and_line_is_in_the_manual(controller):
    pages = (Path(__file__).parents[3] / "docs" / name for name in ("changeling.md", "reference.md"))
    quoted = re.findall("`([^`\n]+)`", "".join(page.read_text(encoding="utf-8") for page in pages))
    game = controller.table.game
    assert {key.key for key in game.keys if key.key and not key.key.isdigit()} <= set(quoted)
    assert [name for name in game.commands if not any(f"{each} ".startswith(f"{name} ") for each in quoted)] == []
