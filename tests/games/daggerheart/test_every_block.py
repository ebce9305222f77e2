"""Every built-in block, through every feature and every moment."""

import runpy
from pathlib import Path
from typing import get_args

import pytest

from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Move
from gmscreen.games.daggerheart.content import Moment
from gmscreen.games.daggerheart.effects import effects

from helpers import Evening, waiting

PARTY = ("pc add Wren evasion=1 thresholds=900/990 armor=1 hp=12", "pc add Tam evasion=1 thresholds=900/990 hp=12")


def answer_everything(evening, content):
    """By the first key of each card that does not open the prompt."""
    for _ in range(200):
        evening.game.check(evening.campaign, content)
        card = evening.game.card(Context(evening.campaign, content, {}))
        if not (waiting(evening.campaign) or waiting(evening.campaign, "unaimed", "unchosen")):
            return
        kind = type(waiting(evening.campaign)[0]).__name__ if waiting(evening.campaign) else ""
        evening({"Blow": "take", "Reaction": "react failed", "": card.offers[0].line}.get(kind, "skip") + " anyway")
    pytest.fail("The questions never end.")


@pytest.mark.parametrize("game", ["daggerheart", "salt-and-thorn"])
def test_every_feature_plays_and_every_moment_comes(game):
    evening = Evening(*PARTY, "fear 12", game=game)
    empty, content = evening.campaign, evening.game.content(evening.campaign)
    plain = Evening(game="daggerheart")
    srd = plain.game.content(plain.campaign).adversaries
    for kind, block in content.adversaries.items():
        if game != "daggerheart" and srd.get(kind) == block:
            continue
        evening.campaign = empty
        evening(f"add {kind}")
        entered = evening.campaign
        for id_, feature in block.features.items():
            evening.campaign = entered
            if any(effect.__struct_config__.tag == "rise" for effect in feature.effects):
                evening(f"hp {kind} {block.hp}")
            said = evening(f"use {kind} {id_} wren anyway")
            assert f"uses {feature.name}" in said
            assert "., " not in said
            answer_everything(evening, content)
            for countdown in list(evening.campaign.countdowns):
                evening(f"countdown set {countdown} 0")
                answer_everything(evening, content)
        for moment in get_args(Moment)[1:]:
            move = Move(entered, content, evening.dice)
            effects.trigger(move, kind, moment, ["wren"])
            assert not any("was not played" in event.text for event in move.events), (kind, moment)
            if move.campaign is not entered:
                evening.campaign = move.campaign
                answer_everything(evening, content)


def test_the_numbers_that_copies_of_the_srd_get_wrong():
    evening = Evening(game="daggerheart")
    srd = evening.game.content(evening.campaign).adversaries
    assert (srd["pirate-captain"].atk, srd["merchant-baron"].atk) == ("+4", "-2")
    assert (srd["demon-of-hubris"].difficulty, srd["demon-of-hubris"].major) == (18, 18)
    assert (srd["giant-brawler"].major, srd["demon-of-despair"].damage) == (14, "3d6+1")
    assert (srd["gorgon"].experiences, srd["courtier"].experiences) == ({"Stealth": 3}, {"Socialite": 3})


def test_nine_in_ten_of_the_actions_that_roll_are_played():
    shares = runpy.run_path(str(Path(__file__).parents[3] / "scripts" / "feature_shares.py"))
    actions = shares["rolling_actions"]()
    assert len(actions) > 80
    assert sum(map(shares["is_rolled"], actions)) >= 0.9 * len(actions)
