"""Who has the spotlight, who has gone without it, and how much Fear the scene has taken."""

from collections.abc import Sequence

from gmscreen.games.daggerheart.creatures import set_turn
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.rolls.duality import Outcome
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.scene import FreeSpotlight

_GUIDE = (("incidental", 0, 1), ("minor", 1, 3), ("standard", 2, 4), ("major", 4, 8), ("climactic", 6, 12))


def grant(move: Move, free: FreeSpotlight, times: int = 1) -> None:
    set_turn(move, free=(*move.campaign.turn.free, *[free] * times))


def after_roll(move: Move, pcs: Sequence[str], result: Outcome) -> None:
    """An action roll ends the GM's turn. Unless it succeeds with Hope, a new one begins."""
    acted = (*(pc for pc in move.campaign.turn.acted if pc not in pcs), *pcs)
    set_turn(move, spotlights=(), free=(), acted=acted, players_turn=result.success and not result.with_fear)


def has_acted(campaign: Campaign, foe: str) -> bool:
    """Whether an adversary has had the spotlight in this GM turn."""
    return foe in campaign.turn.spotlights


def overlooked(campaign: Campaign) -> list[str]:
    """The PCs who have not acted this scene while others have, or else the one who has waited longest."""
    acted = [pc for pc in campaign.turn.acted if pc in campaign.here]
    waiting = [pc for pc in campaign.here if pc not in acted]
    return (waiting or acted[: len(acted) > 2]) if acted else []


def fear_guide(spent: int) -> tuple[str, int, int]:
    """The smallest kind of scene that this much Fear suits, with the SRD's range for it."""
    return next((row for row in _GUIDE if spent <= row[2]), _GUIDE[-1])
