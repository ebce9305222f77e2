"""Prices and promises still to be paid."""

from msgspec.structs import replace

from gmscreen.engine.move import put, without
from gmscreen.engine.words import fresh_id, sentence, slug
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.state import Day, Debt, Move
from gmscreen.games.salt_and_thorn.year.year import DAY_NAMES, debt_words, parties

GOODMAN = "the Goodman"


def _record(move: Move, debt: Debt) -> str:
    id_ = fresh_id(id_from(debt.price, "debt"), move.campaign.debts)
    move.update(debts=put(move.campaign.debts, id_, debt))
    return id_


def id_from(text: str, otherwise: str) -> str:
    """A short id for free text. A line could not name one that is a bare number."""
    id_ = "-".join(slug(text).split("-")[:4])
    return id_ if id_.strip("0123456789-") else otherwise


def owe(move: Move, debt: Debt) -> str:
    id_ = _record(move, debt)
    (debtor, creditor), due = parties(move.campaign, debt), DAY_NAMES[debt.due] if debt.due else ""
    if debt.bargain:
        move.record(facts.BargainOwed(debt.pc, debtor, debt.price, due), "ill")
    else:
        move.record(facts.DebtOwed(id_, debtor, creditor, debt.price, due), "ill")
    if debt.hidden:
        move.say("It is hidden, so no phone shows it.", "aside")
    return id_


def take_teind(move: Move, taken: str, village: str) -> None:
    """He takes it there and then, so it is never left owing."""
    teind = Debt(taken, village, GOODMAN, teind=True, paid=True)
    move.record(facts.TeindTaken(_record(move, teind), village, GOODMAN, taken), "banner")


def strike_out(move: Move, id_: str) -> None:
    move.say(sentence(f"Struck out: {debt_words(move.campaign, move.campaign.debts[id_])}"))
    move.update(debts=without(move.campaign.debts, id_))


def pay(move: Move, id_: str) -> None:
    debt = move.campaign.debts[id_]
    move.update(debts=put(move.campaign.debts, id_, replace(debt, paid=True)))
    move.record(facts.DebtPaid(id_, *parties(move.campaign, debt), debt.price, public=debt.bargain), "good")


def hide(move: Move, debt: str) -> None:
    was = move.campaign.debts[debt]
    move.update(debts=put(move.campaign.debts, debt, replace(was, hidden=not was.hidden)))
    move.say(sentence(f"{'No longer hidden' if was.hidden else 'Hidden'}: {debt_words(move.campaign, was)}"))


def put_off(move: Move, id_: str, day: Day) -> None:
    debt = move.campaign.debts[id_]
    move.update(debts=put(move.campaign.debts, id_, replace(debt, due=day)))
    move.say(sentence(f"Now due at {DAY_NAMES[day]}: {debt_words(move.campaign, debt)}"))
