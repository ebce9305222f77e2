"""Which moves still stand in the journal, and so in the players' recap."""

from contextlib import closing

import msgspec
import pytest

from gmscreen.engine.move import Event
from gmscreen.storage import history
from gmscreen.table import Table
from gmscreen.table.table import store_at

from helpers import new_table

LINES = ["pc add Wren", "mark ken", "note owl", "fear 4", "countdown add standard 4 Flood"]


def standing(path):
    """As an export sees it, having written nothing."""
    before = {file: file.read_bytes() for file in path.parent.glob("bramblewick.*")}
    store = store_at(path)
    store.peek()
    entries = store.read_journal()[1:]
    assert {file: file.read_bytes() for file in path.parent.glob("bramblewick.*")} == before
    return [e.line for e in entries if e.kind == "move" and not e.undone and e.line not in ("restore", "hand edit")]


def test_a_restore_takes_moves_back_and_undoing_it_returns_them(path):
    with closing(new_table(path, *LINES)) as table:
        few = ["pc add Wren", "note owl"]
        for line, left in [("restore 2", few), ("undo", LINES), ("redo", few), ("restore 5", LINES[:4]), ("undo", few)]:
            table.run(line)
            assert standing(path) == left
            assert [e.line for e in table.recent if e.line in LINES and not e.undone] == left


@pytest.mark.parametrize("correction", ["retract 2", "amend 2 mark ken 2"])
@pytest.mark.parametrize("how", ["restore", "put back", "revert"])
def test_a_correction_that_is_taken_back_leaves_the_move_as_it_was(path, correction, how):
    lines = ["pc add Wren", "mark ken", "fear 4"]
    with closing(new_table(path, *lines)) as table:
        before, text = table.campaign, path.read_text("utf-8")
        table.run(correction)
        corrected = standing(path)
        assert "mark ken" not in corrected
        if how == "restore":
            table.run("restore 4")
        else:
            edited = text.replace("revision = 3", "revision = 4") + "[mine]\nx = 1\n"
            path.write_text(edited if how == "revert" else text, "utf-8")
            table.catch_up()
        assert table.campaign == before
        assert [e.line for e in table.recent if e.stands and e.action and not e.corrects] == lines
        assert not any(e.corrects and e.stands for e in table.recent)
        table.run("undo")
        assert standing(path) == corrected


@pytest.mark.parametrize("more", ["", "# mine\n", "[mine]\nweather = 'rain'\n"])
def test_an_earlier_file_put_back_takes_back_what_followed(path, more):
    with closing(new_table(path, *LINES[:3])) as table:
        earlier = path.read_text("utf-8")
        table.run("fear 4")
        table.run("scene")
        path.write_text(earlier + more, "utf-8")
        assert standing(path) == LINES[:3]
        table.catch_up()
        assert standing(path) == LINES[:3]
        assert "Undo brings back" in table.store.notices[0]
        assert "Undo brings back" not in " ".join(event.text for event in table.run("undo").events)
        assert standing(path) == [*LINES[:4], "scene"]


@pytest.mark.parametrize(
    ("old", "new", "gone"),
    [
        ("fear = 6", "fear = 4", ["fear +2"]),
        ("fear = 6", "fear = 0", ["fear 4", "fear +2"]),
        ("fear = 6\n", "", ["fear 4", "fear +2"]),
        ("fear = 6", "fear = 5", []),
        ("fear = 6", "fear = 6 # mine", []),
        ('"Bramblewick"', '"Thornwick"', []),
    ],
)
def test_an_edit_takes_back_only_the_moves_that_it_reverts(path, old, new, gone):
    lines = [*LINES[1:], "fear +2", "mark boon"]
    new_table(path, *lines).close()
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert standing(path) == [line for line in lines if line not in gone]
    with closing(Table.open(path)) as table:
        assert [entry.line for entry in table.recent if entry.undone] == gone
        table.run("undo")
    assert standing(path) == lines


@pytest.mark.parametrize(
    "line", ["mark ken", "know magpie learned", "countdown add standard 4 Flood", "taboo spill", "pc add Tam"]
)
def test_a_move_edited_out_from_under_a_later_one(path, line):
    with closing(new_table(path, "pc add Wren", "note owl")) as table:
        without = path.read_text("utf-8")
        table.run(line)
        table.run("fear 9")
        head = path.read_text("utf-8").partition("\n[")[0].splitlines()
    ours = [row for row in head if row.startswith(("revision", "fear"))]
    theirs = [row for row in without.splitlines() if not row.startswith(("revision", "fear"))]
    path.write_text("\n".join(ours + theirs), "utf-8")
    assert standing(path) == ["pc add Wren", "note owl", "fear 9"]


def test_every_field_of_an_event_is_stored_and_older_rows_take_the_defaults(path):
    with closing(new_table(path, "pc add Wren")) as table:
        events = tuple(table.run("countdown add standard 4 Flood").events)
    with closing(Table.open(path)) as table:
        assert table.recent[-1].events == events
    row = {"at": 1.0, "line": "fear 1", "events": [{"text": "Fear is 1.", "tone": "plain", "public": True}]}
    assert history.unpacked(msgspec.json.encode(row)).events == (Event("Fear is 1.", "plain", True),)
