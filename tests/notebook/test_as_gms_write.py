"""Prep with the marks that Obsidian and other editors leave in it."""

from contextlib import ExitStack, closing

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.move import Refused
from gmscreen.engine.text import plain
from gmscreen.notebook.inline import bare

from helpers import command, new_table, press

PREP = """\
## Strong start
> [!quote] Read aloud
> The bell rings. See [the map](maps/a.png).![[mill.png]] %%snacks%%

## NPCs
### [[Goody Sallow]]
She hates [[Jack Tolley|Jack]].
### **Jack Tolley** (miller)

## Locations
### The Mill

## Secrets & Clues
- Goody Sallow is the **miller's** [[Annis Reed|wife]].
– The bell is cracked
    - Meg did it.

## Scenes
### *The wake*
"""


@pytest.fixture
def start(path):
    with ExitStack() as stack:

        def start(prep=PREP):
            path.with_suffix(".prep.md").write_text(prep, encoding="utf-8")
            return stack.enter_context(closing(new_table(path)))

        yield start


def page(table, line):
    card = table.run(line).card
    return [card.title, *map(plain, card.body)]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("**[[Meg]]** is *very* ==old== and __`odd`__", "Meg is very old and odd"),
        ("***Loud***, **a *b* c**", "Loud, a b c"),
        (r"2 * 3 * 4, snake_case_name, a == b, \*not\*", "2 * 3 * 4, snake_case_name, a == b, *not*"),
        ("[a note] (aside)", "[a note] (aside)"),
    ],
)
def test_marks_go_and_other_signs_stay(written, said):
    assert bare(written) == said


def test_sections_and_names_are_read_without_their_marks(start):
    table = start()
    assert not table.notebook.prep.problems
    assert table.notebook.names() == ["Goody Sallow", "Jack Tolley", "The Mill"]
    assert page(table, "show entry people jack")[0] == "Person: Jack Tolley (miller)"
    assert "1 Goody Sallow  person" in page(table, "show entry people jack")
    assert page(table, "notebook tonight")[1:3] == ["│ Read aloud", "│ The bell rings. See the map."]
    table.run("scene wake")
    assert table.campaign.story.scene == "The wake"


def test_a_secret_reaches_the_players_as_plain_words(start):
    table = start()
    table.run("secret reveal wife")
    table.run("secret reveal cracked")
    assert table.campaign.story.revealed == ("Goody Sallow is the miller's wife.", "The bell is cracked")


def test_two_secrets_that_fit_are_told_apart_by_their_words(start):
    with pytest.raises(Refused, match=r"“Goody Sallow is the miller.s wife.” or “The bell is cracked”"):
        start().run("secret reveal is")


def test_a_person_is_found_before_a_secret_that_opens_with_their_name(start):
    controller = Controller(start())
    press(controller, "/goody")
    assert controller.prompt.row.choice.detail == "person"


@pytest.mark.parametrize(
    ("text", "dice", "row"),
    [
        ("\n1. a\n2-5. b\n6. c", "5", "b"),
        ("\n- 1-5: common\n- 6: rare", "2", "common"),
        ("\n- **1–5** – common\n- **6** – rare", "6", "rare"),
        ("\n1-3 Hares\n4-6 Crows\n   in a line", "4", "Crows in a line"),
        ("\n- 2-3 wolves\n- 1 bear", "1", "2-3 wolves"),
        ("\n• one\n• **two** %%later%%", "2", "two"),
        (" (2d4)\n2-7: low\n8: high", "4/4", "high"),
        (" (2d4)\n| Roll | Is |\n|-|-|\n| 2-7 | low |\n| 8 | [[Meg Reed|Meg]] |", "4/4", "Meg"),
        ("\n- {Weather}\n### Weather (d4)\n1-4. Fog", "1/3", "Fog"),
    ],
)
def test_tables_as_they_are_typed(start, text, dice, row):
    assert page(start(f"## Random tables\n### Mine{text}\n"), f"table mine dice={dice}")[1] == row


def test_a_gap_in_a_list_of_ranges_is_named(start):
    with pytest.raises(Refused, match="line 2 of your prep, has no row for 4"):
        start("## Tables\n### Mine\n1-3. a\n5-6. b\n").run("table mine")


def test_a_refusal_has_a_key_on_the_screen_and_a_line_in_the_shell(start, path):
    controller = Controller(start(""))
    controller.send("secret reveal river")
    assert [event.text for event in controller.notice] == ["The notebook has no secrets yet."]
    press(controller, "⏎The well is dry.⏎")
    assert len(controller.table.notebook.prep.under("secrets")) == 1
    assert "No hinge-day has begun. (begin one: hinge begin …)" in command("do", path, "hinge end").stderr


def test_choosing_a_section_says_what_goes_in_it(start):
    table = Controller(start()).table
    assert [*map(plain, table.preview("entry add secrets").card.body)] == [
        "A sentence or two, as the players would learn it."
    ]


def test_a_long_secret_is_whole_among_a_few_gm_moves(start):
    secret = "The duke drowned this road on purpose, with an army on it, and his heir has the maps."
    assert page(start(f"## Secrets\n- {secret}\n- b\n- c\n- d\n"), "gm-moves")[1].endswith(secret)
