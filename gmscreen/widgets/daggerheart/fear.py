"""The GM's Fear: in the header, and drawn large."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, joined
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.picks import Context
from gmscreen.games.daggerheart.state import MOST_FEAR, Campaign
from gmscreen.widgets.daggerheart.empty import in_the_middle
from gmscreen.widgets.pane import Pane
from gmscreen.widgets.players.numerals import numeral


def _beads(fear: int) -> list[Span]:
    return [
        Span("●" if n <= fear else "○", "fear" if n <= fear else "faint", f"fear {n - (n == fear)}")
        for n in range(1, MOST_FEAR + 1)
    ]


def fear_gauge(campaign: Campaign) -> StyledLine:
    return [Span("Fear ", "bold fear", "fear +1"), *_beads(campaign.fear), Span(f" {campaign.fear:<2}", "bold fear")]


class FearPane(Pane[Campaign, Content]):
    heading = "Fear"
    pad = 0

    def slice(self, view: Context) -> object:
        return view.campaign.fear

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("gain-fear", "+1"), self.hint("spend-fear", "−1")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        fear = view.campaign.fear
        scale = max(1, min((height - 1) * 2 // 5, width // 7))
        beads = joined(([bead] for bead in _beads(fear)), " " * (width > 2 * MOST_FEAR))
        return in_the_middle([*numeral(fear, scale, "fear" if fear else "faint"), beads], width, height)
