"""Lines for the search for a way out, and for travel."""

from gmscreen.commands import kinds
from gmscreen.commands.fates_harvest import picks
from gmscreen.commands.hedge.picks import GOT, HELPED, WILLPOWER
from gmscreen.commands.registry import BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.rules.fates_harvest import search, travel

SEARCH = Topic("The search for a way out")
TRAVEL = Topic("Travel")
_GROUND = arg("familiarity", picks.FAMILIARITY)

SEARCH.command(
    "seek start",
    "Start to search for a gate",
    arg("pc", picks.INSIDER),
    _GROUND,
    option("helpers", picks.INSIDER.several(), "teamwork"),
    flag("known", "a well-known gate is near: +2"),
    option("limit", kinds.number("roll limit", 0, 99), "most rolls; none unless you say"),
)(search.start)
SEARCH.command("seek roll", "Make the next roll, and move the clock", DICE, GOT, BONUS, WILLPOWER, HELPED)(search.roll)
SEARCH.command("seek ground", "Change how well they know the ground", _GROUND)(search.set_ground)
SEARCH.command("seek known", "A well-known gate is near, or no longer")(search.toggle_known)
SEARCH.command("seek helper", "Someone joins the search, or stops helping", arg("pc", picks.INSIDER))(
    search.toggle_helper
)
SEARCH.command("seek end", "End the search")(search.end)

TRAVEL.command("travel start", "Set out for somewhere", arg("pc", picks.FAE), arg("to", kinds.name("destination")))(
    travel.start
)
TRAVEL.command("travel roll", "Make the journey's next roll", DICE, GOT, BONUS, WILLPOWER)(travel.roll)


def _on_foot(asking: picks.Asking) -> bool:
    journey = asking.campaign.journey
    return journey is not None and travel.hours(asking.campaign, journey) is None


TRAVEL.command("travel go", "Make the journey, and move the clock", optional("minutes", picks.TIME, ask=_on_foot))(
    travel.go
)
TRAVEL.command("travel end", "Give the journey up")(travel.end)
