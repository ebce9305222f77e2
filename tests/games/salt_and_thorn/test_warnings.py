"""What the GM is told is coming, once and at the right time."""

import pytest

from helpers import Evening


@pytest.mark.parametrize("size", [4, 6])
def test_only_the_last_box_but_one_warns(size):
    evening = Evening(f"set boxes {size}")
    warned = [box for box in range(1, size + 1) if "next mark brings it due" in evening("mark ken")]
    assert warned == [size - 1]


def test_only_overflow_is_said_to_carry():
    evening = Evening()
    assert "Carried" not in evening("mark ken 4")
    assert "Carried over: Boon." in evening("mark boon 3")


def test_a_hinge_day_and_the_great_reckoning_are_each_announced_once():
    evening = Evening()
    said = [evening(f"year {left}") for left in (11, 10, 9, 0, 0)]
    assert ["May Day is due" in words for words in said] == [False, True, False, False, False]
    assert ["Great Reckoning has come" in words for words in said] == [False, False, False, True, False]


@pytest.mark.parametrize(("day", "was_open"), [("midsummer", True), ("lammas", False)])
def test_the_hedge_shuts_only_if_it_was_open(day, was_open):
    assert ("Hedge shuts" in Evening(f"hinge begin {day}")("hinge end")) == was_open


def test_a_paid_debt_does_not_fall_due():
    evening = Evening("debt add due=lammas eggs", "debt add due=lammas milk", "debt pay eggs")
    words = evening("hinge begin lammas")
    assert "milk" in words and "eggs" not in words


def test_the_teind_is_kept_as_paid():
    debts = Evening("teind a calf").status["debts"].values()
    assert [(debt["price"], debt["paid"]) for debt in debts] == [("a calf", True)]


def test_an_ending_waits_for_the_year():
    evening = Evening("year 1")
    assert "1 tick away" in evening.refuses("ending pay")
    evening("year 0", "ending pay")
    assert evening.status["ending"] == "pay"


@pytest.mark.parametrize("revealed", [False, True])
def test_the_players_hear_only_of_a_revealed_adversarys_defeat(revealed):
    evening = Evening("add bear", *["foe reveal bear"] * revealed, "hp bear 7")
    assert any(event.public for event in evening.played.events) == revealed
