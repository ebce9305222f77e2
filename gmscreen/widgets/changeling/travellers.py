"""The travellers, with their wounds, Conditions and Beats."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import counted, titled
from gmscreen.games.changeling.state import PRISONS, Campaign
from gmscreen.widgets.hedge import health
from gmscreen.widgets.hedge.travellers import TravellersPane


def tilts(campaign: Campaign, pc: str) -> list[StyledLine]:
    return [[Span(f"! {titled(tilt)}", "bold ill")] for tilt in campaign.carried(pc).tilts]


def _troubles(campaign: Campaign, pc: str, breaking: str, wounds: Sequence[StyledLine]) -> list[StyledLine]:
    carried = campaign.carried(pc)
    taken: list[StyledLine] = [[Span(f"in {PRISONS[carried.captive]}", "bold ill")]] if carried.captive else []
    held: list[StyledLine] = [
        [Span(f"▲ {titled(id_)}", "good") if bearing == "good" else Span(f"▼ {titled(id_)}", "ill")]
        for id_, bearing in campaign.conditions.get(pc, {}).items()
    ]
    return [*taken, *tilts(campaign, pc), *wounds, *held, *[[Span(breaking, "bold ill")]] * carried.breaking_point_due]


class PartyPane(TravellersPane[Campaign]):
    def remarks(self, campaign: Campaign, pc: str) -> Sequence[StyledLine]:
        beats = campaign.carried(pc).beats
        troubles = _troubles(campaign, pc, "breaking point due", health.remarks(campaign.track(pc)))
        return [*troubles, *[[dim("Beats "), Span(str(beats))]] * bool(beats)]

    def in_brief(self, campaign: Campaign, pc: str) -> Sequence[StyledLine]:
        track = campaign.track(pc)
        hurt = Span(track.cost or counted(track.marked, "wound"), "bold ill" if track.down else "ill")
        return _troubles(campaign, pc, "breaking point", [[hurt]] * bool(track.marked))
