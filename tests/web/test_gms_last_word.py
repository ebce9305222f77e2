"""What a player's moves cost the GM, how the GM overrules them, and what a player's own words cannot reach."""

from contextlib import closing

import pytest
from web.test_growing import PLAN
from web.test_whole_turn import CHARM, SCENE, Night

from gmscreen.engine.move import Refused
from gmscreen.folders import data_folder
from gmscreen.widgets.dock import dock

from helpers import new_table, waiting


@pytest.fixture
def night(path):
    with closing(new_table(path, *SCENE, "learn wren salt-at-the-back", game="salt-and-thorn")) as table:
        yield Night(table)


def foot(night):
    return "".join(span.text for row in dock(night.gm, 80, 3, 10) for span in row)


def levels(night):
    return [hero.level for hero in night.table.campaign.party.values()]


def test_undo_goes_from_a_phone_once_play_has_gone_on(night):
    assert night.odo.act("aid", ally="wren") == ""
    assert night.odo.me["undo"]["words"] == "Help"
    night.run("roll wren trait=agility dice=9/4/1")
    assert night.odo.me["undo"] is None


@pytest.mark.parametrize(
    "asking", [("send bargain", {"price": "my name"}), ("send unleash", {"charm": CHARM["charm"]})]
)
def test_a_request_that_was_answered_offers_no_undo(night, asking):
    command, args = asking
    night.run("mark fend 6", "hope wren 4", *["charm wren salt-at-the-back dice=2/5"] * ("price" in args))
    assert night.wren.act(command, **args) == ""
    assert night.wren.me["undo"]
    night.keys("⏎⏎")
    assert night.wren.me["undo"] is None


@pytest.mark.parametrize("dice", [[9, 4], [4, 9], [7, 7]])
def test_a_charm_that_works_takes_two_keys(night, dice):
    assert night.wren.act("send", **CHARM, dice=dice) == ""
    night.keys("⏎⏎")
    assert (night.table.campaign.roll, night.table.campaign.asks, night.result[0]) == (None, {}, sum(dice) + 2)


def test_a_charm_can_be_left_open_and_a_success_is_the_gms_to_settle(night):
    night.wren.act("send", **CHARM, dice=[4, 9])
    night.keys("⏎")
    night.gm.press("down")
    night.keys("⏎")
    assert night.wren.act("settle") == "That roll is the GM's to settle."
    assert night.table.campaign.roll.charm


def test_a_charm_that_fails_waits_for_its_player_to_bargain_or_let_it_stand(night):
    night.wren.act("send", **CHARM, dice=[2, 5])
    night.keys("⏎⏎")
    assert night.wren.me["temptation"]["bargain"] == 16
    assert night.odo.act("settle")
    assert night.wren.act("settle") == ""
    assert (night.table.campaign.roll, night.table.campaign.fear) == (None, 1)


def test_the_gms_level_passes_over_a_player_who_took_it(night):
    night.run("pc edit wren level=1")
    assert night.odo.act("pc level") == ""
    with pytest.raises(Refused, match="went up already"):
        night.run("pc level odo")
    night.run("session", "pc level all")
    assert levels(night) == [2, 2, 2]
    assert "Odo (level 2) went up already" in night.table.recent[-1].events[0].text
    night.run("pc level all")
    assert levels(night) == [3, 3, 3]


def test_a_player_who_only_caught_up_rises_with_the_rest(night):
    night.run("pc edit tam level=2")
    night.odo.act("pc level")
    night.run("pc level all")
    assert levels(night) == [3, 3, 3]


def test_a_party_that_all_went_up_needs_anyway_until_the_next_session(night):
    night.run("pc away tam")
    assert night.wren.act("pc level") + night.odo.act("pc level") == ""
    with pytest.raises(Refused, match="went up already"):
        night.run("pc level all")
    night.run("pc level all anyway")
    assert levels(night) == [4, 3, 1]


def test_a_potions_die_reaches_a_player_who_keeps_their_own_sheet(night):
    night.run("set sheets players", "pc item wren minor-health-potion")
    assert night.wren.act("pc use", thing="minor-health-potion", dice="3") == ""
    assert night.result == (3, "clears 3 HP")


@pytest.mark.parametrize(("keys", "down"), [("⏎⏎", 3), ("⏎a", 1)])
def test_a_phones_damage_can_stay_with_one_minion(night, keys, down):
    night.run("add giant-rat 3", "foe reveal giant-rat")
    night.wren.act("send", weapon="bow", on="giant-rat", dice=[9, 4])
    night.keys("⏎⏎")
    assert night.wren.answer("send damage", dice=[8, 8]) == ""
    night.keys(keys)
    assert sum(night.wounds) == down


@pytest.mark.parametrize(
    ("line", "command", "args"),
    [("rest short", "downtime", {"pastime": "prepare"}), ("hp wren 6", "death", {"choice": "risk", "dice": [2, 9]})],
)
def test_two_keys_refuse_a_move_that_went_ahead(night, line, command, args):
    night.run(line)
    before = night.table.campaign
    assert night.wren.answer(command, **args) == ""
    night.gm.poll()
    assert "refuse a phone's move" in foot(night)
    night.keys("-⏎")
    assert night.table.campaign == before
    assert waiting(before)


def test_long_names_leave_the_target_and_the_weapon_on_the_gms_card(night):
    night.run('pc edit wren name="Wren Fitzwilliam-Montmorency of the Nine Drowned Bells"')
    assert night.wren.act("send", weapon="bow", on="ogre") == ""
    night.gm.poll()
    assert all(word in foot(night) for word in ("Ogre", "Bow"))


@pytest.mark.parametrize("name", ["kingsbane", "Kingsbane", "the KINGSBANE"])
def test_a_typed_name_never_fetches_the_gms_own_entry(night, name):
    (folder := data_folder() / "homebrew").mkdir(parents=True, exist_ok=True)
    (folder / "own.toml").write_text('[items.kingsbane]\nname = "Kingsbane"\ntext = "It is cursed."\n')
    night.table.game.library.refresh()
    night.run("pc item tam kingsbane")
    assert night.pc("tam").items == {"kingsbane": 1}
    for each in (name, "kingsbane", "Minor Health Potion"):
        assert night.wren.act("pc item", item=each, count="+1") == ""
    assert night.odo.act("pc build", **PLAN | {"keepsake": name}) == ""
    assert "cursed" not in str([phone.say("read", page="kit") for phone in (night.wren, night.odo)])
    kept = name.title() if name == "kingsbane" else name
    assert (night.pc().items[kept], night.pc().items["minor-health-potion"]) == (2, 1)


@pytest.mark.parametrize("name", ['The "Spy"', '12" ruler', 'a" +5 "b', "anyway", "“Lucky” coin"])
def test_a_typed_name_has_a_line_that_reads_back(night, name):
    before = night.pc().items
    assert night.wren.act("pc item", item=name, count="+1") == ""
    items, move = night.pc().items, night.table.recent[-1]
    assert night.wren.act("pc item", item=next(iter(items)), count="-1") == ""
    assert night.pc().items == before != items
    night.run(move.line)
    assert [(key.lower(), count) for key, count in night.pc().items.items()] == [(next(iter(items)).lower(), 1)]
