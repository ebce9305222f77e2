"""What `gmscreen status` says of either Hedge game."""

from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins

from gmscreen.games.hedge.rules import extended, rolls, travellers
from gmscreen.games.hedge.rules.state import Campaign


def status(campaign: Campaign) -> dict[str, Any]:
    shared = ("name", "session", "scene", "party", "last_roll", "extended")
    return {name: to_builtins(getattr(campaign, name)) for name in shared}


def status_lines(campaign: Campaign) -> Iterator[str]:
    yield from map(travellers.summary, campaign.party.values())
    if last := campaign.last_roll:
        yield f"Last roll: {last.label}, {rolls.outcome(last.successes, last.result)}."
    if campaign.extended:
        yield f"{campaign.extended.name}: {extended.progress(campaign.extended)}."
