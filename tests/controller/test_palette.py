"""Finding commands with ctrl+p."""

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.text import plain
from gmscreen.games import GAMES
from gmscreen.widgets.prompt import prompt_rows

from helpers import new_table, press


@pytest.fixture
def controller(path):
    controller = Controller(new_table(path, "pc add Wren", "learn wren salt"))
    controller.press("ctrl+p")
    return controller


def listed(controller):
    return [row.choice.label for row in controller.prompt.completion.rows]


@pytest.mark.parametrize("game", GAMES)
def test_every_command_is_found_by_its_name_and_by_its_help(path, game):
    controller = Controller(new_table(path, game=game))
    for command in controller.table.offered():
        for text, among in ((command.name, 1), (command.help, 3)):
            controller.send("…")
            controller.press("ctrl+p")
            controller.paste(text)
            assert command.name in listed(controller)[:among], text


@pytest.mark.parametrize(("typed", "name"), [("next scene", "scene"), ("ROLL A CH", "charm"), ("jrnl", "journal")])
def test_a_few_words_or_letters_will_do(controller, typed, name):
    press(controller, typed)
    assert listed(controller)[0] == name


def test_enter_runs_a_command_or_goes_on_to_ask_for_the_rest(controller):
    press(controller, "roll a charm⏎")
    assert (controller.prompt.editor.text, controller.prompt.row.choice.id) == ("charm ", "wren")
    press(controller, "⎋")
    assert (controller.prompt.editor.text, controller.prompt.palette) == ("roll a charm", True)
    press(controller, "⎋")
    controller.press("ctrl+p")
    press(controller, "undo⏎")
    assert (controller.prompt, controller.table.campaign.party["wren"].charms) == (None, {})


@pytest.mark.parametrize(("typed", "line"), [("fear 5⏎", "fear 5"), ("mark 3", "mark boon"), ("note a⏎", "note a")])
def test_a_whole_line_is_run_as_typed(controller, typed, line):
    press(controller, typed)
    assert (controller.prompt, controller.table.recent[-1].line.strip()) == (None, line)


def test_what_matches_nothing_stays_to_be_mended(controller):
    press(controller, "zzqq⏎")
    assert controller.prompt.editor.text == "zzqq" and "zzqq" in controller.prompt.refusal


def test_each_row_names_its_key(controller):
    press(controller, "charm")
    assert controller.prompt.row.choice.value == "c"


@pytest.mark.parametrize("game", GAMES)
def test_the_highlighted_command_shows_its_help_whole(path, game):
    controller = Controller(new_table(path, game=game))
    controller.press("ctrl+p")
    for command in controller.table.offered():
        assert command.help in " ".join(plain(row).strip() for row in prompt_rows(controller.prompt, 80, 7))
        controller.press("down")
