"""A power cut costs a move at most, and damage to a history costs only what it overwrote."""

import shutil
import sqlite3
import subprocess
from collections import Counter
from contextlib import closing

import pytest

from gmscreen.engine.move import Refused
from gmscreen.storage import history, raw_rows
from gmscreen.storage.raw_rows import PAGE
from gmscreen.table import Table

import power_cuts
from helpers import command, new_table, status_of, steps_taken

EVENING = [
    line
    for n in range(1, 7)
    for line in (f"tell Kept {n}.", f"fear {n}", f"tell Undone {n}.", "undo", f"note owl {n}", "scene", "undo", "redo")
]


def journal(table):
    return table.store.history.do(lambda history: (history.steps(), history.journal())[1])


def overwrite(file, at, data):
    with file.open("r+b") as opened:
        opened.seek(at, 2 * (at < 0))
        opened.write(data)


@pytest.mark.parametrize("sector", [4096, 512])
def test_a_power_cut_costs_at_most_the_last_move(tmp_path, sector):
    if not shutil.which("strace") or subprocess.run(["strace", "true"], capture_output=True).returncode:
        pytest.skip("Power cuts are simulated with strace.")
    costs = Counter(power_cuts.costs(tmp_path, 80, sector, earlier=20, played=6))
    assert (costs.keys() - {0, 1}, costs.total()) == (set(), 80)


def test_with_its_end_overwritten_a_history_keeps_its_recap_and_undo(path):
    new_table(path, *EVENING).close()
    recap = command("export", path, "--players").stdout
    overwrite(path.with_suffix(".history"), -PAGE, b"\xff" * PAGE)
    damaged = path.with_suffix(".history").read_bytes()
    assert (command("export", path, "--players").stdout, recap.count("Kept")) == (recap, 6)
    assert path.with_suffix(".history").read_bytes() == damaged
    with closing(Table.open(path)) as table:
        lines = [entry.line for entry in journal(table)[1:]]
        assert (lines, len(lines) > 45) == (EVENING[: len(lines)], True)
        (kept,) = path.parent.glob("*.history.damaged-*")
        assert (kept.read_bytes(), kept.name in table.take_notices()[0]) == (damaged, True)
    with closing(Table.open(path)) as table:
        assert steps_taken(table, "undo") == 24
        assert (table.campaign, table.store.notes.lines()) == (table.game.state("Bramblewick"), [])
        assert table.take_notices() == []


@pytest.mark.parametrize("filling", [b"\xff" * PAGE, b"\0" * PAGE], ids=["ones", "zeros"])
def test_any_page_costs_only_its_own_entries_and_no_undone_move_comes_back(path, filling, monkeypatch):
    # As on Windows, deleted rows stay in the file.
    monkeypatch.setattr(history, "SETTINGS", f"{history.SETTINGS} PRAGMA secure_delete = OFF;")
    with closing(new_table(path, *EVENING[:24], "tell Restored over.", "restore 13", *EVENING[24:])) as table:
        before, campaign = journal(table), table.campaign
    files = {file: file.read_bytes() for file in path.parent.glob("bramblewick.*")}
    sound, salvages, short = files[path.with_suffix(".history")], 0, 0
    for at in range(0, len(sound), PAGE):
        for file, data in files.items():
            file.write_bytes(data)
        overwrite(path.with_suffix(".history"), at, filling)
        readable = {(e.at, e.undone) for e in before if f'"at":{e.at},'.encode() not in sound[at : at + PAGE]}
        recap = command("export", path, "--players").stdout
        assert ("Kept" in recap, "Undone" in recap, "Restored" in recap) == (True, False, False)
        with closing(Table.open(path)) as table:
            assert {(e.at, e.undone) for e in journal(table) if e.line} <= {(e.at, e.undone) for e in before}
            assert len(readable - {(e.at, e.undone) for e in journal(table)}) == 0, at
            salvages += bool(table.take_notices())
            steps_taken(table, "undo")
            short += table.campaign != table.game.state("Bramblewick")
            steps_taken(table, "redo")
            assert table.campaign == campaign
    # Only one page holds the first version.
    assert (salvages > 5, short) == (True, 1)


def test_a_history_that_is_cut_short_keeps_its_start(path):
    new_table(path, *EVENING * 3).close()
    file = path.with_suffix(".history")
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    with closing(Table.open(path)) as table:
        assert [entry.line for entry in journal(table)[1:9]] == EVENING[:8]
        assert status_of(table)["fear"] == 6
        steps_taken(table, "undo")
        assert table.campaign == table.game.state("Bramblewick")


@pytest.mark.parametrize(
    "damage",
    [
        "journal SET entry = 7 WHERE number = 3",
        "meta SET value = 'x' WHERE key = 'cursor'",
        "steps SET text = x'00' WHERE number = 2",
    ],
)
def test_a_value_of_the_wrong_kind_is_damage_too(path, damage):
    new_table(path, "fear 1", "fear 2").close()
    with closing(sqlite3.connect(path.with_suffix(".history"))) as db, db:
        db.execute(f"UPDATE {damage}")
    with closing(Table.open(path)) as table:
        table.run("fear 3")
        assert (steps_taken(table, "undo"), status_of(table)["fear"], journal(table)[1].line) == (3, 0, "fear 1")


def test_another_campaigns_damaged_history_is_not_adopted(path, tmp_path):
    new_table(path).close()
    new_table(tmp_path / "other.toml", "fear 9").close()
    shutil.copy(tmp_path / "other.history", path.with_suffix(".history"))
    overwrite(path.with_suffix(".history"), 0, bytes(2 * PAGE))
    with closing(Table.open(path)) as table:
        assert len(journal(table)) == 1


def test_rows_of_any_length_are_read_as_sqlite_reads_them(tmp_path):
    rows = [(n, [-(n**4), "é" * n, bytes(n % 7), None]) for n in (*range(1, 9000, 97), *range(2015, 2035))]
    with closing(sqlite3.connect(tmp_path / "rows")) as db, db:
        db.execute("CREATE TABLE rows (a, b, c, d)")
        db.executemany("INSERT INTO rows (rowid, a, b, c, d) VALUES (?, ?, ?, ?, ?)", [(n, *row) for n, row in rows])
    assert dict(raw_rows.rows(tmp_path / "rows")) == dict(rows)


@pytest.mark.parametrize("correction", ["retract 2", "amend 2 mark ken 2"])
def test_a_correction_survives_and_can_be_undone(path, correction):
    with closing(new_table(path, "pc add Wren", "mark ken", "fear 4")) as table:
        before = table.campaign
        table.run(correction)
        journal = table.recent
    file = path.with_suffix(".history")
    file.write_bytes(bytes(100) + file.read_bytes()[100:])
    with closing(Table.open(path)) as table:
        assert table.recent == journal and "rebuilt" in table.store.notices[0]
        table.run("undo")
        assert table.campaign == before
        assert [entry.line for entry in table.recent[1:] if entry.stands] == ["pc add Wren", "mark ken", "fear 4"]


def test_no_correction_reaches_past_a_lost_move(path):
    new_table(path, "pc add Wren", "mark ken", "fear 4", "scene").close()
    file = path.with_suffix(".history")
    with closing(sqlite3.connect(file)) as db:
        db.executescript("DELETE FROM journal WHERE number = 3; DELETE FROM steps WHERE entry = 3; VACUUM")
    file.write_bytes(bytes(100) + file.read_bytes()[100:])
    with closing(Table.open(path)) as table, pytest.raises(Refused, match="out of reach"):
        table.run("retract 2")
