"""The duality roll: a Hope d12 and a Fear d12."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

Trait = Literal["agility", "strength", "finesse", "instinct", "presence", "knowledge"]
Mood = Literal["hope", "fear", "ill", "text"]
"""The colour in which the players are shown a result."""
Boosts = tuple[tuple[str, int], ...]
"""Standing bonuses, each with the name of what gives it."""


def in_words(boosts: Boosts) -> list[str]:
    return [f"{name} {amount:+}" for name, amount in boosts]


class Outcome(NamedTuple):
    """`critical` and `with_fear` are separate facts, because bought boxcars are both."""

    success: bool
    with_fear: bool
    critical: bool = False

    def __str__(self) -> str:
        if self.critical:
            return "critical success with Fear" if self.with_fear else "critical success"
        return f"{'success' if self.success else 'failure'} with {'Fear' if self.with_fear else 'Hope'}"

    @property
    def progress(self) -> int:
        """How far it ticks a progress countdown."""
        return 3 if self.critical else 0 if not self.success else 1 if self.with_fear else 2

    @property
    def consequence(self) -> int:
        """How far it ticks a consequence countdown."""
        return 0 if self.critical else (0 if self.success else 2) + self.with_fear


CRITICAL = Outcome(success=True, with_fear=False, critical=True)


def judge(hope_die: int, fear_die: int, total: int, difficulty: int) -> Outcome:
    return CRITICAL if hope_die == fear_die else Outcome(total >= difficulty, fear_die > hope_die)


def net_edge(advantages: int, disadvantages: int) -> int:
    """Sources cancel one for one, and what is left gives a single die: 1, 0 or -1."""
    return (advantages > disadvantages) - (advantages < disadvantages)


def edge_bonus(edge: int, own_die: int, help_dice: tuple[int, ...]) -> int:
    """Only the highest advantage die counts, the roller's own among them."""
    best_help = max(help_dice, default=0)
    return max(own_die, best_help) if edge > 0 else best_help + edge * own_die


@cache
def odds(needed: int, edge: int, helpers: int = 0) -> dict[Outcome, Fraction]:
    """The exact chance of each outcome when the dice must total `needed`."""
    best_help = {die: die**helpers - (die - 1) ** helpers for die in range(1, 7)} if helpers else {0: 1}
    bonuses: Counter[int] = Counter()
    for own_die, (help_die, ways) in product(range(1, 7), best_help.items()):
        bonuses[edge_bonus(edge, own_die, (help_die,))] += ways
    outcomes: Counter[Outcome] = Counter()
    for hope, fear, (bonus, ways) in product(range(1, 13), range(1, 13), bonuses.items()):
        outcomes[judge(hope, fear, hope + fear + bonus, needed)] += ways
    return {outcome: Fraction(ways, outcomes.total()) for outcome, ways in outcomes.items()}


def chance_of_success(needed: int, edge: int, helpers: int = 0) -> Fraction:
    return sum((chance for outcome, chance in odds(needed, edge, helpers).items() if outcome.success), Fraction(0))


class Called(NamedTuple):
    """A result as a player calls it: `17h`, `13f`, `crit`, or the dice."""

    total: int | None = None
    with_fear: bool | None = False
    """None for a bare total, which is enough only for a reaction roll."""
    dice: tuple[int, ...] = ()


class Attempt(NamedTuple):
    """What is declared before the dice."""

    difficulty: int | None = None
    trait: Trait | None = None
    bonus: int = 0
    advantage: bool = False
    disadvantage: bool = False
    on: tuple[str, ...] = ()
    experiences: tuple[str, ...] = ()
    helpers: tuple[str, ...] = ()
    said: Called | None = None
    luck: bool = False
    at_once: bool = False
    """Whether to settle it as soon as it is called, if that leaves the GM no choice."""
    claimed_edge: int = 0
    """The advantage, or below zero the disadvantage, that the player rolled with."""
    card: str = ""
    boosts: Boosts = ()
