"""The trods that the campaign keeps."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim, pips
from gmscreen.games.changeling.chases import trods
from gmscreen.games.changeling.chases.trod_lines import route
from gmscreen.games.changeling.picks import Context
from gmscreen.games.changeling.state import MOST_DOTS, Campaign
from gmscreen.widgets.fitting import spread, wrap_all
from gmscreen.widgets.pane import Pane


class TrodsPane(Pane[Campaign, None]):
    heading = "Trods"

    def slice(self, view: Context) -> object:
        return view.campaign.trods

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("trods", "walk, edit or add")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        lines: list[StyledLine] = []
        for id_, trod in view.campaign.trods.items():
            rating = trods.rating(trod)
            dots = pips(rating.value, MOST_DOTS, "blight", "●○")
            lines += [
                spread([Span(trod.name, "bold", f"show trod {id_}")], dots, width),
                [dim(rating.parts)],
                route(trod),
            ]
        return wrap_all(lines or [[dim("No trod is known yet.")], self.hint("trods", "adds one")], width)
