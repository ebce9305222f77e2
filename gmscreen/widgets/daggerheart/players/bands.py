"""The parts of the players' view, each as large as its room allows."""

from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.games.daggerheart.players.public import Clock, Hero, Public
from gmscreen.widgets.daggerheart.players import lists
from gmscreen.widgets.fitting import Row, centre, clip, fit, flow, spread, width_of, wrap
from gmscreen.widgets.players.numerals import numeral
from gmscreen.widgets.players.panels import Panel, beside, framed, middled, stack


def fear(seen: Public, scale: int, width: int, height: int) -> list[Row]:
    filled, slots = seen.fear.filled, seen.fear.slots
    number, side = numeral(filled, scale, "fear"), 7 * scale + 4
    box = (width - 3 - side) // slots - 1
    track = [Span(("█" if n < filled else "░") * box + " ", "fear" if n < filled else "faint") for n in range(slots)]
    rows = [
        [*centre(row, side), *(track if 0 < y < len(number) - 1 else fit([], width_of(track)))]
        for y, row in enumerate(number)
    ]
    return framed("Fear", middled(rows, width, height), width, height, [dim(f"{filled} of {slots}")])


def party(seen: Public, width: int, height: int, turns: int) -> list[Row]:
    """A card each, side by side, or a list if one of them would not fit."""
    count = len(seen.party)
    if not count:
        return framed("The party", middled([[dim(lists.NOBODY_YET)]], width, height), width, height)
    widths = [(width + n) // count for n in range(count)]
    cards = [_card(hero, widths[0] - 2, height - 2) for hero in seen.party]
    if not all(cards):
        return stack([lists.party(seen, width - 4)], width, height, turns)
    tallest = max(map(len, cards))
    return beside(
        *(
            framed(hero.name, middled(card + [[]] * (tallest - len(card)), own, height), own, height)
            for hero, card, own in zip(seen.party, cards, widths, strict=True)
        )
    )


def _card(hero: Hero, width: int, height: int) -> list[StyledLine]:
    """Nothing, if it does not fit."""
    tracks: list[StyledLine] = [[*fit(cell[:1], 7), *cell[1:]] for cell in lists.track_cells(hero, "labelled") if cell]
    widest = max(map(width_of, tracks), default=0)
    if widest > width or width_of([hero.name]) > width - 4:
        return []
    calling = wrap([dim(hero.calling)], width)
    states = wrap([Span(", ".join(hero.conditions), "bold ill")], width)
    body: list[StyledLine] = [*(fit(track, widest) for track in tracks), *states]
    # Two rows are kept for conditions, so that every card's Hope is one size.
    scale = min((height - 10) * 2 // 5, width // 4, 5)
    hope: list[Row] = []
    if hero.sheet and scale > 1:
        hope = [*numeral(hero.sheet.hope.filled, scale, "hope"), [Span("Hope", "hope")], []]
    gap: list[StyledLine] = [[]] * (height > 8)
    tellings: list[list[StyledLine]] = [[*calling, *gap, *hope, *body], [*calling, *body], body]
    return next((rows for rows in tellings if len(rows) <= height), [])


def foes(seen: Public, width: int, height: int, turns: int) -> list[Row]:
    lines = [lists.foe_line(foe) for foe in seen.foes]
    whole = [flow(([span] for span in line), width - 4, "") for line in lines]
    for rows in (lists.spaced(whole), [row for each in whole for row in each]):
        if len(rows) <= height - 2:
            return framed("In sight", middled(rows, width, height), width, height)
    return stack([Panel("In sight", [flow(lines, width - 4, " · ")])], width, height, turns)


def _ink(clock: Clock) -> str:
    return "ill" if clock.left == 1 else "accent"


def countdowns(seen: Public, width: int, height: int, turns: int) -> list[Row]:
    own = (width - 2) // len(seen.clocks)
    names = [wrap([Span(clock.name, "bold")], own - 2) for clock in seen.clocks]
    tall, digits = max(map(len, names)), max(len(str(clock.left)) for clock in seen.clocks)
    scale = min((height - 2 - tall) * 2 // 5, own // (4 * digits + 1), 4)
    if scale < 2 or tall > 2:
        lines = [
            spread(
                clip([Span(clock.name, "bold")], width - 8), [Span(f" {clock.left}", f"bold {_ink(clock)}")], width - 4
            )
            for clock in seen.clocks
        ]
        return stack([Panel("Countdowns", [lines, lists.spaced([line] for line in lines)])], width, height, turns)
    tiles = (
        [centre(row, own) for row in (*numeral(clock.left, scale, _ink(clock)), *name, *[[]] * (tall - len(name)))]
        for clock, name in zip(seen.clocks, names, strict=True)
    )
    return framed("Countdowns", middled(beside(*tiles), width, height), width, height)
