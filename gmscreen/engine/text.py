"""Styled text as plain data. Nothing here is parsed as markup, so a name can only ever be a name."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from gmscreen.engine.move import Die, Event


class Span(NamedTuple):
    text: str
    style: str = ""
    """Names from the theme, with spaces between: `"bold fear"`."""
    click: str = ""
    """The line that a click sends."""


StyledLine = Sequence[Span | str]


def spans(line: StyledLine) -> list[Span]:
    return [Span(line)] if isinstance(line, str) else [Span(p) if isinstance(p, str) else p for p in line]


def plain(line: StyledLine) -> str:
    return "".join(span.text for span in spans(line))


def dim(text: str) -> Span:
    return Span(text, "dim")


def labelled(label: str, *text: Span | str, width: int = 0) -> StyledLine:
    """A row whose wrapped lines hang clear of its label."""
    return [Span(f"{label} ".ljust(width), "label hang"), *text]


def heading(text: str) -> StyledLine:
    return [Span(text, "heading")]


def joined(parts: Iterable[StyledLine], between: Span | str = " · ") -> StyledLine:
    line: list[Span | str] = []
    for part in parts:
        line += [between, *spans(part)] if line else spans(part)
    return line


def pips(marked: int, slots: int, style: str, glyphs: str = "■□") -> StyledLine:
    return [Span(glyphs[0] * marked, style), Span(glyphs[1] * (slots - marked), "faint")]


FOUND = "bold accent hang"
"""The style that begins the entry at which a page opens."""


class Reading(str):
    """An entry's own text, by which it is chosen, so that a list makes room for it."""


class Excerpt(str):
    """The sentence for which a search lists something."""


def found_at(body: Sequence[StyledLine]) -> int | None:
    return next((n for n, line in enumerate(body) if line and spans(line)[0].style == FOUND), None)


def die_span(die: Die) -> Span:
    return Span(f"\N{NO-BREAK SPACE}{die.face}\N{NO-BREAK SPACE}", f"{die.colour} chip")


def _told(event: Event) -> StyledLine:
    sides = (joined(([die_span(die)] for die in side), " ") for side in event.dice if side)
    dice = joined(sides, Span(" v ", "dim"))
    return [
        *dice,
        *[" "] * bool(dice),
        Span(event.text, "bold accent" if event.tone == "banner" else "bold" if event.sums_up else event.tone),
    ]


def event_lines(events: Iterable[Event]) -> list[StyledLine]:
    """All run on, but for one that sums others up."""
    runs = [(sums_up, list(run)) for sums_up, run in groupby(events, key=lambda event: event.sums_up)]
    return [event_line(line) for sums_up, run in runs for line in ([[each] for each in run] if sums_up else [run])]


def event_line(events: Iterable[Event]) -> StyledLine:
    return joined(map(_told, events), " ")
