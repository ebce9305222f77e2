"""What the person at the laptop may see and do. Every card and pane asks here, and the pick lists are made from it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.words import titled
from gmscreen.games.hawthorn.decks import wording
from gmscreen.games.hawthorn.designs import Content, Land, kind_of
from gmscreen.games.hawthorn.forest import hexes
from gmscreen.games.hawthorn.forest.hexes import NEXUS
from gmscreen.games.hawthorn.state import Action, Campaign, Hero, Move, actor, hand_open, people
from gmscreen.games.hawthorn.turns import moves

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
        selected.pop("close", None)
    if not hand_open(campaign) or len(people(campaign)) == 1:
        selected.pop("covered", None)
    elif selected.get("actor", now["actor"]) != now["actor"]:
        # Undo has gone back into the last player's turn, with someone else at the laptop.
        selected["covered"] = "yes"
    return selected | now


WAYS = {"nw": "north-west", "ne": "north-east", "w": "west", "e": "east", "sw": "south-west", "se": "south-east"}
_SHORT_COST = 12
Known = Callable[[Context], Iterable[str]]


class Legal(Pick):
    """Lists what is legal, but reads all that is `known`, so that the rules can say why a move is not."""

    def __init__(self, noun: str, verb: str, known: Known, second: bool = False) -> None:
        super().__init__(noun, self._legal)
        self.verb, self.known, self.second = verb, known, second

    def _legal(self, context: Context) -> list[Choice]:
        before = (context.args.get("what"),) if self.second else ()
        found: dict[str, Choice] = {}
        for action in actions(context, self.verb):
            if action.args[: len(before)] == before and len(action.args) > len(before):
                id_ = action.args[len(before)]
                name = _name(context, self.verb, id_)
                found.setdefault(id_, Choice(id_, name, action.cost, about=about(context, action)))
        return list(found.values())

    def values(self, context: kinds.Context[Any, Any]) -> list[Choice]:
        legal = self._legal(context)
        rest = [id_ for id_ in dict.fromkeys(self.known(context)) if id_ and all(id_ != c.id for c in legal)]
        return [*legal, *(Choice(id_, _name(context, self.verb, id_), rank=1) for id_ in rest)]

    def several_would_do(self, context: Context) -> bool:
        return len(self._legal(context)) > 1


def _name(context: Context, verb: str, id_: str) -> str:
    if verb == "move":
        return WAYS[id_].capitalize()
    content = context.content
    for table in (context.campaign.heroes, content.cards, content.lands, content.creatures, content.humans):
        if id_ in table:
            return table[id_].name
    return titled(id_)


def about(context: Context, action: Action) -> list[str]:
    # A narrow list cuts a long cost short.
    cost = [f"Costs {action.cost}."] if len(action.cost) > _SHORT_COST else []
    return [*cost, *_subject(context, action)]


def _subject(context: Context, action: Action) -> list[str]:
    """The card, or the land, that a move has to do with."""
    hero = acting(context.campaign)
    if action.verb in (*FROM_THE_HAND, "cast", "abandon") and action.args:
        card = context.content.card(action.args[0])
        return [f"{kind_of(card).capitalize()}. {wording.text(card)}"]
    if action.verb == "move" and hero and (land := face_up(context, hexes.around(hero.at)[action.args[0]])):
        return [f"To the {WAYS[action.args[0]]}. {wording.text(land)}"]
    return []


def every_move(context: Context) -> Iterator[Choice]:
    for action in actions(context):
        line = line_of(action)
        rank = int(action.verb in ("discard", "abandon"))
        yield Choice(
            line.replace(" ", "-"), action.label, action.cost, "dim" * rank, about(context, action), rank, line=line
        )


def held(context: Context) -> list[str]:
    hero = acting(context.campaign)
    return [*hero.spells, hero.quest] if hero else []


def targets(context: Context) -> list[str]:
    hero = acting(context.campaign)
    return [*context.campaign.heroes, *(faded.land for faded in (hero.realm if hero else ()))]


def opponents(context: Context) -> list[str]:
    hero = acting(context.campaign)
    return [*context.campaign.heroes, *context.campaign.humans, hero.met if hero else ""]
