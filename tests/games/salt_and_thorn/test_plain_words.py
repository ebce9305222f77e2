"""What the screen says is put in words that need no key."""

import pytest

from gmscreen.games.daggerheart.fights.damage import marked_words

from helpers import Evening


@pytest.mark.parametrize(
    ("track", "marked", "slots", "words"),
    [
        ("HP", 0, 7, "unhurt"),
        ("HP", 2, 7, "2 of 7 HP marked"),
        ("HP", 2, None, "2 HP marked"),
        ("Stress", 0, 6, "no Stress marked"),
    ],
)
def test_a_track_says_that_it_counts_marks(track, marked, slots, words):
    assert marked_words(track, marked, slots) == words


def test_one_armor_slot_is_singular():
    assert "1 of 1 Armor Slot marked" in Evening("pc add Pip armor=1")("armor pip +1")


def test_a_refusal_for_a_fallen_foe_prints_no_line_to_type():
    evening = Evening("add wisp", "damage wisp 9")
    assert evening.refuses("damage wisp 9").endswith("To bring it back, clear one of its HP.")
