"""What an earlier release stored is upgraded once, whatever gets in the way."""

import json
import shutil
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.notebook import recap
from gmscreen.storage import files, upgrades
from gmscreen.storage.history import History
from gmscreen.storage.store import Store
from gmscreen.table import Table
from gmscreen.table.door import Door
from gmscreen.table.table import store_at

from helpers import as_an_earlier_release, new_table

FROZEN = Path(__file__).parents[1] / "frozen"
BOTH = (".toml", ".history")


def arrive(path, endings=BOTH, game="salt-and-thorn", folder="77701f2/data"):
    for ending in endings:
        shutil.copyfile(FROZEN / folder / f"{game}{ending}", path.with_suffix(ending))


def looked_at(path):
    store = store_at(path)
    store.peek()
    return store.version.campaign, store.read_journal()


def held(table):
    return table.campaign, table.store.history.do(lambda history: history.journal())


def kept(path):
    return sorted(file.name.split(".")[1] for file in path.parent.glob("*.before-upgrade-*"))


def edit(path, change):
    """As if the release had saved it so."""
    path.write_text(text := change(path.read_text("utf-8")), "utf-8")
    with closing(sqlite3.connect(path.with_suffix(".history"))) as db, db:
        db.execute("UPDATE meta SET value = ? WHERE key = 'confirmed'", (text,))


@pytest.mark.parametrize("folder", ["", "77701f2/data"])
@pytest.mark.parametrize("game", ["salt-and-thorn", "daggerheart"])
def test_it_is_done_once_and_is_no_move_and_the_copies_open(path, game, folder):
    arrive(path, game=game, folder=folder)
    text, before = path.read_bytes(), looked_at(path)
    assert len(list(path.parent.glob("*bramblewick*"))) == 2
    for _ in range(2):
        with closing(Table.open(path)) as table:
            assert (held(table), table.store.notices, kept(path)) == (before, [], ["history", "toml"])
    assert tomllib.loads(path.read_text("utf-8"))["format"] == upgrades.FORMAT
    for ending in BOTH:
        next(path.parent.glob(f"*{ending}.before-upgrade-*")).replace(path.with_suffix(ending))
    assert (path.read_bytes(), looked_at(path)) == (text, before)


@pytest.mark.parametrize("game", ["salt-and-thorn", "daggerheart"])
def test_comments_unknown_keys_and_letter_case_come_through(path, game):
    arrive(path, game=game)
    campaign, lines = looked_at(path)[0], path.read_text("utf-8").splitlines()
    for n, line in enumerate(lines):
        key, equals, value = line.partition(" = ")
        if line.startswith("[") and "." in line:
            lines[n] = line[: line.index(".")].upper() + line[line.index(".") :]
        elif line.startswith("["):
            lines[n] = f"# above {n}.\n{line.upper()}"
            if line in ("[used]", "[roll]", "[story]", "[[asks]]", "[[sent_rolls]]"):
                lines[n] += f"\nmine_{n} = 'kept {n}.'"
        elif equals and key.isidentifier():
            lines[n] = f"{key.title()} = {value}  # beside {n}."
    edit(path, lambda _: "\n".join(lines) + "\n")
    with closing(Table.open(path)) as table:
        assert (table.campaign, table.store.version.header.format, table.store.notices) == (campaign, 2, [])
    text = path.read_text("utf-8")
    for n, line in enumerate(lines):
        assert all(f"{word} {n}." in text for word in ("above", "kept", "beside") if f"{word} {n}." in line), line


@pytest.mark.parametrize(
    ("owner", "step"), [(files, "keep_original"), (Store, "_upgrade"), (Store, "_restate"), (History, "set")]
)
def test_a_kill_half_way_loses_nothing(path, monkeypatch, owner, step):
    arrive(path)
    before = looked_at(path)

    def kill(*args, **more):
        if owner is files:
            real(*args)
        raise KeyboardInterrupt

    real = getattr(owner, step)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(owner, step, kill)
        Table.open(path)
    assert looked_at(path) == before
    with closing(Table.open(path)) as table:
        assert (held(table), table.store.notices, kept(path)) == (before, [], ["history", "toml"])


def test_a_folder_that_cannot_be_written_opens_and_is_upgraded_later(path, monkeypatch):
    def denied(*args, **more):
        raise PermissionError(13, "Permission denied")

    arrive(path)
    before, data = looked_at(path), [path.with_suffix(ending).read_bytes() for ending in BOTH]
    with monkeypatch.context() as patch:
        patch.setattr(files, "replace_file", denied)
        table = Table.open(path)
        assert (held(table), table.store.unsaved) == (before, "")
        table.run("fear 9")
        assert [path.with_suffix(ending).read_bytes() for ending in BOTH] == data
    table.catch_up()
    table.close()
    with closing(Table.open(path)) as table:
        assert (table.campaign.fear, held(table)[1][:-1], kept(path)) == (9, before[1], ["history", "toml"])


@pytest.mark.parametrize("order", [BOTH, BOTH[::-1]])
def test_a_sync_that_brings_the_old_files_again_is_no_edit(path, order):
    arrive(path)
    with closing(Table.open(path)) as table:
        before = held(table)
        for ending in order:
            arrive(path, [ending])
            table.catch_up()
            assert (held(table), table.store.notices) == (before, [])
        table.run("undo")
    assert kept(path) == ["history", "toml"]


def test_a_history_that_was_damaged_before_its_upgrade_keeps_its_recap(path):
    arrive(path)
    (_, journal), file = looked_at(path), path.with_suffix(".history")
    file.write_bytes(bytes(100) + file.read_bytes()[100:])
    with closing(Table.open(path)) as table:
        assert held(table)[1] == journal and recap.scenes(table.game, *held(table))


def test_an_early_journals_teind_is_no_herald(path):
    arrive(path, folder="")
    with closing(Table.open(path)) as table:
        heralds = str(Door(table)._heralds())
        assert "May Day dawns" in heralds and "Teind" not in heralds


def test_the_first_releases_restore_advice_and_pending_save(path):
    new_table(path, "pc add Wren", "mark ken", "fear 4").close()
    as_an_earlier_release(path, early=True)
    text = path.read_text("utf-8").replace("revision = 3", "revision = 4")

    def entry(line, words, **more):
        return {"at": 1, "line": line, "events": [{"text": words, "tone": "plain", "public": False}], **more}

    rows = {
        2: entry("hand edit", "Older. Undo brings back what it replaced."),
        3: entry("restore", "Restored version 2"),
    }
    change = {"text": text, "revision": 4, "entry": entry("note owl", "Owl", note="- owl"), "note": "- owl"}
    with closing(sqlite3.connect(path.with_suffix(".history"))) as db, db:
        for number, row in rows.items():
            db.execute("UPDATE journal SET entry = ? WHERE number = ?", (json.dumps(row).encode(), number))
        db.execute("INSERT INTO meta VALUES ('pending', ?)", (json.dumps(change).encode(),))
    path.write_text(text, "utf-8")
    with closing(Table.open(path)) as table:
        edited, restored, noted = table.recent[2:]
        assert (edited.events[0].text, edited.undone, restored.back_to) == ("Older.", True, 2)
        assert (noted.line, table.store.notes.lines()) == ("note owl", ["- owl"])


def test_debts_are_tied_to_pcs_and_two_holds_need_no_roll():
    def hold(charm, face):
        return {"condition": "Restrained", "origin": {"charm": charm, "face": face}}

    party = {"wren": {"name": "Odo"}, "odo": {"name": "Tam Lin"}}
    debts = {"a": {"debtor": "tam lin", "creditor": "Wren"}, "b": {"debtor": "Odo"}, "c": {"debtor": "Mab"}}
    standing = {"a": hold("poppet", "foul"), "b": hold("knot-the-name", "great"), "c": hold("knot-the-name", "foul")}
    now = upgrades.migrated({"game": "salt-and-thorn", "party": party, "debts": debts, "standing": standing}, 1)
    ties = [tuple(map(debt.get, ("pc", "to_pc", "hidden"))) for debt in now["debts"].values()]
    assert ties == [("odo", "wren", None), ("odo", None, True), (None, None, None)]
    assert [each.get("escape") for each in now["standing"].values()] == [{"roll": False}, {"roll": False}, None]
