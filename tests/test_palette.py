"""Finding commands with ctrl+p."""

import pytest

from gmscreen.desk import Desk
from gmscreen.games import GAMES
from gmscreen.ink import plain
from gmscreen.widgets.prompt import prompt_rows

from helpers import new_table, press


@pytest.fixture
def desk(path):
    desk = Desk(new_table(path, "pc add Wren", "learn wren salt"))
    desk.press("ctrl+p")
    return desk


def listed(desk):
    return [row.choice.label for row in desk.prompt.completion.rows]


@pytest.mark.parametrize("game", GAMES)
def test_every_command_is_found_by_its_name_and_by_its_help(path, game):
    desk = Desk(new_table(path, game=game))
    for command in desk.table.offered():
        for text, among in ((command.name, 1), (command.help, 3)):
            desk.send("…")
            desk.press("ctrl+p")
            desk.paste(text)
            assert command.name in listed(desk)[:among], text


@pytest.mark.parametrize(("typed", "name"), [("next scene", "scene"), ("ROLL A CH", "charm"), ("jrnl", "journal")])
def test_a_few_words_or_letters_will_do(desk, typed, name):
    press(desk, typed)
    assert listed(desk)[0] == name


def test_enter_runs_a_command_or_goes_on_to_ask_for_the_rest(desk):
    press(desk, "roll a charm⏎")
    assert (desk.prompt.editor.text, desk.prompt.row.choice.id) == ("charm ", "wren")
    press(desk, "⎋")
    desk.press("ctrl+p")
    press(desk, "undo⏎")
    assert (desk.prompt, desk.table.campaign.party["wren"].charms) == (None, {})


@pytest.mark.parametrize(("typed", "line"), [("fear 5⏎", "fear 5"), ("mark 3", "mark boon"), ("note a⏎", "note a")])
def test_a_whole_line_is_run_as_typed(desk, typed, line):
    press(desk, typed)
    assert (desk.prompt, desk.table.recent[-1].line.strip()) == (None, line)


def test_what_matches_nothing_stays_to_be_mended(desk):
    press(desk, "zzqq⏎")
    assert desk.prompt.editor.text == "zzqq" and "zzqq" in desk.prompt.refusal


def test_each_row_names_its_key(desk):
    press(desk, "charm")
    assert desk.prompt.row.choice.value == "c"


@pytest.mark.parametrize("game", GAMES)
def test_the_highlighted_command_shows_its_help_whole(path, game):
    desk = Desk(new_table(path, game=game))
    desk.press("ctrl+p")
    for command in desk.table.offered():
        assert command.help in " ".join(plain(row).strip() for row in prompt_rows(desk.prompt, 80, 7))
        desk.press("down")
