"""Breaking free, a Blaze of Glory, a tag team's blow, and counts that the players keep."""

import pytest

from helpers import Evening, waiting

TANSY = "pc add Tansy evasion=10 thresholds=7/14 weapon=Billhook damage=d8+1 proficiency=2"
ORRIN = "pc add Orrin weapon=Sling damage=d6 proficiency=2"


def fight(*lines):
    return Evening(TANSY, ORRIN, "add bear", "fear 9", *lines, game="daggerheart")


def bear_hp(evening):
    return evening.status["foes"]["bear"]["hp_marked"]


@pytest.mark.parametrize("out", [["free tansy dice=12/11", "settle"], ["lift tansy restrained"], ["dismiss knee"]])
def test_all_that_a_hold_laid_ends_with_it(out):
    evening = fight("add jagged-knife-kneebreaker", "use knee hold-them-down tansy dice=19", "take")
    evening("condition tansy hidden")
    assert evening.status["party"]["tansy"]["conditions"] == ["restrained", "vulnerable", "hidden"]
    evening(*out)
    assert evening.status["party"]["tansy"]["conditions"] == ["hidden"]


def test_conditions_laid_one_by_one_end_one_by_one():
    evening = fight("condition tansy restrained", "condition tansy vulnerable", "free tansy dice=12/11", "settle")
    assert evening.status["party"]["tansy"]["conditions"] == ["vulnerable"]


@pytest.mark.parametrize(
    ("action", "marked"),
    [
        (["hit tansy bear critical dice=2/2"], 3),
        (["hit tansy bear dice=2/2"], 3),
        (["strike tansy on=bear", "settle", "hit tansy bear dice=1/1"], 3),
        (["strike tansy on=bear dice=1/2", "settle", "damage bear 9"], 2),
        (["roll tansy dc=30", "settle"], 0),
        (["report tansy failure-fear"], 0),
        (["skip"], 0),
        (["scene"], 0),
        (["rest short"], 0),
    ],
)
def test_a_blaze_of_glory_is_one_critical_action_and_then_death(action, marked):
    evening = fight("hp tansy 6", "death tansy blaze", *action[:-1])
    assert "tansy" in evening.campaign.party
    evening(action[-1])
    assert (evening.campaign.departed["tansy"].fate, bear_hp(evening)) == ("dead", marked)
    assert all(ask.pc != "tansy" for ask in waiting(evening.campaign))


def test_nothing_saves_a_blazing_pc_or_gives_them_a_second_action():
    evening = fight("hp tansy 6", "death tansy blaze", "hp tansy -2", "hp tansy 6", "damage bear 1")
    evening.refuses("death tansy avoid")
    evening("strike tansy on=bear", "settle")
    assert (len(waiting(evening.campaign)), evening.status["fear"]) == (1, 9)
    evening.refuses("roll tansy")


def tagged(*lines):
    return fight("hope tansy 3", "tag tansy orrin on=bear dice=11/4/2/8", "settle", *lines)


@pytest.mark.parametrize("line", ["hit tansy bear dice=4/4/3/3", "hit orrin bear dice=3/3/4/4"])
def test_a_tag_teams_damage_is_one_blow(line):
    evening = tagged()
    assert "15 damage" in evening(line)
    assert bear_hp(evening) == 2
    assert "6 damage" in evening("hit orrin bear dice=3/3")


def test_half_of_a_tag_teams_dice_are_not_taken_for_the_blow():
    evening = tagged()
    offer = next(offer for offer in evening.played.card.offers if offer.key == "enter")
    assert "all 4 dice" in evening.refuses("hit tansy bear dice=4/4")
    assert "43 damage" in evening(f"{offer.line} critical dice=4/4/3/3")
    assert "9 damage" in tagged()("hit tansy bear alone dice=4/4")


def test_what_the_players_mark_on_paper_does_not_pile_up_here():
    evening = Evening("pc add Wren", "pc add Odo", "set sheets players")
    for _ in range(4):
        evening("effect wren hag-stone face=foul on=odo anyway")
        assert "No rest clears 2" in evening("effect wren bone-point face=foul on=odo anyway")
    assert "all their Stress" in evening("effect wren bridle face=foul on=odo anyway")
    odo = evening.status["party"]["odo"]
    assert (odo["stress_marked"], odo["hp_marked"], odo["conditions"]) == (0, 0, ["cursed"])


def test_a_count_from_before_the_players_took_the_sheets_makes_nobody_vulnerable():
    evening = fight("stress tansy 6", "set sheets players")
    assert evening.status["party"]["tansy"]["conditions"] == []


def test_a_comma_after_a_name_is_no_part_of_it():
    evening = fight("pc arm orrin Mother's Knife, d8", "experience orrin Poacher, +3", "pc add Pip, evasion=9")
    orrin = evening.campaign.party["orrin"]
    assert (orrin.weapons["mothers-knife"].name, orrin.experiences) == ("Mother's Knife", {"Poacher": 3})
    assert evening.campaign.party["pip"].name == "Pip"
