"""A player's main jobs, in the engine of every iPhone."""

import pytest

from full_table import eight
from helpers import waiting


def test_a_player_sits_marks_stress_rolls_and_answers_a_blow(serve):
    served = serve()
    phone = served.phone().fits().screenshot("seats")
    phone.tap("Wren", "Mark a Stress").shows("Stress 3 of 6").fits().screenshot("seated")
    assert served.campaign.party["wren"].stress_marked == 3

    phone.tap("Roll Agility", "Real dice").tap("9", within="Hope die").tap("4", within="Fear die")
    phone.fits().screenshot("rolling").tap("Send 15 with Hope").shows("Waiting for the GM")
    served.gm("judge 16")
    phone.shows("Failure with Hope").fits().screenshot("judged")

    served.gm(*["settle"] * bool(served.campaign.roll), "foe deal redcap wren damage=11 unrolled")
    phone.shows("You are hit", "11 physical damage").fits().screenshot("blow")
    phone.tap("Mark an Armor Slot and 1 HP").shows("HP 1 of 6", "Armor 1 of 3")
    assert waiting(served.campaign) == []


def test_every_tab_fits_a_small_phone(serve):
    served = serve()
    served.gm(*eight("salt-and-thorn"))
    phone = served.phone("Wren", size=(320, 568))
    tabs = phone.run("() => [...document.querySelectorAll('nav button')].map(tab => tab.textContent)")
    assert len(tabs) > 3
    for tab in tabs:
        phone.tap(tab).screenshot(f"tab-{tab.lower()}").fits()


def test_a_seat_and_an_unsaved_sheet_outlast_a_reload_and_the_server(serve):
    served = serve("daggerheart")
    phone = served.phone("Wren", size=(320, 568)).tap("Sheet")
    phone.type("Player's name", "Sam").choose("Class", "Bard").tap("Add a weapon").type("Weapon", "Billhook")
    phone.reload().holds("Player's name", "Sam").type("Damage", "d8+1").fits().screenshot("sheet")

    served.stop()
    phone.shows("Out of touch")
    served.start(served.port)
    phone.lacks("Out of touch").tap("Save the sheet").shows("Your sheet is saved.")
    wren = served.campaign.party["wren"]
    assert (wren.player, wren.class_, wren.weapons["billhook"].damage) == ("Sam", "bard", "d8+1")


def test_a_script_error_fails_a_job_even_after_a_reload(serve):
    phone = serve().phone()
    phone.run("() => { document.body.onclick = () => missing(); document.body.click(); }")
    with pytest.raises(AssertionError, match="A script failed"):
        phone.reload().shows("Wren")
    phone.run("() => sessionStorage.clear()")
