"""What `gmscreen status` says."""

from collections.abc import Iterator

from msgspec import to_builtins
from msgspec.structs import asdict

from gmscreen.engine.words import counted
from gmscreen.games.changeling.rules import endings, kept, numbers, runners, split, terms, trods
from gmscreen.games.changeling.rules.runners import in_hand
from gmscreen.games.changeling.rules.state import HEDGE, Campaign
from gmscreen.games.hedge.commands import status as shared
from gmscreen.games.hedge.rules import health


def status(campaign: Campaign, content: None) -> dict[str, object]:
    told = shared.status(campaign)
    for pc, traveller in told["party"].items():
        traveller |= health.status(campaign, pc) | asdict(campaign.standing(pc))
    return told | {
        "bedlam": campaign.bedlam,
        "conditions": campaign.conditions,
        "trods": {
            id_: to_builtins(trod) | {"rating": trods.rating(trod).value} for id_, trod in campaign.trods.items()
        },
        "chase": campaign.chase and _chase(campaign),
        "other_chases": [_chase(view) for view in _others(campaign)],
        "opponents": {
            who: to_builtins(each.opponent) | {"bashing": each.standing.bashing, "lethal": each.standing.lethal}
            for who, each in campaign.opponents.items()
        },
    }


def _others(campaign: Campaign) -> list[Campaign]:
    return [split.swapped(campaign, index) for index in range(len(campaign.other_chases))]


def _chase(campaign: Campaign) -> dict[str, object]:
    chase, everyone = in_hand(campaign), runners.everyone(campaign)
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
        "taken": endings.herded(campaign),
        "edge": chase.edge or None,
        "next": runners.next_up(campaign) or None,
        "hedge": hedge if HEDGE in everyone else None,
        "targets": {who: numbers.target(campaign, who).value for who in everyone if who != HEDGE},
        "successes": {who: chase.runners[who].banked for who in everyone},
        "outcomes": {who: chase.runners[who].outcome for who in everyone},
    }


def status_lines(campaign: Campaign, content: None) -> Iterator[str]:
    yield from shared.status_lines(campaign)
    for pc, traveller in campaign.party.items():
        body, standing = campaign.body(pc), campaign.standing(pc)
        wounds = f"{body.bashing} bashing and {body.lethal} lethal on Health {health.health(campaign, pc).value}"
        facts = [wounds] * bool(body.bashing or body.lethal) + [counted(standing.beats, "Beat")] * bool(standing.beats)
        facts += ["a breaking point due"] * standing.breaking_point_due
        if facts:
            yield f"{traveller.name} has {'; '.join(facts)}."
        if standing.place:
            yield f"{traveller.name}'s place: {standing.place}"
    for each in campaign.opponents.values():
        yield f"Kept: {each.opponent.name}, {kept.summary(each)}."
    for trod in campaign.trods.values():
        yield f"{trod.name}: {trods.rating(trod)}"
    for view in [campaign, *_others(campaign)] if campaign.chase else ():
        yield from _chase_lines(view)


def _chase_lines(campaign: Campaign) -> Iterator[str]:
    chase = in_hand(campaign)
    yield f"Chase {terms.whereabouts(campaign)}, turn {chase.turn}: {chase.goal}"
    for who in runners.everyone(campaign):
        pool = f"; {numbers.hedge_pool(campaign)}" * (who == HEDGE)
        name, banked = runners.name_of(campaign, who), chase.runners[who].banked
        yield f"  {name} has {banked}; {numbers.target(campaign, who)}{pool}"
    yield from endings.verdict(campaign) if chase.over else [terms.NOT_NEEDED] * (not trods.chase_needed(campaign))
