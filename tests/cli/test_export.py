"""Between evenings: the exports, and the card that opens a session."""

import os

import pytest
from markdown_it import MarkdownIt

from gmscreen.controller import Controller
from gmscreen.engine.text import plain
from gmscreen.notebook.markdown import code, escaped
from gmscreen.widgets.dock import dock

from helpers import command, new_table, press

LINES = ("pc add Wren", "note The *miller* lies.", "session", "fear 9", "undo", "mark ken", "undo", "redo")


def test_the_journal_goes_by_session_with_notes(path):
    new_table(path, *LINES).close()
    before = sorted(path.parent.iterdir())
    first, second = command("export", path).stdout.split("## Session 2")
    assert first.startswith("# Bramblewick\n\n## Session 1\n")
    assert "- `pc add Wren` Wren joins the party." in first and "- Note: The *miller* lies." in first
    assert "- *(undone)* `fear 9` Fear is 9." in second and second.count("Marks Ken") == 1
    assert second.endswith("## Notes\n\n- Session 1, scene 1: The *miller* lies.\n")
    assert sorted(path.parent.iterdir()) == before


def test_the_recap_drops_what_was_undone_or_hidden_again(path):
    table = new_table(
        path, *LINES, "know magpie learned", "know magpie hidden", "know spill learned", "learn wren salt"
    )
    recap = command("export", path, "--players").stdout
    table.close()
    assert [word for word in ("Fear is 9", "miller", "Magpie", "Foul") if word in recap] == []
    assert "The party learned a taboo: Spill the Salt." in recap
    assert "### Salt at the Back (Fend)" in recap and "- **Fair face (Wren):** The evil behind you" in recap
    assert "### Spill the Salt (Fend)\n\n- **Broken by:** Letting spilled salt lie." in recap


@pytest.mark.parametrize("history", [None, b"not a database" * 99])
def test_it_needs_no_history(path, history):
    new_table(path, *LINES, "learn wren salt").close()
    path.with_suffix(".history").unlink()
    if history:
        path.with_suffix(".history").write_bytes(history)
    done = command("export", path)
    assert (done.returncode, "miller" in done.stdout, "left out" in done.stderr) == (0, True, bool(history))
    assert "Salt at the Back" in command("export", path, "--players").stdout
    assert path.with_suffix(".history").exists() == bool(history)


def test_output_never_lands_on_the_campaign(path):
    new_table(path, *LINES).close()
    own = [path, path.with_suffix(".history"), path.with_suffix(".notes.md")]
    before = [each.read_bytes() for each in own]
    soft, hard, recap = (path.with_name(name) for name in ("soft.md", "hard.md", "recap.md"))
    # Windows lets few users make a symlink.
    (soft.symlink_to if os.name == "posix" else soft.hardlink_to)(path)
    hard.hardlink_to(own[2])
    assert [command("export", path, "-o", each).returncode for each in (*own, soft, hard, recap)] == [1] * 5 + [0]
    assert [each.read_bytes() for each in own] == before
    assert recap.read_text("utf-8") == command("export", path).stdout


@pytest.mark.parametrize(
    "text",
    ["# a #", "1. a", "- a", "---", "+ a", "> a", "<b>a</b>", "![a](b)", "*a* _b_ ~~c~~", "`a``", "&amp;", "a\\"],
)
def test_text_stays_text(text):
    for written, kind in ((escaped(text), "text"), (code(text), "code_inline")):
        tokens = MarkdownIt().enable("strikethrough").parse(f"- {written}")
        assert len(tokens) == 7
        assert [(child.type, child.content) for child in tokens[3].children] == [(kind, text)]


def test_a_session_opens_with_what_still_hangs(path):
    lines = ("pc add Wren", "taboo spill", "taboo mirror wren", "taboo never-thank-them wren held", "year 9")
    new_table(path, *lines, "learn wren salt from=Mab price=eggs due=lammas").close()
    assert command("do", path, "session").stdout.splitlines()[-6:] == [
        "Previously",
        "Hinge-day  May Day is due; Midsummer in 1 tick",
        "Woes       Fend",
        "Curses     Wren (Break a Mirror)",
        "Held       Never Thank Them (Wren)",
        "Debts      Wren owes Mab eggs (Lammas)",
    ]


def test_the_card_blocks_no_key_and_hides_no_words(path):
    controller = Controller(new_table(path))
    press(controller, "S⏎")
    foot = "\n".join(map(plain, dock(controller, 80, 3, 10)))
    assert "Previously" in foot and "Debts" in foot and "Session 2 begins." in foot
    press(controller, "S⏎")
    assert controller.table.campaign.session == 3
    press(controller, "u")
    assert (controller.card, controller.table.campaign.session) == (None, 2)
