"""Lines for the search for a way out, and for travel."""

from gmscreen.engine import kinds
from gmscreen.engine.registry import ANYWAY, BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.games.fates_harvest.commands import arguments
from gmscreen.games.fates_harvest.rules import search, travel
from gmscreen.games.hedge.commands.arguments import GOT, HELPED, WILLPOWER

SEARCH = Topic("The search for a way out")
TRAVEL = Topic("Travel")
_GROUND = arg("familiarity", arguments.FAMILIARITY)

SEARCH.command(
    "seek start",
    "Start to search for a gate",
    arg("pc", arguments.INSIDER),
    _GROUND,
    option("helpers", arguments.INSIDER.several(), "who helps"),
    flag("known", "a well-known gate is near: +2"),
    option("limit", kinds.number("roll limit", 0, 99), "most rolls; none unless you say"),
)(search.start)
SEARCH.command("seek roll", "Make the next roll, and move the clock", DICE, GOT, BONUS, WILLPOWER, HELPED)(search.roll)
SEARCH.command("seek ground", "Change how well they know the ground", _GROUND)(search.set_ground)
SEARCH.command("seek known", "A well-known gate is near, or no longer")(search.toggle_known)
SEARCH.command("seek helper", "Someone joins the search, or stops helping", arg("pc", arguments.INSIDER))(
    search.toggle_helper
)
SEARCH.command("seek next", "Turn to another group's search")(search.take_turns)
SEARCH.command("seek end", "End the search")(search.end)

TRAVEL.command(
    "travel start", "Set out for somewhere", arg("pc", arguments.FAE), arg("to", kinds.name("destination")), ANYWAY
)(travel.start)
TRAVEL.command("travel roll", "Make the journey's next roll", DICE, GOT, BONUS, WILLPOWER)(travel.roll)


def _on_foot(context: arguments.Context) -> bool:
    journey = context.campaign.journey
    return journey is not None and travel.hours(context.campaign, journey) is None


TRAVEL.command("travel go", "Make the journey, and move the clock", optional("minutes", arguments.TIME, ask=_on_foot))(
    travel.go
)
TRAVEL.command(
    "travel find",
    "They find a trod again, in the time that you give",
    arg("minutes", arguments.TIME),
    option("pc", arguments.INSIDER, "whose group, in a split party"),
)(travel.find_trod)
TRAVEL.command("travel end", "Give the journey up")(travel.end)
