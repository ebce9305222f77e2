"""Killed, hung up on or crashed, the campaign opens with every move that was shown."""

import os
import random
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.table import Table

from helpers import GMSCREEN, new_table, status_of, status_on_disk

LEAVES_THE_SCREEN = b"\x1b[?1049l"


def state(table):
    return status_of(table)["fear"], len(table.store.notes.lines())


@pytest.mark.skipif(not hasattr(os, "fork"), reason="forks a player for each step")
@pytest.mark.parametrize(
    ("before", "line", "after", "back"),
    [
        (["fear 1"], "fear 2", (2, 0), "undo"),
        (["note owl"], "note owl", (0, 2), "undo"),
        (["note owl", "note owl"], "undo", (0, 1), "redo"),
        (["note owl", "note owl", "undo"], "redo", (0, 2), "undo"),
    ],
)
def test_killed_at_each_step_a_move_is_whole_or_absent(tmp_path, before, line, after, back):
    with closing(new_table(tmp_path / "start" / "b.toml", *before)) as table:
        start = state(table)
    driver = [sys.executable, Path(__file__).parents[1] / "dying.py", table.store.path, line]
    outcomes = set()
    for copy in subprocess.run(driver, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines():
        with closing(Table.open(Path(copy))) as table:
            outcomes.add(state(table))
            made = state(table) == after
            assert [entry.line for entry in table.recent[1:]] == before + [line] * made
            table.run(back if made else line)
            assert (state(table), table.store.notices) == (start if made else after, [])
    assert outcomes == {start, after}


def test_killed_at_random_instants(path):
    new_table(path).close()
    chance = random.Random(4)
    for round_ in range(6):
        lines = [f"note {round_}-{n}" if n % 2 else f"fear {n % 12 + 1}" for n in range(400)]
        with closing(Table.open(path)) as table:
            table.run("fear 0")
            known = len(table.store.history.do(lambda history: history.journal()))
        with subprocess.Popen([*GMSCREEN, "do", path, *lines], stdout=subprocess.PIPE, text=True) as child:
            shown = [child.stdout.readline() for _ in range(chance.randint(3, 30))]
            sum(range(chance.randrange(200_000)))  # Lands the kill anywhere within a save.
            child.kill()
            shown += child.stdout.readlines()
        with closing(Table.open(path)) as table:
            made = [entry.line for entry in table.store.history.do(lambda history: history.journal())[known:]]
            assert made == lines[: len(made)]
            notes = [line.rpartition(" ")[2] for line in table.store.notes.lines() if f": {round_}-" in line]
            assert notes == [line.removeprefix("note ") for line in made[1::2]]
            assert len(notes) >= sum(line.startswith("Note") for line in shown)
            assert f"fear {status_of(table)['fear']}" == made[::2][-1]
            last = [event.text for event in table.recent[-1].events]
            assert [event.text for event in table.run("undo").events] == ["Undid this:", *last]


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM", "SIGINT", "closed terminal"])
def test_an_ended_screen_keeps_what_it_drew_and_leaves_no_process(terminal, path, ending):
    new_table(path).close()
    screen = terminal(path).shows("Reckoning").type("fff").shows("Fear (3)")
    if ending == "closed terminal":
        # Closing the pty, with its descriptor kept open for pexpect.
        with Path(os.devnull).open("rb") as nothing:
            os.dup2(nothing.fileno(), screen.process.child_fd)
        screen.process.wait()
    else:
        screen.process.kill(getattr(signal, ending))
        assert screen.exit_status() != 0
        assert ending == "SIGKILL" or LEAVES_THE_SCREEN in screen.output
    with pytest.raises(ProcessLookupError):
        os.killpg(screen.process.pid, 0)
    with closing(Table.open(path)) as table:
        assert state(table) == (3, 0)
        table.run("undo")
        assert state(table) == (2, 0)


CRASHING = """
import sys
from gmscreen import app, cli, controller, table
def fail(*args):
    secret = "the miller" + " did it"
    raise ValueError(secret)
{} = fail
sys.exit(cli.main())
"""


@pytest.mark.parametrize(
    "where",
    ["controller.Controller.__init__", "app.GMScreen.draw", "controller.Controller.press", "table.table.Store.warm_up"],
)
def test_a_crash_restores_the_terminal_and_tells_no_secret(terminal, path, where):
    new_table(path, "fear 3").close()
    screen = terminal(path, program=[sys.executable, "-c", CRASHING.format(where)])
    if where.endswith("press"):
        screen.shows("Reckoning").type("f")
    assert screen.exit_status() == 1
    assert b"Your campaign is safe" in screen.output.rpartition(LEAVES_THE_SCREEN)[2]
    assert b"miller" not in screen.output
    assert screen.output.rfind(b"\x1b[?1049h") <= screen.output.rfind(LEAVES_THE_SCREEN)
    termios = pytest.importorskip("termios")
    assert termios.tcgetattr(screen.process.child_fd)[3] & termios.ICANON
    assert status_on_disk(path)["fear"] == 3
