"""The chase board: a track for each runner, and the working behind each number."""

from collections.abc import Sequence

from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import counted, listed, titled
from gmscreen.games.changeling.chases import endings, numbers, runners, split, terms, trods, turns
from gmscreen.games.changeling.chases.trod_lines import route
from gmscreen.games.changeling.picks import Context
from gmscreen.games.changeling.state import HEDGE, Campaign, Chase
from gmscreen.games.changeling.walks import route as path
from gmscreen.games.hedge.dice.working import Working
from gmscreen.widgets.changeling import travellers
from gmscreen.widgets.fitting import Row, at_most, clip, fit, flow, spread, width_of, wrap, wrap_all
from gmscreen.widgets.hedge import health
from gmscreen.widgets.pane import Pane

_WIDEST_NAME = 16
_LONGEST_STRIDE = 7
_SCORE, _STATE = 8, 9


def track(banked: int, target: int, stride: int, room: int, style: str) -> Row:
    """A bead for each success, from the start to the goal. A track too long for its room is drawn to scale."""
    if target * stride >= room:
        banked, target, stride = banked * (room - 1) // target, room - 1, 1
    at = min(banked, target)
    ahead = "".join("·" * (stride - 1) + ("⌂" if n == target else "○") for n in range(at + 1, target + 1))
    behind = ("●" + "─" * (stride - 1)) * at
    return [Span(behind, style), Span("◉", f"bold {style}"), Span(ahead[:-1], "faint"), Span(ahead[-1:], style)]


def _colour(campaign: Campaign, who: str) -> str:
    return "blight" if who == HEDGE else "ken" if who in campaign.party else "ill"


def _state(campaign: Campaign, chase: Chase, who: str, up: str) -> Span:
    runner, traveller = chase.runners[who], who in campaign.party
    if runner.outcome == "captive":
        return Span("✗ captive", "bold ill")
    if runner.outcome == "won":
        return Span("✓ arrived", "bold good") if traveller else Span("✓ wins", "bold ill")
    if (track := campaign.track(who)).down:
        return Span("✗ dead" if track.plight == "dead" else "✗ down", "bold ill")
    if runner.outcome == "beaten":
        lost = (traveller and chase.ground != "outside") or who in endings.herded(campaign)
        return Span("✗ Lost", "bold ill") if lost else dim("✗ beaten")
    if who != up and (held := campaign.carried(who).tilts):
        return Span(titled(held[-1]), "bold ill")
    return Span(" to roll ", "accent chip") if who == up else Span("rolled" * runner.rolled, "faint")


def _worked(working: Working) -> StyledLine:
    return [Span(f"{working.name} {working.value}"), dim(f" ({working.parts})" * bool(working.terms))]


def _workings(campaign: Campaign, chase: Chase, who: str) -> list[StyledLine]:
    if who == HEDGE:
        found = (numbers.hedge_pool(campaign), numbers.hedge_speed(campaign), numbers.hedge_initiative(campaign))
        return list(map(_worked, found))
    runner = chase.runners[who]
    if runner.outcome == "captive":
        return [[dim("out of the chase")]]
    tilts = [*travellers.tilts(campaign, who), *[[Span(counted(runner.tilts, "Tilt"), "ill")]] * bool(runner.tilts)]
    return [_worked(numbers.target(campaign, who)), *tilts, *health.brief(campaign.track(who))]


def _strolling(campaign: Campaign, chase: Chase) -> bool:
    return not (trods.chase_needed(campaign) or chase.begun)


def _goal(campaign: Campaign, chase: Chase, width: int) -> Row:
    ground = "bold ill" if chase.ground == "thorns" else "blight"
    where = [
        Span(f"  {terms.whereabouts(campaign)}", ground),
        dim(f" · deadline of urgency {chase.deadline}" * bool(chase.deadline)),
    ]
    return spread([Span(chase.goal, "bold")], clip(where, width * 2 // 3), width)


def _walkers(campaign: Campaign) -> str:
    walkers = path.on_the_path(campaign) if campaign.walk else []
    return listed(map(campaign.called, walkers)) if len(walkers) < 3 else f"{len(walkers)} travellers"


def _meanwhile(campaign: Campaign, width: int) -> list[Row]:
    rows = []
    for other in campaign.other_chases:
        line = f"switch {runners.company(campaign, other)[0]}" if runners.company(campaign, other) else "switch"
        told = f"{split.names(campaign, other)}, {'over' if other.over else f'turn {other.turn}'}: {other.goal}"
        rows.append(fit([dim("Meanwhile "), Span(told, "", line)], width))
    if waiting := _walkers(campaign):
        told = f"{waiting}, at {path.place(path.trod_of(campaign), path.here(campaign))}"
        rows.append(fit([dim("On the trod: "), Span(told, "", f"walk {MORE}")], width))
    return rows


def _terms(campaign: Campaign, chase: Chase, width: int) -> Row:
    """The Edge is marked on its track too, so it is the first to go."""
    edge = f"◆ {runners.name_of(campaign, chase.edge)}" if chase.edge else "nobody"
    facts: list[StyledLine] = [
        [dim("Pool "), Span(chase.approach, "", f"approach {MORE}")],
        [dim("Failure costs "), Span(turns.PRICES[chase.price], "", f"price {MORE}")],
        [dim("Edge "), Span(edge, "accent", f"edge {MORE}")],
    ]
    return flow(facts, width, "   ")[0]


def _track_row(campaign: Campaign, chase: Chase, who: str, up: str, names: int, width: int) -> Row:
    room = max(2, width - names - 3 - _SCORE - _STATE - 2)
    longest = max(numbers.target(campaign, each).value for each in runners.on_the_board(campaign))
    stride, target = max(1, min(_LONGEST_STRIDE, (room - 1) // longest)), numbers.target(campaign, who).value
    colour, banked = _colour(campaign, who), chase.runners[who].banked
    taken = chase.runners[who].outcome == "captive"
    score = "" if taken else f"{banked} of {target}"
    way = [dim(campaign.carried(who).place)] if taken else track(banked, target, stride, room, colour)
    return [
        *fit([Span(runners.name_of(campaign, who), f"bold {colour}")], names),
        Span(" ◆ " if who == chase.edge else "   ", "accent"),
        *fit(way, room),
        Span(f"{score:>{_SCORE}}  ", "bold"),
        _state(campaign, chase, who, up),
    ]


def _footnotes(campaign: Campaign, chase: Chase, up: str, width: int, height: int) -> list[Row]:
    """The workings of whoever is to roll, and then the Hedge's."""
    rows: list[Row] = []
    for who in dict.fromkeys(each for each in (up, HEDGE) if each in chase.runners):
        name, worked = clip([dim(runners.name_of(campaign, who))], _WIDEST_NAME), _workings(campaign, chase, who)
        whole = flow([name, *worked], width)
        rows += whole if len(rows) + len(whole) <= height else flow([name, *(line[:1] for line in worked)], width)
    return rows[:height]


def board_heights(campaign: Campaign) -> tuple[int, int]:
    """With its frame: the goal, the terms and the tracks alone, and then with all the workings."""
    tracks = len(runners.on_the_board(campaign))
    least = max(7, 4 + len(campaign.other_chases) + bool(_walkers(campaign)) + tracks)
    return least, least + tracks + 4


def board(campaign: Campaign, chase: Chase, width: int, height: int) -> list[Row]:
    """Every track is drawn, and keeps its row from one roll to the next. The rest is added as room allows."""
    everyone = runners.on_the_board(campaign)
    goal, others = _goal(campaign, chase, width), _meanwhile(campaign, width)
    if _strolling(campaign, chase):
        stops = route(campaign.trods[chase.trod]) if chase.trod else [f"It has {counted(chase.rating, 'milestone')}."]
        return [goal, *others, *wrap_all([[], stops, [], [Span(terms.NOT_NEEDED, "good")]], width)]
    up = runners.next_up(campaign) if chase.begun and trods.chase_needed(campaign) else ""
    longest = max((width_of([runners.name_of(campaign, who)]) for who in everyone), default=0)
    names = min(max(_WIDEST_NAME, width // 4), longest)
    second = [_terms(campaign, chase, width)]
    if chase.over:
        verdict = wrap([Span(" ".join(endings.verdict(campaign).sentences()), "accent")], width)
        second = at_most(verdict, height - len(everyone) - 1 - len(others), width)
    rows = [goal, *others, *second][: max(0, height - len(everyone))]
    spare = height - len(rows) - len(everyone)
    each = spare > len(everyone)
    rows += [list[Span]()] * (spare - each * (len(everyone) - 1) > 2)
    for who in everyone:
        rows.append(_track_row(campaign, chase, who, up, names, width))
        if each:
            # The Hedge is last, and so may run on.
            worked, inner = _workings(campaign, chase, who), width - names - 3
            notes = flow(worked, inner, "   ")
            if len(notes) > (room := height - len(rows) if who == HEDGE else 1):
                notes = flow((line[:1] for line in worked), inner, "   ")
            rows += [[Span(" " * (names + 3)), *row] for row in at_most(notes, room, inner) or [[]]]
    return rows if each or chase.over else [*rows, *_footnotes(campaign, chase, up, width, height - len(rows))]


class BoardPane(Pane[Campaign, None]):
    heading = "The chase"

    def slice(self, view: Context) -> object:
        campaign = view.campaign
        return (
            campaign.chases,
            campaign.party,
            campaign.bodies,
            campaign.walk,
            campaign.conditions,
            campaign.standings,
            campaign.trods,
            campaign.bedlam,
        )

    def hints(self, view: Context) -> Sequence[StyledLine]:
        chase = view.campaign.chase
        if chase is None or chase.over:
            return []
        labels = {"edge": "Edge", "approach": "pool", "price": "failure", "workings": "explain the numbers"}
        return [self.hint(id_, label) for id_, label in labels.items()]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        return board(view.campaign, view.campaign.chase, width, height) if view.campaign.chase else []
