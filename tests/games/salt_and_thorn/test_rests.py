"""Rests, downtime, face-projects, countdowns, and what charms leave behind."""

import pytest

from gmscreen.controller import Controller

from helpers import Evening, new_table, press, status_of, waiting

PARTY = ("pc add Wren level=2 armor=3", "pc add Odo", "learn wren salt", "fear 0")


def camp(*lines):
    return Evening(*PARTY, *lines)


def left(evening):
    return {id_: countdown["left"] for id_, countdown in evening.status["countdowns"].items()}


@pytest.mark.parametrize(("length", "fear", "year"), [("short", 3, 12), ("long", 5, 11)])
def test_a_rest_gives_fear_and_heals_nothing_by_itself(length, fear, year):
    status = camp("hp wren 3", f"rest {length} dice=3").status
    assert (status["fear"], status["year"]["left"], status["party"]["wren"]["hp_marked"]) == (fear, year, 3)


def test_the_key_and_the_line_are_one_way_to_rest(tmp_path):
    controller = Controller(new_table(tmp_path / "keys.toml", *PARTY))
    press(controller, "z2")
    assert status_of(controller.table) == status_of(new_table(tmp_path / "lines.toml", *PARTY, "rest long"))
    press(controller, "u")
    assert status_of(controller.table) == camp().status | {"name": "Bramblewick"}


def test_the_fourth_rest_in_a_row_has_to_be_long():
    evening = camp(*["rest short"] * 3)
    assert "has to be long" in evening.refuses("rest short")
    assert "1 in a row" in evening("rest long", "rest short")


def test_short_downtime_clears_a_d4_and_the_tier_twice_and_no_more():
    evening = camp("hp odo 5", "stress wren 6", "rest short", "downtime wren tend on=odo dice=2")
    evening("downtime wren unwind dice=1")
    party = evening.status["party"]
    assert (party["odo"]["hp_marked"], party["wren"]["stress_marked"]) == (1, 3)
    assert "no downtime move left" in evening.refuses("downtime wren prepare")


def test_long_downtime_clears_all_but_locked_hp_and_cursed():
    evening = camp("taboo thorn wren", "taboo mirror wren", "hp wren +3", "armor wren 3", "rest long")
    evening("downtime wren tend", "downtime wren repair")
    wren = evening.status["party"]["wren"]
    assert (wren["hp_marked"], wren["armor_marked"], wren["conditions"]) == (2, 0, ["cursed"])


def test_preparing_together_is_worth_two_each():
    evening = camp("rest short", "downtime wren prepare")
    assert evening.status["party"]["wren"]["hope"] == 3
    evening("downtime odo prepare")
    assert [pc["hope"] for pc in evening.status["party"].values()] == [4, 4]


def test_a_face_project_needs_a_source_and_three_long_rest_moves():
    evening = camp("rest long")
    assert "needs a source" in evening.refuses("downtime wren project")
    evening("project start wren salt a dead witch's book", "downtime wren project")
    assert "once a rest" in evening.refuses("downtime wren project")
    evening("downtime wren prepare", "rest long", "downtime wren prepare", "downtime wren project", "rest short")
    assert "long rest" in evening.refuses("downtime wren project")
    assert evening.status["party"]["wren"]["charms"] == {"salt-at-the-back": ["fair"]}
    evening("rest long", "downtime wren project")
    assert evening.status["party"]["wren"]["charms"] == {"salt-at-the-back": ["fair", "foul"]}


def test_skipping_downtime_still_asks_about_a_project():
    evening = camp("learn odo hag-stone", "project start odo hag a peddler", "rest long", "skip all")
    assert [ask.pc for ask in waiting(evening.campaign)] == ["odo"]
    evening("skip all")
    assert waiting(evening.campaign) == []


def test_a_wish_completes_a_project_only_as_an_option():
    evening = camp("project start wren salt a book", "mark fend 6", "hope wren 3")
    assert "optional" in evening.refuses("project complete wren salt")
    evening("set wish-projects on", "project complete wren salt")
    wren = evening.status["party"]["wren"]
    assert (wren["hope"], wren["charms"]["salt-at-the-back"], evening.status["wishes"]) == (0, ["fair", "foul"], [])


@pytest.mark.parametrize(
    ("line", "ticks"),
    [
        ("report wren failure-fear", (1, 0, 3, 0, 0)),
        ("report wren failure-hope", (1, 0, 2, 0, 0)),
        ("report wren success-fear", (1, 1, 1, 0, 0)),
        ("report wren success-hope", (1, 2, 0, 0, 0)),
        ("report wren critical", (1, 3, 0, 0, 0)),
        ("night", (0, 0, 0, 0, 1)),
        ("rest short", (0, 0, 0, 0, 0)),
        ("rest long", (0, 0, 0, 1, 1)),
        ("rest long advance=none", (0, 0, 0, 0, 1)),
    ],
)
def test_each_kind_of_countdown_ticks_by_its_rule(line, ticks):
    kinds = ("standard", "progress", "consequence", "long-term", "nightly")
    evening = camp(*(f"countdown add {kind} 9 {kind}" for kind in kinds), line)
    assert left(evening) == {kind: 9 - tick for kind, tick in zip(kinds, ticks, strict=True)}


@pytest.mark.parametrize(
    ("loop", "after"), [("", {}), ("loop=same", {"tide": 3}), ("loop=up", {"tide": 4}), ("loop=down", {"tide": 2})]
)
def test_a_countdown_that_runs_out_loops_or_goes(loop, after):
    evening = camp(f"countdown add manual 3 Tide {loop}")
    assert "Tide runs out" in evening("countdown tick tide 3")
    assert left(evening) == after


def test_a_random_start():
    assert left(camp("countdown add standard 2d6 The Rising Tide dice=3/5")) == {"rising-tide": 8}


def worked(charm, options, *before):
    return camp(*before, f"charm wren {charm} {options} dice=11/10 anyway", "settle")


@pytest.mark.parametrize(
    ("charm", "before", "after"),
    [
        ("evil-eye", [], {"conditions": ["cursed"]}),
        ("evil-eye face=fair", ["condition odo cursed"], {"conditions": []}),
        ("bone-point", [], {"conditions": ["cursed"], "hp_marked": 2, "hp_locked": 2}),
        ("poppet face=fair", ["hp odo 4"], {"hp_marked": 1}),
        ("poppet way=bind", [], {"conditions": ["restrained"], "hp_marked": 0}),
        ("hag-stone face=foul", [], {"stress_marked": 3}),
        ("bridle", [], {"stress_marked": 6, "conditions": ["vulnerable"]}),
    ],
)
def test_a_successful_working_does_what_its_face_says(charm, before, after):
    odo = worked(charm, "on=odo", *before).status["party"]["odo"]
    assert {key: odo[key] for key in after} == after


def test_a_failed_working_does_nothing():
    assert worked("evil-eye", "on=odo dc=30").status["party"]["odo"]["conditions"] == []


def test_a_slow_working_lands_after_three_nights():
    evening = worked("witchs-ladder", "on=odo")
    evening("report odo success-hope", "night", "night")
    assert evening.status["party"]["odo"]["conditions"] == []
    evening("rest long")
    assert (evening.status["party"]["odo"]["conditions"], left(evening)) == (["cursed"], {})


def test_a_banked_edge_is_used_once_and_a_blessing_ends_at_the_hinge():
    evening = worked("first-foot", "on=odo")
    evening("roll odo dice=2/1/6")
    assert evening.status["roll"]["total"] == 9
    evening("settle", "roll odo dice=2/1/6")
    assert (evening.status["roll"]["total"], len(evening.status["standing"])) == (3, 1)
    evening("discard", "hinge begin may-day")
    assert evening.status["standing"] == {}


@pytest.mark.parametrize(("charm", "total"), [("rowan", 9), ("iron", 3)])
def test_a_ward_charm_has_advantage_against_its_foe(charm, total):
    roll = camp("add redcap", f"charm wren {charm} on=redcap dice=2/1/6 anyway").status["roll"]
    assert (roll["total"], roll["difficulty"]) == (total, 13)


def test_a_third_downtime_move_cannot_go_back_to_the_first_project():
    evening = camp("pc edit wren ancestry=elf", "learn wren hag-stone", "project start wren salt a book")
    evening("project start wren hag a peddler", "rest long", "downtime wren project salt", "downtime wren project hag")
    assert "once a rest" in evening.refuses("downtime wren project salt")
