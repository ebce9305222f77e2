"""Bots at the table, fixed dice, meddling, fighting on and the rematch."""

import re
import shutil
import tomllib
from contextlib import closing
from pathlib import Path

import pytest
from games.hawthorn.bench import CONTENT, Bench
from msgspec.structs import replace

from gmscreen.cli import main
from gmscreen.config import Config, Settings
from gmscreen.controller import Controller
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Refused, put
from gmscreen.games.hawthorn.fights import fights
from gmscreen.games.hawthorn.game import GAME
from gmscreen.games.hawthorn.playtest import bots
from gmscreen.games.hawthorn.sight import line_of
from gmscreen.games.hawthorn.state import Campaign, actor, hand_open
from gmscreen.games.hawthorn.turns import reply_lines
from gmscreen.table import Table
from gmscreen.table.playing import play

from helpers import new_table, press

SOLO = ("hero add Wren seelie", "hero add Mab unseelie bot", "start")
PAIR = ("hero add Wren seelie", "hero add Mab unseelie", "start")


def after(*lines, campaign=None, seed=1):
    campaign = campaign or Campaign("Test", seed=seed)
    for line in lines:
        campaign = play(GAME, campaign, line).campaign
    return campaign


def duel(*lines):
    campaign = after(*lines)
    together = replace(campaign.heroes["mab"], at=campaign.heroes["wren"].at)
    return after("attack mab", campaign=replace(campaign, heroes=put(campaign.heroes, "mab", together)))


@pytest.mark.parametrize(
    ("words", "name", "bot"),
    [
        ("Mab unseelie bot", "Mab", "easy"),
        ("Old Mab unseelie hard", "Old Mab", "hard"),
        ("Mab unseelie bot hard", "Mab", "hard"),
        ("Mab unseelie easy bot", "Mab", "easy"),
        ('"Old Mab" un Bot', "Old Mab", "easy"),
        ("Hard Tom seelie", "Hard Tom", ""),
        ("Bot seelie", "Bot", ""),
        ("Old Easy Bot un", "Old Easy Bot", ""),
        ("Big Seelie Tom seelie", "Big Seelie Tom", ""),
    ],
)
def test_seating(words, name, bot):
    (hero,) = after(f"hero add {words}").heroes.values()
    assert (hero.name, hero.bot) == (name, bot)


def test_bots_alone_play_a_round_at_a_time_or_to_the_end():
    seated = after("hero bot easy", "hero bot easy")
    watched = after("onward", "onward", campaign=seated)
    assert watched.round == 3
    for line in ("end", "ready", "hand", "moves"):
        with pytest.raises(Refused, match=r"The computer plays|face down"):
            after(line, campaign=watched)
    ended = after("start", campaign=seated)
    assert ended.winner
    assert after("onward all", campaign=watched) == ended
    with pytest.raises(Refused, match="as part of your moves"):
        after(*SOLO, "onward")


def test_a_seated_hero_changes_card_by_keys(path):
    with closing(new_table(path, *SOLO[:2], game="hawthorn")) as table:
        press(Controller(table), "C⏎↓⏎")
        id_, card = list(GAME.content(table.campaign).heroes.items())[1]
        wren = table.campaign.heroes["wren"]
        assert (wren.card, wren.alignment, wren.health) == (id_, card.alignment, card.health)


def test_do_tells_a_bots_turn_once(path, capsys):
    new_table(path, *SOLO, game="hawthorn").close()
    assert main(["do", str(path), "end"]) == 0
    assert capsys.readouterr().out.count("Mab's turn") == 1


def test_an_old_game_under_way_plays_on_to_a_rematch(tmp_path):
    for frozen in (Path(__file__).parents[2] / "frozen").glob("hawthorn.*"):
        shutil.copy(frozen, tmp_path)
    with closing(Table.open(tmp_path / "hawthorn.toml")) as table:
        campaign = table.run("fight").campaign
    while not campaign.winner and campaign.round < 60:
        line = line_of(bots.decide(campaign, GAME.content(campaign))) if hand_open(campaign) else "ready"
        campaign = after(line, campaign=campaign)
    assert campaign.winner
    assert after("rematch", campaign=campaign).round == 1


def test_a_rival_who_is_locking_stays_on_the_card_and_can_be_found():
    campaign = after(*PAIR, "ready")
    locking = replace(campaign.heroes["mab"], at="0,0", locking=True)
    campaign = replace(campaign, heroes=put(campaign.heroes, "mab", locking))
    assert GAME.card(Context(campaign, GAME.content(campaign), {})).title.startswith("Mab is locking the nexus")
    found = play(GAME, campaign, "pan hero").selected
    assert found["pan"] == "0,0"
    assert "pan" not in play(GAME, campaign, "pan hero", selected=found).selected


@pytest.mark.parametrize("seed", [1, 2])
def test_a_game_against_bots_shows_no_hand_and_ends_in_a_rematch(seed):
    campaign = after("hero bot hard", "hero add Wren seelie", "hero bot easy", "start", "watch", seed=seed)
    content, verbs = GAME.content(campaign), set()
    while not campaign.winner and campaign.round < 60:
        assert (actor(campaign), campaign.holder) == ("wren", "wren")
        line = "done" if campaign.fight and campaign.fight.meddler else line_of(bots.decide(campaign, content))
        played = play(GAME, campaign, line)
        campaign, told = played.campaign, " ".join(event.text for event in played.events)
        told = re.sub(r"(plays|casts|learns|takes up|builds|abandons|completes) [^.]*", "", told)
        told = re.sub(r"\b(played|cast|learnt|took up|built|completed) [^.]*", "", told)
        assert not [card for card in campaign.heroes["mab"].hand if content.card(card).name in told]
        GAME.check(campaign, content)
        verbs.add(line)
    assert campaign.winner
    assert "done" in verbs
    again = after("rematch", campaign=campaign)
    assert [(who, hero.bot) for who, hero in again.heroes.items()] == [("wren", ""), ("puck", "easy"), ("mab", "hard")]
    assert (again.round, again.winner, again.seed == campaign.seed) == (1, "", False)


def test_a_bot_that_goes_round_in_circles_is_made_to_pass(monkeypatch):
    monkeypatch.setattr(reply_lines, "_bot_moves", lambda move, who, nth: None)
    assert after(*SOLO, "end").round == 2


def test_the_same_move_gives_the_same_result_and_the_dice_still_vary():
    outcomes = set()
    for seed in range(1, 13):
        start = after(*PAIR, seed=seed)
        first = play(GAME, start, "move e", lambda sides: 1)
        assert first == play(GAME, start, "move east", lambda sides: sides)
        outcomes.add(first.events[-1].text == "Nothing stirs.")
    assert outcomes == {True, False}


def test_a_bot_defends_and_strikes_back_by_itself():
    campaign = after("strike", campaign=duel(*SOLO))
    assert (campaign.fight.step, campaign.holder) == ("mover-defends", "wren")


def test_fighting_on_against_a_bot_leaves_the_misses_to_the_journal():
    misses = 0
    for rolls in range(12):
        played = play(GAME, replace(duel(*SOLO), rolls=rolls), "fight")
        misses += sum(bool(event.dice) and event.folded for event in played.events)
        if not any(event.sums_up for event in played.events):
            assert not [event for event in played.events if event.folded and "damage" in event.text]
    assert misses


def test_two_people_each_choose_to_fight_on_until_one_is_hurt():
    before = duel(*PAIR)
    waiting = after("fight", campaign=before)
    assert (actor(waiting), waiting.rolls) == ("mab", 0)
    hurt = after("fight", campaign=waiting)
    assert sum(hurt.heroes[who].health < hero.health for who, hero in before.heroes.items()) == 1
    assert hurt.fight.pressing == ()


def test_an_onlooker_meddles_on_either_side():
    bench = Bench()
    bench.hold("boost", "shield", who="bram")
    bench.set("bram", points=4)
    bench.run(fights.begin, "creature", "imp")
    bench.run(fights.meddle, "bram")
    bench.refuses("strike", "Bram is meddling")
    bench.refuses("play boost", "hand is closed")
    bench.do("ready; play boost; draw mundane")
    bench.run(fights.meddle, "bram", True)
    bench.do("play shield; done")
    fight = bench.campaign.fight
    assert (fight.other.attack, fight.mover.shield) == ("2y 1r", 1)
    assert (actor(bench.campaign), bench.campaign.holder) == ("ash", "")


def test_a_boost_spell_does_not_stack_with_itself():
    spell = replace(CONTENT.cards["spark"], cost={}, effects=CONTENT.cards["boost"].effects)
    bench = Bench(replace(CONTENT, cards=put(CONTENT.cards, "spark", spell)))
    bench.hold("spark")
    bench.do("play spark")
    for _ in range(2):
        bench.run(fights.begin, "creature", "imp")
        bench.do("cast spark")
        bench.refuses("cast spark", "does not stack")
        assert bench.campaign.fight.mover.attack == "2y 1r"
        bench.do("flee")


@pytest.mark.parametrize(("recipe", "ring"), [(0, "zeqdwx"), (1, "weadyx"), (1, "794613")])
def test_the_ring_on_azerty_qwertz_and_the_number_pad(path, recipe, ring):
    manual = (Path(__file__).parents[3] / "docs" / "hawthorn.md").read_text(encoding="utf-8")
    settings = Settings(**tomllib.loads(re.findall("```toml(.*?)```", manual, re.S)[recipe]))
    with closing(new_table(path, *SOLO, game="hawthorn")) as table:
        controller, reached = Controller(table, Config(settings)), []
        assert not controller.notice
        for key in ring:
            press(controller, key)
            reached.append(table.campaign.heroes["wren"].at)
            table.run("undo anyway")
        assert reached == ["1,-1", "2,-1", "0,0", "2,0", "0,1", "1,1"]
