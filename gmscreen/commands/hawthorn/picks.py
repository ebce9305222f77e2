"""Pick lists, made from the legal moves."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from gmscreen.commands import kinds
from gmscreen.commands.hawthorn import sight
from gmscreen.commands.hawthorn.sight import Asking
from gmscreen.commands.kinds import Choice, Pick
from gmscreen.rules.hawthorn import hexes, wording
from gmscreen.rules.hawthorn.cards import kind_of
from gmscreen.rules.hawthorn.state import Action
from gmscreen.words import titled

WAYS = {"nw": "north-west", "ne": "north-east", "w": "west", "e": "east", "sw": "south-west", "se": "south-east"}
Known = Callable[[Asking], Iterable[str]]


class Legal(Pick):
    """Lists what is legal, but reads all that is `known`, so that the rules can say why a move is not."""

    def __init__(self, noun: str, verb: str, known: Known, second: bool = False) -> None:
        super().__init__(noun, self._legal)
        self.verb, self.known, self.second = verb, known, second

    def _legal(self, asking: Asking) -> list[Choice]:
        before = (asking.args.get("what"),) if self.second else ()
        found: dict[str, Choice] = {}
        for action in sight.actions(asking, self.verb):
            if action.args[: len(before)] == before and len(action.args) > len(before):
                id_ = action.args[len(before)]
                name = _name(asking, self.verb, id_)
                found.setdefault(id_, Choice(id_, name, action.cost, about=about(asking, action)))
        return list(found.values())

    def values(self, asking: kinds.Asking[Any, Any]) -> list[Choice]:
        legal = self._legal(asking)
        rest = [id_ for id_ in dict.fromkeys(self.known(asking)) if id_ and all(id_ != c.id for c in legal)]
        return [*legal, *(Choice(id_, _name(asking, self.verb, id_), rank=1) for id_ in rest)]

    def several_would_do(self, asking: Asking) -> bool:
        return len(self._legal(asking)) > 1


def _name(asking: Asking, verb: str, id_: str) -> str:
    if verb == "move":
        return WAYS[id_].capitalize()
    lore = asking.lore
    for table in (asking.campaign.heroes, lore.cards, lore.lands, lore.creatures, lore.humans):
        if id_ in table:
            return table[id_].name
    return titled(id_)


def about(asking: Asking, action: Action) -> list[str]:
    # A narrow list cuts a long cost short.
    return [*[f"Costs {action.cost}."] * ("," in action.cost), *_subject(asking, action)]


def _subject(asking: Asking, action: Action) -> list[str]:
    """The card, or the land, that a move has to do with."""
    hero = sight.acting(asking.campaign)
    if action.verb in (*sight.FROM_THE_HAND, "cast", "abandon") and action.args:
        card = asking.lore.card(action.args[0])
        return [f"{kind_of(card).capitalize()}. {wording.text(card)}"]
    if action.verb == "move" and hero and (land := sight.face_up(asking, hexes.around(hero.at)[action.args[0]])):
        return [f"To the {WAYS[action.args[0]]}. {wording.text(land)}"]
    return []


def every_move(asking: Asking) -> Iterator[Choice]:
    for action in sight.actions(asking):
        line = sight.line_of(action)
        rank = int(action.verb in ("discard", "abandon"))
        yield Choice(
            line.replace(" ", "-"), action.label, action.cost, "dim" * rank, about(asking, action), rank, line=line
        )


def held(asking: Asking) -> list[str]:
    hero = sight.acting(asking.campaign)
    return [*hero.spells, hero.quest] if hero else []


def targets(asking: Asking) -> list[str]:
    hero = sight.acting(asking.campaign)
    return [*asking.campaign.heroes, *(faded.land for faded in (hero.realm if hero else ()))]


def opponents(asking: Asking) -> list[str]:
    hero = sight.acting(asking.campaign)
    return [*asking.campaign.heroes, *asking.campaign.humans, hero.met if hero else ""]
