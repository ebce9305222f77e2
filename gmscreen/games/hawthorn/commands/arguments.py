"""Pick lists, made from the legal moves."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.words import titled
from gmscreen.games.hawthorn.commands import sight
from gmscreen.games.hawthorn.commands.sight import Context
from gmscreen.games.hawthorn.rules import hexes, wording
from gmscreen.games.hawthorn.rules.cards import kind_of
from gmscreen.games.hawthorn.rules.state import Action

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
        for action in sight.actions(context, self.verb):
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
    hero = sight.acting(context.campaign)
    if action.verb in (*sight.FROM_THE_HAND, "cast", "abandon") and action.args:
        card = context.content.card(action.args[0])
        return [f"{kind_of(card).capitalize()}. {wording.text(card)}"]
    if action.verb == "move" and hero and (land := sight.face_up(context, hexes.around(hero.at)[action.args[0]])):
        return [f"To the {WAYS[action.args[0]]}. {wording.text(land)}"]
    return []


def every_move(context: Context) -> Iterator[Choice]:
    for action in sight.actions(context):
        line = sight.line_of(action)
        rank = int(action.verb in ("discard", "abandon"))
        yield Choice(
            line.replace(" ", "-"), action.label, action.cost, "dim" * rank, about(context, action), rank, line=line
        )


def held(context: Context) -> list[str]:
    hero = sight.acting(context.campaign)
    return [*hero.spells, hero.quest] if hero else []


def targets(context: Context) -> list[str]:
    hero = sight.acting(context.campaign)
    return [*context.campaign.heroes, *(faded.land for faded in (hero.realm if hero else ()))]


def opponents(context: Context) -> list[str]:
    hero = sight.acting(context.campaign)
    return [*context.campaign.heroes, *context.campaign.humans, hero.met if hero else ""]
