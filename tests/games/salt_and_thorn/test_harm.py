"""Counts, damage, and what adversaries do."""

import pytest

from helpers import Evening


def start(*lines):
    return Evening("pc add Wren evasion=11 thresholds=7/14 armor=1", *lines)


def wren(evening):
    return evening.status["party"]["wren"]


def defeated(evening):
    return [id_ for id_, foe in evening.status["foes"].items() if foe["defeated"]]


COUNTS = {
    "fear": (12, lambda status: status["fear"]),
    "year": (12, lambda status: status["year"]["left"]),
    "hope wren": (6, lambda status: status["party"]["wren"]["hope"]),
    "hp wren": (6, lambda status: status["party"]["wren"]["hp_marked"]),
    "hp redcap": (6, lambda status: status["foes"]["redcap"]["hp_marked"]),
    "stress wren": (6, lambda status: status["party"]["wren"]["stress_marked"]),
    "stress redcap": (3, lambda status: status["foes"]["redcap"]["stress_marked"]),
}


@pytest.mark.parametrize("line", COUNTS)
def test_a_count_is_set_or_changed_within_its_range(line):
    top, read = COUNTS[line]
    evening = start("add redcap", f"{line} 2", f"{line} +1", f"{line} -2")
    assert read(evening.status) == 1
    assert f"0 to {top}" in evening.refuses(f"{line} {top + 1}")
    assert "1" in evening.refuses(f"{line} -2")
    said = evening(f"{line} +20")
    assert read(evening.status) == top
    assert ("1 HP" if line.startswith("stress") else "lost") in said


@pytest.mark.parametrize(("marked", "gain", "hp"), [(5, 1, 0), (5, 3, 1), (6, 1, 1), (6, 4, 1)])
def test_stress_that_does_not_fit_is_one_hp_in_all(marked, gain, hp):
    evening = start(f"stress wren {marked}", f"stress wren +{gain}")
    assert (wren(evening)["stress_marked"], wren(evening)["hp_marked"]) == (6, hp)
    assert wren(evening)["conditions"] == ["vulnerable"]
    evening("stress wren -1")
    assert wren(evening)["conditions"] == []


@pytest.mark.parametrize(("damage", "hp"), [(0, 0), (1, 1), (7, 1), (8, 2), (14, 2), (15, 3), (30, 3)])
def test_a_foes_thresholds_are_met_at_or_above(damage, hp):
    assert start("add redcap", f"damage redcap {damage}").status["foes"]["redcap"]["hp_marked"] == hp


@pytest.mark.parametrize(
    ("words", "hp", "armor"),
    [("6", 1, 0), ("7", 2, 0), ("14 mag", 3, 0), ("14 armor", 2, 1), ("6 armor", 0, 1), ("14 direct", 3, 0)],
)
def test_a_pcs_thresholds_and_armor(words, hp, armor):
    hero = wren(start(f"damage wren {words}"))
    assert (hero["hp_marked"], hero["armor_marked"]) == (hp, armor)


def test_armor_needs_a_slot_and_damage_that_is_not_direct():
    assert "direct" in start().refuses("damage wren 9 direct armor")
    assert "no Armor Slot" in start("damage wren 9 armor").refuses("damage wren 9 armor")


def test_resistance_rounds_up_and_massive_damage_is_a_setting():
    assert wren(start("pc edit wren resists=phy", "damage wren 13"))["hp_marked"] == 2
    assert wren(start("pc edit wren resists=phy", "damage wren 14 phy mag"))["hp_marked"] == 3
    assert wren(start("set massive-damage on", "damage wren 28"))["hp_marked"] == 4


def test_the_screen_asks_for_thresholds_only_when_it_keeps_the_sheets():
    evening = Evening("pc add Wren", "add redcap")
    assert "thresholds are not known" in evening.refuses("damage wren 9")
    evening("set sheets players")
    assert "9 physical" in evening("damage wren 9")
    assert "17 to hit, 9 physical" in evening("attack redcap wren dice=15/6")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("dice=9/6", "hits Wren: 9 physical"),
        ("dice=8", "misses"),
        ("-20 dice=20/6", "hits Wren: 19 physical"),
        ("adv dice=2/9/6", "hits Wren"),
        ("dis dice=19/2", "misses"),
    ],
)
def test_an_attack_against_evasion(words, said):
    assert said in start("add redcap")(f"attack redcap wren {words}")


def test_a_horde_weakens_at_half_its_hp():
    evening = start("add trooping-gentry", "hp trooping-gentry 2")
    assert "13 physical" in evening("attack trooping-gentry wren dice=15/5/5")
    assert "8 physical" in evening("hp trooping-gentry 3", "attack trooping-gentry wren dice=15/5")


@pytest.mark.parametrize(("words", "fallen"), [("0", 0), ("2", 1), ("3", 2), ("6", 3), ("99", 4), ("99 alone", 1)])
def test_overkill_falls_on_minions_of_the_same_block(words, fallen):
    evening = start("add redcap", "add wisp 4", f"damage wisp {words}")
    assert defeated(evening) == ["wisp", "wisp-2", "wisp-3", "wisp-4"][:fallen]


def test_alone_and_named_minions_are_refused():
    assert "not both" in start("add wisp 3").refuses("damage wisp 9 spill=wisp-3 alone")


def test_the_gm_can_choose_where_overkill_falls():
    assert defeated(start("add wisp 3", "damage wisp 3 spill=wisp-3")) == ["wisp", "wisp-3"]


FEAR_FEATURES = {
    "wisp every-light-at-once": "guise",
    "redcap cap-wants-dyeing": "blight",
    "water-horse plunge-for-the-deep": "bind",
    "trooping-gentry old-road-runs-through": "fend",
    "fair-one offense-taken": "boon",
    "old-thing-of-the-wood wood-has-eyes": "ken",
    "familiar what-it-sees-she-sees": "ken",
    "overlooked-hag ill-wishing": "blight",
}


@pytest.mark.parametrize(("feature", "type_"), FEAR_FEATURES.items())
def test_a_woe_of_its_type_makes_a_fear_feature_free(feature, type_):
    other = "ken" if type_ == "fend" else "fend"
    evening = start(f"add {feature.split()[0]}", f"mark {other} 6", f"use {feature}")
    assert evening.status["fear"] == 0
    assert "1 Fear" in evening.refuses(f"use {feature}")
    evening(f"mark {type_} 12", f"use {feature}")
    assert (evening.status["fear"], evening.status["woes"]) == (0, {other: 1, type_: 2})


def test_a_group_attack_has_no_discount_and_is_one_hit():
    evening = start("add wisp 3", *(f"mark {type_} 6" for type_ in set(FEAR_FEATURES.values())))
    assert "hits Wren: 6 physical" in evening("use wisp group-attack wren dice=20")
    assert evening.status["fear"] == 0


def test_a_feature_cannot_be_paid_for_at_full_stress():
    evening = start("add fair-one", *["use fair-one court-attends"] * 4)
    assert "1 Stress" in evening.refuses("use fair-one court-attends")


def test_the_redcaps_next_wound_festers_until_a_fair_face():
    evening = start("add redcap", "use redcap cap-wants-dyeing", *["attack redcap wren dice=15/6", "damage wren 9"] * 2)
    assert (wren(evening)["hp_marked"], wren(evening)["hp_locked"]) == (4, 2)
    evening("charm wren magpie-count anyway on=wren dice=9/4", "settle")
    evening(evening.played.card.offers[0].line)
    assert wren(evening)["hp_locked"] == 0


def test_bone_point():
    evening = start("add redcap", "learn wren bone-point", "charm wren bone-point on=wren dice=9/4", "settle")
    assert (wren(evening)["hp_marked"], wren(evening)["hp_locked"], wren(evening)["conditions"]) == (2, 2, ["cursed"])
    evening("mark blight 5", "unleash wren bone-point on=redcap")
    assert evening.status["foes"]["redcap"]["hp_marked"] == 5


def test_plunge_for_the_deep_loops_on_action_rolls():
    evening = start("add water-horse", "use water-horse hold-fast wren", "use water-horse plunge-for-the-deep")
    evening("roll wren reaction dice=2/1", "settle", *["report wren failure-hope"] * 2)
    assert wren(evening)["hp_marked"] == 0
    evening("roll wren dice=2/1", "settle")
    assert (wren(evening)["hp_marked"], evening.status["countdowns"]["plunge-for-the-deep"]["left"]) == (2, 3)
    evening("lift wren restrained", *["report wren failure-hope"] * 3)
    assert wren(evening)["hp_marked"] == 2
    evening("dismiss water-horse")
    assert evening.status["countdowns"] == {}


def test_a_forced_roll_is_a_reaction_at_the_blocks_difficulty():
    said = start("add trooping-gentry")("use trooping-gentry music-pulls wren")
    assert "reaction roll: Presence or Instinct against 14" in said


@pytest.mark.parametrize("lines", [["damage familiar 8"], ["hp familiar 3"], ["hp familiar 2", "stress familiar +3"]])
def test_the_familiar_is_sent_home_and_its_mistress_feels_it(lines):
    evening = start("add familiar", "add overlooked-hag")
    assert "sent home" in evening(*lines)
    assert evening.status["foes"]["overlooked-hag"]["stress_marked"] == 1


def test_the_old_thing_only_sheds_its_shape():
    assert "sheds its shape" in start("add old-thing-of-the-wood")("hp old-thing-of-the-wood 9")


def test_presenting_a_ward_takes_no_roll_and_marks_nothing():
    evening = start("add redcap")
    before = evening.status
    assert "must break off" in evening("ward redcap break-off")
    assert evening.status == before


def test_a_dropped_seeming_is_no_longer_hidden():
    evening = start("add water-horse")
    assert evening.status["foes"]["water-horse"]["conditions"] == ["hidden"]
    evening("ward water-horse drop-seeming")
    assert evening.status["standing"] == {}


@pytest.mark.parametrize(
    ("foe", "charm", "advantage"),
    [
        ("redcap", "knot-the-name", True),
        ("redcap", "iron-over-the-door", False),
        ("fair-one", "iron-over-the-door", True),
        ("fair-one", "witch-bottle", True),
        ("wisp", "salt-at-the-back", True),
        ("wisp", "hag-stone", False),
    ],
)
def test_a_charm_that_answers_a_ward_has_advantage(foe, charm, advantage):
    evening = start(f"add {foe}", f"learn wren {charm}", f"charm wren {charm} on={foe} dice=9/4/3")
    assert evening.status["roll"]["total"] == (16 if advantage else 13)
