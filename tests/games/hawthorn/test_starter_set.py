"""The starter set, and a designer's changes to it."""

import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from gmscreen.folders import data_folder
from gmscreen.games.hawthorn import library
from gmscreen.games.hawthorn.designs import kind_of
from gmscreen.games.hawthorn.library import changed_by, make_up
from gmscreen.games.hawthorn.state import Campaign

STARTER = library.starter_set()
DOCS = Path(__file__).parents[3] / "docs" / "hawthorn.md"
EXAMPLE = re.search(r"```toml\n(\[values\].*?)```", DOCS.read_text("utf-8"), re.S)[1]


def loaded(*texts):
    folder = data_folder() / "hawthorn"
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in zip("ab", texts, strict=False):
        (folder / f"{name}.toml").write_bytes(text.encode())
    library.refresh()
    return library.content_for(Campaign("Test")), library.problems()


def test_w1_the_land_deck():
    assert make_up(STARTER, "land") == {"generic": 11, "named": 72, "sacred": 7}
    designs = Counter((land.kind, land.copies) for land in STARTER.lands.values())
    assert designs == {("generic", 1): 11, ("named", 2): 36, ("sacred", 1): 7}


@pytest.mark.parametrize(("deck", "spells", "constructs"), [("seelie", 7, 1), ("unseelie", 7, 1), ("mundane", 1, 7)])
def test_w1_the_mischief_decks(deck, spells, constructs):
    assert len(STARTER.deck(deck)) == 90
    designs = Counter((kind_of(card), card.copies) for card in STARTER.cards.values() if card.deck == deck)
    fours = {"quest": 7, "mischief": 7, "spell": spells, "construct": constructs}
    assert designs == {("event", 1): 2} | {(kind, 4): count for kind, count in fours.items()}


def test_our_files_pass_the_checks_that_a_designers_must():
    mistakes = []
    assert (
        changed_by((Path(library.__file__).parents[2] / "content" / "hawthorn").glob("*.toml"), mistakes.append)
        == STARTER
    )
    assert mistakes == []


def test_the_example_in_the_docs():
    content, problems = loaded(EXAMPLE)
    assert problems == []
    assert (content.values.points, content.values.costs.fade_land) == (5, 3)
    assert content.values.costs.lock == STARTER.values.costs.lock
    assert (content.cards["elf-shot"].points, content.cards["elf-shot"].name) == (2, "Elf-Shot")
    assert (content.deck("seelie").count("thistle-mail"), content.deck("seelie").count("acorn-cap")) == (4, 0)
    assert content.lands["birch-wood"].resource == "gold"


def test_a_bom_crlf_and_capitals_read_like_a_clean_file():
    shouted = EXAMPLE.upper().replace("TRUE", "true").replace("THISTLE MAIL", "Thistle Mail")
    assert loaded("\ufeff" + shouted.replace("\n", "\r\n")) == loaded(EXAMPLE)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[cards.elf-shot]\npionts = 2", "cards.elf-shot.pionts is not a key here; try points"),
        ("[cards.elf-shoot]\npoints = 2", "cards.elf-shoot is not in the set; try elf-shot"),
        ("[cards.elf-shot]\neffects = [{ do = 'harm', amont = 2 }]", "cards.elf-shot.effects.amont is not a key"),
        ("[cards.elf-shot]\ncopies = 5", "28 quest + 29 mischief + 28 spell + 4 construct + 2 event = 91"),
        ("[lands.birch-wood]\nremove = true", "10 generic + 72 named + 7 sacred = 89"),
        ("[lands.birch-wood]\nrate = 'lots'", "lands.birch-wood.rate is wrong"),
        ("[values.costs]\nmvoe = 2", "values.costs.mvoe is not a key here; try move"),
        ("[values]\npoints = 0", "values.points is 0"),
        ("[card.elf-shot]", "card is not a key here; try cards"),
        ("cards = 3", "cards must be a table"),
        ("[cards", "not valid TOML"),
    ],
)
def test_a_mistake_is_named_once_and_spoils_no_other_file(text, words):
    content, [problem] = loaded(text, "[values]\npoints = 6")
    assert problem.startswith("hawthorn/a.toml: ") and words in problem
    assert (content.cards, content.lands, content.values.points) == (STARTER.cards, STARTER.lands, 6)
    assert library.problems() == []


def test_no_hero_in_the_demo_has_more_health_than_its_card():
    demo = tomllib.loads((DOCS.parents[1] / "saves" / "examples" / "hawthorn.toml").read_text("utf-8"))
    assert all(hero["health"] <= STARTER.heroes[hero["card"]].health for hero in demo["heroes"].values())
