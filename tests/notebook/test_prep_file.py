"""The prep file: reading it as GMs write it, editing it, and the lines that use it."""

import json
from contextlib import closing

import pytest

from gmscreen.engine.move import Move, Refused
from gmscreen.notebook.outline import Outline
from gmscreen.table import Table

from helpers import command, needs_posix, new_table

PREP = """\
## Tonight
The bell rings.

## People
### Goody Sallow
She wants her lamb.

#### Voice
Low.

## Shopping
### Milk

## Places
### The Mill

## Secrets
- The miller's wife came
  out of the river.
- The bell has no clapper. %%until Lammas%%

## Scenes
### The wake
**Encounter:** Wake crashers
"""


@pytest.fixture
def table(path):
    path.with_suffix(".prep.md").write_bytes(PREP.encode())
    with closing(new_table(path)) as table:
        yield table


def read(text):
    prep = Outline(text).prep
    return {
        name: [(e.name, e.text) for e in entries.values()] for name, entries in prep.sections.items()
    }, prep.problems


def edit(table, how, *args):
    move = Move(table.campaign, None, table.dice)
    getattr(table.notebook, how)(move, *args)
    return table.notebook.write(move)


def test_a_file_is_read_by_its_sections():
    assert read(PREP) == (
        {
            "tonight": [("Tonight", "The bell rings.")],
            "people": [("Goody Sallow", "She wants her lamb.\n\n#### Voice\nLow.")],
            "notes": [("Milk", "")],
            "places": [("The Mill", "")],
            "secrets": [
                ("", "The miller's wife came\nout of the river."),
                ("", "The bell has no clapper. %%until Lammas%%"),
            ],
            "scenes": [("The wake", "**Encounter:** Wake crashers")],
        },
        [],
    )


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PREP.replace("\n", "\r\n"),
        PREP.replace("\n", "\r").rstrip(),
        PREP.replace("## People", "##  PEOPLE: ##").replace("## Secrets", "## 🔒 secrets"),
        PREP.replace("\n- ", "\n* "),
        PREP.replace("\n- ", "\n1. [ ] "),
        "---\ntags: [prep]\n# People\n---\n# My campaign\n" + PREP,
        "<!--\n## Secrets\n- No.\n-->\n" + PREP,
        PREP.replace("\n\n## ", "\n\n---\n\n## "),
        PREP.replace("## Tonight", "Tonight\n-------"),
    ],
)
def test_the_way_it_is_written_makes_no_difference(text):
    assert read(text) == read(PREP)


def test_what_cannot_be_read_is_named_with_its_line(table):
    table.notebook.path.write_text("## People\nBob\n###Al\n## Secrets\nNo bullet.\n## Plces\n```\n")
    notices = table.take_notices()
    assert [notice.split(", ")[1].split(":")[0] for notice in notices] == [f"line {n}" for n in (3, 5, 6, 7)]
    assert table.take_notices() == []
    assert "line 5" in command("status", table.store.path).stderr


@pytest.mark.parametrize(
    "text", ["", PREP, PREP.rstrip(), "\ufeff" + PREP.replace("\n", "\r\n"), "# Mine", "\ufeff## People"]
)
def test_additions_change_nothing_else_and_undo_to_the_byte(table, text):
    file = table.notebook.path
    file.write_bytes(text.encode())
    table.preview("npc add Tom")
    for line in ("npc add Tom: A thatcher.", 'place add "The Ford" Deep.', "secret add Tom is a hare."):
        table.run(line)
    status, after = table.status(), file.read_bytes()
    assert status["people"]["tom"] == {"name": "Tom", "text": "A thatcher."}
    assert status["places"]["ford"] == {"name": "The Ford", "text": "Deep."}
    assert status["secrets"][-1] == {"text": "Tom is a hare.", "revealed": False}
    assert after.count(b"\r") == after.count(b"\n") * ("\r" in text)
    with closing(Table.open(table.store.path)) as later:
        for step, result in (("undo", text.encode()), ("redo", after)):
            for _ in range(3):
                later.run(step)
            assert file.read_bytes() == result


def test_undo_takes_out_only_what_is_still_as_written(table):
    file = table.notebook.path
    table.run("npc add Tom: A thatcher.")
    table.run("npc add Ann: A smith.")
    file.write_bytes(b"# Mine\n" + file.read_bytes().replace(b"smith", b"witch"))
    table.run("undo")
    assert "left as it is" in table.take_notices()[0]
    table.run("undo")
    assert file.read_bytes().decode() == "# Mine\n" + PREP.replace("Low.\n", "Low.\n\n### Ann\nA witch.\n")


@pytest.mark.parametrize(
    "text", ["## Secrets\n- Not one.", "```", "<!-- x", "\\# y", "People\n---", "[x] z", "a\n\n---"]
)
@pytest.mark.parametrize("section", ["people", "secrets"])
def test_text_stays_text(table, section, text):
    name = "## Places #" * (section == "people")
    edit(table, "add", section, name, text)
    wanted = read(PREP)
    wanted[0][section].append((name, text))
    assert read(table.notebook.path.read_text()) == wanted


def test_rewriting_and_removing_touch_one_entry(table):
    prep = table.notebook.prep
    goody = prep.under("people")["goody-sallow"]
    edit(table, "rewrite", goody, "Goody Willow", goody.text.replace("lamb", "ewe"))
    edit(table, "remove", prep.under("places")["mill"])
    wanted = PREP.replace("Sallow", "Willow").replace("lamb", "ewe").replace("### The Mill\n", "")
    assert table.notebook.path.read_text() == wanted
    with pytest.raises(Refused, match="changed in the prep file meanwhile"):
        edit(table, "rewrite", goody, "Goody", "Stale.")


def test_a_save_from_an_editor_in_the_middle_of_ours_is_kept(table, monkeypatch):
    saves = [PREP + "\n### The flood\n"]
    monkeypatch.setattr("gmscreen.textfile.sync", lambda _: saves and table.notebook.path.write_text(saves.pop()))
    table.run("npc add Tom")
    assert "flood" in table.notebook.prep.under("scenes")
    assert "tom" in table.notebook.prep.under("people")


@pytest.mark.parametrize(
    ("data", "why"),
    [(b"## People\n### Ren\xe9e\n", "line 2: this is not UTF-8"), (PREP.encode("utf-16-le"), "UTF-8"), (None, "2 MB")],
    ids=["latin", "utf-16", "large"],
)
def test_a_file_that_cannot_be_read_is_never_written(table, data, why):
    table.notebook.path.write_bytes(data := data or b"x" * 2_000_001)
    assert why in table.take_notices()[0]
    with pytest.raises(Refused, match=why):
        table.run("npc add Tom")
    assert table.notebook.path.read_bytes() == data


def test_the_history_does_not_hold_the_file_and_the_file_follows_save_as(table, tmp_path):
    table.run("npc add Tom")
    assert b"lamb" not in table.store.history.path.read_bytes()
    table.run(f"save-as {tmp_path / 'next' / 'two.toml'}")
    table.run("undo")
    assert (tmp_path / "next" / "two.prep.md").read_text() == PREP


def test_a_secret_is_revealed_by_the_starts_of_its_words(table):
    with pytest.raises(Refused, match="could be"):
        table.run("secret reveal the")
    (event,) = table.run("secret reveal riv mill").events
    assert event.public
    table.run("secret reveal clap")
    assert table.campaign.story.revealed == ("The miller's wife came out of the river.", "The bell has no clapper.")
    with pytest.raises(Refused, match="already"):
        table.run("secret reveal river")
    table.run("undo")
    secrets = json.loads(command("status", table.store.path, "--json").stdout)["secrets"]
    assert [secret["revealed"] for secret in secrets] == [True, False]


@pytest.mark.parametrize("game", ["salt-and-thorn", "daggerheart", "changeling", "fates-harvest"])
def test_a_scene_keeps_its_name_until_the_next(path, game):
    with closing(new_table(path, game=game)) as table:
        for line in ("scene", "session"):
            table.run("scene At the ford")
            assert table.campaign.story.scene == "At the ford"
            assert "At the ford." in [event.text for event in table.recent[-1].events]
            table.run(line)
            assert table.campaign.story.scene == ""
        table.run("npc add")
        assert len(table.status()["people"]) == 1


def test_a_planned_scene_offers_its_encounter(table):
    assert "No encounter matches" in table.run("scene wake").events[-1].text
    table.run("encounter prepare Wake crashers")
    assert [offer.line for offer in table.run("scene wak").card.offers] == ["encounter start wake-crashers"]
    assert table.campaign.story.scene == "The wake"


def test_people_and_villages_complete_where_a_line_takes_a_name(table):
    table.run("village add Nether Wallop")
    assert 'debt add to="Goody Sallow" ' in [row.text for row in table.complete("debt add to=sal").rows]
    assert "Nether Wallop" in [row.choice.label for row in table.complete("debt add to=").rows]
    assert [row.choice.label for row in table.complete("encounter prepare mil").rows][1] == "The Mill"


def test_the_screen_reads_a_long_file_only_when_idle(table):
    table.on_screen = True
    table.notebook.path.write_text("## Secrets\nNo bullet.\n## Mine\n" + "Words.\n" * 20_000)
    table.catch_up()
    assert table.take_notices() == []
    table.read_prep()
    assert "line 2" in table.take_notices()[0]


@needs_posix("way to move a folder that is in use")
def test_the_file_follows_a_moved_folder(tmp_path):
    with closing(new_table(tmp_path / "old" / "one.toml", "npc add Tom")) as table:
        (tmp_path / "old").rename(tmp_path / "new")
        table.run("npc add Ann")
        assert (tmp_path / "new" / "one.prep.md").read_text() == "## People\n### Tom\n\n### Ann\n"
