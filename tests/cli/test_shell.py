"""The shell commands, their output and their exit statuses."""

import json
import os
import subprocess

import pytest

from gmscreen import __version__
from gmscreen.cli import main
from gmscreen.storage import places

from helpers import GMSCREEN, command, new_table, shell, status_on_disk


def test_new_do_status_and_list():
    assert shell("new", "The Old Country", "--boxes", "4", "--year", "8").returncode == 0
    assert command("do", "the old country", "pc add Wren", "mark ken 5").returncode == 0
    status = json.loads(command("status", "The-Old-Country", "--json").stdout)
    assert (status["game"], status["fear"], status["woes"]) == ("salt-and-thorn", 1, {"ken": 1})
    assert (status["reckoning"], status["year"]) == (
        {"size": 4, "marks": ["ken"]},
        {"left": 8, "length": 8, "sessions_left": None},
    )
    assert "Reckoning 1 of 4: Ken" in command("status", "the-old-country").stdout
    assert "The Old Country: Salt and Thorn, session 1" in command("list").stdout


def test_new_never_overwrites(path):
    new_table(path, "fear 5")
    result = command("new", path)
    assert (result.returncode, status_on_disk(path)["fear"]) == (1, 5)
    assert "never overwritten" in result.stderr


def test_do_stops_at_the_first_refusal(path):
    new_table(path)
    result = shell("do", path, "fear 3", "fear 13", "fear 4")
    assert (result.returncode, status_on_disk(path)["fear"]) == (1, 3)
    assert result.stderr == "gmscreen: “fear 13” is refused. Fear runs from 0 to 12.\n"


def test_do_reads_lines_as_an_editor_saves_them(path):
    new_table(path)
    assert shell("do", path, stdin="\ufeffFEAR 3\r\n\r\n# a comment\r\n  mark   Ken\r\n").returncode == 0
    status = status_on_disk(path)
    assert (status["fear"], status["reckoning"]["marks"]) == (3, ["ken"])


@pytest.mark.parametrize("words", [["status"], ["new", "x", "--boxes", "5"], ["new", "x", "--year", "0"], ["--what"]])
def test_wrong_usage_exits_2(words):
    assert command(*words).returncode == 2


@pytest.mark.parametrize("words", [["status", "nowhere"], ["nowhere"], ["do", "a/b", "scene"], ["demo"]])
def test_what_cannot_be_used_exits_1_with_a_reason(words):
    result = shell(*words)
    assert result.returncode == 1
    assert result.stderr.startswith("gmscreen: ")


def test_version():
    assert shell("--version").stdout == f"gmscreen {__version__}\n"


def test_a_refusal_says_when_anyway_would_get_past_it(path):
    new_table(path)
    assert command("do", path, "fear -1").stderr.endswith("you have 0. To override that, add: anyway.\n")
    assert command("do", path, "fear -1 anyway").returncode == 0


def test_a_reader_that_stops_early_gets_no_complaint(path):
    new_table(path)
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*GMSCREEN, "status", path], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("bramblewick-rescued-20260101-200000.toml", "rescued"),
        ("bramblewick.toml.other-20260101-200000", "conflicted"),
        ("bramblewick (laptop's conflicted copy 2026-01-01).toml", "conflicted"),
        ("bramblewick.notes.sync-conflict-20260101-200000-ABCDEFG.md", "conflicted"),
        ("bramblewick 2.toml", "conflicted"),
    ],
)
def test_status_mentions_a_copy_that_may_hold_play(path, capsys, name, kind):
    new_table(path).close()
    copy = (places.data_folder() if kind == "rescued" else path.parent) / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_bytes(path.read_bytes())
    assert main(["status", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["fear"], f"A {kind} copy" in err, name in err) == (0, True, True)


def test_status_takes_no_other_campaign_for_a_copy(path, capsys):
    for name in ("bramblewick", "bramblewick 2", "bramblewick-conflict", "bramblewick-rescued-20260101-200000"):
        new_table(path.with_stem(name)).close()
    assert (main(["status", str(path)]), capsys.readouterr().err) == (0, "")
