"""The gates: which is open and for how long, and their keys."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.games.fates_harvest.picks import Context
from gmscreen.games.fates_harvest.state import Campaign
from gmscreen.widgets.fitting import spread, wrap, wrap_all
from gmscreen.widgets.pane import Pane


def rows_for(campaign: Campaign) -> int:
    """With its frame, and two rows for a key."""
    return 2 + sum(1 + 2 * bool(gate.key) + bool(gate.research) for gate in campaign.gates.values())


def _left_behind(campaign: Campaign) -> list[str]:
    """The gates that no traveller can reach, if they are all inside."""
    party = list(filter(campaign.travels, campaign.party))
    all_inside = party and all(pc in campaign.inside for pc in party)
    return [gate for gate in campaign.gates if all_inside and not any(campaign.reaches(pc, gate) for pc in party)]


class GatesPane(Pane[Campaign, None]):
    heading = "Gates"

    def slice(self, view: Context) -> object:
        return view.campaign.gates, _left_behind(view.campaign)

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("gates", "make, open or note one")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        if not view.campaign.gates:
            how = "Any doorway, arch or mirror can become one, for a point of Glamour."
            return wrap_all([["No gate is known."], [dim(how)]], width)
        rows: list[StyledLine] = []
        behind = _left_behind(view.campaign)
        for id_, gate in sorted(view.campaign.gates.items(), key=lambda each: not each[1].open_for):
            state = Span(" blocked", "ill") if gate.blocked else dim(" left behind" if id_ in behind else " shut")
            if gate.open_for:
                state = Span(f" open {gate.open_for} seconds ", "good chip", "gate turn")
            rows.append(spread([Span("Π ", "good" if gate.open_for else "faint"), Span(gate.name)], [state], width))
            if gate.key:
                rows += wrap([Span("  key: ", "accent hang"), dim(gate.key)], width)
            if work := gate.research:
                rows += wrap([Span("  research: ", "ken hang"), dim(f"{work.total} of {work.goal}")], width)
        return rows
