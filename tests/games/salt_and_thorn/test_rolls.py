"""Rolls and charms: defaults, costs, tutelage, the Bargain, souring and curdling."""

import pytest
from msgspec.structs import replace

from helpers import Evening

C = "charm wren salt-at-the-back"


def start(*lines):
    return Evening("pc add Wren instinct=+2", "learn wren salt-at-the-back", *lines)


def tally(evening):
    """Wren's Hope, the GM's Fear, and the boxes marked."""
    status = evening.status
    return status["party"]["wren"]["hope"], status["fear"], len(status["reckoning"]["marks"])


def wren(evening):
    return evening.status["party"]["wren"]


def peek(evening, line):
    """The total and Difficulty of a roll, which is then discarded."""
    evening(line)
    roll = evening.status["roll"]
    evening("discard")
    return roll["total"], roll["difficulty"]


def offers(evening):
    return [offer.line for offer in evening.played.card.offers] if evening.played.card else []


def test_the_default_is_the_set_difficulty_and_no_trait():
    assert peek(start(), f"{C} dice=9/4") == (13, 12)
    assert peek(start("set difficulty 15"), f"{C} dice=9/4") == (13, 15)


def test_trait_and_difficulty_are_remembered_by_pc_and_charm():
    evening = start("pc add Odo instinct=+1", "learn odo salt-at-the-back", "learn wren hag-stone")
    evening(f"{C} dc=14 trait=instinct dice=9/4", "settle")
    assert peek(evening, f"{C} dice=9/4") == (15, 14)
    assert peek(evening, "charm wren hag-stone dice=9/4") == (13, 12)
    assert peek(evening, "charm odo salt-at-the-back dice=9/4") == (13, 12)


def test_an_adversarys_difficulty_is_the_default_and_is_not_remembered():
    evening = start("add redcap", f"{C} dc=10 dice=9/4", "settle", f"{C} on=redcap dice=9/4")
    assert evening.status["roll"]["difficulty"] == 13
    evening("settle")
    assert peek(evening, f"{C} dice=9/4") == (13, 10)


def test_an_open_roll_changes_nothing_and_a_discard_leaves_nothing():
    evening = start("mark fend 6", "hope wren 3")
    before = evening.campaign
    evening(f"{C} dc=14 trait=instinct dice=3/2", "bargain her name", "sweeten")
    assert replace(evening.campaign, asks={}) == before
    evening("discard")
    assert evening.campaign == before


@pytest.mark.parametrize("line", ["mark ken", "fear +1", "scene", "roll wren", "taboo cry-witch", "rest long"])
def test_an_open_roll_bars_other_moves(line):
    assert "still open" in start(f"{C} dice=9/4").refuses(line)


def test_hope_can_be_mended_while_a_roll_is_open():
    assert tally(start(f"{C} dice=9/4", "hope wren 5", "settle")) == (6, 1, 1)


@pytest.mark.parametrize("line", ["settle", "discard", "sour", "sweeten", "bargain a year"])
def test_a_rolls_own_lines_need_a_roll(line):
    assert "No roll is open" in start().refuses(line)


@pytest.mark.parametrize(
    ("dice", "hope", "fear", "stress"),
    [("8/4", 3, 1, 2), ("4/8", 2, 2, 2), ("7/4", 3, 1, 2), ("4/7", 2, 2, 2), ("1/1", 3, 1, 1)],
)
def test_what_each_result_gives(dice, hope, fear, stress):
    plain = start("stress wren 2", f"roll wren dice={dice}", "settle")
    assert (tally(plain), wren(plain)["stress_marked"]) == ((hope, fear, 0), stress)
    assert tally(start(f"{C} dice={dice}", "settle")) == (hope, fear, 2 if dice == "1/1" else 1)
    reaction = start("stress wren 2", f"roll wren reaction dice={dice}", "settle")
    assert (tally(reaction), wren(reaction)["stress_marked"]) == ((2, 1, 0), 2)


def test_meeting_the_difficulty_succeeds():
    assert "success" in start()("roll wren dice=8/4")
    assert "failure" in start()("roll wren dice=7/4")


@pytest.mark.parametrize(
    ("words", "total"),
    [
        ("adv dice=9/4/3", 16),
        ("dis dice=9/4/3", 10),
        ("adv dis dice=9/4", 13),
        ("adv forced dice=9/4", 13),
        ("dis forced dice=9/4/3", 10),
        ("adv dis forced dice=9/4/3", 10),
        ("+2 -1 dice=9/4", 14),
        ("adv help=odo dice=9/4/3/5", 18),
        ("dis help=odo dice=9/4/3/5", 15),
    ],
)
def test_advantage_and_help(words, total):
    assert peek(start("pc add Odo"), f"{C} {words}") == (total, 12)


def test_dice_not_given_are_rolled_and_impossible_ones_refused():
    evening = start(f"{C} adv dice=9/4")
    assert 14 <= evening.status["roll"]["total"] <= 19
    assert "d12" in start().refuses(f"{C} dice=13/4")
    assert "d6" in start().refuses(f"{C} adv dice=9/4/7")


@pytest.mark.parametrize(
    ("cost", "marks"), [("", 1), ("cost=notice", 1), ("cost=demand", 1), ("cost=astray", 1), ("cost=box", 2)]
)
def test_only_one_cost_marks_a_box(cost, marks):
    assert tally(start(f"{C} dice=4/9", f"settle {cost}")) == (2, 2, marks)


def test_the_default_cost_is_notice():
    assert "notice" in start(f"{C} dice=4/9")("settle")


def test_a_demand_is_shown_next_time():
    evening = start("mark fend 6", "hope wren 3", f"{C} dice=4/9", "settle cost=demand")
    assert "demands more" in evening("unleash wren salt-at-the-back")


@pytest.mark.parametrize("opening", [f"{C} dice=9/4", f"{C} dice=2/5", f"{C} dice=5/5", "roll wren dice=4/9"])
def test_a_cost_needs_a_charms_success_with_fear(opening):
    assert "success with Fear" in start(opening).refuses("settle cost=box")


def test_knowledge_is_per_pc_and_per_face():
    evening = start("pc add Odo")
    assert "not learned" in evening.refuses("charm odo salt-at-the-back")
    assert "not learned" in evening.refuses(f"{C} face=foul")
    evening("learn odo salt-at-the-back face=foul", "learn odo evil-eye")
    assert evening.status["party"]["odo"]["charms"] == {"salt-at-the-back": ["foul"], "evil-eye": ["foul"]}


def test_with_both_faces_the_folk_known_one_is_worked():
    evening = start("pc add Odo", "learn wren evil-eye face=fair", "learn wren evil-eye")
    evening("charm wren evil-eye on=odo dice=9/4", "settle")
    assert evening.status["party"]["odo"]["conditions"] == ["cursed"]


def test_anyway_works_an_unlearned_charm_without_teaching_it():
    evening = start("charm wren hag-stone anyway dice=9/4", "settle")
    assert evening.status["reckoning"]["marks"] == ["ken"]
    assert "hag-stone" not in wren(evening)["charms"]


def test_only_a_counted_material_runs_out():
    evening = start()
    evening.campaign = replace(evening.campaign, pantry={"salt": 1})
    evening(f"{C} dice=2/1", "settle")
    assert evening.status["pantry"] == {"salt": 0}
    assert "no salt" in evening.refuses(f"{C} forced")
    evening(f"{C} anyway dice=2/1", "settle")
    assert (evening.status["pantry"], tally(evening)[2]) == ({"salt": 0}, 2)


def test_tutelage_for_cursed():
    evening = start(f"{C} dice=2/5", "settle tutelage=cursed")
    assert tally(evening) == (2, 2, 1)
    assert (wren(evening)["conditions"], wren(evening)["charms"]) == (
        ["cursed"],
        {"salt-at-the-back": ["fair", "foul"]},
    )


def test_the_cursed_pay_for_tutelage_only_in_marks():
    evening = start("condition wren cursed", f"{C} dice=2/5")
    assert "only in marks" in evening.refuses("settle tutelage=cursed")
    evening("settle tutelage=marks")
    assert tally(evening) == (2, 2, 3)


@pytest.mark.parametrize(
    "lines",
    [[f"{C} dice=5/2"], [f"{C} dice=4/9"], ["learn wren salt face=foul", f"{C} dice=2/5"], ["roll wren dice=2/5"]],
)
def test_tutelage_needs_a_failure_with_fear_and_a_face_to_learn(lines):
    assert "teaches only" in start(*lines).refuses("settle tutelage=marks")


@pytest.mark.parametrize(
    ("reading", "dice", "result"),
    [
        ("always", "3/2", (2, 2, 2)),
        ("always", "12/2", (3, 2, 3)),
        ("boxcars", "3/2", (2, 2, 1)),
        ("boxcars", "12/2", (3, 2, 2)),
    ],
)
def test_the_bargains_box_under_both_readings(reading, dice, result):
    assert tally(start(f"set bargain-box {reading}", f"{C} dice={dice}", "bargain a year", "settle")) == result


def test_boxcars_clear_a_stress_and_take_no_cost():
    evening = start("stress wren 2", f"{C} dc=30 dice=12/2", "bargain a year")
    assert "cost" in evening.refuses("settle cost=box")
    assert "The cost" not in evening("settle")
    assert wren(evening)["stress_marked"] == 1


def test_a_bargained_roll_keeps_its_modifiers_and_can_still_fail():
    evening = start(f"{C} dc=20 trait=instinct forced dice=3/2/4", "bargain her name")
    said = evening("settle tutelage=marks")
    assert "13, failure with Fear" in said
    assert "her name" in said
    assert tally(evening) == (2, 2, 4)


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        (["roll wren dice=3/2"], "Only a charm"),
        ([f"{C} dice=3/3"], "natural critical"),
        ([f"{C} said=crit"], "natural critical"),
        ([f"{C} dice=3/12"], "already shows 12"),
        ([f"{C} dice=3/2", "bargain a day"], "had its Bargain"),
        (["set dice players", C], "not been seen"),
        ([f"{C} said=7h"], "two dice"),
    ],
)
def test_when_there_is_no_bargain(lines, why):
    assert why in start(*lines).refuses("bargain a year")


def test_a_bargains_price_can_be_kept_as_a_debt():
    [debt] = start(f"{C} dice=3/2", "bargain due=midsummer her name", "settle").status["debts"].values()
    assert (debt["price"], debt["due"], debt["paid"]) == ("her name", "midsummer", False)


@pytest.mark.parametrize(
    ("said", "words", "result"),
    [
        ("17h", "17, success with Hope", (3, 1, 1)),
        ("13F", "13, success with Fear", (2, 2, 1)),
        ("11h", "11, failure with Hope", (3, 1, 1)),
        ("0f", "0, failure with Fear", (2, 2, 1)),
        ("crit", "critical", (3, 1, 2)),
        ("9/4", "15, success with Hope", (3, 1, 1)),
    ],
)
def test_a_called_total_already_holds_its_modifiers(said, words, result):
    evening = start(f"{C} trait=instinct said={said}")
    assert words in evening("settle")
    assert tally(evening) == result


def test_a_bargain_on_a_called_roll_recounts_from_the_two_dice():
    evening = start(f"{C} said=9h")
    assert "Hope die first" in evening.refuses("bargain dice=2/5 a year")
    evening("bargain dice=5/2 a year")
    assert evening.status["roll"]["total"] == 19


def test_when_players_roll_the_card_waits_for_them():
    evening = start("set dice players", C)
    assert evening.status["roll"]["total"] is None
    evening("said 13f", "settle")
    assert tally(evening) == (2, 2, 1)
    evening(C, "said")
    assert 2 <= evening.status["roll"]["total"] <= 24
    evening("discard")
    assert peek(evening, f"{C} dice=9/4") == (13, 12)


def test_when_the_screen_rolls_nothing_waits():
    assert 2 <= start(C).status["roll"]["total"] <= 24


@pytest.mark.parametrize(
    ("outcome", "result"),
    [
        ("success-hope", (3, 1, 0)),
        ("success-fear", (2, 2, 0)),
        ("failure-hope", (3, 1, 0)),
        ("failure-fear", (2, 2, 0)),
        ("critical", (3, 1, 0)),
    ],
)
def test_a_reported_roll_settles_at_once(outcome, result):
    assert tally(start(f"report wren {outcome}")) == result


def test_souring_takes_a_cost_and_comes_again_each_scene():
    evening = start("condition wren cursed", f"{C} dice=9/4", "sour", "settle cost=box")
    assert tally(evening) == (2, 2, 2)
    evening("scene", "roll wren dice=9/4", "sour", "settle", "session", "report wren success-hope", "sour", "settle")
    assert tally(evening) == (2, 4, 2)


def test_souring_is_counted_for_each_pc_and_only_once_settled():
    evening = start("pc add Odo", "condition wren cursed", "condition odo cursed")
    evening("roll wren dice=9/4", "sour", "discard", "roll wren dice=9/4", "sour", "settle")
    evening("roll odo dice=9/4", "sour", "settle")
    assert evening.status["fear"] == 4


@pytest.mark.parametrize("words", ["dice=9/9", "reaction dice=9/4", "dice=4/9", "dice=3/2"])
def test_only_a_plain_success_with_hope_sours(words):
    assert "success with Hope" in start("condition wren cursed", f"roll wren {words}").refuses("sour")


def test_only_the_cursed_sour():
    assert "not Cursed" in start("roll wren dice=9/4").refuses("sour")


def curdling(*lines):
    """A claimed Boon Woe, with Fear 0, Hope 2, 2 Stress and an empty track."""
    return start("mark boon 6", "woe boon", "stress wren 2", *lines)


@pytest.mark.parametrize(
    ("lines", "marks"),
    [
        ([f"{C} dc=30 dice=1/1", "settle"], 1),
        ([f"{C} said=crit", "settle cost=box"], 2),
        ([f"{C} dice=12/2", "bargain a year", "settle"], 2),
        (["roll wren domain=valor dice=2/2", "settle"], 0),
        (["report wren critical"], 0),
        (["crit valor wren"], 0),
        (["crit valor"], 0),
    ],
)
def test_a_boon_woe_curdles_one_critical_of_any_kind(lines, marks):
    evening = curdling()
    assert "success with Fear" in evening(*lines)
    assert (tally(evening), wren(evening)["stress_marked"]) == ((2, 1, marks), 2)
    evening("roll wren dice=1/1", "settle")
    assert tally(evening) == (3, 1, marks)


@pytest.mark.parametrize(
    "lines",
    [
        ["roll wren reaction dice=1/1", "settle"],
        ["roll wren dice=9/4", "settle"],
        ["roll wren dice=1/1", "discard"],
        ["learn wren penny-found", "hope wren 3", "unleash wren penny-found", "scene"],
    ],
)
def test_the_curdle_waits_for_a_critical_action_roll(lines):
    evening = curdling()
    assert "curdled" not in evening(*lines)
    assert "curdled" in evening("roll wren dice=1/1")


def test_each_claim_curdles_one_and_only_this_session():
    evening = start("mark boon 18", "fear 3", "woe boon", "woe boon", "woe boon", "crit valor", "crit valor")
    assert tally(evening) == (2, 2, 0)
    evening("session", "crit valor")
    assert tally(evening) == (2, 2, 1)


def test_offense_taken_curdles_one_pc():
    evening = start("pc add Odo", "add fair-one", "use fair-one offense-taken wren")
    assert "curdled" not in evening("report odo critical")
    assert "curdled" in evening("report wren critical")
    assert "curdled" not in evening("report wren critical")


@pytest.mark.parametrize(
    "affliction",
    [["taboo break-a-mirror odo"], ["mark blight 6", "woe blight on=odo"], ["mark blight 6", "woe blight"]],
)
def test_a_successful_fair_face_offers_to_lift(affliction):
    evening = start("pc add Odo", "learn wren magpie-count", *affliction)
    evening("charm wren magpie-count on=odo dice=2/1", "settle")
    assert offers(evening) == []
    evening("charm wren magpie-count on=odo dice=9/4", "settle")
    assert len(evening.status["standing"]) == 1
    evening(*offers(evening))
    assert evening.status["standing"] == {}


@pytest.mark.parametrize("charm", ["magpie-count", "evil-eye", "unpick-the-knot"])
def test_no_fair_face_lifts_the_goodmans_curse(charm):
    evening = start(f"{C} dice=2/5", "settle tutelage=cursed", f"learn wren {charm} face=fair")
    evening(f"charm wren {charm} on=wren dice=9/4", "settle")
    assert (offers(evening), wren(evening)["conditions"]) == ([], ["cursed"])


def test_unpicking_ends_a_charms_curse_whatever_its_terms():
    evening = start("pc add Odo", "learn odo silver-pin face=foul", "learn wren unpick-the-knot")
    evening("charm odo silver-pin on=wren dice=9/4", "settle")
    assert wren(evening)["conditions"] == ["cursed"]
    evening("charm wren unpick-the-knot on=wren dice=9/4", "settle")
    assert wren(evening)["conditions"] == []


def test_each_curse_keeps_its_source():
    evening = start("taboo break-a-mirror wren", "taboo cross-a-funeral wren")
    assert [curse["source"] for curse in evening.status["standing"].values()] == ["Break a Mirror", "Cross a Funeral"]
    assert wren(evening)["conditions"] == ["cursed"]
    evening("lift wren cursed")
    assert evening.status["standing"] == {}
