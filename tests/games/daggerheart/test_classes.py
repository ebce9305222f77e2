"""A class fills in Evasion and HP only where nobody entered them."""

import pytest
from msgspec.structs import replace

from gmscreen.games.daggerheart.party.classes import brought
from gmscreen.games.daggerheart.state import PC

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
    assert "Evasion stays at 13, as it was entered. The class starts with 9." in said and "HP stays" not in said


def test_an_unusual_number_in_an_older_or_hand_edited_save_was_entered():
    rogue = PC("Pip", class_="rogue", evasion=12, hp=6)
    assert brought(rogue, "guardian") == {"evasion": 9, "hp": 7}
    assert brought(replace(rogue, evasion=13), "guardian") == {"hp": 7}
    assert brought(PC("Pip", evasion=12, hp=8), "guardian") == {}
