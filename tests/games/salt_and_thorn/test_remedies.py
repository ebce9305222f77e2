"""What each Ward does, and what comes back for want of it."""

import pytest
from msgspec.structs import replace

from gmscreen.games.frame_terms import Ward
from gmscreen.games.salt_and_thorn.library import built_in
from gmscreen.games.salt_and_thorn.wards import returns, wards

from helpers import Evening

OLD = "old-thing-of-the-wood"
CONTENT = built_in()
WARDED = {id_: block for id_, block in CONTENT.adversaries.items() if block.ward}


def table(*lines):
    return Evening("pc add Wren", "fear 9", "learn wren knot-the-name", *lines)


def knot(foe, dice="12/11"):
    return f"charm wren knot-the-name on={foe} dice={dice}", "settle"


def foe(evening, id_):
    return evening.status["foes"][id_]


@pytest.mark.parametrize("kind", WARDED)
def test_every_built_in_remedy_does_something_and_can_be_picked(kind):
    for id_, remedy in wards.by_id(WARDED[kind].ward, CONTENT).items():
        assert remedy.does and set(remedy.stops) <= set(WARDED[kind].features)
        assert remedy.text in Evening(f"add {kind}")(f"ward {kind} {id_}")


@pytest.mark.parametrize(
    "line",
    [
        *(f"ward water-horse {how}" for how in ("", "go-around", "iron", "bridle", "true-name")),
        "effect wren iron-over-the-door face=fair on=water-horse anyway",
    ],
)
def test_any_ward_unmasks_the_water_horse(line):
    assert "hidden" not in foe(table("add water-horse", line), "water-horse")["conditions"]


@pytest.mark.parametrize(("how", "masked"), [("", True), ("break-off", True), ("hag-stone", False)])
def test_only_a_hag_stone_unmasks_the_old_thing(how, masked):
    standing = table(f"add {OLD}", f"ward {OLD} {how}").campaign.standing
    assert any(each.rule == "seeming" for each in standing.values()) == masked


@pytest.mark.parametrize("lines", [["ward redcap holy-words"], knot("redcap")])
def test_the_redcap_is_sent_off(lines):
    assert not table("add redcap", *lines).campaign.foes


@pytest.mark.parametrize(
    ("kind", "remedy", "feature"),
    [
        ("wisp", "turned-coat", "go-out"),
        ("overlooked-hag", "evil-eye", "ill-wishing"),
        ("water-horse", "true-name", "hold-fast"),
    ],
)
def test_a_remedy_stops_a_feature_for_the_scene(kind, remedy, feature):
    evening = table(f"add {kind}", f"ward {kind} {remedy}")
    before = evening.status["party"]
    evening(f"use {kind} {feature} wren")
    assert evening.status["party"] == before
    evening("scene", f"use {kind} {feature} wren")
    assert evening.status["party"] != before


@pytest.mark.parametrize(
    "lines",
    [
        knot(OLD),
        [f"effect wren knot-the-name face=foul on={OLD}"],
        ["mark bind 6", "hope wren 3", f"unleash wren knot-the-name on={OLD}"],
        [f"ward {OLD} salt"],
        [f"hp {OLD} 9", *knot(OLD)],
        [f"hp {OLD} 9", f"ward {OLD} true-name"],
    ],
)
def test_the_old_thing_is_laid(lines):
    evening = table(f"add {OLD}", *lines)
    assert (foe(evening, OLD)["defeated"], foe(evening, OLD)["conditions"], evening.campaign.unlaid) == (True, [], {})


@pytest.mark.parametrize(
    "lines",
    [
        knot(OLD, "2/1"),
        [f"effect wren knot-the-name face=fair on={OLD} anyway"],
        [f"effect wren salt-at-the-back face=fair on={OLD} anyway"],
        ["effect wren knot-the-name face=foul npc=Tom"],
    ],
)
def test_nothing_less_lays_it(lines):
    assert not foe(table(f"add {OLD}", *lines), OLD)["defeated"]


def test_a_salt_charm_is_not_ticked_for_salt_iron_and_fire():
    campaign = table("learn wren salt-at-the-back").campaign
    assert [wards.who_can_use(campaign, CONTENT, each) for each in WARDED[OLD].ward.remedies] == [["Wren"], [], []]
    assert wards.ward_bearers(campaign, CONTENT, WARDED[OLD]) == {"Wren": ["Knot the Name"]}


@pytest.mark.parametrize("hag", [[], ["add overlooked-hag"]])
def test_a_knotted_name_ends_the_sending_and_names_its_mistress(hag):
    evening = table("add familiar", *hag)
    said = evening(*knot("familiar"))
    assert "is named: Overlooked Hag" in said and "Stress" not in said
    assert (list(evening.campaign.foes), evening.campaign.unlaid) == (["familiar"], {})
    assert foe(evening, "familiar")["defeated"]


@pytest.mark.parametrize(
    "line",
    [
        "ward familiar witch-bottle",
        "effect wren witch-bottle face=fair anyway",
        "effect wren poppet face=foul on=overlooked-hag anyway",
    ],
)
def test_her_malice_recoils(line):
    evening = table("add familiar", "add overlooked-hag", "use overlooked-hag ill-wishing wren", line)
    assert (evening.status["party"]["wren"]["conditions"], foe(evening, "overlooked-hag")["conditions"]) == (
        [],
        ["cursed"],
    )


def test_the_old_thing_is_back_at_the_next_hinge_day_whole_and_masked():
    evening = table("hinge begin may-day", f"add {OLD}", f"hp {OLD} 9", f"dismiss {OLD}", "scene")
    assert not returns.coming_back(evening.campaign)
    assert "Old Thing" not in evening("night")
    assert "Old Thing of the Wood was never laid" in evening("hinge begin midsummer")
    [(_, line)] = returns.coming_back(evening.campaign)
    evening(line)
    assert (foe(evening, OLD)["hp_marked"], evening.campaign.unlaid) == (0, {})
    assert [each.rule for each in evening.campaign.standing.values()] == ["seeming"]


@pytest.mark.parametrize("line", ["night", "rest long"])
def test_a_familiar_that_was_sent_home_is_offered_at_night(line):
    evening = table("add familiar", "hp familiar 3")
    assert evening(line).count("Familiar was never laid") == 1
    evening("comeback familiar")
    assert (list(evening.campaign.foes), foe(evening, "familiar")["conditions"]) == (["familiar"], ["hidden"])


@pytest.mark.parametrize(
    "lines", [["hp familiar 0"], ["comeback familiar never"], ["dismiss familiar", "add familiar"]]
)
def test_it_is_struck_off_once_it_is_up_or_let_go(lines):
    assert not table("add familiar", "hp familiar 3", *lines).campaign.unlaid


def test_an_older_copy_of_a_block_behaves_as_the_built_in_one():
    evening, ours = table(), WARDED[OLD]
    copy = replace(ours, returns=None, ward=Ward(ours.ward.text, ("knot-the-name", "hag-stone"), ("salt", "iron")))
    evening.campaign = replace(evening.campaign, blocks={"elder": copy})
    evening("add elder", "hp elder 9")
    assert list(evening.campaign.unlaid) == ["elder"]
    evening(*knot("elder"))
    assert not evening.campaign.unlaid


def test_the_gm_can_say_what_a_written_remedy_does():
    evening = table("add bear", "foe ward bear a bell; its name (Knot the Name)", "foe remedy bear its-name lay")
    evening(*knot("bear"))
    assert foe(evening, "bear")["defeated"]


def test_a_new_shape_is_unknown_to_players_who_saw_the_old_one():
    foes = table("add familiar", "foe reveal familiar", "hp familiar 3", "comeback familiar").campaign.foes
    assert [(id_, each.name, each.revealed) for id_, each in foes.items()] == [("familiar-2", "Familiar", False)]
