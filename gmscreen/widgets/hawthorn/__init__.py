"""Hawthorn's panes, and where they go."""

from textual.geometry import Region, Size

from gmscreen.engine.text import Span, StyledLine
from gmscreen.engine.words import counted
from gmscreen.games.hawthorn import sight
from gmscreen.games.hawthorn.heroes import sheets
from gmscreen.games.hawthorn.heroes.heroes import short_name
from gmscreen.games.hawthorn.sight import Context
from gmscreen.games.hawthorn.state import HAND, Campaign, actor
from gmscreen.widgets.hawthorn.board import BoardPane
from gmscreen.widgets.hawthorn.hand import HandPane
from gmscreen.widgets.hawthorn.hero_cards import HeroCardsPane
from gmscreen.widgets.hawthorn.heroes import HeroesPane
from gmscreen.widgets.journal import JournalPane
from gmscreen.widgets.pane import Board, Spot, tabbed

_BORDER = 2
_UNDER_A_CARD = 3
"""The rows that a card or a bot's turn usually covers."""


def _arrange(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    heroes = max(1, len(view.campaign.heroes))
    if not view.campaign.round:
        seats, cards = room.split_horizontal(min(room.height, heroes + _BORDER))
        return {"heroes": Spot(seats, keep=seats.height)} | ({"cards": Spot(cards)} if cards.height > _BORDER else {})
    # Three whole hexes across at 80 columns, and five at 120.
    side = 35 if size.width < 100 else min(72, size.width * 47 // 120)
    board, rest = room.split_vertical(max(size.width // 2, size.width - side))
    hand = HAND * (1 if size.height < 32 else 2) + _BORDER
    each = max(1, min(4, (room.height - hand - _UNDER_A_CARD - _BORDER) // heroes))
    if size.height >= 24:
        each = max(2, each)
    upper, lower = rest.split_horizontal(min(room.height, heroes * each + (each == 1) + _BORDER))
    if lower.height <= _BORDER:
        return {"board": Spot(board), "heroes": Spot(rest)}
    return {"board": Spot(board), "heroes": Spot(upper)} | tabbed(view, lower, "hand", "journal")


def _gauge(campaign: Campaign) -> StyledLine:
    hero = sight.acting(campaign)
    if hero is None:
        return []
    name = Span(f"{short_name(campaign, actor(campaign))[:16]}  ", f"bold {sheets.colour(campaign, actor(campaign))}")
    return [name, Span("◆" * min(hero.points, 8), "accent"), f" {counted(hero.points, 'mischief point')}"]


BOARD = Board(
    {"board": BoardPane, "cards": HeroCardsPane, "heroes": HeroesPane, "hand": HandPane, "journal": JournalPane},
    _arrange,
    _gauge,
    stays=True,
)
