"""Moving about a form, and a field of several lines."""

import pytest

from gmscreen.controller.form import open_form
from gmscreen.engine import kinds
from gmscreen.engine.forms import Field, Form, Part
from gmscreen.engine.text import plain
from gmscreen.widgets.form import form_rows

from helpers import new_table, press

ROWS = [
    [Field("title", "Title", kinds.name()), Field("day", "Day", kinds.number("day", 1, 30), text="12")],
    [Field("body", "Body", kinds.text("text"), lines=3)],
]


@pytest.fixture
def form(path):
    return open_form(new_table(path), Form("A page", [Part("", ROWS)], lambda values: repr(list(values.values()))))


def test_typing_replaces_a_number_and_the_arrows_go_round(form):
    press(form, "Mill⇥3←←s↑")
    assert form.field is None
    assert form.press("enter") == "['Mills', 3]"


def test_several_lines_are_typed_pasted_and_edited(form):
    press(form, "↓one⏎")
    form.paste("two\r\nthree")
    press(form, "↑!↑?")
    assert form.press("ctrl+s") == repr([12, "one?\ntwo!\nthree"])


def test_the_cursor_stays_in_view_in_a_long_text(form):
    press(form, "↓" + "many words " * 40 + "⏎⏎last")
    assert any("last" in plain(row) for row in form_rows(form, 60, 17))
