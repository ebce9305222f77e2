"""The travellers, with their Conditions."""

from collections.abc import Sequence

from gmscreen.ink import Line, Span
from gmscreen.rules.changeling.state import Campaign
from gmscreen.widgets.hedge.travellers import TravellersPane
from gmscreen.words import titled


class PartyPane(TravellersPane[Campaign]):
    def remarks(self, campaign: Campaign, pc: str) -> Sequence[Line]:
        return [
            [Span(f"▲ {titled(id_)}", "good") if bearing == "good" else Span(f"▼ {titled(id_)}", "ill")]
            for id_, bearing in campaign.conditions.get(pc, {}).items()
        ]
