"""The travellers, each with their counts in columns, and whatever ails them."""

from collections.abc import Sequence

from gmscreen.engine.kinds import Context
from gmscreen.engine.text import Span, StyledLine, dim, joined, spans
from gmscreen.games.hedge.state import C, Campaign, Traveller
from gmscreen.widgets.fitting import Row, clip, fit, flow, grid, spread, width_of
from gmscreen.widgets.hedge import health
from gmscreen.widgets.pane import Pane

_GAP = 2


def _counts(traveller: Traveller) -> list[StyledLine]:
    """One for each column, the most needed first."""

    def count(label: str, value: object, low: bool = False) -> StyledLine:
        return [dim(f"{label} "), Span(str(value), "ill" if low else "")]

    low = 2 * traveller.clarity < traveller.max_clarity
    minds = [count("Clarity", f"{traveller.clarity}/{traveller.max_clarity}", low)] * bool(traveller.max_clarity)
    minds += [count("Integrity", traveller.integrity)] * traveller.has_integrity
    kind: StyledLine = [Span(traveller.kind, "italic dim")]
    wyrd = [count("Wyrd", traveller.wyrd)] * bool(traveller.wyrd)
    return [
        count("Willpower", f"{traveller.willpower}/{traveller.max_willpower}", not traveller.willpower),
        joined(minds, "  "),
        kind if traveller.kind == "mortal" else count("Glamour", traveller.glamour),
        joined([*wyrd, *[kind] * (traveller.kind not in ("changeling", "mortal"))], "  "),
    ]


def seat(view: Context[Campaign, object], pc: str, width: int) -> Row:
    """The pointer, the key and the name."""
    party, chosen = view.campaign.party, pc == view.selected.get("pc")
    name = Span(party[pc].name, "bold accent" if chosen else "bold")
    head = [Span("▸" if chosen else " ", "accent"), Span(f"{list(party).index(pc) + 1} ", "key"), name]
    return fit(head, width, click=f"select {pc}")


class TravellersPane(Pane[C, object]):
    heading = "Travellers"

    def remarks(self, campaign: C, pc: str) -> Sequence[StyledLine]:
        """What a game adds to a traveller's counts, the most pressing first."""
        return ()

    def in_brief(self, campaign: C, pc: str) -> Sequence[StyledLine]:
        """The same, for when the whole will not fit."""
        return self.remarks(campaign, pc)

    def slice(self, view: Context[C, object]) -> object:
        party = view.campaign.party
        shown = [(view.campaign.track(pc), self.remarks(view.campaign, pc)) for pc in party]
        return list(party.items()), view.selected.get("pc"), shown

    def hints(self, view: Context[C, object]) -> Sequence[StyledLine]:
        return [self.hint("pc-sheet", "sheet"), self.hint("add-pc", "add")]

    def draw(self, view: Context[C, object], width: int, height: int) -> Sequence[StyledLine]:
        """Each has as many rows as the next, so that nobody moves when another is hurt."""
        party = view.campaign.party
        if not party:
            return [self.hint("add-pc", "adds a traveller")]
        if len(party) > height:
            return self._crowded(view, width, height)
        return [row for rows in self._each(view, width, tall=2 * len(party) <= height) for row in rows]

    def _crowded(self, view: Context[C, object], width: int, height: int) -> list[Row]:
        """Two columns, unless that would hide what ails somebody. Then each takes the room that they need."""
        campaign, half = view.campaign, width // 2 - _GAP
        names, briefs = _name_width(campaign, half), {pc: self.in_brief(campaign, pc) for pc in campaign.party}
        if any(width_of(joined(brief, "  ")) > half - names - _GAP for brief in briefs.values()):
            for room in range(width - names - _GAP, half - names - _GAP, -1):
                cells = [
                    [*seat(view, pc, names), Span(" " * _GAP * bool(brief)), *_most_of(brief, room)]
                    for pc, brief in briefs.items()
                ]
                if len(rows := flow(cells, width)) <= height:
                    return rows
        return grid([rows[0] for rows in self._each(view, half, tall=False)], 2, width)

    def _each(self, view: Context[C, object], width: int, tall: bool) -> list[list[Row]]:
        party = view.campaign.party
        names = _name_width(view.campaign, width)
        counts, room = {pc: _counts(traveller) for pc, traveller in party.items()}, width - names - _GAP
        widths = [max(map(width_of, column)) for column in zip(*counts.values(), strict=True)]
        found = []
        for pc in party:
            cells = [fit(cell, wide + _GAP) for cell, wide in zip(counts[pc], widths, strict=True)]
            track = view.campaign.track(pc)
            unhurt: list[StyledLine] = [[dim("Health "), *health.boxes(track)]] * (tall and not track.marked)
            said = spans(joined([*unhurt, *self.remarks(view.campaign, pc)], "  "))
            if width_of(said) > room - (widths[0] + _GAP) * (not tall):
                said = _most_of(self.in_brief(view.campaign, pc), room)
            head = [*seat(view, pc, names), Span(" " * _GAP)]
            if tall:
                rows = [[*head, *_whole(cells, room)], [Span(" " * (names + _GAP)), *said]]
            else:
                # What ails them takes the place of their last columns.
                kept = _whole(cells, room - width_of(said) - _GAP * bool(said))
                rows = [[*head, *spread(kept, said, room)]]
            found.append([fit(row, width, click=f"select {pc}") for row in rows])
        return found


def _name_width(campaign: Campaign, width: int) -> int:
    return 3 + min(max(10, width // 4), max(width_of([traveller.name]) for traveller in campaign.party.values()))


def _most_of(remarks: Sequence[StyledLine], room: int) -> Row:
    """Whole remarks, and a count of those that are left to the sheet."""
    row: Row = []
    for shown in range(len(remarks), 0, -1):
        row = [*spans(joined(remarks[:shown], "  ")), dim(f" +{len(remarks) - shown}" * (shown < len(remarks)))]
        if width_of(row) <= room:
            break
    return clip(row, room)


def _whole(cells: Sequence[Row], room: int) -> Row:
    """As many as fit, less the gap after the last."""
    row: Row = []
    for cell in cells:
        if width_of([*row, *cell]) - _GAP > room:
            break
        row += cell
    return [*row[:-1], row[-1]._replace(text=row[-1].text[:-_GAP])] if row else []


class SeatsPane(Pane[Campaign, object]):
    """One row of names, where the travellers have no room."""

    framed = False

    def slice(self, view: Context[Campaign, object]) -> object:
        return [traveller.name for traveller in view.campaign.party.values()], view.selected.get("pc")

    def draw(self, view: Context[Campaign, object], width: int, height: int) -> Sequence[StyledLine]:
        party = view.campaign.party
        most = width // max(1, len(party)) - 1
        return [clip(joined((seat(view, pc, min(most, 3 + width_of([party[pc].name]))) for pc in party), " "), width)]
