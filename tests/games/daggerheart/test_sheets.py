"""Levels, tracks, death moves and rests."""

import pytest

from helpers import Evening


def start(*lines):
    return Evening("pc add Wren thresholds=7/14 armor=3", "pc add Odo", "fear 0", *lines)


def wren(evening, *keys):
    return tuple(evening.status["party"]["wren"][key] for key in keys)


def test_a_level_raises_both_thresholds_by_one():
    evening = start("pc level wren")
    assert (wren(evening, "level"), evening.campaign.party["wren"].thresholds) == ((2,), (8, 15))


def test_new_tiers_come_at_two_five_and_eight_and_ten_is_the_top():
    evening = start()
    said = {level: evening("pc level odo") for level in range(2, 11)}
    assert [level for level, words in said.items() if "Tier" in words] == [2, 5, 8]
    assert "highest" in evening.refuses("pc level odo")


def test_a_smaller_sheet_keeps_only_the_marks_that_fit():
    evening = start("hp wren 5", "stress wren 5", "armor wren 3", "hope wren 6")
    keys = ("hp_marked", "stress_marked", "armor_marked", "hope")
    evening("pc edit wren hp=9 stress=9 armor=4")
    assert wren(evening, *keys) == (5, 5, 3, 6)
    evening("pc edit wren hp=4 stress=3 armor=1 scars=1")
    assert wren(evening, *keys) == (4, 3, 1, 5)


def test_only_the_campaigns_first_session_brings_fear_with_a_pc():
    assert start("pc add Tam", "session", "pc add Mab").status["fear"] == 1


@pytest.mark.parametrize(("die", "most_hope"), [(3, 5), (4, 6)])
def test_avoiding_death_scars_on_the_level_or_less(die, most_hope):
    evening = start("pc edit wren level=3", "hp wren 6", f"death wren avoid dice={die}", "hp wren 1", "hope wren +6")
    assert wren(evening, "hope") == (most_hope,)


@pytest.mark.parametrize("line", ["avoid dice=13", "risk dice=13/1", "risk dice=1/13"])
def test_death_moves_roll_d12s(line):
    assert "12" in start("hp wren 6").refuses(f"death wren {line}")


@pytest.mark.parametrize(("terms", "left"), [("dice=8/2", (0, 3)), ("dice=4/2 stress=4", (5, 2)), ("dice=2/1", (4, 5))])
def test_risking_it_all_clears_at_least_one_hp_and_wastes_nothing(terms, left):
    evening = start("stress wren 5", "hp wren 6", f"death wren risk {terms}")
    assert wren(evening, "hp_marked", "stress_marked") == left


def test_a_death_move_waits_for_the_last_hp_and_healing_calls_it_off():
    evening = start("hp wren 5")
    assert "1 HP unmarked" in evening.refuses("death wren blaze")
    assert "death move" in evening("hp wren 6")
    evening("hp wren 5")
    assert "Nothing is waiting" in evening.refuses("skip")


@pytest.mark.parametrize(("length", "conditions"), [("short", ["unconscious"]), ("long", [])])
def test_only_a_long_rest_wakes_the_unconscious(length, conditions):
    evening = start("hp wren 6", "death wren avoid dice=12", f"rest {length}")
    assert wren(evening, "conditions") == (conditions,)


def test_an_ally_who_tends_the_unconscious_wakes_them():
    evening = start("hp wren 6", "death wren avoid dice=12", "rest short")
    assert "Wren clears 3 HP" in evening("downtime odo tend on=wren dice=2")
    assert wren(evening, "hp_marked", "conditions") == (3, [])


@pytest.mark.parametrize(("level", "tier"), [(1, 1), (2, 2), (4, 2), (5, 3), (7, 3), (8, 4), (10, 4)])
def test_a_short_rest_mends_a_d4_and_the_tier(level, tier):
    evening = start(f"pc edit wren level={level} stress=9", "stress wren 8", "rest short")
    evening("downtime wren unwind dice=1")
    assert wren(evening, "stress_marked") == (8 - 1 - tier,)


def test_a_rest_can_clear_the_last_hp_marked():
    assert wren(start("hp wren 1", "rest short", "downtime wren tend dice=4"), "hp_marked") == (0,)


def test_preparing_alone_gains_one_hope_each_time():
    evening = start("rest short", "downtime wren prepare", "downtime wren prepare")
    assert wren(evening, "hope") == (4,)
    evening("rest short", "downtime odo prepare")
    assert [pc["hope"] for pc in evening.status["party"].values()] == [4, 3]


def test_three_who_prepare_together_gain_two_each():
    evening = start("pc add Tam", "rest short", *(f"downtime {pc} prepare" for pc in ("wren", "odo", "tam")))
    assert [pc["hope"] for pc in evening.status["party"].values()] == [4, 4, 4]


@pytest.mark.parametrize("next_", ["rest short", "scene"])
def test_unused_downtime_is_not_saved_up(next_):
    evening = start("rest long", next_)
    evening(*["downtime wren prepare"] * 2 * (next_ != "scene"))
    assert "no downtime move" in evening.refuses("downtime wren prepare")


def test_extended_downtime_gains_a_d6_for_each_pc():
    evening = start()
    assert evening.refuses("interlude dice=7/1")
    evening("interlude dice=6/3")
    assert evening.status["fear"] == 9


@pytest.mark.parametrize("break_", ["interlude", "rest long"])
def test_three_short_rests_are_allowed_again_after_a_longer_one(break_):
    evening = start(*["rest short"] * 3, break_, *["rest short"] * 3)
    assert "has to be long" in evening.refuses("rest short")


def test_players_with_their_own_sheets_are_told_the_whole_amount():
    evening = start("set sheets players")
    assert evening("stress wren +9") == "Wren marks 9 Stress."
    assert wren(evening, "hp_marked") == (0,)
    assert "death move" not in evening("hp wren +6")
    assert "clears 1 Stress" in evening("report odo critical")


def test_the_screens_own_tracks_are_told_with_their_tally():
    evening = start()
    assert evening("hp wren +2") == "Wren marks 2 HP (2 of 6 marked)."
    assert evening("stress wren +2") == "Wren marks 2 Stress (2 of 6 marked)."
    assert evening("stress wren -1") == "Wren clears 1 Stress (1 of 6 marked)."
    assert "Stress" not in evening("report odo critical")


@pytest.mark.parametrize(("sheet", "expected"), [("class=guardian", (9, 7)), ("class=wizard evasion=13", (13, 5))])
def test_a_class_gives_the_evasion_and_hp_that_are_not_given(sheet, expected):
    tam = start(f"pc add Tam {sheet}").campaign.party["tam"]
    assert (tam.evasion, tam.hp) == expected


@pytest.mark.parametrize("name", ["Wren", "Odo", "Bear"])
def test_a_new_pc_never_replaces_somebody_of_that_name(name):
    assert "already goes by" in start("pc retire odo", "add bear").refuses(f"pc add {name}")


def test_a_pc_who_leaves_takes_no_condition_or_question_along():
    evening = start("condition wren restrained", "hp wren 6", "pc retire wren")
    assert evening.status["standing"] == {}
    assert "Nothing is waiting" in evening.refuses("skip")


def test_a_death_move_answers_only_its_own_question():
    evening = start("hp wren 6", "hp odo 6", "death wren avoid dice=12")
    assert "the death move for Odo" in evening("skip")
    assert "Nothing is waiting" in evening.refuses("skip")


def test_only_a_long_rest_advances_a_countdown():
    assert "long rest" in start("countdown add long-term 4 War").refuses("rest short advance=war")
