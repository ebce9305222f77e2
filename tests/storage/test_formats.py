"""Every later gmscreen must open the saves in `frozen` whole. They are never made again; new ones join them."""

import json
import tomllib
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from gmscreen.engine.schema import value_at
from gmscreen.games import GAMES
from gmscreen.storage import upgrades
from gmscreen.storage.files import Unusable
from gmscreen.storage.version import Header, Newer
from gmscreen.table import Table

from helpers import command, leaves, new_table, status_on_disk, steps_taken

FROZEN = sorted(path.stem for path in (Path(__file__).parents[1] / "frozen").glob("*.toml"))
every_frozen = pytest.mark.parametrize("frozen", FROZEN, indirect=True)


def test_every_game_has_a_frozen_save():
    assert set(GAMES) <= set(FROZEN)


@every_frozen
def test_every_stored_value_is_found_again(frozen):
    stored = tomllib.loads(frozen.read_text(encoding="utf-8"))
    with closing(Table.open(frozen)) as table:
        for path, value in leaves(upgrades.migrated(stored, stored["format"]) | {"format": upgrades.FORMAT}):
            holder = table.store.version.header if path[0] in Header.__struct_fields__ else table.campaign
            assert (value_at(holder, path[:-1])["ask"] if path[-1] == "ask" else value_at(holder, path)) == value, path
        assert table.store.notices == []


@every_frozen
def test_its_status_may_only_gain_keys(frozen):
    status = dict(leaves(json.loads(command("status", frozen, "--json").stdout)))
    expected = dict(leaves(json.loads(frozen.with_suffix(".status.json").read_text(encoding="utf-8"))))
    assert {path: status.get(path) for path in expected} == expected


@every_frozen
def test_it_undoes_to_the_start_and_back(frozen):
    lines = frozen.with_suffix(".lines").read_text(encoding="utf-8").splitlines()
    with closing(Table.open(frozen)) as table:
        campaign, notes = table.campaign, table.store.notes.lines()
        assert [entry.line for entry in table.store.history.do(lambda history: history.journal())[1:]] == lines
        moves = steps_taken(table, "undo")
        assert moves == len(lines) - 2 * lines.count("undo")
        assert (table.campaign, table.store.notes.lines()) == (table.game.state(campaign.name), [])
        assert steps_taken(table, "redo") == moves + 1
        table.run("undo anyway")
        assert (table.campaign, table.store.notes.lines()) == (campaign, notes)


def test_a_newer_format_is_refused_by_name(path):
    text = f'format = {upgrades.FORMAT + 1}\ngame = "not-yet-written"\n'
    path.write_text(text)
    with pytest.raises(Newer, match=f"format {upgrades.FORMAT + 1}, and this gmscreen reads up to"):
        Table.open(path)
    assert [each.name for each in path.parent.iterdir()] == [path.name]
    assert path.read_text() == text


def test_an_older_format_is_migrated_when_it_is_opened_and_undoes_across_it(path, monkeypatch):
    new_table(path, "pc add Wren").close()
    path.write_text(path.read_text().replace("fear = 1", "dread = 4").replace("[party", "# her\n[party"))
    old = path.read_text()
    status_on_disk(path)

    def rename(tables):
        tables["fear"] = tables.pop("dread") if "dread" in tables else tables["fear"]

    monkeypatch.setitem(upgrades.STEPS, upgrades.FORMAT, rename)
    monkeypatch.setattr(upgrades, "FORMAT", upgrades.FORMAT + 1)
    with closing(Table.open(path)) as table:
        assert (table.campaign.fear, next(path.parent.glob("*.before-upgrade-*")).read_text()) == (4, old)
        table.run("hope wren 5")
        saved = tomllib.loads(path.read_text())
        assert (saved["format"], saved["fear"], "dread" in saved) == (upgrades.FORMAT, 4, False)
        assert "# her\n[party.wren]" in path.read_text()
        for line, fear in [("undo", 4), ("undo", 1), ("fear +1", 2)]:
            table.run(line)
            assert table.campaign.fear == status_on_disk(path)["fear"] == fear
        assert table.store.notices == []


def test_a_save_checks_what_changed_beside_what_it_takes_on_trust(path):
    table = new_table(path, "pc add Wren", "pc add Odo")
    old = table.campaign
    wrong = replace(old, party={**old.party, "odo": replace(old.party["odo"], name="O" * 9000)})
    with table.store.locked(), pytest.raises(Unusable, match=r"past a limit: party\.odo\.name"):
        table.store.commit(wrong, "rename", ())
    assert table.campaign is old
