"""Who is in the chase, on which side, and whose turn it is."""

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put
from gmscreen.games.changeling.state import HEDGE, Campaign, Chase, Move, Runner


def in_hand(campaign: Campaign) -> Chase:
    if campaign.chase is None:
        raise Refused("No chase is on. State a goal to start one.")
    return campaign.chase


def under_way(campaign: Campaign) -> Chase:
    if in_hand(campaign).over:
        raise Refused("The chase is over. A new goal starts another.")
    return in_hand(campaign)


def amend(move: Move, **changes: object) -> Chase:
    chase = replace(in_hand(move.campaign), **changes)
    move.update(chase=chase)
    return chase


def change(move: Move, who: str, **changes: object) -> Runner:
    runners = in_hand(move.campaign).runners
    return amend(move, runners=put(runners, who, replace(runners[who], **changes))).runners[who]


def name_of(campaign: Campaign, who: str) -> str:
    if who == HEDGE:
        return "The Hedge"
    return (campaign.party.get(who) or in_hand(campaign).opponents[who]).name


def travellers(campaign: Campaign) -> list[str]:
    """Less those whom the Thorns have taken out of it."""
    return [pc for pc in company(campaign, in_hand(campaign)) if pc not in captives(campaign)]


def company(campaign: Campaign, chase: Chase) -> list[str]:
    return [pc for pc in campaign.party if pc in chase.runners]


def captives(campaign: Campaign) -> list[str]:
    return having(campaign, "captive", company(campaign, in_hand(campaign)))


def on_the_board(campaign: Campaign) -> list[str]:
    return company(campaign, in_hand(campaign)) + rivals(campaign)


def rivals(campaign: Campaign) -> list[str]:
    chase = in_hand(campaign)
    return [*chase.opponents, *[HEDGE] * (chase.ground != "outside")]


def everyone(campaign: Campaign) -> list[str]:
    return travellers(campaign) + rivals(campaign)


def against(campaign: Campaign, who: str) -> list[str]:
    return rivals(campaign) if who in campaign.party else travellers(campaign)


def having(campaign: Campaign, outcome: str, among: list[str]) -> list[str]:
    return [who for who in among if in_hand(campaign).runners[who].outcome == outcome]


def order(campaign: Campaign) -> list[str]:
    def place(who: str) -> tuple[bool, bool]:
        return any(each.frantic for each in campaign.hindered_by(who).values()), who != in_hand(campaign).edge

    return sorted(everyone(campaign), key=place)


def has_two_sides(campaign: Campaign) -> bool:
    return bool(travellers(campaign) and rivals(campaign))


def next_up(campaign: Campaign) -> str:
    """Empty when nobody is to roll."""
    chase = in_hand(campaign)
    if chase.over or not has_two_sides(campaign):
        return ""
    return next((who for who in having(campaign, "running", order(campaign)) if not chase.runners[who].rolled), "")
