"""What a hand-edited campaign must agree on, beyond the type of each value."""

from gmscreen.rules.hawthorn.cards import Lore
from gmscreen.rules.hawthorn.state import Campaign


def check(campaign: Campaign, lore: Lore) -> None:
    """A design that has gone is no fault: the `Lore` has a stand-in for it."""
