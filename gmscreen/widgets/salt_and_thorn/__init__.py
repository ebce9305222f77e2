"""Salt and Thorn's panes, and where they go."""

from textual.geometry import Region, Size

from gmscreen.games.daggerheart.creatures import fighting
from gmscreen.games.daggerheart.keys import has_the_screen
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.widgets.daggerheart import fight
from gmscreen.widgets.daggerheart.fear import fear_gauge
from gmscreen.widgets.daggerheart.seats import seat_rows
from gmscreen.widgets.journal import JournalPane
from gmscreen.widgets.pane import Board, Spot, tabbed
from gmscreen.widgets.salt_and_thorn.almanac import AlmanacPane, almanac_rows
from gmscreen.widgets.salt_and_thorn.core_panes import FoeSheetPane, RosterPane, StandingPane
from gmscreen.widgets.salt_and_thorn.party import FightersPane, PartyPane, SeatsPane
from gmscreen.widgets.salt_and_thorn.reckoning import ReckoningPane
from gmscreen.widgets.salt_and_thorn.taboos import TaboosPane
from gmscreen.widgets.salt_and_thorn.wheel import WheelPane
from gmscreen.widgets.salt_and_thorn.wishes import WishesPane
from gmscreen.widgets.tonight import TonightPane

# Squeezed below this by a card or the prompt, the lower panes give way to it altogether.
_LEAST_LOWER = 7
# Any narrower, and the almanac's three panes would clip their words.
_LEAST_ALMANAC = 76


def _arrange(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    # The almanac is the frame's own face, so it stays until the GM turns to the adversaries.
    if has_the_screen(view):
        return _fight(view, size, room)
    width, height = size
    roomy = width >= 100 and height >= 30
    folds, tall = width < _LEAST_ALMANAC, 10 + (height >= 30) + 2 * (height >= 36) + 2 * (height >= 44)
    upper, rest = room.split_horizontal(min(room.height, len(almanac_rows(view.campaign, width, 3)) if folds else tall))
    lower, seats = rest.split_horizontal(max(0, rest.height - seat_rows(view, width, roomy)))
    gives_way = lower.height < (_LEAST_LOWER if height - room.bottom > 5 else 3)
    if gives_way:
        seats = seats.translate((0, -lower.height))
    spots = {"seats": Spot(seats)} | ({"almanac": Spot(upper)} if folds else _almanac(upper, roomy and width >= 160))
    if gives_way:
        return spots
    tabs = ("taboos", "party", "standing", *["journal"] * ("journal" not in spots), "tonight")
    if not roomy:
        return spots | fight.with_sheet(view, tabbed(view, lower, *tabs, "adversaries"))
    left, right = lower.split_vertical(62 if 118 <= width < 140 else min(width // 2, 80))
    spots |= tabbed(view, left, *tabs, *["adversaries"] * bool(fighting(view.campaign, view.content)))
    return spots | fight.with_sheet(view, {"adversaries": Spot(right)})


def _almanac(upper: Region, journal: bool) -> dict[str, Spot]:
    spots = {}
    if journal:
        upper, side = upper.split_vertical(120)
        spots["journal"] = Spot(side)
    reckoning, others = upper.split_vertical(45 if upper.width >= 118 else 24 + max(0, upper.width - 80) // 6)
    wheel_width = 39 if upper.width >= 118 else 37 if upper.width >= 97 else min(27, others.width // 2)
    wishes, wheel = others.split_vertical(others.width - wheel_width)
    return spots | {"reckoning": Spot(reckoning), "wishes": Spot(wishes), "wheel": Spot(wheel)}


def _fight(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    """The almanac is folded, unless the screen is tall enough for both."""
    if size.height >= 46 and size.width >= _LEAST_ALMANAC:
        upper, rest = room.split_horizontal(14)
        spots = _almanac(upper, journal=size.width >= 160)
    else:
        rows = almanac_rows(view.campaign, size.width, 3 if room.height >= 16 else 2)
        upper, rest = room.split_horizontal(len(rows))
        spots = {"almanac": Spot(upper)}
    beside = {"standing": fight.standing_rows(view), "journal": 0 if "journal" in spots else size.height}
    return spots | fight.with_party(view, rest, "taboos", beside)


BOARD = Board(
    {
        "reckoning": ReckoningPane,
        "wishes": WishesPane,
        "wheel": WheelPane,
        "taboos": TaboosPane,
        "almanac": AlmanacPane,
        "adversaries": RosterPane,
        "sheet": FoeSheetPane,
        "fighters": FightersPane,
        "party": PartyPane,
        "standing": StandingPane,
        "journal": JournalPane,
        "tonight": TonightPane,
        "seats": SeatsPane,
    },
    _arrange,
    fear_gauge,
)
