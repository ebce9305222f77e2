"""What was not truly laid, and when it comes back."""

from gmscreen.games.salt_and_thorn.state import Campaign


def coming_back(campaign: Campaign) -> list[tuple[str, str]]:
    """What is due at a hinge-day: a sentence for the GM, and the line that brings it on."""
    return [
        (f"{each.name} was never laid, and is back in a new shape.", f"return {id_}")
        for id_, each in campaign.unlaid.items()
        if each.returns == "hinge"
    ]
