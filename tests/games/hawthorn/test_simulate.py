"""The bots, and `gmscreen simulate`."""

import json
import os
import re
import signal
import sys
from collections import Counter
from functools import partial
from itertools import islice

import pexpect
import pytest
from msgspec.structs import replace

from gmscreen.engine.move import Move
from gmscreen.games.hawthorn.library import starter_set
from gmscreen.games.hawthorn.playtest import game, report, workers
from gmscreen.games.hawthorn.playtest.bots import LEVELS, decide
from gmscreen.games.hawthorn.playtest.game import Tally
from gmscreen.games.hawthorn.playtest.sight import Fighter, winning
from gmscreen.games.hawthorn.state import Action, Faded, actor
from gmscreen.games.hawthorn.turns.moves import perform

from helpers import command, needs_posix, shell

CONTENT = starter_set()


def test_the_shell_reports_the_games_that_one_process_plays():
    result = shell("simulate", "hawthorn", "--games", "4", "--seed", "7", "--json")
    found = json.loads(result.stdout)
    with workers.shared_out(partial(game.play, CONTENT, 2, 7), 4, workers=1) as outcomes:
        assert found == report.summary(list(outcomes), CONTENT, 2, 7)
    assert (found["games"], found["finished"], sum(found["wins"].values()), result.stderr) == (4, 4, 4, "")


def test_the_summary_counts_only_finished_games():
    played = frozenset(CONTENT.cards) - {"forge"}
    ends = [(0, 10), (0, 20), (1, 12), (None, 61)]
    rest = ("orchard-wife", "sloe-prince"), ("hard", "easy")
    tally = Tally(
        Counter(move=3, invade=2), Counter(won=6, lost=1, fled=1), [4, 8], first_to_lock=0, far={0, 1}, built={1}
    )
    outcomes = [
        game.Outcome(game.seating(n, 2), seat, rounds, 5, played, *rest, tally if n else Tally())
        for n, (seat, rounds) in enumerate(ends)
    ]
    found = report.summary(outcomes, CONTENT, 2, 1)
    assert (found["finished"], found["wins"], found["wins_by_seat"]) == (3, {"seelie": 1, "unseelie": 2}, [2, 1])
    assert found["length"]["rounds"] == {"min": 10, "median": 12, "mean": 14, "max": 20}
    assert found["never_played"] == ["forge"]
    assert (found["wins_by_hero"]["orchard-wife"], found["wins_by_level"]) == (2, {"easy": 1, "hard": 2})
    assert (found["actions"], found["first_to_lock_won"]) == ({"invade": 6, "move": 9}, 1)
    assert found["games_with"] == {"fade-creature": 0, "invade": 3, "befriend": 0, "far": 2, "rushed": 0, "built": 1}
    assert "Creatures     24 fights, 6 (25.0%) lost or fled" in report.lines(found)


@pytest.mark.parametrize(("round_", "rushed"), [(3, True), (4, False)])
def test_the_tally_remembers_who_went_far_who_built_and_who_rushed(round_, rushed):
    start, tally = replace(game.dealt(CONTENT, game.seating(0, 2), game.seeded("far")), round=round_), Tally()
    first, second = start.heroes.values()
    # The first is 3 hexes from the nexus but only 2 from its hedge, and the second is the other way about.
    heroes = (
        replace(first, at="3,0", level=3, realm=(Faded("birch-wood", construct="forge"),)),
        replace(second, at="2,0"),
    )
    later = replace(start, heroes=dict(zip(start.heroes, heroes, strict=True)))
    tally.count(start, Action("play", ("forge", "birch-wood"), ""), later)
    tally.count(later, Action("end", (), ""), start)
    assert (tally.far, tally.built, tally.rushed) == ({1}, {0}, rushed)


def test_the_tally_agrees_with_what_the_table_is_told():
    tally, told = Tally(), []
    for number in range(6):
        dice = game.seeded(f"tally {number}")
        now = game.dealt(CONTENT, game.seating(number, 2), dice)
        while not now.winner:
            action, move = decide(now, CONTENT, "hard"), Move(now, CONTENT, dice)
            perform(move, action.verb, action.args)
            tally.count(now, action, move.campaign)
            now, told = move.campaign, told + [event.text for event in move.events]

    def count(pattern):
        return sum(bool(re.match(pattern, text)) for text in told)

    fights = tally.creature_fights
    creature = f"({'|'.join(each.name for each in CONTENT.creatures.values())})"
    assert fights.total() == count(rf"Seat \d fights {creature}")
    assert fights["won"] == count(rf"Seat \d defeats {creature}")
    assert fights["lost"] == count(f"{creature} defeats") > 0
    assert tally.actions["invade"] == count(r"Seat \d invades") > 0
    assert (len(tally.duels), sum(tally.duels)) == (count(r"Seat \d fights Seat"), count(r"Seat \d swings at"))


def test_a_fights_chances_are_exact():
    # A green die hits one time in three, so the first to strike wins 1/3 + (2/3)^2/3 + ... = 3/5.
    assert winning(Fighter(1, "1g", ""), Fighter(1, "1g", "")) == pytest.approx(3 / 5)
    assert winning(Fighter(1, "1g", ""), Fighter(2, "1g", "")) == pytest.approx(3 / 5 * 2 / 5)


def test_the_hard_bot_beats_the_easy_one():
    outcomes = [game.play(CONTENT, 2, 1, number, ("hard", "easy")) for number in range(16)]
    assert report.summary(outcomes, CONTENT, 2, 1)["wins_by_level"]["hard"] >= 11


def test_the_starter_set_is_near_its_aims():
    """Loosely, since so few games say little. The docs have the figures for thousands."""
    found = report.summary([game.play(CONTENT, 2, 1, number) for number in range(30)], CONTENT, 2, 1)
    games_with = found["games_with"]
    assert found["finished"] == 30 and found["length"]["rounds"]["median"] <= 16
    assert games_with["far"] >= 26 and games_with["rushed"] <= 3 and games_with["built"] >= 16
    assert min(games_with["fade-creature"], games_with["invade"], games_with["befriend"]) >= 10
    assert found["first_to_lock_won"] <= 25


@pytest.mark.parametrize("level", LEVELS)
def test_no_hidden_card_changes_a_bots_choice(level):
    dice = game.seeded("hidden")
    for _, now in islice(game.playing(game.dealt(CONTENT, game.seating(0, 3), dice), CONTENT, dice, [level] * 3), 300):
        heroes = {
            id_: hero if id_ == actor(now) else replace(hero, hand=("forge",) * len(hero.hand))
            for id_, hero in now.heroes.items()
        }
        decks = {name: cards[::-1] for name, cards in now.decks.items()}
        lands = now.lands | dict.fromkeys(now.veiled, "first-thorn")
        other = replace(now, heroes=heroes, decks=decks, lands=lands, seed=5)
        assert decide(other, CONTENT, level) == decide(now, CONTENT, level)


def test_a_designers_file_changes_the_games_or_is_refused(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text("[values]\nlock_level = 1\nlock_lands = 0\n[values.costs]\nattack = 99")
    found = json.loads(shell("simulate", "hawthorn", "--games", "3", "--seed", "1", "--json", "--cards", file).stdout)
    assert found["length"]["rounds"]["min"] == 2
    assert found["starter"] == report.summary([game.play(CONTENT, 2, 1, number) for number in range(3)], CONTENT, 2, 1)
    rows = {row[:42].strip(): row[42:].split() for row in report.comparison(found, found["starter"])}
    assert rows["Rounds, median"] == [str(each["length"]["rounds"]["median"]) for each in (found, found["starter"])]
    file.write_text("[cards.forge]\ncopies = 3")
    result = command("simulate", "hawthorn", "--cards", file)
    assert (result.returncode, result.stdout) == (1, "")
    assert "mine.toml" in result.stderr and "= 89 cards" in result.stderr


@pytest.mark.parametrize("words", ["chess", "hawthorn --games 0", "hawthorn --players 5", "hawthorn --seed x"])
def test_wrong_usage_exits_2(words):
    assert command("simulate", *words.split()).returncode == 2


@needs_posix("pty")
def test_a_terminal_gets_a_bar_and_ctrl_c_leaves_no_process():
    words = ["-m", "gmscreen", "simulate", "hawthorn", "--games", "9000"]
    # A background job ignores Ctrl+C, and hands that on to its children.
    run = pexpect.spawn(sys.executable, words, preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL))
    try:
        run.expect_exact("] 1/9000 games")
        run.sendintr()
        run.expect(pexpect.EOF)
        assert (run.wait(), b"Traceback" in run.before) == (130, False)
        with pytest.raises(ProcessLookupError):
            os.killpg(run.pid, 0)
    finally:
        run.close(force=True)
