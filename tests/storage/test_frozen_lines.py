"""The lines that made each frozen save still make the same campaign."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import platformdirs
import pytest

from gmscreen.cli import main
from gmscreen.table import Table

from helpers import seeded

FROZEN = Path(__file__).parents[1] / "frozen"
# Hawthorn's deal and fights were left to the program's dice, and this seed gives them again.
SEED = 1


def only_what_was_frozen(now, frozen):
    """The status may gain keys."""
    if not (isinstance(now, dict) and isinstance(frozen, dict)):
        return now
    return {key: only_what_was_frozen(now[key], frozen[key]) for key in frozen if key in now}


@pytest.fixture
def hawthorn_as_frozen(home):
    """Its save was made with other values and cards, which are the designer's to change."""
    folder = platformdirs.user_data_path("gmscreen", appauthor=False) / "hawthorn"
    folder.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("hawthorn_as_frozen.toml"), folder)


@pytest.mark.usefixtures("hawthorn_as_frozen")
@pytest.mark.parametrize("name", sorted(path.stem for path in FROZEN.glob("*.lines")))
def test_the_frozen_lines_reach_the_frozen_status(name, tmp_path, capsys, monkeypatch):
    # Hawthorn's position now fixes its dice. These lines were written for the ones that fell at the time.
    dice = seeded(SEED)
    monkeypatch.setattr("gmscreen.games.hawthorn.decks.piles.fated", lambda *_: dice)
    frozen = json.loads((FROZEN / f"{name}.status.json").read_text(encoding="utf-8"))
    path = tmp_path / f"{name}.toml"
    assert main(["new", str(path), "--game", frozen["game"]]) == 0
    with closing(Table.open(path, dice)) as table:
        for line in (FROZEN / f"{name}.lines").read_text(encoding="utf-8").splitlines():
            table.run("undo anyway" if line == "undo" and table.game.hidden_cards else line)
    capsys.readouterr()
    assert main(["status", str(path), "--json"]) == 0
    assert only_what_was_frozen(json.loads(capsys.readouterr().out), frozen) == frozen
