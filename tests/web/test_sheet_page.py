"""The sheet on a phone, in a real browser, while the GM changes it too and the browser comes and goes."""

import pytest
from browsing import Served, Wire, button, expect, tap

SAVE = "Save the sheet"


@pytest.fixture
def served(browser, tmp_path):
    with Served(browser, tmp_path, "daggerheart") as served:
        yield served


def sheet_of(served, name="Wren", **options):
    phone = served.phone(name, **options)
    tap(phone, "Sheet")
    return phone


def field(phone, label):
    return phone.get_by_label(label, exact=True)


def names(phone, noun):
    return field(phone, noun).evaluate_all("inputs => inputs.map(input => input.value)")


def save(phone):
    tap(phone, SAVE)
    expect(phone.get_by_text("Your sheet is saved.")).to_be_visible()
    expect(button(phone, SAVE)).to_have_count(0)
    tap(phone, "Dismiss")


def weapons(served):
    return [(each.name, each.damage, each.trait) for each in served.campaign.party["wren"].weapons.values()]


def test_save_keeps_what_the_gm_entered_meanwhile(served):
    served.gm("experience wren Spy", "pc arm wren Sling d4")
    phone = sheet_of(served)
    field(phone, "Weapon").first.fill("Longbow")
    field(phone, "Major").fill("9")
    tap(phone, "Remove Spy", "Remove Sling", "Add an Experience")
    phone.keyboard.type("Tracker")
    served.gm("pc arm wren Axe d10", "pc arm wren Shortbow d8 trait=finesse", "pc edit wren thresholds=8/20")
    served.gm("experience wren Sailor")
    expect(field(phone, "Experience")).to_have_count(3)
    # The GM's row came in above, and the keys still go to the player's.
    phone.keyboard.type(" of  Men ")
    save(phone)
    hero = served.campaign.party["wren"]
    assert (hero.experiences, hero.thresholds) == ({"Tracker": 2, "Sailor": 2, "Tracker of Men": 2}, (9, 20))
    assert weapons(served) == [("Longbow", "d8", "finesse"), ("Axe", "d10", None)]
    assert names(phone, "Experience") == list(hero.experiences)

    # Where both changed the same thing, the first Save says so and changes nothing.
    tap(phone, "Raise Level", "Remove Axe")
    field(phone, "Damage").fill("d12")
    served.gm("pc edit wren level=5", "pc arm wren Axe d10+2", "pc disarm wren longbow", "pc edit wren armor=7")
    expect(phone.get_by_role("group", name="Armor Slots")).to_contain_text("7")
    tap(phone, SAVE)
    expect(phone.get_by_role("alert")).to_contain_text("set Level to 5, changed Axe and taken away Longbow meanwhile")
    assert (served.campaign.party["wren"].level, weapons(served)) == (5, [("Axe", "d10+2", None)])
    save(phone)
    assert (served.campaign.party["wren"].level, weapons(served)) == (3, [("Longbow", "d12", "finesse")])


def test_a_class_fills_in_only_what_nobody_entered(served):
    served.gm("pc add Pip hp=6")
    phone, slots = sheet_of(served, "Pip"), "HP slots"
    field(phone, "Class").select_option("guardian")
    expect(field(phone, "Evasion")).to_have_value("9")
    expect(field(phone, slots)).to_contain_text("6")
    expect(phone.get_by_text("Your sheet keeps 6 HP, as entered.")).to_be_visible()
    field(phone, "Evasion").fill("12")
    for calling in ("rogue", "wizard"):
        field(phone, "Class").select_option(calling)
        expect(field(phone, "Evasion")).to_have_value("12")
    save(phone)
    pip = served.campaign.party["pip"]
    assert (pip.class_, pip.evasion, pip.hp) == ("wizard", 12, 6)


def test_what_is_not_saved_outlasts_a_reload_and_the_tab(served):
    phone = sheet_of(served)
    field(phone, "Player's name").fill("Sam")
    tap(phone, "Remove Tracker", "Add a weapon")
    phone.keyboard.type("Bill")
    phone.reload()
    expect(field(phone, "Player's name")).to_have_value("Sam")
    field(phone, "Damage").last.fill("d8")

    # Scanning the code again opens another tab, and the old one must not bring back what that saves.
    served.gm("pc arm wren Axe d10")
    again = phone.context.new_page()
    again.goto(served.link.lower())
    tap(again, "Sheet not saved")
    expect(field(again, "Weapon")).to_have_count(3)
    assert (names(again, "Weapon"), names(again, "Experience")) == (["Shortbow", "Axe", "Bill"], [])
    save(again)
    again.close()
    expect(button(phone, SAVE)).to_have_count(0)
    hero = served.campaign.party["wren"]
    assert (hero.player, hero.experiences, list(hero.weapons)) == ("Sam", {}, ["shortbow", "axe", "bill"])

    tap(phone, "Raise Level", "Discard")
    assert phone.evaluate("localStorage.length") == 0
    tap(phone, "Raise Level", "Leave this seat", "Leave", "Odo level 2 Seraph", "Sheet")
    expect(button(phone, SAVE)).to_have_count(0)


def test_a_save_whose_answer_is_lost_is_not_offered_again(served):
    wire = Wire()
    phone = sheet_of(served, before=wire.tap_into)
    field(phone, "Experience").fill("Scout")
    tap(phone, "Add a weapon")
    phone.keyboard.type("Bill ")
    field(phone, "Damage").last.fill("1D8 + 1")
    wire.deaf = True
    with wire.answering(phone, '"say":"done"'):
        tap(phone, SAVE)
    wire.deaf = False
    phone.reload()
    expect(field(phone, "Damage").last).to_have_value("d8+1")
    assert (names(phone, "Weapon"), names(phone, "Experience")) == (["Shortbow", "Bill"], ["Scout"])
    expect(button(phone, SAVE)).to_have_count(0)


def test_a_browser_that_stores_nothing_still_saves(served):
    refuse = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
    phone = sheet_of(served, before=lambda page: page.add_init_script(refuse))
    tap(phone, "Raise Level", "Raise Level")
    save(phone)
    assert served.campaign.party["wren"].level == 4
