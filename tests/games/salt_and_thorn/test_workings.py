"""A working's limits, what it leaves behind, and how long that lasts."""

import pytest

from helpers import Evening

THIRD_TIME = "charm wren third-time-lucky"
SALT = "charm wren salt-at-the-back"


def start(*lines):
    return Evening("pc add Wren agility=2", "pc add Odo", "learn wren salt-at-the-back", *lines)


def pc(evening, key, who="wren"):
    return evening.status["party"][who][key]


def sources(evening):
    return [effect["source"] for effect in evening.status["standing"].values()]


def total(evening):
    return evening.status["roll"]["total"]


def lucky(*lines):
    return start("learn wren third-time-lucky", "learn wren third-time-lucky face=foul", *lines)


@pytest.mark.parametrize("between", ["scene", "night", "rest long"])
def test_third_time_lucky_works_once_a_session(between):
    evening = lucky(f"{THIRD_TIME} dice=9/4", "settle", between)
    assert "once a session" in evening.refuses(THIRD_TIME)
    evening("session", f"{THIRD_TIME} dice=9/4")
    assert evening.status["roll"]["charm"] == "third-time-lucky"


@pytest.mark.parametrize(
    "line", [f"{THIRD_TIME} anyway", f"{THIRD_TIME} face=foul", "charm odo third-time-lucky", SALT]
)
def test_the_limit_is_on_one_pcs_fair_face_and_can_be_overruled(line):
    evening = lucky("learn odo third-time-lucky", f"{THIRD_TIME} dice=9/4", "settle", f"{line} dice=9/4")
    assert total(evening) == 13


def test_one_pcs_use_does_not_give_another_theirs_back():
    evening = lucky("learn odo third-time-lucky", f"{THIRD_TIME} dice=9/4", "settle")
    evening("charm odo third-time-lucky dice=9/4", "settle")
    assert "once a session" in evening.refuses(THIRD_TIME)


@pytest.mark.parametrize(
    ("first", "closing"), [("dice=4/2", "settle"), ("dice=9/4", "discard"), ("face=foul on=odo dice=9/4", "settle")]
)
def test_only_a_settled_success_of_the_fair_face_uses_it_up(first, closing):
    assert total(lucky(f"{THIRD_TIME} {first}", closing, f"{THIRD_TIME} dice=9/4")) == 13


def test_a_sure_success_is_banked_for_each_pc_and_spent_once():
    evening = lucky("mark boon 6", "hope wren 3", "unleash wren third-time-lucky", "sure wren")
    assert "no sure success" in evening.refuses("sure wren")
    assert "succeeds" in evening("sure odo")


def test_sure_successes_add_up():
    evening = lucky(*["mark boon 6", "hope wren 3", "unleash wren third-time-lucky"] * 2, "sure wren", "sure wren")
    assert "no sure success" in evening.refuses("sure wren")


def ridden(*lines):
    return start(
        "hp wren 3", "pc edit wren armor=2", "armor wren 2", "effect odo bridle face=foul on=wren anyway", *lines
    )


@pytest.mark.parametrize("length", ["short", "long"])
@pytest.mark.parametrize("move", ["wren tend", "wren unwind", "odo tend on=wren"])
def test_no_rest_mends_the_hag_ridden(length, move):
    assert "No rest mends Wren" in ridden(f"rest {length}").refuses(f"downtime {move}")


def test_the_hag_ridden_can_still_repair_armor_and_tend_another():
    evening = ridden("hp odo 2", "rest long", "downtime wren repair", "downtime wren tend on=odo")
    assert (pc(evening, "armor_marked"), pc(evening, "hp_marked", "odo")) == (0, 0)


def test_the_gm_can_let_a_rest_mend_the_hag_ridden():
    evening = ridden("rest long", "downtime wren unwind anyway")
    assert (pc(evening, "stress_marked"), pc(evening, "hp_marked")) == (0, 3)


def test_cream_clears_stress_at_one_rest_but_not_the_hag_riddens():
    evening = ridden("stress odo 4", "effect odo bowl-of-cream face=fair on=wren,odo anyway", "rest short")
    assert (pc(evening, "stress_marked"), pc(evening, "stress_marked", "odo")) == (6, 0)
    evening("stress odo 4", "rest short")
    assert pc(evening, "stress_marked", "odo") == 4


def test_a_charm_remembers_its_trait_and_difficulty():
    evening = start(f"{SALT} trait=agility dc=15 dice=1/2", "settle", f"{SALT} dice=9/4")
    assert (total(evening), evening.status["roll"]["difficulty"]) == (15, 15)


def test_the_second_face_keeps_or_replaces_the_teacher_and_price():
    evening = start("learn odo hag-stone from=Mab price=eggs", "learn odo hag-stone face=foul")
    evening("learn wren salt-at-the-back face=foul from=Tom price=milk")
    known = [
        evening.campaign.party["odo"].charms["hag-stone"],
        evening.campaign.party["wren"].charms["salt-at-the-back"],
    ]
    assert [(each.teacher, each.price) for each in known] == [("Mab", "eggs"), ("Tom", "milk")]


@pytest.mark.parametrize("charm", ["hag-stone", "third-time-lucky"])
def test_a_face_project_needs_exactly_one_face(charm):
    assert lucky().refuses(f"project start wren {charm} a tale")


@pytest.mark.parametrize(("due", "debts"), [("", []), ("due=lammas", [("a year", "lammas")])])
def test_a_bargain_is_a_debt_only_when_it_is_given_a_day(due, debts):
    evening = start(f"{SALT} dice=3/2", f"bargain {due} a year", "settle")
    assert [(debt["price"], debt["due"]) for debt in evening.status["debts"].values()] == debts


def test_boxcars_are_a_critical_that_ticks_no_consequence():
    evening = start("countdown add consequence 6 Fall", f"{SALT} dice=12/2", "bargain a year")
    assert "critical success with Fear" in evening("settle")
    assert evening.status["countdowns"]["fall"]["left"] == 6


def test_one_roll_claims_the_wish_once():
    evening = start("mark fend 6", "hope wren 6", f"{SALT} dice=2/5", "sweeten", "bargain a year")
    assert "already claimed" in evening.refuses("sweeten")


def test_a_claimed_boon_woe_waits_for_a_critical():
    evening = start("mark boon 6", "woe boon", "roll wren dice=9/4", "settle")
    assert (pc(evening, "hope"), sources(evening)) == (3, ["Boon Woe"])


def test_ill_luck_is_spent_on_one_roll():
    evening = start("effect odo magpie-count face=foul on=wren anyway", "roll wren dice=9/4/3")
    assert total(evening) == 10
    evening("settle")
    assert sources(evening) == []


def test_the_same_working_twice_stands_once():
    assert len(sources(start(*["effect odo magpie-count face=foul on=wren anyway"] * 2))) == 1


@pytest.mark.parametrize(("line", "stands"), [("scene", 1), ("rest short", 1), ("night", 0), ("rest long", 0)])
def test_a_dumb_supper_lasts_the_night(line, stands):
    assert len(sources(start("effect wren dumb-supper face=fair anyway", line))) == stands


def test_unpicking_leaves_a_cure_and_what_is_on_somebody_else():
    evening = start(
        "effect wren witchs-ladder face=foul on=wren,odo anyway",
        "effect wren wane-with-the-moon face=fair on=odo anyway",
    )
    evening("effect wren unpick-the-knot face=fair on=odo anyway")
    assert [countdown.on for countdown in evening.campaign.countdowns.values()] == ["wren", "odo"]
    assert "waning-cure-odo" in evening.status["countdowns"]


def test_the_waning_moon_takes_a_sickness_on_the_third_night():
    evening = start("mark blight 6", "woe blight on=odo", "effect wren wane-with-the-moon face=fair on=odo anyway")
    evening("night", "night")
    assert sources(evening) == ["Blight Woe"]
    evening("night")
    assert sources(evening) == []


def test_a_fair_face_cures_only_the_sufferer_that_it_is_aimed_at():
    evening = start("mark blight 6", "woe blight on=odo", f"{SALT} on=wren dice=9/4")
    assert "lifts anything" in evening.refuses("settle cure")
    evening("aim odo", "settle cure")
    assert sources(evening) == []


@pytest.mark.parametrize(("marked", "locked"), [(4, 4), (3, 3), (2, 2), (1, 1), (0, 0)])
def test_healing_reaches_locked_hp_last(marked, locked):
    evening = start("hp wren 1", *["taboo fell-the-fairy-thorn wren"] * 2, f"hp wren {marked}")
    assert (pc(evening, "hp_locked"), len(sources(evening))) == (locked, (locked + 1) // 2)


def test_a_breach_that_is_not_held_cannot_be_sprung():
    evening = start("taboo spill-the-salt held")
    assert evening.refuses("spring lone-magpie")
    assert evening.status["held"] == ["spill-the-salt"]


def test_a_face_is_learned_once():
    assert "already knows" in start().refuses("learn wren salt-at-the-back")


def test_an_adversarys_difficulty_comes_before_the_remembered_one_and_is_not_kept():
    evening = start("add bear", f"{SALT} dc=9 dice=1/2", "settle", f"{SALT} on=bear dice=1/2")
    assert evening.status["roll"]["difficulty"] == 14
    evening("settle", f"{SALT} dice=1/2")
    assert evening.status["roll"]["difficulty"] == 9


@pytest.mark.parametrize(
    ("face", "target", "expected"), [("fair", "odo", 13), ("foul", "odo", 16), ("fair", "bear", 16)]
)
def test_a_friends_vulnerability_has_no_bearing_on_a_fair_face(face, target, expected):
    evening = start("learn wren salt-at-the-back face=foul", "add bear", f"condition {target} vulnerable")
    evening(f"{SALT} face={face} on={target} dice=9/4/3")
    assert total(evening) == expected


def test_a_salted_pursuer_is_hampered_only_against_whoever_salted_it():
    evening = start("pc edit wren evasion=11", "pc edit odo evasion=11", "add bear")
    evening("effect wren salt-at-the-back on=bear")
    assert "misses Wren" in evening("attack bear wren dice=15/2")
    assert "hits Odo" in evening("attack bear odo dice=15/2")


def test_each_demand_is_remembered():
    evening = start(*[f"{SALT} dice=4/9", "settle cost=demand"] * 2)
    assert evening.campaign.party["wren"].charms["salt-at-the-back"].demands == 2


def test_a_foul_face_cures_nothing():
    evening = start("condition odo cursed", "learn wren salt-at-the-back face=foul")
    evening(f"{SALT} face=foul on=odo dice=9/4")
    assert "Fair face" in evening.refuses("settle cure")


def test_a_bargain_on_a_called_roll_needs_dice_that_match_the_call():
    evening = start(f"{SALT} trait=agility said=9h")
    for dice in ("", "dice=2/5", "dice=4/4", "dice=13/1"):
        assert evening.refuses(f"bargain {dice} a year")
    evening("bargain dice=5/2 a year")
    assert total(evening) == 5 + 12 + 2


@pytest.mark.parametrize("again", ["reroll", "reroll said=17h"])
def test_a_bargained_roll_stands(again):
    assert "bargained" in start(f"{SALT} dice=3/2", "bargain a year").refuses(again)


@pytest.mark.parametrize("again", ["reroll dice=4/9", "reroll said=13f"])
def test_a_reroll_gives_back_the_wish_that_sweetened_it(again):
    evening = start("mark fend 6", "hope wren 3", f"{SALT} dice=2/5", "sweeten", again, "settle")
    assert (evening.status["wishes"], pc(evening, "hope"), evening.status["fear"]) == (["fend"], 3, 3)


def test_sweetening_needs_its_hope_on_top_of_an_experiences():
    evening = start("experience wren Poacher", "mark fend 6", "hope wren 3", f"{SALT} exp=poacher dice=2/5")
    assert "costs 4 Hope" in evening.refuses("sweeten")


@pytest.mark.parametrize(
    "lines",
    ["hope wren 3; tag wren odo dice=9/4/9/4/3; settle", "add banshee; use banshee rising-wail odo; react passed"],
)
def test_ill_luck_is_spent_by_a_partners_roll_or_a_called_reaction(lines):
    assert sources(start("effect wren magpie-count face=foul on=odo anyway", *lines.split("; "))) == []


def test_each_claimed_woe_stands_by_itself():
    assert sources(start("mark ken 12", "woe ken", "woe ken")) == ["Ken Woe"] * 2


def test_the_evil_eyes_great_working_falls_on_those_named_or_else_on_every_foe():
    for aim, cursed in [("on=bear", ["bear"]), ("", ["bear", "dire-wolf"])]:
        evening = start("learn wren evil-eye", "mark blight 6", "hope wren 3", "add bear", "add dire-wolf")
        evening(f"unleash wren evil-eye {aim}")
        assert [id_ for id_, foe in evening.status["foes"].items() if "cursed" in foe["conditions"]] == cursed


def test_creams_great_working_clears_the_whole_partys_stress():
    evening = start("learn wren bowl-of-cream", "mark boon 6", "hope wren 3", "stress wren 6", "stress odo 2")
    evening("unleash wren bowl-of-cream")
    assert (pc(evening, "stress_marked"), pc(evening, "stress_marked", "odo")) == (0, 0)


def test_locked_hp_keeps_no_stress_from_clearing():
    evening = start("taboo fell-the-fairy-thorn wren", "stress wren 1", "rest long")
    assert evening("downtime wren unwind") == "Wren clears 1 Stress."


def test_a_face_with_ways_refuses_any_other():
    assert start("learn wren poppet").refuses("charm wren poppet way=home")


def test_skipping_downtime_leaves_only_a_long_rests_face_project():
    evening = start("project start wren salt-at-the-back a tale", "rest long")
    evening("add banshee", "use banshee rising-wail wren,odo", "skip all")
    assert "no downtime move" in evening.refuses("downtime odo prepare")
    assert "No reaction" in evening.refuses("react")
    assert "2 to go" in evening("downtime wren project")
