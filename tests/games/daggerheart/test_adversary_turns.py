"""Spotlights, attacks, reactions and defeat."""

import pytest

from helpers import Evening


def start(*lines):
    return Evening("pc add Wren evasion=11 thresholds=7/14 armor=2", "add bear", "add dire-wolf", "fear 5", *lines)


def wren(evening, key):
    return evening.status["party"]["wren"][key]


def defeated(evening):
    return [id_ for id_, foe in evening.status["foes"].items() if foe["defeated"]]


@pytest.mark.parametrize(
    "ending",
    [
        "crit valor",
        "crit valor wren",
        "report wren failure-hope",
        "roll wren dice=9/4; settle",
        "rest short dice=1; fear 4",
        "scene",
        "session",
    ],
)
def test_what_ends_the_gms_turn_makes_the_next_spotlight_free(ending):
    evening = start("spotlight bear", "spotlight dire-wolf", *ending.split("; "), "spotlight bear")
    assert evening.status["fear"] == 4
    evening("spotlight dire-wolf")
    assert evening.status["fear"] == 3


@pytest.mark.parametrize("lines", ["roll wren reaction dice=9/4; settle", "roll wren dice=9/4; discard"])
def test_a_reaction_or_a_discarded_roll_leaves_the_gms_turn_running(lines):
    assert "has had its spotlight" in start("spotlight bear", *lines.split("; ")).refuses("spotlight bear")


@pytest.mark.parametrize("line", ["spotlight bear", "attack bear wren", "use bear bite wren", "resist bear 10"])
def test_a_defeated_adversary_does_nothing(line):
    assert "defeated" in start("hp bear 7").refuses(line)


@pytest.mark.parametrize(
    ("terms", "verdict", "fear"),
    [
        ("12 dice=12", "12 against 12, and succeeds", 5),
        ("12 dice=11", "11 against 12, and fails", 5),
        ("25 dice=20", "20 against 25, and succeeds", 5),
        ("25 dice=19", "19 against 25, and fails", 5),
        ("12 exp=ambusher dice=9", "12 against 12, and succeeds", 4),
    ],
)
def test_an_adversarys_reaction_is_a_d20_on_which_20_succeeds(terms, verdict, fear):
    evening = start()
    assert verdict in evening(f"resist bear {terms}")
    assert evening.status["fear"] == fear


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ("dice=9", "misses Wren"),
        ("dice=10/2", "hits Wren: 5 physical"),
        ("+2 dice=8/2", "hits Wren: 5 physical"),
        ("-1 exp=ambusher dice=8/2", "hits Wren: 5 physical"),
        ("-1 exp=ambusher dice=7", "misses Wren"),
        ("adv dice=2/10/2", "hits Wren: 5 physical"),
        ("dis dice=20/9", "misses Wren"),
        ("-15 dice=20/2", "hits Wren: 13 physical"),
    ],
)
def test_an_attack_meets_evasion(terms, words):
    assert words in start()(f"attack bear wren {terms}")


def test_an_unconscious_pc_cannot_be_attacked():
    evening = start("hp wren 6", "death wren avoid dice=12")
    assert "unconscious" in evening.refuses("attack bear wren")


def test_an_adversary_that_attacks_is_hidden_no_longer():
    evening = start("condition bear hidden", "condition bear restrained", "condition dire-wolf hidden")
    evening("attack bear wren dice=2")
    assert [foe["conditions"] for foe in evening.status["foes"].values()] == [["restrained"], ["hidden"]]


def test_a_feature_is_refused_only_when_its_stress_does_not_fit():
    evening = start("stress bear 1", "use bear bite wren dice=2")
    assert (evening.status["foes"]["bear"]["stress_marked"], evening.status["foes"]["bear"]["hp_marked"]) == (2, 0)
    assert "costs 1 Stress" in evening.refuses("use bear bite wren anyway")


@pytest.mark.parametrize(("count", "damage"), [("", 9), ("count=3", 9), ("count=2", 6)])
def test_a_group_attack_is_one_hit_from_all_who_join(count, damage):
    evening = start("add sellsword 4", "hp sellsword-4 1")
    assert "Only 3" in evening.refuses("use sellsword group-attack wren count=4")
    assert f"hits Wren: {damage} physical" in evening(f"use sellsword group-attack wren {count} dice=15")


@pytest.mark.parametrize(("damage", "fallen"), [(0, 0), (3, 1), (4, 2), (7, 2), (8, 3)])
def test_overkill_fells_one_more_minion_for_each_full_measure(damage, fallen):
    assert len(defeated(start("add sellsword 4", f"damage sellsword {damage}"))) == fallen


@pytest.mark.parametrize("spill", ["bear", "sellsword", "sellsword-2"])
def test_overkill_reaches_only_other_minions_still_fighting(spill):
    evening = start("add sellsword 2", "hp sellsword-2 1")
    assert evening.refuses(f"damage sellsword 9 spill={spill}")


@pytest.mark.parametrize(("die", "down"), [(5, ["skeleton-warrior"]), (6, [])])
def test_a_skeleton_rises_whole_on_a_six(die, down):
    evening = start("add skeleton-warrior")
    assert "defeated" in evening.refuses("use skeleton-warrior wont-stay-dead")
    evening("hp skeleton-warrior 3", f"use skeleton-warrior wont-stay-dead dice={die}")
    assert (defeated(evening), evening.status["foes"]["skeleton-warrior"]["hp_marked"]) == (down, 3 * len(down))


def test_the_last_adversary_does_not_rise():
    evening = Evening("add skeleton-warrior", "hp skeleton-warrior 3")
    assert "needs another adversary" in evening.refuses("use skeleton-warrior wont-stay-dead dice=6")
    evening("use skeleton-warrior wont-stay-dead dice=6 anyway")
    assert defeated(evening) == ["skeleton-warrior"]


def test_a_forced_reaction_has_its_own_difficulty_or_else_the_adversarys():
    evening = start("add sylvan-soldier", "add cult-fang")
    assert "Agility against 15" in evening("use sylvan-soldier forest-control wren")
    evening("foe edit cult-fang difficulty=17")
    assert "Instinct against 17" in evening("use cult-fang pick-off-the-straggler wren")


def test_a_falling_tree_needs_no_attack_roll():
    evening = start("add sylvan-soldier", "use sylvan-soldier forest-control wren")
    evening.dice = lambda sides: 7
    assert "hits Wren: 7 physical" in evening("react failed")


def test_hobbling_lasts_until_an_hp_is_cleared():
    evening = start("use dire-wolf hobbling-strike wren dice=15/1/1/1")
    assert "direct" in evening.refuses("take armor")
    evening("take", "scene", "hp wren +1")
    assert (wren(evening, "hp_marked"), wren(evening, "conditions")) == (3, ["vulnerable"])
    evening("hp wren -1")
    assert wren(evening, "conditions") == []


def test_typed_damage_answers_only_the_same_blow():
    evening = start("add cult-fang", "use cult-fang pick-off-the-straggler wren", "attack bear wren dice=15/2")
    evening("damage wren 4")
    assert (wren(evening, "hp_marked"), evening.status["fear"]) == (1, 5)
    evening("damage wren 5")
    assert (wren(evening, "hp_marked"), evening.status["fear"]) == (2, 6)
    assert "No blow" in evening.refuses("take")


def test_a_scene_clears_away_only_the_defeated():
    assert list(start("hp bear 7", "scene").status["foes"]) == ["dire-wolf"]


def test_the_next_to_take_an_id_starts_clean():
    evening = start("condition bear vulnerable", "condition dire-wolf hidden", "dismiss bear", "add bear")
    assert {id_: foe["conditions"] for id_, foe in evening.status["foes"].items()} == {
        "dire-wolf": ["hidden"],
        "bear": [],
    }


def test_the_defeated_take_no_more_damage():
    assert "already defeated" in start("hp bear 7").refuses("damage bear 3")


@pytest.mark.parametrize(("damage", "marked"), [(6, 1), (7, 2), (14, 2), (15, 3)])
def test_resistance_halves_and_rounds_up(damage, marked):
    evening = start("add skeleton-warrior", f"damage skeleton-warrior {damage} phy")
    assert evening.status["foes"]["skeleton-warrior"]["hp_marked"] == marked


def test_only_a_horde_weakens():
    assert "hits Wren: 5 physical" in start("hp bear 6")("attack bear wren dice=15/2")


def test_a_fierce_encounter_adds_two_to_a_features_damage_too():
    evening = start("encounter prepare Den", "encounter add den bear", "encounter fierce den", "encounter start den")
    assert "hits Wren: 15 physical" in evening("use bear-2 bite wren dice=15/1/1/1")
    assert "hits Wren: 7 physical" in evening("attack bear-2 wren dice=15/2")


@pytest.mark.parametrize(("dice", "stress"), [("3/3", 0), ("12/11", 1), ("2/1", 2)])
def test_a_critical_reaction_escapes_what_a_success_suffers(dice, stress):
    evening = start("add cult-fang", "use cult-fang pick-off-the-straggler wren", f"react dice={dice}")
    assert wren(evening, "stress_marked") == stress


def test_a_blow_that_is_skipped_never_lands():
    assert "No blow" in start("attack bear wren dice=15/2", "skip").refuses("take")


def test_momentum_gains_fear_even_when_players_keep_their_sheets():
    assert start("set sheets players", "attack bear wren dice=15/2", "take 1").status["fear"] == 6


def test_a_blow_that_wounds_nobody_needs_no_armor():
    evening = start("pc edit wren immune=phy", "damage wren 9 armor")
    assert (wren(evening, "hp_marked"), wren(evening, "armor_marked")) == (0, 0)


def test_a_dying_knights_blow_takes_a_d4_of_hope():
    evening = start("hope wren 6", "add skeleton-knight", "hp skeleton-knight 5")
    evening("use skeleton-knight dig-two-graves wren dice=15/1")
    evening.dice = lambda sides: sides
    evening("take")
    # Terrifying takes one more.
    assert wren(evening, "hope") == 6 - 4 - 1
