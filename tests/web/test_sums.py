"""Wherever the players see a roll's dice and its total, they add up."""

import re
from contextlib import closing

import pytest

from gmscreen.engine.text import plain
from gmscreen.games.daggerheart.players.public import Added, SeenRoll
from gmscreen.table import Table
from gmscreen.widgets.daggerheart.players.dice import roll

from helpers import new_table
from seated import Phone, room_at

PARTY = ("pc add Wren agility=2", "pc add Odo", "pc add Mab", "experience wren Poacher")


@pytest.mark.parametrize(
    ("line", "added", "total"),
    [
        ("dice=9/4", (0, 0, 2), 15),
        ("adv dice=9/4/3", (3, 0, 2), 18),
        ("dis dice=9/4/3", (-3, 0, 2), 12),
        ("adv dis -3 dice=9/4", (0, 0, -1), 12),
        ("adv help=odo dice=9/4/3/5", (0, 5, 2), 20),
        ("adv help=odo dice=9/4/6/5", (6, 0, 2), 21),
        ("dis help=odo,mab exp=poacher dice=9/4/3/1/5", (-3, 5, 4), 19),
    ],
)
def test_an_open_roll_and_a_settled_one_give_every_term(path, line, added, total):
    def seen(table):
        roll = Phone(room_at(table)).view["table"]["roll"]
        return roll["dice"], tuple(roll["added"].values()), roll["total"]

    with closing(new_table(path, *PARTY, f"roll wren trait=agility {line}")) as table:
        assert seen(table) == ([9, 4], added, total)
        table.run("settle")
    with closing(Table.open(path)) as later:
        assert seen(later) == ([9, 4], added, total)


def test_a_roll_that_waits_for_the_gm_takes_its_d6_away(path):
    with closing(new_table(path, *PARTY)) as table:
        wren = Phone(room_at(table), "wren")
        wren.act("send", trait="agility", dis=True, dice=[9, 4, 3])
        sent = wren.me["sent"]
    assert (sent["dice"], sent["added"], sent["total"]) == ([9, 4], {"d6": -3, "help": 0, "modifier": 2}, 12)


@pytest.mark.parametrize("size", [(26, 6), (28, 6), (40, 7), (45, 10), (60, 10), (80, 9), (120, 13)])
@pytest.mark.parametrize("added", [Added(3), Added(-3, 0, 2), Added(-6, 5, 10)])
def test_the_terminal_shows_every_term_at_once(size, added):
    terms = [each for each in (added.d6, added.help, added.modifier) if each]
    seen = SeenRoll("Wren, Agility", "success with Hope", 23 + sum(terms), (12, 11), added)
    drawn = "\n".join(map(plain, roll(seen, *size, 0)))
    assert sorted(map(int, re.findall(r"[+-]\d+", drawn))) == sorted(terms)
    assert "SUCCESS WITH HOPE" in drawn and "…" not in drawn
