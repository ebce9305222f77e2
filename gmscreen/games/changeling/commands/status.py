"""What `gmscreen status` says."""

from collections.abc import Iterator

from msgspec import to_builtins

from gmscreen.games.changeling.rules import endings, numbers, runners, terms, trods
from gmscreen.games.changeling.rules.state import HEDGE, Campaign, Chase
from gmscreen.games.hedge.commands import status as shared


def status(campaign: Campaign, content: None) -> dict[str, object]:
    kept = {id_: to_builtins(trod) | {"rating": trods.rating(trod).value} for id_, trod in campaign.trods.items()}
    chase = campaign.chase and _chase(campaign, campaign.chase)
    own = {"bedlam": campaign.bedlam, "conditions": campaign.conditions, "trods": kept, "chase": chase}
    return shared.status(campaign) | own


def _chase(campaign: Campaign, chase: Chase) -> dict[str, object]:
    everyone = runners.everyone(campaign)
    hedge = {
        "speed": numbers.hedge_speed(campaign).value,
        "initiative": numbers.hedge_initiative(campaign).value,
        "pool": numbers.hedge_pool(campaign).value,
        "target": chase.hedge_target,
    }
    return {
        **{name: getattr(chase, name) for name in ("goal", "ground", "deadline", "turn", "price", "over", "herded")},
        "trod": trods.rating_underfoot(campaign),
        "needed": trods.chase_needed(campaign),
        "edge": chase.edge or None,
        "next": runners.next_up(campaign) or None,
        "hedge": hedge if HEDGE in everyone else None,
        "targets": {who: numbers.target(campaign, who).value for who in everyone if who != HEDGE},
        "successes": {who: chase.runners[who].banked for who in everyone},
        "outcomes": {who: chase.runners[who].outcome for who in everyone},
    }


def status_lines(campaign: Campaign, content: None) -> Iterator[str]:
    yield from shared.status_lines(campaign)
    for trod in campaign.trods.values():
        yield f"{trod.name}: {trods.rating(trod)}"
    if (chase := campaign.chase) is None:
        return
    yield f"Chase {terms.whereabouts(campaign)}, turn {chase.turn}: {chase.goal}"
    for who in runners.everyone(campaign):
        pool = f"; {numbers.hedge_pool(campaign)}" * (who == HEDGE)
        name, banked = runners.name_of(campaign, who), chase.runners[who].banked
        yield f"  {name} has {banked}; {numbers.target(campaign, who)}{pool}"
    yield from endings.verdict(campaign) if chase.over else [terms.NOT_NEEDED] * (not trods.chase_needed(campaign))
