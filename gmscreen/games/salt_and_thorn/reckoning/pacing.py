"""How often the Reckoning comes due, against the measure of about once a session."""

from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.move import put
from gmscreen.games.salt_and_thorn.state import Campaign, Move, Pace

Verdict = Literal["untaught", "early", "quiet", "steady", "heavy"]
# One odd evening is no pattern.
_RUN = 2


def pace_of(campaign: Campaign, session: int) -> Pace:
    return campaign.pace.get(str(session), Pace())


def _knows_a_charm(campaign: Campaign) -> bool:
    return any(hero.charms for hero in campaign.party.values())


def close_session(move: Move) -> None:
    """Quiet sessions only count once the party has begun to learn, so note whether it had."""
    campaign = move.campaign
    if _knows_a_charm(campaign):
        pace = replace(pace_of(campaign, campaign.session), learning=True)
        move.update(pace=put(campaign.pace, str(campaign.session), pace))


def verdict(campaign: Campaign) -> Verdict:
    finished = [pace_of(campaign, campaign.session - back) for back in range(1, _RUN + 1)]
    counts = [pace.came_due for pace in finished if pace.learning or pace.marks.get("charms")]
    if len(counts) < _RUN:
        return "early" if counts or _knows_a_charm(campaign) else "untaught"
    if not any(counts) and not pace_of(campaign, campaign.session).came_due:
        return "quiet"
    return "heavy" if sum(counts) > 2 * _RUN else "steady"
