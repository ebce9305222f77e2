"""The SRD's nine adversaries and the banshee, and editing and improvising adversaries."""

import pytest

from gmscreen.engine import schema
from gmscreen.games.daggerheart.creatures import sheet
from gmscreen.games.salt_and_thorn.library import built_in
from gmscreen.games.salt_and_thorn.wards.wards import read_ward

from helpers import Evening, waiting

CONTENT = built_in()
STAT_LINES = {
    "banshee": "Dead 1 Solo 13 7/14 7 4 +2 Far 1d10+2 mag",
    "skeleton-warrior": "Dead 1 Standard 10 4/8 3 2 +0 Melee 1d6+2 phy",
    "skeleton-knight": "Dead 1 Bruiser 13 7/13 5 2 +2 Melee 1d10+2 phy",
    "sylvan-soldier": "Fae 1 Standard 11 6/11 4 2 +0 Melee 1d8+1 phy",
    "jagged-knife-hexer": "Witch 1 Support 13 5/9 4 4 +2 Far 1d6+2 mag",
    "cult-fang": "Witch 2 Skulk 15 9/17 4 4 +2 Melee 2d8+4 phy",
    "dire-wolf": "Beast 1 Skulk 12 5/9 4 3 +2 Melee 1d6+2 phy",
    "bear": "Beast 1 Bruiser 14 9/17 7 2 +1 Melee 1d8+3 phy",
    "jagged-knife-bandit": "Folk 1 Standard 12 8/14 5 3 +1 Melee 1d8+1 phy",
    "sellsword": "Folk 1 Minion 10 None/None 1 1 +3 Melee 3 phy",
}


def scene(*lines):
    return Evening("pc add Wren evasion=10 thresholds=7/14", "fear 6", "hope wren 6", *lines)


def block(evening, foe):
    """The adversary's sheet, once the campaign has been shown to survive saving."""
    evening.game.check(evening.campaign, CONTENT)
    assert schema.build(schema.tables(evening.campaign), evening.game.state) == evening.campaign
    return sheet(evening.campaign, CONTENT, foe)


@pytest.mark.parametrize("id_", STAT_LINES)
def test_stat_line(id_):
    b = CONTENT.adversaries[id_]
    numbers = f"{b.nature} {b.tier} {b.role} {b.difficulty} {b.major}/{b.severe} {b.hp} {b.stress} {b.atk}"
    assert f"{numbers} {b.range} {b.damage} {'/'.join(b.damage_types)}" == STAT_LINES[id_]
    assert b.tell and b.motives
    assert (b.ward is None) == (b.nature in ("Beast", "Folk"))
    assert b.credit == ("our numbers" if id_ == "banshee" else "SRD 1.0")


@pytest.mark.parametrize(
    ("foe", "id_"), [(foe, id_) for foe in STAT_LINES for id_ in CONTENT.adversaries[foe].features]
)
def test_every_feature_runs_and_is_paid_for(foe, id_):
    feature = CONTENT.adversaries[foe].features[id_]
    fallen = [f"hp {foe} {CONTENT.adversaries[foe].hp}"] * (feature.when == "defeated")
    before = [f"use {foe} {feature.only.during} wren"] * bool(feature.only.during)
    hit = " dice=19" * (feature.paid == "hit")
    evening = scene(f"add {foe} 2", *fallen, *before, f"use {foe} {id_} wren{hit}")
    assert (evening.status["fear"], evening.status["foes"][foe]["stress_marked"]) == (6 - feature.fear, feature.stress)
    block(evening, foe)


@pytest.mark.parametrize(
    ("foe", "words", "damage", "fear", "hope", "stress", "conditions"),
    [
        ("dire-wolf", "pack-tactics wren dice=15/3", 8, 7, 6, 0, []),
        ("dire-wolf", "hobbling-strike wren dice=15/1/2/3", 16, 6, 6, 0, ["vulnerable"]),
        ("bear", "bite wren dice=15/1/2/3", 16, 7, 6, 0, ["restrained"]),
        ("skeleton-knight", "cut-to-the-bone wren dice=15/4", 6, 7, 5, 1, []),
        ("sylvan-soldier", "pack-tactics wren dice=15/3", 8, 6, 6, 0, []),
        ("jagged-knife-bandit", "from-above wren dice=15/10", 11, 6, 6, 0, []),
        ("jagged-knife-hexer", "chaotic-flux wren dice=15/1/2", 6, 6, 6, 0, []),
        ("sellsword", "group-attack wren dice=15", 6, 5, 6, 0, []),
    ],
)
def test_what_a_hit_does(foe, words, damage, fear, hope, stress, conditions):
    evening = scene(f"add {foe} 2", f"use {foe} {words}")
    [blow] = waiting(evening.campaign)
    assert (blow.damage, blow.direct) == (damage, words.startswith("hobbling"))
    evening(f"damage wren {damage}")
    wren = evening.status["party"]["wren"]
    assert (evening.status["fear"], wren["hope"], wren["stress_marked"]) == (fear, hope, stress)
    assert wren["conditions"] == conditions


def test_a_skeleton_halves_physical_damage_and_rises_on_a_six():
    evening = scene("add skeleton-warrior 2", "damage skeleton-warrior 8")
    assert evening.status["foes"]["skeleton-warrior"]["hp_marked"] == 2
    evening("damage skeleton-warrior 1", "use skeleton-warrior wont-stay-dead dice=5")
    assert evening.status["foes"]["skeleton-warrior"]["defeated"]
    evening("use skeleton-warrior wont-stay-dead dice=6")
    assert evening.status["foes"]["skeleton-warrior"]["hp_marked"] == 0


def test_the_hex_is_not_cursed():
    assert scene("add hexer", "use hexer hex wren").status["party"]["wren"]["conditions"] == ["hexed"]


def test_an_edit_changes_one_adversary():
    evening = scene("add redcap 2", "foe edit redcap name=Old Robin difficulty=15 thresholds=9/18 atk=3 damage=2D6+1")
    evening("foe edit redcap resists=mag deals=phy,mag exp=Ambush +3", "foe edit redcap exp=pursuit+0")
    b = block(evening, "redcap")
    assert (b.difficulty, b.major, b.severe, b.atk, b.damage) == (15, 9, 18, "+3", "2d6+1")
    assert (b.resists, b.damage_types, b.experiences) == (("mag",), ("phy", "mag"), {"Ambush": 3})
    assert evening.campaign.foes["redcap"].name == "Old Robin"
    assert block(evening, "redcap-2") == CONTENT.adversaries["redcap"]


def test_taking_things_away_survives_saving():
    evening = scene("add banshee", "add gentry", "foe edit banshee resists=none exp=Coming Deaths +0 stress=0")
    evening("foe edit gentry horde=none")
    b = block(evening, "banshee")
    assert (b.resists, b.experiences, b.stress, block(evening, "trooping-gentry").horde_damage) == ((), {}, 0, "")


def test_marks_stay_within_the_slots():
    evening = scene("add bear", "hp bear 5", "stress bear 2")
    assert "defeated" in evening("foe edit bear hp=3 stress=1")
    assert evening.campaign.foes["bear"].hp_marked == 3 and evening.campaign.foes["bear"].stress_marked == 1
    block(evening, "bear")


@pytest.mark.parametrize("words", ["", "damage=lots", "atk=1d0", "hp=0", "thresholds=9/4", "mistress=bear", "exp=+2"])
def test_a_bad_edit_is_refused(words):
    assert scene("add bear").refuses(f"foe edit bear {words}")


def test_a_familiar_can_be_given_another_mistress():
    evening = scene("add hag", "add hexer", "add familiar", "foe edit familiar mistress=hexer", "damage familiar 99")
    assert [foe["stress_marked"] for foe in evening.status["foes"].values()] == [0, 1, 0]


@pytest.mark.parametrize(
    ("text", "charms", "materials"),
    [
        ("Cold IRON, but not salt or rowan", (), ("iron",)),
        ("not iron but a pin; hag stones", ("hag-stone",), ("pins", "hag-stone")),
        ("its true name (Knot the Name) · the Evil Eye", ("evil-eye", "knot-the-name"), ()),
        ("irony and basalt", (), ()),
    ],
)
def test_reading_a_ward(text, charms, materials):
    ward = read_ward(text, CONTENT.charms)
    assert (ward.text, ward.charms, ward.materials) == (text, charms, materials)


def test_a_written_ward_gives_advantage_against_the_whole_kind():
    evening = scene(
        "learn wren salt-at-the-back", "add dire-wolf", "foe ward dire-wolf a ring of salt", "add dire-wolf"
    )
    evening("charm wren salt-at-the-back on=dire-wolf-2")
    assert evening.campaign.roll.throw.edge == 1
    evening("discard", "foe ward dire-wolf none")
    assert block(evening, "dire-wolf").ward is None


def test_a_typed_feature_is_free_under_its_woe():
    evening = scene(
        "add sylvan-soldier", "foe type sylvan forest-control bind", "mark bind 6", "use sylvan forest wren"
    )
    assert evening.status["fear"] == 6
    assert "costs no Fear" in evening.refuses("foe type sylvan blend-in guise")


def test_adding_changing_and_forgetting_a_feature():
    evening = scene("add bear", "foe feature bear Rear Up type=blight stress=1 damage=2d6 text=It comes down hard.")
    evening("use bear rear-up wren dice=15/3/4")
    assert (evening.status["fear"], waiting(evening.campaign)[0].damage) == (5, 7)
    evening("foe feature bear Bite damage=2d4", "foe forget bear rear-up")
    features = block(evening, "bear").features
    [bite] = features["bite"].effects
    assert (bite.damage, len(bite.then), features["bite"].stress, "rear-up" in features) == ("2d4", 1, 1, False)


def test_reveal_and_hide():
    evening = scene("add bear", "foe reveal bear")
    assert evening.campaign.foes["bear"].revealed
    evening("foe hide bear")
    assert not evening.campaign.foes["bear"].revealed


@pytest.mark.parametrize(
    ("tier", "numbers"),
    [(1, ("+1", 11, 7, 12)), (2, ("+2", 14, 10, 20)), (3, ("+3", 17, 20, 32)), (4, ("+4", 20, 25, 45))],
)
def test_improvising_takes_the_benchmarks(tier, numbers):
    b = block(scene(f"improvise Bog Thing tier={tier}"), "bog-thing")
    assert (b.atk, b.difficulty, b.major, b.severe, b.hp, b.stress) == (*numbers, None, None)


def test_unknown_hp_never_starts_defeated():
    evening = scene("pc edit wren level=5", "improvise Bog Thing")
    assert block(evening, "bog-thing").tier == 3 and not evening.status["foes"]["bog-thing"]["defeated"]
    evening("damage bog-thing 99")
    assert not evening.status["foes"]["bog-thing"]["defeated"]
    evening("foe edit bog-thing hp=3", "foe describe bog-thing nature=fae range=very-close tell=Bubbles in the peat")
    assert evening.status["foes"]["bog-thing"]["defeated"] and block(evening, "bog-thing").range == "Very Close"


def test_improvised_minions_fall_to_any_damage():
    evening = scene("improvise Rat minion=3 count=3", "damage rat 3")
    assert [foe["defeated"] for foe in evening.status["foes"].values()] == [True, True, False]
    assert "add that one" in evening.refuses("improvise Rat")
