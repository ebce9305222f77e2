"""Lines for time: the Year, its hinge-days and its end."""

from collections.abc import Iterable

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Count
from gmscreen.engine.registry import Topic, arg, flag, optional
from gmscreen.games.daggerheart.rests import rest_lines as core
from gmscreen.games.daggerheart.rests import scenes
from gmscreen.games.salt_and_thorn import frame_picks
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.reckoning import reckoning
from gmscreen.games.salt_and_thorn.state import LONGEST_YEAR, Day, Move
from gmscreen.games.salt_and_thorn.wards import returns
from gmscreen.games.salt_and_thorn.year import gate, pace, year
from gmscreen.games.salt_and_thorn.year.day_page import day_page
from gmscreen.games.salt_and_thorn.year.previously_card import previously

TIME = Topic("Time")


def _year_moves(context: Context) -> Iterable[Choice]:
    """What the Year calls for now comes first, so that `y` and Enter is usually right."""
    now = context.campaign.year
    if now.today:
        yield Choice("end", f"End {year.DAY_NAMES[now.today]}", style="accent", line="hinge end")
    if gate.is_open(context.campaign) and context.campaign.here:
        yield Choice("cross", "Go home through the Hedge", "open", "good", line=f"cross {MORE}")
    for day in [] if now.today else year.due_days(now):
        yield Choice(f"begin-{day}", f"Begin {year.DAY_NAMES[day]}", "due", "accent", line=f"hinge begin {day}")
    if not now.left:
        yield Choice("endings", "The four endings", style="accent", line=f"show ending {MORE}")
    yield Choice("-1", "Tick the Year")
    yield Choice("+1", "Turn it back")
    yield Choice("night", "A night passes", line="night")
    yield Choice("read", "Read a hinge-day's page", line=f"show day {now.today or MORE}")
    yield Choice("begin", "Begin any hinge-day", line=f"hinge begin {MORE}")
    yield Choice("move", "Move a hinge-day", line=f"hinge move {MORE}")
    yield from (Choice(str(left), f"Set it to {left} left") for left in range(now.length, -1, -1))


_TICKS = kinds.COUNT.suggesting(_year_moves, "turn of the Year")


@TIME.command("year", "Set or change the ticks left in the Year", arg("count", _TICKS))
def count_year(move: Move, count: Count) -> None:
    year.count_year(move, count)


@TIME.command("hinge begin", "A hinge-day dawns: the oldest due, or any by name", optional("day", frame_picks.DAY))
def begin(move: Move, day: Day | None = None) -> Card:
    year.begin_day(move, day)
    returns.name_those_due(move, "hinge")
    now = move.campaign.year
    offers = [Offer("G", "read the day's page", f"show day {now.today}"), *returns.offers(move.campaign, "hinge")]
    if [kept for kept in now.kept if kept not in year.GREAT_HINGES] == [now.today]:
        move.say("The parish beats its bounds today.", "aside")
        offers.append(Offer("B", "read Beating the Bounds", "show card beating-the-bounds"))
    if year.debts_due(move.campaign):
        offers.append(Offer("L", "open the debts", "debts"))
    return Card("", offers=offers)


@TIME.command(
    "show day",
    "Read a hinge-day's page: its festival, what falls due and what could happen",
    arg("day", frame_picks.DAY),
    flag("ours", "our festival, though your prep has its own"),
    query=True,
)
def show_day(move: Move, day: Day, ours: bool = False) -> Card:
    return day_page(move, day, ours)


TIME.command("hinge end", "The hinge-day is over")(year.end_day)
TIME.command(
    "hinge move",
    "Move a hinge-day to another tick",
    arg("day", frame_picks.DAY),
    arg("left", kinds.number("number of ticks left", 0, LONGEST_YEAR, range(12, -1, -1))),
)(year.move_day)


@TIME.override(core.TIME["session"])
def session(move: Move) -> Card:
    reckoning.close_session(move)
    scenes.next_session(move)
    if warning := pace.warning(move.campaign):
        move.say(" ".join(warning), "ill")
    return previously(move.campaign, move.content)
