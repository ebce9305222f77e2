"""All the content that a campaign can use: ours, the GM's imports and the GM's homebrew."""

from gmscreen.content.salt_and_thorn import built_in
from gmscreen.rules.salt_and_thorn.lore import Lore
from gmscreen.rules.salt_and_thorn.state import Campaign


def lore_for(campaign: Campaign) -> Lore:
    return built_in()


def problems() -> list[str]:
    """Mistakes in the GM's files that have not been reported yet."""
    return []
