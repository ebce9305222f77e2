"""Saving under other systems' rules, imitated here, and beside files that cannot be used."""

import os
import sqlite3
import stat
import sys
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import pytest

from gmscreen import cli
from gmscreen.engine.move import Refused
from gmscreen.storage import files, logs
from gmscreen.table import Table

from helpers import new_table, status_on_disk


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(files.time, "sleep", taken.append)
    return taken


def deny(monkeypatch, method, when):
    real = getattr(Path, method)

    def denied(*args, **options):
        if when(*args):
            raise PermissionError(13, "Access is denied")
        return real(*args, **options)

    monkeypatch.setattr(Path, method, denied)


@pytest.mark.parametrize("method", ["replace", "read_text"])
def test_a_file_that_is_busy_for_a_moment_is_waited_for(path, monkeypatch, pauses, method):
    with closing(new_table(path)) as table:
        deny(monkeypatch, method, lambda *_: len(pauses) < 20)
        table.run("fear 2")
        assert (table.store.unsaved, len(pauses), status_on_disk(path)["fear"]) == ("", 20, 2)


def test_a_campaign_that_was_read_only_saves_once_it_is_not(path, monkeypatch, pauses):
    def read_only(file):
        return file.exists() and not file.stat().st_mode & stat.S_IWRITE

    deny(monkeypatch, "replace", lambda _, target: read_only(target))
    deny(monkeypatch, "unlink", read_only)
    with closing(new_table(path)) as table:
        path.chmod(stat.S_IREAD)
        table.run("fear 2")
        pauses.clear()
        table.catch_up()
        assert (bool(table.store.unsaved), pauses, list(path.parent.glob(".*.new"))) == (True, [], [])
        path.chmod(stat.S_IREAD | stat.S_IWRITE)
        table.catch_up()
        assert (table.store.unsaved, status_on_disk(path)["fear"]) == ("", 2)


def test_sqlite_takes_a_network_drives_address(tmp_path):
    assert logs.uri(PureWindowsPath(r"\\nas\games\b 1.history")) == "file:////nas/games/b%201.history"
    assert logs.uri(PureWindowsPath(r"C:\b.history")) == "file:///C:/b.history"
    assert logs.uri(PurePosixPath("/a?/b.history")) == "file:///a%3F/b.history"
    if sys.platform != "win32":
        # The first folder plays the server.
        sqlite3.connect(logs.uri(PureWindowsPath(f"/{tmp_path}/b.history")), uri=True).close()
        assert (tmp_path / "b.history").exists()


@pytest.mark.parametrize("supported", [True, False])
def test_macos_is_asked_to_empty_the_drives_cache(monkeypatch, supported):
    calls = []

    def fcntl(descriptor, command):
        calls.append(command)
        if not supported:
            raise OSError(45, "Operation not supported")

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append("plain"))
    files.sync(9)
    assert calls == (["full"] if supported else ["full", "plain"])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_notes_in_another_encoding_are_left_alone(path, encoding):
    with closing(new_table(path)) as table:
        notes, data = table.store.notes.path, "Zoë\n".encode(encoding)
        notes.write_bytes(data)
        with pytest.raises(Refused, match="Save it as UTF-8"):
            table.run("note owl")
        table.run("fear 1")
        assert (notes.read_bytes(), [entry.line for entry in table.recent[1:]]) == (data, ["fear 1"])
        notes.write_text("Zoë\n", "utf-8-sig")
        table.run("note owl")
        assert len(table.store.notes.lines()) == 2


def test_do_warns_once_of_a_read_only_history(path, monkeypatch, capsys):
    new_table(path, "fear 1").close()
    connect = sqlite3.connect

    def read_only(name, **options):
        if isinstance(name, Path):
            return connect(f"{logs.uri(name)}?mode=ro", uri=True)
        return connect(name, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert cli.main(["do", str(path), "fear 2", "fear 3"]) == 0
    assert capsys.readouterr().err.count("bramblewick.history cannot be written") == 1
    with closing(Table.open(path)) as table:
        assert (table.campaign.fear, table.recent[1].line) == (3, "fear 1")


def open_files():
    return len(list(Path("/proc/self/fd").iterdir()))


@pytest.mark.skipif(sys.platform != "linux", reason="counts open files")
def test_a_long_run_of_saves_holds_few_files_open_and_a_pause_lets_them_go(path):
    table = new_table(path)
    before = open_files()
    for number in range(60):
        table.run(f"fear {number % 2}")
    assert open_files() <= before + 32
    table.catch_up()
    assert open_files() <= before
