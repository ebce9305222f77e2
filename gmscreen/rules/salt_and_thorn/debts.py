"""Prices and promises still to be paid."""

from msgspec.structs import replace

from gmscreen.rules.move import put
from gmscreen.rules.salt_and_thorn.state import Day, Debt, Move
from gmscreen.rules.salt_and_thorn.year import DAY_NAMES, debt_words
from gmscreen.words import fresh_id, sentence, slug


def owe(move: Move, debt: Debt) -> None:
    id_ = fresh_id("-".join(slug(debt.price).split("-")[:4]) or "debt", move.campaign.debts)
    move.update(debts=put(move.campaign.debts, id_, debt))
    move.say(sentence(debt_words(debt) + (f", due at {DAY_NAMES[debt.due]}" if debt.due else "")), "ill")


def pay(move: Move, id_: str) -> None:
    debt = move.campaign.debts[id_]
    move.update(debts=put(move.campaign.debts, id_, replace(debt, paid=True)))
    move.say(sentence(f"Paid: {debt_words(debt)}"), "good")


def put_off(move: Move, id_: str, day: Day) -> None:
    debt = move.campaign.debts[id_]
    move.update(debts=put(move.campaign.debts, id_, replace(debt, due=day)))
    move.say(sentence(f"Now due at {DAY_NAMES[day]}: {debt_words(debt)}"))
