"""What lies on the Hedge: traces, shapings and rulers' marks."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.games.fates_harvest.deeds import traces
from gmscreen.games.fates_harvest.picks import Context
from gmscreen.games.fates_harvest.state import Campaign
from gmscreen.games.fates_harvest.tables import duration, trace_of
from gmscreen.widgets.fitting import wrap_all
from gmscreen.widgets.pane import Pane


class TracesPane(Pane[Campaign, None]):
    heading = "Traces"

    def slice(self, view: Context) -> object:
        now = view.campaign
        return now.party, now.inside, now.shapings, now.marks, now.domain, now.clock, now.trails, now.ensorcelled

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("track", "track"), self.hint("shape", "shape"), self.hint("marks", "marks")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        campaign = view.campaign
        lines: list[StyledLine] = []
        for n, pc in enumerate(traces.leaving_traces(campaign)):
            trace, bonus = trace_of(campaign.wyrd(pc)), traces.tracking_bonus(campaign, pc)
            name = [Span("◇ " if n else "◆ ", "ken hang"), Span(campaign.called(pc), "bold")]
            why = f" ({bonus.parts})" * (bonus.value != trace.trackers)
            reach = f"{why}. Spreads {trace.feet} feet, lasts {trace.lingers}."
            lines.append([*name, f" +{bonus.value} to track", dim(reach)])
        for pc, trail in campaign.trails.items():
            lasts = duration(max(0, trail.until - campaign.clock)) + " or the scene" * bool(trail.scene)
            worth = f" has left: +{traces.tracking_bonus(campaign, pc).value} to track"
            lines.append([Span("◇ ", "dim hang"), Span(campaign.called(pc), "bold"), worth, dim(f", for {lasts}.")])
        for pc, patron in campaign.ensorcelled.items():
            if pc in campaign.inside:
                echo = dim(f" leaves faint echoes of {patron}, too slight to track.")
                lines.append([Span("◇ ", "dim hang"), Span(campaign.called(pc), "bold"), echo])
        for made in campaign.shapings:
            lasts = duration(max(0, made.until - campaign.clock)) if made.change == "path" else "the day or scene"
            lines.append([Span("✦ ", "guise hang"), made.what, dim(f", for {lasts}")])
        for id_, mark in campaign.marks.items():
            liege = mark.under and f"under {campaign.marks[mark.under].ruler}"
            facts = "".join(f", {fact}" for fact in (mark.court, mark.domain, liege, mark.look) if fact)
            here = Span(" (here)" * (id_ == campaign.domain), "accent")
            lines.append([Span("♜ ", "accent hang"), Span(mark.ruler, "bold"), here, dim(facts)])
        empty = [[dim("The fae leave traces once they are inside.")], self.hint("marks", "adds a ruler's mark")]
        return wrap_all(lines or empty, width)
