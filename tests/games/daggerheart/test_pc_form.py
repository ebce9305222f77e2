"""A PC is entered on a form, and carries weapons."""

import pytest

from gmscreen.controller import Controller, Setup
from gmscreen.engine.text import plain
from gmscreen.games.daggerheart.state.pc import Weapon
from gmscreen.storage.files import Unusable
from gmscreen.table import Table
from gmscreen.widgets.form import form_rows

from helpers import Evening, new_table, press

BOTH = pytest.mark.parametrize("game", ["daggerheart", "salt-and-thorn"])
WHOLE = "Pip⏎Sam⏎ro⏎⏎⏎⏎2⏎1⏎-1⏎2⏎⏎1⏎⏎⏎⏎⏎7⏎14⏎3⏎Dagger⏎fin⏎d8+1⏎⏎⏎⏎"
DAGGER = Weapon("Dagger", "d8+1", "finesse")


def sit(path, *lines, game="daggerheart"):
    return Controller(new_table(path, *lines, game=game))


def fill(controller, **texts):
    for name, text in texts.items():
        controller.send(f"\0field {name.strip('_').replace('_', '-')}")
        controller.press("ctrl+u")
        press(controller, text)


def save(controller):
    controller.press("ctrl+s")
    return controller.table.campaign.party


def drawn(controller, width=80, height=23):
    return "\n".join(plain(row) for row in form_rows(controller.form, width, height))


@BOTH
@pytest.mark.parametrize("name", ["Wren", 'Pip "the Knife" Ash', "Ash, the Bold", "a=b", "O'Hare", "狐"])
def test_a_name_alone_takes_two_more_keys(path, game, name):
    controller = sit(path, game=game)
    press(controller, f"P{name}")
    (hero,) = save(controller).values()
    assert (hero, controller.form) == (type(hero)(name), None)


@BOTH
def test_a_whole_sheet_in_one_burst_is_one_move(terminal, path, game):
    new_table(path, game=game)
    screen = terminal(path, size=(80, 24)).shows("Fear").type(f"P{WHOLE}").shows("Pip joins the party")
    assert screen.type("q").exit_status() == 0
    table = Table.open(path)
    pip = table.campaign.party["pip"]
    assert (pip.player, pip.class_, pip.level, pip.proficiency, pip.evasion, pip.hp) == ("Sam", "rogue", 2, 2, 12, 6)
    assert (pip.thresholds, pip.armor, pip.weapons) == ((7, 14), 3, {"dagger": DAGGER})
    assert pip.traits == {"agility": 1, "strength": -1, "finesse": 2, "presence": 1}
    table.run("undo")
    assert not table.campaign.party
    table.close()


def test_clicks_pastes_and_an_escape_in_a_real_terminal(terminal, path):
    new_table(path, game="daggerheart")
    screen = terminal(path, size=(60, 18)).shows("Fear").type("P\x1b[200~Wren\x1b[201~⎋").shows("Esc again")
    screen.click("Class").click("ranger").shows("12").type("\x13").shows("Wren joins the party")


def test_a_class_fills_in_only_what_was_not_typed(path):
    controller = sit(path)
    press(controller, "PPip")
    fill(controller, hp="6", class_="guard⇥")
    assert "guardian" in drawn(controller)
    assert "Evasion  9" in drawn(controller)
    pip = save(controller)["pip"]
    assert (pip.evasion, pip.hp) == (9, 6)


@pytest.mark.parametrize(
    ("typed", "numbers"), [({}, (9, 7)), ({"class_": "rogue"}, (9, 7)), ({"evasion": "12", "hp": "6"}, (12, 6))]
)
def test_a_later_class_keeps_what_was_typed_on_an_earlier_form(path, typed, numbers):
    controller = sit(path)
    press(controller, "PPip")
    fill(controller, **typed)
    save(controller)
    for class_ in ("rogue", "guardian"):
        controller.send("pc form pip")
        fill(controller, class_=class_)
        assert f"Evasion  {numbers[0] if class_ == 'guardian' else 12}" in drawn(controller)
        pip = save(controller)["pip"]
    assert (pip.evasion, pip.hp) == numbers
    controller.send("pc form pip")
    fill(controller, evasion="", hp="")
    pip = save(controller)["pip"]
    assert (pip.evasion, pip.hp) == (9, 7)


def test_the_form_keeps_what_was_entered_while_it_was_open(path):
    controller = sit(path, "pc add Pip weapon=Dagger damage=d8")
    controller.send("pc form pip")
    fill(controller, class_="guardian", weapon_trait="finesse")
    controller.table.run("pc edit pip evasion=13 hp=8 weapon=Dagger damage=d8+1")
    pip = save(controller)["pip"]
    assert (pip.class_, pip.evasion, pip.hp, pip.weapons) == ("guardian", 13, 8, {"dagger": DAGGER})


@pytest.mark.parametrize(
    ("texts", "named"),
    [
        ({"name": ""}, "Name: This one is needed"),
        ({"level": "11"}, "Level: The level runs from 1 to 10"),
        ({"class_": "w"}, "Class: “w” could be"),
        ({"major": "7"}, "Severe: Give both"),
        ({"major": "7", "severe": "6"}, "Severe: It cannot be lower"),
        ({"weapon": "Axe"}, "Damage: The weapon needs its damage"),
        ({"weapon": "Axe", "damage": "2d8"}, "Damage: A weapon deals one die"),
        ({"damage": "d8"}, "The weapon needs a name"),
        ({"name": "Wren"}, "Somebody already goes by wren"),
    ],
)
def test_a_wrong_field_is_named_and_nothing_is_lost(path, texts, named):
    controller = sit(path, "pc add Wren")
    press(controller, "PPip⇥Samwise")
    fill(controller, **texts)
    assert list(save(controller)) == ["wren"]
    assert named in drawn(controller, 60, 17)
    assert "Samwise" in drawn(controller)


def test_only_two_escapes_running_throw_away_what_was_typed(path):
    controller = sit(path)
    press(controller, "P⎋")
    assert controller.form is None
    press(controller, "PPi⎋p⎋")
    assert "Pip" in drawn(controller)
    press(controller, "⎋")
    assert (controller.form, controller.table.campaign.party) == (None, {})


@pytest.mark.parametrize("size", [(60, 18), (80, 23), (120, 35)])
def test_every_field_and_its_help_fit(path, size):
    controller = sit(path)
    press(controller, "P")
    for keys in WHOLE.split("⏎")[:-1]:
        text = drawn(controller, *size)
        # Eighteen ancestries are more than a narrow screen can suggest.
        assert "…" not in text or (controller.form.field.name == "ancestry" and size[0] < 80)
        assert "more" not in text
        assert [len(row) for row in text.split("\n")] == [size[0]] * size[1]
        press(controller, f"{keys}⏎")


def test_it_asks_only_for_what_the_screen_keeps(path):
    controller = sit(path, "set sheets players")
    press(controller, "P")
    assert not any(label in drawn(controller) for label in ("Evasion", "HP", "Stress", "Major", "Armor"))
    press(controller, "⎋:set dice players⏎P")
    assert [field.label for field in controller.form.fields] == [
        *("Name", "Player", "Class", "Subclass", "Ancestry", "Community", "Level")
    ]


def test_editing_changes_what_was_changed_and_no_more(path):
    adding = "pc add Pip, rogue player=Sam evasion=13 thresholds=7/14 proficiency=1 weapon=Dagger damage=d8+1"
    controller = sit(path, adding, "pc arm pip Short Bow d6+3 trait=agility")
    before = controller.table.campaign
    controller.send("pc form pip")
    save(controller)
    assert (controller.form, controller.table.campaign) == (None, before)
    controller.send("pc form pip")
    fill(controller, class_="wizard", player="", major="", severe="", weapon="Wand", damage_type="mag")
    pip = save(controller)["pip"]
    assert (pip.class_, pip.evasion, pip.hp, pip.player, pip.thresholds) == ("wizard", 13, 5, "", None)
    assert list(pip.weapons.values()) == [
        Weapon("Wand", "d8+1", None, ("mag",)),
        Weapon("Short Bow", "d6+3", "agility"),
    ]
    controller.send("pc form pip")
    fill(controller, weapon="", damage="", damage_type="")
    pip = save(controller)["pip"]
    assert (list(pip.weapons), pip.proficiency) == (["short-bow"], 1)


@pytest.mark.parametrize(
    ("typed", "name", "class_"),
    [
        ("Pip, rogue", "Pip", "rogue"),
        ("Pip,Rogue level=2", "Pip", "rogue"),
        ("Ash, the Bold, a wizard", "Ash, the Bold", "wizard"),
        ("Ash, the Bold", "Ash, the Bold", ""),
        ("Ash, Ro", "Ash, Ro", ""),
        ("Rogue", "Rogue", ""),
        ("Pip, Rogue class=bard", "Pip, Rogue", "bard"),
    ],
)
def test_a_class_may_follow_the_name(typed, name, class_):
    (hero,) = Evening(f"pc add {typed}").campaign.party.values()
    assert (hero.name, hero.class_) == (name, class_)


def test_set_up_takes_a_name_and_a_class():
    setup = Setup()
    press(setup, "Vale⏎daggerheart⏎Pip, rogue⏎⏎⏎⏎⏎")
    pip = setup.table.campaign.party["pip"]
    assert (pip.name, pip.class_, pip.evasion) == ("Pip", "rogue", 12)
    setup.table.close()


def test_weapons_are_given_changed_and_taken_away():
    evening = Evening("pc add Pip", "pc arm pip Dagger 1d8 trait=finesse")
    assert evening("pc arm pip Dagger d8+1") == "Pip carries Dagger (Finesse, d8+1 physical)."
    assert "one die" in evening.refuses("pc arm pip Axe 2d8")
    assert "which weapon" in evening.refuses("pc edit pip damage=d8")
    assert "what damage" in evening.refuses("pc edit pip weapon=Axe")
    assert evening("pc disarm pip dag") == "Pip carries no weapon."


@pytest.mark.parametrize("line", ["pc arm pip Axe d8", "pc edit pip weapon=Axe damage=d8"])
def test_a_first_weapon_brings_the_proficiency_of_the_tier(line):
    evening = Evening("pc add Pip level=5")
    assert "Proficiency 3" in evening(line)
    assert evening.campaign.party["pip"].proficiency == 3


@pytest.mark.parametrize("dice", ["lots", "2d8", "d0", ""])
def test_a_hand_edited_weapon_with_bad_dice_is_named(path, dice):
    new_table(path, "pc add Pip weapon=Dagger damage=d8+1").close()
    path.write_text(path.read_text("utf-8").replace('"d8+1"', f'"{dice}"'), "utf-8")
    with pytest.raises(Unusable, match=r"party\.pip\.weapons\.dagger\.damage"):
        Table.open(path)


def test_proficiency_rises_with_each_tier_if_it_is_kept():
    evening = Evening("pc add Pip proficiency=1", "pc add Odo")
    reached = [evening("pc level pip") and evening.campaign.party["pip"].proficiency for _ in range(9)]
    assert reached == [2, 2, 2, 3, 3, 3, 4, 4, 4]
    assert "Proficiency rises by 1" in evening("pc level odo")
    assert evening.campaign.party["odo"].proficiency is None
