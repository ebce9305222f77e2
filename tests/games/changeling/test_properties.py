"""What holds after any seeded run of lines."""

from contextlib import closing, suppress

import pytest

from gmscreen.engine.move import Refused
from gmscreen.engine.schema import tables
from gmscreen.table import play
from gmscreen.table.table import decode

from helpers import new_table
from monkey import LONGER, Monkey


@pytest.mark.parametrize("seed", range(3 * LONGER))
def test_any_play_leaves_a_sound_chase(path, seed):
    monkey, ended = Monkey(seed), 0
    with closing(
        new_table(path, "pc add Ash survival=3", "pc add Bo stealth=2", game="changeling", seed=seed)
    ) as table:
        for _ in range(300 * LONGER):
            line = monkey.choice([monkey.line(table), f"run got={monkey.randint(0, 6)}"])
            if monkey.random() < 0.03:
                line = monkey.choice(["switch", "chase who=ash part", "chase who=bo in=thorns part", "price lethal"])
            if monkey.random() < 0.05:
                line = monkey.choice(["fate ash den", "fate bo arcadia", "fate bo insane", "rescue ash", "free bo"])
            with suppress(Refused):
                played = play(table.game, table.campaign, line if table.campaign.chase else "chase home", table.dice)
                table.store.version = table.store.version._replace(campaign=played.campaign)
            assert decode("changeling", tables(table.campaign)) == table.campaign, line
            chase = table.game.status(table.campaign, None)["chase"]
            if walk := table.campaign.walk:
                assert set(walk.who).intersection(table.campaign.captives) <= set(walk.astray)
            if chase and chase["next"]:
                assert chase["outcomes"][chase["next"]] == "running"
                for who, target in chase["targets"].items():
                    assert chase["outcomes"][who] != "running" or chase["successes"][who] < target
            if chase and chase["over"]:
                ended += 1
                assert "running" not in chase["outcomes"].values()
    assert ended
