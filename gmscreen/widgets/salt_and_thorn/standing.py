"""Everything that still holds, each with how it ends."""

from collections.abc import Sequence

from gmscreen.engine.text import StyledLine, dim
from gmscreen.games.daggerheart.commands.sheets import standing_lines
from gmscreen.games.salt_and_thorn.commands.frame_arguments import Context
from gmscreen.games.salt_and_thorn.rules.content import Content
from gmscreen.games.salt_and_thorn.rules.state import Campaign
from gmscreen.widgets.fitting import wrap_all
from gmscreen.widgets.pane import Pane


class StandingPane(Pane[Campaign, Content]):
    heading = "Standing"

    def slice(self, view: Context) -> object:
        campaign = view.campaign
        return campaign.standing, campaign.held, campaign.debts, campaign.year, campaign.party, campaign.foes

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("end", "end an effect"), self.hint("condition", "lay a condition")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        empty = [dim("Curses, claimed Woes, held breaches and what charms leave behind are listed here. None stands.")]
        return wrap_all(standing_lines(view.campaign, view.content) or [empty], width)
