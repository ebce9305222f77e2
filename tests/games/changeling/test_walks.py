import random
from contextlib import closing, suppress

import pytest

from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Refused
from gmscreen.engine.schema import tables
from gmscreen.notebook import recap
from gmscreen.table.table import decode

from helpers import Evening, new_table, status_of
from monkey import LONGER

SET_UP = ("pc add Ash", "pc add Bo", "trod add Lane 5 start=Lock end=Court", "milestone add lane Moth Market")
WIN, LOSE = ("run got=20",), ("run got=0",)


def walking(*lines):
    return Evening(*SET_UP, "walk start lane", *lines, game="changeling")


def places(play):
    return [each["place"] for each in play.status["party"].values()]


def enter(play):
    play(play.game.card(Context(play.campaign, None, play.selected)).offers[0].line)


def test_each_stop_is_a_scene_and_arriving_moves_them():
    play, scenes = walking("condition ash lost"), []
    while play.campaign.walk:
        enter(play)
        scenes.append((play.campaign.scene, play.campaign.story.scene))
    assert scenes == [(2, "Moth Market"), (3, "The second milestone of Lane"), (4, "Court")]
    assert (places(play), play.campaign.conditions) == (["Court", "Court"], {})
    play("walk start lane", "walk on The Well")
    assert (play.status["walk"]["to"], play.campaign.trods["lane"].milestones) == ("Lock", ("Moth Market", "The Well"))


def test_they_turn_back_or_stop_and_start_again_from_there():
    play = walking("walk on", "walk stop")
    assert (play.status["walk"], places(play)) == (None, ["Moth Market"] * 2)
    play("walk start lane", "walk back", "walk on")
    assert (play.status["walk"], places(play)) == (None, ["Lock"] * 2)


def test_straying_is_a_chase_and_only_its_winners_walk_on():
    play = walking("walk on", "walk stray in=thorns")
    assert (play.status["chase"]["ground"], play.status["chase"]["needed"]) == ("thorns", True)
    assert "Nobody is on the path" in play.refuses("walk on")
    play(*WIN, *LOSE, *WIN, "finish")
    assert [play.status["walk"][key] for key in ("at", "who", "astray")] == ["Moth Market", ["ash"], ["bo"]]
    play("walk stray who=bo", *WIN, "walk on")
    assert (play.status["chase"], play.status["walk"]["who"], play.status["walk"]["stop"]) == (None, ["ash", "bo"], 2)


def test_the_rest_can_arrive_without_one_who_strays():
    play = walking("walk stray who=bo Pick the fruit", "walk on", "walk on", "walk on")
    assert (places(play), list(play.status["chase"]["targets"])) == (["Court", ""], ["bo"])


@pytest.mark.parametrize("ending", [("finish",), ("walk on",)])
def test_a_deadline_makes_a_chase_of_one_step(ending):
    play = walking("walk race deadline=1")
    assert (play.status["chase"]["trod"], play.campaign.chase.milestones) == (2, 1)
    play(*WIN, *WIN, *ending)
    assert (play.status["walk"]["at"], play.campaign.scene) == ("Moth Market", 2)


def test_a_trod_that_needs_no_chase_is_walked_with_enter():
    play = Evening(*SET_UP, "chase trod=lane Visit", game="changeling")
    enter(play)
    assert (play.status["chase"], play.status["walk"]["at"]) == (None, "Lock")


def test_a_walk_outlasts_changes_to_its_trod_and_its_party():
    play = walking("walk on", "walk on", "trod edit lane upkeep=-1", "pc remove bo")
    assert (play.status["walk"]["at"], play.status["walk"]["who"]) == ("Moth Market", ["ash"])
    assert "walking" in play.refuses("trod remove lane")
    play("pc remove ash")
    assert play.status["walk"] is None


def test_the_note_is_the_gms_alone_and_a_walk_can_be_put_right(path):
    path.with_suffix(".prep.md").write_text("## Places\n### The Moth Market\nThe stalls are bait.\n")
    with closing(new_table(path, *SET_UP, "walk start lane", "glamour ash 1", "walk on", game="changeling")) as table:
        table.run(f"retract {next(e.number for e in table.store.read_journal() if e.line == 'glamour ash 1')}")
        journal = table.store.read_journal()
        assert any("bait" in event.text and not event.public for entry in journal for event in entry.events)
        scenes = recap.scenes(table.game, table.campaign, journal)
        assert (scenes[-1].title, scenes[-1].sentences) == ("Scene 2", ["The travellers came to Moth Market, on Lane."])
        assert "bait" not in str(scenes)
        table.run(f"retract {next(e.number for e in journal if e.line == 'walk start lane')}")
        assert (status_of(table)["walk"], table.campaign.scene) == (None, 1)


@pytest.mark.parametrize("seed", range(2 * LONGER))
def test_any_walk_leaves_a_campaign_that_opens(seed):
    monkey, play = random.Random(seed), walking("pc add Cy")
    lines = [f"walk {rest}" for rest in ("start lane", "on", "back", "stop", "stray", "stray who=bo", "join bo")]
    lines += ["walk stray in=thorns who=cy", "walk race deadline=1", "chase who=ash Away", "finish", "switch"]
    lines += ["run got=0", "run got=9", "run got=9", "trod edit lane upkeep=2", "trod edit lane upkeep=-1"]
    lines += ["hurt bo 4 lethal", "body bo lethal=0 aggravated=0", "opponent add Hound", "hurt hound 7 lethal"]
    for _ in range(300):
        with suppress(Refused):
            play(line := monkey.choice(lines))
        assert decode("changeling", tables(play.campaign)) == play.campaign, line
        play.game.card(Context(play.campaign, None, play.selected))
        if walk := play.status["walk"]:
            assert not any(pc in chase.runners for chase in play.campaign.chases for pc in walk["who"]), line
