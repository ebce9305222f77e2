"""A class fills in Evasion and HP only where nobody entered them."""

import pytest
from msgspec.structs import replace

from gmscreen.games.daggerheart.characters.numbers import entered
from gmscreen.games.daggerheart.library.built_in import built_in
from gmscreen.games.daggerheart.state.pc import PC

from helpers import Evening


@pytest.mark.parametrize(
    ("added", "edits", "numbers"),
    [
        ("Pip", [], (9, 7)),
        ("Pip, wizard", [], (9, 7)),
        ("Pip evasion=13", [], (13, 7)),
        ("Pip evasion=0 hp=8", [], (0, 8)),
        ("Pip hp=6", [], (9, 6)),
        ("Pip, rogue evasion=12", [], (12, 7)),
        ("Pip evasion=12 hp=6", ["class=rogue"], (12, 6)),
        ("Pip, guardian", ["evasion=11 hp=9"], (11, 9)),
        ("Pip evasion=13", ["blank=evasion"], (9, 7)),
        ("Pip evasion=13 hp=8", ["class=bard evasion=14"], (14, 8)),
    ],
)
def test_choosing_guardian(added, edits, numbers):
    evening = Evening(f"pc add {added}", *(f"pc edit pip {edit}" for edit in (*edits, "class=guardian")))
    pip = evening.campaign.party["pip"]
    assert (pip.evasion, pip.hp) == numbers


def test_what_stays_is_said():
    said = Evening("pc add Pip evasion=13")("pc edit pip class=guardian")
    assert "Pip keeps Evasion 13, as entered. The book gives Evasion 9." in said and said.count("keeps") == 1


def test_an_unusual_number_in_an_older_or_hand_edited_save_was_entered():
    rogue = PC("Pip", class_="rogue", evasion=12, hp=6)
    assert entered(rogue, built_in()) == ()
    assert entered(replace(rogue, evasion=13), built_in()) == ("evasion",)
    assert entered(PC("Pip", evasion=12, hp=8, thresholds=(7, 14)), built_in()) == ("evasion", "hp", "thresholds")
