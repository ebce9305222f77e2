"""The travellers, with their wounds, Conditions and Beats."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import titled
from gmscreen.games.changeling.state import PRISONS, Campaign
from gmscreen.widgets.hedge import health
from gmscreen.widgets.hedge.travellers import TravellersPane


def tilts(campaign: Campaign, pc: str) -> list[StyledLine]:
    return [[Span(f"! {titled(tilt)}", "bold ill")] for tilt in campaign.carried(pc).tilts]


class PartyPane(TravellersPane[Campaign]):
    def remarks(self, campaign: Campaign, pc: str) -> Sequence[StyledLine]:
        carried = campaign.carried(pc)
        taken: list[StyledLine] = [[Span(f"in {PRISONS[carried.captive]}", "bold ill")]] if carried.captive else []
        held: list[StyledLine] = [
            [Span(f"▲ {titled(id_)}", "good") if bearing == "good" else Span(f"▼ {titled(id_)}", "ill")]
            for id_, bearing in campaign.conditions.get(pc, {}).items()
        ]
        return [
            *taken,
            *tilts(campaign, pc),
            *[[Span("breaking point due", "bold ill")]] * carried.breaking_point_due,
            *health.remarks(campaign.track(pc)),
            *held,
            *[[dim("Beats "), Span(str(carried.beats))]] * bool(carried.beats),
        ]
