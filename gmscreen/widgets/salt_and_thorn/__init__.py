"""Salt and Thorn's panes, and where they go."""

from textual.geometry import Region, Size

from gmscreen.games.salt_and_thorn.commands.frame_arguments import Context
from gmscreen.widgets.daggerheart.fear import fear_gauge
from gmscreen.widgets.daggerheart.seats import seat_rows
from gmscreen.widgets.journal import JournalPane
from gmscreen.widgets.pane import Board, Spot, tabbed
from gmscreen.widgets.salt_and_thorn.core_panes import AdversariesPane, StandingPane
from gmscreen.widgets.salt_and_thorn.party import PartyPane, SeatsPane
from gmscreen.widgets.salt_and_thorn.reckoning import ReckoningPane
from gmscreen.widgets.salt_and_thorn.taboos import TaboosPane
from gmscreen.widgets.salt_and_thorn.wheel import WheelPane
from gmscreen.widgets.salt_and_thorn.wishes import WishesPane

# Squeezed below this by a card or the prompt, the lower panes give way to it altogether.
_LEAST_LOWER = 7


def _arrange(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    width, height = size
    roomy = width >= 100 and height >= 30
    upper, rest = room.split_horizontal(min(room.height, 10 + (height >= 30) + 2 * (height >= 36) + 2 * (height >= 44)))
    lower, seats = rest.split_horizontal(max(0, rest.height - seat_rows(view, width, roomy)))
    gives_way = lower.height < (_LEAST_LOWER if height - room.bottom > 4 else 3)
    if gives_way:
        seats = seats.translate((0, -lower.height))
    spots = {"seats": Spot(seats)}
    if roomy and width >= 160:
        upper, journal = upper.split_vertical(120)
        spots["journal"] = Spot(journal)
    reckoning, others = upper.split_vertical(45 if upper.width >= 118 else 24 + max(0, upper.width - 80) // 6)
    wheel_width = 39 if upper.width >= 118 else 37 if upper.width >= 97 else min(27, others.width // 2)
    wishes, wheel = others.split_vertical(others.width - wheel_width)
    spots |= {"reckoning": Spot(reckoning), "wishes": Spot(wishes), "wheel": Spot(wheel)}
    if gives_way:
        return spots
    more = ("party", "standing") if "journal" in spots else ("party", "standing", "journal")
    if not roomy:
        return spots | tabbed(view, lower, "taboos", "adversaries", *more)
    left, right = lower.split_vertical(62 if 118 <= width < 140 else min(width // 2, 80))
    return spots | tabbed(view, left, "taboos", *more) | {"adversaries": Spot(right)}


BOARD = Board(
    {
        "reckoning": ReckoningPane,
        "wishes": WishesPane,
        "wheel": WheelPane,
        "taboos": TaboosPane,
        "adversaries": AdversariesPane,
        "party": PartyPane,
        "standing": StandingPane,
        "journal": JournalPane,
        "seats": SeatsPane,
    },
    _arrange,
    fear_gauge,
)
