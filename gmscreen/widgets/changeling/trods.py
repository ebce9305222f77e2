"""The trods that the campaign keeps."""

from collections.abc import Sequence

from gmscreen.commands.changeling.picks import Asking
from gmscreen.commands.changeling.trods import route
from gmscreen.ink import Line, Span, dim, pips
from gmscreen.rules.changeling import trods
from gmscreen.rules.changeling.state import MOST_DOTS, Campaign
from gmscreen.widgets.fitting import spread, wrap_all
from gmscreen.widgets.pane import Pane


class TrodsPane(Pane[Campaign, None]):
    heading = "Trods"

    def slice(self, view: Asking) -> object:
        return view.campaign.trods

    def hints(self, view: Asking) -> Sequence[Line]:
        return [self.hint("trods", "travel, edit or add")]

    def draw(self, view: Asking, width: int, height: int) -> Sequence[Line]:
        lines: list[Line] = []
        for id_, trod in view.campaign.trods.items():
            rating = trods.rating(trod)
            dots = pips(rating.value, MOST_DOTS, "blight", "●○")
            lines += [
                spread([Span(trod.name, "bold", f"show trod {id_}")], dots, width),
                [dim(rating.parts)],
                route(trod),
            ]
        return wrap_all(lines or [[dim("No trod is known yet.")], self.hint("trods", "adds one")], width)
