"""Everything that still holds, each with how it ends."""

from collections.abc import Sequence

from gmscreen.engine.kinds import Context
from gmscreen.engine.text import StyledLine, dim
from gmscreen.games.daggerheart.blocks.sheet_pages import standing_lines
from gmscreen.games.daggerheart.frame import C, K
from gmscreen.widgets.fitting import wrap_all
from gmscreen.widgets.pane import Pane


class StandingPane(Pane[C, K]):
    heading = "Standing"
    listed_here = "Conditions and other lasting effects"

    def slice(self, view: Context[C, K]) -> object:
        campaign = view.campaign
        return campaign.standing, campaign.party, campaign.foes

    def hints(self, view: Context[C, K]) -> Sequence[StyledLine]:
        return [self.hint("end", "end an effect"), self.hint("condition", "lay a condition")]

    def draw(self, view: Context[C, K], width: int, height: int) -> Sequence[StyledLine]:
        empty = [dim(f"{self.listed_here} are listed here. None stands.")]
        return wrap_all(standing_lines(view.campaign, view.content) or [empty], width)
