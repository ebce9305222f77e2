"""Action, reaction, group and tag team rolls."""

import pytest

from helpers import Evening


def start(*lines):
    return Evening("pc add Wren agility=2 strength=1", "pc add Odo agility=-1", "hope wren 4", "fear 5", *lines)


def total(evening):
    return evening.status["roll"]["total"]


def hope_and_fear(evening):
    return [pc["hope"] for pc in evening.status["party"].values()], evening.status["fear"]


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        ("dice=9/4", 13),
        ("trait=agility dice=9/4", 15),
        ("trait=presence dice=9/4", 13),
        ("trait=agility -3 dice=9/4", 12),
        ("adv dice=9/4/6", 19),
        ("dis dice=9/4/6", 7),
        ("adv help=odo dice=9/4/5/2", 18),
        ("dis help=odo dice=9/4/5/2", 10),
    ],
)
def test_the_total(terms, expected):
    assert total(start(f"roll wren {terms}")) == expected


@pytest.mark.parametrize(
    "line",
    ["dice=13/1", "dice=1/13", "adv dice=9/4/7", "help=odo dice=9/4/7"],
)
def test_the_duality_dice_are_d12s_and_the_others_d6s(line):
    assert start().refuses(f"roll wren {line}")


@pytest.mark.parametrize(
    ("said", "words", "after"),
    [
        ("12h", "success with Hope", ([5, 2], 5)),
        ("11h", "failure with Hope", ([5, 2], 5)),
        ("12f", "success with Fear", ([4, 2], 6)),
        ("11f", "failure with Fear", ([4, 2], 6)),
        ("crit", "critical success.", ([5, 2], 5)),
    ],
)
def test_a_called_roll_meets_the_difficulty_at_or_above(said, words, after):
    evening = start(f"roll wren dc=12 said={said}")
    assert words in evening("settle")
    assert hope_and_fear(evening) == after


@pytest.mark.parametrize(
    ("dice", "words"), [("9/4", ": 13, success."), ("2/4", ": 6, failure."), ("1/1", ": 2, critical success.")]
)
def test_a_reaction_is_with_neither_hope_nor_fear(dice, words):
    evening = start("stress wren 2", f"roll wren reaction dice={dice}")
    assert words in evening("settle")
    assert (hope_and_fear(evening), evening.status["party"]["wren"]["stress_marked"]) == (([4, 2], 5), 2)


@pytest.mark.parametrize(("line", "words"), [("reaction help=odo", "reaction"), ("help=wren", "wren")])
def test_nobody_helps_a_reaction_or_themselves(line, words):
    assert words in start().refuses(f"roll wren {line}").lower()


@pytest.mark.parametrize(
    ("which", "dice", "expected"), [("hope", "12", 12 + 4 + 5), ("fear", "12", 9 + 12 + 5), ("both", "1/12", 13 + 5)]
)
def test_a_reroll_keeps_the_other_dice_and_the_modifier(which, dice, expected):
    assert total(start("roll wren trait=agility adv dice=9/4/3", f"reroll {which} dice={dice}")) == expected


@pytest.mark.parametrize("first", ["said=5f", "dice=1/4"])
@pytest.mark.parametrize("who_rolls", ["screen", "players"])
@pytest.mark.parametrize(("again", "expected"), [("said=17h", 17), ("dice=9/4", 15), ("said=9/4", 15)])
def test_a_rerolled_call_leaves_nothing_of_the_first(first, who_rolls, again, expected):
    evening = start(f"set dice {who_rolls}", f"roll wren trait=agility {first}", f"reroll {again}")
    assert total(evening) == expected
    evening("settle")
    assert hope_and_fear(evening) == ([5, 2], 5)


def test_the_screen_rerolls_a_called_roll_with_its_modifier_and_advantage():
    evening = start("roll wren trait=agility adv said=5f")
    evening.dice = lambda sides: sides
    evening("reroll")
    assert total(evening) == 12 + 12 + 2 + 6


def test_players_who_roll_their_own_dice_are_asked_for_the_reroll():
    evening = start("set dice players", "roll wren said=5f", "reroll")
    assert total(evening) is None
    evening("said 14h", "settle")
    assert hope_and_fear(evening) == ([5, 2], 5)


@pytest.mark.parametrize(("others", "bonus"), [("passed=2", 2), ("failed=2", -2), ("passed=1 failed=3", -2)])
def test_a_groups_called_reactions_modify_the_leaders_roll(others, bonus):
    assert total(start(f"group wren {others} +1 dice=9/4")) == 14 + bonus


@pytest.mark.parametrize(("theirs", "bonus"), [([9, 4, 3, 3], 2), ([9, 4, 2, 1], 0), ([1, 2, 2, 1], -2)])
def test_the_screen_rolls_a_groups_reactions_and_real_dice_are_the_leaders(theirs, bonus):
    evening, faces = start("pc add Tam"), iter(theirs)
    evening.dice = lambda sides: next(faces)
    evening("group wren dc=12 dice=7/5")
    assert (total(evening), hope_and_fear(evening)) == (12 + bonus, ([4, 2, 2], 6))


@pytest.mark.parametrize(
    ("dice", "better", "worse"),
    [
        ("2/3/3/1", 4, 5),
        ("3/1/2/3", 4, 5),
        ("5/1/4/9", 13, 6),
        ("5/9/9/4", 13, 14),
        ("9/4/1/1", 2, 13),
        ("9/4/11/4", 13, 15),
    ],
)
def test_a_tag_team_takes_the_better_result_and_can_swap_back_and_forth(dice, better, worse):
    evening = start(f"tag wren odo dc=12 dice={dice}")
    for expected in (better, worse, better):
        assert total(evening) == expected
        evening("swap")


def test_a_lone_roll_has_nothing_to_swap():
    assert "tag team" in start("roll wren dice=9/4").refuses("swap")


@pytest.mark.parametrize(("traits", "partners"), [("trait=agility", 12), ("trait=agility theirs=finesse", 13)])
def test_each_of_a_tag_team_adds_their_own_trait(traits, partners):
    assert total(start(f"tag wren odo dc=12 {traits} dice=1/2/9/4")) == partners


@pytest.mark.parametrize(("said", "after"), [("15h", ([2, 3], 5)), ("15f", ([1, 2], 7))])
def test_a_tag_team_costs_three_hope_and_awards_for_both(said, after):
    assert hope_and_fear(start(f"tag wren odo said={said}", "settle")) == after


def test_each_pc_begins_one_tag_team_a_session():
    evening = start("tag wren odo said=15h", "settle", "hope wren 6", "scene")
    assert "already begun" in evening.refuses("tag wren odo")
    evening("tag odo wren said=15h", "settle", "session", "tag wren odo said=15h")
    assert evening.status["roll"]["pc"] == "wren"


@pytest.mark.parametrize(("dice", "held"), [("8/5", []), ("8/4", ["restrained"])])
def test_breaking_free_is_strength_against_the_holders_difficulty(dice, held):
    evening = start("add bear", "use bear bite wren dice=19/1/1/1", "take 1", f"free wren dice={dice}")
    assert evening.status["roll"]["difficulty"] == 14
    evening("settle")
    assert evening.status["party"]["wren"]["conditions"] == held


def test_an_adversarys_experience_raises_the_difficulty_for_a_fear():
    evening = start("add bear", "oppose bear ambusher wren dice=9/4")
    assert (evening.status["roll"]["difficulty"], evening.status["fear"]) == (17, 4)


@pytest.mark.parametrize(("condition", "expected"), [("vulnerable", 16), ("hidden", 10)])
def test_a_targets_condition_gives_the_edge(condition, expected):
    assert total(start("add bear", f"condition bear {condition}", "roll wren on=bear dice=9/4/3")) == expected


def test_one_call_replaces_both_of_a_tag_teams_results():
    assert "tag team" in start("tag wren odo said=15f").refuses("swap")
    assert "tag team" in start("tag wren odo dice=9/4/3/1", "reroll said=15f").refuses("swap")


def test_players_who_roll_their_own_dice_are_waited_for():
    assert total(start("set dice players", "roll wren")) is None


def test_a_group_needs_somebody_besides_its_leader():
    assert "leader" in start().refuses("group wren with=wren,odo")
    assert "more than one" in Evening("pc add Wren").refuses("group wren")


def test_only_an_open_roll_can_be_discarded():
    assert "No roll is open" in start().refuses("discard")


def test_a_hex_twists_an_action_roll_but_not_a_reaction():
    evening = start("add jagged-knife-hexer", "use jagged-knife-hexer hex wren", "roll wren reaction dice=9/4")
    assert "twisted" in evening.refuses("twist")
    evening("settle", "roll wren dice=9/4", "twist", "settle")
    assert (hope_and_fear(evening), evening.status["foes"]["jagged-knife-hexer"]["stress_marked"]) == (([4, 2], 6), 1)
