"""The numbers of a chase, its turns and its endings."""

import pytest

from gmscreen.controller.setup import Setup

from helpers import Evening

ASH = "pc add Ash speed=9 initiative=5 wyrd=2 clarity=6/6"
BRAM = "pc add Bram kind=mortal speed=9 initiative=4"
GO = "chase get home"
TWO = ("pc add Ash clarity=6/6", "pc add Bo clarity=6/6")


def evening(*lines):
    return Evening(*lines, game="changeling")


def chase(*lines):
    return evening(*lines).status["chase"]


def turns(count):
    return ["run got=1"] * count


HEDGE = {
    "H1-hedge": ([GO], "speed", 10),
    "H1-thorns": (["chase in=thorns out"], "speed", 15),
    "H1-trod": (["chase trod=3 out"], "speed", 7),
    "H2-best": (["pc add Ash clarity=4/7", "pc add Bo clarity=7/7", GO], "initiative", 3),
    "H2-floor": (["pc add Ash clarity=11/11", GO], "initiative", 0),
    "H2-none": ([BRAM, GO], "initiative", 10),
    "H3-first": ([ASH, GO], "pool", 5),
    "H3-fourth": ([ASH, GO, *turns(6)], "pool", 8),
    "H4": (
        [
            *(*TWO, "clarity ash 2", "condition ash shaken", "condition bo guilty"),
            *("chase in=thorns deadline=1 out", *turns(6), "edge hedge"),
        ],
        "pool",
        17,
    ),
    "H5": ([ASH, "condition ash inspired", "chase trod=5 out"], "pool", -1),
    "H6-half": (["pc add Ash clarity=3/6", GO], "pool", 5),
    "H6-under": (["pc add Ash clarity=3/7", GO], "pool", 6),
    "H6-once": ([*TWO, "clarity ash 2", "clarity bo 2", GO], "pool", 6),
    "H7-two-bad": ([ASH, "condition ash shaken", "condition ash guilty", GO], "pool", 6),
    "H7-cancel": ([ASH, "condition ash shaken", "condition ash guilty", "condition ash lucky good", GO], "pool", 5),
    "integrity": ([BRAM, "integrity bram 4", GO], "pool", 6),
    "bedlam": ([ASH, GO, "bedlam exceptional", "bedlam incited", "terms hedge-dice=-1"], "pool", 7),
    "bedlam-ends": ([ASH, GO, "bedlam incited", "scene"], "pool", 5),
}
TARGETS = {
    "H8": ([ASH, GO], 6),
    "H9": (
        [
            "pc add Ash speed=7 initiative=4 wyrd=1 clarity=2/6",
            "chase in=thorns danger=2 deadline=3 out",
            "runner ash debt=4",
        ],
        14,
    ),
    "H10": (
        [
            "pc add Ash speed=10 initiative=6 wyrd=3 clarity=8/8",
            "chase trod=3 milestones=2 deadline=1 out",
            "runner ash knows=some",
        ],
        4,
    ),
    "H11": (["pc add Ash kind=mortal speed=9 initiative=4", GO], 9),
    "H12": (["pc add Ash kind=huntsman speed=13 initiative=6 wyrd=3", "chase in=thorns out"], 4),
    "H13": (["pc add Ash speed=10 initiative=3 wyrd=8 clarity=7/7", GO, "runner ash knows=intimate"], 1),
    "H14": (
        ["pc add Ash speed=9 initiative=6", "chase in=outside out", "opponent add Cur speed=18 initiative=3 lead=1"],
        7,
    ),
    "against-no-initiative": (["pc add Ash speed=10 initiative=1 wyrd=0 clarity=10/10", GO], 5),
    "tireless-and-larger": ([ASH, GO, "runner hedge tireless=on", "terms hedge-larger=on"], 7),
    "tenfold": ([ASH, GO, "opponent add Gale speed=90 initiative=5"], 11),
}


@pytest.mark.parametrize("case", HEDGE)
def test_the_hedges_numbers(case):
    lines, name, value = HEDGE[case]
    assert chase(*lines)["hedge"][name] == value


@pytest.mark.parametrize("case", TARGETS)
def test_targets(case):
    lines, value = TARGETS[case]
    assert chase(*lines)["targets"]["ash"] == value


def test_h5_the_hedge_can_be_down_to_a_chance_die():
    assert "The Hedge, a chance die" in evening(*HEDGE["H5"][0])(
        "edge nobody", "run got=1", "terms hedge-dice=-1", "run"
    )


def test_a_target_shows_its_working():
    assert "target 6 (base 8 + 1 slower - 1 Initiative - 2 Wyrd)." in evening(ASH, GO)("runner ash debt=0")


def test_h15_another_pool_costs_more_each_time():
    play, pools = evening(ASH, GO), []
    for line in ("run 6 own got=1", "run 6 got=1", "run 6 own got=1"):
        play(line)
        pools.append(str(play.campaign.last_roll.pool))
        play("run got=1")
    assert pools == ["5 dice, no 10-again", "6 dice", "4 dice, no 10-again"]


@pytest.mark.parametrize(
    ("trod", "dots"),
    [*zip(["0.5", "5", "50", "500", "5,000"], range(1, 6), strict=True), ("10", 2), ("100", 3), ("50 upkeep=+2", 5)],
)
def test_h16_h17_a_trods_rating(trod, dots):
    assert evening(f"trod add Long Way {trod}").status["trods"]["long-way"]["rating"] == dots


def test_h17_a_clamped_rating_says_so():
    assert "rating 1 (2 dots for 5 miles - 3 abandoned + 2 to stay in range)" in evening()("trod add Lane 5 upkeep=-3")


def test_h18_a_milestone_for_each_dot():
    play = evening()
    assert "2 milestones, and 4 stops" in play("trod add Lane 5")
    play("milestone add lane The Well", "milestone add lane The Stile")
    assert "all named" in play.refuses("milestone add lane The Mill")


@pytest.mark.parametrize("change", ["terms deadline=1", "opponent add Cur", "terms in=hedge"])
def test_h19_when_no_chase_is_needed(change):
    play = evening(ASH, "trod add Lane 5")
    assert "No chase is needed" in play("chase trod=lane get home")
    assert play.status["chase"]["needed"] is False
    play(change)
    assert play.status["chase"]["needed"] is True


def test_h20_a_whole_chase():
    play = evening(ASH, BRAM, GO)
    assert (play.status["chase"]["targets"], play.status["chase"]["edge"]) == ({"ash": 6, "bram": 9}, None)
    play("edge ash")
    for rolled, dice, banked in [((2, 2, 1), 5, [2, 2, 1]), ((0, 3, 3), 6, [1, 5, 4]), ((5, 1, 2), 7, [6, 6, 5])]:
        play(*(f"run got={n}" for n in rolled))
        assert (play.campaign.last_roll.pool.dice, [*play.status["chase"]["successes"].values()]) == (dice, banked)
    assert "The Hedge, 10 dice" in play("edge hedge", "run got=3")
    assert play.status["chase"]["outcomes"] == {"ash": "won", "bram": "beaten", "hedge": "won"}
    assert play.status["conditions"] == {"bram": {"lost": "bad"}}
    play("rescue ash bram", "herd a cold well")
    assert (play.status["conditions"], play.status["chase"]["herded"]) == ({"ash": {"lost": "bad"}}, "a cold well")


def test_the_hedge_and_an_opponent_can_both_win():
    play = evening(ASH, GO, "opponent add Cur", "run got=1", "run got=9", "run got=8")
    assert play.status["chase"]["outcomes"] == {"ash": "beaten", "cur": "won", "hedge": "won"}


def test_an_ordinary_chase_ends_at_once_and_nobody_is_lost():
    play = evening(ASH, "chase in=outside stop him", "opponent add Thief flees=on speed=9", "edge thief")
    assert "Ash is outrun. Thief is away." in play("run got=5")
    assert (play.status["conditions"], play.status["chase"]["hedge"]) == ({}, None)


def test_the_price_is_named_first_and_paid_in_kind():
    play = evening(ASH, GO, "price bashing", "run got=0")
    assert "before anyone rolls" in play.refuses("price lethal")
    play("run got=5")
    assert play.campaign.chase.runners["ash"].bashing == 4


def test_the_edge_is_rolled_for_or_seized():
    play = evening(ASH, GO, "edge hedge")
    assert "The Hedge, 5 dice" in play("vie ash 4 got=3/1")
    assert "Ash rolls first" in play.refuses("run hedge")
    play("predict ash 2", "predict hedge 1", "run got=1", "run got=1")
    assert play.status["chase"]["edge"] == "hedge"


def test_the_thorns_offer_a_fate_for_a_dramatic_failure():
    play = evening(ASH, "chase in=thorns out", "run got=0", "worsen ash")
    assert play.campaign.fated == ["ash"]
    assert "breaking point" in play("fate ash madness")
    assert (play.campaign.fated, play.status["conditions"]) == ([], {"ash": {"madness": "bad"}})
    assert "already had that Beat" in evening(ASH, "pool 1 got=0", "worsen ash", "pool 1 got=0").refuses("worsen ash")
    play("pool 0 by=ash dice=1")
    assert play.campaign.fated == ["ash"]


def test_the_chase_follows_the_party():
    play = evening(ASH, GO, "edge ash", BRAM, "condition ash shaken", "pc remove ash")
    assert (play.status["chase"]["targets"], play.status["chase"]["edge"]) == ({"bram": 9}, None)
    assert play.status["conditions"] == {}


def test_only_ones_own_failure_can_be_worsened():
    assert "not Bram's" in evening(ASH, BRAM, GO, "run got=0").refuses("worsen bram")
    assert "not Ash's" in evening(ASH, GO, "run got=1", "run got=0").refuses("worsen ash")


def test_a_worsened_extended_roll_ruins_the_action():
    play = evening(ASH, "extended start 5 10 by=ash", "extended roll got=3", "extended roll got=0", "worsen ash")
    assert play.status["extended"] is None
    play("extended start 5 10", "extended roll got=1")
    assert play.campaign.last_roll.pool.dice == 3


def test_the_thorns_offer_a_fate_after_an_extended_roll():
    play = evening(ASH, "chase in=thorns out", "extended start 0 5 by=ash", "extended roll dice=1")
    assert play.campaign.fated == ["ash"]


def test_a_called_roll_for_the_edge_needs_no_pool():
    assert chase(ASH, GO, "vie ash got=3/1")["edge"] == "ash"


def test_arriving_by_a_trod_ends_being_lost():
    assert evening(ASH, "condition ash lost", "chase trod=2 home", "finish").status["conditions"] == {}


def test_set_up_takes_a_game_typed_by_name():
    setup = Setup()
    for key in ("enter", *"Changeling", "enter"):
        setup.press(key)
    assert setup.answers[1] == ["changeling"]
