"""The rules that a party might otherwise walk round, NPCs, and a split party."""

import pytest

from gmscreen.games.fates_harvest.status import status_lines

from helpers import Evening, command

DEEP = ("pc add Ash", "pc add Rue", "gate make ash Door", "gate key door a song", "enter ash", "depth deep")


def play(*lines):
    return Evening(*lines, game="fates-harvest")


def dice(evening, line):
    evening(line)
    return evening.campaign.last_roll.pool.dice


def minutes(evening):
    return [stay["minutes"] for stay in evening.status["inside"].values()]


@pytest.mark.parametrize(
    ("first", "line"),
    [
        ("wait 3d", "gate open ash door"),
        ("wait 3d", "gate open ash door roll"),
        ("wait 3d", "unlock ash door"),
        ("gate open rue door", "leave"),
        ("gate make rue Arch", "leave ash gate=arch"),
    ],
)
def test_no_known_gate_skips_the_deep_search(first, line):
    evening = play(*DEEP, first)
    assert "Deep Hedge" in evening.refuses(line)
    evening(f"{line} anyway")
    play(*DEEP, "seek start ash home", "seek roll got=20", first, line)


@pytest.mark.parametrize(
    "lines", [("depth deep",), ("depth deep who=rue",), ("depth deep who=rue", "leave ash"), ("split rue",)]
)
def test_a_found_gate_serves_only_those_beside_it(lines):
    evening = play("pc add Ash", "pc add Rue", "enter", "seek start ash home", "seek roll got=5", *lines)
    evening.refuses("leave rue")
    assert "Out of the Hedge" in evening("leave rue anyway")


@pytest.mark.parametrize("lines", [("path on 1h", "travel start rue York"), ("travel start rue York anyway",)])
def test_a_lost_trod_must_be_found_and_clarity_rolled_again(lines):
    evening = play("pc add Ash", "pc add Rue", "enter", "travel start ash Leeds", "travel roll got=1")
    evening("travel roll got=dramatic")
    assert all("must find another" in evening.refuses(f"travel start {pc} York") for pc in ("ash", "rue"))
    assert "Rue keeps the path" in evening(*lines, "travel roll got=1")


@pytest.mark.parametrize("later", ["wait 1m", "wait 2d", "scene", "session"])
def test_a_mortal_follows_only_a_guide_in_sight(later):
    evening = play("pc add Ash", "pc add Bram kind=mortal", "enter ash", later)
    assert "out of sight" in evening.refuses("follow bram ash")
    assert "Into the Hedge" in evening("follow bram ash anyway")


@pytest.mark.parametrize(("wyrd", "lasts", "bonus"), [(2, "10m", 1), (4, "30m", 2), (5, "1h", 3)])
def test_a_trace_lingers(wyrd, lasts, bonus):
    evening = play(f"pc add Ash wyrd={wyrd}", "enter", "leave anyway", "scene", f"wait {lasts}")
    assert dice(evening, "track ash 4 got=1") == 4 + bonus
    evening("wait 1m")
    assert "no trace" in evening.refuses("track ash 4")
    assert dice(evening, "track ash 4 got=1 anyway") == 4


def test_a_strong_trace_lasts_the_scene():
    assert dice(play("pc add Ash wyrd=5", "enter", "leave anyway", "wait 5h"), "track ash 4 got=1") == 7


def test_an_npc_duels_without_joining_or_slowing_the_party():
    evening = play("pc add Ash wyrd=6", "opponent add Rook clarity=10", "gate make ash Arch", "enter")
    assert [list(evening.status[key]) for key in ("party", "npcs", "inside")] == [["ash"], ["rook"], ["ash"]]
    evening("duel start ash rook first-blood", "duel body got=1")
    assert (evening.status["npcs"]["rook"]["bashing"], evening.status["checks"]) == (1, [])
    assert "takes 4 hours" in evening("travel start ash Leeds", "travel roll got=1", "travel roll got=1")
    evening("depth deep", "leave anyway", "enter")
    assert [evening.campaign.ground(pc).deep for pc in ("ash", "rook")] == [False, True]
    assert "travellers" not in evening("opponent remove rook")


def test_the_ensorcelled_stay_mortal():
    evening = play("pc add Ash", "pc add Bram kind=mortal", "ensorcel bram ash", "enter", "path off", "wait 1h")
    assert (evening.status["ensorcelled"], evening.status["party"]["bram"]["integrity"]) == ({"bram": "Ash"}, 6)
    assert "Only a mortal" in evening.refuses("ensorcel ash Maren")
    evening("ensorcel bram none")
    assert evening.status["ensorcelled"] == {}


@pytest.mark.parametrize("parting", ["split bram", "path off who=bram"])
def test_a_split_party_has_its_own_clocks(parting):
    evening = play("pc add Ash", "pc add Bram kind=mortal", "enter", parting, "seek start ash unfamiliar")
    evening("seek roll got=0")
    assert (minutes(evening), evening.status["party"]["bram"]["integrity"]) == ([180, 0], 7)
    evening("wait 1h who=bram")
    assert (minutes(evening), evening.campaign.clock) == ([180, 60], 180)
    evening("rejoin bram ash", *["time on"] * parting.startswith("path"))
    assert (minutes(evening), evening.campaign.groups) == ([180, 180], [["ash", "bram"]])


@pytest.mark.parametrize(
    "lines",
    [
        ("travel start rook Leeds", "travel roll"),
        ("mark add Queen", "mark read rook queen"),
        ("sin rook 5", "check roll"),
        ("seek start rook home", "seek roll"),
        ("track ash by=rook",),
        ("roll rook wits politics",),
    ],
)
def test_a_broken_will_reaches_every_roll(lines):
    evening = play("pc add Ash", "pc add Rook", "enter", "duel start ash rook death", "duel mind got=4/0", *lines)
    assert "-2 broken will" in evening.campaign.last_roll.working


@pytest.mark.parametrize("leader", [0, 1])
def test_a_companions_exceptional_roll_speeds_the_journey(leader):
    evening = play("pc add Ash", "pc add Rue wyrd=6", "enter", "travel start ash Leeds", "travel roll got=1")
    assert "takes 4 hours" in evening(f"travel roll got={leader}", "travel roll got=5")


@pytest.mark.parametrize("lines", [("path off", "wait 9h", *["time on"] * 6), ("integrity bram 0",)])
def test_integrity_0_is_explained_once(lines):
    evening = play("pc add Bram kind=mortal", "enter anyway")
    assert "no Integrity left" in evening(*lines)
    assert "no Integrity left" not in evening("wait 1h")


def test_plain_status_has_the_ground_and_one_title(path):
    command("new", path, "--game", "fates-harvest")
    for line in ("pc add Ash", "enter", "depth deep", "path off", "chased on"):
        command("do", path, line)
    told = command("status", path).stdout
    assert told.count("session 1, scene 1") == 1
    assert "Deep Hedge, off the path, chased" in told


def test_anyway_is_no_part_of_a_gates_name():
    assert list(play("pc add Ash glamour=0", "gate make ash Old Arch anyway").status["gates"]) == ["old-arch"]


def test_each_group_keeps_its_own_search():
    evening = play("pc add Ash", "pc add Rue", "enter", "seek start ash unfamiliar", "seek roll got=2")
    assert "searching already" in evening.refuses("seek start rue home")
    evening("split rue", "seek start rue home", "seek roll got=1")
    assert "Ash's search: 2 of 5" in evening("seek next")
    assert "Rue's search: 1 of 5" in evening("seek roll got=3", "leave ash")
    assert minutes(evening) == [181]


def test_npcs_take_no_travellers_place():
    evening = play("opponent add Rook", *(f"pc add {name}" for name in "ABCDEFGH"), "opponent add Tam")
    assert (len(evening.status["party"]), len(evening.status["npcs"])) == (8, 2)
    assert all("8 travellers" in evening.refuses(line) for line in ("pc add Ivy", "opponent switch rook"))


def test_one_anyway_opens_a_deep_gate_and_lets_them_through():
    assert "Out of the Hedge" in play(*DEEP, "gate open ash door anyway")("leave")


@pytest.mark.parametrize("line", ["leave", "leave bo", "leave bo gate=arch"])
def test_a_gate_opened_inside_serves_only_its_own_group(line):
    evening = play("pc add Ash", "pc add Bo kind=mortal", "enter", "split bo", "gate make ash Arch")
    assert "Arch was opened far from Bo" in evening.refuses(line)
    evening(f"{line} anyway")
    assert "bo" not in evening.status["inside"]


@pytest.mark.parametrize("apart", ["ash", "bo"])
def test_those_who_rejoin_share_the_open_gate(apart):
    evening = play("pc add Ash", "pc add Bo", "enter", f"split {apart}", "gate make ash Arch", "rejoin bo ash")
    assert "Ash and Bo" in evening("leave")


def test_plain_status_tells_owed_rolls_apart():
    evening = play("pc add Bo kind=mortal", "enter anyway", "path off", "wait 2h", "time on")
    assert [line for line in status_lines(evening.campaign) if line.startswith("Owed")] == [
        "Owed: Bo to notice the drain, pool 6 (6 Integrity).",
        "Owed: Bo to notice the drain, pool 5 (5 Integrity).",
    ]
