"""What the GM of either Hedge game improvises from."""

from gmscreen.engine.improvising import GMMove, Improviser
from gmscreen.games.shipped import stock_of

IMPROVISER = Improviser(
    lambda: stock_of("hedge"),
    lambda _: ("scenery", "encounters", "thorns"),
    lambda _: [GMMove("Thorns", "The Thorns dredge something up.", "table thorns", "ill")],
    "encounters",
    lambda campaign: [traveller.name for traveller in campaign.party.values()],
)
