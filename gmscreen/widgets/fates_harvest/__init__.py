"""The panes of Fate's Harvest, and where they go."""

from typing import ClassVar

from textual.geometry import Region, Size

from gmscreen.engine.move import without
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.games.fates_harvest.picks import Context
from gmscreen.games.fates_harvest.state import Campaign
from gmscreen.games.fates_harvest.tables import duration
from gmscreen.games.fates_harvest.ways.clock import minutes_inside
from gmscreen.widgets.fates_harvest.clock import ClockPane
from gmscreen.widgets.fates_harvest.duel import DuelPane
from gmscreen.widgets.fates_harvest.gates import GatesPane, rows_for
from gmscreen.widgets.fates_harvest.traces import TracesPane
from gmscreen.widgets.fates_harvest.travellers import HarvestTravellersPane
from gmscreen.widgets.hedge.begin import BeginPane
from gmscreen.widgets.hedge.last_roll import LastRollPane
from gmscreen.widgets.hedge.layout import Stage, arrange
from gmscreen.widgets.hedge.travellers import SeatsPane
from gmscreen.widgets.journal import JournalPane
from gmscreen.widgets.pane import Board, Spot, tabbed
from gmscreen.widgets.tonight import TonightPane

_LEAST_TABS = 8


class _BeginPane(BeginPane):
    steps: ClassVar = {"enter": "Lead them through a gate, which starts the clock.", "gates": "Note a gate."}


def _stage(campaign: Campaign) -> Stage:
    if campaign.duel and not campaign.duel.loser:
        # The header still has the time.
        return Stage("duel", 8, 9)
    if campaign.travelling or campaign.search:
        return Stage("clock", 8, 10)
    return Stage("gates", 7, 8, quiet=True)


def _arrange(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    campaign = view.campaign
    tabs = {
        "gates": campaign.gates,
        "traces": campaign.inside or campaign.trails or campaign.marks or campaign.shapings,
        "duel": campaign.duel,
        "clock": campaign.travelling,
    }
    spots = arrange(view, room, _stage(campaign), [tab for tab, has_something in tabs.items() if has_something])
    for pane, spot in spots.items():
        # A few gates would leave the side of a wide screen empty, so they take only the rows that they need.
        if spot.region.x > room.x and "gates" in spot.tabs and spot.region.height - rows_for(campaign) >= _LEAST_TABS:
            upper, lower = spot.region.split_horizontal(rows_for(campaign))
            others = (tab for tab in spot.tabs if tab != "gates")
            return without(spots, pane) | {"gates": Spot(upper)} | tabbed(view, lower, *others)
    return spots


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
        "last-roll": LastRollPane,
        "begin": _BeginPane,
        "seats": SeatsPane,
        "journal": JournalPane,
        "tonight": TonightPane,
    },
    _arrange,
    _gauge,
    stays=True,
    led=True,
)
