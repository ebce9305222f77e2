"""The worked cases of the rulings, each from a new campaign with Wren knowing Salt at the Back."""

import pytest

from helpers import Evening

C = "charm wren salt-at-the-back dc=12"


def start():
    return Evening("pc add Wren", "learn wren salt-at-the-back")


def table(evening):
    status = evening.status
    wren = status["party"]["wren"]
    return {
        "fear": status["fear"],
        "hope": wren["hope"],
        "marks": status["reckoning"]["marks"],
        "wishes": status["wishes"],
        "woes": status["woes"],
        "year": status["year"]["left"],
        "faces": wren["charms"]["salt-at-the-back"],
        "conditions": wren["conditions"],
    }


START = {"fear": 1, "hope": 2, "marks": [], "wishes": [], "woes": {}, "year": 12, "faces": ["fair"], "conditions": []}
FEND = ["fend"]
CASES = [
    ([f"{C} dice=9/4", "settle"], "13, success with Hope", {"hope": 3, "marks": FEND}),
    ([f"{C} dice=4/9", "settle cost=box"], "13, success with Fear", {"fear": 2, "marks": FEND * 2}),
    ([f"{C} dice=1/1", "settle"], "critical", {"hope": 3, "marks": FEND * 2}),
    ([f"{C} dice=9/4", "discard"], "Nothing changed", {}),
    ([f"{C} forced dice=9/4/3", "settle"], "10, failure with Hope", {"hope": 3, "marks": FEND}),
    (
        [f"{C} dice=2/5", "settle tutelage=marks"],
        "failure with Fear",
        {"fear": 2, "marks": FEND * 3, "faces": ["fair", "foul"]},
    ),
    ([f"{C} dice=3/2", "bargain her name", "settle"], "15, success with Fear", {"fear": 2, "marks": FEND * 2}),
    ([f"{C} dice=12/2", "bargain a year", "settle"], "boxcars", {"hope": 3, "fear": 2, "marks": FEND * 3}),
    (
        ["mark ken 5", f"{C} dice=6/6", "settle"],
        "comes due",
        {"hope": 3, "wishes": FEND, "woes": {"fend": 1}, "marks": FEND},
    ),
    (
        ["mark boon 5", "taboo never-thank-them wren"],
        "comes due",
        {"wishes": ["boon"], "woes": {"boon": 2}, "marks": ["boon"], "year": 11},
    ),
    (
        ["mark fend 6", "mark ken 4", "hope wren 3", "unleash wren salt-at-the-back"],
        "comes due",
        {"hope": 0, "wishes": FEND, "woes": {"fend": 2}},
    ),
    (
        ["mark fend 6", "hope wren 3", f"{C} dice=4/9", "sweeten", "settle"],
        "success with Hope",
        {"hope": 1, "woes": {"fend": 1}, "marks": FEND},
    ),
    (["mark boon 6", "woe boon", f"{C} dice=1/1", "settle"], "success with Fear", {"wishes": ["boon"], "marks": FEND}),
    (
        ["taboo break-a-mirror wren", f"{C} dice=9/4", "sour", "settle"],
        "success with Fear",
        {"fear": 2, "marks": ["boon", "fend"], "conditions": ["cursed"]},
    ),
    (["taboo lone-magpie wren"] * 6, "comes due", {"wishes": ["ken"], "woes": {"ken": 2}}),
]


def test_the_start():
    assert table(start()) == START


@pytest.mark.parametrize(("lines", "said", "changes"), CASES, ids=["; ".join(case[0]) for case in CASES])
def test_case(lines, said, changes):
    evening = start()
    assert said in evening(*lines)
    assert table(evening) == START | changes
    assert evening.status["roll"] is None


def test_a_second_sour_this_scene_is_refused():
    evening = start()
    evening("taboo break-a-mirror wren", f"{C} dice=9/4", "sour", "settle", f"{C} dice=9/4")
    assert "this scene" in evening.refuses("sour")


def test_the_gate_through_midsummer():
    evening = start()
    for line, bars, left in [
        ("year 8", ["day"], 8),
        ("hinge begin midsummer", [], 8),
        ("mark ken", ["marks"], 8),
        ("mark ken 5", ["woes"], 8),
        ("woe ken worse", [], 7),
        ("hinge end", ["day"], 7),
    ]:
        evening(line)
        assert (evening.status["gate"]["open"], evening.status["gate"]["barred_by"]) == (not bars, bars), line
        assert evening.status["year"]["left"] == left
