"""The travellers, with what the Hedge has done to each."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine
from gmscreen.engine.words import counted
from gmscreen.games.fates_harvest.deeds import sins
from gmscreen.games.fates_harvest.state import Campaign
from gmscreen.widgets.hedge import health
from gmscreen.widgets.hedge.travellers import TravellersPane

_APART = {
    "deep": ("Near Hedge", "Deep Hedge"),
    "off_path": ("on a path", "off the path"),
    "chased": ("not chased", "chased"),
}


class HarvestTravellersPane(TravellersPane[Campaign]):
    def remarks(self, campaign: Campaign, pc: str) -> Sequence[StyledLine]:
        stay, body = campaign.inside.get(pc), campaign.body(pc)
        counts = {"sin": len(stay.sins) if stay else 0}
        counts["derangement"] = body.derangements
        outside = [[Span("outside", "dim")]] * bool(campaign.inside and not stay)
        roles = {"NPC": pc in campaign.npcs, "ensorcelled": pc in campaign.ensorcelled}
        standing = [[Span(role, "guise")] for role, holds in roles.items() if holds]
        standing += [[Span("the Storyteller's now", "ill")]] * bool(sins.ruin(campaign, pc))
        apart = (
            [[Span(_APART[fact][holds], "ill" if holds else "good")] for fact, holds in stay.apart.items()]
            if stay
            else []
        )
        # The clock says it for a whole party, and beside other ground it would crowd out a mortal's Integrity.
        far = bool(stay) and not (apart or campaign.by_a_gate(pc)) and any(map(campaign.by_a_gate, campaign.travelling))
        return [
            *standing,
            *outside,
            *apart,
            *[[Span("no gate near", "ill")]] * far,
            *health.remarks(campaign.track(pc)),
            *([Span(counted(count, noun), "ill")] for noun, count in counts.items() if count),
        ]
