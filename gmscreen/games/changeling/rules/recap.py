"""What a chase leaves for the players' recap, and for next week."""

import re

from gmscreen.engine.evenings import Hanging, Telling
from gmscreen.engine.words import titled
from gmscreen.games.changeling.rules import terms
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
    "The Hedge herds them where it likes.": "The Hedge herded them where it liked.",
    "The Hedge herds them to ": "The Hedge herded them to ",
}
_VERDICT = "|".join(map(re.escape, _IN_THE_PAST))

TELLINGS = (
    Telling(r"They set out (.+)", "The travellers set out {0}"),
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
    chase = campaign.chase
    return {
        "Chase": [f"{chase.goal} ({terms.whereabouts(campaign)}, turn {chase.turn})"]
        if chase and not chase.over
        else [],
        "Conditions": [
            f"{campaign.party[pc].name}: {', '.join(map(titled, held))}"
            for pc, held in campaign.conditions.items()
            if held and pc in campaign.party
        ],
    }
