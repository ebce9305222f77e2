"""How the campaign stands: for `gmscreen status`, for a correction, and for next week."""

from collections.abc import Iterator

from msgspec import to_builtins
from msgspec.structs import asdict

from gmscreen.engine.evenings import Hanging
from gmscreen.engine.words import counted, listed, titled
from gmscreen.games.changeling.chases import endings, numbers, runners, split, terms, trods, turns
from gmscreen.games.changeling.chases.runners import in_hand
from gmscreen.games.changeling.state import HEDGE, Campaign
from gmscreen.games.changeling.walks import route
from gmscreen.games.hedge import status as shared
from gmscreen.games.hedge import wounds


def status(campaign: Campaign, content: None) -> dict[str, object]:
    told = shared.status(campaign)
    for pc, traveller in told["party"].items():
        traveller |= wounds.body_status(campaign, pc) | asdict(campaign.carried(pc))
        traveller |= {"fate_due": pc in campaign.fated, "tilts": [*traveller["tilts"]], "fates": [*traveller["fates"]]}
    return told | {
        "bedlam": campaign.bedlam,
        "conditions": campaign.conditions,
        "trods": {
            id_: to_builtins(trod) | {"rating": trods.rating(trod).value} for id_, trod in campaign.trods.items()
        },
        "walk": campaign.walk and route.status(campaign),
        "chase": campaign.chase and _chase(campaign),
        "other_chases": [_chase(view) for view in _others(campaign)],
        "opponents": {
            who: to_builtins(each.opponent) | wounds.track_status(each.as_stored.fitted())
            for who, each in campaign.opponents.items()
        },
    }


def _others(campaign: Campaign) -> list[Campaign]:
    return [split.swapped(campaign, index) for index in range(len(campaign.other_chases))]


def _chase(campaign: Campaign) -> dict[str, object]:
    chase, everyone = in_hand(campaign), runners.everyone(campaign)
    shown = runners.on_the_board(campaign)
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
        "rescuing": [*chase.rescuing],
        "taken": endings.herded(campaign),
        "edge": chase.edge or None,
        "next": runners.next_up(campaign) or None,
        "hedge": hedge if HEDGE in everyone else None,
        "targets": {who: numbers.target(campaign, who).value for who in everyone if who != HEDGE},
        "wounds": {who: wounds.track_status(campaign.track(who)) for who in chase.opponents},
        "successes": {who: chase.runners[who].banked for who in shown},
        "outcomes": {who: chase.runners[who].outcome for who in shown},
    }


def _owed(campaign: Campaign, pc: str) -> list[str]:
    carried = campaign.carried(pc)
    owed = {"a fate": pc in campaign.fated, "a Tilt": carried.tilts_due, "a Condition": carried.condition_due}
    return [f"{what} to be named" for what, due in owed.items() if due]


def status_lines(campaign: Campaign, content: None) -> Iterator[str]:
    yield from shared.status_lines(campaign)
    for pc, traveller in campaign.party.items():
        carried = campaign.carried(pc)
        facts = [counted(carried.beats, "Beat")] * bool(carried.beats)
        facts += ["a breaking point due"] * carried.breaking_point_due
        facts += [f"the {titled(tilt)} Tilt" for tilt in carried.tilts] + _owed(campaign, pc)
        if facts:
            yield f"{traveller.name} has {'; '.join(facts)}."
        if carried.place:
            yield f"{traveller.name}'s place: {carried.place}"
    for each in campaign.opponents.values():
        yield f"Kept: {each.opponent.name}, {terms.kept_summary(each)}."
    for trod in campaign.trods.values():
        yield f"{trod.name}: {trods.rating(trod)}"
    if campaign.walk:
        yield f"Walking {route.told(campaign)}."
    for view in [campaign, *_others(campaign)] if campaign.chase else ():
        yield from _chase_lines(view)


def _chase_lines(campaign: Campaign) -> Iterator[str]:
    chase = in_hand(campaign)
    yield f"Chase {terms.whereabouts(campaign)}, turn {chase.turn}: {chase.goal}"
    for who in runners.everyone(campaign):
        pool = f"; {numbers.hedge_pool(campaign)}" * (who == HEDGE)
        name, banked = runners.name_of(campaign, who), chase.runners[who].banked
        yield f"  {name} has {banked}; {numbers.target(campaign, who)}{pool}"
    yield from (
        endings.verdict(campaign).sentences() if chase.over else [terms.NOT_NEEDED] * (not trods.chase_needed(campaign))
    )


def gauges(campaign: Campaign, content: None) -> dict[str, object]:
    found = shared.gauges(campaign) | {"Bedlam": campaign.bedlam}
    for pc, traveller in campaign.party.items():
        found[f"{traveller.name}'s Beats"] = campaign.carried(pc).beats
        found[f"{traveller.name}'s Conditions"] = listed(map(titled, campaign.conditions.get(pc, ()))) or "none"
        found[f"{traveller.name}'s Tilts"] = listed(map(titled, campaign.carried(pc).tilts)) or "none"
        if pc in campaign.captives:
            found[f"{traveller.name}'s captivity"] = True
        if campaign.carried(pc).breaking_point_due:
            found[f"{traveller.name}'s breaking point"] = True
    found |= {f"the trod {trod.name}": True for trod in campaign.trods.values()}
    if campaign.walk:
        found |= {"the walk": True, "the walk's stop": route.label(route.trod_of(campaign), route.here(campaign))}
    for view in [campaign, *_others(campaign)] if campaign.chase else ():
        chase = in_hand(view)
        found |= {f"the chase “{chase.goal}”": True, f"the turn of “{chase.goal}”": chase.turn}
        for who in runners.on_the_board(view):
            # Each of a split party's chases has the Hedge in it.
            name, runner = runners.name_of(view, who), chase.runners[who]
            where = f" in “{chase.goal}”" if who not in view.party and view.other_chases else ""
            found |= {f"{name}'s successes{where}": runner.banked, f"{name}'s chase{where}": runner.outcome}
        found |= {f"the opponent {opponent.name}": True for opponent in chase.opponents.values()}
        found |= {f"{what} in “{chase.goal}”": value for what, value in _terms_gauges(view).items()}
    found |= {f"the route of {trod.name}": listed(filter(None, trods.stops(trod))) for trod in campaign.trods.values()}
    found |= {f"the rating of {trod.name}": trods.rating(trod).value for trod in campaign.trods.values()}
    found["the opponents kept"] = listed(each.opponent.name for each in campaign.opponents.values()) or "none"
    return found | shared.sheet_gauges(campaign)


def _terms_gauges(campaign: Campaign) -> dict[str, object]:
    chase = in_hand(campaign)
    found: dict[str, object] = {
        "the Edge": runners.name_of(campaign, chase.edge) if chase.edge else "nobody",
        "the pool": chase.approach,
        "the price of failure": turns.PRICES[chase.price],
        "the ground": terms.whereabouts(campaign),
    }
    for who in runners.everyone(campaign):
        found[f"{runners.name_of(campaign, who)}'s target"] = numbers.target(campaign, who).value
    for who, opponent in chase.opponents.items():
        found |= {f"{opponent.name}'s dice": opponent.pool, f"{opponent.name}'s wounds": campaign.track(who).marked}
    return found


def hanging(campaign: Campaign) -> Hanging:
    views = [campaign, *_others(campaign)]
    return {
        "Walking": [route.told(campaign)] if campaign.walk else [],
        "Chase": [
            f"{view.chase.goal} ({terms.whereabouts(view)}, turn {view.chase.turn})"
            for view in views
            if view.chase and not view.chase.over
        ],
        "Captives": [f"{campaign.party[pc].name} ({campaign.carried(pc).place})" for pc in campaign.captives],
        "Breaking points due": [
            traveller.name for pc, traveller in campaign.party.items() if campaign.carried(pc).breaking_point_due
        ],
        "Conditions": [
            f"{campaign.party[pc].name}: {', '.join(map(titled, held))}"
            for pc, held in campaign.conditions.items()
            if held and pc in campaign.party
        ],
    }
