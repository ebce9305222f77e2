"""Worked cases at the edges of the core rules, where one wrong word in a rule would give another result."""

import pytest
from platformdirs import user_data_path

from helpers import Evening, seeded

TANSY = "pc add Tansy evasion=10 thresholds=7/14"
ORRIN = "pc add Orrin evasion=10 thresholds=7/14"


def fight(*lines):
    return Evening(TANSY, ORRIN, "fear 6", *lines, game="daggerheart")


def pc(evening, who="tansy"):
    return evening.status["party"][who]


def every_die_shows(evening, face):
    evening.dice = lambda sides: min(face, sides)


# Sheets


def test_a_weapon_typed_with_its_one_die_rolls_as_many_as_proficiency():
    evening = fight("pc edit tansy proficiency=2", "pc arm tansy Billhook 1d8+1", "add bear")
    assert evening.campaign.party["tansy"].weapons["billhook"].damage == "d8+1"
    evening("hit tansy bear dice=4/4")
    assert evening.status["foes"]["bear"]["hp_marked"] == 2


def test_an_edit_that_names_nothing_is_refused():
    fight().refuses("pc edit tansy")


# Holds


def test_a_second_bite_does_not_free_the_first_victim():
    evening = fight(
        "add bear", "use bear bite tansy dice=15/1/1/1", "take", "use bear bite orrin dice=15/1/1/1", "take"
    )
    assert pc(evening)["conditions"] == pc(evening, "orrin")["conditions"] == ["restrained"]


def test_only_the_trait_that_a_hold_names_breaks_it():
    evening = fight("add bear", "use bear bite tansy dice=15/1/1/1", "take")
    evening.refuses("free tansy trait=finesse dice=12/11")
    evening("free tansy trait=strength dice=12/11", "settle")
    assert pc(evening)["conditions"] == []


# Features


@pytest.mark.parametrize("face", [1, 4])
def test_stress_dealt_by_a_die_is_what_the_die_shows(face):
    evening = fight("add dire-bat")
    every_die_shows(evening, face)
    evening("use dire-bat screech tansy")
    assert pc(evening)["stress_marked"] == face


def test_a_feature_that_changes_a_blow_changes_it_for_all_whom_the_attack_hit():
    evening = fight("add battle-box", "foe deal battle-box tansy,orrin damage=6 dice=15")
    every_die_shows(evening, 1)
    evening("use battle-box overcharge", "take", "take")
    assert pc(evening)["hp_marked"] == pc(evening, "orrin")["hp_marked"] == 2


@pytest.mark.parametrize(("how", "marked"), [("dice=15", 1), ("unrolled", 2)])
def test_an_ally_called_on_halves_its_attacks_and_no_other_damage(how, marked):
    evening = fight("add secret-keeper", "add bear", "use secret-keeper seize-your-moment", "spotlight bear")
    evening(f"foe deal bear tansy damage=8 {how}", "take")
    assert pc(evening)["hp_marked"] == marked


def test_an_allys_spotlight_is_the_moment_for_our_masters_will():
    evening = fight("add secret-keeper", "add bear")
    evening.refuses("pass")
    evening("spotlight bear", "pass")
    evening("use secret-keeper our-masters-will")
    assert (evening.status["fear"], evening.status["foes"]["secret-keeper"]["stress_marked"]) == (7, 1)


@pytest.mark.parametrize(("then", "lands"), [([], True), (["pass"], False)])
def test_an_effect_that_is_let_pass_falls_on_nobody(then, lands):
    evening = fight("add ashen-tyrant", "use ashen-tyrant apocalyptic-thrashing", "hp ashen-tyrant 8", *then)
    if lands:
        evening("befall tansy", "react failed", "take")
    else:
        evening.refuses("befall tansy")
    assert bool(pc(evening)["hp_marked"]) is lands


def test_players_with_their_own_sheets_are_asked_about_a_blow_only_if_an_ally_can_answer_it():
    evening = fight("set sheets players", "add jagged-knife-lackey", "add bear")
    evening("attack jagged-knife-lackey tansy dice=15")
    evening.refuses("take 1")
    evening("add shark", "attack jagged-knife-lackey tansy dice=15", "take 1")


@pytest.mark.parametrize(("face", "hit"), [(1, False), (2, True)])
def test_evasion_that_is_halved_on_a_two_is_whole_on_a_one(face, hit):
    folder = user_data_path("gmscreen", appauthor=False) / "homebrew"
    folder.mkdir(parents=True)
    (folder / "midge.toml").write_text(
        '[adversaries.marsh-midge]\nname = "Marsh Midge"\ntier = 1\nrole = "Skulk"\ndifficulty = 10\n'
        'hp = 3\nstress = 2\natk = "+0"\ndamage = "2"\nhalves_evasion = 2\n'
    )
    evening = fight("add marsh-midge")
    every_die_shows(evening, face)
    evening("attack marsh-midge tansy dice=5")
    (evening if hit else evening.refuses)("take")
    assert pc(evening)["hp_marked"] == hit


# Rests


def test_mended_armor_wakes_nobody_and_a_cleared_hp_does():
    evening = fight("pc edit tansy armor=3", "armor tansy 2", "hp tansy 6", "death tansy avoid dice=12")
    evening("rest short dice=1", "downtime orrin repair on=tansy dice=1")
    assert (pc(evening)["armor_marked"], pc(evening)["conditions"]) == (0, ["unconscious"])
    evening("downtime orrin tend on=tansy dice=1")
    assert (pc(evening)["hp_marked"], pc(evening)["conditions"]) == (4, [])


# Encounters


def test_a_fierce_fight_adds_two_to_damage_that_had_no_bonus():
    evening = fight("encounter prepare Crypt", "encounter add crypt secret-keeper", "encounter fierce crypt")
    # Its 2d12 shows 5, and 7 is Major.
    evening("encounter start crypt", "attack secret-keeper tansy dice=15/2/3", "take")
    assert pc(evening)["hp_marked"] == 2


@pytest.mark.parametrize("seed", range(3))
def test_a_second_fill_is_another_mix_though_the_dice_repeat_themselves(seed):
    evening, mixes = fight("encounter prepare Lane"), []
    for _ in range(2):
        evening.dice = seeded(seed)
        evening("encounter fill lane")
        mixes.append(evening.campaign.encounters["lane"].foes)
    assert mixes[0] != mixes[1]
