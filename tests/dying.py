"""Run as `dying.py CAMPAIGN LINE`: for each step of the save, prints a copy whose player was killed at that step."""

import os
import signal
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

from gmscreen.storage import pending
from gmscreen.storage.history import History
from gmscreen.table import Table

STEPS = [
    (pending, "record"),
    (pending, "clear"),
    (History, "_add_step"),
    (History, "confirm"),
    (os, "fsync"),
    (Path, "replace"),
]


def play_and_die(last, path, line):
    """The steps are the instants just before and just after each write."""
    table, steps = Table.open(path), count()

    def step():
        if next(steps) == last:
            os.kill(os.getpid(), signal.SIGKILL)

    def watched(write):
        def call(*args):
            step()
            write(*args)
            step()

        return call

    for owner, name in STEPS:
        setattr(owner, name, watched(getattr(owner, name)))
    table.run(line)


def in_a_child(last, path, line):
    if (child := os.fork()) == 0:
        play_and_die(last, path, line)
        os._exit(0)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


if __name__ == "__main__":
    import shutil

    original = Path(sys.argv[1])
    # After one rehearsal, no child has to load the game for itself.
    rehearsal = Path(shutil.copytree(original.parent, original.parent.with_name("rehearsal")), original.name)
    with closing(Table.open(rehearsal)) as table:
        table.run(sys.argv[2])
    for last in count():
        copy = Path(shutil.copytree(original.parent, original.parent.with_name(f"step-{last}")), original.name)
        if (status := in_a_child(last, copy, sys.argv[2])) != -signal.SIGKILL:
            sys.exit(status)
        print(copy, flush=True)
