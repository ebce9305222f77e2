"""Imports that an earlier release filed."""

import shutil
import tomllib
from pathlib import Path

import pytest

from gmscreen.cli import _importer, main
from gmscreen.games.daggerheart.importing import shelf
from gmscreen.games.daggerheart.library.imported import is_edited
from gmscreen.games.daggerheart.library.library import bestiary_folder
from gmscreen.storage.upgrades import imports

FROZEN = Path(__file__).parents[1] / "frozen/77701f2/data/bestiary"


@pytest.fixture
def pike():
    shutil.copytree(FROZEN, bestiary_folder())
    return bestiary_folder() / "sluice-pike.toml"


def test_a_launch_rewrites_them_once_and_keeps_a_copy(pike):
    was = pike.read_bytes()
    assert main(["new", "fresh"]) == 0
    now = tomllib.loads(pike.read_text("utf-8"))
    assert (now["imported"]["reading"], is_edited(pike)) == (shelf.READING, False)
    assert now["adversaries"] == tomllib.loads(was.decode())["adversaries"]
    assert (pike.parents[1] / "bestiary.before-upgrade" / pike.name).read_bytes() == was
    imports.upgrade(pike.parent, lambda: pytest.fail("Nothing is left to upgrade."))


@pytest.mark.parametrize("reading", ["reading = 2\n", ""])
@pytest.mark.parametrize("edit", [("fear = 1", "fear = 2  # Dearer."), ("fear = 1", "#"), ("effects =", "# effects =")])
def test_the_gms_edits_stay(pike, edit, reading):
    text = pike.read_text("utf-8").replace(*edit).replace("reading = 2\n", reading)
    pike.write_text(text, "utf-8", newline="\r\n")
    imports.upgrade(pike.parent, _importer)
    now = pike.read_text("utf-8")
    assert now.replace(f"reading = {shelf.READING}\n", reading) == text != now
    assert is_edited(pike)


def test_a_file_with_a_mistake_waits_until_it_is_mended(pike):
    text = pike.read_text("utf-8")
    pike.write_text(text + "[", "utf-8")
    imports.upgrade(pike.parent, _importer)
    assert pike.read_text("utf-8") == text + "["
    pike.write_text(text, "utf-8")
    imports.upgrade(pike.parent, _importer)
    assert f"reading = {shelf.READING}" in pike.read_text("utf-8")
