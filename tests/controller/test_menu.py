"""The menu, the key bar, and the keys that wait for Enter."""

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.text import plain
from gmscreen.games import GAMES
from gmscreen.widgets.dock import dock
from gmscreen.widgets.prompt import prompt_rows

from helpers import new_table, press


@pytest.fixture
def controller(path):
    controller = Controller(new_table(path, "pc add Wren", "learn wren salt"))
    controller.press("enter")
    return controller


def listed(controller):
    return [row.choice.id for row in controller.prompt.completion.rows]


@pytest.mark.parametrize("game", GAMES)
def test_every_command_is_found_by_its_name_and_by_its_help(path, game):
    controller = Controller(new_table(path, game=game))
    for command in controller.table.offered():
        for text, among in ((command.name, 3), (command.help, 4)):
            controller.send("…")
            controller.press("ctrl+p")
            controller.paste(text)
            assert command.name in listed(controller)[:among], text


@pytest.mark.parametrize(("typed", "name"), [("next scene", "scene"), ("ROLL A CH", "charm"), ("jrnl", "journal")])
def test_a_few_words_or_letters_will_do(controller, typed, name):
    press(controller, typed)
    assert listed(controller)[0] == name


def test_enter_runs_a_command_or_goes_on_to_ask_for_the_rest(controller):
    press(controller, "works a charm⏎")
    assert (controller.prompt.editor.text, controller.prompt.row.choice.id) == ("charm wren ", "salt-at-the-back")
    press(controller, "⎋")
    assert (controller.prompt.editor.text, controller.prompt.in_menu) == ("works a charm", True)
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
def test_the_highlighted_row_shows_its_words_whole(path, game):
    controller = Controller(new_table(path, game=game))
    controller.press("enter")
    for row in controller.prompt.completion.rows:
        assert row.choice.label in " ".join(plain(each).strip() for each in prompt_rows(controller.prompt, 80, 7))
        controller.press("down")


def test_the_menu_leads_with_what_is_selected_and_leaves_out_what_cannot_be_done(path):
    controller = Controller(new_table(path, "pc add Wren"))
    press(controller, "⏎")
    assert listed(controller)[:2] == ["roll", "charm"] and "settle" not in listed(controller)
    assert not [row for row in controller.prompt.completion.rows if row.choice.value in ("d", "M")]
    press(controller, "⎋aredcap⏎⏎")
    rows = controller.prompt.completion.rows
    assert [(row.choice.label, row.choice.value) for row in rows[:2]] == [
        ("Deal damage to Redcap", "d"),
        ("Redcap attacks Wren", "x"),
    ]
    press(controller, "⏎9⏎")
    assert controller.table.campaign.foes["redcap"].hp_marked


@pytest.mark.parametrize("game", ["salt-and-thorn", "daggerheart"])
def test_help_opens_on_twelve_keys_and_the_thing_in_hand(path, game):
    controller = Controller(new_table(path, "pc add Wren", game=game))
    press(controller, "?")
    first = controller.table.game.first_keys
    text = " ".join(map(plain, controller.page.body))
    assert len(first) == 12 and all(words in text for words in [*first.values(), "Wren makes a roll"])
    assert "next session" not in text
    press(controller, "a")
    assert "next session" in " ".join(map(plain, controller.page.body))


def test_the_key_bar_is_the_last_row_whatever_is_offered(path):
    controller = Controller(new_table(path, "pc add Wren evasion=30", "add redcap"))
    bars = set()
    for keys in ("", "x", "r⏎", "⎋", "s", "⎋d1⏎"):
        press(controller, keys)
        bars.add(plain(dock(controller, 80, 3, 11)[-1]))
    (bar,) = bars
    assert bar.split("  ")[:4] == [" r roll", "c charm", "d damage", "x attack"] and bar.endswith("? help")


@pytest.mark.parametrize("word", ["so", "So", "Do", "ss", "s⎋", "SS"])
def test_a_word_typed_with_no_prompt_open_changes_nothing(path, word):
    controller = Controller(new_table(path, "pc add Wren", "add redcap"))
    before = controller.table.campaign
    press(controller, word)
    assert controller.table.campaign == before


@pytest.mark.parametrize(("key", "line"), [("s", "scene"), ("S", "session"), ("D", "dismiss redcap")])
def test_a_weighty_key_shows_what_it_will_do_and_waits_for_enter(path, key, line):
    controller = Controller(new_table(path, "pc add Wren", "add redcap"))
    press(controller, key)
    assert controller.table.preview(line).events[0].text in plain(controller.card.body[0])
    press(controller, "⏎")
    assert controller.table.recent[-1].line == line


def test_a_word_that_names_no_move_finds_what_a_search_would(controller):
    press(controller, "midwinter⏎")
    assert controller.page.title.startswith("Midwinter")
