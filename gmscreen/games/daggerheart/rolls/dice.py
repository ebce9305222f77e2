"""Dice expressions such as `2d8+3`."""

import re
from typing import NamedTuple

from gmscreen.engine.move import Dice, Refused

MOST_DICE = 100
MOST_SIDES = 1000
_TERM = r"(?:(\d{0,4})d(\d{1,4})|(\d{1,4}))"


class Rolled(NamedTuple):
    total: int
    faces: tuple[int, ...]


class Expression(NamedTuple):
    dice: tuple[int, ...]
    """The sides of each die; negative for one that is subtracted."""
    flat: int

    @property
    def dice_maximum(self) -> int:
        return sum(sides for sides in self.dice if sides > 0)

    @property
    def span(self) -> tuple[int, int]:
        low = sum(min(sides, 1) for sides in self.dice)
        return self.flat + low, self.flat + sum(max(sides, -1) for sides in self.dice)

    def roll(self, dice: Dice) -> Rolled:
        faces = tuple(dice(sides) if sides > 0 else -dice(-sides) for sides in self.dice)
        return Rolled(sum(faces) + self.flat, faces)


def expression(text: str) -> Expression:
    compact = re.sub(r"\s*([+-])\s*", r"\1", text.strip().lower().replace("−", "-"))
    if not re.fullmatch(f"[+-]?{_TERM}(?:[+-]{_TERM})*", compact):
        raise Refused(f"{text!r} is not dice. Write them like 2d8+3.")
    dice: list[int] = []
    flat = 0
    for sign, count, sides, number in re.findall(f"([+-]?){_TERM}", compact):
        if number:
            flat += int(sign + number)
            continue
        dice += [int(sign + sides)] * int(count or 1)
        if len(dice) > MOST_DICE or not 1 <= int(sides) <= MOST_SIDES:
            raise Refused(f"The most is {MOST_DICE} dice, of 1 to {MOST_SIDES} sides.")
    return Expression(tuple(dice), flat)
