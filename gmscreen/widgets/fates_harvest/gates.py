"""The gates: which is open and for how long, and their keys."""

from collections.abc import Sequence

from gmscreen.commands.fates_harvest.picks import Asking
from gmscreen.ink import Line, Span, dim
from gmscreen.rules.fates_harvest.state import Campaign
from gmscreen.widgets.fitting import spread, wrap, wrap_all
from gmscreen.widgets.pane import Pane


class GatesPane(Pane[Campaign, None]):
    heading = "Gates"

    def slice(self, view: Asking) -> object:
        return view.campaign.gates

    def hints(self, view: Asking) -> Sequence[Line]:
        return [self.hint("gates", "gates"), self.hint("enter", "in"), self.hint("leave", "out")]

    def draw(self, view: Asking, width: int, height: int) -> Sequence[Line]:
        if not view.campaign.gates:
            return wrap_all([[dim("No gate is known.")], self.hint("gates", "makes or notes one")], width)
        rows: list[Line] = []
        for gate in sorted(view.campaign.gates.values(), key=lambda gate: not gate.open_for):
            state = Span(" blocked", "ill") if gate.blocked else dim(" shut")
            if gate.open_for:
                state = Span(f" open {gate.open_for} s ", "good chip", "gate turn")
            rows.append(spread([Span("Π ", "good" if gate.open_for else "faint"), Span(gate.name)], [state], width))
            if gate.key:
                rows += wrap([Span("  key ", "accent hang"), dim(gate.key)], width)
            if work := gate.research:
                rows += wrap([Span("  study ", "ken hang"), dim(f"{work.total} of {work.goal}")], width)
        return rows
