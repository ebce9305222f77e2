"""Rolls made with a card, and what features and gear add to rolls and damage."""

from contextlib import closing

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.move import facts_in
from gmscreen.engine.text import plain
from gmscreen.games.daggerheart.facts import RollSettled
from gmscreen.widgets.prompt import prompt_rows

from helpers import Evening, last_roll, new_table, press

PARTY = (
    "pc add Bran class=guardian subclass=stalwart level=2 strength=2 agility=1",
    "pc add Ivy class=wizard subclass=school-of-war level=2 knowledge=3 finesse=1",
    "pc equip bran battleaxe",
    "pc card bran whirlwind",
    "pc card ivy book-of-ava",
    "add bear 2",
)


def table(*lines, game="daggerheart"):
    return Evening(*PARTY, *lines, game=game)


def with_card(card, *lines, game="daggerheart"):
    return table(f"pc card ivy {card} anyway", *lines, game=game)


def ivy(evening):
    return evening.campaign.party["ivy"]


def offered(evening, key="enter"):
    return next(offer.line for offer in evening.played.card.offers if offer.key == key)


@pytest.mark.parametrize(
    ("line", "terms"),
    [
        ("roll ivy card=flight", ("knowledge", 3, 15)),
        ("roll ivy card=flight trait=finesse dc=9 +2", ("finesse", 3, 9)),
        ("roll ivy card=flight on=bear", ("knowledge", 3, 15)),
        ("roll ivy card=power-push on=bear", ("knowledge", 3, 14)),
        ("roll ivy card=ice-spike reaction", ("knowledge", 3, 12)),
        ("roll bran card=whirlwind on=bear", ("strength", 2, 14)),
        ("strike bran card=whirlwind", ("strength", 2, 14)),
        ("roll bran card=flight anyway", (None, 0, 15)),
    ],
)
def test_a_card_gives_its_trait_and_difficulty(line, terms):
    roll = with_card("flight", f"{line} dice=5/4").campaign.roll
    assert (roll.trait, roll.throw.modifier, roll.difficulty) == terms


def test_with_no_trait_known_it_rolls_and_says_so():
    assert "no Spellcast trait" in table("pc card bran flight anyway")("roll bran 17h card=flight")


@pytest.mark.parametrize(
    "lines",
    [
        ["roll ivy card=rain-of-blades dice=4/9", "settle"],
        ["roll ivy 16f card=rain-of-blades"],
        ["roll ivy card=rain-of-blades 4/9"],
        ["roll ivy card=rain-of-blades said=16f", "settle"],
        ["set dice players", "roll ivy card=rain-of-blades", "said 16f", "settle"],
        ["roll ivy card=rain-of-blades dice=1/2", "reroll 4/9", "settle"],
        ["report ivy success-fear card=rain-of-blades"],
        ["send ivy card=rain-of-blades dice=4/9", "judge 12"],
    ],
)
def test_it_is_paid_for_once_and_named_however_the_dice_are_given(lines):
    evening = with_card("rain-of-blades", *lines)
    who, _, outcome = last_roll(evening.campaign)
    assert (ivy(evening).hope, who, outcome) == (1, "Ivy, Rain of Blades", "success with Fear")


def test_a_discarded_roll_costs_nothing():
    evening = with_card("teleport")
    before = evening.campaign
    evening("roll ivy card=teleport", "discard")
    assert evening.campaign == before


def test_the_card_and_the_experiences_must_be_afforded_together():
    evening = with_card("rain-of-blades", "experience ivy Scholar +2", "hope ivy 1")
    assert "costs 2 Hope" in evening.refuses("roll ivy card=rain-of-blades exp=scholar")
    evening("hope ivy 0")
    assert "costs 1 Hope" in evening.refuses("roll ivy card=rain-of-blades")


@pytest.mark.parametrize(
    ("hope", "call", "after"), [(2, "14f", (2, 0)), (2, "15f", (1, 1)), (0, "15h", (0, 1)), (0, "15f", (0, 0))]
)
def test_what_is_paid_and_counted_on_a_success(hope, call, after):
    evening = with_card("manifest-wall", f"hope ivy {hope}", f"roll ivy {call} card=manifest-wall")
    assert (ivy(evening).hope, len(ivy(evening).used)) == after


def test_a_failure_uses_up_what_is_always_counted():
    assert "no use" in with_card("teleport", "roll ivy 3f card=teleport").refuses("roll ivy card=teleport")


def test_a_grimoire_stands_for_its_one_spell_that_rolls():
    evening = with_card("book-of-sitil", "roll ivy card=book-of-sitil")
    assert (evening.campaign.roll.card, evening.campaign.roll.difficulty) == ("illusion", 14)
    evening("discard", "roll ivy card=book-of-ava")
    assert (evening.campaign.roll.card, evening.campaign.roll.trait) == ("book-of-ava", "knowledge")
    assert "Power Push" in evening.campaign.roll.reasons[-1]


@pytest.mark.parametrize(
    ("lines", "marks"),
    [
        (["roll bran card=whirlwind dice=7/7", "settle"], ["blight"]),
        (["roll bran crit card=whirlwind"], ["blight"]),
        (["report bran critical card=whirlwind"], ["blight"]),
        (["send bran card=whirlwind dice=7/7", "judge on=bear"], ["blight"]),
        (["roll ivy crit card=power-push"], ["ken"]),
        (["roll bran card=whirlwind dice=8/7", "settle"], []),
        (["strike bran crit"], []),
        (["pc edit bran ancestry=drakona", "roll bran crit card=elemental-breath"], []),
    ],
)
def test_a_critical_marks_the_type_of_its_cards_domain(lines, marks):
    evening = table(*lines, game="salt-and-thorn")
    if evening.campaign.roll:
        evening("settle")
    assert evening.status["reckoning"]["marks"] == marks


def test_an_attack_card_rolls_its_own_damage():
    evening = table("roll ivy crit card=power-push on=bear")
    assert facts_in(evening.played.events, RollSettled)[0].attacked == ("bear",)
    assert "2d10+2 magic, and 20 for the critical: 25" in evening(f"{offered(evening)} dice=1/2")
    assert evening.campaign.foes["bear"].hp_marked == 3


def test_a_spell_that_does_no_harm_is_no_attack():
    evening = with_card("book-of-illiat", "roll ivy 20h card=slumber on=bear")
    assert (evening.campaign.turn.attack, evening.played.card.title) == ((), "Slumber")


def test_whirlwind_deals_half_to_every_target_but_the_first():
    evening = table("roll bran 20f card=whirlwind on=bear,bear-2")
    evening(f"{offered(evening)} dice=7/7")
    assert [foe.hp_marked for foe in evening.campaign.foes.values()] == [3, 2]
    assert evening.campaign.party["bran"].hope == 1


def test_standing_bonuses_reach_the_rolls_that_they_are_for():
    evening = table("pc equip ivy channeling-armor anyway", "pc equip ivy broadsword", "pc equip ivy shortsword")
    for line, modifier, named in [
        ("roll ivy card=power-push on=bear", 4, "Channeling +1"),
        ("roll ivy trait=knowledge", 3, None),
        ("strike ivy", 1, "Reliable +1"),
        ("strike ivy weapon=shortsword", 0, None),
        ("tag ivy bran trait=agility on=bear anyway dice=9/8/1/2", 1, "Reliable +1"),
    ]:
        evening(line)
        roll = evening.campaign.roll
        assert roll.throw.modifier == modifier, line
        assert not named or named in roll.reasons
        evening("discard")


@pytest.mark.parametrize(
    ("gear", "words", "dealt"),
    [
        (["greatsword"], "dice=2/9/5", ": 17 (2 dropped, 9, 5)"),
        (["greatsword"], "dice=2/9/5 critical", ": 37 ("),
        (["knuckle-blades"], "dice=10/4/10/1", ": 31 (10, 4, 10, 1)"),
        (["curved-dagger"], "dice=1/2", "(1 as 8, 2)"),
        (["broadsword", "shortsword"], "dice=3/4", "2d8+2 physical (counting Paired +2): 9"),
        (["broadsword", "shortsword"], "dice=3/4 weapon=shortsword", "2d8 physical: 7"),
        (["flickerfly-blade"], "dice=1/1", "Sharpwing +1"),
        (["battleaxe"], "dice=1/1/6 plus=d6 critical", "2d10+1d6+3 physical, and 26 for the critical: 37"),
    ],
)
def test_a_weapons_features_reach_its_damage(gear, words, dealt):
    evening = table("pc unequip bran battleaxe", *(f"pc equip bran {each} anyway" for each in gear))
    assert dealt in evening(f"hit bran bear {words}")


def test_a_bonus_to_physical_damage_follows_the_type_that_is_chosen():
    evening = table("pc add Kit class=warrior level=5", "pc equip kit ghostblade", "strike kit 20h on=bear")
    physical, magic = offered(evening), offered(evening, "M")
    assert "3d10+12 physical" in evening(f"{physical} dice=1/1/1")
    assert "3d10+7 magic" in evening(f"{magic} dice=1/1/1")


def test_a_sheet_that_was_typed_in_whole_gains_nothing_from_its_class():
    evening = table("pc add Kit class=warrior", "pc arm kit Sword d8+3")
    assert "1d8+3 physical: 4" in evening("hit kit bear dice=1")


def test_a_painful_weapon_takes_its_price_for_each_hit():
    evening = table("pc equip ivy bloodstaff anyway", "strike ivy 3f", "strike ivy 20f")
    assert ivy(evening).stress_marked == 1
    evening("stress ivy 6", "strike ivy 20f")
    assert ivy(evening).hp_marked == 1


def test_a_beast_attacks_as_its_form_does_and_casts_no_spell():
    evening = table("pc add Fen class=druid agility=1", "pc equip fen longsword", "pc card fen vicious-entangle")
    evening("pc beastform fen agile-scout", "strike fen 20h on=bear")
    assert "Agile Scout, 1d4 physical: 3" in evening(f"{offered(evening)} dice=3")
    assert "Beastform" in evening.refuses("strike fen weapon=longsword")
    assert "Beastform" in evening.refuses("roll fen card=vicious-entangle")


def test_a_roll_with_a_card_is_played_again_after_a_correction(path):
    lines = ("hope bran +1", "roll bran card=whirlwind on=bear", "reroll 7/7", "settle", "pc use bran unstoppable")
    with closing(new_table(path, *PARTY, *lines)) as played:
        hope = played.campaign.party["bran"].hope
        played.run(f"retract {len(PARTY) + 1}")
        hero = played.campaign.party["bran"]
        assert (hero.hope, hero.used) == (hope - 1, {"long-rest": ("unstoppable",)})


def test_an_attack_that_named_no_target_can_still_roll_its_damage():
    evening = table("roll ivy 20h card=power-push")
    evening(offered(evening).replace("…", "bear-2 dice=4/4"))
    assert evening.campaign.foes["bear-2"].hp_marked == 2


def test_the_sheet_shows_the_damage_that_is_rolled():
    evening = table("pc card bran body-basher anyway")
    assert "2d10+5 physical" in evening("hit bran bear")
    evening("sheet bran")
    assert any("2d10+5 physical" in plain(line) for line in evening.played.card.body)


def test_the_keys_for_a_roll_offer_a_card_and_leave_options_alone(path):
    with closing(new_table(path, *PARTY, "pc card ivy disintegration-wave anyway", game="daggerheart")) as played:
        screen = Controller(played)
        press(screen, "2rpower⏎")
        assert (played.campaign.roll.card, len(played.campaign.roll.on)) == ("power-push", 1)
        press(screen, "⎋rdis⏎")
        assert (played.campaign.roll.card, played.campaign.roll.throw.edge) == ("", -1)
        press(screen, "⎋:pc use bran unstop")
        # A line break in a row would push the rest of the terminal down.
        rows = [plain(row) for row in prompt_rows(screen.prompt, 80, 14)]
        assert any("Restrained" in row for row in rows)
        assert not any("\n" in row for row in rows)


def test_a_tag_team_and_a_group_action_take_a_card():
    evening = table("hope ivy 3", "tag ivy bran card=power-push on=bear dice=7/7/1/2", game="salt-and-thorn")
    assert (evening.campaign.roll.throw.modifier, evening.campaign.roll.other_throw.modifier) == (3, 2)
    evening("settle")
    assert "card=power-push" in offered(evening)
    evening("set difficulty 15", "group ivy card=ice-spike totals=12 dice=5/3")
    assert (evening.campaign.roll.difficulty, evening.campaign.roll.throw.modifier) == (12, 4)


def test_a_tag_team_must_afford_its_card_as_well():
    evening = with_card("bolt-beacon", "pc card bran deathrun anyway", "hope bran 5")
    assert "Hope" in evening.refuses("tag bran ivy card=deathrun on=bear")


@pytest.mark.parametrize("card", ["reapers-strike", "battle-monster", "chain-lightning", "fireball"])
def test_an_attack_with_no_dice_of_its_own_does_not_borrow_the_weapons(card):
    evening = with_card(card, "pc equip ivy battleaxe", f"strike ivy card={card} on=bear 30h")
    assert not any(offer.line.startswith("hit ") for offer in evening.played.card.offers)
    assert "no dice" in evening.refuses(f"hit ivy bear card={card}")


def test_cruel_precision_adds_to_weapons_and_not_to_spells():
    evening = with_card("cruel-precision", "pc equip ivy battleaxe")
    assert "2d10+4" in evening("hit ivy bear dice=1/1")
    assert "2d10+2" in evening("hit ivy bear card=power-push dice=1/1")


@pytest.mark.parametrize("typed", ["elf,faun", "elf/faun", "elf+faun", "Elf-Faun", '"elf and faun"'])
def test_a_mixed_ancestry_is_read_however_it_is_joined(typed):
    assert ivy(table(f"pc edit ivy ancestry={typed}")).ancestry == ("elf", "faun")


def test_a_lists_entry_keeps_its_text_when_the_preview_is_long(path):
    with closing(new_table(path, 'pc add "Wilhelmina Thistlewood of the Long Marsh" class=guardian')) as played:
        press(controller := Controller(played), ":pc equip wil gambeson")
        assert "Flexible" in " ".join(map(plain, prompt_rows(controller.prompt, 80, 7)))
