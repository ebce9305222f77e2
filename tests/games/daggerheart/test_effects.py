"""Worked cases for what a stat block can say, on invented blocks."""

import tomllib
from contextlib import closing

import msgspec
import pytest
from msgspec.structs import replace

from gmscreen.engine.kinds import Context
from gmscreen.engine.schema import WrongValue
from gmscreen.games.daggerheart.checks import check_adversary
from gmscreen.games.daggerheart.content import Adversary
from gmscreen.table import Table

from helpers import Evening, new_table, waiting

NUMBERS = 'name = "Gnash"\ndifficulty = 12\nmajor = 5\nsevere = 10\nhp = 9\nstress = 3\natk = "+0"\ndamage = "1d6"\n'


def block(feature, keys=""):
    text = f'{NUMBERS}{keys}\n[features.trick]\nname = "Trick"\ntext = "It does a trick."\n{feature}'
    return msgspec.convert(tomllib.loads(text), Adversary)


@pytest.fixture(params=["daggerheart", "salt-and-thorn"])
def scene(request):
    def start(feature="", *lines, keys=""):
        party = (f"pc add {name} evasion=10 thresholds=5/10 armor=1" for name in ("Wren", "Tam"))
        evening = Evening(*party, "fear 5", game=request.param)
        evening.campaign = replace(evening.campaign, blocks={"gnash": block(feature, keys)})
        evening("add gnash", *lines)
        return evening

    return start


def card(evening):
    return evening.game.card(Context(evening.campaign, evening.game.content(evening.campaign), {}))


def press(evening, key, more=""):
    return evening(next(offer.line for offer in card(evening).offers if offer.key == key) + more)


def blows(evening):
    return [(ask.pc, ask.damage) for ask in waiting(evening.campaign)]


def test_one_damage_roll_serves_all_who_react_and_a_success_takes_half(scene):
    burst = '{ do = "attack", roll = false, damage = "2d6" }'
    evening = scene(f'effects = [{{ do = "reaction", traits = ["agility"], half = true, failure = [{burst}] }}]')
    evening("use gnash trick wren,tam dice=3/4", "react failed", "react passed")
    assert blows(evening) == [("wren", 7), ("tam", 4)]


def test_an_attack_with_advantage_keeps_the_higher_die(scene):
    evening = scene('effects = [{ do = "attack", advantage = true }]', "use gnash trick wren dice=2/15/4")
    assert blows(evening) == [("wren", 4)]


@pytest.mark.parametrize(
    ("lines", "fear"),
    [
        ("use gnash trick wren dice=2", 5),
        ("use gnash trick wren,tam dice=15/1; take; take", 4),
        ("set sheets players; use gnash trick wren,tam dice=15/1; take 1; take 1", 4),
        ("set sheets players; use gnash trick wren dice=15/1; skip", 5),
    ],
)
def test_a_cost_on_a_hit_is_paid_once_and_only_for_a_hit(scene, lines, fear):
    assert scene('fear = 1\npaid = "hit"\neffects = [{ do = "attack" }]', *lines.split("; ")).campaign.fear == fear


def test_a_cost_for_each_pc_an_hp_cost_and_a_limit(scene):
    evening = scene('fear = 1\npaid = "each-pc"\nhp = 1\nuses = 1', "use gnash trick")
    assert (evening.campaign.fear, evening.campaign.foes["gnash"].hp_marked) == (3, 1)
    assert "as often as it can" in evening.refuses("use gnash trick")
    assert "uses Trick" in evening("scene", "use gnash trick")


def test_shred_takes_armor_and_then_hp(scene):
    evening = scene('effects = [{ do = "shred", otherwise = [{ do = "fear" }] }]', *["use gnash trick wren"] * 2)
    wren = evening.campaign.party["wren"]
    assert (wren.armor_marked, wren.hp_marked, evening.campaign.fear) == (1, 1, 6)


def test_riders_follow_a_wound_or_a_miss(scene):
    riders = 'wounding = [{ do = "strain", stress = 2 }], miss = [{ do = "strain", who = "self", stress = 1 }]'
    evening = scene(f'effects = [{{ do = "attack", {riders} }}]', "use gnash trick wren dice=15/1", "take armor")
    assert evening.campaign.party["wren"].stress_marked == 0
    evening("use gnash trick wren dice=15/1", "take", "use gnash trick wren dice=1")
    assert (evening.campaign.party["wren"].stress_marked, evening.campaign.foes["gnash"].stress_marked) == (2, 1)


def test_a_recalled_boost_joins_the_card_of_the_blow_and_adds_to_it(scene):
    evening = scene('kind = "reaction"\nwhen = "hitting"\nstress = 1\neffects = [{ do = "boost", damage = "1d4" }]')
    assert evening("attack gnash wren dice=15/3").endswith("Gnash has Trick (1 Stress): It does a trick.")
    assert card(evening).title.startswith("Wren: 3 physical")
    press(evening, "J", " dice=4")
    assert blows(evening) == [("wren", 7)]


@pytest.mark.parametrize("when", ["spotlight", "attacking"])
def test_an_attacks_result_is_said_before_the_text_of_a_recalled_feature(scene, when):
    evening = scene(f'kind = "reaction"\nwhen = "{when}"\nstress = 1')
    said = evening("attack gnash spotlight wren dice=15/3")
    assert "3 physical" in said
    assert said.endswith("Gnash has Trick (1 Stress): It does a trick.")


def test_a_recalled_attack_changes_the_blow_and_rolls_no_second_attack(scene):
    swap = 'effects = [{ do = "attack", standard = true, damage = "1d12" }]'
    evening = scene(f'kind = "passive"\nwhen = "attacking"\noffered = true\n{swap}', "attack gnash wren dice=15/3")
    press(evening, "J", " dice=11")
    assert blows(evening) == [("wren", 11)]


def test_six_of_a_kind_are_recalled_once_until_the_moment_passes(scene):
    evening = scene('kind = "reaction"\nwhen = "pc-fear"\nstress = 1', "add gnash 5")
    assert evening("report wren failure-fear").count("It does a trick.") == 1
    assert (card(evening).title, card(evening).body) == ("", ())
    assert [offer.label for offer in card(evening).offers if offer.label] == ["Trick (1 Stress) may apply"]
    evening("spotlight gnash")
    assert card(evening) is None


def test_a_death_burst_asks_whom_it_falls_on(scene):
    evening = scene('when = "defeated"\neffects = [{ do = "attack", roll = false, damage = "6" }]', "hp gnash 9")
    press(evening, "2")
    assert blows(evening) == [("tam", 6)]


def test_a_countdown_ticks_on_wounds_and_asks_for_its_target(scene):
    start = 'do = "countdown", who = "self", name = "Fuse", start = "3", ticks = "wounds"'
    evening = scene(f'when = "entering"\neffects = [{{ {start}, then = [{{ do = "wound", hp = 1 }}] }}]')
    assert "Fuse: 1 left" in evening("damage gnash 5")
    evening("damage gnash 1", "befall party")
    assert [hero.hp_marked for hero in evening.campaign.party.values()] == [1, 1]


@pytest.mark.parametrize(
    ("roll", "lines"), [("true", ["use gnash trick dice=2"]), ("false", ["use gnash trick", "choose 2"])]
)
def test_a_menu_plays_one_move(scene, roll, lines):
    moves = ", ".join(
        f'{{ name = "M{n}", text = "So.", effects = [{{ do = "fear", amount = "{n}" }}] }}' for n in (1, 3)
    )
    assert scene(f'effects = [{{ do = "menu", roll = {roll}, moves = [{moves}] }}]', *lines).campaign.fear == 8


def test_a_summons_cannot_set_itself_off_and_an_unknown_one_is_refused(scene):
    evening = scene('when = "entering"\neffects = [{ do = "summon", adversary = "gnash", spotlight = true }]')
    evening("spotlight gnash", "spotlight gnash-2")
    assert (len(evening.campaign.foes), evening.campaign.fear) == (2, 5)
    assert "no stat block" in scene('effects = [{ do = "summon", adversary = "nix" }]').refuses("use gnash trick")


def test_a_rally_can_halve_damage(scene):
    evening = scene('effects = [{ do = "rally", half = true }]', "add gnash", "use gnash trick spotlight")
    evening("attack gnash-2 wren spotlight dice=15/5")
    assert (blows(evening), evening.campaign.fear) == ([("wren", 3)], 5)


def test_slow_ramp_up_direct_and_reduces(scene):
    evening = scene(keys='slow = true\nramp_up = true\ndirect = "all"\nreduces = "3"')
    evening("attack gnash wren spotlight")
    assert (blows(evening), evening.campaign.fear) == ([], 4)
    assert "3 direct physical" in evening("report wren failure-hope", "attack gnash wren spotlight dice=15/3")
    assert "7 damage, reduced to 4, Minor" in evening("damage gnash 7")


def test_a_mark_halves_evasion_until_its_maker_takes_major_damage(scene):
    evening = scene('effects = [{ do = "lay", condition = "marked", rule = "marked", ends = "major" }]')
    assert "Gnash hits Wren" in evening("use gnash trick wren", "attack gnash wren dice=5/1")
    assert "Ended" not in evening("damage gnash 4")
    assert "Ended: Wren, Marked" in evening("damage gnash 5")


def test_the_same_damage_to_several_is_told_once(scene):
    assert scene("", "add gnash 2")("damage all 5") == "Gnash ×3: 5 damage, Major, 2 HP marked each."


def test_a_harmless_attack_waits_only_for_whether_it_hits(scene):
    effect = 'do = "attack", harmless = true, most = 1, then = [{ do = "lay", condition = "dazed", ends = "acts" }]'
    evening = scene(f"effects = [{{ {effect} }}]", "use gnash trick wren dice=15")
    assert press(evening, "enter") == "Wren is hit. Wren is Dazed."
    assert "at most 1 target" in evening.refuses("use gnash trick wren,tam")
    assert "Ended: Wren, Dazed" in evening("report wren failure-hope")


def test_again_gives_one_more_spotlight_and_refresh_one_more_use(scene):
    evening = scene('uses = 1\neffects = [{ do = "again" }, { do = "refresh", feature = "trick" }]')
    evening("use gnash trick spotlight", "use gnash trick spotlight", "spotlight gnash")
    assert (evening.campaign.turn.spotlights, evening.campaign.fear) == (("gnash",) * 3, 5)


def test_an_environment_forces_a_reaction_and_deals_damage(scene):
    fall = 'do = "reaction", traits = ["agility"], failure = [{ do = "attack", roll = false, damage = "6" }]'
    evening = scene(f"effects = [{{ {fall} }}]", "use gnash trick wren", "react failed", keys="environment = true")
    assert blows(evening) == [("wren", 6)]


def test_what_waits_is_saved_with_the_campaign(path):
    lines = ("pc add Wren", "add acid-burrower", "damage acid-burrower 20")
    with closing(new_table(path, *lines, game="daggerheart")) as table:
        asks = table.campaign.asks
    with closing(Table.open(path)) as table:
        assert waiting(table.campaign, "reminder")
        assert table.campaign.asks == asks


def test_a_feature_that_is_only_text_offers_its_rolls(scene):
    evening = scene('[features.spit]\nname = "Spit"\ntext = "Make an attack. On a success, deal 2d4 magic damage."')
    evening("use gnash spit wren")
    assert "Wren: 3 magic" in evening(f"{evening.played.card.offers[0].line} dice=15/1/2")


@pytest.mark.parametrize(
    "effect",
    [
        'do = "attack", miss = [{ do = "boost", damage = "lots" }]',
        'do = "menu", moves = []',
        'do = "summon"',
        'do = "refresh", feature = "nothing"',
    ],
)
def test_what_cannot_be_played_is_named(effect):
    with pytest.raises(WrongValue):
        check_adversary("gnash", block(f"effects = [{{ {effect} }}]"))
