"""Undo's reach, and play with a history that is damaged, missing or another campaign's."""

import os
import random
import shutil
from contextlib import closing

import pytest

from gmscreen.engine.move import Refused
from gmscreen.storage import history
from gmscreen.table import Table, restoring

from helpers import new_table, status_of


def undoes_a_move(table):
    fear = status_of(table)["fear"]
    table.run("fear +1")
    table.run("undo")
    return status_of(table)["fear"] == fear


def test_undo_and_redo_reach_500_moves_across_restarts(path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    new_table(path, *["scene"] * 500).close()
    for line, scene in (("undo", 1), ("redo", 501)):
        with closing(Table.open(path)) as table:
            for _ in range(500):
                table.run(line)
            assert status_of(table)["scene"] == scene


def test_history_is_bounded_but_keeps_the_journal_and_session_starts(path, monkeypatch):
    monkeypatch.setattr(history, "UNDO_DEPTH", 5)
    with closing(new_table(path, *["session", *["scene"] * 9] * 3)) as table:
        steps, journal = table.store.history.do(lambda history: (history.steps(), history.journal()))
        assert (len(steps), len(journal)) == (6 + 4, 31)
        for _ in range(5):
            table.run("undo")
        with pytest.raises(Refused, match="nothing to undo"):
            table.run("undo")
        starts = {step.entry.session: step.number for step in restoring.worth_listing(table.store)}
        table.run(f"restore {starts[2]}")
        assert (status_of(table)["session"], list(starts)) == (2, [4, 3, 2, 1])


DAMAGE = {
    "deleted": lambda file: file.unlink(),
    "emptied": lambda file: file.write_bytes(b""),
    "overwritten": lambda file: file.write_bytes(b"not a database" * 500),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:6000]),
    "a folder": lambda file: (file.unlink(), file.mkdir()),
}


@pytest.mark.parametrize("while_open", [False, True])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_history_never_stops_play(path, damage, while_open):
    new_table(path, "fear 3").close()
    table = Table.open(path) if while_open else None
    DAMAGE[damage](path.with_suffix(".history"))
    for each in (table, None):
        with closing(each or Table.open(path)) as playing:
            assert undoes_a_move(playing)
            assert status_of(playing)["fear"] == 3


def test_scattered_damage_never_stops_play(path):
    new_table(path, *["scene", "note owl"] * 15).close()
    file, chance = path.with_suffix(".history"), random.Random(4)
    sound, text = file.read_bytes(), path.read_bytes()
    for page in range(0, len(sound), 4096):
        file.write_bytes(sound[:page] + chance.randbytes(4096) + sound[page + 4096 :])
        path.write_bytes(text)
        with closing(Table.open(path)) as table:
            for line in ("journal", "fear 2", "search owl", "fear 3"):
                table.run(line)
            assert undoes_a_move(table)


def test_another_campaigns_history_is_set_aside(path, tmp_path):
    new_table(path, "fear 3").close()
    new_table(tmp_path / "other.toml", "fear 9").close()
    shutil.copy(tmp_path / "other.history", path.with_suffix(".history"))
    with closing(Table.open(path)) as table, pytest.raises(Refused, match="nothing to undo"):
        table.run("undo")
    assert list(tmp_path.glob("bramblewick.history.other-*"))


@pytest.mark.parametrize("carry", [shutil.copy, shutil.move])
@pytest.mark.parametrize("endings", [[".toml"], [".toml", ".history"]])
def test_a_copied_or_renamed_campaign_opens(path, carry, endings):
    new_table(path, "fear 3").close()
    for ending in endings:
        carry(path.with_suffix(ending), path.with_name(f"new{ending}"))
    with closing(Table.open(path.with_name("new.toml"))) as table:
        assert (status_of(table)["fear"], len(table.recent), table.store.notices) == (3, len(endings), [])
        assert undoes_a_move(table)
