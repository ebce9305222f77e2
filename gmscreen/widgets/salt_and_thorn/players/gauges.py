"""The parts that are drawn large: Fear, the Reckoning, the Year and the Wheel."""

from gmscreen.engine.text import Span, dim, pips
from gmscreen.games.salt_and_thorn.players.public import Public
from gmscreen.widgets.fitting import Row, fit, flow, width_of
from gmscreen.widgets.players.numerals import numeral
from gmscreen.widgets.players.panels import framed, middled
from gmscreen.widgets.salt_and_thorn.wheel import almanac


def fear(seen: Public, scale: int, width: int, height: int) -> list[Row]:
    body = middled(numeral(seen.fear.filled, scale, "fear"), width, height)
    beads = pips(seen.fear.filled, seen.fear.slots, "fear", "●○")
    return framed("Fear", body, width, height, beads if scale > 2 else [dim(f"of {seen.fear.slots}")])


def year(seen: Public, scale: int, width: int, height: int) -> list[Row]:
    left = seen.year.left
    body = middled(numeral(left, scale, "accent" if left > 2 else "ill"), width, height)
    return framed("The Year", body, width, height, [dim(f"left of {seen.year.length}")])


def reckoning(seen: Public, width: int, height: int) -> list[Row]:
    track, inner = seen.reckoning, width - 2
    claims = _claims(seen, inner)
    room = height - 2 - len(claims)
    air: list[Row] = [[]] * (room > 7)
    body = middled([*_boxes(seen, inner, room - len(air)), *air, *claims], width, height)
    if len(track.marks) == track.size - 1:
        state = Span("The next mark brings it due", "bold ill")
    else:
        state = dim(f"{len(track.marks)} of {track.size} marked")
    return framed("The Reckoning", body, width, height, [state])


def _claims(seen: Public, width: int) -> list[Row]:
    wishes = [(type_, type_.title()) for type_ in seen.wishes]
    woes = [(type_, type_.title() + f"×{count}" * (count > 1)) for type_, count in seen.woes]
    rows: list[Row] = []
    for label, held in ((Span("Wishes", "bold good"), wishes), (Span("  Woes", "bold ill"), woes)):
        chips = flow([[label], *([Span(f" {text} ", f"{type_} chip")] for type_, text in held)], width, " ")
        bare = flow([[label], *([Span(text, f"bold {type_}")] for type_, text in held)], width, " ")
        rows += [[label, dim(" none")]] if not held else chips if len(chips) == 1 else bare
    widest = max(map(width_of, rows))
    return [fit(row, widest) for row in rows]


def _boxes(seen: Public, width: int, height: int) -> list[Row]:
    track = seen.reckoning
    inside = min((width - 1) // track.size - 1, 20)
    lined = height >= 3
    tall = height - 2 if lined else 1
    style = "ill" if len(track.marks) == track.size - 1 else "frame"
    wall = Span("│" if lined else " ", style)
    labels = [(type_.upper(), f"{type_} chip") for type_ in track.marks]
    labels += [(str(index + 1), "faint") for index in range(len(labels), track.size)]
    rows = [
        [wall, *(span for text, ink in labels for span in (Span((text * named).center(inside), ink), wall))]
        for named in (y == (tall - 1) // 2 for y in range(tall))
    ]
    top, bottom = ([Span(a + b.join(["─" * inside] * track.size) + c, style)] for a, b, c in ("┌┬┐", "└┴┘"))
    return [top, *rows, bottom] if lined else rows


def wheel(seen: Public, width: int, height: int) -> list[Row]:
    drawn = almanac(seen.year, seen.gate, seen.gate_in_brief, width - 2, height - 2)
    return framed("Wheel of the Year", drawn, width, height)
