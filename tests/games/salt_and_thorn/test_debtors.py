"""A debt belongs to a PC, whatever they are called."""

import pytest

from gmscreen.games.salt_and_thorn.players.own import project

from helpers import Evening


def on_phones(evening):
    campaign = evening.campaign
    content = evening.game.content(campaign)
    return {pc: [debt.words for debt in project(campaign, content, pc).debts] for pc in campaign.party}


@pytest.mark.parametrize(
    "lines",
    [
        ["debt add by=Jenny to=Hob a lamb"],
        ["debt add by=wren to=Hob a lamb"],
        ["learn wren hag-stone due=lammas from=Hob price=a lamb"],
    ],
)
def test_a_debt_follows_its_pc_through_any_renaming(lines):
    evening = Evening("pc add Wren", "pc add Odo", "pc edit wren name=Jenny", *lines)
    evening("pc edit wren name=Moll", "pc edit odo name=Jenny", "pc add Jenny Wren")
    assert on_phones(evening) == {"wren": ["Moll owes Hob a lamb."], "odo": [], "jenny-wren": []}
    assert evening.status["debts"]["lamb"]["debtor"] == "Moll"


def test_a_strangers_debt_never_passes_to_a_pc_of_that_name():
    assert on_phones(Evening("debt add by=tom a lamb", "pc add Tom")) == {"tom": []}


def test_a_creditor_is_shown_under_their_new_name():
    evening = Evening("pc add Wren", "pc add Odo", "debt add by=wren to=odo a lamb", "pc edit odo name=Hob")
    assert on_phones(evening) == {"wren": ["Wren owes Hob a lamb."], "odo": []}


@pytest.mark.parametrize("words", ["hidden a lamb", "a lamb hidden", "price=a lamb hidden", 'price="a lamb" hidden'])
def test_a_hidden_debt_is_kept_from_its_debtor(words):
    evening = Evening("pc add Wren", f"debt add by=wren {words}")
    assert on_phones(evening) == {"wren": []}
    evening("debt hide lamb")
    assert on_phones(evening) == {"wren": ["Wren owes a lamb."]}


def test_in_quotes_the_word_is_part_of_the_price():
    evening = Evening("pc add Wren", 'debt add by=wren "what she has hidden"')
    assert on_phones(evening) == {"wren": ["Wren owes what she has hidden."]}
