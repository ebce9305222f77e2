"""The phone's page, in a real browser against a real server. Each test also ends with no error and no other host."""

import re

import pytest
from browsing import Served, Wire, button, expect, pips, real_dice, sticking_out, stopped_clock, tap, widen_letters

from helpers import waiting

MARKUP = "<img src=x onerror=alert(1)><b>Pip"
SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, select, summary")]
    .filter(node => Math.min(node.offsetWidth, node.offsetHeight) < 44).map(node => node.outerHTML)"""


@pytest.fixture
def served(browser, tmp_path):
    with Served(browser, tmp_path, "salt-and-thorn") as served:
        yield served


def saying(page, words):
    return page.get_by_role("alert").filter(has_text=words)


def test_an_evening_with_two_phones(served):
    wren, mabel = served.phone("Wren", before=stopped_clock), served.phone(before=stopped_clock)
    expect(button(mabel, "Wren This seat is taken")).to_be_disabled()
    tap(mabel, "Mabel level 2 Wizard")

    tap(wren, "Mark a Stress", "Spend a Hope")
    expect(pips(wren, "Hope 2 of 6")).to_be_visible()
    expect(pips(wren, "Stress 3 of 6")).to_be_visible()
    assert (served.campaign.party["wren"].hope, served.campaign.party["wren"].stress_marked) == (2, 3)
    tap(wren, "Clear a Stress")
    tap(wren, "Undo Clear a Stress")
    expect(wren.get_by_text("Taken back: “Clear a Stress”.")).to_be_visible()
    expect(pips(wren, "Stress 3 of 6")).to_be_visible()

    # Rolls wait in order, and the first is judged on every phone.
    tap(wren, "Roll Agility", "Poacher +2", "Advantage", "Raise Modifier", "Real dice")
    real_dice(wren, 9, 4, 3)
    tap(wren, "Send 21 with Hope Costs 1 Hope")
    expect(wren.locator(".ribbon")).to_contain_text(re.compile("21.*Agility roll.*With Hope.*Waiting for the GM"))
    expect(button(wren, "Roll Finesse")).to_be_disabled()
    tap(mabel, "Charms")
    expect(mabel.get_by_text("Blight Wish fits The Evil Eye.")).to_be_visible()
    expect(mabel.get_by_text("Observance A clear view of the target.")).to_be_visible()
    tap(mabel, "Work The Evil Eye", "Presence +1", "Waived Wish, 3 Hope", "Real dice")
    real_dice(mabel, 11, 2, 4)
    tap(mabel, "Send 18 with Hope Costs 3 Hope")
    expect(mabel.locator(".ribbon")).to_contain_text("Waiting, with 1 roll ahead")
    served.gm("judge 22")
    expect(wren.locator(".ribbon")).to_contain_text(re.compile("21.*Wren, Agility.*Failure with Hope"))
    expect(mabel.locator(".ribbon")).to_contain_text("Waiting for the GM")

    # Her charm fills the last box. One phone is tapped, and the other left alone.
    served.gm("judge 12", "settle")
    for phone in (wren, mabel):
        expect(phone.get_by_role("alertdialog")).to_contain_text(re.compile("The Reckoning comes due.*Blight Wish"))
    tap(wren, "Tap to go on")
    mabel.clock.run_for(8000)
    served.gm("fear 9")
    for phone in (wren, mabel):
        expect(phone.get_by_role("alertdialog")).to_have_count(0)
    expect(pips(wren, "Fear 9 of 12")).to_be_visible()
    expect(pips(wren, "Reckoning 0 of 6")).to_be_visible()

    # A plain roll is two taps, and one that the GM drops does not just vanish.
    tap(wren, "Roll Instinct", "Roll +2")
    expect(wren.locator(".ribbon")).to_contain_text("Instinct roll")
    served.gm("judge drop")
    expect(saying(wren, "The GM has set your roll aside.")).to_be_visible()

    tap(wren, "Story")
    for words in ("Wren owes Goody Sallow", "The Lone Magpie", "The Reckoning came due"):
        expect(wren.locator("main")).to_contain_text(words)

    # A refresh finds the same seat and tab, and an old herald stays old.
    wren.reload()
    expect(wren.get_by_role("heading", name="Wren", exact=True)).to_be_visible()
    expect(button(wren, "Story")).to_have_attribute("aria-current", "page")
    expect(wren.get_by_role("alertdialog")).to_have_count(0)


def test_what_waits_comes_to_the_front_and_is_answered(served):
    phone = served.phone("Wren", before=stopped_clock)
    served.gm("foe deal redcap wren damage=11 unrolled")
    expect(phone.get_by_role("dialog", name="You are hit")).to_contain_text("11 physical damage")
    tap(phone, "Answer later", "Gain a Hope")
    expect(pips(phone, "Hope 4 of 6")).to_be_visible()
    tap(phone, "You are hit Answer", "Mark an Armor Slot and 1 HP")
    expect(pips(phone, "HP 1 of 6")).to_be_visible()
    expect(pips(phone, "Armor 1 of 3")).to_be_visible()

    served.gm("foe reveal redcap", "set dice players", "foe force redcap agility wren dc=12")
    expect(phone.get_by_role("dialog", name="React to Redcap")).to_be_visible()
    real_dice(phone, 3, 10)
    tap(phone, "Send 15")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(phone.get_by_text("Your reaction comes to 15: success.")).to_be_visible()
    assert waiting(served.campaign) == []

    served.gm("roll wren trait=finesse dis dc=10")
    real_dice(phone, 5, 8, 2)
    tap(phone, "Send 12 with Fear")
    expect(phone.locator(".ribbon")).to_contain_text("Success with Fear")
    expect(phone.locator(".dice > *, .total")).to_have_text(["5", "8", "−2", "+1", "12"])

    served.gm(*["settle"] * bool(served.campaign.roll))
    tap(phone, "Charms", "Work Salt at the Back", "Forced disadvantage")
    real_dice(phone, 2, 7, 3)
    tap(phone, "Send 8 with Fear")
    expect(phone.locator(".ribbon")).to_contain_text("Waiting for the GM")
    expect(phone.locator(".dice > *, .total")).to_have_text(["2", "7", "−3", "+2", "8"])
    (sent,) = waiting(served.campaign, "sent-roll")
    assert (sent.charm, sent.trait, sent.forced, sent.dice) == ("salt-at-the-back", "instinct", True, (2, 7, 3))

    served.gm("hp wren 6")
    tap(phone, "Tap to go on")
    expect(phone.get_by_role("dialog", name="Make a death move")).to_contain_text("Risk It All")


def test_a_new_charm_asks_for_its_trait_and_a_discarded_roll_is_told(served):
    served.gm("pc add Pip", "learn pip salt-at-the-back")
    phone = served.phone("Pip")
    tap(phone, "Charms", "Work Salt at the Back", "Choose a trait", "Instinct +0", "Roll")
    expect(phone.locator(".ribbon")).to_contain_text("Waiting for the GM")
    served.gm("judge 12")
    expect(phone.locator(".ribbon")).to_contain_text("Not settled yet")
    served.gm("discard")
    expect(saying(phone, "The GM has set your roll aside.")).to_be_visible()


def test_the_sheet_sends_what_changed_and_survives_new_views(served):
    wire = Wire()
    phone = served.phone("Wren", before=wire.tap_into)
    tap(phone, "Sheet")
    phone.get_by_label("Class", exact=True).select_option("bard")
    expect(phone.get_by_text("works out your numbers again")).to_be_visible()
    tap(phone, "Lower Strength", "Add a weapon")
    phone.keyboard.type("Bill")
    place = phone.locator("input:focus").bounding_box()

    served.gm("pc edit wren armor=5", "foe deal redcap wren damage=3 unrolled")
    expect(button(phone, "You are hit Answer")).to_be_visible()
    expect(phone.get_by_role("group", name="Armor Slots")).to_contain_text("5")
    assert phone.locator("input:focus").bounding_box() == pytest.approx(place, abs=1)
    phone.keyboard.type("hook")

    tap(phone, "Save the sheet")
    expect(saying(phone, "The damage of Billhook must be")).to_be_visible()
    assert wire.actions == []
    phone.keyboard.type("d8 + 1")
    tap(phone, "Save the sheet")
    expect(phone.get_by_text("Your sheet is saved.")).to_be_visible()
    expect(button(phone, "Save the sheet")).to_have_count(0)
    assert [command["do"] for command in wire.actions[0]] == ["pc edit", "pc arm"]
    hero = served.campaign.party["wren"]
    assert (hero.class_, hero.evasion, hero.hp, hero.armor, hero.traits["strength"]) == ("bard", 10, 5, 5, -1)
    assert [(each.name, each.damage) for each in hero.weapons.values()] == [("Shortbow", "d6+3"), ("Billhook", "d8+1")]

    # Only the table knows that these are the same name. Its refusal loses nothing.
    tap(phone, "Add an Experience")
    phone.keyboard.type("The Poacher")
    tap(phone, "Save the sheet")
    expect(saying(phone, "Two of your Experiences have the same name.")).to_be_visible()
    expect(phone.get_by_label("Experience", exact=True).last).to_have_value("The Poacher")

    tap(phone, "Dismiss", "Leave this seat", "Leave")
    expect(button(phone, "Wren level 2 Bard")).to_be_enabled()
    expect(phone.get_by_role("alert")).to_have_count(0)


def test_a_phone_that_loses_touch_says_so_and_applies_a_retry_once(served):
    wire = Wire()
    phone = served.phone("Wren", before=wire.tap_into)

    # A view that comes while the thumb is down does not cost the tap.
    button(phone, "Gain a Hope").hover()
    phone.mouse.down()
    with wire.answering(phone, '"kind":"blow"'):
        served.gm("foe deal redcap wren damage=3 unrolled")
    phone.mouse.up()
    tap(phone, "Mark 1 HP")
    expect(pips(phone, "Hope 4 of 6")).to_be_visible()
    expect(pips(phone, "HP 1 of 6")).to_be_visible()

    # The table hears, and its answer is lost.
    wire.deaf = True
    with wire.answering(phone, '"say":"done"'):
        tap(phone, "Mark a Stress")
    expect(pips(phone, "Stress 2 of 6")).to_be_visible()
    phone.clock.run_for(3500)
    expect(saying(phone, "Out of touch")).to_be_visible()
    assert not re.search(r"\d", phone.locator("main").inner_text() + phone.locator("footer").inner_text())
    expect(phone.locator("main").get_by_role("img")).to_have_count(0)
    expect(phone.locator("main button:enabled")).to_have_count(0)

    wire.deaf = False
    phone.clock.run_for(250)
    expect(pips(phone, "Stress 3 of 6")).to_be_visible()
    expect(phone.locator(".sending")).to_have_count(0)
    assert wire.sent[-1] == wire.sent[-2]
    assert served.campaign.party["wren"].stress_marked == 3

    # A phone that wakes trusts nothing until it hears again. After a minute it stops trying to send.
    wire.deaf = True
    tap(phone, "Mark an HP")
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(saying(phone, "Catching up")).to_be_visible()
    expect(pips(phone, "Stress 3 of 6")).to_have_count(0)
    phone.clock.fast_forward(60_000)
    expect(saying(phone, "The table never answered “Mark an HP”.")).to_be_visible()


def test_the_seat_outlasts_the_server_but_not_the_link(served):
    phone = served.phone("Odo")
    served.stop()
    expect(saying(phone, "Out of touch")).to_be_visible()
    served.gm("hope odo 5")
    served.start(served.port)
    expect(pips(phone, "Hope 5 of 6")).to_be_visible()

    whole = served.path.read_text()
    served.path.write_text(whole.replace("hidden = true", "hiden = true"))
    expect(saying(phone, "The table is paused")).to_be_visible()
    expect(pips(phone, "Hope 5 of 6")).to_have_count(0)
    served.path.write_text(whole)
    expect(pips(phone, "Hope 5 of 6")).to_be_visible()

    served.gm("phones free odo")
    expect(saying(phone, "You no longer have Odo's seat.")).to_be_visible()
    served.gm("phones renew")
    expect(saying(phone, "This link no longer works")).to_be_visible()
    expect(phone.get_by_role("button")).to_have_count(0)
    # The page learns of it by asking for itself again, if the server's last word is lost.
    served.errors[:] = [error for error in served.errors if "404" not in error]


def test_a_link_that_was_gone_while_another_campaign_was_served_comes_back(served):
    phone = served.phone("Odo")
    phone.route(phone.url, lambda route: route.fulfill(status=404))
    served.stop()
    expect(saying(phone, "This link no longer works")).to_be_visible()
    served.start(served.port)
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.get_by_role("heading", name="Odo", exact=True)).to_be_visible()
    served.errors[:] = [error for error in served.errors if "404" not in error]


def test_a_crowded_table_fits_a_small_phone(served):
    served.crowd()
    served.gm("set dice players")
    phone = served.phone(size=(320, 568))
    widen_letters(phone)
    assert sticking_out(phone) == []
    tap(phone, "Wren level 2 Ranger")
    expect(button(phone, "Mark a Stress, which marks an HP instead")).to_be_enabled()
    for step in ("Roll Knowledge", "Close", "Charms", "Work The Evil Eye", "Close", "Table", "Story", "Sheet"):
        tap(phone, step)
        assert (step, sticking_out(phone), phone.evaluate(SMALL_TARGETS)) == (step, [], [])
    tap(phone, "You", "Roll Knowledge", "Advantage", "Roll for me", "Roll −1")
    expect(phone.locator(".ribbon")).to_contain_text("Waiting for the GM")
    assert phone.locator(".ribbon").evaluate("ribbon => ribbon.scrollHeight <= ribbon.clientHeight")


def test_a_player_who_keeps_the_counts_on_paper_says_what_a_blow_does(browser, tmp_path):
    with Served(browser, tmp_path, "daggerheart") as served:
        served.gm("set sheets players", "foe deal skeleton-knight wren damage=9 dice=15")
        wire = Wire()
        phone = served.phone("Wren", before=wire.tap_into)
        expect(phone.locator("main")).to_contain_text("on your own paper sheet")
        expect(button(phone, "Choose how many HP")).to_be_disabled()
        tap(phone, "It misses")
        expect(phone.get_by_role("dialog")).to_have_count(0)
        served.gm("foe deal skeleton-knight wren damage=9 dice=15")
        tap(phone, "2", "Mark 2 HP")
        expect(phone.get_by_role("dialog")).to_have_count(0)
        assert [(each["do"], each.get("hp")) for (each,) in wire.actions] == [("skip", None), ("take", "2")]
        assert waiting(served.campaign) == []


def test_plain_daggerheart_has_no_word_of_the_frame_and_names_stay_text(browser, tmp_path):
    with Served(browser, tmp_path, "daggerheart") as served:
        served.gm(f'pc add "{MARKUP}"', f'set name "{MARKUP}"', f'countdown add standard 1 "{MARKUP}"')
        phone = served.phone("Pip", before=stopped_clock)
        expect(phone.locator("h1")).to_have_text(MARKUP)
        expect(phone.locator("nav button")).to_have_text(["You", "Kit", "Table", "Story", "Sheet"])
        for tab in ("Table", "Story", "Sheet", "You"):
            tap(phone, tab)
            assert not re.search("(?i)reckoning|charm|wish|woe|taboo|wheel|debt", phone.locator("#page").inner_text())
            assert phone.locator("img").count() == 0
        # The whole first screen is in sight at once.
        assert phone.locator("main").evaluate("main => main.scrollHeight <= main.clientHeight")

        served.gm(f"countdown tick {list(served.campaign.countdowns)[-1]}")
        expect(phone.get_by_role("alertdialog")).to_contain_text(MARKUP)
        tap(phone, "Tap to go on")
        served.gm(*(f"pc retire {pc}" for pc in served.campaign.party))
        expect(phone.get_by_text("There is nobody in the party yet.")).to_be_visible()
