"""Saving under other systems' rules, imitated here, and beside files that cannot be used."""

import errno
import os
import sqlite3
import stat
import sys
import tempfile
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import pytest

from gmscreen import cli
from gmscreen.engine.move import Refused
from gmscreen.storage import files, logs
from gmscreen.table import Table

from helpers import command, needs_posix, new_table, status_on_disk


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

    monkeypatch.setattr("gmscreen.textfile.sys", SimpleNamespace(platform="darwin"))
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


@pytest.mark.parametrize(("ending", "line"), [(".toml", "fear 2"), (".toml", "note hare"), (".notes.md", "note hare")])
def test_a_file_that_the_gm_made_read_only_is_not_replaced(path, ending, line):
    new_table(path, "note owl").close()
    file, before = path.with_suffix(ending), {file: file.read_bytes() for file in path.parent.iterdir()}
    file.chmod(stat.S_IREAD)
    refused = command("do", path, line)
    assert (refused.returncode, f"was not saved: {file.name} is read-only" in refused.stderr) == (1, True)
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before
    with closing(Table.open(path)) as table:
        table.run(line)
        table.catch_up()
        assert (table.store.unsaved, file.read_bytes()) == (f"{file.name} is read-only", before[file])
        file.chmod(stat.S_IREAD | stat.S_IWRITE)
        table.catch_up()
        assert (table.store.unsaved, file.read_bytes() != before[file]) == ("", True)
    with closing(Table.open(path)) as table:
        assert ([entry.line for entry in table.recent[1:]], table.take_notices()) == (["note owl", line], [])


def test_read_only_notes_stop_only_a_note_and_undo_takes_that_back(path):
    with closing(new_table(path, "note owl")) as table:
        table.store.notes.path.chmod(stat.S_IREAD)
        unsaved = [table.run(line) and bool(table.store.unsaved) for line in ("fear 1", "note hare", "undo")]
        assert (unsaved, len(table.store.notes.lines())) == ([False, True, False], 1)


def swell(file):
    with file.open("ab") as opened:
        opened.truncate(files.LARGEST_PROSE + 1)


def test_huge_notes_are_refused_unread_and_play_goes_on(path, tmp_path, monkeypatch):
    new_table(path, "note owl").close()
    for ending in (".notes.md", ".prep.md"):
        swell(path.with_suffix(ending))
    deny(monkeypatch, "read_bytes", files.too_large)
    assert "over 20 megabytes" in command("export", path).stderr
    with closing(Table.open(path)) as table:
        for line in ("note hare", "notes"):
            with pytest.raises(Refused, match=r"bramblewick\.notes\.md is over 20 megabytes"):
                table.run(line)
        for line in ("search owl", "undo", "fear 1", f"save-as {tmp_path / 'spare.toml'}"):
            table.run(line)
            assert not table.store.unsaved
        assert sum("stays where it is" in notice for notice in table.take_notices()) == 2


def test_a_huge_campaign_file_is_set_aside_unread_by_a_restore(path, monkeypatch):
    new_table(path, "fear 3").close()
    swell(path)
    deny(monkeypatch, "read_bytes", files.too_large)
    assert (command("restore", path).returncode, status_on_disk(path)["fear"]) == (0, 3)
    assert files.too_large(next(path.parent.glob("*.toml.damaged-*")))


@needs_posix("flock")
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("code", "everywhere"), [(errno.ENOSYS, True), (errno.ENOSYS, False), (errno.ENOLCK, False)])
def test_a_drive_with_no_locks_still_plays_one_move_at_a_time(tmp_path, monkeypatch, code, everywhere):
    import fcntl

    path, flock = tmp_path / "drive" / "b.toml", fcntl.flock
    new_table(path).close()

    def missing(descriptor, how):
        if everywhere or os.path.samestat(os.fstat(descriptor), path.with_name(".b.lock").stat()):
            raise OSError(code, os.strerror(code))
        flock(descriptor, how)

    monkeypatch.setattr(fcntl, "flock", missing)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with closing(Table.open(path)) as one, closing(Table.open(path)) as other:
        one.run("fear +1")
        with one.store.locked(), pytest.raises(files.Held), other.store.locked(0):
            pass
        other.run("fear +1")
    assert status_on_disk(path)["fear"] == 2
