"""Daggerheart's panes, and where they go when there is no frame."""

from textual.geometry import Region, Size

from gmscreen.games.daggerheart.creatures import fighting
from gmscreen.games.daggerheart.keys import has_the_screen
from gmscreen.games.daggerheart.picks import Context
from gmscreen.widgets.daggerheart import fight
from gmscreen.widgets.daggerheart.countdowns import CountdownsPane, FoldedCountdownsPane, folded_countdowns
from gmscreen.widgets.daggerheart.fear import FearPane, fear_gauge
from gmscreen.widgets.daggerheart.foe_sheet import FoeSheetPane
from gmscreen.widgets.daggerheart.party import PartyPane
from gmscreen.widgets.daggerheart.roster import RosterPane
from gmscreen.widgets.daggerheart.seats import SeatsPane, has_a_row_each
from gmscreen.widgets.daggerheart.standing import StandingPane
from gmscreen.widgets.journal import JournalPane
from gmscreen.widgets.pane import Board, Spot, tabbed
from gmscreen.widgets.tonight import TonightPane


def _arrange(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    spots, room = _party(view, size, room)
    if has_the_screen(view):
        return spots | _fight(view, size, room)
    return spots | fight.with_sheet(view, _at_peace(view, size, room))


def _is_small(size: Size) -> bool:
    return size.width < 80 or size.height < 22


def _party(view: Context, size: Size, room: Region) -> tuple[dict[str, Spot], Region]:
    """A table beside the Fear. Short of room, the party is a strip of seats and Fear is left to the header."""
    if _is_small(size) or not has_a_row_each(view, size):
        return fight.seated(view, size, room)
    seats = len(view.campaign.party)
    two_each = size.width >= 100 and 2 * seats + 3 <= size.height * 3 // 8
    upper, rest = room.split_horizontal(max(8 + 3 * (size.height >= 44), (1 + two_each) * seats + 3))
    fear, party = upper.split_vertical(27 if size.width >= 118 else 18)
    return {"fear": Spot(fear), "party": Spot(party, keep=party.height)}, rest


def _fight(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    spots = {}
    if view.campaign.countdowns:
        strip, room = room.split_horizontal(len(folded_countdowns(view, size.width, 1 + (room.height >= 12))))
        spots["folded"] = Spot(strip)
    beside = {"standing": fight.standing_rows(view), "journal": size.height}
    return spots | fight.arrange(view, room, "countdowns" if _is_small(size) else "standing", beside)


def _at_peace(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    campaign = view.campaign
    # With nobody to fight, the scene has the adversaries' place.
    first, *last = ("adversaries", "tonight") if campaign.foes else ("tonight",)
    if _is_small(size):
        return tabbed(view, room, first, "countdowns", "standing", "journal", *last)
    roomy = size.width >= 100 and size.height >= 30
    if not roomy and campaign.story.scene and view.selected.get("pane") == "tonight":
        return tabbed(view, room, first, "standing", *last)
    lower, side = room.split_vertical(size.width * 3 // 5 + 4 * (not roomy))
    spots = _side(view, side)
    if not (roomy and campaign.standing) or lower.height < 16 or fighting(campaign, view.content):
        tabs = ("standing", first) if campaign.standing and not campaign.foes else (first, "standing")
        return spots | tabbed(view, lower, *tabs, *last)
    wanted = max(lower.height // 4, min(len(campaign.standing) + 2, lower.height // 3))
    upper, effects = lower.split_horizontal(-wanted)
    return spots | (tabbed(view, upper, first, *last) if last else {first: Spot(upper)}) | {"standing": Spot(effects)}


def _side(view: Context, region: Region) -> dict[str, Spot]:
    """The countdowns take what they need, and the journal has the rest."""
    running = len(view.campaign.countdowns)
    if not running:
        return {"journal": Spot(region)}
    if region.height < min(running, 8) + 6:
        return {"countdowns": Spot(region)}
    tall = 2 * running + 2 if 2 * running + 2 <= region.height // 2 else min(running + 2, region.height - 4)
    countdowns, journal = region.split_horizontal(tall)
    return {"countdowns": Spot(countdowns), "journal": Spot(journal)}


BOARD = Board(
    {
        "fear": FearPane,
        "party": PartyPane,
        "seats": SeatsPane,
        "adversaries": RosterPane,
        "sheet": FoeSheetPane,
        "folded": FoldedCountdownsPane,
        "countdowns": CountdownsPane,
        "standing": StandingPane,
        "journal": JournalPane,
        "tonight": TonightPane,
    },
    _arrange,
    fear_gauge,
    stays=True,
)
