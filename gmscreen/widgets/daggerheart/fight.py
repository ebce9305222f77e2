"""When a fight has the screen, and where its panes go."""

from collections.abc import Callable, Mapping, Sequence

from textual.geometry import Region, Size

from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import counted
from gmscreen.games.daggerheart.picks import Context
from gmscreen.games.daggerheart.state.scene import Countdown
from gmscreen.widgets.daggerheart.roster import IN_VIEW
from gmscreen.widgets.daggerheart.seats import seat_rows
from gmscreen.widgets.fitting import Row, clip, flow, width_of
from gmscreen.widgets.pane import Spot

_SIDE_BY_SIDE = 76
_LEAST_PANE = 4


def with_sheet(view: Context, spots: Mapping[str, Spot]) -> dict[str, Spot]:
    """The adversaries' place, where they have one, is shared with the selected one's sheet."""
    if "adversaries" not in spots:
        return dict(spots)
    region, tabs, _ = spots["adversaries"]
    if tabs and _split(view, region):
        # Beside the sheet, there is room to name only the next tab.
        tabs = ("adversaries", tabs[(tabs.index("adversaries") + 1) % len(tabs)])
    return {**spots, **_roster_and_sheet(view, region, tabs)}


def _split(view: Context, region: Region) -> bool:
    return bool(view.campaign.foes) and region.width >= _SIDE_BY_SIDE


def _roster_and_sheet(view: Context, region: Region, tabs: tuple[str, ...]) -> dict[str, Spot]:
    count = len(view.campaign.foes)
    if _split(view, region):
        # Short names leave more of a narrow screen to the sheet.
        names = max(width_of([foe.name]) for foe in view.campaign.foes.values())
        wanted = max(58 if region.width >= 116 else 40, region.width * 2 // 5, names + 30 + 12 * (region.width >= 100))
        roster, sheet = region.split_vertical(min(wanted, max(46, region.width // 2), 76))
    elif count and region.height >= 2 * _LEAST_PANE:
        most = max(region.height // 2, min(IN_VIEW + 2, region.height - _LEAST_PANE))
        # The sheet is above, since cards cover the screen from below.
        sheet, roster = region.split_horizontal(-min(count + 2 + 3 * (region.height >= count + 16), most))
    else:
        return {"adversaries": Spot(region, tabs)}
    return {"adversaries": Spot(roster, tabs), "sheet": Spot(sheet, keep=2)}


def arrange(view: Context, room: Region, back: str, beside: Mapping[str, int]) -> dict[str, Spot]:
    """Tab leads to `back`. The panes `beside` have what the roster leaves, each up to the rows that it wants."""
    tabs = ("adversaries", back)
    spots = _roster_and_sheet(view, room, tabs)
    if not _split(view, room):
        return spots
    column = spots["adversaries"].region
    count = len(view.campaign.foes)
    # Borders, headings and the foot, and a second row for some with conditions.
    tall = count + 6 + min(count // 2, 2) + (column.height >= 20)
    last = "adversaries"
    for id_, wanted in beside.items():
        if wanted and column.height - tall >= min(wanted, _LEAST_PANE + 1):
            above, column = column.split_horizontal(tall)
            spots[last] = spots[last]._replace(region=above)
            spots[id_], last, tall = Spot(column), id_, wanted
    return spots


def seated(view: Context, size: Size, room: Region) -> tuple[dict[str, Spot], Region]:
    """The party's seats at the top, where no card covers them, and the room below."""
    seats, rest = room.split_horizontal(min(room.height, seat_rows(view, size)))
    return {"seats": Spot(seats, keep=seats.height)}, rest


def standing_rows(view: Context) -> int:
    count = len(view.campaign.standing)
    return count and 3 + min(2 * count, 8)


def folded(
    items: Callable[[int], Sequence[StyledLine]], running: Mapping[str, Countdown], width: int, most: int
) -> list[Row]:
    """A frame's items, at a terseness of 0 to 2, and the countdowns. Rows are added before anything is cut."""
    counts = len(running)
    forms = [(terse, 40, counts, tall) for tall in range(1, most + 1) for terse in range(2 + (tall > 1))]
    forms += [
        (2, 40, counts, most),
        (2, 12, counts, most),
        *((2, 8, shown, most) for shown in range(min(counts, 20), -1, -1)),
    ]
    for terse, letters, shown, tall in forms:
        clocks = [_clock(id_, each, letters) for id_, each in list(running.items())[:shown]]
        more = [[Span(f"+{counted(counts - shown, 'countdown')}", "dim", f"countdowns {MORE}")]] * (shown < counts)
        if len(rows := flow([*items(terse), *clocks, *more], width - 2, "  " if terse == 2 else "   ")) <= tall:
            break
    return [[Span(" "), *row] for row in rows[:most]]


def _clock(id_: str, countdown: Countdown, letters: int) -> StyledLine:
    left = f" {countdown.left}{' left' * (letters > 12)}" if countdown.left else " spent"
    line = [*clip([dim(countdown.name)], letters), Span(left, "bold ill" if countdown.left == 1 else "bold accent")]
    return [span._replace(click=f"countdown tick {id_} {MORE}") for span in line]
