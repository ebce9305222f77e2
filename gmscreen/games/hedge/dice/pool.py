"""The d10 pool of either edition: rolling it, and its exact odds."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from gmscreen.engine.schema import Frozen

Edition = Literal[1, 2]
Result = Literal["dramatic", "failure", "success", "exceptional"]
Face = Annotated[int, Meta(ge=1, le=10)]
HIT = 8
EXCEPTIONAL = 5
NO_AGAIN = 11
MOST_DICE = 200


class Pool(Frozen):
    dice: Annotated[int, Meta(ge=0, le=MOST_DICE)]
    """0 is the chance die."""
    again: Annotated[int, Meta(ge=HIT, le=NO_AGAIN)] = 10
    rote: bool = False
    edition: Edition = 2

    @property
    def chance(self) -> bool:
        return self.dice == 0

    @property
    def hit(self) -> int:
        """The lowest face that succeeds."""
        return 10 if self.chance else HIT

    @property
    def trigger(self) -> int:
        """The lowest face that earns another die."""
        if not self.chance:
            return self.again
        return 10 if self.edition == 1 and self.again != NO_AGAIN else NO_AGAIN

    def __str__(self) -> str:
        size = "a chance die" if self.chance else "1 die" if self.dice == 1 else f"{self.dice} dice"
        again = "no 10-again" if self.again == NO_AGAIN else f"{self.again}-again"
        return ", ".join([size, *[again] * (self.again != 10 and not self.chance), *["rote"] * self.rote])


class Throw(NamedTuple):
    successes: int
    dramatic: bool = False
    faces: tuple[int, ...] = ()
    """Empty when the result was called, not rolled."""
    retries: tuple[int, ...] = ()
    extras: tuple[int, ...] = ()

    @property
    def result(self) -> Result:
        if self.successes:
            return "exceptional" if self.successes >= EXCEPTIONAL else "success"
        return "dramatic" if self.dramatic else "failure"


def throw(pool: Pool, d10: Callable[[], int]) -> Throw:
    """Dice are taken in this order: the pool, rote's second tries, then extra dice."""
    faces = [d10() for _ in range(max(1, pool.dice))]
    retries = [d10() for face in faces if pool.rote and face < pool.hit and not (pool.chance and face == 1)]
    extras: list[int] = []
    owed = sum(face >= pool.trigger for face in faces + retries)
    while owed:
        extras.append(d10())
        owed -= extras[-1] < pool.trigger
    successes = sum(face >= pool.hit for face in faces + retries + extras)
    return Throw(successes, pool.chance and (retries or faces)[0] == 1, tuple(faces), tuple(retries), tuple(extras))


def _tries(pool: Pool) -> float:
    """How many times, on average, one of the original dice is thrown."""
    return 1 + pool.rote * (pool.hit - 1 - pool.chance) / 10


@lru_cache(maxsize=256)
def exactly(pool: Pool, count: int) -> tuple[float, ...]:
    """The chance of 0, 1… successes, `count` of them. Cutting the endless tail off changes none of these."""
    hits, again = (11 - pool.hit) / 10, (11 - pool.trigger) / 10
    # A die that has scored stops at 1, or earns another die that fails, or that scores in its turn.
    scoring = [(hits - again + again * (1 - hits)) * again**n * _tries(pool) for n in range(count)]
    die = [1 - hits * _tries(pool), *scoring]
    total = [1.0] + [0.0] * count
    for _ in range(max(1, pool.dice)):
        total = [sum(total[k] * die[n - k] for k in range(n + 1)) for n in range(count)]
    return tuple(total)


def at_least(pool: Pool, successes: int) -> float:
    if successes <= 0:
        return 1.0
    if pool.trigger == NO_AGAIN and successes > max(1, pool.dice):
        return 0.0
    # Rounding must not make a long shot look impossible, or a near thing certain.
    return min(1 - 1e-15, max(1e-15, 1 - sum(exactly(pool, successes))))


def dramatic_chance(pool: Pool) -> float:
    return _tries(pool) / 10 if pool.chance else 0.0


def mean(pool: Pool) -> float:
    return max(1, pool.dice) * _tries(pool) * (11 - pool.hit) / (pool.trigger - 1)


def contest_odds(ours: Pool, theirs: Pool) -> float:
    """The chance that ours wins, with ties rolled again."""
    count = 40 + 2 * max(ours.dice, theirs.dice)
    wins = tie = below = 0.0
    for own, other in zip(exactly(ours, count), exactly(theirs, count), strict=True):
        wins, tie, below = wins + own * below, tie + own * other, below + other
    return min(1 - 1e-15, max(1e-15, wins / (1 - tie)))
