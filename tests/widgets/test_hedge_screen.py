"""What is in view in both Hedge games, with five travellers and long names, and what the menu offers."""

from contextlib import closing

import pytest
from drawn import Screen
from textual.geometry import Size

from gmscreen.engine.text import plain
from gmscreen.table import menu

from helpers import new_table

NAMES = ["Bartholomew Quillfeather", "Juniper Ashgrove-Penny", "Old Mother Hazel", "Ash", "Wilhelmina Thistledown"]
PARTY = [f"pc add {name} wits=3 survival=2 glamour=5" for name in NAMES]
CHASE = [*PARTY, "chase in=thorns Reach the Moth Market before the horns close in", "opponent add Rider", "edge ash"]
INSIDE = [*PARTY, "enter anyway"]
MOMENTS = {
    "empty": ("changeling", [], "begin", "Add a traveller"),
    "between": ("changeling", PARTY, "place", "Set out for a goal, which starts a chase"),
    "chase": ("changeling", [*CHASE, "run got=1"], "board", "Change the chase: ground, deadline, runners"),
    "split": ("changeling", [*CHASE, "chase who=jun,old Find help"], "board", "Turn to the other chase"),
    "outside": ("fates-harvest", PARTY, "gates", "Go into the Hedge"),
    "apart": ("fates-harvest", [*INSIDE, "split ash", "wait 2h who=ash"], "clock", "One group rejoins another"),
    "search": (
        "fates-harvest",
        [*INSIDE, "seek start ash known"],
        "clock",
        "Someone helps the search",
    ),
    "duel": ("fates-harvest", [*INSIDE, "duel start ash old death"], "duel", "Change Wilhelmina Thistledown's wounds"),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_nothing_moves_or_is_clipped_and_the_likeliest_row_leads_the_menu(path, moment):
    game, lines, stage, first = MOMENTS[moment]
    with closing(new_table(path, *lines, game=game)) as table:
        screen = Screen(table)
        assert menu.items(table)[0].words.startswith(first)
        for size in ((60, 18), (80, 24), (120, 36)):
            screen.size = Size(*size)
            drawn = screen.text()
            assert " more ─" not in screen.text(stage, "travellers"), size
            assert screen.foot.spot.y >= screen.panes[stage].spot.bottom - 1, size
            assert "Space menu" in plain(screen.foot.rows[-1])
            assert moment != "duel" or any(plain(row).startswith(" Hedge ") for row in screen.foot.rows), size
            if lines and size != (60, 18):
                assert all(name[:8] in screen.text("travellers") for name in NAMES), size
            for typed in (" ", "p", "H", "s", ":"):
                screen.type(typed)
                assert screen.text() == drawn, (size, typed)
                screen.type("⎋")


def test_the_tracks_keep_their_rows_from_roll_to_roll(path):
    with closing(new_table(path, *CHASE, game="changeling")) as table:
        screen, rows = Screen(table), set()
        for line in (*["run got=1"] * 8, "fate jun den", "run got=1"):
            for size in ((80, 24), (80, 30), (120, 36)):
                screen.size = Size(*size)
                rows |= {(size, n) for n, row in enumerate(screen.text("board").splitlines()) if "◉" in row}
            table.run(line)
        assert len(rows) == 3 * 7


def test_space_opens_the_menu_while_enter_answers_the_card(path):
    with closing(new_table(path, *CHASE, game="changeling")) as table:
        screen = Screen(table)
        screen.type("2 gains a cond⏎spooked⏎⏎")
        assert table.campaign.conditions == {"juniper-ashgrove-penny": {"spooked": "bad"}}
        assert table.campaign.last_roll.by == "ash"


def test_the_menu_leaves_out_what_has_nothing_to_act_on(path):
    with closing(new_table(path, *PARTY, "chase in=thorns Out", "seat 4", game="changeling")) as table:
        sometimes = {"lift ash …", "heal ash …", "recover ash …", "rescue …"}

        def named():
            return {item.line for item in menu.of_keys(table)} & sometimes

        assert not named()
        for line in ("condition ash spooked", "hurt ash 1 bashing", "fate ash insensate", "fate old den", "seat 4"):
            table.run(line)
        assert named() == sometimes


def test_what_ails_five_travellers_is_in_view_and_their_sheet_is_whole(path):
    ills = ("hurt bart 5 bashing", "tilt bart blinded", "condition bart shaken", "fate old den", "beats ash 1")
    with closing(new_table(path, *CHASE, *ills, game="changeling")) as table:
        screen = Screen(table)
        for size in ((80, 24), (120, 36)):
            screen.size = Size(*size)
            drawn = screen.text("travellers")
            assert all(each in drawn for each in ("Blinded", "-1 die", "Shaken", "breaking point", "den")), size
        screen.type("1i")
        assert "Survival 2" in str(screen.controller.page.body)


def test_a_trod_of_two_words_is_added_by_keys(path):
    with closing(new_table(path, *PARTY, game="changeling")) as table:
        Screen(table).type("t⏎Moth Road⏎50⏎")
        assert [(trod.name, trod.miles) for trod in table.campaign.trods.values()] == [("Moth Road", 50)]
