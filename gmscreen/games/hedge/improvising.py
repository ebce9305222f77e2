"""What the GM of either Hedge game improvises from."""

from gmscreen.content.tables import stock_of
from gmscreen.engine.improvising import GMMove, Improviser

IMPROVISER = Improviser(
    lambda: stock_of("hedge"),
    lambda _: ("scenery", "encounters", "thorns"),
    lambda _: [GMMove("Thorns", "The Thorns dredge something up.", "table thorns", "ill")],
    "encounters",
    lambda campaign: [traveller.name for traveller in campaign.party.values()],
)
