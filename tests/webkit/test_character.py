"""Building a PC, levelling up, the Kit and an attack, on the smallest iPhone."""

SMALL = (320, 568)


def test_a_pc_is_built_and_goes_up_a_level(serve):
    served = serve("daggerheart")
    served.gm("pc add Pip")
    phone = served.phone(size=SMALL).tap("Pip", "Build my character", "Guardian").fits().screenshot("class")
    phone.tap("Next", "Vengeance", "Next", "Giant", "Next", "Ridgeborne", "Next").shows("Your traits").fits()
    phone.tap("Next", "Longsword", "Next", "Chainmail Armor", "Next", "Minor Health Potion")
    phone.tap(served.table.context.content.classes["guardian"].items[0], "Next")
    phone.type("First Experience", "Cook").type("Second Experience", "Sentry").tap("Next")
    phone.tap("Whirlwind", "Get Back Up", "See your sheet").shows("Your character").fits().screenshot("built")
    phone.tap("Save").shows("Pip is ready to play.")
    pip = served.campaign.party["pip"]
    assert (pip.evasion, pip.thresholds, set(pip.loadout)) == (8, (8, 16), {"whirlwind", "get-back-up"})

    phone.tap("Dismiss", "Sheet", "Go up to level 2").type("Experience", "Ferryman").tap("Next")
    phone.tap("+1 to two traits").fits().screenshot("advancement").tap("Next", "Strength", "Agility", "Next")
    phone.tap("+1 to Evasion", "Next", "Reckless", "Next", "Keep", "Next").shows("Level 2").fits().screenshot("level")
    phone.tap("Save").shows("Level 2 is on your sheet.")
    pip = served.campaign.party["pip"]
    assert (pip.level, pip.due, pip.evasion, pip.thresholds, len(pip.loadout)) == (2, (), 9, (9, 17), 3)


def test_a_card_is_rolled_from_the_kit_and_an_attack_deals_its_damage(serve):
    served = serve()
    served.gm("pc add Fern subclass=warden-of-renewal instinct=2", "pc card fern vicious-entangle")
    served.gm("pc equip fern longsword", "improvise Ogre hp=9 difficulty=13 thresholds=5/30", "foe reveal ogre")
    phone = served.phone("Fern", SMALL).tap("Kit").shows("Vicious Entangle").fits().screenshot("kit")
    phone.tap("Vicious Entangle").fits().screenshot("card").tap("Roll for it", "Real dice")
    phone.tap("2", within="Hope die").tap("1", within="Fear die").tap("Send 5 with Hope").shows("Waiting for the GM")
    served.gm("judge 13")
    phone.shows("Vicious Entangle", "Failure with Hope")

    phone.tap("You", "Attack", "Real dice").tap("10", within="Hope die").tap("4", within="Fear die")
    phone.fits().screenshot("attack").tap("Send 14 with Hope").shows("Waiting for the GM")
    served.gm("judge")
    phone.shows("You hit Ogre").tap("Real dice").tap("6", within="d10").fits().screenshot("damage")
    phone.tap("Send 9 damage").shows("Not settled yet")
    served.gm("judge damage")
    phone.lacks("Not settled yet")
    assert served.campaign.foes["ogre"].hp_marked == 2

    served.gm("pc retire fern")
    phone.shows("You no longer have Fern's seat.")
    served.gm("undo")
    phone.shows("Stress 0 of").lacks("You no longer have")
