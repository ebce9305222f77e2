"""What an adversary holds, and what makes it let go."""

import pytest

from helpers import Evening


def drowning(*lines):
    """Two Water-Horses, each making for the deep with a PC, and a countdown of the GM's own."""
    return Evening(
        *("pc add Wren", "pc add Odo", "fear 9", "add water-horse 2", "countdown add standard 9 Tide"),
        *("use water-horse hold-fast wren", "use water-horse plunge-for-the-deep"),
        *("use water-horse-2 hold-fast odo", "use water-horse-2 plunge-for-the-deep"),
        *lines,
    )


def party(evening, key):
    return [pc[key] for pc in evening.status["party"].values()]


THREE_ROLLS = ["report odo success-hope"] * 3


def test_the_plunge_wounds_whoever_is_held_and_begins_again():
    evening = drowning(*THREE_ROLLS)
    assert party(evening, "hp_marked") == [2, 2]
    assert [countdown["left"] for countdown in evening.status["countdowns"].values()] == [6, 3, 3]


def test_a_plunge_under_way_is_not_doubled():
    assert len(drowning("use water-horse plunge-for-the-deep").status["countdowns"]) == 3


@pytest.mark.parametrize(
    "lines",
    [
        "hp water-horse 4",
        "damage water-horse 10; damage water-horse 1",
        "hp water-horse 3; stress water-horse +4",
        "hp water-horse 2; foe edit water-horse hp=2",
        "dismiss water-horse",
        "ward water-horse give-up",
    ],
)
def test_one_that_falls_leaves_or_gives_up_loses_its_own_hold_and_countdown(lines):
    evening = drowning(*lines.split("; "))
    assert party(evening, "conditions") == [[], ["restrained"]]
    assert list(evening.status["countdowns"]) == ["tide", "plunge-for-the-deep-2"]
    evening(*THREE_ROLLS)
    assert party(evening, "hp_marked") == [0, 2]


@pytest.mark.parametrize(
    "line",
    [
        "hp water-horse 3",
        "foe edit water-horse hp=2",
        "ward water-horse",
        "ward water-horse go-around",
        "ward water-horse drop-seeming",
    ],
)
def test_nothing_less_loosens_it(line):
    evening = drowning(line)
    assert (party(evening, "conditions"), len(evening.status["countdowns"])) == ([["restrained"]] * 2, 3)


@pytest.mark.parametrize("line", ["hp overlooked-hag 6", "dismiss overlooked-hag", "ward overlooked-hag give-up"])
def test_a_curse_outlasts_its_sender(line):
    evening = Evening("pc add Wren", "add overlooked-hag", "use overlooked-hag ill-wishing wren", line)
    assert party(evening, "conditions") == [["cursed"]]


def test_dropping_a_seeming_leaves_what_others_laid():
    evening = Evening("add water-horse", "condition water-horse vulnerable", "ward water-horse drop-seeming")
    assert evening.status["foes"]["water-horse"]["conditions"] == ["vulnerable"]


def test_a_beast_has_no_ward():
    assert "no Ward" in Evening("add bear").refuses("ward bear give-up")


@pytest.mark.parametrize(("before", "locked"), [(0, 2), (1, 2), (5, 1)])
def test_the_cap_locks_only_the_hp_that_its_blow_marks(before, locked):
    evening = Evening("pc add Wren evasion=9 thresholds=7/14", f"hp wren {before}", "add redcap")
    evening("use redcap cap-wants-dyeing", "attack redcap wren dice=15/5", "take")
    assert party(evening, "hp_locked") == [locked]


def test_the_cap_waits_for_a_blow_that_wounds_and_festers_once():
    evening = Evening("pc add Wren evasion=9 thresholds=7/14 armor=1", "add redcap", "use redcap cap-wants-dyeing")
    for taking, locked in [("take armor", 0), ("take", 1), ("take", 1)]:
        evening("attack redcap wren dice=15/1", taking)
        assert party(evening, "hp_locked") == [locked]


@pytest.mark.parametrize(
    ("ending", "fear"), [("", 5), ("crit valor", 4), ("report wren success-hope", 4), ("scene", 4)]
)
def test_the_court_attends_only_for_the_gms_turn(ending, fear):
    evening = Evening("pc add Wren", "fear 5", "add fair-one", "add redcap 2", "use fair-one court-attends")
    evening(*filter(None, [ending]), "spotlight redcap", "spotlight redcap-2")
    assert evening.status["fear"] == fear
