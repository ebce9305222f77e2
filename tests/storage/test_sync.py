"""A sync service replaces a campaign's files, or the GM moves them, under an open or killed screen."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.storage import logs, places
from gmscreen.storage.tether import Tether
from gmscreen.table import Table
from gmscreen.table.table import store_at

from helpers import new_table, status_of, status_on_disk

BOTH = (".history", ".toml")
follows = pytest.mark.skipif(sys.platform == "win32", reason="only POSIX says where an open file has gone")


def lines(table):
    return [entry.line for entry in table.store.history.do(lambda history: history.journal())[1:]]


def exported(path):
    store = store_at(path)
    store.peek()
    return [entry.line for entry in store.read_journal()[1:]]


def played_elsewhere(path, moves):
    copy = path.parent / "laptop" / path.name
    copy.parent.mkdir()
    for ending in BOTH:
        shutil.copy(path.with_suffix(ending), copy.with_suffix(ending))
    with closing(Table.open(copy)) as table:
        for _ in range(moves):
            table.run("scene")
    return copy


def arrive(copy, path, endings=BOTH, carry=Path.replace):
    for ending in endings:
        carry(copy.with_suffix(ending), path.with_suffix(ending))


@pytest.mark.parametrize("carry", [Path.replace, shutil.copyfile])
@pytest.mark.parametrize("order", [BOTH, BOTH[::-1]])
def test_an_open_screen_follows_a_sync_one_file_at_a_time(path, order, carry):
    with closing(new_table(path, "fear 1", "fear 2", "fear 3")) as table:
        copy = played_elsewhere(path, 12)
        for ending in order:
            arrive(copy, path, [ending], carry)
            table.catch_up()
            assert table.recent
        assert [entry.line for entry in table.recent[1:]] == ["fear 1", "fear 2", "fear 3", *["scene"] * 12]
        table.run("undo")
        assert (status_of(table)["scene"], table.store.notices) == (12, [])
        assert [file.name for file in path.parent.glob("*.history*") if "upgrade" not in file.name] == [
            "bramblewick.history"
        ]


def test_moves_that_the_other_computer_never_saw_are_kept(path):
    with closing(new_table(path)) as table:
        copy = played_elsewhere(path, 3)
        table.run("fear 7")
        arrive(copy, path)
        table.catch_up()
        (kept,) = path.parent.glob("*.toml.other-*")
        assert ("fear = 7" in kept.read_text(), kept.name in table.store.notices[0]) == (True, True)
        assert lines(table) == ["scene"] * 3


@pytest.mark.parametrize("correction", ["retract 1", "amend 1 mark ken 2"])
def test_a_correction_that_the_other_computer_never_saw_is_kept(path, correction):
    with closing(new_table(path, "mark ken", "fear 4")) as table:
        copy = played_elsewhere(path, 3)
        table.run(correction)
        ours, journal = table.campaign, table.recent
        arrive(copy, path)
        table.catch_up()
        assert lines(table) == ["mark ken", "fear 4", *["scene"] * 3]
    (kept,) = path.parent.glob("*.toml.other-*")
    with closing(Table.open(kept.rename(next(path.parent.glob("*.other-*.history")).with_suffix(".toml")))) as table:
        assert (table.campaign, table.recent) == (ours, journal)


def in_wal_mode(path):
    db = sqlite3.connect(path.with_suffix(".history"))
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("SELECT * FROM meta").fetchall()
    return closing(db)


def left_by_a_kill(path, ending):
    return {file: file.read_bytes() for file in (path.with_suffix(".history"), path.with_suffix(f".history{ending}"))}


def put(left):
    for file, data in left.items():
        file.write_bytes(data)


def kill_the_first_release(path):
    """Its last two moves are in the log alone."""
    new_table(path, "fear 1", "fear 2", "fear 3").close()
    with in_wal_mode(path) as db:
        last = db.execute("SELECT * FROM journal WHERE number > 1").fetchall()
        db.executescript(
            "DELETE FROM journal WHERE number > 1; PRAGMA user_version = 0; PRAGMA wal_checkpoint(TRUNCATE)"
        )
        with db:
            db.executemany("INSERT INTO journal VALUES (?, ?, ?, ?)", last)
        left = left_by_a_kill(path, "-wal")
    assert all(left.values())
    return left


def test_the_first_releases_own_log_is_taken_in(path):
    put(kill_the_first_release(path))
    assert exported(path) == ["fear 1", "fear 2", "fear 3"]
    with closing(Table.open(path)) as table:
        assert (lines(table), table.store.notices) == (["fear 1", "fear 2", "fear 3"], [])
        assert [file.name for file in path.parent.glob("*.history*") if "upgrade" not in file.name] == [
            "bramblewick.history"
        ]


@pytest.mark.parametrize("moves", [1, 40])
@pytest.mark.parametrize("from_the_first_release", [False, True])
def test_a_stale_log_is_never_replayed(path, from_the_first_release, moves):
    left = kill_the_first_release(path)
    copy = played_elsewhere(path, moves)
    if from_the_first_release:
        with in_wal_mode(copy) as db:
            db.execute("PRAGMA user_version = 0")
    put(left)
    arrive(copy, path)
    whole = ["fear 1", "fear 2", "fear 3", *["scene"] * moves]
    assert exported(path) == whole
    with closing(Table.open(path)) as table:
        assert (lines(table), table.store.notices) == (whole, [])


def kill_in_a_transaction(path, written):
    with closing(sqlite3.connect(path.with_suffix(".history"))) as db:
        db.execute("PRAGMA synchronous = OFF")
        db.execute("DELETE FROM journal")
        if written:
            db.execute("PRAGMA application_id = 1")
        left = left_by_a_kill(path, "-journal")
        if written:
            db.commit()
            left[path.with_suffix(".history")] = path.with_suffix(".history").read_bytes()
    return left


@pytest.mark.parametrize("synced", [False, True])
@pytest.mark.parametrize("written", [False, True])
def test_a_transaction_cut_short_is_rolled_back_only_in_its_own_file(path, written, synced):
    new_table(path, "fear 1").close()
    copy = played_elsewhere(path, 5)
    put(kill_in_a_transaction(path, written))
    arrive(copy, path, BOTH * synced)
    assert logs.is_stale(path.with_suffix(".history")) == synced
    whole = ["fear 1", *["scene"] * 5 * synced]
    assert exported(path) == whole
    with closing(Table.open(path)) as table:
        assert (lines(table), table.store.notices) == (whole, [])


@follows
@pytest.mark.parametrize("polled", [False, True])
@pytest.mark.parametrize("what", ["folder", "parent", "files"])
def test_a_moved_campaign_is_followed(tmp_path, what, polled):
    old = tmp_path / "games" / "autumn" / "b.toml"
    new_table(old, "note owl", "fear 1").close()
    with closing(Table.open(old)) as table:
        if what == "files":
            new = tmp_path / "c.toml"
            arrive(old, new, (*BOTH, ".notes.md"))
        elif what == "folder":
            new = old.parent.rename(tmp_path / "winter") / "b.toml"
        else:
            new = old.parent.parent.rename(tmp_path / "winter") / "autumn" / "b.toml"
        if polled:
            table.catch_up()
        table.run("note hare")
        assert table.store.notices == [f"The campaign has moved to {new}. Play goes on there."]
    assert (old.exists(), old.parent.exists(), places.last_used()) == (False, what == "files", new)
    assert exported(new) == ["note owl", "fear 1", "note hare"]
    assert len(new.with_suffix(".notes.md").read_text().splitlines()) == 2


@pytest.mark.parametrize("settled_by", ["moving it back", "save-as"])
def test_a_folder_that_cannot_be_followed_is_not_saved_until_settled(tmp_path, monkeypatch, settled_by):
    monkeypatch.setattr(Tether, "tie", lambda *_: None)
    path, spare = tmp_path / "autumn" / "b.toml", tmp_path / "spare.toml"
    with closing(new_table(path, "fear 1")) as table:
        moved = path.parent.rename(tmp_path / "winter")
        table.catch_up()
        assert table.store.unsaved == "its folder has moved or gone"
        table.run("fear 2")
        table.run("fear 3")
        table.catch_up()
        assert (bool(table.store.unsaved), path.parent.exists()) == (True, False)
        if settled_by == "save-as":
            table.save_as(spare)
        else:
            moved.rename(path.parent)
            table.catch_up()
            assert exported(path) == ["fear 1", "fear 2", "fear 3"]
        assert (table.store.unsaved, table.store.notices) == ("", [])
        assert status_on_disk(table.store.path)["fear"] == 3
