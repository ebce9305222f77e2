"""An editor saves its older text over what was written at the table."""

import stat
from contextlib import closing

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.move import Refused
from gmscreen.engine.text import plain

from helpers import command, new_table, press

PREP = "## People\n### Goody\nShe wants her lamb.\n\n## Secrets\n- The well is deep.\n"
WRITTEN = {
    "person": ":npc add Tom Reed: A thatcher.⏎",
    "made-up person": ";1⏎",
    "made-up place": ";2⏎",
    "place": ":place add The Ford⏎",
    "secret": ":secret add The well is dry.⏎",
    "scene": ":entry add scenes⏎The wake⏎Ham.✓",
    "table": ":entry add tables⏎Birds⏎- Rook✓",
    "strong start": "NtThe bell rings.✓",
    "answer": "Nz2Crows✓",
    "rewritten person": ":entry edit people goody⏎⏎ And a goat.✓",
    "renamed person": ":entry edit people goody⏎ Sallow✓",
    "rewritten secret": ":entry edit secrets well⏎ And cold.✓",
    "added, then rewritten": ":npc add Tom⏎:entry edit people tom⏎ Reed⏎A thatcher.✓",
}


@pytest.fixture
def screen(path):
    path.with_suffix(".prep.md").write_bytes(PREP.encode())
    with closing(new_table(path)) as table:
        yield Controller(table)


def write(screen, keys):
    press(screen, keys.removesuffix("✓"))
    if keys.endswith("✓"):
        screen.press("ctrl+s")
    press(screen, "⎋⎋⎋")
    return screen.table.notebook.path.read_bytes().decode()


def save(screen, text):
    screen.table.notebook.path.write_bytes(text.encode())
    screen.poll()


def missing(screen):
    return [one.entry.name or one.entry.text for one in screen.table.notebook.wiped]


@pytest.mark.parametrize("keys", WRITTEN.values(), ids=WRITTEN)
def test_every_kind_is_noticed_and_put_back_beside_the_editors_own_work(screen, keys):
    written = write(screen, keys)
    assert written != PREP and not missing(screen)
    save(screen, "# Mine\n" + PREP)
    assert len(missing(screen)) == 1 and screen.card.title == "Missing from your prep"
    press(screen, "⏎")
    assert screen.table.notebook.path.read_bytes().decode() == "# Mine\n" + written
    assert not missing(screen)
    press(screen, "u")
    assert len(missing(screen)) == 1


@pytest.mark.parametrize("lose", [lambda file: file.write_text(PREP), lambda file: file.unlink()])
def test_it_is_noticed_with_the_screen_closed_until_it_is_answered(path, lose):
    new_table(path, "npc add Tom Reed", "place add The Ford").close()
    lose(path.with_suffix(".prep.md"))
    for _ in range(2):
        assert "“Tom Reed” and “The Ford”" in command("status", path).stderr
    assert command("do", path, "entry restore tom", "entry forget").returncode == 0
    assert command("status", path).stderr == ""
    text = path.with_suffix(".prep.md").read_text()
    assert "Tom Reed" in text and "Ford" not in text


def test_leaving_out_writes_nothing_and_can_be_undone(screen):
    write(screen, WRITTEN["person"])
    save(screen, PREP)
    stamp = screen.table.notebook.stamp
    press(screen, "X")
    assert (missing(screen), screen.table.notebook.stamp) == ([], stamp)
    save(screen, "# Mine\n" + PREP)
    press(screen, "u")
    assert missing(screen) == ["Tom Reed"] and "Tom" not in screen.table.notebook.path.read_text()


def test_the_offer_waits_for_a_prompt_and_stays_in_the_notebook(screen):
    write(screen, WRITTEN["person"])
    press(screen, ":fea")
    save(screen, PREP)
    assert screen.prompt and screen.card is None
    press(screen, "⎋")
    screen.poll()
    assert "Tom Reed" in plain(screen.card.body[1])
    press(screen, "f")
    screen.poll()
    assert screen.card is None
    press(screen, "N=")
    assert "tom-reed" in screen.table.notebook.prep.under("people")


def test_the_offer_goes_if_the_editor_brings_it_back_itself(screen):
    written = write(screen, WRITTEN["person"])
    save(screen, PREP)
    save(screen, written)
    assert screen.card is None and not missing(screen)


def test_both_wordings_are_kept_when_the_editor_wrote_its_own(screen):
    write(screen, WRITTEN["strong start"])
    save(screen, PREP + "## Tonight\nThe geese leave.\n")
    press(screen, "⏎")
    assert screen.table.notebook.prep.under("tonight")["tonight"].text == "The geese leave.\n\nThe bell rings."


@pytest.mark.parametrize(
    ("keys", "change"),
    [
        (WRITTEN["person"] + "u", lambda text: PREP),
        (WRITTEN["person"] + ":entry remove people tom⏎", lambda text: PREP),
        (WRITTEN["person"], lambda text: text.replace("A thatcher.", "A spy.").replace("\n", "\r\n")),
        (WRITTEN["person"], lambda text: text.replace("Tom Reed", "**Tom Reed**")),
        (WRITTEN["secret"], lambda text: text.replace("dry.", "dry. ^well\n  - Goody did it.")),
        (WRITTEN["strong start"], lambda text: text.replace("rings.", "rings twice.")),
        (WRITTEN["person"], lambda text: "%%\n" + text),
        (WRITTEN["person"], lambda text: "\0" + text),
    ],
)
def test_what_was_undone_removed_reworked_or_cannot_be_read_is_not_offered(screen, keys, change):
    save(screen, change(write(screen, keys)))
    assert screen.card is None and not missing(screen)


def test_a_read_only_prep_file_is_not_replaced(screen):
    table, written = screen.table, write(screen, WRITTEN["person"])
    table.notebook.path.chmod(stat.S_IREAD)
    for line in ("npc add Ann", "entry remove people goody"):
        with pytest.raises(Refused, match=r"NOT SAVED.*read-only"):
            table.run(line)
    table.run("undo")
    assert "read-only" in table.take_notices()[0]
    press(screen, "NtKept.")
    screen.press("ctrl+s")
    assert "read-only" in screen.form.refusal and table.notebook.path.read_bytes().decode() == written
    table.notebook.path.chmod(stat.S_IREAD | stat.S_IWRITE)
    screen.press("ctrl+s")
    assert table.notebook.prep.under("tonight")["tonight"].text == "Kept."


def test_in_a_terminal(path, terminal):
    new_table(path, "pc add Wren", "scene", "npc add Tom Reed").close()
    path.with_suffix(".prep.md").write_text(PREP)
    screen = terminal(str(path), size=(80, 24)).shows("Missing from your prep", "Tom Reed")
    screen.type("⏎").shows("The notebook has “Tom Reed” again.")
    assert "### Tom Reed" in path.with_suffix(".prep.md").read_text()
