"""Attacks, the frame's features, death moves and rolls made together."""

import pytest
from msgspec.structs import replace

from gmscreen.games.daggerheart.content import Attack, Feature

from helpers import Evening, waiting

WREN = "pc add Wren evasion=12 thresholds=7/14 armor=2 strength=1 instinct=2"


def fight(*lines):
    return Evening(WREN, "pc add Odo evasion=9 thresholds=8/16", "fear 6", *lines)


def wren(evening, key):
    return evening.status["party"]["wren"][key]


@pytest.mark.parametrize(
    ("attack", "take", "hp", "armor"),
    [
        ("dice=10/3", "take", 1, 0),
        ("dice=10/4", "take", 2, 0),
        ("dice=10/4", "take armor", 1, 1),
        ("dice=20/1", "take", 3, 0),
        ("adv dice=2/10/3", "take armor", 0, 1),
        ("exp=pursuit dice=8/3", "take", 1, 0),
    ],
)
def test_a_hit_is_offered_against_thresholds(attack, take, hp, armor):
    evening = fight("add redcap", f"attack redcap wren {attack}")
    assert wren(evening, "hp_marked") == 0
    evening(take)
    assert (wren(evening, "hp_marked"), wren(evening, "armor_marked")) == (hp, armor)
    assert evening.status["fear"] == 6 - ("exp=" in attack)


@pytest.mark.parametrize("attack", ["dice=9", "dis dice=20/9"])
def test_a_miss_offers_nothing(attack):
    evening = fight("add redcap")
    assert "misses Wren" in evening(f"attack redcap wren {attack}")
    assert waiting(evening.campaign) == []


def test_a_natural_20_always_hits_and_adds_nothing_to_flat_damage():
    assert "Wisp hits Wren: 2 physical" in fight("pc edit wren evasion=40", "add wisp")("attack wisp wren dice=20")


def test_players_with_their_own_sheets_are_told_the_numbers():
    evening = fight("set sheets players", "add redcap")
    assert "Tell Wren: 17 to hit, 9 physical." in evening("attack redcap wren dice=15/6")
    assert waiting(evening.campaign) == []


def test_resistance_direct_and_massive_damage():
    evening = fight("pc edit wren resists=phy", "damage wren 13")
    assert wren(evening, "hp_marked") == 2
    assert "direct" in evening.refuses("damage wren 13 direct armor")
    evening("hp wren 0", "set massive-damage on", "damage wren 28 mag")
    assert wren(evening, "hp_marked") == 4


def test_overkill_and_group_attack():
    evening = fight("add wisp 5", "damage wisp 7")
    assert [foe["defeated"] for foe in evening.status["foes"].values()] == [True, True, True, False, False]
    assert "4 physical" in evening("use wisp-4 group-attack wren dice=15")
    evening("scene")
    assert (list(evening.status["foes"]), evening.status["fear"]) == (["wisp-4", "wisp-5"], 5)


def test_a_weakened_horde_weakens_only_its_standard_attack():
    evening = fight("add trooping-gentry", "hp trooping-gentry 2")
    assert "19 physical" in evening("attack trooping-gentry wren dice=15/8/8")
    assert "11 physical" in evening("hp trooping-gentry 3", "attack trooping-gentry wren dice=15/8")
    block = evening.game.content(evening.campaign).adversaries["trooping-gentry"]
    stampede = Feature("Stampede", "", effects=(Attack(damage="3d8"),))
    blocks = {"trooping-gentry": replace(block, features={"stampede": stampede})}
    evening.campaign = replace(evening.campaign, blocks=blocks)
    assert "24 physical" in evening("use trooping-gentry stampede wren dice=15/8/8/8")


def test_relentless_allows_two_spotlights_until_a_pc_acts():
    evening = fight("add old-thing", "spotlight old-thing", "spotlight old-thing")
    assert evening.status["fear"] == 5
    assert "all 2 spotlights" in evening.refuses("spotlight old-thing")
    evening("report wren success-hope", "spotlight old-thing")
    assert evening.status["fear"] == 5


def test_plunge_for_the_deep_loops_until_the_rider_breaks_free():
    evening = fight("add water-horse", "use water-horse hold-fast wren", "use water-horse plunge")
    evening("roll odo reaction dice=3/4", "settle", *["report odo failure-hope"] * 3)
    assert (wren(evening, "hp_marked"), evening.status["party"]["odo"]["hp_marked"]) == (2, 0)
    assert evening.status["countdowns"]["plunge-for-the-deep"]["left"] == 3
    evening("free wren dice=6/4", "settle")
    assert wren(evening, "conditions") == ["restrained"]
    evening("free wren dice=7/4", "settle", "report odo failure-hope")
    assert (wren(evening, "conditions"), wren(evening, "hp_marked")) == ([], 2)


def test_the_first_attack_from_a_seeming_has_advantage():
    evening = fight("add water-horse")
    assert "shows 3 and 15" in evening("attack water-horse wren dice=3/15/1")
    assert "shows 3:" in evening("attack water-horse wren dice=3")
    assert evening.status["foes"]["water-horse"]["conditions"] == []


@pytest.mark.parametrize(("sheets", "take"), [("screen", "take"), ("players", "take 2")])
def test_a_festering_wound_outlasts_rest_but_not_a_fair_face(sheets, take):
    evening = fight(f"set sheets {sheets}", "add redcap", "use redcap cap", "attack redcap wren dice=15/5", take)
    assert "Wren must not erase 2 HP" in evening("hp wren +1", "rest long")
    evening("downtime wren tend")
    assert (wren(evening, "hp_marked"), wren(evening, "hp_locked")) == (2 if sheets == "screen" else 1, 2)
    evening("learn odo silver-pin", "charm odo silver on=wren dice=9/4", "settle cure")
    assert (wren(evening, "hp_locked"), wren(evening, "conditions")) == (0, [])


def test_the_familiars_mistress_feels_it_go():
    evening = fight("add hag", "add familiar", "damage familiar 8")
    assert evening.status["foes"]["overlooked-hag"]["stress_marked"] == 1


@pytest.mark.parametrize(
    ("answer", "stress"), [("react failed", 1), ("react passed", 0), ("react dice=7/4", 1), ("react dice=8/4", 0)]
)
def test_a_forced_roll_is_a_reaction_at_the_blocks_difficulty(answer, stress):
    evening = fight("add gentry", "use gentry music wren", answer)
    assert (wren(evening, "stress_marked"), wren(evening, "hope"), evening.status["fear"]) == (stress, 2, 6)


def test_avoid_death_scars_and_wakes():
    evening = fight("hope wren 6", "hp wren 6", "death wren avoid dice=1")
    assert (wren(evening, "hope"), wren(evening, "conditions")) == (5, ["unconscious"])
    evening("hp wren -1")
    assert wren(evening, "conditions") == []


@pytest.mark.parametrize(("how", "left"), [("dice=4/2", (2, 3)), ("dice=4/2 stress=2", (4, 1)), ("dice=3/3", (0, 0))])
def test_risk_it_all_clears(how, left):
    evening = fight("stress wren 3", "hp wren 6", f"death wren risk {how}")
    assert (wren(evening, "hp_marked"), wren(evening, "stress_marked")) == left
    assert waiting(evening.campaign) == []


@pytest.mark.parametrize(("how", "fate"), [("risk dice=2/4", "dead"), ("avoid dice=1", "retired")])
def test_a_pc_who_is_lost_keeps_a_sheet(how, fate):
    evening = fight("pc edit wren scars=5", "hp wren 6", f"death wren {how}")
    assert (list(evening.status["party"]), evening.campaign.departed["wren"].fate) == (["odo"], fate)


def test_help_and_experiences_cost_hope_and_only_the_best_d6_counts():
    evening = fight("experience wren Poacher", "roll wren adv exp=poacher help=odo dice=2/1/3/5")
    assert evening.status["roll"]["total"] == 2 + 1 + 2 + 5
    evening("settle")
    assert [pc["hope"] for pc in evening.status["party"].values()] == [2, 1]


def test_a_group_action_adds_one_for_each_success():
    assert fight("group wren passed=3 failed=1 dice=5/4").status["roll"]["total"] == 11
    evening = fight("group wren dc=1 dice=5/4")
    assert (evening.status["roll"]["total"], evening.status["fear"]) == (10, 6)


def test_a_tag_team_shares_one_result_once_a_session():
    evening = fight("hope wren 6", "countdown add standard 4 Dusk", "tag wren odo dice=2/3/9/4", "settle")
    assert [pc["hope"] for pc in evening.status["party"].values()] == [4, 3]
    assert evening.status["countdowns"]["dusk"]["left"] == 3
    assert "already" in evening.refuses("tag wren odo")
    evening("tag odo wren dice=2/3/9/4", "swap", "settle")
    assert evening.status["fear"] == 8


def test_an_adversarys_experience_raises_a_difficulty_for_a_fear():
    status = fight("add redcap", "oppose redcap pursuit wren").status
    assert (status["roll"]["difficulty"], status["fear"]) == (15, 5)


def test_any_dice_change_nothing():
    evening = fight()
    before = evening.campaign
    assert evening("dice 2d1 + 3").startswith("2d1 + 3: 5")
    assert (evening.campaign, evening.played.moved) == (before, False)


class TestFaultsKnownFromOtherTools:
    def test_a_low_pair_is_a_critical_and_clears_stress(self):
        evening = fight("stress wren 2", "roll wren dc=30 dice=1/1")
        assert "critical success" in evening("settle")
        assert wren(evening, "stress_marked") == 1

    def test_a_reaction_roll_gives_no_fear(self):
        assert fight("roll wren reaction dice=2/11", "settle").status["fear"] == 6

    def test_advantage_dice_do_not_stack(self):
        evening = fight("add redcap", "condition redcap vulnerable", "roll wren on=redcap adv dice=2/1/6/6")
        assert evening.status["roll"]["total"] == 9

    def test_a_feature_is_not_used_without_paying(self):
        evening = fight("add hag", "fear 0", "stress hag 5")
        assert "costs 1 Fear" in evening.refuses("use hag ill-wishing wren")
        assert "costs 1 Stress" in evening.refuses("use hag send")

    @pytest.mark.parametrize(
        ("damage", "words"), [(7, "Minor, 1"), (8, "Major, 2"), (14, "Major, 2"), (15, "Severe, 3")]
    )
    def test_threshold_labels(self, damage, words):
        assert f"{damage} damage, {words} HP marked" in fight("add redcap")(f"damage redcap {damage}")

    def test_a_reroll_leaves_no_fear_behind(self):
        evening = fight("roll wren dice=2/11", "reroll dice=11/2", "settle")
        assert (evening.status["fear"], wren(evening, "hope")) == (6, 3)


def test_a_hexer_twists_a_roll_with_hope_for_a_stress():
    evening = fight("add hexer", "use hexer hex wren", "report wren failure-hope", "twist", "settle")
    assert (wren(evening, "hope"), evening.status["fear"]) == (2, 7)
    assert evening.status["foes"]["jagged-knife-hexer"]["stress_marked"] == 1


def test_a_hobbled_pc_recovers_on_clearing_an_hp():
    evening = fight("add dire-wolf", "use wolf hobbling wren dice=15/1/1/1", "take")
    assert wren(evening, "conditions") == ["vulnerable"]
    evening("hp wren -1")
    assert wren(evening, "conditions") == []


@pytest.mark.parametrize(("sheets", "lines"), [("screen", ["damage wren 8"]), ("players", ["damage wren 8", "take 2"])])
def test_typing_a_blows_damage_does_not_lose_what_rides_on_it(sheets, lines):
    evening = fight(f"set sheets {sheets}", "add redcap", "use redcap cap", "attack redcap wren dice=15/5", *lines)
    assert (wren(evening, "hp_locked"), waiting(evening.campaign)) == (2, [])
