"""Time inside, laid along the goal's bands, and where the search stands."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim, joined, pips, spans
from gmscreen.engine.words import counted, listed
from gmscreen.games.fates_harvest.picks import Context
from gmscreen.games.fates_harvest.state import Campaign, Ground
from gmscreen.games.fates_harvest.tables import BANDS, HOUR, MONTH, band_at, duration
from gmscreen.games.fates_harvest.ways import clock, search
from gmscreen.widgets.fitting import centre, first_that_fits, spread, width_of
from gmscreen.widgets.pane import Pane

_HEAT = ("good", "good", "accent", "accent", "ill", "ill")


def _ribbon(minutes: int, width: int) -> list[StyledLine]:
    """Every band is as wide as the next, however long it lasts."""
    cell, now = max(3, width // len(BANDS)), BANDS.index(band_at(minutes))
    start = BANDS[now - 1].last or 0 if now else 0
    walked = min(cell - 2, (minutes - start) * (cell - 1) // ((BANDS[now].last or MONTH) - start))
    goals: list[Span] = []
    road: list[Span] = []
    ends: list[Span] = []
    for n, band in enumerate(BANDS):
        goal = Span(f"[{band.goal}]", f"{_HEAT[n]} chip") if n == now else Span(str(band.goal), "dim")
        goals += centre([goal], cell)
        done = cell - 1 if n < now else walked if n == now else 0
        here = "◆" * (n == now)
        road += [Span("■" * done, _HEAT[n]), Span(here, "bold"), Span("·" * (cell - 1 - done - len(here)), "faint")]
        road.append(Span("│" if band.last else "›", "dim"))
        ends.append(Span(band.label.lstrip("<").rjust(cell), "dim" if n == now else "faint"))
    return [goals, road, ends]


def _ground(campaign: Campaign, ground: Ground) -> list[StyledLine]:
    adrift = any(stay.adrift for stay in campaign.inside.values())
    ills = {"off the path": ground.off_path, "chased": ground.chased, "anchor lost": adrift}
    ills["no gate near"] = not any(map(campaign.by_a_gate, campaign.travelling or campaign.inside))
    facts: list[StyledLine] = [] if ground.off_path else [[Span("on a path", "good", "where …")]]
    return facts + [[Span(words, "ill", "where …")] for words, holds in ills.items() if holds]


def _clocks(campaign: Campaign, width: int, height: int) -> list[StyledLine]:
    """A row for each group where there is room, and one for them all where there is not."""
    rows: list[StyledLine] = []
    brief = []
    for group in campaign.groups:
        stay, names = campaign.inside[group[0]], [campaign.called(pc) for pc in group]
        short = names[0].split()[0] + f" +{len(group) - 1}" * (len(group) > 1)
        minutes = max(campaign.inside[pc].minutes for pc in group)
        lag = stay.behind - min(campaign.inside[pc].behind for pc in campaign.travelling)
        time: StyledLine = [f": {duration(minutes)}", Span(f", {duration(lag)} behind" * bool(lag), "accent")]
        rows.append(first_that_fits([[listed(names), *time], [short, *time], [short, time[0]]], width))
        brief.append(f"{short}: {minutes // HOUR}h" + f"{minutes % HOUR}m" * bool(minutes % HOUR))
    if len(rows) <= height:
        return rows
    return [first_that_fits([[" · ".join(brief)], [f"{len(rows)} groups, each on its own clock"]], width)]


class ClockPane(Pane[Campaign, None]):
    heading = "The clock"

    def slice(self, view: Context) -> object:
        now = view.campaign
        return (
            now.inside,
            now.search,
            now.gates,
            now.deep,
            now.off_path,
            now.chased,
            now.npcs,
            [t.name for t in now.party.values()],
        )

    def hints(self, view: Context) -> Sequence[StyledLine]:
        gates = [(gate.name, gate.open_for) for gate in view.campaign.gates.values() if gate.open_for]
        return [[Span(f" {name} is open for {left} seconds ", "good chip", "gate turn")] for name, left in gates]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        campaign = view.campaign
        minutes = clock.minutes_inside(campaign)
        band, ground = band_at(minutes), campaign.ground(campaign.search.leader if campaign.search else "")
        depth = Span("Deep Hedge", "guise") if ground.deep else Span("Near Hedge", "ken")
        time = [Span(duration(minutes), "bold accent"), " inside"]
        head = spread(time, joined([[depth], *_ground(campaign, ground)]), width)
        if width_of([*time, *joined([[depth], *_ground(campaign, ground)])]) >= width:
            # The header has the time too.
            head = spans(joined([[depth], *_ground(campaign, ground)]))
        ribbon, foot = _ribbon(minutes, width), self._search(campaign, width)
        if len(campaign.groups) > 1:
            foot += _clocks(campaign, width, height - len(head) - len(ribbon) - len(foot))
        elif band.last is not None:
            # The first band ends as its hour strikes, and the others just after theirs.
            left = max(1, band.last - minutes + (band is BANDS[0]))
            foot.append([dim(f"In {duration(left)} it takes {band_at(band.last + 1).goal} successes.")])
        spare = height - 1 - len(ribbon) - len(foot)
        return [head, *[list[Span]()] * (spare > 1), *ribbon, *[list[Span]()] * (spare > 0), *foot]

    def _search(self, campaign: Campaign, width: int) -> list[StyledLine]:
        hunt, goal = campaign.search, search.goal(campaign)
        if hunt is None:
            return [self.hint("seek", f"searches for a way out: {goal} successes")]
        if hunt.found:
            return [[Span(f"✦ A gate is found, after {counted(hunt.rolls, 'roll')}.", "bold good")]]
        bar = [*pips(min(hunt.total, goal), goal, "good"), Span(f" {hunt.total} of {goal}", "bold")]
        pace = f"{duration(search.pace(hunt))} a roll"
        team = listed(map(campaign.called, (hunt.leader, *hunt.helpers)))
        rolled = f"roll {hunt.rolls + 1}" + f" of {hunt.limit}" * bool(hunt.limit)
        told = (f"   {team} · {rolled} · {pace}", f"   {rolled} · {pace}", f"   {pace}", "")
        return [first_that_fits([["Way out ", *bar, dim(words)] for words in told], width)]
