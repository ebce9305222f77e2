"""The tutorial, played by doing only what the coach says."""

import random
import re

import pytest

from gmscreen.cli import main
from gmscreen.cli.throwaway import tutorial_table
from gmscreen.config import config_path
from gmscreen.controller import Controller
from gmscreen.controller.coach import Coach
from gmscreen.storage import places


def obey(seed, slips=(), skip=0):
    chance, said = random.Random(seed), []
    with tutorial_table() as (table, tutorial):
        table.dice = lambda sides: chance.randint(1, sides)
        coach = Coach(tutorial, Controller(table))
        for _ in range(skip):
            coach.skip()
        while not coach.controller.done:
            advice = coach.advice()
            said.append(advice)
            assert len(said) < 200, (coach.step, said[-6:], coach.controller.notice)
            slipping = slips and len(said) < 50 and chance.random() < 0.3
            for key in [chance.choice(slips)] if slipping else [*advice.typed, advice.key]:
                coach.controller.press(key)
                coach.follow()
        assert coach.lesson is None
        return [advice.key for advice in said], table.campaign


@pytest.mark.parametrize("seed", range(6))
def test_the_coach_leads_through_every_lesson(seed):
    keys, campaign = obey(seed)
    assert {*"12rctmfadxuj", "down", "enter"} <= {*keys} <= {*"12rctmfadxujq!b", "down", "enter", "escape"}
    assert campaign.pace["1"].came_due and campaign.used.claimed_woe
    assert [foe.hp_marked for foe in campaign.foes.values()] == [0, 0] and campaign.turn.spotlights
    assert not places.campaigns() and places.last_used() is None


@pytest.mark.parametrize("seed", range(8))
def test_wrong_keys_and_early_undos_strand_nobody(seed):
    assert obey(seed, [*"uuuUFMDPsxrc?j", "enter", "escape", "down"])[0][-1] == "q"


@pytest.mark.parametrize("skip", range(1, 13))
def test_any_lesson_can_be_done_without_those_before(skip):
    assert obey(0, skip=skip)[0][-1] == "q"


def test_the_coach_names_the_gms_own_keys():
    config_path().parent.mkdir(parents=True)
    config_path().write_text('[keys]\nmark = "f2"\n')
    keys, _ = obey(0)
    assert keys[0] == "f2" and "m" not in keys


def test_set_up_lends_the_terminal_to_the_tutorial_and_takes_it_back(terminal):
    screen = terminal(size=(80, 24)).shows("Ctrl+T").type("Ashby\x14").shows("1/12")

    def strip():
        return " ".join(row[1:].strip() for row in screen.screen.display[-5:] if row.startswith("▌"))

    def advice():
        return re.search(r"(?:Type (.+) and press|Press) (\S+?)[ .]", strip())

    for _ in range(80):
        screen.until(advice)
        said, (typed, key) = strip(), advice().groups()
        if typed:
            screen.type(typed).until(lambda: "Type" not in strip())
        before = len(screen.output)
        screen.type({"Enter": "⏎", "Esc": "⎋", "Down": "\x1b[B"}.get(key, key))
        if "back to set-up" in said:
            break
        screen.until(lambda before=before: len(screen.output) != before)
        # The rest of the frame.
        heard = 0
        while heard != (heard := len(screen.output)):
            screen.read(0.1)
    screen.shows("Ctrl+T", "Ashby")
    assert not places.campaigns()


def test_a_campaign_named_tutorial_is_pointed_out_and_still_opens(terminal):
    main(["new", "tutorial"])
    screen = terminal("tutorial").shows("1/12").type("\x0e").shows("2/12").type("q")
    assert screen.exit_status() == 0 and b"gmscreen open tutorial" in screen.output
    assert "1/12" not in terminal("open", "tutorial").shows("tutorial", "saved").text
