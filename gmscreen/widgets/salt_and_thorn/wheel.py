"""The Wheel of the Year, drawn as a wheel, with the next hinge-day and the gate."""

import math
from collections.abc import Sequence
from itertools import pairwise
from textwrap import wrap

from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import counted
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.state import Campaign, Day, Year
from gmscreen.games.salt_and_thorn.year import gate as hedge
from gmscreen.games.salt_and_thorn.year import year as rules
from gmscreen.widgets.fitting import Row, centre, first_that_fits, fit
from gmscreen.widgets.pane import Pane

_SPOKES = 8
_LABEL = 10
_SMALL = 13
_SHUT = "Hedge shut"
# A braille cell is two dots wide and four high, which makes its dots square.
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))


def spokes_turned(year: Year) -> float:
    """How far round the Year has come, so that it stands on a day's spoke at that day's tick."""
    order = list(rules.DAY_NAMES)
    stops = sorted(
        ((tick, order.index(day)) for day, tick in rules.calendar(year).items()), key=lambda s: (-s[0], s[1])
    )
    for (high, start), (low, end) in pairwise(stops):
        if low < year.left <= high:
            return start + (end - start) * (high - year.left) / (high - low)
    return stops[-1][1] if year.left <= stops[-1][0] else 0


class Drawing:
    def __init__(self, radius: int, width: int, margin: int) -> None:
        """`radius` is in rows; `margin` is the rows kept above and below for labels."""
        self.radius, self.middle = radius, (width // 2, radius + margin)
        self.cells = [[Span(" ")] * width for _ in range(2 * (radius + margin) + 1)]
        self._dots: dict[tuple[int, int], int] = {}

    def _point(self, spoke: float, reach: float) -> tuple[int, int]:
        angle, length = spoke * math.tau / _SPOKES, reach * (self.radius * 4 + 0.4)
        x, y = self.middle[0] * 2 + 1, self.middle[1] * 4 + 2
        return math.floor(x + length * math.sin(angle) - 1e-6), math.floor(y - length * math.cos(angle) - 1e-6)

    def cell(self, spoke: float) -> tuple[int, int]:
        angle = spoke * math.tau / _SPOKES
        across, down = 2 * self.radius * math.sin(angle), -self.radius * math.cos(angle)
        return self.middle[0] + round(across), self.middle[1] + round(down)

    def edges(self, y: int) -> tuple[int, int]:
        """The first and last columns that the wheel takes in a row."""
        columns = [x for x, row in self._dots if row == y]
        return min(columns), max(columns)

    def dot(self, spoke: float, reach: float, style: str) -> None:
        x, y = self._point(spoke, reach)
        at = (x // 2, y // 4)
        self._dots[at] = self._dots.get(at, 0) | _DOTS[x % 2][y % 4]
        self.write(*at, Span(chr(0x2800 + self._dots[at]), style))

    def write(self, x: int, y: int, span: Span) -> None:
        for offset, char in enumerate(span.text):
            if 0 <= y < len(self.cells) and 0 <= x + offset < len(self.cells[y]):
                self.cells[y][x + offset] = span._replace(text=char)

    def rows(self) -> list[Row]:
        rows: list[Row] = [[] for _ in self.cells]
        for row, cells in zip(rows, self.cells, strict=True):
            for cell in cells:
                if row and row[-1][1:] == cell[1:]:
                    row[-1] = cell._replace(text=row[-1].text + cell.text)
                else:
                    row.append(cell)
        return rows


def wheel(year: Year, radius: int, width: int, margin: int = 0, labels: bool = True) -> list[Row]:
    drawing, turned = Drawing(radius, width, margin), spokes_turned(year)
    for spoke in range(_SPOKES):
        for step in range(radius * 4 * 40 // 100, radius * 4):
            drawing.dot(spoke, step / (radius * 4), "frame")
    for step in range(240):
        along = step * _SPOKES / 240
        for reach in (1, 0.94):
            drawing.dot(along, reach, "accent" if along <= turned else "dim")
    days: list[Day | None] = [*rules.DAY_NAMES, None]
    for spoke, day in enumerate(days):
        x, y = drawing.cell(spoke)
        style, great = _day_style(year, day), day in rules.GREAT_HINGES
        click = f"hinge begin {day} {MORE}" if day else ""
        drawing.write(x, y, Span("◆" if great else "◇", style, click))
        name = rules.DAY_NAMES[day] if day else "Candlemas"
        if not labels:
            continue
        if spoke % 4 == 0 and margin:
            x, y = x - len(name) // 2, y + (1 if spoke else -1)
        else:
            first, last = drawing.edges(y)
            x = last + 2 if spoke < 4 else first - 1 - len(name)
        drawing.write(x, y, Span(name, f"{style} bold" if great else style, click))
    drawing.write(*drawing.cell(turned), Span("◉", "bold text"))
    hub = f"{year.left} left" if year.left else "the end"
    drawing.write(
        drawing.middle[0] - len(hub) // 2,
        drawing.middle[1],
        Span(hub, "bold" if year.left > 2 else "bold ill", f"year {MORE}"),
    )
    return drawing.rows()


def _day_style(year: Year, day: Day | None) -> str:
    if day and (day == year.today or day in rules.due_days(year)):
        return "ill" if day != year.today else "good"
    if day is None or day not in rules.calendar(year) or day == rules.CROSSING_DAY or day in year.kept:
        return "faint"
    coming = rules.next_day(year)
    return "accent" if coming and coming[0] == day else "dim"


def day_words(year: Year) -> tuple[str, str, str]:
    """A day's name, what is true of it, and a style."""
    if year.today:
        return rules.DAY_NAMES[year.today], "is today", "bold good"
    if not year.left:
        return "The book", "is closed" if year.ending else "is open", "bold ill"
    if due := rules.due_days(year):
        return rules.DAY_NAMES[due[0]], "is due" + f" +{len(due) - 1}" * (len(due) > 1), "bold ill"
    if coming := rules.next_day(year):
        return rules.DAY_NAMES[coming[0]], f"in {counted(coming[1], 'tick')}", "accent"
    return "No hinge", "is to come", "dim"


def _beside(words: str, width: int) -> list[str]:
    """Wrapped to the four rows beside a small wheel, with what is over on a last row beneath it."""
    lines = wrap(words, max(1, width - _SMALL - 1), break_long_words=False)
    return [*[""] * (4 - len(lines)), *lines[:4], " ".join(lines[4:])]


def _small(year: Year, whole: str, brief: Sequence[str], width: int) -> list[StyledLine]:
    day, state, style = day_words(year)
    tellings = [_beside(f"{_SHUT}: {words}", width) for words in brief] or [_beside(whole.removesuffix("."), width)]
    *gate, beneath = next((lines for lines in tellings if len(lines[-1]) <= width), tellings[-1])
    ink = "dim" if brief else "bold good"
    beside = [Span(day, style), Span(state, style), Span(""), *(Span(line, ink) for line in gate)]
    drawn = wheel(year, 3, _SMALL, labels=False)
    rows: list[StyledLine] = [[*row, " ", text] for row, text in zip(drawn, beside, strict=True)]
    return [*rows, [Span(beneath.rjust(width), ink)]]


def almanac(year: Year, gate: str, brief: Sequence[str], width: int, height: int) -> list[StyledLine]:
    """`gate` is told whole where there is room, and else `brief`, which is empty while the gate is open."""
    if width < _SMALL + 2 * _LABEL or height < 9:
        return _small(year, gate, brief, width)
    day, state, style = day_words(year)
    radius = max(3, min((height - 3) // 2, (width - 2 * _LABEL - 1) // 4))
    today, ink = [Span(f"{day} {state}", style, f"year {MORE}")], "dim" if brief else "bold good"
    status: list[StyledLine] = [today]
    status += [[Span(line, ink)] for line in wrap(gate, width - 2)]
    if brief and len(status) > height - 2 * radius - 1:
        ways = [[dim(words[0].upper() + words[1:])] for words in brief]
        status = [[*today, dim(f" · {_SHUT}")], first_that_fits(ways, width)]
    drawn = wheel(year, radius, width, int(height - len(status) >= 2 * radius + 3))
    spare = height - len(drawn) - len(status)
    return [
        *[fit([], width)] * (spare // 2),
        *drawn,
        *[fit([], width)] * ((spare + 1) // 2),
        *(centre(line, width) for line in status),
    ]


class WheelPane(Pane[Campaign, Content]):
    heading = "Wheel of the Year"
    pad = 0

    def slice(self, view: Context) -> object:
        return view.campaign.year, hedge.words(view.campaign)

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("year", "Year and hinge-days")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        campaign = view.campaign
        return almanac(campaign.year, f"{hedge.words(campaign)}.", hedge.in_brief(campaign), width, height)
