"""The second-edition game's panes, and where they go."""

from typing import ClassVar

from textual.geometry import Region, Size

from gmscreen.engine.text import Span, StyledLine
from gmscreen.games.changeling.picks import Context
from gmscreen.games.changeling.state import Campaign
from gmscreen.widgets.changeling.board import BoardPane, board_heights
from gmscreen.widgets.changeling.place import PlacePane
from gmscreen.widgets.changeling.travellers import PartyPane
from gmscreen.widgets.changeling.trods import TrodsPane
from gmscreen.widgets.changeling.walk import WalkPane
from gmscreen.widgets.hedge.begin import BeginPane
from gmscreen.widgets.hedge.last_roll import LastRollPane
from gmscreen.widgets.hedge.layout import Stage, arrange
from gmscreen.widgets.hedge.travellers import SeatsPane
from gmscreen.widgets.journal import JournalPane
from gmscreen.widgets.pane import Board, Spot
from gmscreen.widgets.tonight import TonightPane


class _BeginPane(BeginPane):
    steps: ClassVar = {"chase": "Set out for a goal. In the Hedge, every goal is a chase.", "trods": "Add a trod."}


def _stage(campaign: Campaign) -> Stage:
    if campaign.chase is None and campaign.walk:
        return Stage("walk", 8, 13)
    if campaign.chase is None:
        return Stage("place", 7, 8, quiet=True)
    return Stage("board", *board_heights(campaign))


def _arrange(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    return arrange(view, room, _stage(view.campaign), ["journal", *["trods"] * bool(view.campaign.trods)])


def _gauge(campaign: Campaign) -> StyledLine:
    bedlam = [Span("Bedlam  ", "bold guise")] * (campaign.bedlam != "none")
    return [*bedlam, Span(f"Turn {campaign.chase.turn}", "bold accent")] if campaign.chase else bedlam


BOARD = Board(
    {
        "board": BoardPane,
        "place": PlacePane,
        "walk": WalkPane,
        "travellers": PartyPane,
        "last-roll": LastRollPane,
        "trods": TrodsPane,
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
