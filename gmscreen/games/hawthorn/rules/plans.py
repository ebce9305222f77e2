"""A verb is planned before it is done, so that listing an action and allowing it cannot disagree."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple

from gmscreen.games.hawthorn.rules.cards import Content, Costs, Stuff
from gmscreen.games.hawthorn.rules.state import Campaign, Hero, Move

Args = tuple[str, ...]


class Seat(NamedTuple):
    """The game, from where the actor sits."""

    campaign: Campaign
    content: Content
    who: str
    hero: Hero
    costs: Costs


class Plan(NamedTuple):
    label: str
    points: int
    act: Callable[[Move], None]
    """Run once the points and the cost are paid."""
    cost: Mapping[Stuff, int] = {}


class Verb(NamedTuple):
    plan: Callable[[Seat, str, str], Plan]
    """Given two args, empty if left out. It refuses for any reason but the price."""
    offers: Callable[[Seat], Iterable[Args]] = lambda seat: ((),)
    """All the args that might be allowed."""
    when: Literal["turn", "fight", "any"] = "turn"
    from_hand: bool = False
