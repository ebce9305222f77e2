"""The dice, drawn as large as there is room for."""

from gmscreen.engine.text import Span, dim
from gmscreen.games.daggerheart.rules.public import SeenRoll
from gmscreen.widgets.fitting import Row, centre, width_of, wrap
from gmscreen.widgets.players.numerals import numeral
from gmscreen.widgets.players.panels import beside, framed, middled


def roll(seen: SeenRoll | None, width: int, height: int, turns: int) -> list[Row]:
    if seen is None:
        return framed("The last roll", middled([[dim("No dice yet.")]], width, height), width, height)
    inner = width - 2
    style = "fear" if "Fear" in seen.outcome else "ill" if seen.outcome == "failure" else "hope"
    who, outcome = wrap([Span(seen.who, "bold")], inner), [Span(seen.outcome.upper(), f"bold {style}")]
    numbers = [("Hope", seen.dice[0], "hope"), ("Fear", seen.dice[1], "fear")] if seen.dice else []
    numbers += [("Total", seen.total, "text")] if seen.total is not None else []
    room = height - 2 - len(who) - len(wrap(outcome, inner))
    body = [*who, *(_large(numbers, inner, room) or _compact(numbers, room)), *wrap(outcome, inner)]
    title = "The dice" if seen.open else "The last roll"
    return framed(title, middled(body, width, height), width, height, turns=turns)


def _compact(numbers: list[tuple[str, int, str]], height: int) -> list[Row]:
    """The dice in one row, and the total large if there is room under them."""
    if not numbers:
        return []
    chips = [Span(f" {label} {number} ", f"{ink} chip") for label, number, ink in numbers[:-1]]
    _, total, ink = numbers[-1]
    if len(rows := [chips] * bool(chips) + numeral(total, 2, ink)) <= height:
        return rows
    return [[*chips, Span(f"{' =' * bool(chips)} {total} ", "bold")]]


def _large(numbers: list[tuple[str, int, str]], width: int, height: int) -> list[Row]:
    """As large as fits, side by side; nothing if even the smallest does not."""
    for scale in (3, 2) if numbers else ():
        drawn = [[*numeral(number, scale, ink), [Span(label, ink)]] for label, number, ink in numbers]
        widths = [max(map(width_of, rows)) for rows in drawn]
        gap = min(6, (width - sum(widths)) // len(drawn))
        if gap > scale and len(drawn[0]) <= height:
            return beside(*([centre(row, own + gap) for row in rows] for rows, own in zip(drawn, widths, strict=True)))
    return []
