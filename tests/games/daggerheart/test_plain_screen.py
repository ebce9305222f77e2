"""The demo and an empty campaign, from both sides. Look at a picture before accepting it: pytest --snapshot-update."""

import shutil
from contextlib import closing

import pytest

from gmscreen.app import GMScreen
from gmscreen.storage.places import examples_folder
from gmscreen.table import Table
from gmscreen.widgets.players.screen import PlayersScreen

from helpers import new_table

EVENING = (
    "pc add Wren class=ranger instinct=2 evasion=12 thresholds=7/14 armor=3",
    "pc add Odo class=seraph strength=2 evasion=9 thresholds=9/17 armor=4",
    "pc add Mabel",
    "countdown add standard 6 The tide comes in",
    "countdown add long-term 8 The duke marches hidden",
    "add skeleton-knight",
    "add skeleton-warrior 2",
    "damage skeleton-knight 9",
    "stress wren 2",
    "hp odo 3",
    "condition odo restrained",
    "fear 5",
)


def sizes(*each):
    return pytest.mark.parametrize("size", each, ids=[f"{width}x{height}" for width, height in each])


@sizes((60, 18), (80, 24), (120, 36))
@pytest.mark.parametrize("lines", [(), EVENING], ids=["empty", "busy"])
def test_screen(snap_compare, path, lines, size):
    assert snap_compare(GMScreen(new_table(path, *lines, game="daggerheart")), terminal_size=size)


@sizes((80, 24), (120, 36))
def test_fight(snap_compare, path, size):
    lines = (
        *("add jagged-knife-bandit 3", "hp skeleton-warrior 3", "condition skeleton-warrior-2 restrained"),
        *("roll odo dice=3/5", "settle", "spotlight jagged-knife-bandit", "spotlight skeleton-knight"),
        *("tick jagged-knife-bandit-2", "tick jagged-knife-bandit-3", "select skeleton-knight"),
    )
    assert snap_compare(GMScreen(new_table(path, *EVENING, *lines, game="daggerheart")), terminal_size=size)


@sizes((80, 24), (120, 36))
def test_players_view(snap_compare, path, size):
    shutil.copy(examples_folder() / "daggerheart.toml", path)
    with closing(Table.open(path)) as table:
        seen = table.game.players.project(table.campaign, table.context.content)
    assert snap_compare(PlayersScreen("daggerheart", seen), terminal_size=size)
