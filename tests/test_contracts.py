"""The import contracts keep up with the games."""

import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FOLDERS = sorted(file.parent.name for file in ROOT.glob("gmscreen/games/*/__init__.py"))
BUILT_ON = {"salt_and_thorn": "daggerheart", "changeling": "hedge", "fates_harvest": "hedge"}


@pytest.mark.parametrize("game", FOLDERS)
def test_each_game_is_forbidden_every_other_but_the_one_it_is_built_on(game):
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"]
    own = [set(each["forbidden_modules"]) for each in contracts if each.get("source_modules") == [f"gmscreen.*.{game}"]]
    assert own == [{f"gmscreen.*.{other}" for other in FOLDERS if other not in (game, BUILT_ON.get(game))}]


def test_uv_builds_again_when_anything_in_the_wheel_changes():
    tool = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]
    watched = {file for key in tool["uv"]["cache-keys"] if "file" in key for file in ROOT.glob(key["file"])}
    wheel = tool["hatch"]["build"]["targets"]["wheel"]
    built = {file for top in (*wheel["packages"], *wheel["force-include"]) for file in (ROOT / top).rglob("*.*")}
    assert {file for file in built if file.suffix != ".pyc"} | {ROOT / "pyproject.toml"} <= watched
