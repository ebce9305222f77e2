"""What keys do, and how few it takes."""

import errno
import os
import time

import pytest

from gmscreen.controller import Controller, Setup
from gmscreen.table import Table

from helpers import new_table, press, status_of, status_on_disk

PARTY = ("pc add Wren instinct=2", "pc add Odo", "learn wren salt", "learn wren rowan", "learn odo hag-stone")


@pytest.fixture
def controller_after(path):
    return lambda *lines: Controller(new_table(path, *PARTY, "seat 1", *lines))


def said(controller):
    return " ".join(event.text for event in controller.notice or controller.table.recent[-1].events)


def previewed(controller):
    return " ".join(event.text for event in controller.prompt.preview().events)


@pytest.mark.parametrize(
    ("before", "keys", "count", "same_as"),
    [
        ([], "f", 1, ["fear +1"]),
        (["fear 9"], "u", 1, ["fear 2"]),
        ([], "m3", 2, ["mark boon"]),
        (["mark ken 6"], "o5", 2, ["woe ken"]),
        ([], "p2", 2, ["report wren success-fear"]),
        (["charm wren rowan", "settle"], "c⏎⏎", 3, ["charm wren rowan", "settle"]),
        (["charm wren rowan", "settle", "set dice players"], "c⏎17h⏎⏎", 7, ["charm wren rowan said=17h", "settle"]),
        (["add redcap"], "d14⏎", 4, ["hp redcap 2"]),
    ],
)
def test_key_counts(controller_after, tmp_path, before, keys, count, same_as):
    controller = controller_after(*before)
    start = status_of(controller.table)
    press(controller, keys)
    assert len(keys) == count
    assert (controller.prompt, controller.table.campaign.roll) == (None, None)
    assert (
        start != status_of(controller.table) == status_of(new_table(tmp_path / "lines.toml", *PARTY, *before, *same_as))
    )
    assert status_on_disk(controller.table.store.path) == status_of(controller.table)


def test_the_last_charm_is_the_one_repeated(controller_after):
    controller = controller_after("charm wren rowan dc=15 trait=instinct", "settle")
    press(controller, "c⏎")
    roll = controller.table.campaign.roll
    assert (roll.charm, roll.difficulty, roll.throw.modifier) == ("rowan-and-red-thread", 15, 2)


def test_a_preview_shows_the_observance_and_odds_and_changes_nothing(controller_after, path):
    controller = controller_after("mark ken 5")
    text = path.read_bytes()
    press(controller, "csalt trait=inst")
    assert "Needs" in previewed(controller)
    assert "Instinct +2 against 12 (the default Difficulty): 78% to succeed" in previewed(controller)
    assert "Marks Fend: it comes due" in previewed(controller)
    press(controller, "⎋")
    assert (controller.prompt, path.read_bytes()) == (None, text)


def test_an_unlearned_charm_says_so_and_offers_to_teach_it(controller_after):
    controller = controller_after()
    press(controller, "cpoppet⏎")
    assert said(controller) == "Wren has not learned The Poppet."
    assert "poppet" not in controller.table.campaign.party["wren"].charms
    press(controller, "l⏎")
    assert controller.table.campaign.party["wren"].charms["poppet"].faces == ("foul",)


@pytest.mark.parametrize(
    ("before", "dice", "keys"),
    [
        ([], "9/4", {"b"}),
        ([], "6/6", set()),
        ([], "4/9", {"b", "d", "a", "m"}),
        ([], "2/5", {"b", "t", "c"}),
        ([], "2/12", {"d", "a", "m"}),
        (["mark fend 6"], "4/9", {"b", "d", "a", "m", "w"}),
        (["condition wren cursed"], "9/4", {"b", "s"}),
        (["condition wren cursed"], "2/5", {"b", "t"}),
    ],
)
def test_the_card_offers_only_what_applies(controller_after, before, dice, keys):
    controller = controller_after(*before, f"charm wren salt dice={dice}")
    assert {offer.key for offer in controller.offers if offer.label} - {"enter", "escape", "r", "o"} == keys


def test_a_bargain_on_a_called_roll_asks_for_the_dice(controller_after):
    controller = controller_after("charm wren salt said=5h")
    press(controller, "b3/2 her name⏎⏎")
    assert "15, success with Fear. The price is paid: her name." in said(controller)


def test_enter_rolls_for_players_who_call_nothing(controller_after):
    controller = controller_after("set dice players")
    press(controller, "c⏎")
    assert controller.table.campaign.roll.throw.waiting
    press(controller, "⏎")
    assert controller.table.campaign.roll.throw.hope_die


def test_looking_a_taboo_up_changes_nothing_until_enter(controller_after):
    controller = controller_after()
    before = controller.table.campaign
    press(controller, "tmirror⏎")
    assert controller.table.campaign == before
    press(controller, "2⏎")
    assert status_of(controller.table)["party"]["odo"]["conditions"] == ["cursed"]


def test_one_more_key_makes_a_woe_worse_and_another_overrides_a_refusal(controller_after):
    controller = controller_after("mark ken 6", "fear 0")
    press(controller, "o5")
    assert said(controller) == "That costs 1 Fear, and you have 0."
    press(controller, "!O")
    assert (status_of(controller.table)["woes"], controller.table.campaign.year.left) == ({}, 11)


def test_a_wish_lists_the_charms_to_unleash(controller_after):
    controller = controller_after("mark fend 6", "hope wren 3")
    press(controller, "w1")
    assert [row.text for row in controller.prompt.completion.rows][:2] == [
        "unleash wren salt-at-the-back",
        "unleash wren rowan-and-red-thread",
    ]
    press(controller, "⏎")
    assert status_of(controller.table)["party"]["wren"]["hope"] == 0


def test_y_and_enter_do_what_the_year_calls_for(controller_after):
    controller = controller_after()
    press(controller, "y⏎y⏎y⏎")
    assert (controller.table.campaign.year.left, controller.table.campaign.year.today) == (10, "may-day")
    press(controller, "y⏎")
    assert controller.table.campaign.year.today is None


def test_arrows_tab_and_enter_alone_set_an_option(controller_after):
    controller = controller_after()
    press(controller, "c↓⇥↓⏎↓↓⏎")
    roll = controller.table.campaign.roll
    assert (roll.charm, roll.difficulty) == ("rowan-and-red-thread", 6)


@pytest.mark.parametrize("name", ["Mary Le", "In", "Old Ar", "Wren 2", "李 明", "[b]old[/]"])
def test_a_typed_name_is_never_completed_into_something_else(controller_after, name):
    controller = controller_after()
    press(controller, f":pc add {name}⏎")
    assert list(controller.table.campaign.party.values())[-1].name == name


def test_a_bad_line_stays_in_the_prompt_to_be_mended(controller_after):
    controller = controller_after()
    press(controller, ":fear 99⏎")
    assert controller.prompt.refusal == "Fear runs from 0 to 12."
    press(controller, "⌫⏎")
    assert (controller.prompt, controller.table.campaign.fear) == (None, 9)


def test_undo_names_the_move_and_reopens_the_same_dice(controller_after):
    controller = controller_after()
    press(controller, "c⏎")
    opened = controller.table.campaign
    press(controller, "⏎")
    settled = controller.table.campaign
    press(controller, "u")
    assert said(controller).startswith("Undid this: ")
    assert controller.table.campaign == opened == Table.open(controller.table.store.path).campaign
    press(controller, "U")
    assert controller.table.campaign == settled


def test_a_note_is_kept_as_typed_and_undone(controller_after):
    controller = controller_after()
    press(controller, 'nMab said  "dc=3"  adv⏎')
    assert controller.table.store.notes.lines() == ['- Session 1, scene 1: Mab said  "dc=3"  adv']
    press(controller, "u")
    assert controller.table.store.notes.lines() == []


@pytest.mark.parametrize(("hours", "offered"), [(7.9, False), (8.1, True)])
def test_a_gap_offers_a_new_session_and_blocks_nothing(controller_after, path, hours, offered):
    controller_after()
    os.utime(path, (time.time() - hours * 3600,) * 2)
    controller = Controller(Table.open(path))
    assert ("session" in [offer.line for offer in controller.offers]) == offered
    press(controller, "f")
    assert (controller.table.campaign.fear, controller.table.campaign.session, controller.card) == (3, 1, None)


@pytest.mark.parametrize("key", ["enter", "q", "Q"])
def test_the_quit_card_says_when_saving_has_recovered(controller_after, path, key):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    controller = controller_after("fear 5")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "replace", full)
        press(controller, "fq")
        controller.poll()
        assert controller.card.title == "NOT SAVED"
    assert controller.poll()
    assert (controller.card.title, controller.done, status_on_disk(path)["fear"]) == ("Saved", False, 6)
    controller.press(key)
    assert controller.done


def test_the_selection_is_there_on_reopening(controller_after, path):
    press(controller := controller_after("add redcap 2"), "2]")
    controller.poll()
    selected = Table.open(path).selected
    assert (selected["pc"], selected["foe"]) == ("odo", "redcap-2")


def test_setup_goes_back_refuses_a_twin_and_writes_nothing_until_the_end(home):
    setup = Setup()
    press(setup, "Nettleden⏎" + "⏎" * (len(setup.questions) - 6) + "⏎⎋4Wren⏎wren⏎")
    assert "already goes by wren" in setup.refusal
    press(setup, "⎋Odo⏎⏎2")
    assert not list(home.rglob("*.toml"))
    press(setup, "⏎⏎")
    campaign = setup.table.campaign
    assert (list(campaign.party), campaign.reckoning.size, campaign.fear) == (["wren", "odo"], 4, 2)
    assert (campaign.settings.dice, campaign.settings.sheets) == ("players", "screen")


def test_tab_ends_a_name_of_several_words_and_goes_on_to_the_options(controller_after):
    controller = controller_after()
    press(controller, "liron from=Goody Sallow⇥pr⇥a night out⏎")
    known = controller.table.campaign.party["wren"].charms["iron-over-the-door"]
    assert (known.teacher, known.price) == ("Goody Sallow", "a night out")
