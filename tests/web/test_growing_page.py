"""Building a PC and levelling up in a real browser, while the GM plays on and the page comes and goes."""

from browsing import Served, button, expect, sticking_out, tap

SMALL = (320, 568)


def go(phone, *names):
    """Without the pause that swallows the second half of a double tap."""
    for name in names:
        expect(button(phone, name)).to_be_enabled()
        assert sticking_out(phone) == []
        button(phone, name).dispatch_event("click")


def heading(phone, title):
    expect(phone.locator("h1")).to_have_text(title)


def test_a_pc_is_built_whatever_happens_meanwhile(browser, tmp_path):
    with Served(browser, tmp_path, "salt-and-thorn") as served:
        served.gm("pc add Pip")
        phone = served.phone(size=SMALL)
        phone.locator(".seat", has_text="Pip").tap()
        go(phone, "Build my character", "Wizard", "Next", "School of Knowledge", "Next", "Mixed", "Clank", "Next")
        go(phone, "Simiah", "Next", "Loreborne", "Next", "Knowledge +2", "Agility −1", "Next", "Wand", "Next")
        served.gm("pc item pip Lantern", "add bear", "attack bear pip dice=20/1/1")
        expect(phone.get_by_role("dialog")).to_be_visible()
        served.gm("skip")
        heading(phone, "Your other hand")
        phone.reload()
        go(phone, "Round Shield", "Next", "Leather Armor", "Next", "Minor Stamina Potion")
        phone.locator(".option.plain").first.tap()
        go(phone, "Next")
        phone.get_by_label("First Experience").fill("Scribe")
        served.gm("roll wren trait=agility")
        phone.get_by_label("Second Experience").fill("Spy")
        go(phone, "Spy", "Next", "Book of Ava", "Book of Illiat")
        expect(button(phone, "Choose 1 more")).to_be_disabled()
        go(phone, "Reassurance", "See your sheet")
        expect(phone.get_by_role("group", name="Evasion")).to_contain_text("12")
        button(phone, "Save").dblclick()
        expect(phone.get_by_text("Pip is ready to play.")).to_be_visible()
        pip = served.campaign.party["pip"]
        assert (pip.ancestry, pip.traits["agility"], pip.armor, len(pip.loadout)) == (("clank", "simiah"), 2, 4, 3)
        assert (pip.experiences, pip.items["Lantern"], pip.items["Torch"]) == ({"Spy": 3, "Scribe": 2}, 1, 1)
        [move] = [each for each in served.table.recent if each.action and each.action.command == "pc build"]

        served.gm(f"retract {move.number}")
        go(phone, "Go on building your character", "Save")
        expect(phone.locator("nav")).to_be_visible()
        assert served.campaign.party["pip"] == pip

        # The typed sheet leaves the book's numbers to the book.
        served.gm("pc edit pip hp=9", "pc equip pip full-plate-armor")
        tap(phone, "Sheet")
        expect(phone.get_by_text("HP by the book: 5")).to_be_visible()
        go(phone, "Use 5", "Raise Agility", "Save the sheet")
        expect(phone.get_by_text("Your sheet is saved.")).to_be_visible()
        pip = served.campaign.party["pip"]
        assert (pip.hp, pip.entered, pip.traits["agility"], pip.trait("agility")) == (5, (), 3, 2)


def test_a_level_is_chosen_whatever_happens_meanwhile(browser, tmp_path):
    with Served(browser, tmp_path, "daggerheart") as served:
        served.gm("pc add Pip subclass=vengeance level=4 strength=2", "pc card pip whirlwind", "experience pip Cook")
        phone = served.phone("Pip", SMALL)
        go(phone, "Sheet", "Go up to level 5")
        phone.get_by_label("Experience", exact=True).fill("cook")
        go(phone, "Next")
        expect(phone.get_by_role("alert")).to_contain_text("same name")
        phone.get_by_label("Experience", exact=True).fill("Ferryman")
        go(phone, "Next", "+1 to two traits", "Next", "Strength", "Agility", "Next")
        heading(phone, "Second advancement")
        expect(button(phone, "+1 to Proficiency")).to_have_count(0)
        go(phone, "An extra domain card", "Next", "Reckless", "Next", "Vitality", "HP", "Stress", "Next")
        go(phone, "Whirlwind", "Next", "Get Back Up", "Next")
        heading(phone, "Level 5")

        # The GM gives the level too, and the very card that was to be taken in exchange.
        served.stop()
        served.gm("pc card pip get-back-up", "pc level pip")
        served.start(served.port)
        heading(phone, "In place of Whirlwind")
        expect(phone.get_by_role("alert")).to_contain_text("needs choosing again")
        phone.reload()
        go(phone, "Bare Bones", "Next", "Save")
        expect(phone.get_by_text("Level 5 is on your sheet.")).to_be_visible()
        pip = served.campaign.party["pip"]
        assert (pip.level, pip.due, pip.traits["strength"], pip.hp, [*pip.experiences]) == (
            5,
            (),
            3,
            8,
            ["Cook", "Ferryman"],
        )
        assert (pip.loadout, pip.vault) == (("bare-bones", "get-back-up", "reckless"), ("vitality",))
