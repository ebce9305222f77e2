"""Several processes on one campaign."""

import subprocess
from contextlib import closing

from gmscreen.table import Table

from helpers import GMSCREEN, new_table, shell, status_of, status_on_disk


def test_racing_processes_lose_no_move(path):
    new_table(path).close()
    scripts = [[line for n in range(20) for line in ("scene", f"note {who}{n}")] for who in "abc"]
    children = [subprocess.Popen([*GMSCREEN, "do", path, *lines], stdout=subprocess.DEVNULL) for lines in scripts]
    assert [child.wait() for child in children] == [0, 0, 0]
    with closing(Table.open(path)) as table:
        journal = table.store.history.do(lambda history: history.journal())
        assert sorted(entry.line for entry in journal[1:]) == sorted(line for lines in scripts for line in lines)
        assert (status_of(table)["scene"], len(table.store.notes.lines())) == (61, 60)


def test_an_outside_move_is_built_on_and_can_be_undone_from_either_side(path):
    with closing(new_table(path, "fear 1")) as table:
        shell("do", path, "fear +2")
        table.run("fear +4")
        assert [entry.line for entry in table.recent[1:]] == ["fear 1", "fear +2", "fear +4"]
        said = table.recent[-1].events[0].text
        assert shell("do", path, "undo").stdout.split() == f"Undid this: {said}".split()
        table.run("undo")
        assert status_of(table)["fear"] == 1
        shell("do", path, "redo")
        assert status_on_disk(path)["fear"] == 3


def test_two_screens_and_a_script_see_each_other(terminal, path):
    new_table(path).close()
    one, two = terminal(path), terminal(path)
    for screen in (one.shows("Reckoning"), two.shows("Reckoning")):
        screen.type("fff")
    one.shows("Fear (6)")
    two.shows("Fear (6)")
    shell("do", path, "scene")
    one.shows("scene 2")
    two.shows("scene 2").type("u")
    one.shows("Undid this:")
