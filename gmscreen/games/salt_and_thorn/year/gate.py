"""The gate in the Hedge: what bars it, and what it would take to get out. No one leaves owing."""

from typing import Literal, NamedTuple

from gmscreen.engine.words import counted, titled
from gmscreen.games.salt_and_thorn.state import Campaign, Day, Ending

OPENS_ON: tuple[Day, ...] = ("midsummer", "michaelmas", "midwinter")
"""The great hinges after the crossing."""
Bar = Literal["day", "marks", "woes"]
_AFTER: dict[Ending, str] = {
    "pay": "The Hedge is open, and all is paid",
    "break": "The Hedge stands open for good",
    "out-bargain": "The Hedge stands open, fairly won",
    "call-in": "The Hedge is open, and he must pay",
    "enclosure": "The Hedge has grown, and is open",
}


class WayOut(NamedTuple):
    marks: int
    """Boxes still to mark, since a marked track clears only by coming due."""
    woes: int
    """Woes for the GM to claim, with the one that coming due will mint."""
    fear: int
    """A claim always costs 1."""


def bars(campaign: Campaign) -> list[Bar]:
    if campaign.year.ending:
        # With the account settled, nobody waits for a day.
        return []
    barred: dict[Bar, object] = {
        "day": campaign.year.today not in OPENS_ON,
        "marks": campaign.reckoning.marks,
        "woes": any(campaign.woes.values()),
    }
    return [bar for bar, holds in barred.items() if holds]


def is_open(campaign: Campaign) -> bool:
    return not bars(campaign)


def way_out(campaign: Campaign) -> WayOut:
    track = campaign.reckoning
    woes = sum(campaign.woes.values()) + bool(track.marks)
    return WayOut(-len(track.marks) % track.size, woes, fear=woes)


def _next_day(campaign: Campaign) -> str:
    """The name of the day on which it can open, which may be today. It is empty once all have gone by."""
    year = campaign.year
    days = [year.today] if year.today in OPENS_ON else [day for day in OPENS_ON if day not in year.kept]
    return titled(days[0]) if days else ""


def words(campaign: Campaign) -> str:
    """The whole of it, for the players as much as the GM. It lacks its last full stop."""
    barred, day, (marks, woes, fear) = bars(campaign), _next_day(campaign), way_out(campaign)
    if ending := campaign.year.ending:
        return _AFTER[ending]
    if not barred:
        return "The Hedge stands open"
    if not day:
        return "The Hedge is shut, and its last day has gone by"
    shut = f"The Hedge is shut until {day}" if "day" in barred else "The Hedge is shut, for no one leaves owing"
    if marks:
        spend = {1: "it", 2: "both Woes"}.get(woes, f"all {woes} Woes")
        boxes = counted(marks, "more box", "more boxes")
        return f"{shut}. To leave, mark {boxes}, which mints a Woe. Then the GM must spend {spend}, for {fear} Fear"
    return f"{shut}. To leave, you need the GM to spend {counted(woes, 'Woe')}, for {fear} Fear" if woes else shut


def in_brief(campaign: Campaign) -> tuple[str, ...]:
    """What a shut gate waits for, in fewer and fewer words."""
    barred, day, (marks, woes, fear) = bars(campaign), _next_day(campaign), way_out(campaign)
    if not barred:
        return ()
    if not day:
        return ("its last day has gone by",)
    if not woes:
        return (f"it opens at {day}",)
    owed = counted(woes, "Woe")
    if marks:
        whole = f"mark {counted(marks, 'more box', 'more boxes')}, then the GM must spend {owed}"
        shorter = f"mark {marks} more, then the GM spends {owed}", f"mark {marks} more, then GM spends {owed}"
        return f"{whole} ({fear} Fear)", whole, *shorter, f"mark {marks}, GM spends {owed}"
    whole = f"the GM must spend {owed}"
    return *[f"{whole}, and {day} must dawn"] * ("day" in barred), f"{whole} ({fear} Fear)", whole
