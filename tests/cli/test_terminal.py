"""Typing and clicking through a real pty, where lost keys show."""

import os

import pytest

from gmscreen.games import GAMES

from helpers import new_table, shell, status_on_disk
from monkey import IDLE

PARTY = ("pc add Wren", "pc add Odo", "learn odo hag-stone")


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_a_burst_of_keys_lands_in_order(terminal, path, size):
    new_table(path, *PARTY)
    screen = terminal(path, size=size).shows("Reckoning")
    assert screen.type("m2tspill⏎⏎2chag⏎⏎q").exit_status() == 0
    status = status_on_disk(path)
    assert status["reckoning"]["marks"][:3] == ["blight", "fend", "ken"]
    assert (status["woes"], status["roll"]) == ({"fend": 1}, None)


def test_a_letter_straight_after_escape_is_both_keys(terminal, path):
    new_table(path, *PARTY, "mark ken")
    assert terminal(path).shows("Reckoning").type("c⎋⏎c⎋Fc⎋Mc⎋:fear +2⏎q").exit_status() == 0
    status = status_on_disk(path)
    assert (status["fear"], status["reckoning"]["marks"]) == (3, [])


def test_a_paste_fires_no_hotkey_but_goes_into_the_prompt(terminal, path):
    new_table(path, *PARTY)
    screen = terminal(path).shows("Reckoning").type("\x1b[200~fffq\x1b[201~").shows("Nothing was pasted")
    assert screen.type("n\x1b[200~one\ntwo\x1b[201~⏎q").exit_status() == 0
    assert status_on_disk(path)["fear"] == 2
    assert path.with_suffix(".notes.md").read_text("utf-8").endswith(": one two\n")


def test_first_launch_to_a_reckoning_and_back(terminal):
    screen = terminal().shows("What is the campaign called?")
    screen.type("Nettleden⏎" + "⏎" * (len(GAMES) > 1) + "2Wren⏎⏎⏎⏎⏎m1m1m1m5").shows("THE RECKONING COMES DUE")
    assert screen.type("lsalt⏎c⏎").shows("Wren · Salt at the Back", "discard").type("q").exit_status() == 0
    terminal().shows("Nettleden", "Wren · Salt at the Back", "discard")


def test_an_old_style_click_is_a_click_in_any_column(terminal, path):
    new_table(path, "fear 2").close()
    screen = terminal(path).shows("Fear ●")

    def click(x, y):
        screen.process.send(b"".join(b"\x1b[M" + bytes([button, 33 + x, 33 + y]) for button in (32, 35)))

    # Their bytes are F, f, and one that is not UTF-8.
    for x in (37, 69, 118):
        click(x, 0)
    click(*next((row.index("Fear ●"), y) for y, row in enumerate(screen.screen.display) if "Fear ●" in row))
    screen.shows("Fear (3)").type("nowl⏎").shows("Note: owl")
    assert status_on_disk(path)["fear"] == 3


def test_boxes_rows_features_and_hints_take_clicks(terminal, path):
    new_table(path, *PARTY, "add redcap", "pane taboos")
    screen = terminal(path).click("Fear ●").shows("Fear (3)").click("m mark").shows("› mark")
    screen.click("Guise        ").shows("Marks Guise").click("The Cap Wants").shows("› use redcap").type("⏎")
    screen.shows("spends 1 Fear").type("⇥").click("Cry Witch").shows("break it").click("break it").shows(
        "Cry Witch is broken"
    )
    status = status_on_disk(path)
    assert (status["fear"], status["reckoning"]["marks"]) == (2, ["guise", "ken"])


def test_help_and_the_menu(terminal, path):
    new_table(path, *PARTY)
    screen = terminal(path).shows("Reckoning").type("?").shows("Select a PC", "the prompt").type("q")
    screen.shows("Wheel of the Year").type("\x10").shows("What now?", "works a charm").type("scene")
    screen.until(lambda: "works a charm" not in screen.text).shows("Begin the next scene").type("⏎").shows("scene 2")
    assert status_on_disk(path)["scene"] == 2


def test_the_menu_takes_keys_and_clicks_that_arrive_together(terminal, path):
    new_table(path, *PARTY)
    outside = "\x1b[<0;2;1M\x1b[<0;2;1m"
    screen = terminal(path).shows("Reckoning").type(f"\x10\x1b[6~⎋\x10fear{outside * 2} 7⏎\x10undo⏎U\x10")
    assert screen.click("works a charm").shows("› charm").type("⎋⎋q").exit_status() == 0
    assert status_on_disk(path)["fear"] == 7


def test_option_edits_words_in_a_prompt_and_makes_no_move(terminal, path):
    new_table(path, *PARTY)
    assert terminal(path).shows("Reckoning").type("none two four⎋⌫three⎋b⎋b⎋f!⏎q").exit_status() == 0
    assert path.with_suffix(".notes.md").read_text("utf-8").endswith(": one two! three\n")
    assert status_on_disk(path)["fear"] == 2


@pytest.mark.parametrize("disabled", ["0", "1"])
def test_the_kitty_protocol_on_or_off(terminal, path, disabled):
    new_table(path, *PARTY, "fear 5")
    screen = terminal(path, env={"TEXTUAL_DISABLE_KITTY_KEY": disabled}).shows("Reckoning")
    idle = "".join(IDLE)
    screen.type("c").shows("› charm").type("⎋").until(lambda: "› charm" not in screen.text)
    assert screen.type(f"m↓{idle}⏎nOwlS\x1b[127;2u{idle}\x1b[13;2u?{idle}qq").exit_status() == 0
    status = status_on_disk(path)
    assert (status["fear"], status["reckoning"]["marks"]) == (5, ["blight"])
    assert path.with_suffix(".notes.md").read_text("utf-8").endswith(": Owl\n")


def test_setup_takes_word_edits_and_modifiers(terminal):
    screen = terminal().shows("What is the campaign called?")
    screen.type(f"den Green⎋⌫⌫⎋bNettlE\x1b[127;2ue{''.join(IDLE)}⎋f Mill").shows("Nettleden Mill")


def test_the_demo_runs_and_leaves_nothing_behind(terminal, tmp_path, home):
    # CI runs this again on an installed wheel.
    env = {"PYTHONPATH": os.environ.get("GMSCREEN_INSTALLED", ""), "TMPDIR": str(tmp_path)}
    screen = terminal("demo", env=env, cwd=tmp_path).shows("Bramblewick", "Redcap", "Wheel of the Year")
    assert screen.type("fq").exit_status() == 0
    assert not [file for file in tmp_path.rglob("*") if file.is_file()]


def test_tab_walks_the_tabs_even_in_a_burst(terminal, path):
    new_table(path, *PARTY, "taboo mirror odo")
    screen = terminal(path, size=(80, 24)).shows("Trigger").type("⇥⇥").shows("end an effect", "Break a Mirror, until")
    assert "Trigger" not in screen.text


def test_setup_starts_another_campaign_and_will_not_take_a_name_in_use(terminal):
    shell("new", "Nettleden")
    screen = terminal("setup").shows("What is the campaign called?").type("nettleden⏎").shows("already there")
    assert screen.type("\x03").exit_status() == 0
