"""Charms and features that bear on one another: protections, seemings, rallies."""

from contextlib import closing

import pytest

from gmscreen.controller import Controller

from helpers import Evening, new_table, press

PARTY = ("pc add Wren", "pc add Odo", "fear 6")


def table(*lines):
    return Evening(*PARTY, *lines)


def work(charm, on):
    return f"charm wren {charm} on={on} anyway said=30h", "settle"


def great(type_, charm):
    return f"mark {type_} 6", f"unleash wren {charm} anyway"


def conditions(evening):
    return evening.status["party"]["odo"]["conditions"]


@pytest.mark.parametrize("shield", [work("rowan", "odo"), work("by-name", "odo"), great("guise", "by-name")])
@pytest.mark.parametrize(
    "curse", [work("evil-eye", "odo"), ("taboo break-a-mirror odo",), ("use overlooked-hag ill-wishing odo",)]
)
def test_a_protection_stops_a_curse(shield, curse):
    evening = table("add overlooked-hag", *shield)
    assert " off Odo." in evening(*curse)
    assert conditions(evening) == []


@pytest.mark.parametrize("charm", ["rowan", "by-name"])
def test_the_foul_face_ends_the_protection(charm):
    evening = table(*work(charm, "odo"), *work(f"{charm} face=foul", "odo"), "taboo break-a-mirror odo")
    assert conditions(evening) == ["cursed"]


def test_the_gm_outranks_a_protection():
    assert conditions(table(*work("rowan", "odo"), "condition odo cursed")) == ["cursed"]


@pytest.mark.parametrize(("charm", "edge"), [("evil-eye", -1), ("knot-the-name", 0)])
def test_rowan_hampers_only_a_roll_to_curse(charm, edge):
    assert table(*work("rowan", "odo"), work(charm, "odo")[0]).campaign.roll.throw.edge == edge


@pytest.mark.parametrize(("charm", "laid"), [("by-name", []), ("rowan", ["restrained"])])
def test_only_a_by_name_slips_the_knot(charm, laid):
    assert conditions(table(*work(charm, "odo"), *work("knot-the-name", "odo"))) == laid


@pytest.mark.parametrize("foe", ["water-horse", "old-thing-of-the-wood"])
def test_a_seeming_has_advantage_once_unless_unmasked(foe):
    evening = table(f"add {foe}")
    assert "advantage" in evening(f"attack {foe}")
    assert not evening.campaign.standing
    for unmasking in (work("hag-stone", foe), great("ken", "hag-stone"), (f"ward {foe} drop-seeming",)):
        assert "advantage" not in table(f"add {foe}", *unmasking)(f"attack {foe}")


def test_the_great_silver_pin_spares_whoever_is_not_named():
    evening = table("add water-horse", "add bear", *great("blight", "silver-pin on=water-horse"))
    assert [(laid.on, laid.condition) for laid in evening.campaign.standing.values()] == [("water-horse", "vulnerable")]


def test_unpicking_a_ladder_stops_its_countdown():
    evening = table(*work("witchs-ladder", "odo"), *work("unpick-the-knot", "odo"), "night", "night", "night")
    assert conditions(evening) == []


def test_the_court_attends_spotlights_two_fae_for_no_fear():
    evening = table("add fair-one", "add wisp 3", "add bear", "spotlight fair-one", "use fair-one court-attends")
    fear = []
    for foe in ("bear", "wisp", "wisp-2", "wisp-3"):
        evening(f"spotlight {foe}")
        fear.append(evening.campaign.fear)
    assert fear == [5, 5, 5, 4]


def test_a_rally_ends_with_the_gm_turn():
    evening = table("add fair-one", "add wisp", "use fair-one court-attends", "roll wren said=20h", "settle")
    evening("spotlight fair-one", "spotlight wisp")
    assert evening.campaign.fear == 5


@pytest.fixture
def controller(tmp_path):
    lines = ("add overlooked-hag", "learn wren bone-point", "mark blight 6", "hope wren 3")
    with closing(new_table(tmp_path / "a.toml", *PARTY, *lines)) as opened:
        yield Controller(opened)


def test_a_roll_against_the_hag_raises_overlooked(controller):
    press(controller, ":roll wren on=overlooked-hag said=20h⏎")
    assert controller.table.campaign.roll.reasons[0].startswith("Overlooked: ")
    press(controller, "⏎N")
    assert controller.table.campaign.party["wren"].stress_marked == 1


def test_a_great_working_is_first_aimed_at_the_adversary(controller):
    press(controller, "1w2⏎⏎")
    campaign = controller.table.campaign
    assert (campaign.foes["overlooked-hag"].hp_marked, campaign.party["wren"].hp_marked) == (5, 0)


def test_a_teachers_price_is_offered(controller):
    controller.table.run("village wise bramblewick Goody Sallow")
    controller.table.run("village price bramblewick a black lamb")
    press(controller, "1lpenny from=⇥price=⇥⏎")
    assert controller.table.campaign.party["wren"].charms["penny-found"].price == "a black lamb"


def test_help_offers_an_ally_first(controller):
    press(controller, "1rhelp=⇥⏎")
    assert controller.table.campaign.roll.helpers == ("odo",)
