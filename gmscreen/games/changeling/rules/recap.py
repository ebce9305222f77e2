"""What a chase leaves for the players' recap, and for next week."""

from gmscreen.engine.evenings import Hanging
from gmscreen.engine.words import titled
from gmscreen.games.changeling.rules import split, terms
from gmscreen.games.changeling.rules.state import Campaign


def hanging(campaign: Campaign) -> Hanging:
    views = [campaign, *(split.swapped(campaign, index) for index in range(len(campaign.other_chases)))]
    return {
        "Chase": [
            f"{view.chase.goal} ({terms.whereabouts(view)}, turn {view.chase.turn})"
            for view in views
            if view.chase and not view.chase.over
        ],
        "Breaking points due": [
            traveller.name for pc, traveller in campaign.party.items() if campaign.standing(pc).breaking_point_due
        ],
        "Conditions": [
            f"{campaign.party[pc].name}: {', '.join(map(titled, held))}"
            for pc, held in campaign.conditions.items()
            if held and pc in campaign.party
        ],
    }
