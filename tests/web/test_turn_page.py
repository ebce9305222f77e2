"""A player's whole turn in a real browser, on the smallest phone, and with every tap that matters made twice."""

import re

from browsing import Served, button, double_tap, expect, pips, real_dice, sticking_out, tap

from helpers import waiting


def test_a_whole_turn_with_a_trembling_thumb(browser, tmp_path):
    with Served(browser, tmp_path, "salt-and-thorn") as served:
        served.gm("improvise Bellringer hp=9 difficulty=13 thresholds=5/30", "foe reveal bellringer", "hope mabel 6")
        wren, mabel = served.phone("Wren", (320, 568)), served.phone("Mabel", (320, 568))

        def pc(id_):
            return served.campaign.party[id_]

        double_tap(wren, "Mark a Stress")
        expect(button(wren, "Undo Mark a Stress")).to_be_visible()
        tap(mabel, "Help", "Wren")
        double_tap(mabel, "Help Costs 1 Hope")
        expect(button(mabel, "Helping")).to_be_visible()
        expect(mabel.get_by_role("dialog")).to_have_count(0)

        # The second tap falls on the drawer that the first has raised.
        double_tap(wren, "Attack")
        tap(wren, "Real dice")
        real_dice(wren, 6, 5)
        assert sticking_out(wren) == []
        double_tap(wren, "Send 13 with Hope")
        expect(wren.locator(".ribbon")).to_contain_text("Waiting, with Help")
        assert pc("wren").stress_marked == 3
        served.gm("judge")
        expect(wren.get_by_role("dialog", name="You hit Bellringer")).to_be_visible()
        tap(wren, "Real dice")
        for die in ("first d6", "second d6"):
            button(wren.get_by_role("group", name=die), "2").tap()
        double_tap(wren, "Send 7 damage")
        expect(wren.locator(".ribbon")).to_contain_text("Not settled yet")
        served.gm("judge damage", "charm mabel evil-eye dice=2/5 dc=14")
        assert served.campaign.foes["bellringer"].hp_marked == 2

        tap(mabel, "Bargain to 14, at a price")
        mabel.get_by_label("What do you give him?").fill("my shadow")
        double_tap(mabel, "Offer this price")
        expect(mabel.get_by_text("You have offered “my shadow”.")).to_be_visible()
        served.gm("judge bargain")
        double_tap(mabel, "Sweeten Wish, 3 Hope")
        expect(mabel.locator(".ribbon")).to_contain_text("Success with Hope")
        expect(wren.locator(".ribbon")).to_have_text(re.compile("^7Shortbow: rolled 2, 2 [+]3Physical damage$"))
        served.gm("discard", "rest short")

        tap(wren, "Prepare 1 Hope, or 2 together")
        double_tap(wren, "Prepare")
        expect(wren.get_by_role("dialog", name="Short rest: 1 move")).to_be_visible()
        assert [each.moves for each in waiting(served.campaign, "downtime") if each.pc == "wren"] == [1]
        served.gm("skip all", "hp wren 6")

        tap(wren, "Tap to go on")
        wren.get_by_role("button", name="Risk It All").tap()
        tap(wren, "Real dice")
        real_dice(wren, 5, 2)
        tap(wren, "Risk It All", "Raise For Stress", "Raise For Stress", "Clear 3 HP and 2 Stress")
        expect(pips(wren, "HP 3 of 6")).to_be_visible()
        assert pc("wren").stress_marked == 1
