"""The same block, however its keys, headings, triggers and countdowns are worded. All the blocks are invented."""

import json

import pytest

from gmscreen.games.daggerheart.content import Attack, Only
from gmscreen.games.daggerheart.importing import import_paths
from gmscreen.games.daggerheart.importing.mechanics import read_feature
from gmscreen.games.daggerheart.library import library
from gmscreen.games.salt_and_thorn.library import LIBRARY

from helpers import Evening, waiting

NEWT = {"name": "Newt", "tier": 1, "role": "Skulk", "difficulty": 12, "thresholds": [6, 11], "hp": 4, "stress": 3}
ARMED = NEWT | {"atk": "+2", "attack": "Spade", "range": "Melee", "damage": "1d8+1 mag"}
HEAD = """# Newt

***Tier 1 Solo***
*Damp.*

> **Difficulty:** 13 | **Thresholds:** 8/15 | **HP:** 7 | **Stress:** 3
> **ATK:** +2 | **Rasp:** Melee | 1d8+2 phy

"""
SOFT = "It is defeated when it takes any damage."


@pytest.fixture
def bring(tmp_path):
    """The block, and what the report says to check."""

    def run(content):
        file = tmp_path / ("newt.md" if isinstance(content, str) else "newt.json")
        file.write_text(HEAD + content if isinstance(content, str) else json.dumps(content), "utf-8")
        (imported,) = import_paths([file], library.bestiary_folder()).blocks
        LIBRARY.refresh()
        return imported.block, list(imported.doubts)

    return run


def fight():
    return Evening("pc add Ann evasion=10 thresholds=8/16", "fear 5", "add newt")


@pytest.mark.parametrize(
    "keys",
    [
        {"feature": [{"name": "Minion (4) - Passive", "text": SOFT}]},
        {"Feat": {"name": "Minion (4) - Passive", "text": SOFT}},
        {"abilities": [{"title": "Minion (4)", "kind": "Passive", "effect": SOFT}]},
        {"special_abilities": [f"Minion (4) - Passive: {SOFT}"]},
        {"feats": [], "passives": [{"name": "Minion (4)", "description": SOFT}]},
        {"features": {"Minion (4) - Passive": SOFT}},
        {"features": {"Minion (4)": {"type": "passive", "text": SOFT}}},
        {"features": {"passive": [{"name": "Minion (4)", "text": SOFT}], "actions": []}},
    ],
)
def test_features_under_any_key(bring, keys):
    block, doubts = bring(ARMED | keys)
    (feature,) = block.features.values()
    assert (feature.name, feature.kind, feature.text, block.minion, doubts) == ("Minion (4)", "passive", SOFT, 4, [])


def test_features_under_several_keys_are_all_kept_and_a_guess_is_reported(bring):
    lists = {"feats": ["Slip: It slips."], "reactions": ["Hiss: It hisses."], "tricks": [{"name": "Nap - Action"}]}
    block, doubts = bring(ARMED | lists)
    assert {id_: each.kind for id_, each in block.features.items()} == {
        "slip": "action",
        "hiss": "reaction",
        "nap": "action",
    }
    assert doubts == ["tricks is read as features"]


SPADE = {"name": "Spade", "range": "Melee"}


@pytest.mark.parametrize(
    "keys",
    [
        {"attackBonus": 2, "attack": SPADE | {"damage": "1d8+1", "damageType": "mag"}},
        {"attack": SPADE | {"modifier": "+2", "damage": "1d8+1 magic"}},
        {"weapon": SPADE | {"dice": "1d8+1", "type": "Magical"}, "attack": 2},
        {"standard_attack": SPADE | {"toHit": 2, "damage": {"dice": "1d8", "bonus": 1, "type": "mag"}}},
        {"attacks": [SPADE | {"bonus": 2, "damage": {"count": 1, "die": 8, "modifier": 1}, "damage_type": "mag"}]},
        {"atk": 2, "attack": "Spade: Melee | 1d8+1 mag"},
        {"attack_mod": 2, "weapon": "Spade", "range": "melee", "damage": "1d8+1", "damageType": "mag"},
        {"stats": {"atk": 2, "attack": SPADE | {"damage": "1d8+1 mag"}}},
    ],
)
def test_an_attack_in_any_shape(bring, keys):
    block, doubts = bring(NEWT | keys)
    assert (block.atk, block.weapon, block.range, block.damage) == ("+2", "Spade", "Melee", "1d8+1")
    assert (block.damage_types, doubts) == (("mag",), [])
    assert "Newt hits Ann: 4 magic" in fight()("attack newt ann dice=8/3")


def test_what_is_left_of_an_attack_is_reported_and_never_guessed(bring):
    block, doubts = bring(NEWT | {"atk": 1, "attacks": [SPADE | {"damage": {"dice": "d8", "times": 3}}, SPADE]})
    assert block.damage == ""
    assert "attacks after the first" in str(doubts)


FLOP = "Mark a Stress to make an attack on everyone within Very Close range. On a success, the Newt deals"
FLOP += " 2d12+5 instead of its normal damage."
SHARD = "Its standard attack becomes: **Shard Spit:** Close | 1d4+1 phy"


@pytest.mark.parametrize(
    "heading",
    [
        " ***Cracked Newt - Evolution:*** ",
        " **Cracked Newt – Evolution**: ",
        " **Cracked Newt** - *Evolution*: ",
        " **Cracked Newt (Evolution).** ",
        " **Evolution: Cracked Newt** ",
        " Cracked Newt - Evolution: ",
        "\xa0***Cracked\xa0Newt\xa0-\xa0Evolution:***\xa0",
        "\nCracked Newt — Evolution: ",
        "\n\n### Cracked Newt - Evolution\n",
        "\n\n### Evolution: Cracked Newt\n",
        "\n\n## Evolutions\n\n**Cracked Newt:** ",
        "\n\n> ***Cracked Newt - Evolution:*** ",
    ],
)
def test_an_evolution_is_a_feature_of_its_own(bring, heading):
    block, _ = bring(f"## FEATURES\n\n***Belly Flop - Action:*** {FLOP}{heading}{SHARD}\n")
    flop, cracked = block.features.values()
    assert (flop.text, flop.stress, flop.effects) == (FLOP, 1, (Attack("2d12+5"),))
    assert (cracked.name, cracked.kind, cracked.text) == ("Cracked Newt", "evolution", SHARD.replace("*", ""))
    assert "Newt hits Ann: 8 physical" in fight()("use newt belly ann dice=15/1/2")


def test_features_that_ran_together_in_any_format(bring):
    text = f"{FLOP} <strong>Cracked - Evolution:</strong> {SHARD} ***Hiss - Reaction:*** It hisses."
    block, _ = bring(ARMED | {"feats": [{"name": "Flop - Action", "text": text}]})
    assert [each.kind for each in block.features.values()] == ["action", "evolution", "reaction"]


def test_features_need_no_heading_above_them(bring):
    assert list(bring(f"***Flop - Action:*** {FLOP}\n")[0].features) == ["flop"]


def test_a_feature_that_is_only_granted_stays_in_its_text(bring):
    text = "An ally gains the following feature: Relentless (2) - Passive: It acts twice."
    assert bring(f"## FEATURES\n***Gift - Action:*** {text}")[0].features["gift"].text == text


def test_dice_that_are_dealt_are_offered_as_the_attacks_damage(bring):
    bring(ARMED | {"feats": [{"name": "Flop - Action", "text": f"{FLOP} If it rains, double it."}]})
    evening = fight()
    evening("use newt flop on=ann")
    assert [offer.label for offer in evening.played.card.offers] == ["attack for 2d12+5"]


FASTEN = "to fasten on the target, making them Restrained until the Newt takes Major damage."


@pytest.mark.parametrize("kind", ["Action", "Reaction", "Passive"])
@pytest.mark.parametrize(
    "opening",
    [
        "On a successful Rasp attack, mark a Stress",
        "On a hit, mark a Stress",
        "On a successful Rasp, you can mark a Stress",
        "Upon a successful standard attack: mark 1 Stress",
        "After hitting with its Rasp, mark a Stress",
        "If the Newt hits a PC, you may mark a Stress",
        "When the Newt’s Rasp attack succeeds, mark a Stress",
        "Its jaws are barbed. Whenever it lands an attack, mark a Stress",
        "Once per scene, on a successful attack, mark a Stress",
        "Mark a Stress after a successful Rasp attack",
    ],
)
def test_a_cost_that_follows_its_own_hit(bring, kind, opening):
    bring(f"## FEATURES\n\n***Latch On - {kind}:*** {opening} {FASTEN}")
    evening = fight()
    evening("attack newt ann dice=2")
    assert not waiting(evening.campaign, "reminder")
    evening("attack newt ann dice=19", "take")
    assert [(each.feature, each.targets) for each in waiting(evening.campaign, "reminder")] == [("latch-on", ("ann",))]
    evening("use newt latch ann")
    assert evening.campaign.foes["newt"].stress_marked == 1
    assert evening.status["party"]["ann"]["conditions"] == ["restrained"]
    evening("damage newt 8")
    assert not evening.campaign.standing


def test_one_that_is_only_text_keeps_its_moment_and_its_cost():
    feature = read_feature(
        "Sap", "Action", "On a successful Rasp attack, spend 2 Fear to halve their Proficiency if wet."
    )
    assert (feature.when, feature.fear, feature.effects) == ("hitting", 2, ())


@pytest.mark.parametrize(
    "opening",
    [
        "On a successful attack against the Newt",
        "When a PC makes a successful attack",
        "When the Newt is hit",
        "After an ally hits",
        "On a successful Strength Roll",
    ],
)
def test_another_creatures_success_is_not_its_hit(opening):
    assert read_feature("Sap", "Reaction", f"{opening}, mark a Stress {FASTEN}").when != "hitting"


def test_a_free_feature_waits_for_the_gm_when_it_names_an_attack():
    named, plain = (
        read_feature("Sap", "Passive", f"On a successful {each}, you gain a Fear.")
        for each in ("Tail attack", "attack")
    )
    assert (named.offered, plain.offered) == (True, False)


@pytest.mark.parametrize(
    ("cue", "ticks"),
    [
        ("It ticks down on every action roll", "standard"),
        ("Tick it down by 1 each time a PC makes an action roll", "standard"),
        ("Whenever a player rolls, this countdown advances", "standard"),
        ("Every action roll ticks it down", "standard"),
        ("The countdown goes down by one after each PC action roll, regardless of the result", "standard"),
        ("It ticks down as usual", "standard"),
        ("It drops its bell", "standard"),
        ("Start it whenever the bell is seen", "standard"),
        ("Start it at dusk, and tick it down with each action roll", "standard"),
        ("It ticks down on each roll with Fear", "fear"),
        ("Reduce the countdown by 1 whenever a player character rolls with Fear", "fear"),
        ("It counts down with every attack roll made by a PC", "attack"),
        ("This countdown ticks down when the Newt is attacked", "attacked"),
        ("It ticks down by 2 on every action roll", "manual"),
        ("It ticks down on every failed action roll", "manual"),
        ("It ticks down on every action roll made in the water", "manual"),
        ("It ticks up on every action roll", "manual"),
        ("It ticks down whenever it attacks", "manual"),
        ("It ticks down when a PC rolls with Hope", "manual"),
    ],
)
def test_what_ticks_a_countdown(cue, ticks):
    text = f"Countdown (4). {cue}. When it triggers, a bell rings. Whenever it rings, crows rise."
    (start,) = read_feature("Peal", "Reaction", text).effects
    assert start.ticks == ticks


def test_a_countdown_is_offered_at_its_moment_and_then_moves(bring):
    text = "Activate the countdown when the Newt is first spotlighted. It ticks down on every action roll."
    bring(f"## FEATURES\n\n***Peal - Reaction:*** Countdown (Loop 4). {text} When it triggers, the bell rings.")
    evening = fight()
    assert "has Peal" in evening("spotlight newt")
    evening("use newt peal", "roll ann dice=9/3", "settle")
    assert evening.campaign.countdowns["peal"].left == 3
    assert "has Peal" not in evening("spotlight newt anyway")


@pytest.mark.parametrize(
    ("text", "only"),
    [
        ("When the Newt has 3 or more HP marked, it sheds its tail.", Only(marked=3)),
        ("If it has marked at least two HP, it flees.", Only(marked=2)),
        ("If it has 3 or more HP, it stays.", Only()),
        ("Make an attack against a Vulnerable target. On a success, deal 2d6 damage.", Only(target="vulnerable")),
    ],
)
def test_a_plain_condition_is_read(text, only):
    assert read_feature("Trick", "Action", text).only == only
