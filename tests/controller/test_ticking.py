"""Ticking rows in a pick list that takes several."""

from contextlib import closing

import pytest

from gmscreen.controller import Controller
from gmscreen.controller.controller import TAKE_ROW
from gmscreen.engine.cards import Key
from gmscreen.engine.text import plain
from gmscreen.widgets.dock import dock
from gmscreen.widgets.prompt import prompt_rows

from helpers import new_table, press

PARTY = ("pc add Isolde", "pc add Wren", "pc add Tobin", "pc add Pip")


@pytest.fixture
def controller(path):
    with closing(new_table(path, *PARTY, "add bear", "fear 6")) as table:
        yield Controller(table)


def shown(controller):
    return "\n".join(map(plain, prompt_rows(controller.prompt, 80, 8)))


def ticked(controller):
    return [row.choice.id for row in controller.prompt.completion.rows if row.ticked]


def test_space_ticks_and_unticks_and_the_rows_stay_listed(controller):
    press(controller, ":use bear bite on=")
    assert "Space tick" in shown(controller)
    press(controller, " ↓ ↓ ↑ ")
    assert ticked(controller) == ["isolde", "tobin"]
    assert all(row in shown(controller) for row in ("✓ Isolde", "▸ · Wren", "✓ Tobin", "· Pip"))
    assert controller.prompt.line == "use bear bite on=isolde,tobin "


def test_a_feature_falls_on_three_of_four_pcs_by_ticking_three_rows(controller):
    for line in ("add hag", "fear 6"):
        controller.table.run(line)
    press(controller, "eill-wishing⏎ ↓↓ ↓ ⏎")
    entry = controller.table.recent[-1]
    assert entry.line.endswith("ill-wishing isolde,tobin,pip")
    told = " ".join(event.text for event in entry.events)
    assert [name in told for name in ("Isolde", "Wren", "Tobin", "Pip")] == [True, False, True, True]


@pytest.mark.parametrize(("typed", "target"), [("↓⏎", "wren"), ("wren⏎", "wren"), (" pip⏎", "pip"), ("  ⏎", "isolde")])
def test_with_nothing_ticked_enter_takes_the_highlighted_row(controller, typed, target):
    controller.table.run("add hag")
    press(controller, f":use hag ill-wishing {typed}")
    assert controller.table.recent[-1].line.endswith(f"ill-wishing {target}")


def test_a_click_ticks(controller):
    press(controller, ":use bear bite on=")
    for row in (0, 3, 2, 0):
        controller.send(f"{TAKE_ROW}{row}")
    assert ticked(controller) == ["tobin", "pip"]


@pytest.mark.parametrize("typed", ["wren,pip", "wren, pip", " wren,pip"])
def test_spaces_in_a_typed_line_tick_nothing(controller, typed):
    press(controller, f":attack bear {typed}")
    assert controller.prompt.editor.text.split() == f"attack bear {typed}".split()


def test_a_number_after_the_ticks_goes_on_to_the_next_word(controller):
    press(controller, ":use bear bite on= +1")
    assert controller.prompt.editor.text == "use bear bite on=isolde +1"


@pytest.mark.parametrize(("key", "pressed", "name"), [("space", " ", "Space"), ("enter", "enter", "Enter")])
def test_space_and_enter_can_be_keys(controller, key, pressed, name):
    controller.table.run("dismiss bear")
    controller.table.keys = [Key(key, "more-fear", "more Fear", "fear +1", hint=True)]
    controller.press(pressed)
    assert controller.table.campaign.fear == 7
    assert f"{name} more Fear" in plain(dock(controller, 80, 3, 10)[-1])
