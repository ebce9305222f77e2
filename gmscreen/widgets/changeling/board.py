"""The chase board: a track for each runner, and the working behind each number."""

from collections.abc import Sequence

from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import counted
from gmscreen.games.changeling.chases import endings, numbers, runners, split, terms, trods, turns
from gmscreen.games.changeling.chases.trod_lines import route
from gmscreen.games.changeling.picks import Context
from gmscreen.games.changeling.state import HEDGE, Campaign, Chase
from gmscreen.games.hedge.dice.working import Working
from gmscreen.widgets.fitting import Row, at_most, fit, flow, spread, width_of, wrap, wrap_all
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
    if runner.outcome == "won":
        return Span("✓ arrived", "bold good") if traveller else Span("✓ wins", "bold ill")
    if (track := campaign.track(who)).down:
        return Span("✗ dead" if track.plight == "dead" else "✗ down", "bold ill")
    if runner.outcome == "beaten":
        lost = (traveller and chase.ground != "outside") or who in endings.herded(campaign)
        return Span("✗ Lost", "bold ill") if lost else dim("✗ beaten")
    return Span(" to roll ", "accent chip") if who == up else Span("rolled" * runner.rolled, "faint")


def _worked(working: Working) -> StyledLine:
    return [Span(f"{working.name} {working.value}"), dim(f" ({working.parts})" * bool(working.terms))]


def _workings(campaign: Campaign, chase: Chase, who: str) -> list[StyledLine]:
    if who == HEDGE:
        found = (numbers.hedge_pool(campaign), numbers.hedge_speed(campaign), numbers.hedge_initiative(campaign))
        return list(map(_worked, found))
    runner = chase.runners[who]
    tilts: list[StyledLine] = [[Span(counted(runner.tilts, "Tilt"), "ill")]] * bool(runner.tilts)
    return [_worked(numbers.target(campaign, who)), *health.remarks(campaign.track(who)), *tilts]


def _strolling(campaign: Campaign, chase: Chase) -> bool:
    return not (trods.chase_needed(campaign) or chase.begun)


def _head(campaign: Campaign, chase: Chase, width: int) -> list[Row]:
    ground = "bold ill" if chase.ground == "thorns" else "blight"
    where = [
        Span(f"  {terms.whereabouts(campaign)}", ground),
        dim(f" · deadline of urgency {chase.deadline}" * bool(chase.deadline)),
    ]
    goal = [Span(chase.goal, "bold")]
    top = (
        [spread(goal, where, width)]
        if width_of([*goal, *where]) <= width
        else at_most(wrap([*goal, *where], width), 2, width)
    )
    for other in campaign.other_chases:
        line = f"switch {split.company(campaign, other)[0]}" if split.company(campaign, other) else "switch"
        told = f"{split.names(campaign, other)}, {'over' if other.over else f'turn {other.turn}'}: {other.goal}"
        top.append(fit([dim("Meanwhile "), Span(told, "", line)], width))
    if chase.over:
        return [*top, *wrap([Span(" ".join(endings.verdict(campaign).sentences()), "accent")], width)]
    if _strolling(campaign, chase):
        stops = route(campaign.trods[chase.trod]) if chase.trod else [f"It has {counted(chase.rating, 'milestone')}."]
        return [*top, *wrap_all([[], stops, [], [Span(terms.NOT_NEEDED, "good")]], width)]
    edge = f"◆ {runners.name_of(campaign, chase.edge)}" if chase.edge else "nobody"
    facts: list[StyledLine] = [
        [dim("Edge "), Span(edge, "accent", f"edge {MORE}")],
        [dim("Pool "), Span(f"{chase.attribute.title()} + {chase.skill.title()}", "", f"approach {MORE}")],
        [dim("Failure costs "), Span(turns.PRICES[chase.price], "", f"price {MORE}")],
    ]
    return [*top, *flow(facts, width, "   ")]


def board(campaign: Campaign, chase: Chase, width: int, height: int) -> list[Row]:
    """Every track is drawn. Workings follow as room allows: whoever is to roll, the Hedge, then the rest."""
    everyone = runners.everyone(campaign)
    up = runners.next_up(campaign) if chase.begun and trods.chase_needed(campaign) else ""
    targets = {who: numbers.target(campaign, who).value for who in everyone}
    names = min(_WIDEST_NAME, max((width_of([runners.name_of(campaign, who)]) for who in everyone), default=0))
    indent = names + 3
    room = max(2, width - indent - _SCORE - _STATE - 2)
    stride = max(1, min(_LONGEST_STRIDE, (room - 1) // max(targets.values(), default=1)))
    head = _head(campaign, chase, width)
    if _strolling(campaign, chase):
        return head
    spare, notes = height - len(head) - len(everyone), {}
    for who in sorted(everyone, key=lambda who: (who != up, who != HEDGE)):
        worked = flow(_workings(campaign, chase, who), width - indent, "   ")
        if len(worked) > spare and who == HEDGE:
            worked = flow((line[:1] for line in _workings(campaign, chase, who)), width - indent, "   ")
        if len(worked) <= spare and not (chase.over and who == HEDGE):
            notes[who], spare = worked, spare - len(worked)
    rows = [*head, *[list[Span]()] * (spare > 0)]
    for who in everyone:
        colour, banked = _colour(campaign, who), chase.runners[who].banked
        rows.append(
            [
                *fit([Span(runners.name_of(campaign, who), f"bold {colour}")], names),
                Span(" ◆ " if who == chase.edge else "   ", "accent"),
                *fit(track(banked, targets[who], stride, room, colour), room),
                Span(f"{f'{banked} of {targets[who]}':>{_SCORE}}  ", "bold"),
                _state(campaign, chase, who, up),
            ]
        )
        rows += [[Span(" " * indent), *row] for row in notes.get(who, ())]
    return rows


class BoardPane(Pane[Campaign, None]):
    heading = "The chase"

    def slice(self, view: Context) -> object:
        campaign = view.campaign
        return campaign.chases, campaign.party, campaign.bodies, campaign.conditions, campaign.trods, campaign.bedlam

    def hints(self, view: Context) -> Sequence[StyledLine]:
        chase = view.campaign.chase
        if chase is None or chase.over:
            return [self.hint("chase", "new goal"), self.hint("book", "reference")]
        labels = {"edge": "Edge", "approach": "pool", "price": "failure", "opponent": "opponent", "adjust": "adjust"}
        return [self.hint(id_, label) for id_, label in (labels | {"workings": "explain numbers"}).items()]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        return board(view.campaign, view.campaign.chase, width, height) if view.campaign.chase else []
