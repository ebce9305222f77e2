"""The second-edition game's reference cards."""

from functools import cache

from gmscreen.games.shipped import shipped


@cache
def cards() -> dict[str, dict[str, str]]:
    """Each card's rows by their labels, under its title."""
    return shipped("changeling", "cards")
