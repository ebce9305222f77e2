"""Lines for the trods that the campaign keeps."""

import re
from collections.abc import Iterator

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Kind
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg, option
from gmscreen.engine.text import Span, StyledLine, dim, joined
from gmscreen.games.changeling import picks
from gmscreen.games.changeling.chases import trods
from gmscreen.games.changeling.state import FARTHEST, MOST_DOTS, Move, Trod

TRODS = Topic("Trods")


def _read_miles(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,7}(\.[0-9]{1,3})?", plain := text.replace(",", "")) or float(plain) > FARTHEST:
        raise Refused(f"The distance is a number of miles up to {FARTHEST:,}, such as 0.5 or 50, not “{text}”.")
    return float(plain)


_MILES = Kind("miles it spans", _read_miles, kinds.plain_choices([0.5, 5, 50, 500, 5000]))
_MILES.in_figures = True
_CARE = {"+2": "cherished", "+1": "well kept", "0": "ordinary", "-1": "patchy", "-2": "neglected", "-3": "abandoned"}
_UPKEEP = kinds.number("upkeep", trods.ABANDONED, 2).suggesting(
    kinds.fixed(Choice(n, n, care) for n, care in _CARE.items())
)
_DETAILS = (
    option("upkeep", _UPKEEP, "how well it is kept"),
    option("start", kinds.name("place"), "one end"),
    option("end", kinds.name("place"), "the other end"),
)
_TROD = arg("trod", picks.TROD)

TRODS.command(
    "trod add", "Keep a trod: its name, then miles", arg("name", kinds.name()), arg("miles", _MILES), *_DETAILS
)(trods.add)
TRODS.command(
    "trod edit",
    "Change a trod",
    _TROD,
    option("miles", _MILES, "miles it spans"),
    *_DETAILS,
    option("name", kinds.name(), "a new name"),
)(trods.edit)
TRODS.command("trod remove", "Forget a trod", _TROD)(trods.remove)
TRODS.command("milestone add", "Name a trod's next milestone", _TROD, arg("place", kinds.text("place")))(
    trods.name_milestone
)
TRODS.command(
    "milestone drop", "Drop a milestone's name", _TROD, arg("number", kinds.number("milestone", 1, MOST_DOTS))
)(trods.drop_milestone)


def route(trod: Trod) -> StyledLine:
    start, *milestones, end = trods.stops(trod)
    stops = [(start, "one end"), *((name, "unnamed milestone") for name in milestones), (end, "the other end")]
    return joined(([Span(name) if name else dim(f"({blank})")] for name, blank in stops), Span(" → ", "faint"))


@TRODS.command("show trod", "Read a trod", _TROD, query=True)
def show(move: Move, trod: str) -> Card:
    kept = move.campaign.trods[trod]
    offers = [
        Offer("enter", "walk it", f"walk start {trod}"),
        Offer("w", "who walks, and from where", f"walk start {trod} {MORE}"),
        Offer("c", "a chase along it", f"chase trod={trod} {MORE}", "travel-it"),
        Offer("m", "name a milestone", f"milestone add {trod} {MORE}"),
        Offer("M", "drop one", f"milestone drop {trod} {MORE}"),
        Offer("e", "edit", f"trod edit {trod} {MORE}"),
        Offer("X", "forget", f"trod remove {trod}"),
    ]
    return Card(kept.name, [[f"It has {trods.rating(kept)}."], route(kept)], offers)


def findable(context: picks.Context) -> Iterator[Choice]:
    for id_, trod in context.campaign.trods.items():
        yield Choice(id_, trod.name, "trod", about=[*filter(None, trods.stops(trod))], line=f"show trod {id_}")


_MENU = kinds.menu("trod", lambda context: [*findable(context), Choice("new", "A new trod", line=f"trod add {MORE}")])


TRODS.menu("trods", "The trods that you keep", arg("which", _MENU))
