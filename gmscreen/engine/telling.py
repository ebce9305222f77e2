"""Events as styled text, with their dice."""

from collections.abc import Iterable

from gmscreen.engine.move import Die, Event
from gmscreen.engine.text import Span, StyledLine, joined


def die_span(die: Die) -> Span:
    return Span(f"\N{NO-BREAK SPACE}{die.face}\N{NO-BREAK SPACE}", f"{die.colour} chip")


def _told(event: Event) -> StyledLine:
    sides = (joined(([die_span(die)] for die in side), " ") for side in event.dice if side)
    dice = joined(sides, Span(" v ", "dim"))
    return [*dice, *[" "] * bool(dice), Span(event.text, "bold accent" if event.tone == "banner" else event.tone)]


def event_line(events: Iterable[Event]) -> StyledLine:
    return joined(map(_told, events), " ")
