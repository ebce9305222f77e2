"""A computer player: it scores each legal move, and takes the best."""

from typing import Literal, get_args
from zlib import crc32

from gmscreen.games.hawthorn.designs import Content
from gmscreen.games.hawthorn.playtest import easy, hard, ways
from gmscreen.games.hawthorn.playtest.sight import Sight
from gmscreen.games.hawthorn.state import Action, Campaign
from gmscreen.games.hawthorn.turns.moves import legal

Level = Literal["easy", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
_MINDS = {"easy": (easy.pulls, easy.score), "hard": (ways.pulls, hard.score)}


def decide(campaign: Campaign, content: Content, level: str = "easy") -> Action | None:
    """The bot's move for whoever must decide, or None if nobody must. The same game always gets the same move."""
    actions = legal(campaign, content)
    if ready := next((action for action in actions if action.verb == "ready"), None):
        return ready
    if not actions:
        return None
    sight, (pulls, score) = Sight(campaign, content), _MINDS[level]
    wanted = pulls(sight) if any(action.verb == "move" for action in actions) else {}

    def rank(action: Action) -> tuple[float, int]:
        # Without the second, ties would always send it the same way.
        return score(sight, action, wanted), crc32(
            f"{sight.round} {sight.me.points} {sight.me.at} {action.args}".encode()
        )

    return max(actions, key=rank)
