"""The worked cases F1-F20, and the rules around them, played as lines."""

import pytest

from helpers import Evening


def play(*lines):
    return Evening(*lines, game="fates-harvest")


def dice(evening, line):
    evening(line)
    return evening.campaign.last_roll.pool.dice


def duel(ash="", rook="", ending="death"):
    return play(f"pc add Ash {ash}", f"pc add Rook {rook}", "enter", f"duel start ash rook {ending}")


@pytest.mark.parametrize(("sheet", "seconds"), [("wyrd=1", 3), ("wyrd=4", 12), ("kind=fae-touched", 3)])
def test_f1_a_gate_stays_open_by_wyrd_from_its_last_use(sheet, seconds):
    evening = play(f"pc add Ash {sheet}", "gate make ash Arch", "enter")
    assert (evening.status["gates"]["arch"]["open_for"], evening.status["party"]["ash"]["glamour"]) == (seconds, 4)
    evening("gate turn")
    assert evening.status["gates"]["arch"]["open_for"] == seconds - 3


def test_f2_no_new_gate_without_glamour_or_in_the_deep():
    assert "no Glamour" in play("pc add Ash glamour=0").refuses("gate make ash Arch")
    assert "Deep Hedge" in play("pc add Ash", "enter", "depth deep").refuses("gate make ash Arch")


def test_an_old_gate_opens_to_a_wyrd_roll_unless_blocked():
    evening = play("pc add Ash wyrd=2", "gate add Arch", "gate open ash arch roll dice=3/4")
    assert "shut" in evening.refuses("enter gate=arch")
    evening("gate open ash arch roll dice=8/4", "enter", "gate block arch")
    assert (evening.status["party"]["ash"]["glamour"], evening.status["inside"]["ash"]["gate"]) == (5, "arch")
    assert "blocked" in evening.refuses("gate open ash arch")
    assert "no way out" in evening.refuses("leave")


def test_f3_the_search_pool():
    evening = play("pc add Ash investigation=2 wyrd=3", "enter", "chased on", "path off", "seek start ash home known")
    assert dice(evening, "seek roll got=0") == 3
    assert evening.campaign.last_roll.working == (
        "pool 3 = 2 Intelligence, +2 Investigation, +3 Wyrd, +2 known gate, -3 chased, -3 off the path"
    )


@pytest.mark.parametrize(
    ("hours", "goal"),
    [(0.5, 2), (4, 5), (12, 8), (30, 10), (100, 15), (200, 20), (1, 5), (8, 5), (24, 8), (48, 10), (168, 15)],
)
def test_f4_the_goal_by_time_inside(hours, goal):
    assert play("pc add Ash", "enter", f"wait {hours}h").status["clock"]["goal"] == goal


def test_f5_the_goal_rises_during_the_search():
    evening = play("pc add Ash", "enter", "wait 7h", "seek start ash unfamiliar")
    for got, total, hours, found in [(3, 3, 10, False), (2, 5, 13, False), (3, 8, 16, True)]:
        evening(f"seek roll got={got}")
        search = evening.status["search"]
        assert (search["total"], search["goal"], search["found"]) == (total, 8, found)
        assert evening.status["clock"]["minutes"] == hours * 60
    evening("leave")
    assert (evening.status["inside"], evening.status["search"]) == ({}, None)


def test_helpers_roll_first():
    evening = play("pc add Ash investigation=1", "pc add Rook investigation=1", "enter")
    evening("seek start ash home helpers=rook")
    assert dice(evening, "seek roll dice=8/9/2/2") == 4 + 2


@pytest.mark.parametrize(
    ("sheet", "pool"), [("investigation=2", 2), ("investigation=2 specialties=hedge", 6), ("intelligence=5", 2)]
)
def test_f6_a_mortal_searches(sheet, pool):
    evening = play("pc add Bram kind=mortal intelligence=3", f"pc edit bram {sheet}", "enter anyway")
    evening("seek start bram home")
    assert dice(evening, "seek roll got=0") == pool
    assert "cannot find the way" in evening.refuses("travel start bram Leeds")


def test_f7_travel_time():
    def rolled(*results):
        evening = play(*(f"pc add {name} wyrd={n}" for name, n in [("Ash", 1), ("Bay", 3), ("Cob", 6)]), "enter")
        evening("travel start ash Leeds", *(f"travel roll got={got}" for got in (1, *results)))
        return evening

    for leader, hours in [(1, 9), (5, 4)]:
        assert f"{hours} hours inside" in rolled(leader, 0, 1)("travel go")
    assert "how long the walk" in rolled(0, 1, 1).refuses("travel go")
    assert "30 hours inside" in rolled(0, 1, 1)("travel go 30h")
    lost = rolled(5, "dramatic").status
    assert (lost["journey"], lost["ground"]["off_path"]) == (None, True)


def test_f8_off_the_trod():
    evening = play("pc add Ash intelligence=3 survival=2 wyrd=10", "enter", "travel start ash Leeds")
    assert [dice(evening, "travel roll got=0"), dice(evening, "travel roll got=0")] == [7, 2]
    assert "under an hour" in evening("travel end", "travel start ash York", "travel roll got=1")


def test_f9_vice():
    evening = play("pc add Bram kind=mortal")
    assert "needs an open gate" in evening.refuses("enter")
    assert "a lure" in evening("vice bram dice=8/2")
    assert evening.campaign.last_roll.pool.dice == 2
    evening(evening.played.card.offers[0].line)
    assert list(evening.status["inside"]) == ["bram"]


def test_a_mortal_follows_or_researches_a_key():
    evening = play("pc add Ash", "pc add Bram kind=mortal academics=2", "gate add Arch", "enter ash", "anchor lost")
    assert "out of sight" in evening.refuses("follow bram ash")
    assert "no key" in evening.refuses("unlock bram arch")
    assert "5 of 5 after 2 months" in evening("research bram arch 5 got=3", "research bram arch got=2")
    evening("unlock bram arch")
    assert evening.status["inside"]["bram"]["gate"] == "arch"


def test_f10_an_hour_off_the_path_costs_a_dot():
    evening = play("pc add Bram kind=mortal", "enter anyway", "wait 5h", "path off", "wait 90m", "wait 90m", "time on")
    assert evening.status["party"]["bram"]["integrity"] == 4
    assert [dice(evening, "check roll got=0") for _ in range(3)] == [6, 5, 4]


def test_f11_sins_wait_for_the_exit():
    evening = play("pc add Bram kind=mortal", "enter anyway", "sin bram 7", "sin bram 4", "sin bram 6")
    assert evening.status["checks"] == []
    evening("leave anyway")
    # Each lost dot is followed by a roll of the new rating against a derangement.
    assert [dice(evening, "check roll got=0") for _ in range(4)] == [3, 6, 3, 5]
    bram = evening.status["party"]["bram"]
    assert (bram["integrity"], bram["derangements"], evening.status["checks"]) == (5, 2, [])


@pytest.mark.parametrize(("clarity", "pools"), [(10, [5]), (9, [])])
def test_f12_entering_is_a_sin(clarity, pools):
    assert [check["pool"] for check in play(f"pc add Ash clarity={clarity}", "enter").status["checks"]] == pools


@pytest.mark.parametrize(("clarity", "anchor", "pools"), [(8, "kept", [4]), (8, "lost", [3]), (7, "kept", [])])
def test_f13_attacking_a_mind_is_a_sin(clarity, anchor, pools):
    evening = duel(f"clarity={clarity}")
    evening(f"anchor {anchor}", "duel mind got=0/0")
    assert [check["pool"] for check in evening.status["checks"]] == pools
    if pools:
        evening("check roll got=0")
        assert dice(evening, "check roll got=1") == 7


@pytest.mark.parametrize(("wyrd", "bonus"), [(2, 1), (4, 2), (6, 3), (9, 3)])
def test_f14_trackers(wyrd, bonus):
    evening = play(f"pc add Ash wyrd={wyrd}", "enter")
    assert dice(evening, "track ash 4 got=1") == 4 + bonus
    if wyrd == 9:
        evening("shape ash small got=dramatic")
        assert evening.status["traces"]["ash"]["trackers"] == 6
        evening("leave anyway", "enter")
        assert evening.status["traces"]["ash"]["trackers"] == 3


def test_f15_shaping():
    assert "takes Wyrd 7" in play("pc add Ash wyrd=6", "enter").refuses("shape ash small")
    evening = play("pc add Ash wyrd=7", "enter")
    assert dice(evening, "shape ash notable receptive got=0") == 6
    evening("shape ash notable got=1", "wait 2d")
    assert (evening.status["party"]["ash"]["glamour"], len(evening.status["shapings"])) == (4, 1)
    assert "fades" in evening("scene")


@pytest.mark.parametrize(("rows", "pool"), [("best", 6), ("sum", 8)])
def test_f16_a_new_path(rows, pool):
    evening = play("pc add Ash wyrd=8 specialties=hedge-shaping", "enter", "wait 1w", f"set shaping {rows}")
    assert dice(evening, "shape ash path got=1") == pool
    assert ["fades" in evening(line) for line in ("wait 59m", "wait 1m")] == [False, True]


def test_a_mark_lasts_the_reign():
    evening = play("pc add Ash politics=2", "mark add Maren", "mark add Tam under=maren", "mark here maren", "wait 9w")
    assert "how loyal Tam is to Maren" in evening("mark read ash tam dice=8/1/1/1")
    evening("mark end maren")
    assert (list(evening.status["marks"]), evening.status["domain"]) == (["tam"], "")


def test_f17_the_victim_resists():
    assert dice(duel(rook="clarity=2 resolve=3 composure=2"), "duel mind got=1/1") == 4


@pytest.mark.parametrize(("got", "left"), [("3/1", 1), ("2/2", 4)])
def test_f18_the_victim_loses_the_attackers_successes(got, left):
    evening = duel()
    evening(f"duel mind got={got}")
    assert evening.status["party"]["rook"]["willpower"] == left


def test_f19_a_broken_will():
    evening = duel(rook="willpower=2 wits=5")
    evening("duel mind got=3/0")
    assert evening.status["party"]["rook"]["willpower"] == 0
    assert [dice(evening, "duel hedge got=0"), dice(evening, "pool 6 by=rook got=0")] == [3, 4]
    evening("extended start 6 10 by=rook")
    assert dice(evening, "extended roll got=1") == 4


def test_f20_the_hedge_rebels():
    evening = duel("wits=3 wyrd=2", "wyrd=4")
    evening("body rook armor=1 defense=3")
    assert dice(evening, "duel hedge dice=1") == 0
    ash = evening.status["party"]["ash"]
    assert (ash["glamour"], ash["lethal"]) == (4, 2)


@pytest.mark.parametrize(
    ("ending", "blow", "winner"),
    [
        ("first-blood", "body got=1", "ash"),
        ("unconscious", "body got=6", ""),
        ("unconscious", "body got=7", "ash"),
        ("death", "body got=7", ""),
        ("death", "body got=14", "ash"),
        ("death", "hedge got=7", "ash"),
        ("broken", "mind got=4/0", "ash"),
        ("yield", "yield", "rook"),
    ],
)
def test_a_duel_runs_to_its_stated_end(ending, blow, winner):
    evening = duel(ending=ending)
    evening(f"duel {blow}")
    assert evening.status["duel"]["winner"] == winner


def test_duellists_share_a_gate():
    evening = play("pc add Ash", "pc add Rook", "gate make ash Arch", "enter ash", "gate make rook Door", "enter")
    assert "different gates" in evening.refuses("duel start ash rook death")


def test_a_split_party_has_its_own_ground():
    party = ("pc add Ash investigation=2", "pc add Rue wyrd=3", "pc add Bram kind=mortal", "pc add Cy kind=mortal")
    evening = play(*party, "enter", "path off who=bram,rue", "depth deep who=rue", "wait 2h", "time on")
    assert [evening.status["party"][pc]["integrity"] for pc in ("bram", "cy")] == [5, 7]
    assert [stay["adrift"] for stay in evening.status["inside"].values()] == [False, True, False, False]
    assert "Deep Hedge" in evening.refuses("gate make rue Arch")
    evening("gate make ash Arch", "seek start ash home", "travel start rue Market", "travel roll got=1")
    assert (evening.status["search"]["pool"], evening.status["journey"]["hours"]) == (5, 7)
    evening("path on 10m", "depth near")
    assert not any(stay["apart"] for stay in evening.status["inside"].values())


def test_the_fae_touched_count_as_wyrd_one():
    assert play("pc add Ash kind=fae-touched wyrd=4", "enter").status["traces"]["ash"]["trackers"] == 1


@pytest.mark.parametrize(
    ("line", "pool"), [("shape ash small", 9), ("track ash by=ash", 7), ("mark read ash queen", 2)]
)
def test_willpower_can_be_spent_on_any_action(line, pool):
    evening = play("pc add Ash wyrd=7", "enter", "mark add Queen")
    assert (dice(evening, f"{line} willpower got=1"), evening.status["party"]["ash"]["willpower"]) == (pool, 3)


def test_the_fallen_start_no_duel():
    evening = duel(ending="unconscious")
    evening("duel body got=7")
    assert "no Health left" in evening.refuses("duel start ash rook death")
