"""The last roll: its dice, its working, and the odds that it had."""

from collections.abc import Sequence

from gmscreen.engine.kinds import Context
from gmscreen.engine.text import Span, StyledLine, dim, pips
from gmscreen.engine.words import counted, percent
from gmscreen.games.hedge.dice import rolls
from gmscreen.games.hedge.dice.pool import EXCEPTIONAL, Pool, at_least
from gmscreen.games.hedge.state import Campaign, LastRoll
from gmscreen.widgets.fitting import Row, flow, wrap
from gmscreen.widgets.pane import Pane

_WIDEST_BAR = 30


def _dice(last: LastRoll, pool: Pool, width: int) -> list[Row]:
    """A success is in brackets, so that colour does not carry it alone."""
    dice: list[StyledLine] = []
    for label, faces in (("", last.faces), ("rote", last.retries), ("again", last.extras)):
        dice += [[dim(label)]] * bool(label and faces)
        miss = "ill" if last.result == "dramatic" else "dim row"
        dice += [[Span(f"[{n}]", "good chip") if n >= pool.hit else Span(f" {n} ", miss)] for n in faces]
    return flow(dice, width, " ")


def _chart(last: LastRoll, pool: Pool, width: int, height: int) -> list[Row]:
    """Bars where there is room, and bare figures where there is little."""
    reached = min(last.successes, EXCEPTIONAL)
    chances = [(n, at_least(pool, n), "accent" if n == reached else "dim") for n in range(1, EXCEPTIONAL + 1)]
    if height < len(chances):
        figures = flow(([Span(f"{n} or more: {percent(chance)}", style)] for n, chance, style in chances), width)
        return figures if len(figures) <= height else []
    bar = max(1, min(_WIDEST_BAR, width - 17))
    return [
        [
            Span(f"{'•' if n == reached else ' '}{n} or more ", style),
            *(span for span in pips(round(chance * bar), bar, style, "■·") if isinstance(span, Span)),
            Span(f" {percent(chance):>4}", style),
        ]
        for n, chance, style in chances
    ]


def _first_odds(campaign: Campaign, width: int, height: int) -> list[Row]:
    rows = wrap([dim("No dice yet. The odds of a success:")], width)
    bar = max(1, min(_WIDEST_BAR, width - 14))
    for dice in range(1, 1 + min(8, height - len(rows))):
        chance = at_least(rolls.pool_of(campaign, dice), 1)
        bars = (span for span in pips(round(chance * bar), bar, "dim", "■·") if isinstance(span, Span))
        rows.append([dim(f"{counted(dice, 'die', 'dice'):<8}"), *bars, dim(f" {percent(chance):>4}")])
    return rows


class LastRollPane(Pane[Campaign, object]):
    heading = "Last roll"

    def slice(self, view: Context[Campaign, object]) -> object:
        return view.campaign.last_roll

    def hints(self, view: Context[Campaign, object]) -> Sequence[StyledLine]:
        return [self.hint("pool", "roll dice"), self.hint("roll", "roll traits")]

    def draw(self, view: Context[Campaign, object], width: int, height: int) -> Sequence[StyledLine]:
        last = view.campaign.last_roll
        if last is None:
            return _first_odds(view.campaign, width, height)
        result = Span(rolls.outcome(last.successes, last.result), f"bold {rolls.TONES[last.result]}")
        rows = flow([[Span(last.label, "bold"), dim(f", {last.pool or 'rolled at the table'}")], [result]], width)
        if last.pool is None:
            return rows
        rows += _dice(last, last.pool, width)
        if last.working_in_words and len(rows) + len(working := wrap([dim(last.working_in_words)], width)) <= height:
            rows += working
        return [*rows, *_chart(last, last.pool, width, height - len(rows))]
