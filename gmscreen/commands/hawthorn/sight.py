"""What the person at the laptop may see and do. Every list, card and pane asks here."""

from collections.abc import Mapping, Sequence

from gmscreen.commands import kinds
from gmscreen.rules.hawthorn import moves
from gmscreen.rules.hawthorn.cards import Land, Lore
from gmscreen.rules.hawthorn.hexes import NEXUS
from gmscreen.rules.hawthorn.state import Action, Campaign, Hero, Move, actor, hand_open

Asking = kinds.Asking[Campaign, Lore]
FROM_THE_HAND = ("play", "discard")
_latest: list[tuple[Campaign, Lore, Sequence[Action]]] = []


def asking_of(move: Move) -> Asking:
    return Asking(move.campaign, move.lore, move.selected)


def legal(campaign: Campaign, lore: Lore) -> Sequence[Action]:
    """Kept for the latest campaign, as one frame asks many times."""
    if not (_latest and _latest[0][0] is campaign and _latest[0][1] is lore):
        _latest[:] = [(campaign, lore, moves.legal(campaign, lore))]
    return _latest[0][2]


def showing(asking: Asking) -> bool:
    return hand_open(asking.campaign) and "covered" not in asking.selected


def acting(campaign: Campaign) -> Hero | None:
    return campaign.heroes.get(actor(campaign))


def hand(asking: Asking) -> tuple[str, ...]:
    """Empty unless it may be shown."""
    hero = acting(asking.campaign)
    return hero.hand if hero and showing(asking) else ()


def actions(asking: Asking, *verbs: str) -> list[Action]:
    hidden = () if showing(asking) else FROM_THE_HAND
    every = legal(asking.campaign, asking.lore)
    return [action for action in every if action.verb not in hidden and (not verbs or action.verb in verbs)]


def line_of(action: Action) -> str:
    return " ".join((action.verb, *action.args))


def face_up(asking: Asking, at: str) -> Land | None:
    campaign = asking.campaign
    return asking.lore.land(campaign.lands[at]) if at in campaign.lands and at not in campaign.veiled else None


def followed(campaign: Campaign) -> str:
    """The hex that the board follows."""
    hero = campaign.heroes.get(campaign.turn)
    return hero.at if hero else NEXUS


def mend_selection(asking: Asking) -> Mapping[str, str]:
    campaign, selected = asking.campaign, dict(asking.selected)
    now = {"actor": actor(campaign), "follows": f"{campaign.turn} {followed(campaign)}"}
    if selected.get("follows") != now["follows"]:
        selected.pop("pan", None)
    if not hand_open(campaign):
        selected.pop("covered", None)
    elif selected.get("actor", now["actor"]) != now["actor"]:
        # Undo has gone back into the last player's turn, with someone else at the laptop.
        selected["covered"] = "yes"
    return selected | now
