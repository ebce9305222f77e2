"""What a phone may do, and what the GM then does with it."""

import json
from contextlib import closing

import pytest
from msgspec.structs import replace

from gmscreen.engine.kinds import LONGEST_NAME
from gmscreen.games.daggerheart.content import Strain
from gmscreen.games.daggerheart.phones.sheet import MOST_ENTRIES
from gmscreen.games.daggerheart.state.asks import Blow, Reaction
from gmscreen.games.daggerheart.state.scene import Origin
from gmscreen.storage import files
from gmscreen.table import Table
from gmscreen.table.playing import play
from gmscreen.web.server import LARGEST_MESSAGE

from helpers import command, last_roll, new_table, status_of, status_on_disk, waiting
from seated import Phone, room_at, sent

PARTY = (
    "pc add Wren agility=2 instinct=1 evasion=1 thresholds=7/14 armor=2 weapon=Bow damage=d6 weapon-trait=agility",
    "pc add Odo strength=1 evasion=1 thresholds=7/14",
    "experience wren Poacher",
    "improvise Ogre tier=1 hp=6 difficulty=13",
)


@pytest.fixture
def table(path, request):
    with closing(new_table(path, *PARTY, game=getattr(request, "param", "salt-and-thorn"))) as table:
        yield table


@pytest.fixture
def room(table):
    return room_at(table)


@pytest.fixture
def wren(room):
    return Phone(room, "wren")


@pytest.fixture
def odo(room):
    return Phone(room, "odo")


both_games = pytest.mark.parametrize("table", ["salt-and-thorn", "daggerheart"], indirect=True)


def said(table, line):
    return " ".join(event.text for event in table.run(line).events)


def asking(table, *asks):
    """As an adversary's feature would leave them."""
    with table.store.locked():
        table.store.commit(replace(table.campaign, asks={f"ask-{n}": ask for n, ask in enumerate(asks)}), "", ())


def blow(pc, damage, **more):
    return Blow(pc, damage, Origin("Ogre's Club", "ogre"), **more)


def reaction(pc):
    return Reaction(pc, ("agility", "instinct"), 14, Origin("Ogre's Roar", "ogre"), failure=(Strain(1),))


@both_games
def test_a_tap_is_saved_named_in_the_journal_and_undoable(table, wren, path):
    for track in ("hope", "stress", "hp", "armor"):
        assert wren.act(track, count="+1") == ""
    kept = status_on_disk(path)["party"]["wren"]
    assert [kept[name] for name in ("hope", "stress_marked", "hp_marked", "armor_marked")] == [3, 1, 1, 1]
    assert "From Wren's phone: Wren gains 1 Hope (3)." in command("export", path).stdout
    assert wren.undo() == ""
    assert wren.me["hero"]["sheet"]["armor"] == {"filled": 0, "slots": 2}


def test_a_count_stays_on_its_track(table, wren):
    assert wren.act("hp", count="-1") == "You have no HP marked."
    table.run("hope wren 6")
    assert wren.act("hope", count="+1") == "Your Hope is full."
    table.run("stress wren 6")
    assert (wren.act("stress", count="+1"), table.campaign.party["wren"].hp_marked) == ("", 1)
    table.run("set sheets players")
    assert "your own sheet" in wren.act("hope", count="-1")


def test_counts_go_through_while_a_roll_is_open_and_move_no_selection(table, wren, odo):
    table.run("roll odo dice=9/4")
    before = (table.campaign.roll, dict(table.selected))
    assert wren.act("stress", count="+1") == wren.act("send") == ""
    assert (table.campaign.roll, table.selected) == before
    assert "Odo: 13, success with Hope." in said(table, "settle")


def test_a_retry_applies_once_even_after_a_restart(table, wren, odo, path):
    assert wren.act("hope", "once", count="+1") == wren.act("hope", "once", count="+1") == ""
    assert odo.act("hope", "once", count="+1") == ""
    with closing(Table.open(path)) as later:
        again = Phone(room_at(later), "wren", wren.guest.device)
        assert again.act("hope", "once", count="+1") == ""
        assert [hero.hope for hero in later.campaign.party.values()] == [3, 3]


def test_a_move_that_is_not_on_disk_is_not_confirmed(table, wren, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(files, "replace_file", full)
        assert "cannot save" in wren.act("hope", "a", count="+1")
        assert "cannot save" in wren.act("hope", "b", count="+1")
    table.catch_up()
    assert (wren.act("hope", "a", count="+1"), table.campaign.party["wren"].hope) == ("", 3)


@both_games
def test_rolls_wait_in_order_until_the_gm_sets_the_difficulty(table, wren, odo):
    assert odo.act("send", trait="strength", dice=[3, 8]) == ""
    assert wren.act("send", trait="agility", dice=[9, 4, 5], adv=True, bonus="+1", exp="poacher") == ""
    assert wren.act("send") == "Your last roll is still waiting for the GM."
    summed = {"dice": [9, 4], "added": {"d6": 5, "help": 0, "modifier": 5}, "total": 23}
    assert wren.me["sent"] == {"what": "Agility roll", **summed, "call": "with Hope", "mood": "hope", "ahead": 1}
    assert status_of(table)["sent_rolls"] == [{"pc": "odo", "total": 12}, {"pc": "wren", "total": 23}]
    assert "Odo: 12, failure with Fear. The GM gains 1 Fear" in said(table, "judge 13")
    assert "Wren: 23, success with Hope. Wren spends 1 Hope (1). Wren gains 1 Hope (2)." in said(table, "judge 23")
    last = odo.view["table"]["roll"]
    assert (last["who"], last["dice"], last["total"], wren.me["sent"]) == ("Wren, Agility", [9, 4], 23, None)


def test_the_screens_dice_fall_once(table, wren):
    wren.act("send", dis=True)
    hope, fear, d6 = waiting(table.campaign, "sent-roll")[0].dice
    first = said(table, "judge 10")
    table.run("undo")
    assert said(table, "judge 10") == first
    assert f"Wren: {hope + fear - d6}," in first


def test_a_roll_on_an_adversary_is_an_attack_with_what_the_gm_knows(table, wren):
    table.run("condition ogre vulnerable")
    wren.act("send", trait="agility", dice=[6, 4])
    played = table.run("judge on=ogre")
    assert played.card.title == "Wren hits Ogre"
    assert 13 <= table.campaign.settled_roll.total <= 18


def test_a_roll_can_be_dropped_and_leaves_with_its_pc(table, wren, odo):
    wren.act("send"), odo.act("send", reaction=True)
    assert said(table, "judge drop") == "Wren's roll is set aside. Nothing changed."
    table.run("pc retire odo")
    assert (waiting(table.campaign, "sent-roll"), odo.me) == ([], None)


def test_a_charm_needs_its_face_and_marks_the_reckoning(table, wren):
    table.run("learn wren hag-stone")
    assert (
        wren.act("send", charm="hag-stone", face="foul") == wren.act("send", charm="x") == "You have not learned that."
    )
    assert wren.act("send", charm="hag-stone", waive=True) == "No Ken Wish stands."
    assert wren.act("send", charm="hag-stone", trait="instinct", dice=[9, 4]) == ""
    assert table.card().title == "Wren · Hag Stone (Fair) · from their phone"
    table.run("judge 14"), table.run("settle")
    assert table.campaign.reckoning.marks == ("ken",)
    assert last_roll(table.campaign) == ("Wren, Hag Stone", 14, "success with Hope")


def test_a_wish_waives_a_charm_and_the_reckoning_is_heralded(table, wren, odo):
    table.run("learn wren hag-stone"), table.run("mark ken 6")
    assert [each["text"] for each in odo.view["heralds"]] == ["The Reckoning comes due: a Ken Wish and a Ken Woe."]
    assert wren.act("send", charm="hag-stone", waive=True) == "That costs 3 Hope, and you have 2."
    table.run("hope wren 3")
    assert wren.act("send", charm="hag-stone", waive=True, dice=[9, 4, 2]) == ""
    table.run("judge 5"), table.run("settle")
    assert (table.campaign.wishes, table.campaign.party["wren"].hope) == ((), 1)


@pytest.mark.parametrize(("edge", "dice", "total"), [(0, [9, 4, 2], 11), (1, [9, 4], 13), (-1, [9, 4, 6], 7)])
def test_a_forced_charm_comes_to_the_total_that_the_player_saw(table, wren, edge, dice, total):
    table.run("learn wren hag-stone")
    assert wren.act("send", charm="hag-stone", forced=True, adv=edge > 0, dis=edge < 0, dice=dice) == ""
    assert wren.me["sent"]["total"] == total
    table.run("judge 12")
    assert table.campaign.roll.throw.total == total


def test_a_roll_that_the_gm_asked_for_takes_the_phones_dice(table, wren, odo):
    table.run("set dice players"), table.run("roll wren trait=agility adv")
    assert (odo.me["waiting"], wren.me["waiting"]["what"]) == (None, "Agility")
    assert "and the d6" in wren.answer("said", dice=[9, 4])
    assert wren.answer("said", dice=[9, 4, 2]) == ""
    assert table.campaign.roll.throw.total == 17


@both_games
def test_each_player_answers_their_own_blow_in_any_order(table, wren, odo):
    asking(table, blow("odo", 15), blow("wren", 8), blow("wren", 8))
    first, ticket = wren.me["waiting"], wren.me["ask"]
    assert (first["by"], first["damage"], first["hp"], first["armor"]) == ("", 8, 2, True)
    assert "has hit" in wren.answer("skip")
    assert wren.answer("take", armor=True) == ""
    assert wren.act("take", ask=ticket) == "That has been answered already."
    assert "No Armor Slot" in odo.answer("take", armor=True)
    assert [(hero.hp_marked, hero.armor_marked) for hero in table.campaign.party.values()] == [(1, 1), (0, 0)]
    assert [ask.pc for ask in waiting(table.campaign)] == ["odo", "wren"]


def test_a_player_with_a_paper_sheet_says_whether_it_hit_and_what_they_mark(table, wren):
    table.run("set sheets players"), table.run("foe reveal ogre")
    asking(table, blow("odo", 3), blow("wren", 8, to_hit=11), blow("wren", 9))
    assert (wren.me["waiting"]["by"], wren.answer("skip")) == ("Ogre", "")
    assert (wren.answer("take"), wren.answer("take", hp=2)) == ("Say how many HP you mark.", "")
    assert (table.campaign.party["wren"].hp_marked, len(waiting(table.campaign))) == (0, 1)


@pytest.mark.parametrize(("dice", "stress"), [([8, 4], 0), ([7, 4], 1), ([1, 1], 0)])
def test_a_reaction_is_answered_while_another_roll_stays_open(table, wren, dice, stress):
    asking(table, reaction("odo"), reaction("wren"))
    table.run("roll odo dice=9/4")
    opened = table.campaign.roll
    assert "another trait" in wren.answer("react", trait="strength")
    assert wren.answer("react", dice=dice) == ""
    hero = table.campaign.party["wren"]
    assert (hero.stress_marked, hero.hope, table.campaign.roll, len(waiting(table.campaign))) == (stress, 2, opened, 1)


@both_games
def test_a_player_fills_in_their_sheet(table, odo):
    edit = sent("pc edit", player=" Sam\n", class_="Wizard", level=2, armor=3, knowledge=2, blank="thresholds")
    staff = sent("pc arm", name="Staff", damage="D10 + 3", trait="knowledge", type="magic")
    assert odo.save(edit, sent("experience", name="Hedge lore", bonus=2), staff) == ""
    hero = table.campaign.party["odo"]
    assert (hero.class_, hero.evasion, hero.hp, hero.player, hero.thresholds) == ("wizard", 1, 5, "Sam", None)
    assert (hero.traits, hero.experiences) == ({"strength": 1, "knowledge": 2}, {"Hedge lore": 2})
    assert (hero.weapons["staff"].damage, hero.proficiency) == ("d10+3", 2)


@both_games
def test_a_save_that_knew_nothing_of_the_gms_entries_leaves_them(table, odo):
    for line in ("pc arm odo Mace d8", "pc arm odo Axe d10 trait=strength type=magic", "experience odo Pilgrim"):
        table.run(line)
    table.run("pc edit odo evasion=13 hp=8 thresholds=7/20")
    weapons = [sent("pc edit", was="axe", weapon="Hatchet"), sent("pc arm", name="Sling", damage="d4")]
    assert odo.save(sent("pc edit", class_="wizard", major=9), sent("experience", name="Spy", bonus=3), *weapons) == ""
    hero = table.campaign.party["odo"]
    assert (hero.evasion, hero.hp, hero.thresholds, hero.experiences) == (13, 8, (9, 20), {"Pilgrim": 2, "Spy": 3})
    assert list(hero.weapons) == ["mace", "hatchet", "sling"]
    hatchet = hero.weapons["hatchet"]
    assert (hatchet.damage, hatchet.trait, hatchet.types) == ("d10", "strength", ("mag",))


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ([sent("pc edit", major=15)], "Severe"),
        ([sent("pc edit", was="axe", damage="d8")], "no longer on your sheet"),
        ([sent("pc arm", name="1", damage="d8")], "one letter"),
        ([sent("pc arm", name="BOW", damage="d8")], "same name"),
        ([sent("experience", name="poacher", bonus=2)], "same name"),
        ([sent("experience", name=f"Spy {n}", bonus=2) for n in range(MOST_ENTRIES)], "at most 20"),
        ([sent("pc edit", level=2), sent("pc arm", name="Axe", damage="lots")], "one die"),
        ([sent("pc edit", player="x" * 61)], "at most 60"),
        ([sent("pc edit", class_="Bar")], "whole name"),
        ([sent("pc edit")], "Nothing"),
        ([], "Nothing"),
        ([sent("pc edit", name="the party")], "not what the table expects"),
        ([sent("pc edit", hp=0)], "not what the table expects"),
        ([sent("hope", count="+1", pc="odo")], "not what the table expects"),
        ([sent("hp", count="+1", who="ogre")], "not what the table expects"),
        ([sent("hope", count="+1", anyway=True)], "not what the table expects"),
        ([sent("hope", count="6")], "not what the table expects"),
        ([sent("hope", count="+1")] * 2, "not what the table expects"),
        ([sent("fear", count="+1")], "not what the table expects"),
        ([sent("send", dice=[13, 1])], "not what the table expects"),
        ([sent("send", dice=[3, 1, 7], adv=True)], "and the d6"),
        ([sent("send", exp="poacher,poacher")], "not on your sheet"),
        ([sent("skip", ask="")], "answered already"),
        ([sent("undo")], "no longer be taken back"),
        ([sent("fear +1")], "not what the table expects"),
        ("fear +1", "not what the table expects"),
    ],
)
def test_a_wrong_action_is_refused_and_changes_nothing(table, wren, action, why):
    before = table.store.version
    assert why in wren.say("act", pc="wren", action=action)["why"]
    assert table.store.version is before


def test_a_misspelt_key_stills_the_phones(table, wren, path):
    table.run("countdown add standard 4 Mab betrays them hidden")
    path.write_text(path.read_text("utf-8").replace("hidden = true", "hiden = true"), "utf-8")
    assert "Ask the GM" in wren.act("hope", count="+1")
    assert (wren.view, wren.say("recap")["say"]) == ({"say": "paused"}, "refused")
    assert b"Mab" not in b"".join(wren.bytes)


def test_the_fullest_sheet_fits_a_message_and_opens_again(table, wren, path):
    names = [chr(0x20000 + number) * LONGEST_NAME for number in range(MOST_ENTRIES)]
    weapons = [sent("pc arm", name=name, damage="d999+999", trait="knowledge", type="physical,magic") for name in names]
    experiences = [sent("experience", name=name, bonus=20) for name in names]
    gone = [sent("pc disarm", weapon="bow"), sent("experience", name="Poacher", was="poacher", bonus=0)]
    assert wren.save(*gone, *weapons, *experiences) == ""
    gone = [(sent("pc disarm", weapon=name), sent("experience", name=name, was=name, bonus=0)) for name in names]
    fullest = [sent("pc edit", player=names[0], class_=names[0]), *gone, *weapons, *experiences]
    assert len(json.dumps(fullest, ensure_ascii=False).encode()) + 1000 < LARGEST_MESSAGE
    with closing(Table.open(path)) as later:
        assert later.campaign == table.campaign


def test_a_held_campaign_is_waited_for_briefly_and_once(table, wren, path, monkeypatch):
    with closing(Table.open(path)) as other, other.store.locked():
        for seconds in (0, 600):
            monkeypatch.setattr("gmscreen.table.door.SECONDS_FOR_THE_LOCK", seconds)
            assert "holding the campaign" in wren.act("hope", "a", count="+1")
    assert (wren.act("hope", "a", count="+1"), table.campaign.party["wren"].hope) == ("", 3)


def test_a_retry_does_not_bring_back_what_the_gm_took_out(table, wren):
    wren.act("hope", "a", count="+1"), table.run(f"retract {table.recent[-1].number}")
    assert (wren.act("hope", "a", count="+1"), table.campaign.party["wren"].hope) == ("", 2)


def test_another_games_file_in_its_place_stills_the_phones(wren, path):
    new_table(other := path.with_name("other.toml"), game="hawthorn").close()
    path.write_bytes(other.read_bytes())
    assert "Ask the GM" in wren.act("hope", count="+1")
    assert (wren.view, wren.room.present()) == ({"say": "paused"}, set())


def test_a_broken_file_is_not_quoted(table, wren, path):
    path.write_text(path.read_text("utf-8").replace("fear = 2", 'fear = "ZZ"'), "utf-8")
    assert wren.act("hope", count="+1") == "That cannot be done just now. Ask the GM."


def test_a_tap_is_a_line_that_the_gm_could_have_typed(table, wren, path):
    table.run("learn wren hag-stone")
    for tap in (
        sent("stress", count="+1"),
        sent("send", charm="hag-stone", trait="instinct", bonus="-1", exp="poacher", forced=True),
        sent("pc edit", player="Ann hp=3", class_="Hedge Witch", severe=20),
        sent("pc edit", was="bow", weapon="Long Bow", blank="weapon-trait"),
        sent("experience", name="Night poacher", was="poacher"),
        sent("pc arm", name="anyway", damage="d4"),
    ):
        before = table.campaign
        assert wren.save(tap) == ""
        assert play(table.game, before, table.recent[-1].line).campaign == table.campaign
    hero = table.campaign.party["wren"]
    assert (hero.weapons["long-bow"].trait, hero.experiences, hero.thresholds) == (None, {"Night poacher": 2}, (7, 20))
    exported = " ".join(command("export", path, "--json").stdout.split())
    assert '"by": "wren"' in exported and '"line": "stress wren +1"' in exported


@pytest.mark.parametrize(
    ("line", "away", "do"), [("roll wren", "discard", "said"), ("attack ogre wren dice=15/3", "undo", "take")]
)
def test_a_late_answer_does_not_fit_a_later_ask(table, wren, line, away, do):
    table.run("set dice players"), table.run(line)
    late = wren.me["ask"]
    table.run(away), table.run(line)
    assert (wren.act(do, ask=late), wren.answer(do)) == ("That has been answered already.", "")


def test_a_player_takes_back_their_own_last_tap_and_no_more(table, wren, odo):
    wren.act("hope", count="+1")
    stale = wren.me["undo"]["tap"]
    wren.act("stress", count="+1"), odo.act("stress", count="+1"), table.run("fear 7")
    assert wren.me["undo"]["words"] == "Mark a Stress"
    tap = wren.me["undo"]["tap"]
    assert "no longer" in wren.act("undo", tap=stale) and "no longer" in odo.act("undo", tap=tap)
    assert wren.act("undo", "once", tap=tap) == wren.act("undo", "once", tap=tap) == ""
    assert [(hero.hope, hero.stress_marked) for hero in table.campaign.party.values()] == [(3, 0), (2, 1)]
    assert (table.campaign.fear, wren.me["undo"]) == (7, None)
    table.run("undo")
    assert (table.campaign.fear, table.campaign.party["wren"].stress_marked) == (2, 0)
    odo.act("send")
    assert odo.me["undo"] is None


def test_a_save_is_taken_back_whole_unless_play_rests_on_it(table, odo):
    before, save = table.campaign, (sent("pc edit", level=2), sent("pc arm", name="Axe", damage="d8"))
    assert odo.save(*save, receipt="a") == odo.save(*save, receipt="a") == odo.undo() == ""
    assert table.campaign == before
    odo.save(*save), table.run("pc disarm odo axe")
    assert "Play has gone on" in odo.undo()


def test_an_answer_that_is_taken_back_waits_again(table, wren):
    table.run("attack ogre wren dice=15/3")
    before = table.campaign
    assert (wren.answer("take", hp=2, armor=True), wren.undo(), table.campaign) == ("", "", before)
    assert wren.answer("take") == ""


def test_undoing_an_attack_takes_the_phones_answer_with_it(table, wren):
    before = table.campaign
    table.run("attack ogre wren dice=15/3")
    assert wren.answer("take", armor=True) == ""
    table.run("undo")
    assert (table.campaign, wren.me["undo"]) == (before, None)


def test_the_phones_and_the_tv_follow_a_correction(table, room, wren):
    tv = Phone(room, key=room.access.kept.tv_key)
    table.run("fear 5"), table.run("foe force ogre agility odo,wren dc=12")
    assert wren.answer("react", exp="poacher", dice=[9, 4]) == wren.act("hp", count="+1") == ""
    fear, *_, tap = (entry.number for entry in table.recent[-4:])
    table.run(f"amend {fear} fear 9")
    assert [each.view["table"]["fear"]["filled"] for each in (wren, tv)] == [9, 9]
    table.run(f"amend {tap} hp wren +2")
    assert (wren.me["hero"]["sheet"]["hp"]["filled"], tv.view["table"]["party"][0]) == (2, wren.me["hero"])
    table.run(f"retract {tap}")
    assert [wren.me["hero"]["sheet"][track]["filled"] for track in ("hp", "hope")] == [0, 1]
