"""What differs on Windows and macOS, imitated so that any system can test it."""

import ctypes
import errno
import json
import os
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from gmscreen import cli
from gmscreen.app import GMScreen
from gmscreen.cli import launch
from gmscreen.cli.needs import quoted
from gmscreen.cli.pipes import reader_has_gone
from gmscreen.config import config_path
from gmscreen.games.daggerheart.library import library
from gmscreen.storage import files, places
from gmscreen.storage.files import Unusable
from gmscreen.widgets import escape

from helpers import new_table, shell, status_on_disk


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(places, "WINDOWS", True)


@pytest.fixture
def config(monkeypatch):
    """In the data folder, as on Windows and macOS."""
    monkeypatch.setenv("XDG_CONFIG_HOME", os.environ["XDG_DATA_HOME"])
    assert config_path().parent == places.data_folder()
    places.data_folder().mkdir(parents=True)
    return config_path()


def beast(file, name):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps({"name": name, "type": "Solo", "difficulty": 15, "hp": 8}), "utf-8")
    return file


def test_the_config_is_no_campaign(config, capsys):
    config.write_text('theme = "light"\n', "utf-8")
    assert (cli.main(["list"]), capsys.readouterr().out, places.last_used()) == (0, "", None)


@pytest.mark.parametrize("configured", [False, True])
def test_a_campaign_named_config_leaves_the_config_alone(config, configured):
    if configured:
        config.write_text('theme = "light"\n', "utf-8")
    assert cli.main(["new", "Config"]) == cli.main(["do", "Config", "fear 3"]) == 0
    assert (config.exists(), status_on_disk(places.last_used())["fear"]) == (configured, 3)


def test_a_campaign_that_already_has_the_configs_name_still_opens(config):
    new_table(config).close()
    assert places.campaigns() == [places.campaign_path("Config")] == [config]


@pytest.mark.parametrize("name", ["Con", "NUL", "aux.", "com1", "LPT²"])
def test_no_campaign_is_filed_under_a_devices_name(name):
    assert cli.main(["new", name]) == cli.main(["do", name, "fear 3"]) == 0
    (path,) = places.campaigns()
    assert (path.stem.endswith("-campaign"), status_on_disk(path)["fear"]) == (True, 3)


@pytest.mark.parametrize("typed", ["con.toml", "Nul.old.toml", "aux/mine.toml"])
def test_windows_refuses_a_path_to_a_device(windows, typed):
    with pytest.raises(Unusable, match="for a device"):
        places.campaign_path(typed)


def test_no_import_is_filed_under_a_devices_name(tmp_path, capsys):
    source = str(beast(tmp_path / "beast.json", "Aux"))
    assert cli.main(["import", source]) == cli.main(["import", source]) == 0
    assert "1 unchanged" in capsys.readouterr().out
    assert [file.name for file in library.bestiary_folder().iterdir()] == ["aux-block.toml"]


@pytest.mark.parametrize("typed", ["~/in [old]", "'~/in [old]'", "~/in [old]/*.json", '"~/in*/?.json"'])
def test_import_expands_what_the_shell_did_not(home, path, capsys, typed):
    beast(home / "in [old]/a.json", "Elm Imp"), beast(home / "in [old]/b.json", "Ash Imp")
    assert cli.main(["import", typed]) == 0
    assert "2 adversaries: 2 new" in capsys.readouterr().out
    assert cli.main(["new", str(path)]) == cli.main(["do", str(path), f"import {typed}"]) == 0
    assert "2 adversaries: 2 unchanged" in capsys.readouterr().out


def test_a_pattern_that_matches_nothing_is_named(tmp_path, capsys):
    assert cli.main(["import", str(tmp_path / "*.yaml")]) == 1
    assert "*.yaml" in capsys.readouterr().out


@pytest.mark.parametrize("quotes", ['""', "''", "“”"])
def test_save_as_takes_a_quoted_path(path, quotes):
    spare = path.with_name("my  spare") / "the copy.toml"
    with closing(new_table(path, "fear 3", f"save-as {quotes[0]}{spare}{quotes[1]}")) as table:
        assert table.store.path == spare
    assert status_on_disk(spare)["fear"] == 3


def test_a_pipe_gets_utf8_whatever_the_code_page(path, monkeypatch):
    new_table(path).close()
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    result = shell("do", path, stdin="help\npc add Łucja\nfear 3\nŁucja\n")
    assert ("Łucja" in result.stdout, status_on_disk(path)["fear"]) == (True, 3)
    assert result.stderr.startswith("gmscreen: “Łucja” is refused.")


def test_names_survive_the_c_locale(path, monkeypatch):
    new_table(path).close()
    source = beast(path.with_name("Zoë.json"), "Zoë")
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    assert "Zoë" in shell("import", source).stdout
    assert "Zoë" in shell("do", path, "add zoë").stdout


def test_a_script_in_a_code_page_is_refused_and_not_garbled(path, monkeypatch, capsys):
    new_table(path).close()
    (script := path.with_suffix(".txt")).write_text("pc add Zoë\n", "cp1252")
    with script.open("rb") as piped:
        monkeypatch.setattr(sys, "stdin", piped)
        assert cli.main(["do", str(path)]) == 1
    assert ("not UTF-8" in capsys.readouterr().err, status_on_disk(path)["party"]) == (True, {})


def test_windows_word_for_a_closed_pipe_is_understood(windows):
    assert reader_has_gone(OSError(errno.EINVAL, "Invalid argument"))
    assert not reader_has_gone(OSError(errno.EINVAL, "Invalid argument", "what?.toml"))


@pytest.mark.parametrize(
    ("word", "on_windows", "hint"),
    [
        ("old-country", True, "old-country"),
        ("Mab's Country", False, '"Mab\'s Country"'),
        (r"C:\My games\a.toml", True, r'"C:\My games\a.toml"'),
        ("$5 a day", False, "'$5 a day'"),
    ],
)
def test_a_hint_is_quoted_for_the_shell(monkeypatch, word, on_windows, hint):
    monkeypatch.setattr(places, "WINDOWS", on_windows)
    assert quoted(word) == hint


def test_closing_a_windows_console_rescues_unsaved_moves(windows, path, monkeypatch):
    handlers, there_on_return = [], []
    kernel32 = SimpleNamespace(SetConsoleCtrlHandler=lambda each, add: handlers.append(each) if add else handlers.pop())
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE, raising=False)
    table, replace_file, run_async = new_table(path), files.replace_file, GMScreen.run_async

    def full_disk(target, *rest, **options):
        if target.name == path.name:
            raise OSError(errno.ENOSPC, "No space left on device")
        replace_file(target, *rest, **options)

    def close_console():
        handlers[0](2)
        there_on_return.extend(places.campaigns())

    async def start_closing(pilot):
        closer.start()

    closer = threading.Thread(target=close_console)
    monkeypatch.setattr(files, "replace_file", full_disk)
    monkeypatch.setattr(escape, "install", lambda: None)
    monkeypatch.setattr(GMScreen, "run_async", lambda app: run_async(app, headless=True, auto_pilot=start_closing))
    table.run("fear 5")
    assert launch.open_screen(table) == 143
    closer.join()
    assert ([status_on_disk(each)["fear"] for each in there_on_return], handlers) == ([5], [])
