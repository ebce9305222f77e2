"""A countdown as a wheel in SVG, with a bead to cross off for each tick."""

import math
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from gmscreen.engine.paper import Dial, Spoke
from gmscreen.paper.markup import tag

# Distances from the middle.
_HUB, _INNER, _BEADS, _OUTER, _MARKS, _NAMES = 15, 41, 49, 57, 64, 70
_LARGEST_BEAD, _SMALLEST_NUMBERED = 6, 3.2


def drawn(dial: Dial) -> Element:
    rings = (tag("circle.ring", r=radius) for radius in (_HUB, _HUB - 1.5, _INNER, _OUTER))
    spokes = (each for n, spoke in enumerate(dial.spokes) for each in _spoke(dial, n / len(dial.spokes), spoke))
    hub = tag("text.hub", str(dial.ticks), y=-2.5), tag("text.aside", "to 0", y=6)
    rim = tag("circle.rim", r=_OUTER + 1.6)
    return tag(
        "svg", *rings, rim, *spokes, *_beads(dial), *hub, viewBox="-116 -86 232 172", role="img", aria_label=dial.title
    )


def _at(turn: float, radius: float) -> tuple[float, float]:
    return round(radius * math.sin(turn * math.tau), 2), round(-radius * math.cos(turn * math.tau), 2)


def _turn(dial: Dial, left: int) -> float:
    return (1 - 2 / len(dial.spokes)) * (dial.ticks - left) / dial.ticks


def _line(kind: str, *points: tuple[float, float]) -> Element:
    return tag(kind, points=" ".join(f"{x:.2f},{y:.2f}" for x, y in points))


def _spoke(dial: Dial, turn: float, spoke: Spoke) -> Iterator[Element]:
    """The names keep their even places, wherever their ticks fall, so that none is ever written over another."""
    kind = ".great" * spoke.great + ".unreached" * (spoke.tick is None)
    yield _line(f"polyline{kind}", _at(turn, _HUB), _at(turn, _INNER))
    x, y = _at(turn, _MARKS)
    yield _line(f"polygon{kind}", (x, y - 3), (x + 3, y), (x, y + 3), (x - 3, y))
    x, y = _at(turn, _NAMES)
    side = "start" if x > 1 else "end" if x < -1 else "middle"
    y += y / _NAMES * 6 - 3.5
    yield tag(f"text.name{kind}", spoke.name, x=x, y=f"{y:.2f}", text_anchor=side)
    when = "not reached" if spoke.tick is None else f"at {spoke.tick}"
    yield tag("text.aside", when, x=x, y=f"{y + 7:.2f}", text_anchor=side)


def _beads(dial: Dial) -> Iterator[Element]:
    size = min(_LARGEST_BEAD, 0.46 * _turn(dial, dial.ticks - 1) * math.tau * _BEADS)
    named = {spoke.tick for spoke in dial.spokes}
    for left in range(dial.ticks, -1, -1):
        x, y = _at(_turn(dial, left), _BEADS)
        yield tag("circle.bead" + ".named" * (left in named), cx=x, cy=y, r=f"{size:.2f}")
        if size >= _SMALLEST_NUMBERED:
            yield tag("text", str(left), x=x, y=y, font_size=f"{size * 1.05:.2f}")
        elif left % 5 == 0:
            x, y = _at(_turn(dial, left), _BEADS + 4.9)
            yield tag("text", str(left), x=x, y=y, font_size=3.6)
