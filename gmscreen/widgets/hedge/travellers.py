"""The travellers, each with their counts."""

from collections.abc import Sequence

from gmscreen.engine.kinds import Context
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.games.hedge.state import C, Traveller
from gmscreen.widgets.fitting import Row, fit, flow, width_of, wrap_all
from gmscreen.widgets.pane import Pane

_WIDEST_NAME = 16


def _facts(traveller: Traveller) -> list[StyledLine]:
    def fact(label: str, value: object, low: bool = False) -> StyledLine:
        return [dim(f"{label} "), Span(str(value), "ill" if low else "")]

    facts = [fact("Wyrd", traveller.wyrd)] if traveller.wyrd else []
    if traveller.max_clarity:
        low = 2 * traveller.clarity < traveller.max_clarity
        facts.append(fact("Clarity", f"{traveller.clarity} of {traveller.max_clarity}", low))
    facts += [fact("Integrity", traveller.integrity)] * traveller.has_integrity
    facts.append(fact("Willpower", f"{traveller.willpower} of {traveller.max_willpower}", not traveller.willpower))
    return facts + [fact("Glamour", traveller.glamour)] * (traveller.kind != "mortal")


class TravellersPane(Pane[C, object]):
    heading = "Travellers"

    def remarks(self, campaign: C, pc: str) -> Sequence[StyledLine]:
        """What a game adds after a traveller's counts."""
        return ()

    def slice(self, view: Context[C, object]) -> object:
        party = view.campaign.party
        return list(party.items()), view.selected.get("pc"), [self.remarks(view.campaign, pc) for pc in party]

    def hints(self, view: Context[C, object]) -> Sequence[StyledLine]:
        add = self.hint("add-pc", "add")
        if not view.campaign.party:
            return [add]
        return [
            add,
            self.hint("pc-sheet", "sheet"),
            self.hint("clarity", "Clarity"),
            self.hint("willpower", "Willpower"),
        ]

    def draw(self, view: Context[C, object], width: int, height: int) -> Sequence[StyledLine]:
        party = view.campaign.party
        if not party:
            return wrap_all([[dim("Nobody is travelling yet.")], self.hint("add-pc", "adds a traveller")], width)
        rows = self._rows(view, width, brief=False)
        return rows if len(rows) <= height else self._rows(view, width, brief=True)

    def _rows(self, view: Context[C, object], width: int, brief: bool) -> list[Row]:
        """When `brief`, each has one row, so that nobody is out of sight."""
        party = view.campaign.party
        names = min(_WIDEST_NAME, max(width_of([traveller.name]) for traveller in party.values())) + 1
        rows: list[Row] = []
        for seat, (pc, traveller) in enumerate(party.items(), 1):
            chosen = pc == view.selected.get("pc")
            name = fit([Span(traveller.name, "bold accent" if chosen else "bold")], names - 1)
            head = [Span("▸" if chosen else " ", "accent"), Span(f"{seat} ", "key"), *name, Span("  ")]
            kind = [[Span(traveller.kind, "italic dim")]] * (traveller.kind != "changeling")
            counts, remarks = _facts(traveller), self.remarks(view.campaign, pc)
            facts = flow([*remarks, *counts] if brief else [*kind, *counts, *remarks], width - names - 4)
            for number, row in enumerate(facts[:1] if brief else facts):
                rows.append(fit([*(fit([], names + 4) if number else head), *row], width, click=f"select {pc}"))
        return rows
