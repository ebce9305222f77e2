"""Things stand in one order, in play and in the file."""

import random
from contextlib import closing, suppress

import pytest

from gmscreen.engine.move import Refused
from gmscreen.table import Table

from helpers import new_table

PCS = ["wren", "odo", "pip", "tam"]


def orders(campaign):
    heroes = {**campaign.party, **campaign.departed}
    return list(campaign.party), list(campaign.foes), {pc: list(hero.weapons) for pc, hero in heroes.items()}


def test_a_pc_who_returns_takes_the_last_seat_with_their_comments(tmp_path):
    path = tmp_path / "c.toml"
    new_table(path, "pc add Wren", "pc add Odo", "pc add Pip", "learn wren hag-stone", "pc retire wren").close()
    path.write_text(path.read_text("utf-8").replace("[departed.wren]", "# Sam's\n[departed.wren]"), "utf-8")
    with closing(Table.open(path)) as table:
        for line in ("pc return wren", "fear +1", "undo"):
            table.run(line)
            assert list(table.campaign.party) == ["odo", "pip", "wren"]
    assert "# Sam's\n[party.wren]" in path.read_text("utf-8")


@pytest.mark.parametrize("seed", range(3))
def test_the_file_has_the_order_that_the_screen_had(tmp_path, seed):
    pick = random.Random(seed).choice
    with closing(new_table(tmp_path / "c.toml", *(f"pc add {pc}" for pc in PCS))) as table:
        for _ in range(40):
            pc, one, other = pick(PCS), pick(["Axe", "Bow", "Club"]), pick(["Axe", "Bow", "Club"])
            lines = [f"pc retire {pc}", f"pc return {pc}", f"pc arm {pc} {one} d6", "undo", "add bear", "dismiss bear"]
            with suppress(Refused):
                table.run(pick([*lines, f"pc edit {pc} weapon={one} damage=d8 drop={other}"]))
            with closing(Table.open(table.store.path)) as again:
                assert orders(again.campaign) == orders(table.campaign)
