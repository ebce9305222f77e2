"""The panes of Fate's Harvest, and where they go."""

from textual.geometry import Region, Size

from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.games.fates_harvest.picks import Context
from gmscreen.games.fates_harvest.state import Campaign
from gmscreen.games.fates_harvest.tables import duration
from gmscreen.games.fates_harvest.ways.clock import minutes_inside
from gmscreen.widgets.fates_harvest.clock import ClockPane
from gmscreen.widgets.fates_harvest.duel import DuelPane
from gmscreen.widgets.fates_harvest.gates import GatesPane
from gmscreen.widgets.fates_harvest.traces import TracesPane
from gmscreen.widgets.fates_harvest.travellers import HarvestTravellersPane
from gmscreen.widgets.hedge.last_roll import LastRollPane
from gmscreen.widgets.journal import JournalPane
from gmscreen.widgets.pane import Board, Spot, tabbed
from gmscreen.widgets.tonight import TonightPane

# Squeezed below this by a card or the prompt, a row of panes gives way altogether.
_LEAST_ROW = 4


def _arrange(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    roomy, duel = size.width >= 100 and size.height >= 30, view.campaign.duel
    upper, lower = room.split_horizontal(min(room.height, 12 if roomy else 10))
    left, right = upper.split_vertical(size.width * 7 // 12)
    if not roomy:
        # The header still has the time, so a duel being fought can take the clock's place.
        front, back = ("duel", "clock") if duel and not duel.loser else ("clock", "duel")
        tabs = ("travellers", "roll", "traces", back, "journal", "tonight")
        spots = {front: Spot(left), "gates": Spot(right)}
        return spots | tabbed(view, lower, *tabs) if lower.height >= _LEAST_ROW else spots
    spots = {"clock": Spot(left), "duel" if duel else "gates": Spot(right)}
    if lower.height < _LEAST_ROW:
        return spots
    left, right = lower.split_vertical(left.width)
    spots["roll"] = Spot(right)
    rows = max(5, 3 + len(view.campaign.party))
    if left.height - rows < _LEAST_ROW:
        return spots | {"travellers": Spot(left)}
    travellers, rest = left.split_horizontal(rows)
    return (
        spots
        | {"travellers": Spot(travellers)}
        | tabbed(view, rest, "traces", "gates" if duel else "duel", "journal", "tonight")
    )


def _gauge(campaign: Campaign) -> StyledLine:
    if not campaign.travelling:
        return [dim("outside the Hedge")]
    return [Span(duration(minutes_inside(campaign)), "bold accent", "wait …"), dim(" in the Hedge")]


BOARD = Board(
    {
        "clock": ClockPane,
        "gates": GatesPane,
        "duel": DuelPane,
        "traces": TracesPane,
        "travellers": HarvestTravellersPane,
        "roll": LastRollPane,
        "journal": JournalPane,
        "tonight": TonightPane,
    },
    _arrange,
    _gauge,
)
