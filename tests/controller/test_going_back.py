"""No key does what the GM did not mean: pages, Escape, and earlier lines."""

from contextlib import closing

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.text import plain
from gmscreen.table import Table
from gmscreen.table.common import ON_A_PAGE

from helpers import new_table, press


@pytest.fixture
def controller(path):
    lines = ("pc add Wren", "pc add Odo", "mark ken 2", "add bear", "encounter prepare Ford", "village add Owlpen")
    with closing(new_table(path, *lines)) as table:
        yield Controller(table)


def body(card):
    return "\n".join(map(plain, card.body))


@pytest.mark.parametrize("opening", ["b2", "?", "j", "i", "v", ":show village owlpen⏎", "Aford⏎"])
def test_a_page_takes_no_key_of_the_main_screen_and_says_so(controller, opening):
    press(controller, opening)
    table = controller.table
    before = (table.campaign, table.selected, controller.page, None, False)
    own = {"q", *(["up", "down"] if controller.page.stops else []), *(offer.key for offer in controller.offers)}
    for key in {"enter", *(key.key for key in table.keys if key.id not in ON_A_PAGE)} - own:
        controller.notice = ()
        controller.press(key)
        assert (table.campaign, table.selected, controller.page, controller.prompt, controller.done) == before
        assert "does nothing on this page" in controller.notice[0].text
    press(controller, "⎋")
    assert controller.page is None


def test_undo_and_a_note_leave_the_page_open_and_up_to_date(controller):
    press(controller, "Aford⏎:encounter add ford bear 2⏎")
    assert "Bear ×2" in body(controller.page)
    press(controller, "nthe ford floods⏎")
    assert (controller.page.title, controller.table.recent[-1].line) == ("Ford", "note the ford floods")
    press(controller, "uu")
    assert "Nobody yet" in body(controller.page)
    press(controller, "U")
    assert "Bear ×2" in body(controller.page)


def test_escape_from_an_encounters_list_returns_to_the_encounter(controller):
    press(controller, "Aford⏎a⎋")
    assert (controller.prompt, controller.page.title) == (None, "Ford")
    press(controller, "a")
    assert controller.prompt.editor.text == "encounter add ford "


def test_escape_goes_back_through_the_pages_one_at_a_time(controller):
    press(controller, ":country⏎vowlpen⏎wOld Tom⏎?")
    titles = []
    while controller.page:
        titles.append(controller.page.title)
        last = body(controller.page)
        press(controller, "⎋")
    assert titles == ["Help", "Owlpen", "The Old Country"]
    assert "Old Tom" in last


def test_escape_goes_back_through_the_lists_one_at_a_time(controller):
    press(controller, ":atta⏎⏎")
    assert controller.prompt.editor.text == "attack bear "
    press(controller, "⎋")
    assert controller.prompt.editor.text == "attack "
    press(controller, "⎋⎋")
    assert controller.prompt is None


def test_escape_returns_to_the_card_that_opened_the_prompt(controller):
    press(controller, "t⏎")
    card = controller.card
    press(controller, "n⎋")
    assert (controller.prompt, controller.card) == (None, card)


def test_a_refusal_leaves_the_page_open(controller):
    press(controller, "?U")
    assert (controller.page.title, controller.notice[0].text) == ("Help", "There is nothing to redo.")


def test_enter_springs_a_held_taboo_whose_card_names_the_breaker(controller):
    press(controller, "t⏎2h1t⏎")
    assert "Broken by Odo. Enter springs it." in body(controller.card)
    press(controller, "⏎")
    assert not controller.table.campaign.held
    assert "broken by Odo" in controller.table.recent[-1].events[0].text


def test_up_recalls_earlier_lines_even_of_an_earlier_launch(controller, path):
    press(controller, ":fear +2⏎:sheet odo⏎⎋:↑")
    assert controller.prompt.editor.text == "sheet odo"
    press(controller, "↑↑↓⏎")
    assert controller.table.campaign.fear == 6
    with closing(Table.open(path)) as table:
        later = Controller(table)
        press(later, ":↑↓")
        assert later.prompt.editor.text == ""
        press(later, "↑⌫1⏎:↑↑↑")
        assert (table.campaign.fear, later.prompt.editor.text) == (7, "village add Owlpen")
