"""Who has the spotlight, who has gone without it, and how much Fear the scene has taken."""

from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.games.daggerheart.rules.creatures import use_up
from gmscreen.games.daggerheart.rules.duality import Outcome
from gmscreen.games.daggerheart.rules.state import Campaign, Move

_GUIDE = (("incidental", 0, 1), ("minor", 1, 3), ("standard", 2, 4), ("major", 4, 8), ("climactic", 6, 12))


class Call(NamedTuple):
    """A free spotlight. It is saved as the caller's id, then the names of the terms that hold."""

    by: str
    anyone: bool = False
    half: bool = False
    itself: bool = False

    def __str__(self) -> str:
        return " ".join([self.by, *(term for term in self._fields[1:] if getattr(self, term))])


def calls(campaign: Campaign) -> list[Call]:
    saved = (each.split(" ") for each in campaign.used.rallies)
    return [Call(by, *(term in terms for term in Call._fields[1:])) for by, *terms in saved]


def grant(move: Move, call: Call, times: int = 1) -> None:
    use_up(move, rallies=(*move.campaign.used.rallies, *[str(call)] * times))


def after_roll(move: Move, pcs: Sequence[str], result: Outcome) -> None:
    """An action roll ends the GM's turn. Unless it succeeds with Hope, a new one begins."""
    acted = (*(pc for pc in move.campaign.used.acted if pc not in pcs), *pcs)
    use_up(move, spotlights=(), rallies=(), acted=acted, players_turn=result.success and not result.with_fear)


def has_acted(campaign: Campaign, foe: str) -> bool:
    """Whether an adversary has had the spotlight in this GM turn."""
    return foe in campaign.used.spotlights


def overlooked(campaign: Campaign) -> list[str]:
    """The PCs who have not acted this scene while others have, or else the one who has waited longest."""
    acted = [pc for pc in campaign.used.acted if pc in campaign.party]
    waiting = [pc for pc in campaign.party if pc not in acted]
    return (waiting or acted[: len(acted) > 2]) if acted else []


def fear_guide(spent: int) -> tuple[str, int, int]:
    """The smallest kind of scene that this much Fear suits, with the SRD's range for it."""
    return next((row for row in _GUIDE if spent <= row[2]), _GUIDE[-1])
