"""What stops a curse, where one is sent back to, and whom a charm can touch."""

import re

import pytest

from gmscreen.games import game_named

from helpers import Evening

GAME = game_named("salt-and-thorn")
CHARMS = GAME.content(GAME.state("Test")).charms
SHIELDS = ["rowan-and-red-thread", "by-name"]


def party(*lines):
    return Evening("pc add Wren", "pc add Odo", "pc add Pip", "fear 9", *lines)


def worked(charm, on, how="face=foul", by="wren"):
    return f"effect {by} {charm} {how} on={on} anyway"


def conditions(evening, who):
    return {**evening.status["party"], **evening.status["foes"]}[who]["conditions"]


@pytest.mark.parametrize("shield", SHIELDS)
@pytest.mark.parametrize(
    "curse",
    [
        *(worked(charm, "odo") for charm in ("bone-point", "evil-eye", "silver-pin", "witchs-ladder", "wane")),
        *(worked(charm, "odo", "great") for charm in ("bone-point", "evil-eye", "witchs-ladder")),
        "use overlooked-hag ill-wishing odo",
        "taboo break-a-mirror odo",
    ],
)
def test_a_stopped_curse_is_stopped_whole(shield, curse):
    evening = party("add hag", worked(shield, "odo", "face=fair"))
    before = evening.campaign
    assert evening(curse).count("keeps") == 1
    after = evening.campaign
    assert (after.party, after.standing, after.countdowns) == (before.party, before.standing, {})


def test_a_curse_on_two_is_stopped_only_for_the_one_under_rowan():
    evening = party(worked("rowan", "odo", "face=fair"), worked("bone-point", "odo,pip"))
    assert [pc["hp_locked"] for pc in evening.status["party"].values()] == [0, 0, 2]


def test_rowan_hung_in_time_stops_all_that_a_countdown_would_lay():
    evening = party(worked("wane", "odo"), worked("rowan", "odo", "face=fair"), "night", "night", "night")
    assert [effect.rule for effect in evening.campaign.standing.values()] == ["warded"]


@pytest.mark.parametrize(("shield", "laid"), [("rowan-and-red-thread", []), ("by-name", ["hexed"])])
def test_only_rowan_stops_a_hex(shield, laid):
    evening = party("add hexer", worked(shield, "odo", "face=fair"))
    features = GAME.content(evening.campaign).adversaries["jagged-knife-hexer"].features
    hex_ = next(id_ for id_, each in features.items() if any(getattr(e, "rule", "") == "hexed" for e in each.effects))
    evening(f"use hexer {hex_} odo")
    assert conditions(evening, "odo") == laid


@pytest.mark.parametrize("calling", [worked("knot-the-name", "odo"), worked("dumb", "odo"), "use banshee she odo"])
@pytest.mark.parametrize(("shield", "stopped"), [("rowan-and-red-thread", False), ("by-name", True)])
def test_only_the_by_name_stops_what_calls_a_name(shield, stopped, calling):
    evening = party("add banshee", worked(shield, "odo", "face=fair"), calling)
    assert len(evening.campaign.standing) == 2 - stopped


@pytest.mark.parametrize("how", ["face=fair", "great"])
def test_a_taboos_curse_goes_back_to_nobody(how):
    evening = party("taboo break-a-mirror wren", worked("witch-bottle", "odo", how))
    assert not evening.campaign.standing


def test_a_recorded_sender_takes_the_curse_and_not_whoever_is_named():
    evening = party("add hag", "use hag ill-wishing wren", "taboo cross-a-funeral wren")
    evening(worked("witch-bottle", "odo", "face=fair"))
    assert [effect.on for effect in evening.campaign.standing.values()] == ["overlooked-hag"]


@pytest.mark.parametrize("charm", ["witchs-ladder", "wane", "third-time"])
@pytest.mark.parametrize("second", ["wren", "pip"])
def test_a_slow_charm_counts_down_once_on_each_victim(charm, second):
    evening = party(worked(charm, "odo"), worked(charm, "odo,pip", by=second))
    assert [countdown.on for countdown in evening.campaign.countdowns.values()] == ["odo", "pip"]


def test_the_ladders_great_working_leaves_its_victim_no_countdown():
    evening = party(worked("witchs-ladder", "odo,pip"), worked("witchs-ladder", "odo", "great"))
    assert (conditions(evening, "odo"), conditions(evening, "pip")) == (["cursed"], [])
    assert [countdown.on for countdown in evening.campaign.countdowns.values()] == ["pip"]
    evening("effect wren witchs-ladder great anyway")
    assert (conditions(evening, "pip"), evening.campaign.countdowns) == (["cursed"], {})


@pytest.mark.parametrize(
    ("charm", "face", "touched", "untouched"),
    [
        ("silver-pin", "fair", "water-horse", "bear"),
        ("silver-pin", "foul", "bear", "familiar"),
        ("running-water", "fair", "redcap", "bear"),
        ("bridle", "fair", "bear", "sellsword"),
        ("dumb-supper", "foul", "sellsword", "banshee"),
    ],
)
def test_the_screen_asks_before_a_face_touches_the_wrong_kind(charm, face, touched, untouched):
    evening = party(f"learn wren {charm} face={face}", f"add {touched}", f"add {untouched}")
    evening.refuses(f"charm wren {charm} on={untouched} said=30h")
    evening.refuses(f"effect wren {charm} on={untouched}")
    evening(f"charm wren {charm} on={touched} said=30h")
    evening.refuses(f"aim {untouched}")
    evening(f"aim {touched},{untouched} anyway", "settle")
    assert [laid.on for laid in evening.campaign.standing.values() if laid.origin.charm] == [touched, untouched]


def test_silvers_great_working_finds_every_shapeshifter_and_its_cut_heals():
    evening = party("add bear", "add familiar", "add old-thing", "effect wren silver-pin great anyway")
    assert ["vulnerable" in foe["conditions"] for foe in evening.status["foes"].values()] == [False, True, True]
    evening = party("add old-thing", "hp old 1", worked("silver-pin", "old", "face=fair"), "hp old -1")
    assert conditions(evening, "old-thing-of-the-wood") == []


@pytest.mark.parametrize("ending", ["night", "effect odo hag-stone great anyway"])
def test_a_glamour_ends_with_the_light_or_before_a_hag_stone(ending):
    evening = party("effect wren turn-the-coat face=foul anyway", "effect pip fairy-gold face=fair anyway")
    assert len(evening.campaign.standing) == 2
    evening(ending)
    assert not evening.campaign.standing


@pytest.mark.parametrize(
    "hold", [worked("poppet", "odo", "face=foul way=bind"), worked("knot-the-name", "odo", "great")]
)
def test_no_roll_breaks_some_holds(hold):
    evening = party(hold)
    assert "No roll breaks" in evening.refuses("free odo dice=12/11")
    evening("condition odo restrained", "free odo dice=12/11", "settle")
    assert [effect.origin.by for effect in evening.campaign.standing.values()] == ["wren"]


@pytest.mark.parametrize("charm", CHARMS)
def test_no_great_working_speaks_of_a_face(charm):
    assert not re.search(r"\b(Fair|Foul|face)\b", CHARMS[charm].great.text)
