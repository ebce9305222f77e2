"""The bots, and `gmscreen simulate`."""

import json
import os
import sys
from functools import partial
from itertools import islice

import pexpect
import pytest
from msgspec.structs import replace

from gmscreen.content.hawthorn import starter_set
from gmscreen.games.hawthorn.playtest import game, report, workers
from gmscreen.games.hawthorn.playtest.bots import decide
from gmscreen.games.hawthorn.rules.state import actor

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
    outcomes = [game.Outcome(game.seating(n, 2), seat, rounds, 5, played) for n, (seat, rounds) in enumerate(ends)]
    found = report.summary(outcomes, CONTENT, 2, 1)
    assert (found["finished"], found["wins"], found["wins_by_seat"]) == (3, {"seelie": 1, "unseelie": 2}, [2, 1])
    assert found["length"]["rounds"] == {"min": 10, "median": 12, "mean": 14, "max": 20}
    assert found["never_played"] == ["forge"]


def test_no_hidden_card_changes_a_bots_choice():
    dice = game.seeded("hidden")
    for _, now in islice(game.playing(game.dealt(CONTENT, game.seating(0, 3), dice), CONTENT, dice), 300):
        heroes = {
            id_: hero if id_ == actor(now) else replace(hero, hand=("forge",) * len(hero.hand))
            for id_, hero in now.heroes.items()
        }
        decks = {name: cards[::-1] for name, cards in now.decks.items()}
        lands = now.lands | dict.fromkeys(now.veiled, "first-thorn")
        assert decide(replace(now, heroes=heroes, decks=decks, lands=lands, seed=5), CONTENT) == decide(now, CONTENT)


def test_a_designers_file_changes_the_games_or_is_refused(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text("[values]\nlock_level = 1\nlock_lands = 0\n[values.costs]\nattack = 99")
    found = json.loads(shell("simulate", "hawthorn", "--games", "3", "--seed", "1", "--json", "--cards", file).stdout)
    assert found["length"]["rounds"]["min"] == 2
    file.write_text("[cards.forge]\ncopies = 3")
    result = shell("simulate", "hawthorn", "--cards", file)
    assert (result.returncode, result.stdout) == (1, "")
    assert "mine.toml" in result.stderr and "= 89 cards" in result.stderr


@pytest.mark.parametrize("words", ["chess", "hawthorn --games 0", "hawthorn --players 5", "hawthorn --seed x"])
def test_wrong_usage_exits_2(words):
    assert command("simulate", *words.split()).returncode == 2


@needs_posix("pty")
def test_a_terminal_gets_a_bar_and_ctrl_c_leaves_no_process():
    run = pexpect.spawn(sys.executable, ["-m", "gmscreen", "simulate", "hawthorn", "--games", "9000"], timeout=60)
    try:
        run.expect_exact("] 1/9000 games")
        run.sendintr()
        run.expect(pexpect.EOF)
        assert (run.wait(), b"Traceback" in run.before) == (130, False)
        with pytest.raises(ProcessLookupError):
            os.killpg(run.pid, 0)
    finally:
        run.close(force=True)
