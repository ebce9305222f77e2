import pytest

from gmscreen.games.hedge.dice.working import Working
from gmscreen.storage.upgrades import migrated


@pytest.mark.parametrize(
    ("working", "recorded", "shown"),
    [
        (
            Working("target", 8).plus(1, "slower").plus(-2, "Wyrd"),
            "target 7 = 8, +1 slower, -2 Wyrd",
            "target 7 (base 8 + 1 slower - 2 Wyrd)",
        ),
        (Working("pool", 3, "Wits").plus(2, "Brawl"), "pool 5 = 3 Wits, +2 Brawl", "pool 5 (3 Wits + 2 Brawl)"),
    ],
)
def test_a_working_reads_as_a_true_sum_and_keeps_its_stored_form(working, recorded, shown):
    assert working.recorded == recorded
    assert str(working) == shown
    older = {"game": "fates-harvest", "last_roll": {"working": recorded}}
    assert migrated(older, 1)["last_roll"]["working_in_words"] == shown
