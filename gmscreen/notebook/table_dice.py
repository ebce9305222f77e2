"""The dice that a GM's table names, and the numbers that lead its rows."""

import re
from collections.abc import Callable, Sequence
from math import gcd
from typing import NamedTuple

_DIE = r"([1-9][0-9]?)?d([1-9][0-9]{0,3}|%|f|00)(?:k([hl]?)([1-9]?))?(?: ?[*x×] ?([1-9][0-9]{0,3}))?"
_TERM = rf"(?:{_DIE}|([0-9]{{1,4}}))(?![\w%])"
_SUM = re.compile(rf"(?<!\w)(?=[0-9]*d|[0-9]+ ?\+ ?[0-9]*d){_TERM}(?: ?[+-] ?{_TERM}){{0,5}}")
_SIGNS = str.maketrans("−–—‐‑‒―", "-------", "*_`\\")
_NUMBER = r"([+-]?[0-9]{1,5})"
_BETWEEN = re.compile(rf"{_NUMBER}(?: ?(?:--??|to|\.\.\.?|…|~) ?{_NUMBER})?")
_AT_LEAST = re.compile(rf"(≥|>=?) ?{_NUMBER}|{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up|better|greater))")
_AT_MOST = re.compile(rf"(≤|<=?|up to) ?{_NUMBER}|{_NUMBER} ?(?:-|(?:or|and) (?:less|lower|below|under|fewer|worse))")


class Term(NamedTuple):
    number: int
    sides: int
    times: int = 1
    keep: slice = slice(None)
    """Which of the faces count, from the lowest."""


_D66 = (Term(1, 6, 10), Term(1, 6))


class Dice(NamedTuple):
    name: str
    terms: tuple[Term, ...]
    plus: int = 0

    @property
    def totals(self) -> Sequence[int]:
        if self.terms == _D66:
            return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
        low = high = self.plus
        for number, sides, times, keep in self.terms:
            least = len(range(number)[keep]) * times
            low, high = low + min(least, least * sides), high + max(least, least * sides)
        return range(low, high + 1, gcd(*(term.times for term in self.terms)))

    def roll(self, die: Callable[[int], int]) -> tuple[int, str]:
        """The total, and the working."""
        total, shown = self.plus, list[str]()
        for number, sides, times, keep in self.terms:
            faces = [die(sides) for _ in range(number)]
            total += times * sum(sorted(faces)[keep])
            shown += ["−0+"[face - 1] if sides == 3 and "dF" in self.name else str(face) for face in faces]
        return total, f"{self.name}: " + f"{' '.join(shown)} = " * (shown != [str(total)]) + str(total)


def evenly(low: int, high: int) -> Dice:
    return Dice(f"d{high - low + 1}" + f"{low - 1:+}" * (low != 1), (Term(1, high - low + 1),), low - 1)


def dice_in(text: str, alone: bool = False) -> Dice | None:
    """The first that the words name, or with `alone` only if they say nothing else."""
    text = " ".join(text.lower().replace("−", "-").split()).strip("*_` ")
    if not (found := _SUM.fullmatch(text) if alone else _SUM.search(text)):
        return None
    name = found[0].replace(" ", "").replace("f", "F")
    if name in ("d66", "1d66"):
        return Dice(name, _D66)
    terms, plus = list[Term](), 0
    for term in re.finditer(rf"([+-]?) ?{_TERM}", found[0]):
        sign, number, sides, end, kept, times, flat = term.groups()
        if flat:
            plus += int(sign + flat)
            continue
        count, by, best = int(number or 1), int(sign + (times or "1")), int(kept or 1)
        keep = slice(None) if end is None else slice(best) if end == "l" else slice(-best, None)
        terms.append(Term(count, {"%": 100, "00": 100, "f": 3}.get(sides) or int(sides), by, keep))
        # A Fate die is a d3, less 2.
        plus -= 2 * by * len(range(count)[keep]) * (sides == "f")
    return Dice(name, tuple(terms), plus) if terms else None


Stretch = tuple[int | None, int | None]
"""The lowest and highest total, or None for an open end."""


def stretches(cell: str) -> list[Stretch]:
    """What “2-5”, “1, 3”, “12+” or “≤2” stands for. Nothing, if the cell holds anything else."""
    found: list[Stretch] = []
    text = " ".join(cell.lower().translate(_SIGNS).split()).removesuffix(".")
    for part in re.split(r" ?[,;/&] ?(?:or )?| (?:or|and) (?=[+-]?[0-9])", text):
        if each := _BETWEEN.fullmatch(part):
            low, high = _face(each[1]), _face(each[2] or each[1])
            found += [(low, low), (1, high)] if low > high > 0 and not int(each[1]) else [(low, high)]
        elif each := _AT_LEAST.fullmatch(part):
            found.append((int(each[2] or each[3]) + (each[1] == ">"), None))
        elif each := _AT_MOST.fullmatch(part):
            found.append((None, int(each[2] or each[3]) - (each[1] == "<")))
        else:
            return []
    return found


def _face(digits: str) -> int:
    """Percentile dice show 100 as 00."""
    return 10 ** len(digits) if digits.startswith("00") and not int(digits) else int(digits)
