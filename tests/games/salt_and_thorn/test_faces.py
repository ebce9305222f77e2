"""What each face does to whom, and what it leaves alone."""

import pytest

from gmscreen.games import game_named

from helpers import Evening

HIT = "dice=11/10"


def party(*charms):
    evening = Evening("pc add Wren evasion=10 thresholds=7/14", "pc add Tam evasion=15 thresholds=7/14", "fear 9")
    evening(*(f"learn wren {charm}" for charm in charms))
    return evening


def conditions(evening, who):
    return (evening.status["party"] | evening.status["foes"])[who]["conditions"]


def sources(evening):
    return sorted(each["source"] for each in evening.status["standing"].values())


def unleash(evening, charm, rest=""):
    type_ = evening.game.content(evening.campaign).charms[charm].type
    return evening(
        f"mark {type_} {6 - len(evening.campaign.reckoning.marks)}", "hope wren 6", f"unleash wren {charm} {rest}"
    )


def test_the_great_unpicking_keeps_to_the_scene_and_spares_a_beasts_grip():
    evening = party("unpick", "sour", "witchs-ladder", "evil-eye", "iron face=fair")
    evening("effect wren sour", "effect wren witchs-ladder npc=Mab", "effect wren evil-eye on=tam", "scene")
    evening("effect wren iron", "add bear", "use bear bite tam dice=19/1/1/1", "take")
    evening("add water-horse", "use water-horse hold-fast wren")
    unleash(evening, "unpick-the-knot")
    assert sources(evening) == ["Bite", "Sour the Milk"]
    assert list(evening.status["countdowns"]) == ["witchs-ladder-mab"]
    unleash(evening, "unpick-the-knot", "npc=Mab")
    assert evening.status["countdowns"] == {}


@pytest.mark.parametrize(("way", "left"), [("", ["cursed"]), ("way=evil-eye", ["vulnerable"])])
def test_unpicking_undoes_only_the_working_in_hand(way, left):
    evening = party("unpick", "evil-eye", "witch-bottle face=foul")
    evening("effect wren evil-eye on=tam", "effect wren witch-bottle on=tam")
    assert "The one in hand is" in evening(f"charm wren unpick on=tam {HIT} {way}", "settle")
    assert conditions(evening, "tam") == left
    assert ("The Witch-Bottle" in sources(evening)) == bool(way)


def test_the_bottle_rebounds_on_the_recorded_sender_and_on_nobody_else():
    evening = party("witch-bottle")
    evening("add overlooked-hag", "add bear", "use overlooked-hag ill-wishing wren")
    evening("charm wren witch-bottle on=bear dice=12/11", "settle")
    assert [conditions(evening, who) for who in ("wren", "overlooked-hag", "bear")] == [[], ["cursed"], []]


def test_the_bottle_curses_nobody_without_a_curse_to_turn_and_leaves_tutelages():
    evening = party("witch-bottle", "salt")
    evening("charm wren salt dice=1/2", "settle tutelage=cursed", f"charm wren witch-bottle on=tam {HIT}", "settle")
    assert (conditions(evening, "wren"), conditions(evening, "tam")) == (["cursed"], [])


def test_the_great_bottle_sends_every_sending_home():
    evening = party("witch-bottle")
    evening("add hag", "add hexer", "use overlooked-hag ill-wishing tam", "use jagged-knife-hexer hex wren")
    unleash(evening, "witch-bottle")
    everybody = ("wren", "tam", "overlooked-hag", "jagged-knife-hexer")
    assert [conditions(evening, who) for who in everybody] == [[], [], ["cursed"], ["cursed"]]


def test_a_blessing_on_a_household_falls_on_the_party():
    evening = party("bowl")
    assert "falls on Wren and Tam" in evening("stress tam 3", "charm wren bowl-of-cream dice=9/4", "settle")
    evening("rest short")
    assert evening.status["party"]["tam"]["stress_marked"] == 0


def test_the_great_silver_pin_finds_the_disguised():
    evening = party("silver-pin")
    evening("add water-horse", "add bear")
    unleash(evening, "silver-pin")
    assert (conditions(evening, "water-horse"), conditions(evening, "bear")) == (["vulnerable"], [])


GAME = game_named("salt-and-thorn")


@pytest.mark.parametrize("face", ["fair", "foul", "great"])
@pytest.mark.parametrize("charm", GAME.content(GAME.state("Test")).charms)
def test_with_nobody_named_every_face_does_something_or_asks(charm, face):
    evening = party(f"{charm} face={face.replace('great', 'fair')}")
    evening("add redcap")
    said = unleash(evening, charm) if face == "great" else evening(f"charm wren {charm} {HIT}", "settle")
    card = evening.played.card
    usually = GAME.content(GAME.state("Test")).charms[charm].working(None if face == "great" else face).usually
    assert bool(card and "Whom does" in card.title and usually in ("", None, "pursuer")) == ("Nobody is named" in said)
    if card and card.title:
        assert "Nobody" not in evening(card.offers[0].line.replace("…", "tam anyway"))


def test_a_turned_coat_hides_from_the_hunter_until_its_wearer_moves_against_it():
    evening = party("turn-the-coat")
    evening("add redcap", "add bear", f"charm wren turn-the-coat on=redcap {HIT}", "settle")
    assert "disadvantage" in evening("attack redcap wren dice=1/1")
    assert "disadvantage" not in evening("attack bear wren dice=1")
    evening(f"roll wren on=bear {HIT}", "settle")
    assert conditions(evening, "wren") == ["hidden"]
    evening(f"roll wren on=redcap {HIT}", "settle")
    assert conditions(evening, "wren") == []


def test_a_found_penny_waits_for_a_mishap():
    evening = party("penny")
    assert "12 against" in evening("effect wren penny", "roll wren dice=7/5")
    assert "16 against" in evening("settle", "roll wren luck dice=7/5/4")
    evening("settle")
    assert "no luck banked" in evening.refuses("roll wren luck")


@pytest.mark.parametrize("feature", ["hold-fast wren", "plunge"])
def test_the_water_horse_shows_itself_as_it_takes_somebody(feature):
    evening = party()
    evening("add water-horse", f"use water-horse {feature}")
    assert conditions(evening, "water-horse") == []


def test_a_spoken_name_lets_one_charm_land_with_no_roll():
    evening = party("by-name face=foul", "evil-eye")
    evening("add bear", "effect wren by-name on=bear", "charm wren evil-eye on=bear dice=1/2", "settle")
    assert sources(evening) == ["The Evil Eye"]
    assert (evening.status["fear"], evening.status["party"]["wren"]["hope"]) == (9, 2)
    assert evening.status["reckoning"]["marks"] == ["blight"]


def test_a_fair_ladder_gives_advantage_against_a_working():
    evening = party("witchs-ladder face=fair")
    evening("effect wren witchs-ladder", "add banshee", "use banshee rising-wail wren")
    assert "15, success" in evening("react dice=5/4/6")


def test_a_bridled_thing_lets_go_and_spares_its_master():
    evening = party("bridle face=fair")
    evening("add water-horse", "use water-horse hold-fast tam", "effect wren bridle on=water-horse")
    assert conditions(evening, "tam") == []
    for line in ("attack water-horse wren", "use water-horse hold-fast wren"):
        assert "cannot turn on Wren" in evening.refuses(line)
        evening(f"{line} anyway")


def test_woes_on_somebody_undo_a_ward_and_hold_fast():
    evening = party("rowan")
    evening("effect wren rowan on=wren,tam", "mark fend 6", "mark bind 6", "woe fend on=wren", "woe bind on=wren")
    evening("taboo break-a-mirror wren", "taboo break-a-mirror tam")
    assert (conditions(evening, "wren"), conditions(evening, "tam")) == (["restrained", "cursed"], [])


@pytest.mark.parametrize("line", ["dismiss familiar", "hp familiar 3", "ward familiar break-off"])
def test_the_familiars_watch_ends_with_its_company(line):
    evening = party()
    evening("add familiar", "use familiar what-it-sees", line)
    assert "What It Sees, She Sees" not in sources(evening)


def test_one_charm_on_two_adversaries_falls_on_those_it_reaches():
    evening = party("evil-eye")
    evening("add wisp", "add bear", "charm wren evil-eye on=wisp,bear dice=7/5", "settle")
    assert (conditions(evening, "wisp"), conditions(evening, "bear")) == (["cursed"], [])
