"""Time inside, laid along the goal's bands, and where the search stands."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim, joined, pips, plain
from gmscreen.engine.words import counted, listed
from gmscreen.games.fates_harvest.picks import Context
from gmscreen.games.fates_harvest.state import Campaign, Ground
from gmscreen.games.fates_harvest.tables import BANDS, HOUR, MONTH, band_at, duration
from gmscreen.games.fates_harvest.ways import clock, search
from gmscreen.widgets.fitting import centre, clip, first_that_fits, spread, width_of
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


def _clocks(campaign: Campaign, width: int) -> StyledLine:
    """Each group's time. Those whom a bare wait would move stand out, if that is not everyone."""
    late = set(clock.hindmost(campaign))
    ways: list[list[StyledLine]] = [[], [], []]
    for group in campaign.groups:
        names, minutes = [*map(campaign.called, group)], max(campaign.inside[pc].minutes for pc in group)
        others = f" +{len(group) - 1}" * (len(group) > 1)
        brief = f"{minutes // HOUR}h" + f"{minutes % HOUR}m" * bool(minutes % HOUR)
        behind = Span(", behind" * (group[0] in late and not late.issuperset(campaign.travelling)), "accent")
        long, short = (plain(clip([names[0]], most)) + others for most in (16, 8))
        wordings = ((listed(names), duration(minutes)), (long, duration(minutes)), (short, brief))
        for way, (who, time) in zip(ways, wordings, strict=True):
            way.append([f"{who}: {time}", behind])
    return first_that_fits([*map(joined, ways), [f"{len(campaign.groups)} groups, each on its own clock"]], width)


class ClockPane(Pane[Campaign, None]):
    heading = "The clock"

    def slice(self, view: Context) -> object:
        now = view.campaign
        return (
            now.inside,
            now.search,
            now.gates,
            now.passages,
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
        facts = joined([[depth], *_ground(campaign, ground)])
        time: StyledLine = [Span(duration(minutes), "bold accent"), " inside"]
        # The header has the time too.
        head = spread(time, facts, width) if width_of([*time, *facts]) + 2 <= width else facts
        ribbon, foot = _ribbon(minutes, width), self._search(campaign, width)
        if len(campaign.groups) > 1:
            foot.append(_clocks(campaign, width))
        elif band.last is not None and not (campaign.search and campaign.search.found):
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
