"""What moves a countdown, and what stops one."""

import pytest

from helpers import Evening


def left(evening):
    return {id_: countdown["left"] for id_, countdown in evening.status["countdowns"].items()}


@pytest.mark.parametrize(
    ("line", "progress", "consequence"),
    [
        ("report wren failure-fear", 0, 3),
        ("report wren failure-hope", 0, 2),
        ("report wren success-fear", 1, 1),
        ("report wren success-hope", 2, 0),
        ("report wren critical", 3, 0),
        ("crit valor", 3, 0),
    ],
)
def test_an_action_roll_ticks_each_kind_by_its_outcome(line, progress, consequence):
    kinds = {"standard": "Tide", "progress": "Climb", "consequence": "Fall", "long-term": "War"}
    evening = Evening("pc add Wren", *(f"countdown add {kind} 6 {name}" for kind, name in kinds.items()), line)
    assert left(evening) == {"tide": 5, "climb": 6 - progress, "fall": 6 - consequence, "war": 6}


@pytest.mark.parametrize(("count", "after"), [("2", {"tide": 2}), ("-1", {"tide": 2}), ("+9", {"tide": 4}), ("0", {})])
def test_a_countdown_is_set_by_hand_within_its_start(count, after):
    evening = Evening("countdown add standard 4 Tide", "countdown tick tide")
    assert ("runs out" in evening(f"countdown set tide {count}")) == (not after)
    assert left(evening) == after


@pytest.mark.parametrize(("loop", "after"), [("same", {"tide": 1}), ("up", {"tide": 2}), ("down", {})])
def test_a_loop_begins_again_unless_it_has_shrunk_to_nothing(loop, after):
    assert left(Evening(f"countdown add standard 1 Tide loop={loop}", "countdown tick tide")) == after


@pytest.mark.parametrize(("loop", "start"), [("same", 6), ("up", 3)])
def test_only_a_plain_loop_rolls_its_start_again(loop, start):
    evening = Evening(f"countdown add standard 1d6 Tide loop={loop} dice=2")
    evening.dice = lambda sides: sides
    evening("countdown tick tide 2")
    assert left(evening) == {"tide": start}


@pytest.mark.parametrize(
    ("rest", "after"),
    [("short", (4, 4)), ("long", (3, 4)), ("long advance=siege", (4, 3)), ("long advance=none", (4, 4))],
)
def test_a_long_rest_ticks_one_long_term_countdown(rest, after):
    evening = Evening("pc add Wren", "countdown add long-term 4 War", "countdown add long-term 4 Siege", f"rest {rest}")
    assert tuple(left(evening).values()) == after


@pytest.mark.parametrize(("count", "after"), [("3", 3), ("+1", 2)])
def test_a_countdown_is_wound_back_by_hand(count, after):
    evening = Evening("countdown add standard 4 Tide", "countdown tick tide 3", f"countdown set tide {count}")
    assert left(evening) == {"tide": after}
