"""Salt and Thorn's panes, and where they go."""

from textual.geometry import Region, Size

from gmscreen.games.daggerheart.creatures import fighting, is_down, is_place
from gmscreen.games.daggerheart.keys import has_the_screen
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.widgets.daggerheart import fight
from gmscreen.widgets.daggerheart.fear import fear_gauge
from gmscreen.widgets.daggerheart.roster import RosterPane
from gmscreen.widgets.journal import JournalPane
from gmscreen.widgets.pane import Board, Spot, tabbed
from gmscreen.widgets.salt_and_thorn.almanac import AlmanacPane, almanac_rows
from gmscreen.widgets.salt_and_thorn.core_panes import FoeSheetPane, StandingPane, ward_rows
from gmscreen.widgets.salt_and_thorn.party import PartyPane, SeatsPane
from gmscreen.widgets.salt_and_thorn.reckoning import ReckoningPane
from gmscreen.widgets.salt_and_thorn.taboos import TaboosPane
from gmscreen.widgets.salt_and_thorn.wheel import WheelPane
from gmscreen.widgets.salt_and_thorn.wishes import WishesPane
from gmscreen.widgets.tonight import TonightPane

# Any narrower, and the almanac's three panes would clip their words.
_LEAST_ALMANAC = 76
_LEAST_LOWER = 4
_LEAST_SCENE = 12


def _arrange(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    spots, room = fight.seated(view, size, room)
    roomy = size.width >= 100 and size.height >= 30
    campaign, foe = view.campaign, view.selected.get("foe", "")
    # Below the almanac, a small screen has no room for an environment's sheet.
    visiting = not roomy and view.selected.get("pane") == "adversaries" and is_place(campaign, view.content, foe)
    # The almanac is the frame's own face, so it stays until the GM turns to the adversaries.
    spots |= _fight(view, size, room) if has_the_screen(view) or visiting else _at_peace(view, size, room, roomy)
    if sheet := spots.get("sheet"):
        rows = 1 + len(ward_rows(view, sheet.region.width - 4))
        spots["sheet"] = sheet._replace(keep=0 if is_down(campaign, view.content, foe) else rows)
    return spots


def _at_peace(view: Context, size: Size, room: Region, roomy: bool) -> dict[str, Spot]:
    width, height = size
    tall = 10 + (height >= 30) + 2 * (height >= 36) + 2 * (height >= 44)
    if view.selected.get("pane") == "adversaries" and view.campaign.story.scene and not view.campaign.foes:
        # When the last adversary leaves, the scene has its place again.
        view = view._replace(selected={**view.selected, "pane": "tonight"})
    reading = view.selected.get("pane") == "tonight"
    if width < _LEAST_ALMANAC or room.height - tall < (_LEAST_SCENE if reading else _LEAST_LOWER):
        spots, lower = _folded(view, room)
    else:
        upper, lower = room.split_horizontal(tall)
        spots = _almanac(upper, roomy and width >= 160)
    tabs = ("taboos", "party", "standing", *["journal"] * ("journal" not in spots), "tonight")
    if not view.campaign.foes and (reading or not roomy):
        return spots | tabbed(view, lower, *tabs)
    if not roomy:
        return spots | tabbed(view, lower, *tabs, "adversaries")
    left, right = lower.split_vertical(62 if 118 <= width < 140 else min(width // 2, 80))
    if not view.campaign.foes:
        # The scene has the adversaries' place, and the whole width when the GM turns to it.
        return spots | tabbed(view, left, *tabs) | {"tonight": Spot(right)}
    spots |= tabbed(view, left, *tabs, *["adversaries"] * bool(fighting(view.campaign, view.content)))
    return spots | fight.with_sheet(view, {"adversaries": Spot(right)})


def _folded(view: Context, room: Region) -> tuple[dict[str, Spot], Region]:
    rows = almanac_rows(view.campaign, room.width, 3 if room.height >= 14 else 2)
    upper, rest = room.split_horizontal(min(room.height, len(rows)))
    return {"almanac": Spot(upper)}, rest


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
        spots, rest = _folded(view, room)
    beside = {"standing": fight.standing_rows(view), "journal": 0 if "journal" in spots else size.height}
    return spots | fight.arrange(view, rest, "taboos", beside)


BOARD = Board(
    {
        "reckoning": ReckoningPane,
        "wishes": WishesPane,
        "wheel": WheelPane,
        "taboos": TaboosPane,
        "almanac": AlmanacPane,
        "adversaries": RosterPane,
        "sheet": FoeSheetPane,
        "party": PartyPane,
        "standing": StandingPane,
        "journal": JournalPane,
        "tonight": TonightPane,
        "seats": SeatsPane,
    },
    _arrange,
    fear_gauge,
    stays=True,
)
