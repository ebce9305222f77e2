"""The travellers, with what the Hedge has done to each."""

from collections.abc import Sequence

from gmscreen.ink import Line, Span
from gmscreen.rules.fates_harvest.state import Campaign
from gmscreen.widgets.hedge.travellers import TravellersPane
from gmscreen.words import counted


class HarvestTravellersPane(TravellersPane[Campaign]):
    def remarks(self, campaign: Campaign, pc: str) -> Sequence[Line]:
        stay, body = campaign.inside.get(pc), campaign.body(pc)
        counts = {"sin": len(stay.sins) if stay else 0, "wound": body.lethal + body.bashing}
        counts["derangement"] = body.derangements
        outside = [[Span("outside", "dim")]] * bool(campaign.inside and not stay)
        return [*outside, *([Span(counted(count, noun), "ill")] for noun, count in counts.items() if count)]
