"""A walk along a trod: its stops, where the travellers stand, and the GM's note on that place."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import listed
from gmscreen.games.changeling.chases import trods
from gmscreen.games.changeling.picks import Context
from gmscreen.games.changeling.state import Campaign
from gmscreen.games.changeling.walks import route
from gmscreen.notebook.prep import Prep
from gmscreen.widgets.fitting import Row, centre, clip, spread, wrap_all
from gmscreen.widgets.pane import Pane


def _path(campaign: Campaign, width: int) -> list[Row]:
    """A bead for each stop with its name beneath, in the direction that they walk."""
    trod, here = route.trod_of(campaign), route.here(campaign)
    stops = list(range(route.last_stop(trod) + 1))[:: -1 if route.in_hand(campaign).backward else 1]
    cell, now = max(3, width // len(stops)), stops.index(here)
    beads: Row = [Span(" " * ((cell - 1) // 2))]
    names: Row = []
    for n, stop in enumerate(stops):
        last = n == len(stops) - 1
        bead = "◉" if n == now else "⌂" if last else "●" if n < now else "○"
        beads += [Span(bead, "bold accent" if n == now else "ken" if n < now or last else "dim")]
        beads += [Span("─" * (cell - 1), "ken") if n < now else Span("·" * (cell - 1), "faint")] * (not last)
        unnamed = route.is_milestone(trod, stop) and not trods.stops(trod)[stop]
        label = f"milestone {stop}" if unnamed else route.label(trod, stop)
        name = Span(label, "bold accent" if n == now else "dim" if n < now else "")
        names += centre(clip([name], cell - 1), cell)
    return [beads, names]


class WalkPane(Pane[Campaign, None]):
    heading = "The trod"

    _shown = ""

    @property
    def _prep(self) -> Prep | None:
        """No frame waits for the prep to be read."""
        notebook = self.controller.table.notebook
        return notebook.prep if notebook.at_hand or notebook.stamp is None else None

    def slice(self, view: Context) -> object:
        campaign = view.campaign
        return campaign.walk, campaign.trods, campaign.party, self._prep

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("notebook", "notebook")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        from gmscreen.notebook.reading import lines_on

        campaign = view.campaign
        if campaign.walk is None:
            return []
        trod, here = route.trod_of(campaign), route.here(campaign)
        place = route.place(trod, here)
        if self._shown != place:
            self._shown, self.top = place, 0
        count = f"milestone {here} of {route.last_stop(trod) - 1}" if route.is_milestone(trod, here) else "setting out"
        where = clip([Span(f"  {trod.name}", "blight"), dim(f" · {count}")], width * 2 // 3)
        head = spread([Span(place[:1].upper() + place[1:], "bold")], where, width)
        walkers = route.on_the_path(campaign)
        company: list[StyledLine] = [[dim("On the path: "), listed(map(campaign.called, walkers)) or "nobody"]]
        unwritten = [[dim("A scene or a place of this name in your prep would be shown here.")]]
        note = [[dim("Reading your prep…")]] if (prep := self._prep) is None else lines_on(prep, place) or unwritten
        below = wrap_all([*company * (len(walkers) < len(campaign.party)), *note], width)
        air = [list[Span]()] * (len(below) + 5 <= height)
        return [head, *air, *_path(campaign, width), *air, *below]
