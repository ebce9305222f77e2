"""The notebook on the screen: its pages, its forms, and the GM's own editor."""

import os
import shutil

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.text import plain
from gmscreen.storage.places import examples_folder
from gmscreen.table import Table

from helpers import new_table, press

GAMES = ["salt-and-thorn", "daggerheart", "changeling", "fates-harvest"]


def demo(folder, game="salt-and-thorn"):
    for file in examples_folder().glob(f"{game}.*"):
        shutil.copy(file, folder)
    return Controller(Table.open(folder / f"{game}.toml"))


def page(screen):
    return "\n".join(map(plain, screen.page.body))


def text_of(screen, section, id_):
    return screen.table.notebook.prep.under(section)[id_].text


@pytest.mark.parametrize("game", GAMES)
def test_every_click_in_a_demos_evening_works(tmp_path, game):
    screen = demo(tmp_path, game)
    press(screen, "N")
    clicks = {span.click for line in screen.page.body for span in line if not isinstance(span, str)} - {""}
    assert not screen.table.notebook.prep.problems
    assert {line.split()[0] for line in clicks} >= {"notebook", "show", "scene", "secret"}
    assert [line for line in clicks if screen.table.preview(line).refusal] == []


def test_a_started_scene_is_marked_and_a_revealed_secret_leaves(tmp_path):
    screen = demo(tmp_path)
    press(screen, "Nsthe ford⏎⎋Nrblack lamb⏎⎋N")
    assert "▸ The ford at dawn" in page(screen)
    assert "She means it kindly." in page(screen)
    assert "not a lamb" not in page(screen)


def test_an_entry_is_found_and_shows_what_touches_it(tmp_path):
    screen = demo(tmp_path)
    screen.send("note Goody Sallow lied.")
    press(screen, "/three apprentices⏎")
    assert screen.page.title == "Person: Goody Sallow"
    assert all(words in page(screen) for words in ("Nan Tolley", "first word her child", "Goody Sallow lied."))
    screen.send("show entry places mill")
    assert "Mentions\n1 Annis Reed" in page(screen)
    press(screen, "1")
    assert screen.page.title == "Person: Annis Reed"


def test_a_long_entry_keeps_every_line_and_is_undone(path):
    screen, long = Controller(new_table(path)), "word " * 3000 + "end"
    press(screen, "NpaTib⏎one⏎⏎")
    screen.paste(f"{long}\r\n- “two” a=b \\n")
    screen.press("ctrl+s")
    assert text_of(screen, "people", "tib") == f"one\n\n{long}\n- “two” a=b \\n"
    assert "Tib" in page(screen)
    press(screen, "u")
    assert "no person yet" in page(screen)


def test_an_edit_made_elsewhere_while_the_form_is_open_is_kept(path):
    screen = Controller(new_table(path))
    file = screen.table.notebook.path
    file.write_text("## People\n### Tib\nOld.\n")
    press(screen, "Np⏎⏎e Mine.")
    file.write_text("## People\n### Tib\nTheirs now.\n")
    screen.press("ctrl+s")
    assert text_of(screen, "people", "tib") == "Theirs now.\n\nOld. Mine."


def test_an_open_page_follows_the_file(path):
    screen = Controller(new_table(path))
    press(screen, "N")
    assert "Nothing is planned" in page(screen)
    screen.table.notebook.path.write_text("## Tonight\nThe **bell** rings.\n")
    assert screen.poll()
    assert "The bell rings." in page(screen)


@pytest.mark.parametrize(("game", "asked"), [("salt-and-thorn", "Which omen"), ("changeling", "What stays out")])
def test_session_zero_is_answered_in_place(path, game, asked):
    screen = Controller(new_table(path, game=game))
    for typed in ("Nz2Crows", "2⏎Spiders"):
        press(screen, typed)
        screen.press("ctrl+s")
    assert "  Crows\n  Spiders" in page(screen)
    assert screen.table.notebook.path.read_text("utf-8").count(asked) == 1


@pytest.mark.skipif(os.name != "posix", reason="The editor here is a shell script.")
def test_the_gms_editor_gets_the_file_and_a_missing_one_is_named(tmp_path, monkeypatch):
    from contextlib import nullcontext

    from gmscreen.controller.own_editor import edit

    file = tmp_path / "my game.prep.md"
    monkeypatch.setenv("VISUAL", """sh -c 'echo Hello >> "$0"'""")
    edit(file, nullcontext)
    assert file.read_text().endswith("## Tables\nHello\n")
    monkeypatch.setenv("VISUAL", "no-such-editor")
    assert "no-such-editor could not edit" in edit(file, nullcontext)[0].text
    assert file.read_text().endswith("Hello\n")


@pytest.mark.skipif(os.name != "posix", reason="The editor here is a shell script.")
@pytest.mark.parametrize("command", ["~/bin/edit ~/words", '"$HOME/bin/edit" ${HOME}/words'])
def test_the_editors_command_is_expanded_as_a_shell_would(home, tmp_path, monkeypatch, command):
    from contextlib import nullcontext

    from gmscreen.controller.own_editor import edit

    (home / "bin").mkdir(parents=True)
    (home / "bin" / "edit").write_text('#!/bin/sh\ncp "$1" "$2"\n')
    (home / "bin" / "edit").chmod(0o755)
    (home / "words").write_text("Geese.")
    monkeypatch.setenv("VISUAL", command)
    edit(file := tmp_path / "$HOME.prep.md", nullcontext)
    assert file.read_text() == "Geese."


def test_the_tab_takes_clicks_and_an_editor_borrows_the_terminal(terminal):
    editor = """sh -c 'echo Ready; read words; printf "## Tonight\\n$words\\n" > "$0"'"""
    screen = terminal("demo", size=(80, 24), env={"VISUAL": editor})
    screen.click("Tonight").shows("The church bell").click("start  The Redcap").shows("▸ The tower")
    screen.type("No").shows("Ready").type("Geese everywhere.⏎").shows("Strong start", "The screen follows")
    screen.type(":pane tonight⏎").shows("Tonight", "Geese everywhere.")
