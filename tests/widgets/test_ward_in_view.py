"""The Ward stays in view, and the panes in place, whatever is open."""

from contextlib import closing

import pytest
from drawn import Screen
from msgspec.structs import replace
from textual.geometry import Size

from gmscreen.engine.text import plain
from gmscreen.games.frame_terms import Ward
from gmscreen.games.salt_and_thorn.wards.wards import read_ward, remedies, who_can_use
from gmscreen.table import menu

from helpers import Evening, new_table

EMPTY = Evening()
CONTENT = EMPTY.game.content(EMPTY.campaign)
WARDS = {id_: block.ward for id_, block in CONTENT.adversaries.items() if block.ward}


def party(count):
    lines = [(f"pc add Bartholomew{n} armor=3 evasion=12", f"learn bartholomew{n} knot-the-name") for n in range(count)]
    return [line for pair in lines for line in pair]


def uncovered(screen):
    screen.text()
    sheet = screen.panes["sheet"]
    return "\n".join(map(plain, sheet.rows[: max(0, screen.foot.spot.y - sheet.spot.y)]))


def places(screen):
    screen.draw()
    return {id_: pane.spot for id_, pane in screen.panes.items()}


@pytest.mark.parametrize("count", [5, 8])
def test_the_prompt_covers_no_remedy_of_any_built_in_ward(path, count):
    clocks = [f"countdown add standard 6 The long night {n}" for n in range(4)]
    with closing(new_table(path, *party(count), *clocks, "fear 9")) as table:
        screen = Screen(table)
        for kind, ward in WARDS.items():
            table.run(f"add {kind}")
            screen.type(":")
            for size in ((80, 24), (80, 28), (100, 30), (120, 36), (160, 46)):
                screen.size = Size(*size)
                text = uncovered(screen)
                assert all(name in text for name in ("WARD", *(each.name for each in ward.remedies))), (kind, size)
            screen.type("⎋⎋")


@pytest.mark.parametrize("game", ["salt-and-thorn", "daggerheart"])
@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_no_pane_moves_for_a_card_nor_the_party_for_a_fight(path, game, size):
    with closing(new_table(path, *party(5)[::2], game=game)) as table:
        screen = Screen(table)
        screen.size = Size(*size)
        at_peace = places(screen)
        table.run("add bear")
        before = places(screen)
        assert [before[id_] for id_ in ("seats", "party")] == [at_peace[id_] for id_ in ("seats", "party")]
        for typed in ("r", "⎋⎋:roll bartholomew1 dice=3/5⏎"):
            screen.type(typed)
            assert places(screen) == before


def test_the_ward_does_not_scroll_away(path):
    with closing(new_table(path, *party(5), "add old-thing")) as table:
        screen = Screen(table)
        screen.size = Size(80, 20)
        before = screen.text("sheet").splitlines()
        screen.panes["sheet"].roll(9)
        after = screen.text("sheet").splitlines()
        assert "✓ true name" in after[1]
        assert after[:3] == before[:3]
        assert after[3:-1] != before[3:-1]


@pytest.mark.parametrize(
    ("ward", "names"),
    [
        (Ward(WARDS["old-thing-of-the-wood"].text), ["true name", "salt, iron and fire", "hag stone"]),
        (read_ward("Salt, iron and fire; a bell.", CONTENT.charms), ["Salt, iron and fire", "a bell"]),
        (read_ward("salt, rowan, or a bell", CONTENT.charms), ["salt", "rowan", "a bell"]),
        (Ward("Its name", ("knot-the-name",), ("iron",)), ["Its name", "Knot the Name", "iron"]),
    ],
)
def test_a_ward_that_lists_no_remedies_is_given_them(ward, names):
    assert [each.name for each in remedies(ward, CONTENT)] == names


def test_one_who_is_away_can_use_no_remedy():
    campaign, name = Evening(*party(2)).campaign, WARDS["banshee"].remedies[-1]
    gone = replace(campaign.party["bartholomew0"], away=True)
    campaign = replace(campaign, party={**campaign.party, "bartholomew0": gone})
    assert who_can_use(campaign, CONTENT, name) == ["Bartholomew1"]


def test_the_selected_adversary_stays_clear_of_the_prompt_and_the_menu(path):
    with closing(new_table(path, *party(5), "add wisp 8")) as table:
        screen = Screen(table)
        screen.size = Size(80, 24)
        for foe in ("wisp", "wisp-5", "wisp-8"):
            table.run(f"select {foe}")
            for keys in "d⏎":
                screen.type(keys)
                screen.text()
                roster = screen.panes["adversaries"]
                assert any("▸" in plain(row) for row in roster.rows[: screen.foot.spot.y - roster.spot.y]), (foe, keys)
                screen.type("⎋")


def test_a_low_taboos_pane_says_what_fires_and_how_to_avert_it(path):
    with closing(new_table(path, *party(5))) as table:
        screen = Screen(table)
        screen.size = Size(80, 24)
        assert all(label in screen.text() for label in ("Fires", "Avert"))


def test_the_menu_leads_with_the_row_that_begins_as_typed(path):
    with closing(new_table(path, *party(1))) as table:
        assert menu.found(menu.items(table), "tick the year")[0].choice.id == "year"


def test_a_remedy_is_ticked_as_soon_as_its_face_is_learned(path):
    with closing(new_table(path, "pc add Wren", "learn wren knot-the-name face=fair", "add redcap")) as table:
        screen = Screen(table)
        assert "✓ true name" not in screen.text()
        table.run("learn wren knot-the-name face=foul")
        assert "✓ true name" in screen.text()
