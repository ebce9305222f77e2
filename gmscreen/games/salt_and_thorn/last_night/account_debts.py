"""The account's Bargains, debts and Teinds: the campaign says how each stands, and the journal who knows of it."""

from collections.abc import Iterator, Sequence

from gmscreen.engine.hindsight import Happened, Past, Reading
from gmscreen.engine.words import sentence
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.state import Campaign, Debt
from gmscreen.games.salt_and_thorn.year.debts import GOODMAN
from gmscreen.games.salt_and_thorn.year.year import DAY_NAMES, debt_words, parties


class Ledger:
    def __init__(self, campaign: Campaign, past: Past, year: Past) -> None:
        self.campaign, self.past, self.year = campaign, past, year
        self._rows_this_year = {each.row for each in year.happened}
        # An id passes on when a debt is struck out, so the price must match too, and the latest holds.
        made = [*past.facts(facts.DebtOwed), *past.facts(facts.TeindTaken)]
        self._made = {(fact.debt, fact.price): each for fact, each in made}
        self._paid = {(fact.debt, fact.price): each for fact, each in past.facts(facts.DebtPaid)}
        self._struck_out = list(past.facts(facts.BargainOwed))
        for id_, debt in reversed(list(campaign.debts.items())):
            alike = [each for each in self._struck_out if (each[0].pc, each[0].price) == (debt.pc, debt.price)]
            if debt.bargain and alike:
                self._made[id_, debt.price] = alike[-1][1]
                self._struck_out.remove(alike[-1])

    def bargains(self) -> Iterator[Reading]:
        heroes = {**self.campaign.party, **self.campaign.departed}
        for paid, each in self.year.facts(facts.BargainPaid):
            name = heroes[paid.pc].name if paid.pc in heroes else paid.name
            text = sentence(f"From {name}, paid on the nail: {paid.price}")
            yield Reading(text, text * each.told, _rows([each]))
        for id_, debt in self._standing():
            if debt.bargain:
                yield self._owing(id_, debt, f"From {parties(self.campaign, debt)[0]}, on credit: {debt.price}")
        for owed, each in self._struck_out:
            if each.row in self._rows_this_year:
                text = sentence(f"From {owed.name}, on credit: {owed.price}")
                yield Reading(f"{text} Struck out.", text * each.told)

    def debts(self) -> Iterator[Reading]:
        for id_, debt in sorted(self._standing(), key=lambda entry: not entry[1].paid):
            if not (debt.bargain or debt.teind):
                debtor, creditor = parties(self.campaign, debt)
                whom = " to me" if creditor.lower() == GOODMAN.lower() else creditor and f" to {creditor}"
                yield self._owing(id_, debt, f"From {debtor}{whom}: {debt.price}")

    def teinds(self) -> Iterator[Reading]:
        for id_, debt in self._standing():
            if debt.teind:
                text, (told, row) = sentence(f"From {debt.debtor} I had {debt.price}"), self._making(id_, debt)
                yield Reading(text, text * told, [row])

    def _standing(self) -> Iterator[tuple[str, Debt]]:
        """Less what was settled in an earlier Year."""
        for id_, debt in self.campaign.debts.items():
            last = self._paid.get((id_, debt.price)) or self._made.get((id_, debt.price))
            if not debt.paid or self.year is self.past or (last and last.row in self._rows_this_year):
                yield id_, debt

    def _making(self, id_: str, debt: Debt) -> tuple[bool, tuple[str, str]]:
        """Whether the players know of it, and its row. One that the journal lacks is ticked in by its own id."""
        if made := self._made.get((id_, debt.price)):
            return made.told, (made.row, made.event.tale)
        row, words = f"debt-{id_}", sentence(debt_words(self.campaign, debt))
        return self.past.let_in.get(row) == words, (row, words)

    def _owing(self, id_: str, debt: Debt, terms: str) -> Reading:
        terms, (told, row) = sentence(terms), self._making(id_, debt)
        if not debt.paid:
            text = f"{terms} Not yet paid{f', and due at {DAY_NAMES[debt.due]}' if debt.due else ''}."
            return Reading(f"{text} Hidden, among the debts.", "") if debt.hidden else Reading(text, text * told, [row])
        text, paid = f"{terms} Paid.", self._paid.get((id_, debt.price))
        if not paid:
            return Reading(text, text * told, [row])
        return Reading(text, text if paid.told else terms * (told and not debt.hidden), [row, *_rows([paid])])


def _rows(happened: Sequence[Happened]) -> list[tuple[str, str]]:
    return [(each.row, each.event.tale) for each in happened]
