"""Putting an older move right."""

import json
from contextlib import closing

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.move import Refused, Wanting
from gmscreen.table import Table

from helpers import command, new_table, press, status_of, waiting

PARTY = ("pc add Wren evasion=10 thresholds=7/14", "pc add Odo evasion=10 thresholds=7/14")
HIT = "dice=19/4/4"


@pytest.fixture
def played(path):
    tables = []

    def play(*lines):
        tables.append(new_table(path, *PARTY, *lines))
        return tables[-1]

    yield play
    for table in tables:
        table.close()


def said(table, line):
    return " ".join(event.text for event in table.run(line).events)


def moves(table):
    return json.loads(command("export", table.store.path, "--json").stdout)


def counts(table, track):
    return [getattr(hero, track) for hero in table.campaign.party.values()]


def test_each_move_is_exported_with_its_ids_and_its_dice(played):
    table = played("add redcap", "hope wr +1", "strike od", "discard", "fear +1", "undo", "note Owls")
    hope, fear = (die["face"] for die in moves(table)[4]["dice"])
    assert [(each["number"], each["by"], each["line"], each["undone"]) for each in moves(table)][3:] == [
        (4, "gm", "hope wren +1", False),
        (5, "gm", f"strike odo on=redcap dice={hope}/{fear}", False),
        (6, "gm", "discard", False),
        (7, "gm", "fear +1", True),
        (9, "gm", "note Owls", False),
    ]


def test_an_amended_move_is_one_step_and_the_later_dice_fall_as_they_did(played):
    table = played("hope wren +1", "roll odo", "settle", "rest short")
    before, dice = table.campaign, [each["dice"] for each in moves(table)]
    preview = table.preview("amend 3 hope odo +1")
    assert table.campaign == before
    assert "Wren's Hope 3 → 2" in preview.events[1].text
    table.run("amend 3 hope odo +1")
    assert counts(table, "hope") == [2, before.party["odo"].hope + 1]
    assert (table.campaign.fear, table.campaign.settled_roll) == (before.fear, before.settled_roll)
    assert [each["dice"] for each in moves(table)[:-1]] == dice
    assert moves(table)[2]["line"] == "hope odo +1"
    after = table.campaign
    table.run("undo")
    assert (table.campaign, moves(table)[2]["line"]) == (before, "hope wren +1")
    table.run("redo")
    assert table.campaign == after


def test_the_preview_says_how_the_story_differs_and_the_recap_follows(played):
    table = played("mark ken 5", "mark fend", "fear +1")
    assert "the Reckoning came due as Ken, not Fend" in said(table, "amend 4 mark ken")
    assert (table.campaign.wishes, dict(table.campaign.woes)) == (("ken",), {"ken": 1})
    recap = command("export", table.store.path, "--players").stdout
    assert ("Ken Wish" in recap, "Fend Wish" in recap) == (True, False)


def test_an_answer_goes_with_its_ask_and_falls_on_nobody_else(played):
    table = played("add redcap", f"attack redcap wren {HIT}", f"attack redcap odo {HIT}", "take")
    table.run("retract 4")
    assert counts(table, "hp_marked") == [0, 0]
    assert [ask.pc for ask in waiting(table.campaign)] == ["odo"]
    assert [each["number"] for each in moves(table) if each["undone"]] == [4, 6]


def test_an_answer_follows_its_ask_when_an_earlier_one_is_taken_out(played):
    table = played("add redcap", f"attack redcap wren {HIT}", "take", f"attack redcap wren {HIT}", "take 1")
    table.run("retract 4")
    assert (counts(table, "hp_marked"), waiting(table.campaign)) == ([1, 0], [])


def test_a_roll_takes_its_settling_with_it(played):
    table = played("roll wren dice=9/4", "settle", "roll odo dice=4/9", "settle")
    with pytest.raises(Refused, match=r"Move 5, “roll odo dice=4/9”, could then no longer be made. Wren's roll") as why:
        table.run("retract 4")
    assert why.value.offers[0].line.startswith("retract 3")
    table.run("retract 3")
    assert (counts(table, "hope"), table.campaign.fear, table.campaign.roll) == ([2, 2], 3, None)


def test_a_twin_that_is_renumbered_keeps_its_own_wounds(played):
    table = played("add redcap", "add redcap", "hp redcap-2 +2", "hp redcap +1")
    with pytest.raises(Wanting, match="Move 6"):
        table.run("retract 3")
    table.run("retract 3 anyway")
    assert {id_: foe.hp_marked for id_, foe in table.campaign.foes.items()} == {"redcap": 2}
    assert moves(table)[4]["line"] == "hp redcap +2"


def test_a_later_move_that_cannot_be_made_is_named_and_dropped_only_anyway(played):
    table = played("fear 0", "fear +1", "fear -1", "mark ken")
    before = table.campaign
    with pytest.raises(Wanting, match=r"Move 5, “fear -1”, could then no longer be made. That costs 1 Fear"):
        table.run("retract 4")
    assert table.campaign == before
    table.run("retract 4 anyway")
    assert [each["number"] for each in moves(table) if each["undone"]] == [4, 5]
    assert (table.campaign.fear, table.campaign.reckoning.marks) == (0, ("ken",))
    table.run("undo")
    assert [each["number"] for each in moves(table) if each["undone"]] == [7]


def test_corrections_build_on_each_other_and_can_be_retracted(played):
    table = played("hope wren +1", "stress wren +1", "fear +3", "amend 3 hope odo +1", "amend 5 fear +1")
    assert (counts(table, "hope"), table.campaign.fear) == ([2, 3], 3)
    table.run("retract 4")
    table.run("mark ken")
    assert (counts(table, "hope"), counts(table, "stress_marked"), table.campaign.fear) == ([2, 3], [0, 0], 3)
    table.run("retract 8")
    assert (counts(table, "stress_marked"), table.campaign.reckoning.marks) == ([1, 0], ("ken",))
    assert not moves(table)[3]["undone"]
    with closing(Table.open(table.store.path)) as again:
        assert status_of(again) == status_of(table)


def test_it_reaches_through_this_session_and_the_last(played):
    table = played("session", "hope wren +1", "session")
    table.run("retract 4")
    with pytest.raises(Refused, match=r"from session 1. Only this session and the last"):
        table.run("retract 2")


@pytest.mark.parametrize(("what", "words"), [("edit", "an edit by hand"), ("restore", "restored an earlier version")])
def test_what_cannot_be_played_again_is_named(played, what, words):
    table = played("hope wren +1", "fear +1")
    if what == "edit":
        table.store.path.write_text(table.store.path.read_text("utf-8").replace("fear = 3", "fear = 7"), "utf-8")
    else:
        table.run("restore 4")
    with pytest.raises(Refused, match=f"out of reach: move 5 (was )?{words}"):
        table.run("retract 3")


@pytest.mark.parametrize("line", ["retract 99", "amend 3 undo", "amend 3 note hm", "amend 3 hope nobody +1", "amend 3"])
def test_a_correction_that_makes_no_sense_changes_nothing(played, line):
    table = played("hope wren +1")
    before = table.store.version
    with pytest.raises(Refused):
        table.run(line)
    assert table.store.version is before


def test_a_note_or_a_person_can_be_retracted_and_brought_back(played):
    table = played("note Owls", "npc add Tom Reed", "fear +1", "retract 3", "retract 4")
    assert (table.store.notes.lines(), table.status()["people"]) == ([], {})
    table.run("undo")
    table.run("undo")
    assert (len(table.store.notes.lines()), list(table.status()["people"])) == (1, ["tom-reed"])


def test_a_replayed_secret_keeps_the_words_that_were_revealed(played):
    table = played("hope wren +1", "secret add The well is dry", "secret reveal well")
    table.store.prep_path.write_text("## Secrets\n- The well is poisoned\n", "utf-8")
    table.run("retract 3")
    assert table.campaign.story.revealed == ("The well is dry",)


def test_the_move_five_back_is_fixed_in_eight_keys(played):
    screen = Controller(played("hope wren +1", *["mark ken"] * 5))
    press(screen, "j↓↓↓↓↓⏎")
    assert screen.prompt.editor.text == "amend 3 hope wren +1"
    press(screen, "⌫2⏎")
    assert (counts(screen.table, "hope"), screen.page, screen.prompt) == ([4, 2], None, None)
    press(screen, "j↓x⏎")
    assert len(screen.table.campaign.reckoning.marks) == 4


def test_setting_the_ledger_right_costs_nothing_and_tells_no_story(played):
    table = played("learn wren hag-stone", "secret add The well is dry", "secret reveal well")
    table.run("set woe ken 2")
    table.run("set wish fend 1")
    assert (dict(table.campaign.woes), table.campaign.wishes) == ({"ken": 2}, ("fend",))
    for line in ("set woe ken -1", "set wish fend 0", "unlearn wren hag-stone", "secret hide well"):
        assert not any(event.public or event.tale for event in table.run(line).events)
    now = table.campaign
    assert (dict(now.woes), now.wishes, now.party["wren"].charms, now.story.revealed) == ({"ken": 1}, (), {}, ())
    assert (now.fear, counts(table, "hope")) == (2, [2, 2])
    assert "well" not in command("export", table.store.path, "--players").stdout
    with pytest.raises(Refused):
        table.run("set wish fend 2")


@pytest.mark.parametrize("name", ["The dam is broken", "Old Hob is Cursed", "Wren dies", "Tam joins the party"])
def test_the_recap_invents_nothing_from_a_name(played, name):
    table = played("scene", f"countdown add standard 4 {name}", "countdown tick " + name, f"pc edit odo name={name}")
    assert "Scene 2" not in command("export", table.store.path, "--players").stdout


def test_the_gm_sees_what_the_recap_held_back_and_ticks_it_in_or_out(played):
    screen = Controller(played("debt add by=wren a black lamb", "teind the miller's shadow"))

    def recap():
        return command("export", screen.table.store.path, "--players").stdout

    assert ("lamb" in recap(), "shadow" in recap()) == (False, False)
    press(screen, ":recap⏎ ↓↓ ")
    assert ("Wren owes a black lamb." in recap(), "shadow" in recap(), "Odo joined" in recap()) == (True, False, True)
    assert "Wren and Odo joined" not in recap()
    screen.table.run("amend 3 debt add by=wren her true name")
    assert "true name" not in recap()


def test_a_reminder_does_not_outlive_a_roll_with_the_same_total(played):
    table = played(
        "add skeleton-warrior 2", "roll wren 15h", "damage skeleton-warrior 30", "damage skeleton-warrior-2 1"
    )
    table.run("add acid-burrower")
    table.run("damage acid-burrower 20")
    assert waiting(table.campaign, "reminder")
    table.run("roll wren 15h")
    assert not waiting(table.campaign, "reminder")
