"""Nothing from a phone moves the GM's selection, closes what they have open, or takes a key from them."""

from contextlib import closing

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.text import plain
from gmscreen.widgets.dock import dock
from gmscreen.widgets.header import header

from helpers import last_roll, new_table, press, waiting
from seated import Phone, room_at

PARTY = [f"pc add {name} evasion=1 thresholds=7/14 armor=2" for name in ("Wren", "Odo", "Tam")]


@pytest.fixture
def gm(path):
    with closing(new_table(path, *PARTY, "improvise Ogre tier=1 hp=6", "session", "fear 0")) as table:
        yield Controller(table)


@pytest.fixture
def phones(gm):
    room = room_at(gm.table)
    seats = {pc: Phone(room, pc) for pc in ("wren", "odo")}

    def act(pc, do, **action):
        why = (seats[pc].answer if do in ("take", "said", "react") else seats[pc].act)(do, **action)
        gm.poll()
        return why

    return act


def foot(gm):
    return " ".join(" ".join(map(plain, dock(gm, 80, 3, 10))).split())


def test_a_roll_arrives_as_a_card_and_every_key_still_works(gm, phones):
    press(gm, "3")
    phones("wren", "send", trait="agility", dice=[9, 4]), phones("odo", "send", dice=[2, 3])
    assert "Wren · Agility roll" in foot(gm) and "Then Odo." in foot(gm) and "Enter set the Difficulty" in foot(gm)
    assert gm.table.selected["pc"] == "tam"
    press(gm, "⎋f2")
    assert (gm.table.campaign.fear, gm.table.selected["pc"], len(waiting(gm.table.campaign, "sent-roll"))) == (
        1,
        "odo",
        2,
    )
    press(gm, "⏎14⏎")
    assert last_roll(gm.table.campaign) == ("Wren, Agility", 13, "failure with Hope")
    press(gm, "⏎⏎")
    assert (last_roll(gm.table.campaign), gm.card) == (("Odo", 5, "failure with Fear"), None)


def test_a_reaction_is_not_called_with_fear(gm, phones):
    phones("wren", "send", reaction=True, dice=[2, 9])
    assert "11, with neither Hope nor Fear" in foot(gm)


def test_a_half_typed_note_outlasts_the_phones(gm, phones):
    press(gm, "nthe mil")
    phones("wren", "stress", count="+1"), phones("odo", "send")
    press(gm, "ler lies⏎")
    assert gm.table.recent[-1].line == "note the miller lies"


def test_a_page_a_form_and_a_passing_card_stay_open(gm, phones):
    for opening, part in (("?", "page"), ("P", "form"), ("V19h⏎", "passing")):
        press(gm, opening)
        assert getattr(gm, part)
        phones("wren", "hope", count="+1")
        assert getattr(gm, part)
        press(gm, "⎋")


def test_the_top_row_says_that_rolls_wait_while_their_card_is_out_of_sight(gm, phones):
    phones("wren", "send", adv=True), phones("odo", "send")
    assert "wait" not in plain(header(gm, [], 80))
    press(gm, "n")
    assert "2 rolls wait" in plain(header(gm, [], 80))
    press(gm, "⎋j")
    assert "2 rolls wait" in plain(header(gm, [], 80))
    assert "Advantage: the player's call." in [event.text for event in gm.table.preview("judge 12").events]


def test_a_death_move_from_a_phone_waits_behind_enter(gm, phones):
    gm.send("hp wren 5")
    phones("wren", "hp", count="+1")
    assert [offer.key for offer in gm.offers] == ["enter"]
    press(gm, "2⎋fr")
    assert (gm.prompt.editor.text, gm.table.campaign.fear) == ("roll odo ", 1)
    press(gm, "⎋⏎r")
    assert gm.prompt.editor.text == "death wren risk "


def test_an_enter_meant_for_an_answered_blow_does_not_land_the_next(gm, phones):
    gm.send("attack ogre wren dice=15/3"), gm.send("attack ogre odo dice=15/3 anyway")
    assert phones("wren", "take", armor=True) == ""
    press(gm, "⏎")
    assert gm.table.campaign.party["odo"].hp_marked == 0
    press(gm, "⏎")
    assert gm.table.campaign.party["odo"].hp_marked > 0


def test_a_blow_that_the_gm_is_typing_an_answer_to_is_theirs(gm, phones):
    gm.send("attack ogre wren dice=15/3"), gm.send("attack ogre odo dice=15/3 anyway")
    press(gm, "3")
    assert phones("wren", "take") == "The GM is answering that just now."
    assert phones("odo", "take", hp=1) == ""
    press(gm, "⏎")
    assert [hero.hp_marked for hero in gm.table.campaign.party.values()] == [3, 1, 0]


def test_a_card_keeps_its_keys_while_rolls_wait_behind_it(gm, phones):
    gm.send("roll tam dice=9/4")
    phones("wren", "send"), phones("odo", "hope", count="+1")
    assert "Waiting, from the phones: Wren." in foot(gm)
    press(gm, "⏎")
    assert last_roll(gm.table.campaign)[:2] == ("Tam", 13)
    assert gm.card.title.startswith("Wren")


def test_the_gm_sees_how_each_player_answered_while_others_still_wait(gm, phones):
    gm.send("foe force ogre agility wren,odo,tam dc=12")
    phones("wren", "react", dice=[2, 3]), phones("odo", "react", dice=[12, 3])
    assert gm.card.title.startswith("Tam reacts")
    assert "Wren, reacting: 5, failure." in foot(gm) and "Odo, reacting: 15, success." in foot(gm)


def test_each_phone_has_one_place_in_the_foot_and_a_waiting_roll_is_told_once(gm, phones):
    phones("wren", "stress", count="+1"), phones("wren", "hope", count="+1")
    phones("odo", "send", trait="agility")
    assert (foot(gm).count("From Wren's phone"), foot(gm).count("Agility roll")) == (1, 1)
    assert "Wren gains 1 Hope" in foot(gm)


def test_a_filled_in_sheet_says_its_new_numbers_and_no_others(gm, phones):
    phones("wren", "pc edit", player="Ann", evasion=12, hp=6, finesse=2)
    assert "Wren's sheet changes: played by Ann, Finesse +2, Evasion 12." in foot(gm)


def test_the_gms_last_move_stays_in_view_beside_a_phones(gm, phones):
    gm.send("mark ken 6")
    phones("wren", "hope", count="+1")
    assert "THE RECKONING COMES DUE" in foot(gm) and "From Wren's phone: Wren gains 1 Hope" in foot(gm)


def test_the_gms_undo_leaves_a_players_later_move_standing(gm, phones):
    press(gm, "f")
    phones("wren", "stress", count="+1")
    for key, fear in (("u", 0), ("U", 1)):
        press(gm, key)
        assert (gm.table.campaign.fear, gm.table.campaign.party["wren"].stress_marked) == (fear, 1)


def test_a_twin_of_an_answered_blow_waits_behind_enter_too(gm, phones):
    gm.send("attack ogre wren dice=15/3"), gm.send("attack ogre wren dice=15/3 anyway")
    assert phones("wren", "take", hp=0) == ""
    press(gm, "⏎")
    assert len(waiting(gm.table.campaign)) == 1
