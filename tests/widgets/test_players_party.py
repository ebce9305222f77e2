"""The players' view in a terminal never turns a page on the party."""

import shutil
from importlib import import_module

import pytest
from msgspec.structs import replace

from gmscreen.engine.text import plain
from gmscreen.games import folder_of
from gmscreen.table import Table

from full_table import eight
from serving import EXAMPLES


@pytest.mark.parametrize("game", ["salt-and-thorn", "daggerheart"])
def test_up_to_eight_are_in_view_on_every_page(tmp_path, game):
    table = Table.open(tmp_path / shutil.copy(EXAMPLES / f"{game}.toml", tmp_path))
    for line in eight(game):
        table.run(line)
    seen = table.game.players.project(table.campaign, table.context.content)
    table.close()
    picture = import_module(f"gmscreen.widgets.{folder_of(game)}.players").picture
    assert len(seen.party) == 8
    for size in ((80, 24), (100, 30), (120, 34), (120, 36), (200, 50)):
        for count in (3, 6, 8):
            party = seen.party[:count]
            for turns in range(2):
                text = "\n".join(map(plain, picture(replace(seen, party=party), *size, turns)))
                assert [hero.name for hero in party if hero.name[:11] not in text] == []
                assert text.count("Vul") == sum("Vulnerable" in hero.conditions for hero in party)
                assert "SUCCESS WITH HOPE" in text
