"""The running countdowns: what is left of each and, given room, what ticks it."""

from collections.abc import Sequence

from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim, pips
from gmscreen.games.daggerheart.effects.countdown_lines import TICKS
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.picks import Context
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.scene import Countdown
from gmscreen.widgets.daggerheart.empty import in_the_middle
from gmscreen.widgets.daggerheart.fight import folded
from gmscreen.widgets.fitting import Row, first_that_fits, fit, spread, width_of
from gmscreen.widgets.pane import Pane

_MOST_BOXES = 12


def _count(countdown: Countdown, width: int, boxes: bool) -> Row:
    style = "ill" if countdown.left == 1 else "accent"
    name = [Span(countdown.name, "bold"), dim(" ↻" * bool(countdown.loop))]
    left = [Span(f" {countdown.left}", f"bold {style}") if countdown.left else Span(" spent", "faint")]
    if boxes and countdown.start <= _MOST_BOXES:
        return spread(name, [*pips(countdown.left, countdown.start, style), *left], width)
    return spread(name, left, width)


def _terms(countdown: Countdown, width: int) -> StyledLine:
    hidden = " · hidden" * (not countdown.public)
    tellings = (*filter(None, [countdown.cue]), f"ticks {TICKS[countdown.ticks]}", countdown.ticks)
    return first_that_fits([[dim(f"  {words}{hidden}")] for words in tellings], width)


class CountdownsPane(Pane[Campaign, Content]):
    heading = "Countdowns"

    def slice(self, view: Context) -> object:
        return view.campaign.countdowns

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("countdown", "tick or start" if view.campaign.countdowns else "start one")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        running = view.campaign.countdowns
        if not running:
            return in_the_middle([[Span("None is running.", "italic dim")]], width, height)
        boxes = all(width_of([each.name]) + min(each.start, _MOST_BOXES) + 6 <= width for each in running.values())
        return [
            fit(line, width, click=f"countdown tick {id_} {MORE}")
            for id_, each in running.items()
            for line in (_count(each, width, boxes), *[_terms(each, width)] * (2 * len(running) <= height))
        ]


def folded_countdowns(view: Context, width: int, most: int) -> list[Row]:
    return folded(lambda terse: [[Span("Countdowns", "heading")]] * (not terse), view.campaign.countdowns, width, most)


class FoldedCountdownsPane(CountdownsPane):
    framed = False

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        return folded_countdowns(view, width, height)
