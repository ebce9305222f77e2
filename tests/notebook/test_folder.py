"""A folder of the GM's own notes, read along with the prep file and never written."""

import threading
import time
from contextlib import closing

import pytest

from gmscreen.cli import main
from gmscreen.controller.setup import NOTES, Setup
from gmscreen.engine.move import Refused
from gmscreen.notebook import entries, folder
from gmscreen.notebook.reading import linked

from helpers import needs_posix, new_table

VAULT = {
    "Sessions/Session 01.md": "## Strong start\nFog.\n## Scenes\n### Ford\n## Secrets\n- The well is dry.\n"
    "## NPCs\n### [[ann-reed|Annie]]\nListed.\n### Tom\nA carter.\n",
    "Sessions/Session 02.md": "## Strong start\nRain.\n## Scenes\n### Weir\n## Secrets\n- The bell is cracked.\n",
    "World/ann-reed.md": "\ufeff---\r\nType: NPC\r\nname: Ann Reed\r\naliases: [Annie]\r\n---\r\nAt [[Mill|home]].\r\n",
    "World/Locations/Mill.md": "---\nnot: [yaml\n---\nIt turns.",
    "Tables/Birds.md": "| d4 | Bird |\n|-|-|\n| 1-3 | Rook |\n| 4 | Heron |\n",
    "Templates/NPC.md": "---\ntype: npc\n---\n",
    ".trash/NPCs/Gone.md": "Gone.",
}


@pytest.fixture
def vault(tmp_path):
    for name, text in VAULT.items():
        (path := tmp_path / "my notes" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    return tmp_path / "my notes"


@pytest.fixture
def table(vault):
    with closing(new_table(vault.parent / "c.toml", 'set prep "my notes"')) as table:
        yield table


def plan(table):
    status = table.status()
    return list(status["scenes"]), [secret["text"] for secret in status["secrets"]]


def test_each_note_is_what_it_says(table):
    status = table.status()
    assert {id_: each["text"] for id_, each in status["people"].items()} == {
        "ann-reed": "At [[Mill|home]].",
        "tom": "A carter.",
    }
    assert (list(status["places"]), list(status["tables"])) == (["mill"], ["birds"])
    assert "Heron" in table.run("table birds dice=4").events[0].text
    assert "Ann Reed" in str(table.run("search annie").card.body)
    prep = table.notebook.prep
    assert [each.id for each in linked(prep, prep.under("places")["mill"])["Mentioned by"]] == ["ann-reed"]
    assert table.run("entry follow people ann-reed mill").card.title == "Place: Mill"


def test_tonight_follows_the_session_and_earlier_secrets_carry(table):
    first, second = (["ford"], ["The well is dry."]), (["weir"], ["The bell is cracked.", "The well is dry."])
    assert plan(table) == first
    table.run("session")
    assert plan(table) == second
    table.run("set tonight session-01")
    assert plan(table) == first
    table.run("session")
    assert plan(table) == second
    table.run("set prep none")
    assert plan(table) == ([], [])


def test_the_folder_is_never_written(table, vault):
    def state():
        return {p: (p.stat().st_mtime_ns, p.is_file() and p.read_bytes()) for p in (vault, *vault.rglob("*"))}

    before = state()
    for line in ("entry remove people ann-reed", "entry edit places mill"):
        with pytest.raises(Refused, match="never changes"):
            table.run(line)
    table.run("editor places mill")
    assert table.notebook.to_edit == vault / "World/Locations/Mill.md"
    table.run("editor")
    assert table.notebook.to_edit == table.notebook.path
    for line in ("secret reveal well", "scene ford", "npc add Ann Reed: Owes a lamb."):
        table.run(line)
    assert table.status()["people"]["ann-reed"]["text"] == "At [[Mill|home]].\n\nOwes a lamb."
    table.run("entry remove people ann-reed")
    assert table.status()["people"]["ann-reed"]["text"] == "At [[Mill|home]]."
    assert (state(), list(table.notebook.wiped)) == (before, [])


def test_a_line_that_needs_no_notes_reads_none(table, monkeypatch):
    looked = []
    monkeypatch.setattr(folder, "survey", lambda *where: looked.append(where) or {})
    table.run("fear 3")
    table.take_notices()
    assert looked == []


def test_too_many_notes_and_a_mistyped_path_change_nothing(table, monkeypatch):
    monkeypatch.setattr(folder, "MOST_NOTES", 3)
    for path, why in ((".", "too much"), ("my nots", "still reads")):
        with pytest.raises(Refused, match=why):
            table.run(f"set prep {path}")
    assert table.campaign.story.prep == "my notes"


@needs_posix("symbolic links")
def test_loops_and_bad_notes_spoil_nothing_else(table, vault):
    (vault / "World" / "again").symlink_to(vault)
    (vault / "self.md").symlink_to(vault / "self.md")
    (vault / "old.md").write_bytes(b"caf\xe9")
    assert list(table.status()["places"]) == ["mill"]
    assert [problem.split()[0] for problem in table.notebook.prep.problems] == ["old.md"]


def test_the_screen_follows_saves_and_a_folder_that_comes_back(table, vault):
    def until(wanted):
        for _ in range(1000):
            if list(table.notebook.prep.under("places")) == wanted:
                return True
            time.sleep(0.01)
        return False

    table.on_screen = True
    table.read_prep()
    assert until(["mill"])
    (vault / "World/Locations/Pond.md").write_text("Still.")
    assert until(["mill", "pond"])
    away = vault.rename(vault.with_name("away"))
    assert until([]) and "missing" in table.notebook.prep.problems[0]
    away.rename(vault)
    assert until(["mill", "pond"])
    table.notebook.close()
    assert "notes" not in [thread.name for thread in threading.enumerate()]


def test_set_up_asks_for_the_folder(vault):
    setup = Setup()
    while setup.question is not NOTES:
        setup.press("enter")
    setup.paste(f"'{vault}' ")
    setup.press("enter")
    with closing(setup.table) as table:
        assert "mill" in table.status()["places"]


def test_a_sessions_note_is_not_counted_as_of_no_known_kind(table):
    assert entries.tally(table.notebook.prep).endswith("1 table, 2 sessions' notes")


def test_the_players_get_nothing_of_the_notes_but_a_revealed_secret(table, capsys):
    for line in ("pc add Wren", "scene ford", "table birds", "secret reveal well"):
        table.run(line)
    for flag in ("--players", "--keepsake"):
        assert main(["export", str(table.store.path), flag]) == 0
    seen = capsys.readouterr().out + repr(table.game.players.project(table.campaign, table.context.content))
    assert "The well is dry." in seen
    assert [
        word for word in ("my notes", "Fog.", "cracked", "Ann Reed", "carter", "Rook", "Heron") if word in seen
    ] == []
