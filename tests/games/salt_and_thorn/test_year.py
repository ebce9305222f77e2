"""The Year, its hinge-days, the gate, and scenes and sessions."""

import pytest

from gmscreen.games.salt_and_thorn.year.year import calendar

from helpers import Evening

DAYS = ["lady-day", "may-day", "midsummer", "lammas", "michaelmas", "halloween", "midwinter"]


@pytest.mark.parametrize(
    ("length", "ticks"),
    [
        (12, [12, 10, 8, 6, 4, 2, 0]),
        (9, [9, 8, 6, 5, 3, 2, 0]),
        (8, [8, 7, 5, 4, 3, 1, 0]),
        (6, [6, 5, 4, 3, 2, 1, 0]),
        (5, [5, 4, 3, None, 2, 1, 0]),
        (4, [4, None, 3, 2, 1, None, 0]),
        (3, [3, None, 2, None, 1, None, 0]),
    ],
)
def test_days_are_spread_evenly_and_great_hinges_win_a_tick(length, ticks):
    evening = Evening(f"set year {length}")
    assert evening.status["year"] == {"left": length, "length": length, "sessions_left": None}
    assert [calendar(evening.campaign.year).get(day) for day in DAYS] == ticks


def test_days_stay_due_and_begin_oldest_first():
    evening = Evening("year 11")
    assert "No hinge-day is due" in evening.refuses("hinge begin")
    evening("year 5")
    assert evening.status["hinge"] == {"today": None, "due": ["may-day", "midsummer", "lammas"]}
    evening("hinge begin")
    assert evening.status["hinge"] == {"today": "may-day", "due": ["midsummer", "lammas"]}
    assert "End it first" in evening.refuses("hinge begin")
    evening("hinge end", "hinge begin lammas", "hinge end")
    assert evening.status["hinge"] == {"today": None, "due": ["midsummer"]}
    assert "No hinge-day has begun" in evening.refuses("hinge end")


def test_a_day_can_be_moved():
    assert Evening("hinge move midsummer 11", "year 11").status["hinge"]["due"] == ["midsummer"]


@pytest.mark.parametrize("day", DAYS)
def test_the_gate_opens_on_a_great_hinge_after_the_crossing(day):
    assert Evening(f"hinge begin {day}").status["gate"]["open"] == (day in ("midsummer", "michaelmas", "midwinter"))


def test_wishes_and_cursed_do_not_bar_the_gate():
    evening = Evening("pc add Wren", "condition wren cursed", "mark ken 7")
    assert evening.status["gate"]["barred_by"] == ["day", "marks", "woes"]
    evening("unmark", "woe ken", "hinge begin midsummer")
    assert (evening.status["wishes"], evening.status["gate"]["open"]) == (["ken"], True)


def test_the_great_reckoning_comes_once_and_the_year_stops():
    evening = Evening("year 1")
    said = evening("taboo never-thank-them").lower()
    assert all(words in said for words in ("great reckoning", "pay", "break the covenant", "out-bargain", "his debt"))
    assert "Great Reckoning" not in evening("taboo never-thank-them")
    assert evening.status["year"]["left"] == 0
    evening("ending pay")
    assert evening.status["ending"] == "pay"


def test_an_effect_lasts_until_a_day_begins_and_not_until_it_is_due():
    evening = Evening("pc add Wren", "learn wren first-foot", "charm wren first-foot dice=9/4", "settle", "year 10")
    evening("report wren success-hope")
    assert len(evening.status["standing"]) == 1
    evening("hinge begin")
    assert evening.status["standing"] == {}


def test_nights_tick_their_countdowns_and_leave_the_year():
    evening = Evening("pc add Wren", "pc add Odo", "learn wren witchs-ladder")
    evening("charm wren witchs-ladder on=odo dice=9/4", "settle", "roll wren dice=9/4", "settle", "night", "night")
    assert evening.status["party"]["odo"]["conditions"] == []
    evening("night")
    assert (evening.status["party"]["odo"]["conditions"], evening.status["year"]["left"]) == (["cursed"], 12)


def test_a_session_is_also_a_new_scene_and_keeps_the_counts():
    evening = Evening("pc add Wren", "mark fend 6", "unleash wren salt-at-the-back anyway", "fear 5")
    assert len(evening.status["standing"]) == 1
    evening("session", "scene")
    status = evening.status
    assert (status["session"], status["scene"], status["fear"], status["standing"]) == (2, 2, 5, {})


def test_only_the_first_sessions_pcs_bring_fear():
    assert Evening("pc add Wren", "scene", "pc add Odo", "session", "pc add Pip").status["fear"] == 2


@pytest.mark.parametrize("later", ["night", "rest long", "interlude", "year 0", "set year 1"])
def test_a_hinge_day_lasts_one_day(later):
    evening = Evening("year 8", "hinge begin midsummer", "rest short", "scene", "session", "year -1")
    assert evening.status["gate"]["open"]
    evening(later)
    assert (evening.status["hinge"]["today"], evening.status["gate"]["open"]) == (None, False)


def test_midwinter_lasts_into_the_great_reckoning():
    assert Evening("year 1", "hinge begin midwinter", "year 0").status["hinge"]["today"] == "midwinter"
