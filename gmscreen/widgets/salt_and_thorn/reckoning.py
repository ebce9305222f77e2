"""The Reckoning's boxes, and the countdowns beside them."""

from collections.abc import Iterator, Sequence

from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, pips
from gmscreen.games.daggerheart.content import StartCountdown
from gmscreen.games.daggerheart.state.scene import Countdown
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.reckoning.reckoning import one_short
from gmscreen.games.salt_and_thorn.state import Campaign, Reckoning
from gmscreen.widgets.fitting import Row, centre, first_that_fits, flow, spread
from gmscreen.widgets.pane import Pane

_BOX = 6


def boxes(track: Reckoning, width: int, lined: bool = True, tall: bool = False) -> list[Row]:
    """In one row if they fit, and otherwise two."""
    across = track.size if track.size * (_BOX + 1) < width else track.size // 2
    cells = [_box(track, index, lined) for index in range(track.size)]
    shelves = [cells[start : start + across] for start in range(0, track.size, across)]
    style = "ill" if len(track.marks) == track.size - 1 else "frame"
    wall = Span("│" if lined else " ", style)

    def edge(left: str, joint: str, right: str) -> list[Row]:
        return [[Span(left + joint.join(["─" * _BOX] * across) + right, style)]] if lined else []

    rows = edge("┌", "┬", "┐")
    for shelf in shelves:
        named = [wall, *(span for cell in shelf for span in (cell, wall))]
        blank = [span if span is wall else span._replace(text=" " * _BOX) for span in named]
        rows += [blank, named, blank] if tall else [named]
        rows += edge("└", "┴", "┘") if shelf is shelves[-1] else edge("├", "┼", "┤")
    return [centre(row, width) for row in rows]


def _box(track: Reckoning, index: int, lined: bool) -> Span:
    marked = len(track.marks)
    if index < marked:
        type_ = track.marks[index]
        return Span(type_.title().center(_BOX), f"{type_} chip", "unmark" if index == marked - 1 else "")
    last = index == marked == track.size - 1
    style = "bold ill" if last else "faint"
    return Span(("due" if last else str(index + 1)).center(_BOX), style if lined else f"{style} row", f"mark {MORE}")


def countdown_row(countdown: Countdown, width: int, click: str = "") -> Row:
    done = countdown.start - countdown.left
    if not countdown.left:
        count: StyledLine = [Span("spent", "faint")]
    elif countdown.start <= 8 and len(countdown.name) + countdown.start < width:
        count = pips(done, countdown.start, "ill" if countdown.left == 1 else "accent")
    else:
        words = f"{done}/{countdown.start}" if countdown.ticks == "village" else f"{countdown.left} left"
        count = [Span(words, "ill" if countdown.left == 1 else "accent" if done else "dim")]
    name = Span(countdown.name + " ↻" * bool(countdown.loop), "" if done or countdown.ticks != "village" else "dim")
    return [
        span._replace(click=click)
        for span in spread([name], [" " * (len(name.text) + countdown.start >= width), *count], width)
    ]


def running_here(campaign: Campaign) -> dict[str, Countdown]:
    return {id_: each for id_, each in campaign.countdowns.items() if each.village in ("", campaign.village)}


class ReckoningPane(Pane[Campaign, Content]):
    heading = "The Reckoning"
    pad = 0

    def slice(self, view: Context) -> object:
        return view.campaign.reckoning, view.campaign.countdowns, view.campaign.village

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("mark", "mark"), self.hint("unmark", "unmark")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        campaign, margin = view.campaign, Span(" " * (width > 24))
        track, inner = campaign.reckoning, width - 2 * len(margin.text)
        running = running_here(campaign)
        rows = [countdown_row(c, inner, f"countdown tick {id_} {MORE}") for id_, c in running.items()]
        if one_short(campaign):
            warnings = [[Span(text, "bold ill")] for text in ("The next mark brings it due.", "Next mark: comes due")]
            state = centre(first_that_fits(warnings, width), width)
        else:
            state = centre([Span(f"{len(track.marks)} of {track.size} marked", "dim")], width)
        for lined, tall, spare in ((True, True, 3), (True, False, 0), (False, False, 0)):
            drawn = boxes(track, width, lined, tall)
            if len(drawn) + 1 + max(spare, len(rows)) <= height:
                break
        room = height - len(drawn) - 1
        if len(rows) > room:
            rows = self._squeezed(running, inner, room)
        rows += [countdown_row(c, inner) for c in _unstarted(view, running)][: max(0, room - len(rows))]
        gap: list[StyledLine] = [[]] * (len(rows) < room)
        return [*drawn, state, *gap, *([margin, *row] for row in rows)]

    @staticmethod
    def _squeezed(running: dict[str, Countdown], width: int, room: int) -> list[Row]:
        """Shorter and shorter names, until every count is in view."""
        for letters in (16, 12, 8, 5, 3):
            items = ([Span(f"{c.name[:letters].strip()} "), Span(str(c.left), "bold accent")] for c in running.values())
            if len(rows := flow(items, width, " ")) <= room:
                break
        return rows


def _unstarted(view: Context, running: dict[str, Countdown]) -> Iterator[Countdown]:
    """The village countdowns that no breach has touched here yet."""
    names = {countdown.name for countdown in running.values()}
    for taboo in view.content.taboos.values():
        for effect in taboo.effects:
            if (
                isinstance(effect, StartCountdown)
                and effect.ticks == "village"
                and effect.name not in names
                and effect.start.isdigit()
            ):
                yield Countdown(effect.name, int(effect.start), int(effect.start), "village")
