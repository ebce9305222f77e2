"""What an import plays, what it leaves to the GM, and what it never takes away. All the blocks are invented."""

import json

import pytest
from msgspec.structs import replace

from gmscreen.cli import _importer
from gmscreen.engine.text import plain
from gmscreen.games.daggerheart.content import Adversary, Attack, Feature, ReactionRoll, StartCountdown
from gmscreen.games.daggerheart.fights.feature_lines import offers_in
from gmscreen.games.daggerheart.importing import import_paths, shelf
from gmscreen.games.daggerheart.importing.mechanics import read_feature, traits
from gmscreen.games.daggerheart.library import imported, library
from gmscreen.games.daggerheart.state.scene import Foe
from gmscreen.games.salt_and_thorn.library import LIBRARY, built_in
from gmscreen.storage.upgrades import imports

from helpers import Evening, waiting

STOAT = {"name": "Stoat", "tier": 1, "type": "Bruiser", "difficulty": 11, "thresholds": "7/14", "hp": 6, "stress": 4}
STOAT |= {"atk": "+1", "attack": "Nip", "range": "Melee", "damage": "1d8+2 phy"}
PARTY = [f"pc add {name} evasion=2 thresholds=30/60 armor=3 hp=9" for name in ("Ann", "Bob")]
LUNGE = "Mark a Stress to attack a sleeper beyond its burrow. On a success, deal 2d6+1 physical damage."


@pytest.fixture
def bring(tmp_path):
    def run(content, name="beasts.json"):
        (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        report = import_paths([tmp_path / name], library.bestiary_folder(), ours=built_in().adversaries)
        LIBRARY.refresh()
        return "\n".join(f"{title}: {row}" for title, rows in report.sections() for row in rows)

    return run


@pytest.fixture
def facing(bring):
    def run(kind, text):
        bring(STOAT | {"feats": [{"name": f"Trick - {kind}", "text": text}]})
        return Evening(*PARTY, "fear 6", "add stoat")

    return run


def block(id_):
    return LIBRARY.everything().adversaries[id_]


@pytest.mark.parametrize(
    "text",
    [
        LUNGE,
        "Make an attack roll against one PC. On a hit, they take 2d6 + 1 physical damage.",
        "The Stoat attacks a creature within Close range, dealing 2d6+1 phy damage.",
        "Make a Far attack against one target. On a successful hit, deal 2d6+1 physical damage to the target.",
        "Make an attack against a target. A hit deals 2d6+1 physical damage.",
        "Make an attack against a target. Deal 2d6+1 physical damage on a success.",
        "Make an attack against a target; on a success, the Stoat deals 2d6+1 physical damage.",
        "It leaps. Make an attack against all targets in its path. Targets it succeeds against take 2d6+1 phy.",
    ],
)
def test_an_attack_in_any_words(facing, text):
    assert " hits Ann: 6 physical" in facing("Action", text)("use stoat trick ann dice=15/2/3")


@pytest.mark.parametrize(
    "text",
    [
        "Each PC must make an Agility Reaction Roll (13). Those who fail take 2d6 magic damage. "
        "Those who succeed take half damage.",
        "All PCs make an Agility Reaction Roll (13). Those who fail take 2d6 magic damage; those who pass take half.",
        "Bystanders need to pass an Agility Reaction Roll (13) or take 2d6 magic damage, or half on a success.",
    ],
)
def test_a_reaction_roll(facing, text):
    evening = facing("Action", text)
    assert block("stoat").features["trick"].effects == (
        ReactionRoll(("agility",), 13, (Attack("2d6", ("mag",), roll=False),), half=True),
    )
    evening("use stoat trick on=ann,bob")
    assert [(ask.pc, ask.difficulty) for ask in waiting(evening.campaign)] == [("ann", 13), ("bob", 13)]


@pytest.mark.parametrize(
    "text",
    [
        f"{LUNGE} If the target is asleep, double it.",
        "Make an attack against a PC. On a success, deal 2d6 physical damage for each coin they hold.",
        "Make an attack against a PC. On a success, deal 2d6 physical damage or steal their hat.",
        "Choose one: make an attack against a PC for 2d6 physical damage, or vanish.",
        "Make an attack against a PC. On a success, the PC deals 2d6 physical damage.",
        "Make an attack against a PC. On a success, the Stoat takes 2d6 physical damage.",
        "An ally makes an attack against a PC. On a success, deal 2d6 physical damage.",
    ],
)
def test_half_understood_is_not_played(text):
    assert read_feature("Trick", "Action", text).effects == ()


def test_what_is_not_played_is_on_keys(facing):
    evening = facing("Action", f"{LUNGE} If it rains, all make an Instinct Reaction Roll or take 4 damage. Roll a d4.")
    offers = offers_in(evening.campaign, LIBRARY.everything(), "stoat", block("stoat").features["trick"], ["ann"])
    assert [offer.label for offer in offers] == ["attack for 2d6+1 physical", "Instinct 11 or 4", "roll d4"]
    assert "Instinct against 11" in evening(offers[1].line)
    assert " hits Ann: 6 physical" in evening("skip", f"{offers[0].line} dice=15/2/3")


def test_what_is_not_played_is_recalled():
    feature = read_feature("Trick", "Reaction", "When the Stoat takes Severe damage, it sheds 2 tokens.")
    assert (feature.when, feature.effects) == ("severe", ())


@pytest.mark.parametrize("when", ["Whenever the Stoat hits a PC", "On a hit", "When the Stoat’s attack succeeds"])
def test_a_passive_that_follows_a_hit(facing, when):
    evening = facing("Passive", f"{when}, the target loses a Hope and you gain a Fear.")
    hope, fear = evening.campaign.party["ann"].hope, evening.campaign.fear
    evening("attack stoat ann dice=15/4", "take")
    assert (evening.campaign.party["ann"].hope, evening.campaign.fear) == (hope - 1, fear + 1)


def test_direct_damage(facing):
    evening = facing("Passive", "The Stoat’s attacks deal direct damage.")
    evening("attack stoat ann dice=15/4")
    assert "direct" in evening.refuses("take armor").lower()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Its standard attack deals direct damage.", {"direct": "standard"}),
        ("It deals direct damage while Hidden.", {}),
        ("It is immune to physical damage and takes double magic damage.", {"immune": ("phy",)}),
        ("It is immune to magic damage, and resistant to physical damage.", {"immune": ("mag",), "resists": ("phy",)}),
        ("It is immune to magic damage, but only at night.", {}),
        ("Damage dealt by the Stoat is direct.", {"direct": "all"}),
        ("It is immune to physical damage because it has no body.", {"immune": ("phy",)}),
        ("It is immune to physical damage from all sources.", {"immune": ("phy",)}),
        ("It is immune to physical damage and can’t be Restrained.", {"immune": ("phy",)}),
        ("It resists magic damage (spells slide off it).", {"resists": ("mag",)}),
        ("It is immune to physical damage as long as it is in fog.", {}),
        ("It is immune to physical damage (except from silver).", {}),
        ("It is immune to physical damage from arrows.", {}),
        ("It can’t be made immune to physical damage.", {}),
    ],
)
def test_defences_and_directness(text, expected):
    assert traits([read_feature("Hide", "Passive", text)], []) == expected


def test_a_defence_with_a_rider_is_recalled():
    assert read_feature("Hide", "Passive", "It is immune to physical damage, but silver cuts it.").when == "damaged"


@pytest.mark.parametrize("cue", ["This countdown loses one when a PC lies", "Take 1 from the countdown for each lie"])
def test_a_trigger_in_any_words_keeps_a_countdown_off_the_rolls(cue):
    (start,) = read_feature("Trick", "Action", f"Countdown (4). {cue}. When it triggers, it bursts.").effects
    assert (start.ticks, start.cue) == ("manual", cue)


def test_a_countdowns_dice_do_not_put_its_cost_off():
    assert read_feature("Trick", "Action", "Countdown (1d12). Spend a Fear to activate it.").fear == 1


@pytest.mark.parametrize("cost", ["1 Fear per PC in the scene", "Fear equal to the number of PCs"])
def test_a_cost_for_each_pc_in_other_words(cost):
    feature = read_feature("Trick", "Action", f"Spend {cost} to bar the gate.")
    assert (feature.fear, feature.paid) == (1, "each-pc")


def test_a_menu():
    (menu,) = read_feature("Trick", "Action", f"Roll a d2. 1. Lunge: {LUNGE[17:]} 2. Nap: It dozes.").effects
    assert (menu.roll, [(move.name, len(move.effects)) for move in menu.moves]) == (True, [("Lunge", 1), ("Nap", 0)])


def test_a_countdown_with_its_own_trigger(facing):
    evening = facing("Passive", "Countdown (5). It ticks down from its “Gnaw” feature. When it triggers, it sleeps.")
    evening("use stoat trick", "report ann success-hope")
    assert evening.campaign.countdowns["trick"].left == 5


def test_a_cost_for_each_pc(facing):
    evening = facing("Action", "Spend a Fear for each PC to bar the gate.")
    before = evening.campaign.fear
    evening("use stoat trick")
    assert evening.campaign.fear == before - 2


@pytest.mark.parametrize(
    "text",
    [
        "Spend a Fear for each torch to put them out.",
        "It burrows. When it next surfaces, you can spend a Fear to bite.",
        "Make an attack against a PC. On a success, deal 2d6 physical damage. You can spend a Fear to hold them.",
    ],
)
def test_a_later_or_varying_cost_is_not_paid(text):
    assert read_feature("Trick", "Action", text).fear == 0


def test_lists_and_questions(bring):
    feature = {"name": "Mud", "text": "Roll:", "bullets": ["Up.", "Down."], "textAfter": "Go.", "questions": ["Why?"]}
    assert "To check" not in bring({"name": "Bog", "tier": 1, "type": "Traversal", "features": [feature]})
    assert (block("bog").features["mud"].text, block("bog").questions) == ("Roll: • Up. • Down. Go.", ("Why?",))
    evening = Evening("add bog", "sheet bog")
    assert "Why?" in "".join(map(plain, evening.played.card.body))


def test_a_newer_foundry_horde(bring):
    text = "At half, it deals @Lookup[@system.typeData.hordeDamage] @Lookup[@system.attackDamageType] damage."
    damage = {"direct": True, "main": {"value": {"flatMultiplier": 2, "dice": "d8"}, "type": ["physical"]}}
    system = {"type": "horde", "attack": {"damage": damage}, "typeData": {"hordeHP": 4, "hordeDamage": "1d4+1"}}
    items = [{"name": "Horde", "system": {"featureForm": "passive", "description": text}}]
    bring({"name": "Gnats", "type": "adversary", "system": system, "items": items})
    gnats = block("gnats")
    assert (gnats.horde_damage, gnats.horde_size, gnats.direct) == ("1d4+1", 4, "standard")
    assert gnats.features["horde"].text == "At half, it deals 1d4+1 physical damage."


def test_an_evolution():
    feature = read_feature("Winter Coat - Evolution", "", "It turns white.")
    assert (feature.name, feature.kind) == ("Winter Coat", "evolution")


def test_the_report_names_what_it_could_not_read(bring):
    said = bring({"name": "Stoat", "difficulty": 11, "life_max": 5, "attack": {"name": "Nip", "fangs": 2}})
    assert (
        "not read: life_max and the attack's fangs; it has no HP, Stress, thresholds, attack modifier or damage" in said
    )
    horde = {"name": "Horde (1d4) - Passive", "text": "At half, it deals 1d6+2 physical damage."}
    assert "1d4 in its name but 1d6+2 in its text" in bring(STOAT | {"feats": [horde]})
    assert "gives hp more than once" in bring("name: Vole\ntier: 1\nhp: 2\nhp: 3\n", "one.yaml")
    assert "blocks have run together" in bring("name: Vole\ntier: 1\nname: Mole\ntier: 2\n", "two.yaml")


KNIGHT = STOAT | {"name": "Skeleton Knight", "feats": [{"name": "Terrifying - Passive", "text": "It scares 1 PC."}]}


def test_the_same_block_keeps_what_we_play(bring):
    said, ours = bring(KNIGHT), built_in().adversaries["skeleton-knight"]
    assert "Built in already" in said
    assert "New" not in said
    knight = block("skeleton-knight")
    assert (knight.features, knight.ward, knight.hp) == (ours.features, ours.ward, 6)


def test_a_misspelt_feature_does_not_play_twice(bring):
    text = "When it makes a successful attack, you gain a Fear."
    bring(KNIGHT | {"feats": [{"name": "Terifying - Passive", "text": text}, {"name": "Cut to the Bone", "text": ""}]})
    assert block("skeleton-knight").features == built_in().adversaries["skeleton-knight"].features


@pytest.mark.parametrize(
    ("id_", "name"),
    [
        ("jagged-knife-hexer", "Curse - Action"),
        ("monarch", "Census Bell - Reaction"),
        ("gorgon", "Death Glare - Reaction"),
        ("skeleton-warrior", "Reform - Reaction"),
        ("minor-chaos-elemental", "Arcane Master - Passive"),
        ("volcanic-dragon-obsidian-predator", "Obsidian Tail - Action"),
    ],
)
def test_a_feature_under_another_copys_name_does_not_show_twice(bring, id_, name):
    ours = built_in().adversaries[id_]
    numbers = {"name": ours.name, "tier": ours.tier, "hp": ours.hp, "difficulty": ours.difficulty}
    bring(numbers | {"feats": [{"name": name, "text": "As in another copy."}]})
    assert block(id_).credit == "imported from beasts.json"
    assert block(id_).features == ours.features


def test_the_report_names_each_number_that_an_import_changes(bring):
    bite = {"name": "Bite - Action", "text": "Mark 2 Stress to attack a PC. On a success, deal 3d4+1 physical damage."}
    report = bring({"name": "Bear", "tier": 1, "type": "Bruiser", "hp": 9, "difficulty": 14, "feats": [bite]})
    assert "Bear: HP 9 in place of 7; Bite 3d4+1 in place of 3d4+10; Bite's Stress 2 in place of 1." in report


def filed_earlier(id_, old, edit=("", ""), reading=""):
    text = shelf._text(id_, old, library.bestiary_folder()).replace(f"reading = {shelf.READING}\n", reading)
    text = imported.sealed(text)
    library.bestiary_folder().mkdir(parents=True, exist_ok=True)
    (library.bestiary_folder() / f"{id_}.toml").write_text(text.replace(*edit), "utf-8")
    imports.upgrade(library.bestiary_folder(), _importer)
    LIBRARY.refresh()


def test_an_older_import_is_read_again_but_for_the_gms_edits():
    features = {
        name.lower(): Feature(
            name,
            LUNGE,
            fear=read_feature(name, "action", LUNGE).fear,
            stress=read_feature(name, "action", LUNGE).stress,
        )
        for name in ("Lunge", "Leap")
    }
    filed_earlier("stoat", Adversary("Stoat", hp=3, features=features), ('"Leap"', '"Leap"\nfear = 2'))
    assert block("stoat").features["lunge"].effects == (Attack("2d6+1", ("phy",)),)
    assert block("stoat").features["leap"] == replace(features["leap"], fear=2)
    old = Adversary("Bear", 1, "Bruiser", hp=9, features={"bite": Feature("Bite", "It bites, somehow.")})
    filed_earlier("bear", old)
    assert (block("bear").hp, block("bear").features) == (9, built_in().adversaries["bear"].features)


def test_a_countdown_that_was_filed_as_ticked_by_hand_is_read_again():
    text = "Countdown (4). It ticks down on every action roll."
    stuck = Feature("Peal", text, effects=(StartCountdown("Peal", "4", "manual", who="self"),), remind=True)
    filed_earlier("stoat", Adversary("Stoat", hp=3, features={"peal": stuck}), reading="reading = 2\n")
    assert block("stoat").features["peal"].effects[0].ticks == "standard"


def test_an_edited_feature_takes_the_place_of_one_that_others_refer_to():
    theirs = Adversary("Jagged Knife Hexer", 1, "Support", hp=4, features={"curse": Feature("Curse", "It mutters.")})
    filed_earlier("jagged-knife-hexer", theirs, ('"Curse"', '"Curse"\nfear = 2'))
    evening = Evening("add jagged-knife-hexer")
    evening.game.check(evening.campaign, evening.game.content(evening.campaign))
    assert block("jagged-knife-hexer").features["curse"].fear == 2


def test_another_creature_comes_in_beside_ours_and_stays_in_its_campaign():
    other, evening = Adversary("Banshee", 2, "Skulk", hp=20), Evening()
    filed_earlier("banshee", other)
    assert (block("banshee").tier, block("banshee-imported").tier) == (1, 2)
    copies = built_in().frame.copies(adversaries={"banshee": other})
    evening.campaign = replace(evening.campaign, copies=copies, foes={"banshee": Foe("Banshee", "banshee")})
    evening("hp banshee +15", "fear 3")
    content = evening.game.content(evening.campaign)
    evening.game.check(evening.campaign, content)
    assert content.adversaries["banshee"] == other


def test_a_menu_plays_the_move_that_its_die_shows(facing):
    evening = facing("Action", f"Roll a d2. 1. Lunge: {LUNGE[17:]} 2. Nap: It dozes.")
    evening("use stoat trick ann dice=2")
    assert not waiting(evening.campaign)
    assert " hits Ann: 6 physical" in evening("use stoat trick ann dice=1/15/2/3")


def test_using_what_is_only_text_offers_its_rolls(facing):
    evening = facing("Action", f"{LUNGE} If it rains, double it.")
    evening("use stoat trick on=ann")
    assert "attack for 2d6+1 physical" in [offer.label for offer in evening.played.card.offers]
