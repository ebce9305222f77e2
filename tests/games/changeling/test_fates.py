"""What the Thorns take, how it comes back, and how the recap tells it."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from gmscreen.controller import Controller
from gmscreen.engine.move import facts_in
from gmscreen.games.changeling.facts import ChaseEnded, TiltEnded
from gmscreen.notebook import recap

from helpers import Evening, new_table, press

THORNS = ("pc add Ash clarity=7 survival=3", "pc add Bo survival=2", "chase in=thorns Get home")
TAKEN = (*THORNS, "edge ash", "run ash got=0", "worsen ash", "fate ash arcadia")


def evening(*lines):
    return Evening(*lines, game="changeling")


def of(play, pc):
    return play.status["party"][pc]


@pytest.mark.parametrize(("fate", "place"), [("arcadia", "In Arcadia"), ("den", "In a hobgoblin's den")])
def test_a_captive_is_out_of_the_chase_and_its_numbers(fate, place):
    play = evening(*THORNS, "condition ash shaken", "edge ash", "run ash got=0", "worsen ash")
    assert play.status["chase"]["hedge"] == {"speed": 15, "initiative": 3, "pool": 9, "target": 8}
    play(f"fate ash {fate}")
    chase = play.status["chase"]
    assert (chase["outcomes"]["ash"], chase["edge"], chase["next"]) == ("captive", None, "bo")
    assert (chase["hedge"]["initiative"], chase["hedge"]["pool"], [*chase["targets"]]) == (6, 8, ["bo"])
    assert [of(play, "ash")[key] for key in ("place", "captive", "fates")] == [place, fate, [fate]]
    play("run got=1", "run got=1")
    assert play.status["chase"]["next"] == "bo"
    assert "out of the running" in play.refuses("run ash got=3")


@pytest.mark.parametrize("line", ["chase Go on", "finish", "whereabouts An inn", "session", "walk start lane"])
def test_nothing_for_everyone_fetches_a_captive(line):
    play = evening(*TAKEN, "trod add Lane 5", "run got=9", line)
    assert (of(play, "ash")["captive"], of(play, "ash")["place"]) == ("arcadia", "In Arcadia")
    assert all(each.runners["ash"].outcome == "captive" for each in play.campaign.chases if "ash" in each.runners)


def test_the_chase_ends_with_its_last_traveller_who_may_then_escape():
    play = evening("pc add Ash", "chase in=thorns Hunt", "opponent add Hare flees=on", "fate ash den")
    chase = play.status["chase"]
    assert (chase["over"], chase["next"], chase["taken"]) == (True, None, [])
    assert chase["outcomes"] == {"ash": "captive", "hare": "won", "hedge": "won"}
    assert "who=ash" in play.refuses("chase Home")
    play("chase who=ash Escape", "run got=0", "run got=9", "finish")
    assert of(play, "ash")["place"] == "In a hobgoblin's den"
    play("chase who=ash Escape", "run got=12")
    assert not of(play, "ash")["captive"]


def test_a_rescue_brings_them_back_only_if_it_is_won():
    play = evening(*TAKEN, "rescue ash")
    assert (play.status["chase"]["rescuing"], play.status["chase"]["targets"]) == (["ash"], {"bo": 10})
    play("run got=1", "run got=8")
    assert of(play, "ash")["captive"] == "arcadia"
    play("rescue ash", "run got=10")
    assert (of(play, "ash")["captive"], of(play, "ash")["place"]) == ("", "Back with Bo")
    play("chase Home")
    assert [*play.status["chase"]["targets"]] == ["ash", "bo"]


@pytest.mark.parametrize(("how", "held"), [("", ["bo"]), ("stay", ["ash", "bo"])])
def test_a_winner_may_give_it_up_for_a_captive(how, held):
    assert evening(*TAKEN, "run got=9", f"rescue bo ash {how}").campaign.captives == held


def test_one_rescue_is_not_good_for_a_second_fate():
    play = evening("pc add Cy", *THORNS, "fate ash den", "rescue ash", "run got=12", "fate ash arcadia")
    assert play.campaign.captives == ["ash"]


def test_one_set_free_takes_up_the_chase_again():
    assert evening(*TAKEN, "free ash").status["chase"]["outcomes"]["ash"] == "running"


def test_no_fate_is_lost_to_a_second_or_to_the_end_of_the_chase():
    assert evening(*THORNS, "run got=dramatic", "run got=dramatic", "finish").campaign.fated == ["ash", "bo"]


def test_an_older_save_still_has_its_fate_waiting():
    play = evening(*THORNS)
    play.campaign = replace(play.campaign, chase=replace(play.campaign.chase, fated="bo"))
    assert of(play, "bo")["fate_due"]
    play("fate bo lost")
    assert not play.campaign.fated


def test_the_insensate_act_only_for_a_willpower():
    play = evening(*THORNS, "runner ash banked=2", "fate ash insensate")
    for line in ("run ash got=2", "roll ash wits survival", "pool 3 by=ash", "vie ash"):
        assert "Insensate" in play.refuses(line)
    play("pass", "run got=1", "run got=1")
    assert play.status["chase"]["successes"]["ash"] == 2
    play("run ash willpower got=1")
    assert (play.campaign.last_roll.pool.dice, of(play, "ash")["willpower"]) == (5, 3)
    play("chase Elsewhere")
    assert of(play, "ash")["tilts"] == ["insensate"]


@pytest.mark.parametrize("line", ["scene", "session", "hurt ash 1 bashing", "recover ash insensate"])
def test_how_insensate_ends(line):
    assert of(evening(*THORNS, "fate ash insensate", line), "ash")["tilts"] == []


def test_the_insane_roll_last_until_they_steady_themselves():
    play = evening(*THORNS, "edge ash", "fate ash insane", "run bo got=1", "run hedge got=1")
    assert "cannot spend Willpower" in play.refuses("run ash willpower")
    play("steady ash got=2/1")
    assert (of(play, "ash")["tilts"], play.status["chase"]["turn"], play.status["chase"]["next"]) == ([], 2, "ash")


@pytest.mark.parametrize(
    ("laid", "attribute", "dice"),
    [
        ("tilt ash blinded", "wits", 2),
        ("tilt ash leg-wrack", "wits", 5),
        ("tilt ash leg-wrack", "dexterity", 3),
        ("tilt ash insane", "presence", 2),
        ("condition ash confused", "wits", 3),
    ],
)
def test_what_comes_off_a_pool(laid, attribute, dice):
    play = evening(*THORNS, laid, f"approach {attribute} survival")
    for line in (f"roll ash {attribute} survival got=1", "run ash got=1 anyway"):
        play(line)
        assert play.campaign.last_roll.pool.dice == dice


def test_a_tilt_paid_as_a_price_is_named_and_bites():
    play = evening(*THORNS, "opponent add Hound pool=5", "price tilt", "run got=0")
    target = play.status["chase"]["targets"]["ash"]
    assert of(play, "ash")["tilts_due"] == 1
    play("tilt ash leg-wrack", "run got=0", "tilt bo stunned", "run got=0", "run got=1")
    assert (of(play, "ash")["tilts_due"], play.status["chase"]["targets"]["ash"]) == (0, target + 2)
    play("run got=1", "pass", "run got=1")
    assert (of(play, "bo")["tilts"], play.campaign.last_roll.pool.dice) == ([], 4)


def test_pressing_on_owes_a_condition():
    play = evening("pc add Ash", "extended start 5 10 by=ash", "extended roll got=0", "extended press")
    assert of(play, "ash")["condition_due"]
    play("condition ash guilty")
    assert not of(play, "ash")["condition_due"]


def test_a_rescue_by_keys(path):
    with closing(new_table(path, *THORNS, "edge ash", "run got=dramatic", game="changeling")) as table:
        press(Controller(table), "AF⏎")
        assert table.campaign.chase.rescuing == ("ash",)


def test_the_recap_and_a_correction(path):
    lines = ("condition bo shaken", "breaking bo 2", "lift bo shaken", "rescue ash", "run got=12", "whereabouts An inn")
    with closing(new_table(path, *TAKEN, *lines, game="changeling")) as table:
        journal = table.store.history.do(lambda history: history.journal())
        assert recap.scenes(table.game, table.campaign, journal)[0].sentences[2:] == [
            "Among the Thorns, Ash blundered through a door into Arcadia.",
            "Bo gained the Shaken Condition.",
            "Bo faced a breaking point, and lost 2 Clarity.",
            "Bo resolved the Shaken Condition.",
            "Bo set out to rescue Ash from Arcadia.",
            "Bo brought Ash back from Arcadia.",
            "Bo made it.",
            "Where Ash and Bo ended up: An inn.",
        ]
        table.run(f"amend {next(each.number for each in journal if each.line == 'fate ash arcadia')} fate ash den")
        assert (table.campaign.carried("ash").fates, table.campaign.captives) == (("den",), [])


def test_a_chase_ended_after_a_win_still_has_its_winner():
    play = evening(*TAKEN, "condition bo lost", "pc add Cy", "rescue ash", "run bo got=15")
    assert play("finish").startswith("Bo made it, and the chase is called off for the rest.")
    assert not play.status["conditions"]


def test_last_sessions_tilts_stay_out_of_the_next_recap():
    play = evening(*THORNS, "tilt ash blinded", "tilt ash stunned", "session")
    assert of(play, "ash")["tilts"] == []
    assert not [event for event in play.played.events if event.tells(TiltEnded)]


def test_a_split_partys_endings_say_which_chase_they_were():
    play = evening(*THORNS, "chase who=bo Find help", "run bo got=15")
    assert facts_in(play.played.events, ChaseEnded)[0].told() == "The chase “Find help” ended. Bo made it."
