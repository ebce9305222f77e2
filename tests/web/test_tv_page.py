"""The TV's page, in a real browser against a real server."""

import re
from importlib.resources import files

import pytest
from browsing import Served, Wire, expect, pips, sticking_out, stopped_clock, widen_letters

from full_table import eight
from serving import PARTY_IN_VIEW

STATIC = files("gmscreen.web") / "static"
OUT_OF_SIGHT = """() => [...document.querySelectorAll(".panel, .pages")].filter(node => {
    const box = node.getBoundingClientRect();
    return box.bottom > innerHeight || box.height < 24;
}).map(node => node.className)"""
IN_SIGHT = """() => [...document.querySelectorAll(".pages li")].filter(entry => {
    const box = entry.getBoundingClientRect(), room = entry.closest(".pages").getBoundingClientRect();
    return entry.checkVisibility({visibilityProperty: true}) && box.bottom > room.top && box.bottom < room.bottom + 3;
}).map(entry => entry.textContent)"""


def test_the_tv_follows_the_table_and_says_when_it_cannot(browser, tmp_path):
    with Served(browser, tmp_path, "salt-and-thorn") as served:
        wire = Wire()
        tv = served.tv(before=wire.tap_into)
        for label in (
            "Fear 5 of 12",
            "Reckoning 5 of 6: Ken, Ken, Fend, Boon, Boon",
            "The Year has 9 of 12 ticks left",
        ):
            expect(pips(tv, label)).to_be_visible()
        expect(tv.get_by_text("Midsummer in 1 tick")).to_be_visible()
        expect(tv.get_by_text("the GM must spend both Woes")).to_be_visible()
        expect(tv.get_by_role("button")).to_have_count(0)

        served.gm("charm wren salt-at-the-back dc=12 dice=4/11")
        expect(pips(tv, "Fear die 11")).to_be_visible()
        expect(tv.get_by_role("region", name="The roll")).to_contain_text("Success with Fear")
        served.gm("settle")
        expect(tv.get_by_role("alertdialog")).to_contain_text("A Fend Wish and a Fend Woe.")
        served.gm("undo")
        expect(tv.get_by_role("alertdialog")).to_have_count(0)

        wire.deaf = True
        tv.clock.run_for(3500)
        expect(tv.get_by_role("alert")).to_contain_text("Out of touch")
        expect(tv.get_by_role("img")).to_have_count(0)
        served.gm("discard", "fear 2")
        wire.deaf = False
        tv.clock.run_for(250)
        expect(pips(tv, "Fear 2 of 12")).to_be_visible()
        assert wire.sent == []


def test_a_crowded_table_turns_its_own_pages(browser, tmp_path):
    with Served(browser, tmp_path, "salt-and-thorn") as served:
        served.crowd()
        tv = served.tv(before=stopped_clock)
        for width, height in ((1920, 1080), (1024, 768), (1280, 720)):
            tv.set_viewport_size({"width": width, "height": height})
            widen_letters(tv)
            assert (sticking_out(tv), tv.evaluate(OUT_OF_SIGHT)) == ([], [])

        unseen = set(tv.locator(".pages li").all_text_contents())
        assert len(unseen) > 12
        for _ in range(20):
            unseen -= set(tv.evaluate(IN_SIGHT))
            if not unseen:
                break
            # By this clock the socket falls silent, and the page has to reconnect.
            tv.clock.fast_forward(9750)
            tv.clock.run_for(250)
            expect(tv.get_by_role("alert")).to_have_count(0)
        assert unseen == set()


def test_plain_daggerheart_has_no_word_of_the_frame(browser, tmp_path):
    with Served(browser, tmp_path, "daggerheart") as served:
        served.gm("roll wren dis help=odo +10 dice=12/11/6/5", "settle")
        served.gm("secret add <img src=x> is the miller", "secret reveal miller")
        tv = served.tv()
        widen_letters(tv)
        expect(tv.locator("h2 > :first-child")).to_have_text(
            ["The last roll", "Countdowns", "Adversaries", "What you know", "The party"]
        )
        expect(tv.locator(".dice > *, .total")).to_have_text(["12", "11", "−6", "+5", "+10", "32"])
        expect(tv.get_by_text("<img src=x> is the miller")).to_be_visible()
        assert (sticking_out(tv), tv.evaluate(OUT_OF_SIGHT)) == ([], [])


@pytest.mark.parametrize("game", ["salt-and-thorn", "daggerheart"])
def test_a_party_of_eight_is_in_view_whatever_else_is_shown(browser, tmp_path, game):
    with Served(browser, tmp_path, game) as served:
        served.gm(*eight(game), "countdown add standard 1 Dusk")
        party = [pc.name for pc in served.campaign.party.values()]
        tv = served.tv(before=stopped_clock)
        served.gm("countdown tick dusk")
        expect(tv.get_by_role("alertdialog")).to_contain_text("Dusk")
        for width, height in ((1920, 1080), (1280, 720)):
            tv.set_viewport_size({"width": width, "height": height})
            widen_letters(tv)
            assert (len(party), tv.evaluate(PARTY_IN_VIEW)) == (8, party)
            assert (sticking_out(tv), tv.evaluate(OUT_OF_SIGHT)) == ([], [])


def test_what_the_tv_loads_has_no_syntax_that_an_old_browser_lacks():
    names = re.findall(r'(?:src|href)="\{base}(\w+\.(?:js|css))"', (STATIC / "tv.html").read_text("utf-8"))
    assert {"tv.js", "tv.css"} <= set(names)
    newer = {
        "js": r"=>|`|\?\.|\?\?|\.\.\.|\b(?:let|const|class|import|async|of)\s|\.(?:includes|assign|entries|find)\(",
        "css": r"\b(?:gap|inset)(?=:)|\b(?:clamp|min|max)\(|:(?:is|has|where)\(|\ddvh",
    }
    for name in names:
        code = re.sub(r'(?s)/\*.*?\*/|//[^\n]*|"[^"\n]*"', "", (STATIC / name).read_text("utf-8"))
        assert (name, re.findall(newer[name.rpartition(".")[2]], code)) == (name, [])
