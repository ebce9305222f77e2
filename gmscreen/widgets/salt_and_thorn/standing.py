"""Everything that still holds, each with how it ends."""

from collections.abc import Sequence

from gmscreen.commands.salt_and_thorn.picks import Asking
from gmscreen.commands.salt_and_thorn.sheets import standing_lines
from gmscreen.ink import Line, dim
from gmscreen.rules.salt_and_thorn.lore import Lore
from gmscreen.rules.salt_and_thorn.state import Campaign
from gmscreen.widgets.fitting import wrap_all
from gmscreen.widgets.pane import Pane


class StandingPane(Pane[Campaign, Lore]):
    heading = "Standing"

    def slice(self, view: Asking) -> object:
        campaign = view.campaign
        return campaign.standing, campaign.held, campaign.debts, campaign.year, campaign.party, campaign.foes

    def hints(self, view: Asking) -> Sequence[Line]:
        return [self.hint("end", "end an effect"), self.hint("condition", "lay a condition")]

    def draw(self, view: Asking, width: int, height: int) -> Sequence[Line]:
        empty = [dim("Curses, claimed Woes, held breaches and what charms leave behind are listed here. None stands.")]
        return wrap_all(standing_lines(view.campaign, view.lore) or [empty], width)
