"""A phone builds its PC and levels them up, with no browser."""

import pytest

from gmscreen.folders import data_folder

from helpers import new_table
from seated import Phone, room_at, sent

PLAN = {
    **{"subclass": "stalwart", "ancestry": "giant,elf", "community": "ridgeborne", "cards": "whirlwind,get-back-up"},
    **{"agility": 1, "strength": 2, "finesse": -1, "instinct": 0, "presence": 1, "knowledge": 0},
    **{"primary": "battleaxe", "wears": "chainmail-armor", "potion": "minor-health-potion"},
    **{"experience": 'A "friend" of cards=all', "second_experience": "anyway"},
}
LEVEL_UP = [
    sent("pc level"),
    sent("experience", name="Sailor", bonus=2),
    sent("pc advance", what="hp"),
    sent("pc advance", what="experiences", first="sailor", second="anyway"),
    sent("pc card", card="not-good-enough", instead="whirlwind"),
    sent("pc card", card="reckless"),
]


@pytest.fixture(params=["daggerheart", "salt-and-thorn"])
def table(request, tmp_path):
    table = new_table(tmp_path / "c.toml", "pc add Wren", "pc add Pip", game=request.param)
    yield table
    table.close()


@pytest.fixture
def phone(table):
    return Phone(room_at(table), "wren")


def test_a_build_is_one_move_that_replays_and_is_taken_out_whole(table, phone):
    blank = table.campaign.party["wren"]
    table.run("roll pip trait=agility")
    assert table.campaign.roll and phone.me["numbers"]["blank"]
    assert phone.act("pc build", "twice", **PLAN) == phone.act("pc build", "twice", **PLAN) == ""
    [move] = [each for each in table.recent if each.by == "wren"]
    built = table.campaign.party["wren"]
    assert (built.hp, built.thresholds, [*built.experiences]) == (8, (9, 17), ["A 'friend' of cards=all", "anyway"])
    table.run("undo")
    assert table.campaign.party["wren"] == built
    table.run(f"retract {move.number}")
    assert table.campaign.party["wren"] == blank


def test_a_level_up_is_rehearsed_without_a_trace_and_then_saved_whole(table, phone):
    phone.act("pc build", **PLAN)
    before, moves = table.campaign, len(table.recent)
    answer = phone.say("rehearse", action=LEVEL_UP)
    assert (answer["why"], table.campaign, len(table.recent)) == ("", before, moves)
    assert [box["what"] for box in answer["steps"][2]["boxes"]] == [
        *("traits", "hp", "stress", "experiences", "card", "evasion")
    ]
    assert "opens at level 5" in phone.save(*LEVEL_UP[:3], sent("pc advance", what="proficiency"))
    assert table.campaign == before
    assert phone.save(*LEVEL_UP) == ""
    assert phone.me["numbers"] == answer["steps"][-1]["numbers"]
    assert table.campaign.party["wren"].loadout == ("not-good-enough", "get-back-up", "reckless")
    assert (phone.undo(), table.campaign) == ("", before)


def test_a_phone_gets_only_what_is_due(table, phone):
    assert "in any order" in phone.act("pc build", **PLAN | {"finesse": 2})
    assert "one letter" in phone.act("pc build", **PLAN | {"experience": "12"})
    assert phone.act("pc build", **PLAN, anyway=True)
    phone.act("pc build", **PLAN)
    assert all(map(phone.save, LEVEL_UP[2:]))
    table.run("pc level all")
    assert "still to make" in phone.save(*LEVEL_UP)
    assert "opens at level 5" in phone.act("pc advance", what="multiclass", first="nightwalker", second="grace")
    assert phone.act("pc advance", what="missed") and phone.act("pc card", card="book-of-ava")
    assert phone.act("pc card", card="reckless") == ""
    assert "card already" in phone.act("pc card", card="not-good-enough")
    assert phone.say("rehearse", action=[sent("send", trait="agility")])["why"]


def test_the_book_is_sent_when_asked_for_and_holds_none_of_the_gms_gear(table, phone):
    (folder := data_folder() / "homebrew").mkdir(parents=True, exist_ok=True)
    (folder / "own.toml").write_text('[weapons.kingsbane]\nname = "Kingsbane"\ntrait = "agility"\ndamage = "d8"\n')
    table.game.library.refresh()
    table.run("fear +1")
    assert "kingsbane" in table.context.content.weapons
    assert "stalwart" not in str(phone.view)
    book = phone.say("read", page="book")["page"]
    assert (len(book["classes"]), len(book["potions"]), "kingsbane" in str(book).lower()) == (9, 2, False)
    assert phone.act("pc build", **PLAN | {"primary": "kingsbane"}) == phone.act("pc build", **PLAN | {"primary": "x"})
