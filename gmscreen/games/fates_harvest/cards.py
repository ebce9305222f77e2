"""The cards that lead whatever is under way, on single keys."""

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.text import Span, StyledLine, dim, labelled
from gmscreen.engine.words import listed, percent
from gmscreen.games.fates_harvest.deeds import duels, sins
from gmscreen.games.fates_harvest.picks import Context
from gmscreen.games.fates_harvest.state import Campaign, Check, Duel, Journey, Passage, Search
from gmscreen.games.fates_harvest.tables import HOUR, duration
from gmscreen.games.fates_harvest.ways import clock, passages, search, travel
from gmscreen.games.fates_harvest.ways.way_lines import path_on, whose
from gmscreen.games.hedge import wound_lines
from gmscreen.games.hedge.dice import extended_lines, rolls
from gmscreen.games.hedge.dice.pool import at_least
from gmscreen.games.hedge.dice.working import Working


def card(context: Context) -> Card | None:
    """The most pressing thing first."""
    campaign = context.campaign
    if campaign.checks:
        return _check(campaign, campaign.checks[0])
    if campaign.duel and not campaign.duel.loser:
        skip = Offer("+", "fight without it", f"duel {MORE}")
        return wound_lines.stamina_card(campaign, campaign.duel.up, skip) or _duel(campaign, campaign.duel)
    if bleeding := wound_lines.bleeding_card(campaign, lambda pc: _a_minute(campaign, pc)):
        return bleeding
    if campaign.passages:
        return _passage(campaign, campaign.passages[0])
    if campaign.journey:
        return _journey(campaign, campaign.journey)
    return extended_lines.card(campaign) or (_search(campaign, campaign.search) if campaign.search else _lost(campaign))


def _a_minute(campaign: Campaign, pc: str) -> str:
    """On their clock, unless that has stopped part-way, or would have to be forced."""
    if pc not in campaign.inside or clock.passage_of(campaign, campaign.company(pc)) or campaign.track(pc).lethal == 1:
        return f"hurt {pc} 1 lethal"
    return f"wait 1m{whose(campaign, campaign.company(pc))}"


def _lost(campaign: Campaign) -> Card | None:
    if not (lost := [pc for pc in travel.without_a_trod(campaign) if campaign.travels(pc)]):
        return None
    they = listed(campaign.named(campaign.company(lost[0]))) or "They"
    body: list[StyledLine] = [[f"{they} must find another before travelling. How long that takes is your call."]]
    offers = [Offer("enter", "find a trod", f"travel find pc={lost[0]} {MORE}")]
    return Card("The trod is lost", body, offers, "ill")


def _passage(campaign: Campaign, passage: Passage) -> Card:
    body: list[StyledLine] = [[f"{clock.still_to_go(campaign, passage)}."]]
    if drained := clock.drain(campaign, passage.left, passage.who):
        soon = duration(clock.until_a_drain(campaign, passage))
        body.append(
            [Span(f"Off the path, the Thorns drain {listed(map(campaign.called, drained))}: next in {soon}.", "ill")]
        )
    if cost := passages.IF_STOPPED[passage.kind]:
        body.append([dim(f"If they stop there: {cost[0].lower()}{cost[1:]}")])
    astray = [pc for pc in passage.who if campaign.ground(pc).off_path and passage.kind != "path"]
    offers = [
        Offer("enter", "go on", "time on"),
        *[Offer("o", "find a path first", path_on(campaign, astray))] * bool(astray),
        Offer("X", "stop there", "time stop"),
    ]
    return Card("The clock has stopped", body, offers)


def _roll_line(campaign: Campaign, line: str) -> str:
    return f"{line} got={MORE}" if campaign.dice == "players" else line


def _rolling(campaign: Campaign, line: str, crowded: bool = False) -> list[Offer]:
    return [
        Offer("enter", "roll" if campaign.dice == "screen" else "their result", _roll_line(campaign, line)),
        Offer("=", "" if crowded else "type successes", f"{line} got={MORE}"),
        Offer("+", "modify", f"{line} {MORE}"),
    ]


def _chances(campaign: Campaign, working: Working, need: int = 0) -> list[StyledLine]:
    pool = rolls.pool_of(campaign, working.value)
    return [[Span(str(pool), "bold"), f": {rolls.odds(pool, need)}."], [dim(str(working))]]


def _drain(campaign: Campaign, minutes: int, who: list[str]) -> list[StyledLine]:
    """Said before the key is pressed, since a long walk can empty a mortal."""
    losses = [f"{campaign.called(pc)} {lost}" for pc, lost in clock.drain(campaign, minutes, who).items()]
    return [[Span(f"Off the path, this costs {listed(losses)} Integrity.", "ill")]] * bool(losses)


def _switch(campaign: Campaign, pc: str, line: str, on: bool) -> str:
    """For this traveller and those who are with them."""
    return f"{line} {'on' if on else 'off'}{whose(campaign, campaign.company(pc))}"


def _check(campaign: Campaign, check: Check) -> Card:
    more = len(campaign.checks) - 1
    title = sins.title(campaign, check) + f": {check.what}" * bool(check.what) + f" · {more} more to roll" * bool(more)
    offers = [*_rolling(campaign, "check roll"), Offer("z", "skip", "check skip")]
    return Card(title, _chances(campaign, sins.pool(campaign, check)), offers, "ill")


def _search(campaign: Campaign, hunt: Search) -> Card:
    if hunt.found:
        there = [
            pc
            for pc in campaign.travelling
            if campaign.at_found_gate(pc) and campaign.place(pc) == campaign.place(hunt.leader)
        ] or [hunt.leader]
        everyone = (
            ("all leave", "leave") if there == campaign.travelling else ("they leave", f"leave {','.join(there)}")
        )
        offers = [Offer("enter", *everyone), Offer("x", "some leave", f"leave {MORE}")]
        return Card("A way out", [["The gate is before them."]], [*offers, Offer("X", "stay", "seek end")], "good")
    need = search.goal(campaign, search.pace(hunt)) - hunt.total
    ground = campaign.ground(hunt.leader)
    offers = [
        *_rolling(campaign, "seek roll", crowded=True),
        Offer(
            "o",
            "find a path" if ground.off_path else "leave the path",
            path_on(campaign, campaign.company(hunt.leader))
            if ground.off_path
            else _switch(campaign, hunt.leader, "path", on=False),
        ),
        Offer(
            "v",
            "shake off pursuit" if ground.chased else "be chased",
            _switch(campaign, hunt.leader, "chased", not ground.chased),
        ),
        # These three lead the menu instead.
        Offer("K", "", "seek known", named="well-known-gate"),
        Offer("a", "", f"seek helper {MORE}", named="helpers"),
        Offer("f", "", f"seek ground {MORE}", named="familiar-ground"),
        *[Offer("A", "next group's search", "seek next")] * bool(campaign.other_searches),
        *[Offer("A", "another group searches", f"seek start {MORE}")]
        * (len(campaign.groups) > 1 and not campaign.other_searches),
        Offer("X", "end the search", "seek end"),
    ]
    title = f"{campaign.called(hunt.leader)} searches" + ", before help" * bool(hunt.helpers)
    chances = _chances(campaign, search.pool(campaign, hunt, hunt.leader), need)
    return Card(title, [*chances, *_drain(campaign, search.pace(hunt), search.searchers(campaign, hunt))], offers)


def _journey(campaign: Campaign, journey: Journey) -> Card:
    give_up = Offer("X", "give up", "travel end")
    back = Offer("o", "find a trod", path_on(campaign, campaign.company(journey.leader)), named="a-trod-is-found")
    found = [back] * campaign.ground(journey.leader).off_path
    if due := travel.next_roll(campaign, journey):
        offers = [*_rolling(campaign, "travel roll"), *found, give_up]
        return Card(f"To {journey.to}: {due[1]}", _chances(campaign, due[2]), offers)
    hours = travel.hours(campaign, journey)
    go = Offer("enter", "go", "travel go" if hours else f"travel go {MORE}")
    body: list[StyledLine] = [[f"It takes {travel.length(campaign, journey)}."]]
    body += _drain(campaign, hours.value * HOUR, campaign.company(journey.leader)) if hours else []
    return Card(f"To {journey.to}", body, [go, *found, give_up])


def _duel(campaign: Campaign, duel: Duel) -> Card:
    def form(name: str, working: Working, chance: float | None = None, against: str = "") -> StyledLine:
        chance = at_least(rolls.pool_of(campaign, working.value), 1) if chance is None else chance
        shown = f"chance die ({working.parts})" if working.value < 1 else str(working)
        return labelled(name, Span(f"{percent(chance):>4}  ", "bold"), dim(f"{shown}{against}"), width=6)

    attack, guard = duels.mind_pools(campaign, duel)
    body = [
        form("Body", duels.body_pool(campaign, duel)),
        form("Mind", attack, duels.mind_odds(campaign, attack, guard), f" against {guard.value}"),
        *[form("Hedge", duels.hedge_pool(campaign, duel))] * campaign.is_fae(duel.up),
    ]
    offers = [
        Offer("b", "body", _roll_line(campaign, "duel body")),
        Offer("m", "mind", _roll_line(campaign, "duel mind")),
        *[Offer("h", "Hedge", _roll_line(campaign, "duel hedge"))] * campaign.is_fae(duel.up),
        Offer("w", "weapon", f"duel body weapon={MORE}"),
        Offer("+", "modify", f"duel {MORE}"),
        Offer("o", "pass", "duel pass"),
        Offer("y", "yield", "duel yield"),
        Offer("X", "call off", "duel end"),
    ]
    return Card(f"{campaign.called(duel.up)}'s turn", body, offers, side_by_side=True)
