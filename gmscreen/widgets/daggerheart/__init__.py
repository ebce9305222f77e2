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
from gmscreen.widgets.daggerheart.seats import FightersPane, SeatsPane, seat_rows
from gmscreen.widgets.daggerheart.standing import StandingPane
from gmscreen.widgets.journal import JournalPane
from gmscreen.widgets.pane import Board, Spot, tabbed
from gmscreen.widgets.tonight import TonightPane

# Squeezed below this by a card or the prompt, the lower panes give way to it altogether.
_LEAST_LOWER = 4


def _arrange(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    if has_the_screen(view):
        return _fight(view, size, room)
    return fight.with_sheet(view, _at_peace(view, size, room))


def _fight(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    """Given room, Fear and the party stay as they were. Otherwise the party is a strip. Countdowns are folded."""
    running, back = len(view.campaign.countdowns), "countdowns" if _is_small(size) else "standing"
    tall = len(view.campaign.party) + 3
    spots: dict[str, Spot] = {}
    if whole := size.width >= 100 and size.height - max(8, tall) >= 26:
        upper, room = room.split_horizontal(max(8, tall if size.height < 44 else min(2 * tall - 3, size.height // 3)))
        if size.width >= 160:
            upper, side = upper.split_vertical(size.width * 2 // 3)
            spots["countdowns"] = Spot(side)
        fear, party = upper.split_vertical(27 if size.width >= 118 else 18)
        spots |= {"fear": Spot(fear), "party": Spot(party)}
    if running and "countdowns" not in spots:
        strip, room = room.split_horizontal(len(folded_countdowns(view, size.width, 1 + (room.height >= 16))))
        spots["folded"] = Spot(strip)
    beside = {"standing": fight.standing_rows(view), "journal": size.height}
    return spots | (fight.arrange if whole else fight.with_party)(view, room, back, beside)


def _is_small(size: Size) -> bool:
    return size.width < 80 or size.height < 22


def _at_peace(view: Context, size: Size, room: Region) -> dict[str, Spot]:
    width, height = size
    if _is_small(size):
        return _small(view, room)
    roomy = width >= 100 and height >= 30
    spots: dict[str, Spot] = {}
    if roomy and width >= 160:
        room, side = room.split_vertical(width * 2 // 3)
        spots = _side(view, side)
    seats = len(view.campaign.party)
    wanted = 3 * seats + 2 if height >= 44 else 2 * seats + 3 if roomy else 0
    tall = max(8 + 3 * (height >= 44), wanted if wanted <= height * 2 // 5 else 0, min(seats + 3, height // 2))
    upper, lower = room.split_horizontal(min(tall, room.height))
    fear, party = upper.split_vertical(27 if width >= 118 else 18)
    spots |= {"fear": Spot(fear), "party": Spot(party)}
    if lower.height < _LEAST_LOWER:
        # The side column, where there is one, runs to the foot of the room.
        tall = room.height if "countdowns" in spots else upper.height
        return spots | {"fear": Spot(fear._replace(height=tall)), "party": Spot(party._replace(height=tall))}
    if "countdowns" not in spots:
        lower, side = lower.split_vertical(width * 3 // 5 + 4 * (not roomy))
        spots |= _side(view, side)
    if not roomy or lower.height < 16 or fighting(view.campaign, view.content):
        return spots | tabbed(view, lower, "adversaries", "standing", "tonight")
    foes, effects = lower.split_horizontal(
        -max(lower.height // 4, min(len(view.campaign.standing) + 2, lower.height // 3))
    )
    return spots | tabbed(view, foes, "adversaries", "tonight") | {"standing": Spot(effects)}


def _side(view: Context, region: Region) -> dict[str, Spot]:
    """The countdowns take what they need, and the journal has the rest."""
    running = len(view.campaign.countdowns)
    if region.height < max(1, min(running, 8)) + 6:
        return {"countdowns": Spot(region)}
    tall = 2 * running + 2 if 2 * running + 2 <= region.height // 2 else min(running + 2, region.height - 4)
    countdowns, journal = region.split_horizontal(max(3, tall))
    return {"countdowns": Spot(countdowns), "journal": Spot(journal)}


def _small(view: Context, room: Region) -> dict[str, Spot]:
    """Fear is left to the header, and a large party to a strip of seats."""
    seats = len(view.campaign.party)
    id_, tall = ("party", seats + 3) if seats <= 5 else ("seats", seat_rows(view, room.width, roomy=False))
    upper, lower = room.split_horizontal(min(tall, room.height))
    if lower.height < _LEAST_LOWER:
        return {id_: Spot(upper)}
    return {id_: Spot(upper)} | tabbed(view, lower, "adversaries", "countdowns", "standing", "journal", "tonight")


BOARD = Board(
    {
        "fear": FearPane,
        "party": PartyPane,
        "seats": SeatsPane,
        "fighters": FightersPane,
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
)
