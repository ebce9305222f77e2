"""The GM's book: debts, villages, pacing, the pantry and the reference cards."""

from contextlib import closing

import pytest

from gmscreen.controller import Controller
from gmscreen.engine.text import plain
from gmscreen.games.salt_and_thorn.library import reference_cards
from gmscreen.games.salt_and_thorn.reckoning.reckoning import verdict
from gmscreen.games.salt_and_thorn.state import Debt, Village

from helpers import Evening, new_table, press


def page(evening, line):
    evening(line)
    return "\n".join(" ".join(plain(row).split()) for row in evening.played.card.body)


def offers(evening):
    return {offer.key: offer.line for offer in evening.played.card.offers} if evening.played.card else {}


@pytest.fixture
def controller(tmp_path):
    with closing(new_table(tmp_path / "book.toml", "pc add Wren")) as table:
        yield Controller(table)


@pytest.mark.parametrize(
    "line",
    [
        'debt add by=wren to="Goody Sallow" price="a black lamb" due=lammas',
        'debt add by=Wren to="Goody Sallow" due=lammas a black lamb',
    ],
)
def test_a_debt_is_recorded(line):
    assert Evening("pc add Wren", line).campaign.debts == {
        "black-lamb": Debt("a black lamb", "Wren", "Goody Sallow", "lammas", pc="wren")
    }


def test_a_debt_needs_one_price_and_its_options_first():
    evening = Evening()
    assert "what is owed" in evening.refuses("debt add to=Tom")
    assert "twice" in evening.refuses('debt add price="a lamb" a goat')
    assert "due= goes before" in evening.refuses("debt add a lamb due=lammas")


def test_a_debt_is_raised_put_off_and_paid():
    evening = Evening("debt add due=may-day a lamb", "debt add 30")
    assert "Falls due: the party owes a lamb." in evening("hinge begin may-day")
    assert offers(evening)["L"] == "debts"
    assert page(evening, "debts").startswith("Due now\nMay Day The party owes a lamb.")
    evening("debt due lamb lammas")
    assert page(evening, "debts").startswith("Owed\nLammas")
    evening("debt pay lamb", "debt strike debt")
    assert evening.campaign.debts == {"lamb": Debt("a lamb", due="lammas", paid=True)}
    assert "Nothing is owed" in evening.refuses("debt pay lamb")


def test_the_teind_is_a_banner_and_is_never_owing():
    evening = Evening("village add Nettleden", "teind from=nett the miller's child")
    [event] = evening.played.events
    assert (event.text, event.tone) == ("The Teind takes the miller's child from Nettleden.", "banner")
    assert evening("teind a harvest") == "The Teind takes a harvest from Bramblewick."
    assert "Nothing is owed" in page(evening, "debts")


def test_a_village_keeps_its_charm_wise_and_its_id():
    evening = Evening("village add Teasel End", "village wise teasel Old Tom", "village price teasel a night's errand")
    evening("village teaches teasel-end salt-at-the-back,hag-stone", "village teaches teasel-end hag-stone")
    evening("village go teasel", "map rename teasel-end Owlpen")
    assert evening.campaign.village == "teasel-end"
    assert evening.campaign.villages["teasel-end"] == Village(
        "Owlpen", "Old Tom", "a night's errand", ("salt-at-the-back",)
    )
    assert "already a village" in evening.refuses("village add owlpen")
    assert "The party is in Owlpen" in evening.refuses("village remove owlpen")
    evening("taboo lone-magpie", "village go bramblewick", "village remove owlpen")
    assert (list(evening.campaign.villages), evening.campaign.countdowns) == (["bramblewick"], {})


def test_ways_of_the_gms_own_join_the_three():
    evening = Evening("way add Under the mill wheel")
    assert page(evening, "country").partition("Ways through the Hedge")[2].count("·") == 4
    evening("way remove under")
    assert evening.campaign.ways == {}


def test_pacing_advises_four_boxes_only_once_the_party_is_learning():
    evening = Evening("pc add Wren", "session", "session")
    assert verdict(evening.campaign) == "untaught"
    evening("learn wren salt-at-the-back", "session")
    assert verdict(evening.campaign) == "early"
    evening("taboo lone-magpie", "session")
    assert "Tighten to four boxes" in page(evening, "pacing")
    assert "4 · ○ 0 quiet ignorance taboos 1" in page(evening, "pacing")
    evening(offers(evening)["4"], "mark ken 3")
    assert "5 · ● 1 so far other 3" in page(evening, "pacing")
    assert (evening.campaign.reckoning.size, verdict(evening.campaign)) == (4, "steady")


def test_the_pantry_counts_only_what_it_is_asked_to():
    evening = Evening("pc add Wren", "learn wren salt-at-the-back", "pantry salt 2", "pantry salt -1", "pantry red +3")
    evening("charm wren salt-at-the-back dice=9/4", "settle")
    assert evening.campaign.pantry == {"salt": 0, "red-thread": 3}
    assert "no salt" in evening.refuses("charm wren salt-at-the-back")
    assert "cannot come off" in evening.refuses("pantry salt -1")
    evening("pantry stop salt", "charm wren salt-at-the-back")
    assert evening.campaign.pantry == {"red-thread": 3}


@pytest.mark.parametrize("first", ["may-day", "lammas"])
def test_beating_the_bounds_is_offered_on_the_first_cross_quarter(first):
    evening = Evening("hinge begin midsummer")
    assert "B" not in offers(evening)
    evening("hinge end", f"hinge begin {first}")
    open_, _, secret = page(evening, offers(evening)["B"]).partition("GM ONLY")
    assert "paid to go" in secret and "paid to go" not in open_
    evening("hinge end", "hinge begin halloween")
    assert "B" not in offers(evening)


def test_every_page_opens_on_a_new_campaign_and_offers_only_real_lines():
    evening = Evening()
    before = evening.campaign
    lines = [f"book {name}" for name in ("debts", "country", "pacing", "pantry", "standing")]
    for line in [*lines, "show village bramblewick", *(f"show card {id_}" for id_ in reference_cards())]:
        assert page(evening, line)
        for offered in offers(evening).values():
            assert any(f"{offered} ".startswith(f"{name} ") for name in (*evening.game.commands, "notebook")), offered
    assert evening.campaign == before


def test_the_book_by_keys(controller):
    press(controller, "b2dvbram⏎wGoody Sallow⏎pa lamb⏎thag⏎")
    village = controller.table.campaign.villages["bramblewick"]
    assert (village.wise, village.price, village.teaches) == ("Goody Sallow", "a lamb", ("hag-stone",))
    press(controller, "lhag⏎B⏎")
    assert controller.table.campaign.debts == {"lamb": Debt("a lamb", "Wren", "Goody Sallow", "may-day", pc="wren")}
    press(controller, "b1aher shadow⏎Bmidw⏎b1p⏎b4csalt⏎3⏎")
    assert [(debt.due, debt.paid) for debt in controller.table.campaign.debts.values()] == [
        ("may-day", True),
        ("midwinter", False),
    ]
    assert controller.table.campaign.pantry == {"salt": 3}


@pytest.mark.parametrize(
    ("typed", "title"),
    [("ranges", "Ranges"), ("willow", "Beating the Bounds"), ("old tom", "Owlpen"), ("black lamb", "Owed")],
)
def test_search_finds_what_the_book_holds(controller, typed, title):
    for line in ("village add Owlpen", "village wise owlpen Old Tom", "debt add a black lamb"):
        controller.table.run(line)
    press(controller, f"/{typed}⏎")
    assert controller.card.title == title
