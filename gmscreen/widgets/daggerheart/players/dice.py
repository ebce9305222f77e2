"""The dice, drawn as large as there is room for."""

from gmscreen.engine.text import Span, dim, joined
from gmscreen.games.daggerheart.players.public import SeenRoll
from gmscreen.widgets.fitting import Row, at_most, centre, flow, width_of, wrap
from gmscreen.widgets.players.numerals import numeral
from gmscreen.widgets.players.panels import beside, framed, middled


def roll(seen: SeenRoll | None, width: int, height: int, turns: int) -> list[Row]:
    if seen is None:
        return framed("The last roll", middled([[dim("No dice yet.")]], width, height), width, height)
    inner = width - 2
    who, outcome = wrap([Span(seen.who, "bold")], inner), [Span(seen.outcome.upper(), f"bold {seen.mood}")]
    # A long name gives way, so that the dice and the outcome are in sight together.
    who = at_most(who, max(1, height - 3 - len(wrap(outcome, inner))), inner)
    room = height - 2 - len(who) - len(wrap(outcome, inner))
    body = [*who, *(_large(seen, inner, room) or _compact(seen, inner, room)), *wrap(outcome, inner)]
    title = "The dice" if seen.open else "The last roll"
    return framed(title, middled(body, width, height), width, height, turns=turns)


def _dice(seen: SeenRoll) -> list[tuple[str, int, str]]:
    return [("Hope", seen.dice[0], "hope"), ("Fear", seen.dice[1], "fear")] if seen.dice else []


def _terms(seen: SeenRoll) -> list[Row]:
    named = ((seen.added.d6, " d6"), (seen.added.help, " Help"), (seen.added.modifier, ""))
    return [[Span(f"{amount:+}", "bold"), dim(name)] for amount, name in named if amount]


def _compact(seen: SeenRoll, width: int, height: int) -> list[Row]:
    """The sum in a row or two, and the total large if there is room under it."""
    if seen.total is None:
        return []
    chips = [Span(f" {label} {number} ", f"{ink} chip") for label, number, ink in _dice(seen)]
    parts = [chips] * bool(chips) + _terms(seen)
    if len(rows := flow(parts, width, " ") + numeral(seen.total, 2, "text")) <= height:
        return rows
    total = [Span(f"{'= ' * bool(chips)}{seen.total}", "bold")]
    if (
        len(rows := flow([*[chips] * bool(chips), joined([*_terms(seen), total], " ")], width, " ")) <= height
        or not seen.dice
    ):
        return rows
    # The dice give up their names, so that the whole sum is in sight at once.
    bare = [Span(f" {number} ", f"{ink} chip") for _, number, ink in _dice(seen)]
    tellings = ([bare, *_terms(seen), total], [bare, *(term[:1] for term in _terms(seen)), total])
    return min((flow(telling, width, " ") for telling in tellings), key=len)


def _large(seen: SeenRoll, width: int, height: int) -> list[Row]:
    """As large as fits, side by side, with what was added before the total; nothing if even the smallest does not."""
    for scale in (3, 2) if seen.total is not None else ():
        numbers = [*_dice(seen), ("Total", seen.total or 0, "text")]
        drawn = [[*numeral(number, scale, ink), [Span(label, ink)]] for label, number, ink in numbers]
        if terms := _terms(seen):
            above = [list[Span]()] * ((len(drawn[0]) - 1 - len(terms)) // 2)
            drawn.insert(-1, above + terms + [[]] * (len(drawn[0]) - len(above) - len(terms)))
        widths = [max(map(width_of, rows)) for rows in drawn]
        gap = min(6, (width - sum(widths)) // len(drawn))
        if gap > scale and len(drawn[0]) <= height:
            return beside(*([centre(row, own + gap) for row in rows] for rows, own in zip(drawn, widths, strict=True)))
    return []
