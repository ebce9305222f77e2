"""What a night in the Hedge leaves for the players' recap, and for next week."""

from gmscreen.engine.evenings import Hanging, Telling
from gmscreen.games.fates_harvest.rules import search, sins
from gmscreen.games.fates_harvest.rules.state import Campaign
from gmscreen.games.fates_harvest.rules.tables import duration
from gmscreen.games.hedge.rules import recap as shared

TELLINGS = (
    Telling(r"Into the Hedge(.*): (.+)\.", "{1} went into the Hedge{0}."),
    Telling(r"Out of the Hedge after (.+?): (.+)\.", "{1} came out of the Hedge after {0}."),
    Telling(r"The gate shuts behind them, and the lure .*", "The gate shut behind them, and the lure was never there."),
    Telling(r".+ in the Deep Hedge, where no gate can be made\.", "The way led into the Deep Hedge."),
    Telling(r".+ off the path\.", "The travellers left the path."),
    Telling(r"(.+) duels (.+) until one falls\. The briars .*", "{0} duelled {1}, to the fall."),
    Telling(r"(.+) duels (.+) until a will breaks\. The briars .*", "{0} duelled {1}, to the breaking of a will."),
    Telling(r"(.+) duels (.+) until one yields\. The briars .*", "{0} duelled {1}, to the yield."),
    Telling(r"(.+) duels (.+)\. The briars draw back\.", "{0} duelled {1}."),
    Telling(r"(.+) wins the duel\.", "{0} won the duel."),
    Telling(r"(.+) yields\.", "{0} yielded."),
    Telling(r"The Hedge turns on (.+)\.", "The Hedge turned on {0}."),
    Telling(r"(.+) searches for a way out\.", "{0} searched for a way out."),
    Telling(r"A gate is found\.", "They found a gate."),
    Telling(r"They are on (.+)'s ground\.", "They came onto {0}'s ground."),
    Telling(r"(.+)'s reign is over, and the mark fades\.", "{0}'s reign ended."),
    Telling(r"(.+): it holds for .+", "The Hedge was shaped: {0}"),
    Telling(r"(.+) leads the way to (.+)\.", "{0} led the way to {1}."),
    Telling(r"They reach (.+)\.", "They reached {0}."),
    Telling(r"The trod is lost to them all\. .*", "They lost the trod."),
    *shared.TELLINGS,
)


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
