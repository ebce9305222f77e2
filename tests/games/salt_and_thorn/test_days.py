"""The hinge-days' pages, and the Teind among the GM moves."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from gmscreen.engine.cards import MORE
from gmscreen.engine.kinds import Context
from gmscreen.engine.text import plain
from gmscreen.games.salt_and_thorn.improvising import IMPROVISER
from gmscreen.games.salt_and_thorn.state import Unlaid
from gmscreen.games.salt_and_thorn.year import day_page
from gmscreen.games.salt_and_thorn.year.year import DAY_NAMES

from helpers import Evening, new_table

MATTER = {
    "debt": ["debt add by=wren a {black} lamb"],
    "curse": ["taboo break-a-mirror wren"],
    "breach": ["taboo spill-the-salt wren held"],
    "elsewhere": ["village add Owlpen", "village wise owlpen Old Tom"],
}
NAMED = {"debt": "a {black} lamb", "curse": "Wren", "breach": "Spill the Salt", "elsewhere": "Owlpen"}


def text(card):
    return "\n".join(map(plain, card.body))


def page(evening, day):
    evening(f"show day {day}")
    return text(evening.played.card)


def teinds(evening):
    context = Context(evening.campaign, evening.game.content(evening.campaign), {})
    return [move for move in IMPROVISER.moves(context) if move.kind == "Teind"]


@pytest.mark.parametrize("day", DAY_NAMES)
def test_every_happening_is_told_from_the_campaign_and_its_line_works(day):
    told = set()
    for need in {each.needs for each in day_page.festivals()[day].happenings}:
        evening = Evening("pc add Wren", *MATTER.get(need, []))
        start, content = evening.campaign, evening.game.content(evening.campaign)
        found = day_page.happenings(start, content, day)
        assert len(found) == 3
        assert [each.needs for each in found if each.needs] == [need] * bool(need)
        assert not need or NAMED[need] in found[0].text
        for each in found:
            line = each.offer[1].removesuffix(MORE) if each.offer and each.name not in told else ""
            told.add(each.name)
            if line and not line.startswith("table"):
                evening.campaign = start
                evening(line + {"learn": "wren poppet", "debt due": "lammas"}.get(" ".join(line.split()[:2]), ""))
                assert evening.campaign != start or evening.played.card
    assert told == {each.name for each in day_page.festivals()[day].happenings}


def test_a_page_is_the_same_whatever_the_dice_and_changes_nothing():
    one, other = Evening(seed=1), Evening(seed=2)
    before = one.campaign
    assert page(one, "lammas") == page(other, "lammas")
    assert one.campaign == before
    assert "no part of the frame" in page(one, "lammas")


def test_a_page_has_what_is_due_by_its_day():
    evening = Evening("debt add due=may-day a comb", "debt add due=lammas a lamb", "debt add due=midwinter a name")
    words = page(evening, "lammas")
    assert ("a comb. Due at May Day" in words, "owes a lamb" in words, "a name" in words) == (True, True, False)
    evening("debt pay a-lamb")
    assert "a lamb" not in page(evening, "lammas")


def test_the_gate_is_read_ahead():
    evening = Evening()
    assert "stands open" in page(evening, "midsummer")
    assert "next open at Michaelmas" in page(evening, "lammas")
    evening("mark ken")
    assert "stands open" not in page(evening, "midsummer")


def test_a_day_that_begins_offers_its_page_and_prints_no_card():
    card = Evening("hinge begin midsummer").played.card
    assert (card.title, card.offers[0].line) == ("", "show day midsummer")


def test_what_was_not_laid_comes_back_on_days_still_to_come():
    evening = Evening("hinge begin may-day", "hinge end")
    evening.campaign = replace(
        evening.campaign, unlaid={"old": Unlaid("The Old Thing", "old-thing-of-the-wood", "hinge")}
    )
    assert "never laid" not in page(evening, "may-day")
    assert "never laid" in page(evening, "lammas")
    assert "comeback old" in [offer.line for offer in evening.played.card.offers]


def test_a_teind_is_suggested_from_midsummer_until_one_is_taken():
    evening = Evening("map draw", "year 9")
    assert not teinds(evening)
    evening("year 8")
    [move] = teinds(evening)
    assert move.words in page(evening, "midsummer")
    assert move.line.endswith(MORE)
    evening(move.line.removesuffix(MORE))
    assert [(debt.teind, debt.debtor) for debt in evening.campaign.debts.values()] == [(True, "Bramblewick")]
    assert not teinds(evening)
    assert "no Teind" not in page(evening, "lammas")


@pytest.mark.parametrize("name", ["Hallowe'en", "halloween", "Hallowe’en"])
def test_a_scene_named_for_the_day_takes_the_festivals_place(tmp_path, name):
    with closing(new_table(tmp_path / "days.toml")) as table:
        table.notebook.path.write_text(f"## Scenes\n### {name}\nThe **turnips** are singing.\n", "utf-8")
        own, ours = (text(table.run(f"show day halloween{more}").card) for more in ("", " ours"))
    assert ("The turnips are singing." in own, "good spoons" in own, "What falls due" in own) == (True, False, True)
    assert ("are singing" in ours, "good spoons" in ours) == (False, True)
