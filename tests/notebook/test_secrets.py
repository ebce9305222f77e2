"""A revealed secret is its own words and no more, and the GM sees them first."""

import subprocess
import sys
from contextlib import ExitStack, closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from gmscreen.controller import Controller
from gmscreen.engine.move import Refused, event_of
from gmscreen.engine.story import Story
from gmscreen.engine.text import plain
from gmscreen.notebook.facts import SecretRevealed
from gmscreen.notebook.outline import Outline
from gmscreen.notebook.secrets import told
from gmscreen.table import Table
from gmscreen.widgets.prompt import prompt_rows

from helpers import as_an_earlier_release, command, new_table, press

PREP = """\
## Secrets
- The hive is empty. %%
ZZ smoked it.
%%
- The font is cracked.^[ZZ did it.] ~~And ZZ.~~
GM: ZZ late.
- The stile has moved, says [[ZZ/Mab#ZZ|a tinker]].
  > [!secret]- ZZ
  > ZZ moved it.
  - ZZ wants the toll.
- The vane is gold. ^zz
"""
TOLD = ("The hive is empty.", "The font is cracked.", "The stile has moved, says a tinker.", "The vane is gold.")
IN_LINE = [
    *(
        "%% ZZ %%",
        "<!-- ZZ -->",
        "%%\nZZ\n\n- ZZ\n### ZZ\n%%",
        "<!--\n  ZZ\n\n  -->",
        "^[ZZ [[ZZ|ZZ]] `]` ZZ]",
        "[^ZZ]",
    ),
    *("~~ZZ~~", "~~ ZZ ~~", "~~**ZZ**\n  ZZ~~", "<del>ZZ</del>", "<S>ZZ</S>", '<span style="display:none">ZZ</span>'),
    *(
        "![ZZ](ZZ ZZ.png)",
        "![[ZZ|ZZ]]",
        "<img src=ZZ.png>",
        "<https://ZZ.example>",
        "[who:: ZZ]",
        "(GM: ZZ)",
        "||ZZ||",
        "{>>ZZ<<}",
    ),
]
AT_THE_END = ["^ZZ", "^ZZ-1", "#ZZ #clue/ZZ", "%% ZZ", "<!-- ZZ", "^[ZZ", "~~ZZ", "[[ZZ|ZZ]", "GM: ZZ", "<details>ZZ"]
BELOW = [
    *("ZZ", "ZZ\n  ZZ", "  - ZZ", "\t* ZZ", "          - ZZ", "  2. ZZ", "  • ZZ", "  -\n  ZZ", "\n  ZZ", "> ZZ"),
    *("  > [!note]\n  ZZ", "  ```\n  ZZ\n  ```", "  | ZZ |\n  |-|", "  [^1]: ZZ", "\n[^1]: ZZ", "  [mab]: ZZ"),
    *(
        "  ^ZZ",
        "  #ZZ",
        "  who:: ZZ",
        "  **DM note:** ZZ",
        "  <details>\n  ZZ\n  </details>",
        "%% ZZ %%\nZZ",
        "  %% ZZ %%",
    ),
]


def words(text):
    return [told(each) for each in Outline(f"## Secrets\n{text}\n").prep.under("secrets").values()]


@pytest.fixture
def start(path):
    with ExitStack() as stack:

        def start(prep=PREP):
            path.with_suffix(".prep.md").write_text(prep, encoding="utf-8")
            return stack.enter_context(closing(new_table(path)))

        yield start


def for_the_players(table):
    seen = table.game.players.project(table.campaign, table.context.content).secrets
    return f"{seen} {command('export', table.store.path, '--players').stdout}"


@pytest.mark.parametrize(
    "text",
    [
        *(f"- The well {aside} is dry." for aside in IN_LINE),
        *(f"- The well is dry. {aside}" for aside in IN_LINE + AT_THE_END),
        *(f"{bullet} The well is dry.\n{aside}" for aside in BELOW for bullet in ("-", "1. [ ]")),
        *(
            "- The well\n  is dry.",
            "- The well\n\tis\n dry.",
            "- The well\n  %% ZZ %%\n  is dry.",
            "- [?] The well is dry.",
        ),
        *(f"- The {link} is dry." for link in ("[[ZZ|well]]", "[[ZZ/well#ZZ]]", "[[well#^ZZ]]", "[well](ZZ ZZ.md)")),
        *(f"- The {link} is dry." for link in ('[well](ZZ_(ZZ) "ZZ")', "[well][ZZ]", '<a href="ZZ">well</a>')),
        "- #ZZ The ==**well**== is `dry` ~~ZZ~~.",
    ],
)
def test_every_kind_of_aside_stays_behind(text):
    assert words(f"{text}\n- Next.") == ["The well is dry.", "Next."]


@pytest.mark.parametrize(
    "text",
    ["Room #4 holds 2^3 rats, ~5 cats & a_b_c.", "3 < 4 > 2, [sic] (so they say): 50% of it", "# 1 is <Tom> now"],
)
def test_other_signs_are_its_own(text):
    assert words(f"- {text}") == [text]


@given(st.lists(st.sampled_from(IN_LINE), max_size=3), st.lists(st.sampled_from(BELOW), max_size=3))
def test_asides_stay_behind_in_any_mixture(inside, below):
    assert words("\n".join([f"- The well {' '.join(inside)} is dry.", *below]))[0] == "The well is dry."


def test_only_those_words_reach_the_campaign_and_the_players(start):
    table = start()
    for word in ("hive", "font", "stile", "vane"):
        table.run(f"secret reveal {word}")
    assert table.campaign.story.revealed == TOLD
    assert "zz" not in for_the_players(table).lower()
    assert not table.notebook.prep.problems


@pytest.mark.parametrize("word", ["hive", "font", "stile", "vane"])
def test_an_aside_is_still_one_after_the_secret_is_edited_on_the_screen(start, word):
    screen = Controller(start())
    screen.send(f"entry edit secrets {word}")
    press(screen, " ZZ" if word in ("font", "stile") else " %%ZZ%%")
    screen.press("ctrl+s")
    assert screen.form is None and screen.table.notebook.path.read_text().count("ZZ") == PREP.count("ZZ") + 1
    assert tuple(map(told, screen.table.notebook.prep.under("secrets").values())) == TOLD


def test_a_comment_left_open_at_the_table_hides_no_other_entry(start):
    table = start("")
    for line in ("secret add One. %% ZZ", "secret add Two. %% ZZ", "secret reveal one", "secret reveal two"):
        table.run(line)
    assert (table.campaign.story.revealed, table.notebook.prep.problems) == (("One.", "Two."), [])


def test_a_secret_that_is_all_aside_is_not_offered(start):
    table = start("## Secrets\n- ~~The hive is empty.~~\n")
    assert "hive" not in str([row.choice for row in table.complete("secret reveal ").rows])
    with pytest.raises(Refused, match="no words for the players"):
        table.run("secret reveal hive")


def test_the_prompt_shows_what_will_be_sent_and_nothing_else(start):
    screen = Controller(start())
    press(screen, "Nrstile")
    shown = " ".join(plain(row).partition("│")[2].strip() for row in prompt_rows(screen.prompt, 80, 7)).strip()
    assert shown == f"The party learns a secret: {TOLD[2]}"


@pytest.mark.parametrize("keys", ["Nrduke⏎", "Y1"])
def test_a_secret_too_long_to_show_there_is_read_on_a_page_first(start, keys):
    secret = "The duke drowned this road " + "and then another road " * 9 + "on purpose."
    screen = Controller(start(f"## Secrets\n- {secret}\n  - ZZ\n"))
    press(screen, keys)
    assert [*map(plain, screen.page.body[:2])] == ["The players will be told", secret]
    assert screen.table.campaign.story.revealed == ()
    press(screen, "r")
    assert screen.table.campaign.story.revealed == (secret,)


AS_THE_RELEASE_KEPT = {
    "hive-is-empty-zz": "The hive is empty. %% ZZ smoked it.",
    "font-is-crackedzz-did-it": "The font is cracked.^[ZZ did it.] ~~And ZZ.~~ GM: ZZ late.",
    "stile-has-moved-says-zzmabzza": "The stile has moved, says a tinker. "
    "> [!secret]- ZZ > ZZ moved it. ZZ wants the toll.",
    "vane-is-gold-zz": "The vane is gold. ^zz",
}


def revealed_as(table, copies):
    """Opened again, once the release has revealed these and made one more move."""
    for copy in copies:
        story = Story(revealed=(*table.campaign.story.revealed, copy))
        table.store.commit(replace(table.campaign, story=story), "secret reveal", (event_of(SecretRevealed(copy)),))
    table.run("fear 5")
    as_an_earlier_release(table.store.path)
    return Table.open(table.store.path)


def test_what_the_release_revealed_stays_revealed_and_loses_its_marked_asides(start):
    table = revealed_as(start(), AS_THE_RELEASE_KEPT.values())
    assert list(table.notebook.prep.under("secrets")) == list(AS_THE_RELEASE_KEPT)
    assert [each["revealed"] for each in table.status()["secrets"]] == [True] * 4
    table.notebook.path.unlink()
    table.run("undo")
    seen = for_the_players(table)
    assert "zz" not in seen.lower() and all(f"A secret came out: {each}" in seen for each in TOLD)


def test_an_aside_that_only_the_prep_can_tell_goes_too_and_no_undo_brings_it_back(start):
    copies = ["The bell is cracked; ZZ did it.", "ZZ/Mab#ZZ lies. Tell ZZ."]
    table = revealed_as(
        start("## Secrets\n- The bell is cracked\n  - ZZ did it.\n- [[ZZ/Mab#ZZ]] lies.\nTell ZZ.\n"), copies
    )
    assert [*map(plain, table.run("recap").card.body[:3])] == [
        "Scene 1",
        "✓ A secret came out: The bell is cracked.",
        "✓ A secret came out: Mab lies.",
    ]
    table.notebook.path.unlink()
    table.run("undo")
    assert table.campaign.story.revealed == ("The bell is cracked", "Mab lies.")
    assert "ZZ" not in (seen := for_the_players(table)) and "A secret came out: Mab lies." in seen
    table.run("undo")
    assert table.campaign.story.revealed == ("The bell is cracked",)


def test_a_launch_does_without_the_parser(start, path):
    start().run("npc add Tom")
    script = f"""
import pathlib, sys
from gmscreen.controller import Controller
from gmscreen.table import Table
import gmscreen.app, gmscreen.notebook.reading
Controller(Table.open(pathlib.Path({str(path)!r})))
print("markdown_it" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"
