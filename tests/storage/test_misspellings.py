"""A misspelt key is kept, named, and never allowed to show the players a secret."""

import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen import cli
from gmscreen.cli import launch, players
from gmscreen.controller import Controller
from gmscreen.games import GAMES
from gmscreen.storage import places
from gmscreen.storage.files import Broken
from gmscreen.storage.version import read_version
from gmscreen.table import Table
from gmscreen.table.table import decode

from helpers import new_table, press, status_on_disk

ROOT = Path(__file__).parents[2]
HEAD = 'format = 1\ngame = "salt-and-thorn"\nname = "Bramblewick"\n'
WREN = '[party.wren]\nname = "Wren"\n'
MAB = '[countdowns.mab]\nname = "Mab betrays them"\nleft = 4\nstart = 4\n'


def misses(text):
    return read_version(text, decode).near_misses


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


@pytest.mark.parametrize(
    ("text", "typed", "meant"),
    [
        ("feer = 7", "feer", "fear"),
        ("FAER = 70\nfear = 1", "FAER", "fear"),
        ("revison = 3", "revison", "revision"),
        ('wishs = "ken"', "wishs", "wishes"),
        ('[pary.wren]\nname = "Wren"', "pary", "party"),
        ('[parties.wren]\nname = "Wren"', "parties", "party"),
        (f"{MAB}hiden = true", "countdowns.mab.hiden", "hidden"),
        (f'{MAB}hide = "yes"', "countdowns.mab.hide", "hidden"),
        (f'{MAB}origin = {{source = "x", pubic = false}}', "countdowns.mab.origin.pubic", "public"),
        (f"{WREN}hp-marked = 2", "party.wren.hp-marked", "hp_marked"),
        (f"{WREN}armour = 2", "party.wren.armour", "armor"),
        (f"{WREN}ph = 2", "party.wren.ph", "hp"),
        (f'{WREN}clas = "bard"', "party.wren.clas", "class"),
        (f'{WREN}[[asks]]\nask = "downtime"\npc = "wren"\nrest = "long"\nmove = 1', "asks.downtime-wren.move", "moves"),
    ],
)
def test_a_near_miss_is_named_with_the_key_that_was_meant(text, typed, meant):
    assert misses(HEAD + text) == (f"{typed} is not a key here; try {meant}.",)


def test_a_miss_that_breaks_the_file_is_named_with_the_fault():
    with pytest.raises(Broken, match=r"name is missing.*party.wren.nmae is not a key here; try name$"):
        misses(f'{HEAD}[party.wren]\nnmae = "Wren"\nthresholds = [1]')


def test_the_gms_own_keys_pass_in_silence():
    top = 'gear = ["rope"]\nseason = 2\nnotes = "x"\nplace = "mill"\nmine.feer = 1\n'
    own = 'xp = 3\nhome = "The mill"\nsubclass = "Wayfinder"\ndate = "May"\nplayer = "Sam"\nnickname = "W"\n'
    assert misses(HEAD + top + WREN + own) == ()


@pytest.mark.parametrize("frozen", GAMES, indirect=True)
def test_every_game_names_a_miss_and_finds_none_in_its_own_saves(frozen):
    text = frozen.read_text("utf-8")
    assert misses(text) == misses((ROOT / "saves/examples" / frozen.name).read_text("utf-8")) == ()
    doubled = text.replace("\nname = ", '\nnmae = "x"\nname = ')
    assert len(misses(doubled)) == text.count("\nname = ") > 1


def test_the_screen_names_it_at_opening_and_after_each_edit(path):
    path.write_text(f"{HEAD}feer = 7\n", "utf-8")
    with closing(Table.open(path)) as table:
        controller = Controller(table)
        assert "bramblewick.toml: feer is not a key here; try fear." in controller.notice[0].text
        press(controller, "f")
        assert not controller.notice
        edit(path, "Bramblewick", "Thornwick")
        press(controller, "f")
        assert "feer" in controller.notice[0].text
        edit(path, "feer = 7\n", "")
        assert controller.poll()
        assert not controller.notice
        press(controller, "u")
        assert "feer" in controller.notice[0].text


@pytest.mark.parametrize("key", ["feer", "fear_", '"f.ear"'])
def test_a_save_neither_drops_nor_settles_it(path, key):
    path.write_text(f"{HEAD}{key} = 7\n", "utf-8")
    with closing(Table.open(path)) as table:
        table.run("fear 2")
        table.run("fear 3")
        assert len(table.store.version.near_misses) == 1
    assert tomllib.loads(path.read_text("utf-8"))[key.strip('"')] == 7
    assert status_on_disk(path)["fear"] == 3


@pytest.mark.parametrize("words", [["status", "b"], ["do", "b", "fear 1", "fear 2"], ["list"], ["restore", "b"]])
def test_the_shell_names_it_once(capsys, words):
    cli.main(["new", "b"])
    edit(places.campaign_path("b"), "fear = 0", "feer = 7")
    assert cli.main(words) == 0
    assert capsys.readouterr().err.count("feer is not a key here; try fear.") == 1


def test_the_players_view_keeps_its_picture_until_it_is_corrected(path, monkeypatch):
    opened = []
    monkeypatch.setattr(players, "need_a_terminal", lambda: None)
    monkeypatch.setattr(launch, "open_players", lambda game, seen, news: opened.append(news) or 0)
    with closing(new_table(path, "countdown add standard 4 Mab betrays them", "countdown hide mab")) as table:
        assert cli.main(["players", str(path)]) == 0
        (news,) = opened
        edit(path, "hidden", "hiden")
        assert [news(), news()] == [None, None]
        table.run("fear 5")
        assert [news(), news()] == [None, None]
        edit(path, "hiden", "hidden")
        seen = news() or news()
    assert seen.fear.filled == 5
    assert "Mab" not in repr(seen)


def test_the_players_view_does_not_start_on_one_or_name_it(path, capsys):
    path.write_text(f"{HEAD}{MAB}hiden = true\n", "utf-8")
    assert cli.main(["players", str(path)]) == 1
    said = "".join(capsys.readouterr())
    assert "misspelt" in said
    assert "mab" not in said.lower()
