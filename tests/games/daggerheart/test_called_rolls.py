"""A number is taken wherever a roll is asked for, and a hit leads to its damage."""

import pytest
from msgspec.structs import replace

from gmscreen.controller import Controller
from gmscreen.games.daggerheart.state.asks import Blow, Reaction
from gmscreen.games.daggerheart.state.pc import Weapon
from gmscreen.games.daggerheart.state.scene import Origin

from helpers import Evening, last_roll, new_table, press, waiting

PARTY = ("pc add Wren agility=2 thresholds=7/14", "pc add Odo thresholds=7/14", "pc add Pip", "fear 2", "seat 1")
SWORD = Weapon("Longsword", "d8+3", "agility")


@pytest.fixture(params=["daggerheart", "salt-and-thorn"])
def game(request):
    return request.param


@pytest.fixture(params=["screen", "players"])
def screen(request, path, game):
    return lambda *lines: Controller(new_table(path, *PARTY, f"set dice {request.param}", *lines, game=game))


def alter(controller, **changes):
    if "asks" in changes:
        changes["asks"] = {f"ask-{n}": ask for n, ask in enumerate(changes["asks"])}
    table = controller.table
    with table.store.locked():
        table.store.commit(replace(table.campaign, **changes), "test", ())


def armed(campaign, weapon=SWORD):
    return {**campaign.party, "wren": replace(campaign.party["wren"], proficiency=2, weapons={"arm": weapon})}


def told(controller):
    return " ".join(event.text for event in controller.table.recent[-1].events)


def foe(name, difficulty):
    return (f"improvise {name} difficulty={difficulty} thresholds=8/15 hp=6",)


def marked(controller):
    return [each.hp_marked for each in controller.table.campaign.foes.values()]


@pytest.mark.parametrize(("keys", "hope", "fear"), [("r17h⏎", 3, 2), ("r13f⏎", 2, 3), ("rc⏎", 3, 2), ("r9/4⏎", 3, 2)])
def test_a_called_roll_is_five_keys_at_most(screen, keys, hope, fear):
    controller = screen()
    press(controller, keys)
    campaign = controller.table.campaign
    assert (controller.prompt, campaign.roll, campaign.party["wren"].hope, campaign.fear) == (None, None, hope, fear)


def test_said_still_leaves_the_roll_open(game):
    assert Evening(*PARTY, "roll wren said=17h", game=game).campaign.roll.throw.total == 17


def test_a_called_roll_stays_open_for_a_choice():
    evening = Evening(*PARTY, "condition wren cursed", "roll wren 17h", "sour", "settle")
    assert evening.campaign.fear == 3


@pytest.mark.parametrize("keys", ["r17⏎", "V17⏎"])
def test_a_bare_total_asks_which_and_is_kept(screen, keys):
    controller = screen(*foe("Ogre", 13))
    press(controller, keys)
    assert "with Hope or with Fear?" in controller.prompt.refusal
    press(controller, "f⏎")
    assert last_roll(controller.table.campaign) == ("Wren", 17, "success with Fear")


@pytest.mark.parametrize(("keys", "words"), [("9⏎", "9, failure"), ("14⏎", "14, success"), ("6/6⏎", "critical")])
def test_a_waiting_reaction_takes_its_total(screen, keys, words):
    controller = screen()
    alter(controller, asks=(Reaction("odo", ("agility",), 13, Origin("a pit")),))
    press(controller, keys)
    assert words in told(controller)
    assert (waiting(controller.table.campaign), controller.table.selected["pc"]) == ([], "wren")


def test_an_attack_and_its_damage_are_seven_keys(screen):
    controller = screen(*foe("Ogre", 13))
    press(controller, "V17h⏎9⏎")
    assert (marked(controller), controller.card, controller.prompt) == ([2], None, None)


def test_damage_reaches_only_the_ticked_who_were_hit(screen):
    controller = screen(*foe("Ogre", 13), *foe("Hawk", 18), *foe("Toad", 10), *foe("Newt", 10))
    controller.table.selected = {**controller.table.selected, "ticked": "ogre,hawk,toad"}
    press(controller, "V17h⏎9m⏎")
    assert marked(controller) == [2, 0, 2, 0]


def test_a_miss_asks_for_no_damage(screen):
    controller = screen(*foe("Ogre", 13))
    press(controller, "V12h⏎")
    assert controller.card is None


def test_a_critical_says_what_it_adds_and_enter_rolls_it(screen):
    controller = screen(*foe("Ogre", 13))
    alter(controller, party=armed(controller.table.campaign))
    press(controller, "Vcrit⏎")
    assert "A critical adds 16" in controller.card.body[0][0].text
    controller.table.dice = lambda sides: 1
    press(controller, "⏎")
    assert "2d8+3 physical, and 16 for the critical: 21" in told(controller)
    assert marked(controller) == [3]


def test_a_weapon_gives_its_trait_and_can_hit_a_pc(game):
    evening = Evening(*PARTY, game=game)
    evening.campaign = replace(evening.campaign, party=armed(evening.campaign))
    evening("strike wren on=odo dice=9/4")
    assert evening.campaign.roll.throw.total == 15
    evening("settle")
    assert waiting(evening.campaign) == []
    evening(next(offer.line for offer in evening.played.card.offers if offer.key == "enter") + " dice=2/3", "take")
    assert evening.campaign.party["odo"].hp_marked == 2


@pytest.mark.parametrize("keys", ["p13f", "p13h", "p17f⏎", "p10f⏎"])
def test_a_total_after_p_is_refused_and_gains_no_fear(screen, keys):
    controller = screen()
    press(controller, keys)
    said = controller.prompt.refusal if controller.prompt else controller.notice[0].text
    assert f"{keys[1:4]} is a total" in said
    assert controller.table.campaign.fear == 2


def test_an_outcome_may_be_followed_by_a_fear_or_a_seat(screen):
    controller = screen()
    press(controller, "p1f")
    assert (controller.table.campaign.fear, controller.card) == (3, None)
    press(controller, "p13")
    assert (controller.table.selected["pc"], controller.card) == ("pip", None)


@pytest.mark.parametrize("keys", ["r14h 16⏎", "r14h vs 16⏎", "r14H V 16⏎", "ragainst 16 14h⏎"])
def test_a_call_is_taken_as_it_is_spoken(path, game, keys):
    controller = Controller(new_table(path, *PARTY, game=game))
    press(controller, keys)
    assert last_roll(controller.table.campaign) == ("Wren", 14, "failure with Hope")
    press(controller, "r2f 1⏎")
    assert last_roll(controller.table.campaign) == ("Wren", 2, "success with Fear")


@pytest.mark.parametrize("rest", ["14h 16 17", "14h 16 dc=17", "dc=17 14h vs 16"])
def test_a_difficulty_given_twice_is_refused(game, rest):
    assert "Difficulty is given twice" in Evening(*PARTY, game=game).refuses(f"roll wren {rest}")


@pytest.mark.parametrize(
    ("before", "keys", "words"),
    [
        (["hp wren 6"], "a7⏎", "The Hope die shows 7"),
        (["hp wren 6"], "r9/4⏎", "Hope 9, Fear 4"),
        (["hp wren 6"], "7⏎avoid⏎", "The Hope die shows 7"),
        ([], "R29⏎", "Wren, reacting: 9, failure"),
        (["roll wren said=3f"], "r17h⏎", "17 against 12"),
        (["roll wren dice=3/4"], "rhope 11⏎", "Hope 11, Fear 4"),
        (["set dice players"], "R314/9 15h⏎", "Pip, reacting: 9, failure"),
        (["hope wren 3"], "R4odo 15h⏎", "Wren and Odo: 15, success with Hope"),
        (["condition wren restrained"], "R515h⏎", "Wren: 15, success with Hope"),
        (foe("Ogre", 13), ":resist ogre 12 15⏎", "15 against 12"),
        (["set dice players", "hp wren 5", "rest short"], "13", "Wren clears 4 HP"),
        (["set dice players", "hp odo 5", "rest short"], "5odo⏎2", "Odo clears 3 HP"),
    ],
)
def test_a_number_is_taken_wherever_a_roll_is_asked_for(screen, before, keys, words):
    controller = screen(*before)
    press(controller, keys)
    assert controller.prompt is None
    assert words in told(controller)


def test_a_digit_on_a_blow_is_the_hp(screen):
    controller = screen()
    alter(controller, asks=(Blow("odo", 20, Origin("a fall")),))
    press(controller, "1⏎")
    assert controller.table.campaign.party["odo"].hp_marked == 1


def test_a_bargain_asks_for_the_dice_and_then_the_price(path):
    controller = Controller(new_table(path, *PARTY, "learn wren salt", "charm wren salt 9h"))
    press(controller, "b")
    assert controller.prompt.completion.wanted.startswith("two dice")
    press(controller, "5/4")
    assert "then asks for the price" in controller.prompt.row.choice.about[0]
    press(controller, "⏎")
    assert controller.prompt.row.choice.label == "Type the price"
    press(controller, "a lamb⏎")
    assert (controller.table.campaign.roll.throw.total, controller.table.campaign.roll.price) == (17, "a lamb")
