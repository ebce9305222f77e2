"""The Reckoning, and claiming its Wishes and Woes."""

import pytest
from msgspec.structs import replace

from helpers import Evening

C = "charm wren salt-at-the-back"
UNLEASH = "unleash wren salt-at-the-back"


def start(*lines):
    return Evening("pc add Wren", "learn wren salt-at-the-back", *lines)


def wishing(*lines):
    return start("mark fend 6", "hope wren 3", *lines)


def ledger(evening):
    status = evening.status
    return status["reckoning"]["marks"], status["wishes"], status["woes"]


def purse(evening):
    return evening.status["party"]["wren"]["hope"], evening.status["fear"]


def test_the_last_box_decides_and_overflow_keeps_its_type():
    assert ledger(start("mark ken 5", "mark bind 3")) == (["bind", "bind"], ["bind"], {"bind": 1})


def test_a_wish_replaced_is_lost_and_woes_stack():
    evening = start("mark ken 6")
    assert "lost" in evening("mark ken 13")
    assert ledger(evening) == (["ken"], ["ken"], {"ken": 3})


def test_unmark_clears_the_last_box():
    evening = start("mark ken", "mark boon", "unmark")
    assert ledger(evening) == (["ken"], [], {})
    evening("unmark")
    assert "No box" in evening.refuses("unmark")


@pytest.mark.parametrize(
    ("lines", "result"),
    [
        ([], (["ken"] * 3, [], {})),
        (["mark bind"], ([], ["bind"], {"bind": 1})),
        (["mark bind", "mark guise"], (["guise"], ["bind"], {"bind": 1})),
    ],
)
def test_shrinking_the_track_brings_it_due_by_the_new_last_box(lines, result):
    evening = start("mark ken 3", *lines, "set boxes 4")
    assert (evening.status["reckoning"]["size"], ledger(evening)) == (4, result)


DOMAINS = {
    "fend": "valor splendor",
    "blight": "arcana blade hex dread",
    "boon": "sage grace",
    "bind": "bone blood",
    "ken": "codex",
    "guise": "midnight",
}


@pytest.mark.parametrize(("type_", "domain"), [(t, d) for t, domains in DOMAINS.items() for d in domains.split()])
def test_a_domain_card_marks_only_on_a_critical(type_, domain):
    evening = start(f"roll wren domain={domain} dice=9/4", "settle")
    assert ledger(evening)[0] == []
    evening(f"roll wren domain={domain} dice=4/4", "settle", f"crit {domain}", f"crit {domain} wren")
    assert (ledger(evening)[0], purse(evening)) == ([type_] * 3, (5, 1))


def test_unleash_marks_two_and_gives_no_spoils():
    evening = wishing("stress wren 2")
    assert "salt" in evening(UNLEASH)
    assert (ledger(evening), purse(evening)) == ((["fend", "fend"], [], {"fend": 1}), (0, 1))
    assert evening.status["party"]["wren"]["stress_marked"] == 2


def test_a_claimed_wish_is_gone_before_a_fresh_one_is_minted():
    assert "lost" not in wishing("mark ken 4")(UNLEASH)
    evening = wishing("mark ken 5", f"{C} waive dice=9/4/1")
    assert "lost" not in evening("settle")
    assert ledger(evening) == ([], ["fend"], {"fend": 2})


def test_either_face_unleashes():
    evening = wishing("learn wren witch-bottle face=foul", "unleash wren witch-bottle")
    assert ledger(evening)[1] == []


@pytest.mark.parametrize("claim", [UNLEASH, f"{C} waive"])
def test_a_claim_needs_its_wish_and_three_hope(claim):
    assert "No Fend Wish" in start("mark ken 6", "hope wren 3").refuses(f"{claim} anyway")
    assert "3 Hope" in start("mark fend 6").refuses(claim)


def test_unleash_needs_the_charm_and_uses_its_material():
    evening = wishing()
    assert "not learned" in evening.refuses("unleash wren witch-bottle")
    evening.campaign = replace(evening.campaign, pantry={"salt": 1})
    evening(UNLEASH, "mark fend 4", "hope wren 3")
    assert "no salt" in evening.refuses(UNLEASH)


def test_waive_gives_advantage_and_covers_forcing_and_the_material():
    evening = wishing()
    evening.campaign = replace(evening.campaign, pantry={"salt": 0})
    evening(f"{C} waive forced dice=6/4/3")
    assert evening.status["roll"]["total"] == 13
    evening("settle")
    assert (ledger(evening), purse(evening)) == ((["fend"], [], {"fend": 1}), (1, 1))


def test_sweeten_pays_before_it_gains():
    assert purse(wishing("hope wren 6", f"{C} dice=4/9", "sweeten", "settle")) == (4, 1)


def test_a_sweetened_roll_has_no_cost_or_tutelage_and_a_failure_stands():
    assert "success with Fear" in wishing(f"{C} dice=4/9", "sweeten").refuses("settle cost=box")
    evening = wishing(f"{C} dice=2/5", "sweeten")
    assert "teaches only" in evening.refuses("settle tutelage=marks")
    assert "failure with Hope" in evening("settle")


def test_a_sweetened_bargain_keeps_its_price_and_box():
    evening = wishing(f"{C} dice=3/2", "bargain her name", "sweeten")
    assert "her name" in evening("settle")
    assert (ledger(evening)[0], purse(evening)) == (["fend", "fend"], (1, 1))


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ([f"{C} dice=9/4"], "with Fear"),
        (["roll wren dice=4/9"], "charm"),
        (["hope wren 2", f"{C} dice=4/9"], "3 Hope"),
        (["hope wren 6", f"{C} waive dice=4/9/1"], "already claimed"),
        (["learn wren hag-stone", "charm wren hag-stone dice=4/9"], "No Ken Wish"),
    ],
)
def test_when_there_is_no_sweetening(lines, why):
    assert why in wishing(*lines).refuses("sweeten")


@pytest.mark.parametrize(
    ("lines", "hope"),
    [
        ([f"{UNLEASH} anyway"], 0),
        ([f"{C} waive anyway dice=9/4/1", "settle"], 1),
        ([f"{C} dice=4/9", "sweeten anyway", "settle"], 1),
    ],
)
def test_want_of_hope_yields_to_anyway_or_to_the_players_sheets(lines, hope):
    evening = start("mark fend 6", *lines)
    assert (ledger(evening)[1], purse(evening)[0]) == ([], hope)
    evening = start("mark fend 6", "set sheets players")
    assert "spend 3 Hope" in evening(*(line.replace("anyway", "") for line in lines))


@pytest.mark.parametrize("type_", ["fend", "blight", "bind", "ken", "guise"])
def test_a_claimed_woe_costs_a_fear_and_stays_listed_until_ended(type_):
    evening = start(f"mark {type_} 12", f"woe {type_}", "session", "night")
    assert (ledger(evening)[2], purse(evening)[1], evening.status["year"]["left"]) == ({type_: 1}, 0, 12)
    [effect] = evening.status["standing"]
    evening(f"end {effect}")
    assert evening.status["standing"] == {}


def test_a_claim_needs_its_woe_and_a_fear():
    evening = start("mark ken 6", "fear 0")
    assert "No Bind Woe" in evening.refuses("woe bind anyway")
    assert "1 Fear" in evening.refuses("woe ken")
    evening("woe ken anyway")
    assert (ledger(evening)[2], purse(evening)[1]) == ({}, 0)


def test_a_boon_woe_cannot_be_aimed():
    assert "whole party" in start("mark boon 6").refuses("woe boon on=wren")


def test_worse_follows_a_claim_once_a_session():
    evening = start("mark ken 18", "fear 3")
    assert "No Woe has been claimed" in evening.refuses("worse")
    evening("woe ken", "worse", "scene")
    assert "this session" in evening.refuses("woe ken worse")
    evening("session", "woe ken worse")
    assert evening.status["year"]["left"] == 10
