"""The second-edition game's panes, and where they go."""

from textual.geometry import Region, Size

from gmscreen.engine.text import Span, StyledLine
from gmscreen.games.changeling.chases import runners
from gmscreen.games.changeling.picks import Context
from gmscreen.games.changeling.state import Campaign
from gmscreen.widgets.changeling.board import BoardPane, board
from gmscreen.widgets.changeling.place import PlacePane
from gmscreen.widgets.changeling.travellers import PartyPane
from gmscreen.widgets.changeling.trods import TrodsPane
from gmscreen.widgets.hedge.last_roll import LastRollPane
from gmscreen.widgets.journal import JournalPane
from gmscreen.widgets.pane import Board, Spot, tabbed
from gmscreen.widgets.tonight import TonightPane

_LEAST_LOWER = 4


def _board_height(campaign: Campaign, size: Size) -> int:
    """By the terminal and not the room, so that the tracks hold still as cards come and go."""
    if campaign.chase is None:
        return size.height // 2
    whole = len(board(campaign, campaign.chase, size.width - 4, size.height)) + 2
    least = len(runners.everyone(campaign)) + 6
    return min(whole, max(least, size.height // 2, size.height - 16))


def _stage(campaign: Campaign, region: Region) -> dict[str, Spot]:
    if campaign.chase:
        return {"board": Spot(region)}
    left, right = region.split_vertical(region.width * 2 // 5)
    return {"place": Spot(left), "tonight": Spot(right)}


def _arrange(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    height = _board_height(view.campaign, size)
    if room.height - height < _LEAST_LOWER:
        return _stage(view.campaign, room)
    upper, lower = room.split_horizontal(height)
    spots = _stage(view.campaign, upper)
    tabs = [tab for tab in ("trods", "journal", "tonight") if tab not in spots]
    if size.width < 110:
        left, right = lower.split_vertical(size.width * 5 // 8)
        return spots | tabbed(view, left, "travellers", *tabs) | {"last-roll": Spot(right)}
    left, rest = lower.split_vertical(size.width * 2 // 5)
    middle, right = rest.split_vertical(rest.width * 9 // 20)
    return spots | {"travellers": Spot(left), "last-roll": Spot(middle)} | tabbed(view, right, *tabs)


def _gauge(campaign: Campaign) -> StyledLine:
    bedlam = [Span("Bedlam  ", "bold guise")] * (campaign.bedlam != "none")
    return [*bedlam, Span(f"Turn {campaign.chase.turn}", "bold accent")] if campaign.chase else bedlam


BOARD = Board(
    {
        "board": BoardPane,
        "place": PlacePane,
        "travellers": PartyPane,
        "last-roll": LastRollPane,
        "trods": TrodsPane,
        "journal": JournalPane,
        "tonight": TonightPane,
    },
    _arrange,
    _gauge,
)
