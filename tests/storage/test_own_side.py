"""Another computer's files arrive over moves that it never saw."""

import itertools
import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.controller import Controller
from gmscreen.storage import files, places
from gmscreen.table import Table

from helpers import command, new_table, status_of

FOUR = (".toml", ".history", ".notes.md", ".prep.md")
OURS = ["note my owl", "npc add Tom Reed"]


def played_elsewhere(path, *lines):
    copy = path.parent / "laptop" / path.name
    copy.parent.mkdir()
    for ending in FOUR:
        shutil.copy(path.with_suffix(ending), copy.with_suffix(ending))
    assert command("do", copy, *lines).returncode == 0
    return copy


def arrive(copy, table, order=FOUR, carry=Path.replace, polled=False):
    for ending in order:
        carry(copy.with_suffix(ending), table.store.path.with_suffix(ending))
        if polled:
            table.catch_up()
    table.catch_up()


def kept(folder):
    """Opened as the manual says."""
    (copy,) = folder.glob("*.toml.other-*")
    return closing(Table.open(copy.rename(folder / f"{copy.name.replace('.toml', '')}.toml")))


def side(table):
    notes = [line.rpartition(": ")[2] for line in table.store.notes.lines()]
    return status_of(table)["fear"], notes, list(table.status()["people"]), [entry.line for entry in table.recent[3:]]


@pytest.fixture
def table(path):
    with closing(new_table(path, "note shared", "npc add Mab")) as table:
        yield table


@pytest.mark.parametrize("order", itertools.permutations(FOUR), ids="".join)
def test_all_of_it_is_kept_whichever_file_comes_first(table, path, order):
    copy = played_elsewhere(path, "note their hare", "npc add Nan", "fear 5")
    for line in [*OURS, "fear 2"]:
        table.run(line)
    arrive(copy, table, order, shutil.copyfile, polled=True)
    assert side(table)[:3] == (5, ["shared", "their hare"], ["mab", "nan"])
    with kept(path.parent) as ours:
        assert side(ours) == (2, ["shared", "my owl"], ["mab", "tom-reed"], [*OURS, "fear 2"])
        ours.run("undo")
        ours.run("undo")
        assert (side(ours)[2], ours.take_notices()) == (["mab"], [])


@pytest.mark.parametrize("made", ["here", "by a script", "before the screen opened"])
def test_it_is_kept_though_the_two_campaign_files_are_alike(table, path, made):
    copy = played_elsewhere(path, "note their hare", "npc add Nan")
    if made == "here":
        list(map(table.run, OURS))
    else:
        command("do", path, *OURS)
        table.catch_up()
    with closing(Table.open(path) if made == "before the screen opened" else table) as screen:
        arrive(copy, screen)
        (notice,) = [each for each in screen.take_notices() if "is kept" in each]
        assert f"{next(path.parent.glob('*.toml.other-*')).name}, with its notes, prep and history" in notice
    with kept(path.parent) as ours:
        assert side(ours) == (0, ["shared", "my owl"], ["mab", "tom-reed"], OURS)


@pytest.mark.parametrize("order", [FOUR, FOUR[::-1]])
def test_what_the_gm_typed_in_an_editor_is_kept_too(table, path, order):
    copy = played_elsewhere(path, "npc add Nan", "fear 5")
    for file, old, new in ((path, "fear = 0", "fear = 9"), (table.store.prep_path, "Mab", "Queen Mab")):
        file.write_text(file.read_text().replace(old, new))
        table.catch_up()
    arrive(copy, table, order, polled=True)
    assert any("Queen Mab" in file.read_text() for file in path.parent.glob("*.other-*.prep.md"))
    with kept(path.parent) as ours:
        assert status_of(ours)["fear"] == 9


@pytest.mark.parametrize("order", [FOUR, FOUR[::-1], FOUR[2:] + FOUR[:2]])
def test_nothing_is_kept_when_nothing_is_lost(table, path, order):
    arrive(played_elsewhere(path, "undo", "note their hare", "fear 5"), table, order, polled=True)
    assert (table.take_notices(), list(path.parent.glob("*other*"))) == ([], [])


def test_with_no_room_beside_the_campaign_it_is_kept_in_the_data_folder(table, path, monkeypatch):
    copy, replace_file = played_elsewhere(path, "fear 5"), files.replace_file
    table.run("note my owl")
    places.data_folder().mkdir(parents=True, exist_ok=True)

    def full(file, *args, **options):
        if file.parent == path.parent.resolve():
            raise OSError(28, "No space left on device")
        replace_file(file, *args, **options)

    monkeypatch.setattr(files, "replace_file", full)
    arrive(copy, table)
    assert str(places.data_folder()) in table.take_notices()[0]
    with kept(places.data_folder()) as ours:
        assert side(ours)[1] == ["shared", "my owl"]


@pytest.mark.parametrize("at_launch", [True, False])
@pytest.mark.parametrize(
    "name",
    [
        "bramblewick (laptop's conflicted copy 2026-01-01).toml",
        "bramblewick.notes.sync-conflict-20260101-200000-ABCDEFG.md",
        "bramblewick.prep 2.md",
        "bramblewick (1).toml",
        "bramblewick-DESKTOP-4F2K9.toml",
    ],
)
def test_the_screen_names_a_conflicted_copy_once(table, path, name, at_launch):
    controller = None if at_launch else Controller(table)
    shutil.copy(path, path.with_name(name))
    # A folder's time can be coarser than a test.
    os.utime(path.parent, (1, 1))
    controller = controller or Controller(table)
    controller.poll()
    assert [name in event.text for event in controller.notice] == [True]
    table.run("fear 1")
    table.catch_up()
    assert table.take_notices() == []
