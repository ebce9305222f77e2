"""What is in view during a fight, in both Daggerheart games."""

import re
import shutil
from contextlib import closing

import pytest
from drawn import Screen
from textual.geometry import Size

from gmscreen.engine.text import plain
from gmscreen.games.daggerheart.creatures import fighting
from gmscreen.storage.places import examples_folder
from gmscreen.table import Table

from helpers import new_table, seeded

KINDS = {"salt-and-thorn": "redcap", "daggerheart": "dire-wolf"}
PARTY = [f"pc add {name} armor=3 evasion=10 thresholds=7/14" for name in ("Wren", "Odo", "Mabel", "Tam")]
both_games = pytest.mark.parametrize("game", KINDS)


@pytest.fixture
def fight(path, game):
    lines = (*PARTY, "fear 6", "countdown add standard 6 Dusk", f"add {KINDS[game]} 6")
    with closing(new_table(path, *lines, game=game)) as table:
        yield table


@both_games
@pytest.mark.parametrize("typed", ["", "d", ":", ":roll wren dice=3/5⏎", "x"])
def test_six_rows_stay_in_view_at_80x24(fight, game, typed):
    screen = Screen(fight)
    screen.type(typed)
    assert len(re.findall(r"□ \S.* \d\d +□+ +[■□]+", screen.text("adversaries"))) == 6
    assert "Difficulty" in screen.text("sheet")
    wanted = ["Dusk", *["Reckoning", "Wishes", "Woes", "Year"] * (game == "salt-and-thorn")]
    assert [word for word in wanted if word not in screen.text()] == []


@both_games
@pytest.mark.parametrize("crowd", [0, 12])
def test_the_selection_is_in_view_and_no_panes_overlap_at_any_size(fight, game, crowd):
    fight.run(f"add {KINDS[game]} 20")
    fight.run(f"select {KINDS[game]}-19")
    for number in range(crowd):
        fight.run(f"pc add Bartholomew{number} armor=12")
        fight.run(f"countdown add standard 6 The long night number {number}")
    screen = Screen(fight)
    for typed in ("", "d"):
        screen.type(typed)
        for size in ((60, 18), (60, 50), (76, 20), (80, 24), (100, 30), (120, 36), (160, 46), (300, 90)):
            screen.size = Size(*size)
            assert re.search(r"▸□ .* 19 ", screen.text("adversaries")), size
            spots = [canvas.spot for canvas in (screen.head, *screen.panes.values()) if canvas.spot]
            assert not any(one.overlaps(other) for n, one in enumerate(spots) for other in spots[:n]), size
            assert sum(spot.area for spot in spots) == size[0] * max(spot.bottom for spot in spots), size
            assert screen.foot.spot.y <= max(spot.bottom for spot in spots), size


@both_games
def test_a_row_tells_how_its_adversary_stands(fight, game):
    kind = KINDS[game]
    for line in (f"hp {kind}-2 +9", f"condition {kind}-3 hidden", "roll odo dice=1/2", "settle", f"spotlight {kind}-4"):
        fight.run(line)
    fight.run(f"spotlight {kind}-5")
    screen = Screen(fight)
    screen.size = Size(120, 36)
    text = screen.text("adversaries")
    for pattern in (" 2 +defeated", " 3 .*Hidden", " 4 .*acted", "lately: Wren, Mabel, Tam", "1 Fear spent", "0–1"):
        assert re.search(pattern, text), pattern
    assert "Armor" in screen.text("seats", "party")


@both_games
def test_a_click_selects_a_row_and_one_on_its_box_ticks_it(fight, game):
    screen = Screen(fight)
    screen.text()
    roster = screen.panes["adversaries"]
    for x, y in ((2, 3), (25, 6)):
        screen.controller.send(roster.line_at(roster.spot.x + x, roster.spot.y + y))
    assert (fight.selected["ticked"], fight.selected["foe"]) == (f"{KINDS[game]}-2", f"{KINDS[game]}-5")


@both_games
@pytest.mark.parametrize("size", [(60, 18), (80, 24), (120, 36)])
def test_no_count_shows_that_the_players_keep(fight, size):
    screen = Screen(fight)
    screen.size = Size(*size)
    assert re.search("[■□]", screen.text("seats", "party"))
    fight.run("set sheets players")
    for tab in ("adversaries", "standing", "party"):
        fight.run(f"pane {tab}")
        text = screen.text("seats", "party")
        assert "Wren" in text
        assert not re.search("[■□]|/6|unhurt|Hope|Stress", text)
    assert "□" not in "".join(map(plain, fight.run("sheet wren").card.body))


@both_games
def test_an_environment_has_a_row_and_a_sheet_but_is_no_fight(path, game):
    new_table(path, *PARTY, game=game).close()
    block = '\n[blocks.ford]\nname = "The Ford"\nenvironment = true\ndifficulty = 11\nmotives = "Sweep them away"\n'
    path.write_text(path.read_text("utf-8") + block, "utf-8")
    with closing(Table.open(path)) as table:
        table.run("add ford")
        screen = Screen(table)
        assert re.search("The Ford +11 +environment", screen.text("adversaries"))
        assert "Sweep them away" in screen.text("sheet")
        assert not fighting(table.campaign, table.context.content)


@both_games
def test_a_pc_page_names_the_player_proficiency_and_weapons(path, game):
    text = (examples_folder() / f"{game}.toml").read_text("utf-8")
    path.write_text(text.replace('name = "Wren"', 'name = "Wren"\nplayer = "Jo"'), "utf-8")
    with closing(Table.open(path)) as table:
        page = "\n".join(map(plain, table.run("sheet wren").card.body))
    assert "played by Jo\nProficiency 2" in page
    assert "Shortbow 2d6+3 physical · Agility" in " ".join(page.split())


@pytest.mark.parametrize("game", ["salt-and-thorn"])
def test_tab_or_the_last_defeat_brings_the_almanac_back(fight):
    screen = Screen(fight)
    assert not screen.text("wheel")
    screen.type("⇥")
    assert screen.text("wheel")
    assert screen.text("taboos")
    assert "HP 0/" not in screen.text()
    screen.type("]")
    assert not screen.text("wheel")
    screen.type(":damage all 99⏎:damage all 99⏎")
    assert screen.text("wheel")


def test_the_demo_opens_on_the_almanac_and_its_first_charm_is_seen_to_come_due(path):
    shutil.copy(examples_folder() / "salt-and-thorn.toml", path)
    with closing(Table.open(path, seeded())) as table:
        screen = Screen(table)
        assert "Next mark: comes due" in screen.text("reckoning")
        screen.type("c⏎⏎")
        assert "1 of 6 marked" in screen.text("reckoning")
