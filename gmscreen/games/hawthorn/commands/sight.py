"""What the person at the laptop may see and do. Every list, card and pane asks here."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from gmscreen.engine import kinds
from gmscreen.games.hawthorn.rules import moves
from gmscreen.games.hawthorn.rules.cards import Content, Land
from gmscreen.games.hawthorn.rules.hexes import NEXUS
from gmscreen.games.hawthorn.rules.state import Action, Campaign, Hero, Move, actor, hand_open, people

Context = kinds.Context[Campaign, Content]
FROM_THE_HAND = ("play", "discard")
_latest: list[tuple[Campaign, Content, Sequence[Action]]] = []


def context_of(move: Move) -> Context:
    return Context(move.campaign, move.content, move.selected)


def legal(campaign: Campaign, content: Content) -> Sequence[Action]:
    """Kept for the latest campaign, as one frame asks many times."""
    if not (_latest and _latest[0][0] is campaign and _latest[0][1] is content):
        _latest[:] = [(campaign, content, moves.legal(campaign, content))]
    return _latest[0][2]


def showing(context: Context) -> bool:
    campaign = context.campaign
    return hand_open(campaign) and not campaign.heroes[campaign.holder].bot and "covered" not in context.selected


def in_hindsight(then: Context, now: Context) -> Context:
    """Only its owner sees an earlier hand, and a land that the mist has since covered stays covered."""
    was = then.campaign
    holder = was.holder if showing(now) and now.campaign.holder == was.holder else ""
    veiled = tuple(at for at in was.lands if at in was.veiled or at in now.campaign.veiled)
    return then._replace(campaign=replace(was, holder=holder, veiled=veiled))


def bots_to_play(campaign: Campaign) -> bool:
    """Whether no person has anything to decide."""
    hero = acting(campaign)
    return bool(hero.bot) if hero else bool(campaign.heroes) and not people(campaign)


def acting(campaign: Campaign) -> Hero | None:
    return campaign.heroes.get(actor(campaign))


def hand(context: Context) -> tuple[str, ...]:
    """Empty unless it may be shown."""
    hero = acting(context.campaign)
    return hero.hand if hero and showing(context) else ()


def actions(context: Context, *verbs: str) -> list[Action]:
    hidden = () if showing(context) else FROM_THE_HAND
    every = () if bots_to_play(context.campaign) else legal(context.campaign, context.content)
    return [action for action in every if action.verb not in hidden and (not verbs or action.verb in verbs)]


def line_of(action: Action) -> str:
    return " ".join((action.verb, *action.args))


def face_up(context: Context, at: str) -> Land | None:
    campaign = context.campaign
    return context.content.land(campaign.lands[at]) if at in campaign.lands and at not in campaign.veiled else None


def followed(campaign: Campaign) -> str:
    """The hex that the board follows."""
    hero = campaign.heroes.get(campaign.turn)
    return hero.at if hero else NEXUS


def mend_selection(context: Context) -> Mapping[str, str]:
    campaign, selected = context.campaign, dict(context.selected)
    now = {"actor": actor(campaign), "follows": f"{campaign.round} {campaign.turn} {followed(campaign)}"}
    if selected.get("follows") != now["follows"]:
        selected.pop("pan", None)
    if not hand_open(campaign) or len(people(campaign)) == 1:
        selected.pop("covered", None)
    elif selected.get("actor", now["actor"]) != now["actor"]:
        # Undo has gone back into the last player's turn, with someone else at the laptop.
        selected["covered"] = "yes"
    return selected | now
