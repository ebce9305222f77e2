"""A whole data folder, as release 77701f2 left it in mid-play, opens in every later gmscreen."""

import json
import shutil
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.config import config_path
from gmscreen.controller import Controller
from gmscreen.engine.schema import value_at
from gmscreen.storage import places, upgrades
from gmscreen.storage.version import Header
from gmscreen.table import Table

from helpers import command, leaves, press, status_of, steps_taken
from seated import Phone, room_at

RELEASE = Path(__file__).parents[1] / "frozen" / "77701f2"
every_game = pytest.mark.parametrize("game", sorted(path.stem for path in (RELEASE / "data").glob("*.toml")))


@pytest.fixture(autouse=True)
def data(home):
    shutil.copytree(RELEASE / "data", places.data_folder())
    config_path().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(RELEASE / "config.toml", config_path())
    return places.data_folder()


def opened(game):
    return closing(Table.open(places.campaign_path(game)))


def printed(game, ending):
    return (RELEASE / "played" / f"{game}.{ending}").read_text("utf-8")


@every_game
def test_it_opens_whole(data, game):
    stored = tomllib.loads((data / f"{game}.toml").read_text("utf-8"))
    with opened(game) as table:
        for path, value in leaves(upgrades.migrated(stored, stored["format"]) | {"format": upgrades.FORMAT}):
            holder = table.store.version.header if path[0] in Header.__struct_fields__ else table.campaign
            assert (value_at(holder, path[:-1])["ask"] if path[-1] == "ask" else value_at(holder, path)) == value, path
        assert table.take_notices() == []
    status = dict(leaves(json.loads(command("status", game, "--json").stdout)))
    expected = dict(leaves(json.loads(printed(game, "status.json"))))
    assert {path: status.get(path) for path in expected} == expected


@every_game
def test_it_keeps_its_recap_and_its_journal_before_and_after_it_is_opened(game):
    def story(recap):
        """The handout that follows is in the words of the cards, which may change."""
        return recap.partition("## Known charms")[0]

    for _ in range(2):
        assert story(command("export", game, "--players").stdout) == story(printed(game, "recap.md"))
        assert command("export", game).stdout == printed(game, "journal.md")
        assert command("do", game, "journal").returncode == 0


@every_game
def test_it_undoes_to_its_start_and_back(data, game):
    def written():
        return {file.name: file.read_text("utf-8") for file in data.glob(f"{game}.*.md")}

    lines = printed(game, "lines").splitlines()
    moves = len(lines) - 2 * lines.count("undo")
    with opened(game) as table:
        campaign, at_the_end = table.campaign, written()
        assert steps_taken(table, "undo") == moves
        assert (table.campaign, table.store.notes.lines()) == (table.game.state(game), [])
        assert not any(name in "".join(written().values()) for name in ("Tom Reed", "The Ford"))
        assert steps_taken(table, "redo") == moves + 1
        table.run("undo anyway")
        assert (table.campaign, written(), table.store.notices) == (campaign, at_the_end, [])


@pytest.mark.parametrize(
    ("game", "lines", "expected"),
    [
        ("salt-and-thorn", ["take"], {"party.odo.hp_marked": 1}),
        ("salt-and-thorn", ["use eel-wife slip-away"], {"foes.eel-wife.stress_marked": 1}),
        ("salt-and-thorn", ["take", "judge 12"], {"roll.charm": "reed-whistle", "roll.total": 16, "sent_rolls": []}),
        ("salt-and-thorn", ["spring lone-magpie"], {"held": []}),
        ("daggerheart", ["settle"], {"roll": None, "party.wren.hope": 2}),
        ("daggerheart", ["discard", "react passed", "take"], {"party.mabel.hp_marked": 0, "party.odo.hp_marked": 1}),
        ("daggerheart", ["discard", "skip all", "judge 12"], {"party.odo.hope": 4, "sent_rolls": []}),
    ],
)
def test_what_was_left_waiting_can_be_answered(game, lines, expected):
    with opened(game) as table:
        for line in lines:
            table.run(line)
        status = {".".join(path): value for path, value in leaves(status_of(table))}
        assert {path: status[path] for path in expected} == expected


def test_a_phones_action_that_is_sent_again_is_still_known():
    with opened("daggerheart") as table:
        campaign = table.campaign
        assert Phone(room_at(table), "odo").act("hope", "tap-13", count="+1") == ""
        assert table.campaign == campaign


def test_its_homebrew_and_imports_serve_a_new_campaign():
    command("new", "fresh")
    lines = ["pc add Ann", "learn ann reed-whistle", "taboo name-the-heron ann", "add eel-wife", "add sluice-pike"]
    done = command("do", "fresh", *lines, "add weir-newt 2", "damage weir-newt 4 spill=weir-newt-2")
    assert (done.returncode, done.stderr) == (0, "")
    blocks = {block["id"]: block for block in json.loads(command("bestiary", "--json").stdout)}
    assert [(each["name"], each["fear"]) for each in blocks["sluice-pike"]["features"]] == [("Thrash", 1)]


def test_its_config_still_binds_its_keys():
    command("new", "fresh")
    command("do", "fresh", "pc add Ann", "learn ann reed-whistle", "charm ann reed-whistle dice=9/4")
    with opened("fresh") as table:
        controller = Controller(table)
        assert [offer.key for offer in controller.offers if offer.line.startswith("bargain")] == ["g"]
        table.run("discard")
        press(controller, "+")
        assert status_of(table)["fear"] == 2
        assert {key.id: key.key for key in table.keys}.items() >= {"charm": "C", "condition": "c", "help": "f1"}.items()
