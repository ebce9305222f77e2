"""The travellers, with their Conditions."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine
from gmscreen.engine.words import titled
from gmscreen.games.changeling.rules.state import Campaign
from gmscreen.widgets.hedge.travellers import TravellersPane


class PartyPane(TravellersPane[Campaign]):
    def remarks(self, campaign: Campaign, pc: str) -> Sequence[StyledLine]:
        return [
            [Span(f"▲ {titled(id_)}", "good") if bearing == "good" else Span(f"▼ {titled(id_)}", "ill")]
            for id_, bearing in campaign.conditions.get(pc, {}).items()
        ]
