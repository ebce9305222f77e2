"""The three dice, damage, and exact odds. Dice are written as a card prints them: `3g 2y`."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from gmscreen.engine.move import Die, Refused

FAIL, SUCCESS, EXCEPTIONAL = 0, 1, 2
FACES = {"g": (0, 0, 0, 0, 1, 1), "y": (0, 0, 0, 1, 1, 2), "r": (0, 0, 0, 1, 2, 2)}
"""What the faces 1 to 6 of an ordinary die stand for, by colour."""
COLOURS = {"g": "good", "y": "boon", "r": "ill"}
SIGNS = "·●✦"
"""How a fail, a success and an exceptional success are drawn."""
_DRAWN = {colour: [Die(style, sign) for sign in SIGNS] for colour, style in COLOURS.items()}
MOST_DICE = 20
_GROUP = re.compile(r"([0-9]{1,3}) ?(g(?:reen)?|y(?:ellow)?|r(?:ed)?)[ +]*")


class Result(NamedTuple):
    """Hits and aimed hits, or evasions and balanced evasions."""

    successes: int = 0
    exceptional: int = 0


@lru_cache(maxsize=1024)
def pool(dice: str) -> str:
    """A letter a die, the weakest first: `1r 2g` is `ggr`. Empty text, or `0`, is no dice."""
    text = dice.strip().lower()
    if text != "0" and _GROUP.sub("", text):
        raise Refused(f"{dice[:20]!r} is not dice. Write a number and g, y or r, such as 3g, or 2y1r.")
    letters = "".join(colour[0] * int(count) for count, colour in _GROUP.findall(text))
    if len(letters) > MOST_DICE:
        raise Refused(f"That is {len(letters)} dice; the most is {MOST_DICE}.")
    return in_order(letters)


def in_order(letters: str) -> str:
    return "".join(sorted(letters, key="gyr".index))


def written(letters: str) -> str:
    """The reverse of `pool`."""
    return " ".join(f"{letters.count(colour)}{colour}" for colour in FACES if colour in letters)


def spoken(dice: str) -> str:
    """For reading: `1g 2y` is `1 green + 2 yellow`."""
    letters = pool(dice)
    colours = [colour for colour in ("green", "yellow", "red") if colour[0] in letters]
    return " + ".join(f"{letters.count(colour[0])} {colour}" for colour in colours) or "no dice"


def throw(dice: str, die: Callable[[int], int]) -> tuple[Result, tuple[Die, ...]]:
    """The result, and the dice as they lie. Green dice are rolled first, then yellow, then red."""
    letters = pool(dice)
    faces = [FACES[colour][die(6) - 1] for colour in letters]
    drawn = tuple(_DRAWN[colour][face] for colour, face in zip(letters, faces, strict=True))
    return Result(faces.count(SUCCESS), faces.count(EXCEPTIONAL)), drawn


def roll(dice: str, die: Callable[[int], int]) -> Result:
    return throw(dice, die)[0]


def damage(attack: Result, defence: Result, leftover: bool = True) -> int:
    """Only a balanced evasion stops an aimed hit. With `leftover`, a spare one stops an ordinary hit."""
    spare = max(0, defence.exceptional - attack.exceptional) if leftover else 0
    return max(0, attack.exceptional - defence.exceptional) + max(0, attack.successes - defence.successes - spare)


@lru_cache(maxsize=256)
def _ways(letters: str) -> Counter[Result]:
    ways = Counter({Result(): 1})
    for colour in letters:
        before, ways = ways, Counter()
        for (successes, exceptional), count in before.items():
            for face in FACES[colour]:
                ways[Result(successes + (face == SUCCESS), exceptional + (face == EXCEPTIONAL))] += count
    return ways


def results(dice: str) -> dict[Result, Fraction]:
    """The exact chance of each result."""
    letters = pool(dice)
    return {result: Fraction(count, 6 ** len(letters)) for result, count in _ways(letters).items()}


@lru_cache(maxsize=1024)
def odds(attack: str, defence: str, leftover: bool = True) -> tuple[Fraction, ...]:
    """The exact chance of 0 damage, of 1, and so on up to one for each attack die."""
    striking, fending = pool(attack), pool(defence)
    ways = [0] * (len(striking) + 1)
    for blow, blows in _ways(striking).items():
        for guard, guards in _ways(fending).items():
            ways[damage(blow, guard, leftover)] += blows * guards
    return tuple(Fraction(count, 6 ** len(striking + fending)) for count in ways)


def mean(chances: Iterable[Fraction]) -> Fraction:
    return sum((amount * chance for amount, chance in enumerate(chances)), Fraction())
