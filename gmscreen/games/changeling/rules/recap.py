"""What a chase leaves for the players' recap, and for next week."""

import re

from gmscreen.engine.evenings import Hanging, Telling
from gmscreen.engine.words import titled
from gmscreen.games.changeling.rules import split, terms
from gmscreen.games.changeling.rules.state import Campaign
from gmscreen.games.hedge.rules import recap as shared

_IN_THE_PAST = {
    " is Lost.": " was Lost.",
    " are Lost.": " were Lost.",
    " is outrun.": " was outrun.",
    " are outrun.": " were outrun.",
    " is away.": " got away.",
    " catches up, with one instant action before Initiative.": " caught up.",
    " is caught: the pursuers get one instant action before Initiative.": " was caught.",
    " falls behind.": " fell behind.",
    "The Hedge herds ": "The Hedge herded ",
    " where it likes.": " where it liked.",
}
_VERDICT = "|".join(map(re.escape, _IN_THE_PAST))

TELLINGS = (
    Telling(r"They set out (.+)", "The travellers set out {0}"),
    Telling(r"(.+) sets? out on their own (.+)", "{0} set out on their own {1}"),
    Telling(r"The trod takes them there with no chase: (.+)", "The trod took them there with no chase: {0}"),
    Telling(r"(.+) joins the chase\.", "{0} joined the chase.", gathers=True),
    Telling(r"(.+) drops out of the chase\.", "{0} dropped out of the chase.", gathers=True),
    Telling(r"(.+) gives up the win, and stays with (.+)\.", "{0} gave up the win, and stayed with {1}."),
    Telling(r"(.+) gives up the win, and sends (.+) on instead\.", "{0} gave up the win, and sent {1} on instead."),
    Telling(r"The chase is called off, with no winner\.", "The chase ended with no winner."),
    Telling(
        rf".*( made it( in time)?\.|{_VERDICT}).*",
        lambda verdict: re.sub(_VERDICT, lambda found: _IN_THE_PAST[found[0]], verdict[0]),
    ),
    *shared.TELLINGS,
)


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
