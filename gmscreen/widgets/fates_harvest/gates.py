"""The gates: which is open and for how long, and their keys."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.games.fates_harvest.picks import Context
from gmscreen.games.fates_harvest.state import Campaign
from gmscreen.widgets.fitting import spread, wrap, wrap_all
from gmscreen.widgets.pane import Pane


class GatesPane(Pane[Campaign, None]):
    heading = "Gates"

    def slice(self, view: Context) -> object:
        return view.campaign.gates

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("gates", "make, open or note one")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        if not view.campaign.gates:
            how = "Any doorway, arch or mirror can become one, for a point of Glamour."
            return wrap_all([["No gate is known."], [dim(how)]], width)
        rows: list[StyledLine] = []
        for gate in sorted(view.campaign.gates.values(), key=lambda gate: not gate.open_for):
            state = Span(" blocked", "ill") if gate.blocked else dim(" shut")
            if gate.open_for:
                state = Span(f" open {gate.open_for} seconds ", "good chip", "gate turn")
            rows.append(spread([Span("Π ", "good" if gate.open_for else "faint"), Span(gate.name)], [state], width))
            if gate.key:
                rows += wrap([Span("  key: ", "accent hang"), dim(gate.key)], width)
            if work := gate.research:
                rows += wrap([Span("  research: ", "ken hang"), dim(f"{work.total} of {work.goal}")], width)
        return rows
