"""What outlasts a chase, and a split party's two chases."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from gmscreen.controller import Controller
from gmscreen.engine.schema import WrongValue, build, tables
from gmscreen.games.changeling import conditions
from gmscreen.games.changeling.chases import numbers
from gmscreen.games.changeling.reference_lines import cards
from gmscreen.storage.upgrades import migrated
from gmscreen.table.table import decode
from gmscreen.widgets.changeling.board import board

from helpers import Evening, command, new_table, press, status_of

HUNT = ("pc add Ash", "chase Get away", "opponent add Rider huntsman=on", "herd a cave", "edge ash")
SPLIT = ("pc add Ash", "pc add Bo", "chase who=ash Get home", "edge ash", "run got=2", "chase who=bo in=thorns Hide")


def evening(*lines):
    return Evening(*lines, game="changeling")


@pytest.fixture
def at_the_screen(path):
    with closing(new_table(path, "pc add Ash", "pc add Bo kind=mortal", game="changeling")) as table:
        yield Controller(table)


@pytest.mark.parametrize(
    ("rolls", "verdict", "taken"),
    [
        ((1, 1, 8), "Ash and Rider are Lost. The Hedge herds Ash and Rider to a cave.", ["ash", "rider"]),
        ((1, 9, 8), "before Initiative. The Hedge herds Ash to a cave.", ["ash"]),
        ((1, 9, 1), "Ash is Lost. Rider catches up, with one instant action before Initiative.", []),
        ((12,), "Ash made it. Rider falls behind.", []),
    ],
)
def test_whom_the_hedge_herds(rolls, verdict, taken):
    play = evening(*HUNT)
    assert play(*(f"run got={n}" for n in rolls)).endswith(verdict)
    assert play.status["chase"]["taken"] == taken


def test_the_recap_tells_of_herding_and_parting(path):
    lines = (*HUNT, "run got=1", "run got=1", "run got=8", "pc add Bo", "chase Go on", "chase who=bo Hide")
    new_table(path, *lines, game="changeling").close()
    told = " ".join(command("do", path, "recap").stdout.split())
    assert "Ash and Rider were Lost. The Hedge herded Ash and Rider to a cave." in told
    assert "Bo set out on their own in the Hedge: Hide." in told


def test_damage_outlasts_the_chase_and_overflows():
    play = evening("pc add Ash stamina=1", "chase Go", "price bashing", *["run got=0", "run got=1"] * 3)
    assert "must roll Stamina" in play("run got=0")
    play("finish")
    assert [play.status["party"]["ash"][name] for name in ("health", "bashing", "lethal")] == [6, 4, 2]
    play("body ash bashing=0", "pc remove ash")
    assert play.campaign.bodies == {}


@pytest.mark.parametrize(("line", "bashing"), [("finish", 2), ("run got=5", 4), ("body ash bashing=0", 0)])
def test_an_older_saves_damage_is_on_its_health(line, bashing):
    play = evening("pc add Ash", "chase Go", "price bashing", "run got=0")
    older = migrated({"game": "changeling", **tables(replace(play.campaign, bodies={}))}, 1)
    play.campaign = build({key: value for key, value in older.items() if key != "game"}, play.game.state)
    assert play.status["party"]["ash"]["bashing"] == 2
    play(line)
    assert play.status["party"]["ash"]["bashing"] == bashing


@pytest.mark.parametrize(("label", "by"), [("Bo", "bo"), ("Mend", "ash"), ("The Hedge", "hedge"), ("The roll", None)])
def test_an_older_saves_last_roll_finds_its_roller(label, by):
    older = {"party": {"ash": {"name": "Ash"}, "bo": {"name": "Bo"}}, "extended": {"name": "Mend", "by": "ash"}}
    assert migrated({"game": "changeling", "last_roll": {"label": label}, **older}, 1)["last_roll"].get("by") == by


def test_a_namesake_cannot_worsen_the_others_failure():
    play = evening("pc add Ash", "pc add Ash", "pool 3 by=ash-2 got=0")
    assert "only their own failure" in play.refuses("worsen ash")
    play("worsen ash-2")
    assert play.campaign.worsened == ("ash-2",)


def test_beats_are_kept():
    play = evening("pc add Ash", "pool 1 got=0", "worsen ash", "condition ash shaken", "lift ash shaken")
    play("condition ash guilty", "lift ash guilty faded", "session")
    assert play.status["party"]["ash"]["beats"] == 2
    assert play("beats ash +3") == "Ash has 5 Beats, enough for 1 Experience."


def test_breaking_points_wait_until_they_are_faced(at_the_screen):
    press(at_the_screen, ":condition ash shaken⏎:condition bo guilty⏎cin=thorns out⏎1K2⏎")
    ash, bo = status_of(at_the_screen.table)["party"].values()
    assert (ash["clarity"], ash["breaking_points"], ash["breaking_point_due"]) == (2, 1, False)
    assert bo["breaking_point_due"]
    press(at_the_screen, "K1⏎T+1⏎H⏎1 lethal⏎")
    ash, bo = status_of(at_the_screen.table)["party"].values()
    assert (bo["integrity"], bo["breaking_point_due"]) == (6, False)
    assert (ash["beats"] + bo["beats"], ash["lethal"] + bo["lethal"]) == (1, 1)


def test_the_sheet_has_health(at_the_screen):
    press(at_the_screen, "1Helethal=1⏎i")
    assert "7 boxes, 1 lethal" in str(at_the_screen.page.body)


def test_every_condition_and_tilt_has_an_entry():
    assert {*conditions.KNOWN, "insensate", "insane"} <= {title.lower() for title in cards()}


def test_a_split_party_runs_two_chases():
    play = evening(*SPLIT)
    assert decode("changeling", tables(play.campaign)) == play.campaign
    assert play.status["other_chases"][0]["successes"] == {"ash": 2, "hedge": 0}
    play("run got=1", "switch", "run got=1", "run ash got=9", "finish")
    assert (play.status["chase"]["successes"], play.status["other_chases"]) == ({"bo": 1, "hedge": 0}, [])
    assert play.status["party"]["ash"]["place"] == "At their goal: Get home"


def test_naming_a_traveller_turns_to_their_chase():
    play = evening(*SPLIT)
    assert play("edge ash").startswith("Over to Ash: Get home.")


def test_a_waiting_chase_follows_the_party():
    assert evening(*SPLIT, "pc remove ash").status["other_chases"] == []
    assert evening(*SPLIT, "chase Together").status["other_chases"] == []
    assert evening(*SPLIT, "pc edit ash wyrd=10").status["other_chases"][0]["over"]


def test_nobody_runs_in_two_chases():
    campaign = evening(*SPLIT).campaign
    with pytest.raises(WrongValue, match="two chases"):
        decode("changeling", tables(replace(campaign, other_chases=(campaign.chase,))))


def test_splitting_and_switching_by_keys(at_the_screen):
    press(at_the_screen, "cGet home⏎ebo⏎asplit⏎bo Hide⏎")
    assert status_of(at_the_screen.table)["chase"]["goal"] == "Hide"
    press(at_the_screen, "x")
    chase = status_of(at_the_screen.table)["chase"]
    assert (chase["goal"], [*chase["targets"]], chase["edge"]) == ("Get home", ["ash"], None)
    press(at_the_screen, "cTurn back⏎")
    assert [chase.goal for chase in at_the_screen.table.campaign.chases] == ["Turn back", "Hide"]


def test_an_opponent_is_kept_by_keys(at_the_screen):
    press(at_the_screen, "cGo⏎oRider speed=13 tireless=on⏎flethal⏎erider⏎=12⏎=1⏎k⏎⏎cAgain⏎o⏎")
    chase = at_the_screen.table.campaign.chase
    assert (chase.goal, chase.opponents["rider"].speed) == ("Again", 13)
    assert (chase.runners["rider"].tireless, chase.runners["rider"].banked) == (True, 0)


def test_a_kept_opponent_comes_back_by_name_with_their_wounds():
    play = evening(*HUNT, "opponent keep rider", "price lethal", "run got=1", "run got=0", "chase Again")
    play("opponent add rider")
    assert (play.campaign.chase.opponents["rider"].huntsman, play.campaign.chase.runners["rider"].lethal) == (True, 1)
    play("finish", "opponent forget rider")
    assert play.status["opponents"] == {}


def test_enter_alone_rolls_an_ordinary_pool(at_the_screen):
    press(at_the_screen, "cGo⏎eash⏎⏎⏎")
    assert at_the_screen.table.campaign.last_roll.pool.dice == 4


def test_the_board_leaves_the_pointer_to_the_selected_traveller():
    campaign = evening(*HUNT).campaign
    drawn = "".join(span.text for row in board(campaign, campaign.chase, 76, 12) for span in row)
    assert "to roll" in drawn
    assert "▸" not in drawn
    assert "target 8 (base 8 + 1 slower - 1 Wyrd)" in drawn


@pytest.mark.parametrize("line", ["opponent return rider", "opponent add Rider"])
def test_a_kept_opponent_runs_in_one_chase_at_a_time(line):
    played = evening(*HUNT, "pc add Bo", "opponent keep rider", "chase who=bo Hide")
    assert "still in another chase" in played.refuses(line)
    assert "Rider comes back" in played(f"{line} anyway")


@pytest.mark.parametrize(("game", "defense"), [("changeling", 5), ("fates-harvest", 2)])
def test_only_second_edition_adds_athletics_to_defense(game, defense):
    played = Evening("pc add Ash wits=4 dexterity=2 athletics=3", game=game)
    assert played.status["party"]["ash"]["defense"] == defense
    assert f"Defense {defense} (2 Dexterity" in played("body ash")


def test_the_hedges_pool_counts_one_in_the_singular():
    played = evening(*HUNT, "condition ash shaken", "run got=1", "run got=1", "run got=1")
    assert str(numbers.hedge_pool(played.campaign)) == "pool 7 (base 5 + 1 turn + 1 bad Condition)"


@pytest.mark.parametrize(
    ("title", "rule"),
    [
        ("Lost", "Wits + Survival"),
        ("Madness", "(10 - Integrity) dice"),
        ("Frightened", "cannot go near"),
        ("Insensate", "Defense still counts"),
        ("Insane", "Social rolls lose 3"),
    ],
)
def test_an_entry_gives_its_rule_and_sends_the_rest_to_the_book(title, rule):
    assert rule in " ".join(cards()[title].values())
    assert "your book" in cards()[title]["Book"]
