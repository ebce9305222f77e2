"""Looking up the frame's terms."""

from contextlib import closing

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.text import found_at, plain
from gmscreen.table.search import find

from helpers import Evening, new_table, press

TERMS = [
    "Sweeten",
    "Waive",
    "Tutelage",
    "Observance",
    "Aversion",
    "Face-project",
    "Charm-wise",
    "Domain types",
    "Bargain",
    "Tone",
    "Themes",
    "Touchstones",
    "Goodman's Croft",
    "Casters",
    "Ancestries",
    "By design",
    "Which trait",
    "Nature",
    "Choosing a Ward",
    "Fear feature",
    "Hinge-day",
    "Ward",
    "Teind",
]
SPELLINGS = {"FACE PROJECTS": "Face-project", "charmwise": "Charm-wise", "ancestry": "Ancestries", "wishes": "Wish"}


@pytest.fixture
def controller(tmp_path):
    with closing(new_table(tmp_path / "book.toml", "pc add Wren")) as table:
        yield Controller(table)


@pytest.mark.parametrize(("typed", "label"), [*((term.lower(), term) for term in TERMS), *SPELLINGS.items()])
def test_a_term_shows_its_entry_and_opens_there(controller, typed, label):
    press(controller, f"/{typed}")
    shown = plain(controller.prompt.preview().card.body[1])
    press(controller, "⏎")
    body = controller.page.body
    assert " ".join(plain(body[found_at(body)]).split()) == f"{label} {shown}"


def test_a_mention_is_listed_with_its_sentence(controller):
    table = controller.table
    [hit] = find(table.game.findable(table.context), table.store, "footing")
    assert hit.label == "Casters"
    assert hit.about == [
        "Somebody else is footing the bill, which is why a domain card's critical marks the Reckoning."
    ]


@pytest.mark.parametrize(("typed", "label"), [("pitch", "The pitch"), ("five natures", "The five natures")])
def test_a_heading_is_found_by_its_name(controller, typed, label):
    press(controller, f"/{typed}")
    assert controller.prompt.row.choice.label == label


def test_an_entry_that_is_not_there_is_refused():
    assert "has only 8 entries" in Evening().refuses("show card principles entry=9")


def test_the_book_begins_with_session_zero_only_in_session_one_and_its_digits_are_in_order(controller):
    def keys():
        return [row.choice.key for row in controller.table.complete("book ").rows]

    assert keys() == ["", "", *"12345690"]
    press(controller, "b⏎")
    assert controller.page.title == "Session zero"
    controller.send("session")
    assert keys() == [*"1234567890"]


def test_the_greeting_waits_behind_its_own_pages_until_play_begins(controller):
    for key, title in [("Z", "Session zero"), ("B", "The opening at Bramblewick")]:
        controller.press(key)
        assert controller.page.title == title
        controller.press("escape")
    press(controller, "Z")
    controller.send("fear +1")
    controller.press("escape")
    assert controller.offers == []


def test_the_greeting_takes_no_key_of_the_screens(controller):
    game = controller.table.game
    offered = {offer.key for offer in game.greeting(controller.table.campaign).offers}
    assert len(offered) == 2 and not offered & {key.key for key in controller.table.keys}


@pytest.mark.parametrize(("key", "title"), [("Z", "Session zero"), ("B", "The opening at Bramblewick")])
def test_a_new_campaign_offers_its_first_pages(controller, key, title):
    press(controller, key)
    assert controller.page.title == title


def test_another_key_does_its_own_work_and_puts_the_greeting_away(controller):
    fear = controller.table.campaign.fear
    press(controller, "f")
    assert (controller.table.campaign.fear, controller.offers) == (fear + 1, [])


def test_the_rolls_card_explains_a_bargain_and_its_boxcars(controller):
    for line in ("pc add Pip", "learn pip salt-at-the-back", "charm pip salt-at-the-back dice=12/3"):
        controller.table.run(line)
    assert any(plain(line).startswith("Bargain: for a price, their Fear die") for line in controller.card.body)
    assert "Bargain (to 24, a critical)" in [offer.label for offer in controller.offers]
    controller.send("bargain a year")
    assert any(plain(line).startswith("Boxcars are two 12s") for line in controller.card.body)
