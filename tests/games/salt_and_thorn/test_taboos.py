"""Breaking, holding and averting the fourteen taboos."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from gmscreen.controller import Controller

from helpers import Evening, new_table, press

TABOOS = {
    "never-thank-them": ("boon", 2, "woe"),
    "spill-the-salt": ("fend", 1, "woe"),
    "blade-as-a-gift": ("bind", 1, "woe"),
    "lone-magpie": ("ken", 1, "countdown"),
    "never-eat-their-food": ("bind", 2, "curse"),
    "cross-a-funeral": ("ken", 1, "curse"),
    "break-a-mirror": ("boon", 1, "curse"),
    "thirteen-at-table": ("blight", 1, "countdown"),
    "drop-the-ring": ("bind", 1, "curse"),
    "course-the-hare": ("guise", 1, "wound"),
    "begin-on-a-friday": ("boon", 1, "woe"),
    "cry-witch": ("ken", 1, "woe"),
    "fell-the-fairy-thorn": ("bind", 2, "wound"),
    "walk-under-a-ladder": ("fend", 1, "curse"),
}
each_taboo = pytest.mark.parametrize("taboo", TABOOS)


def start(*lines):
    return Evening("pc add Wren thresholds=7/14 armor=3", *lines)


def countryside(evening):
    return {key: evening.status[key] for key in ("reckoning", "wishes", "woes", "year", "countdowns", "fear")}


def test_these_are_all_of_them_and_each_begins_hidden():
    assert start().status["taboos"] == dict.fromkeys(TABOOS, "hidden")


@each_taboo
def test_what_fires(taboo):
    type_, marks, effect = TABOOS[taboo]
    status = start(f"taboo {taboo} wren").status
    wren = status["party"]["wren"]
    assert status["reckoning"]["marks"] == [type_] * marks
    assert status["year"]["left"] == (11 if marks == 2 else 12)
    assert (status["wishes"], status["woes"]) == ([], {type_: 1} if effect == "woe" else {})
    assert wren["conditions"] == ["cursed"] * (effect == "curse")
    assert (wren["hp_marked"], wren["armor_marked"]) == (2 * (effect == "wound"), 0)
    assert wren["hp_locked"] == 2 * (taboo == "fell-the-fairy-thorn")
    assert [(c["left"], c["start"]) for c in status["countdowns"].values()] == [(5, 6)] * (effect == "countdown")


@each_taboo
def test_an_aversion_cancels_everything(taboo):
    assert start(f"taboo {taboo} wren averted").campaign == start().campaign
    assert start(f"taboo {taboo} wren held", f"avert {taboo}").campaign == start().campaign


@each_taboo
def test_a_held_breach_fires_only_when_sprung(taboo):
    evening = start(f"taboo {taboo} wren held")
    assert evening.status == start().status | {"held": [taboo]}
    evening(f"spring {taboo}")
    assert evening.status == start(f"taboo {taboo} wren").status
    assert "No breach is held" in evening.refuses(f"spring {taboo}")


@each_taboo
def test_an_npcs_breach_costs_the_countryside_the_same(taboo):
    evening = start(f'taboo {taboo} npc="Old Tom"')
    assert countryside(evening) == countryside(start(f"taboo {taboo} wren"))
    assert evening.status["party"] == start().status["party"]


@each_taboo
def test_only_a_taboo_that_falls_on_a_person_needs_one(taboo):
    if TABOOS[taboo][2] in ("curse", "wound"):
        assert "somebody with no sheet" in start().refuses(f"taboo {taboo}")
    else:
        assert start(f"taboo {taboo}").status == start(f"taboo {taboo} wren").status


def test_two_held_breaches_of_one_taboo_spring_in_turn():
    evening = start("pc add Odo", "taboo break-a-mirror wren held", "taboo break-a-mirror odo held")
    assert "Wren is Cursed" in evening("spring break-a-mirror")
    assert "Odo is Cursed" in evening("spring break-a-mirror")


@pytest.mark.parametrize(("taboo", "type_"), [("lone-magpie", "ken"), ("thirteen-at-table", "blight")])
def test_a_filled_village_countdown_is_spent(taboo, type_):
    evening = start(*[f"taboo {taboo}"] * 5)
    assert evening.status["woes"] == {}
    evening(*[f"taboo {taboo}"] * 7)
    # One Woe from the countdown, and two from the twelve marks.
    assert evening.status["woes"] == {type_: 3}


def test_each_village_counts_for_itself_and_only_on_breaches():
    evening = start("taboo lone-magpie", "taboo lone-magpie held")
    evening.campaign = replace(evening.campaign, village="nettleden")
    evening("taboo lone-magpie", "spring lone-magpie", "roll wren dice=2/5", "settle", "night", "session")
    assert [countdown["left"] for countdown in evening.status["countdowns"].values()] == [4, 5]


@pytest.mark.parametrize(("state", "heard"), [("hidden", False), ("telegraphed", False), ("learned", True)])
def test_only_a_learned_taboo_is_named_to_the_players(state, heard):
    evening = start(f"know break-a-mirror {state}", "taboo break-a-mirror wren")
    assert evening.status["taboos"]["break-a-mirror"] == state
    assert any("Mirror" in event.text for event in evening.played.events if event.public) == heard


def test_looking_one_up_changes_nothing():
    assert start("show taboo spill").campaign == start().campaign


@pytest.mark.parametrize("keys", ["2tthank⏎h⏎", "tthank⏎2h", "tthank⏎hod⏎"])
def test_a_held_breach_keeps_its_breaker_until_it_springs(tmp_path, keys):
    with closing(new_table(tmp_path / "c.toml", "pc add Wren", "pc add Odo")) as table:
        press(Controller(table), keys)
        assert [breach.by for breach in table.campaign.held.values()] == ["odo"]
        assert table.run("spring never-thank-them").events[0].text == "Never Thank Them is broken by Odo."
