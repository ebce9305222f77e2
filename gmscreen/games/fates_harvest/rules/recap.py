"""What a night in the Hedge leaves for the players' recap, and for next week."""

from gmscreen.engine.evenings import Hanging
from gmscreen.games.fates_harvest.rules import search, sins
from gmscreen.games.fates_harvest.rules.state import Campaign
from gmscreen.games.fates_harvest.rules.tables import duration


def hanging(campaign: Campaign) -> Hanging:
    hunt, journey, duel = campaign.search, campaign.journey, campaign.duel
    ground = ("The Deep Hedge" if campaign.deep else "The Near Hedge") + ", off the path" * campaign.off_path
    return {
        "Place": [ground] * bool(campaign.travelling),
        "Inside": [f"{campaign.called(pc)} ({duration(campaign.inside[pc].minutes)})" for pc in campaign.travelling],
        "Bound for": [journey.to] if journey else [],
        "Search": ["a gate is found" if hunt.found else f"{hunt.total} of {search.goal(campaign)}"] if hunt else [],
        "Duel": [" against ".join(map(campaign.called, duel.sides))] if duel and not duel.loser else [],
        "Owed": [sins.title(campaign, check) for check in campaign.checks],
    }
