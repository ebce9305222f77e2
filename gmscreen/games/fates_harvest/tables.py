"""The game's tables. Time is counted in minutes."""

from typing import Literal, NamedTuple

from gmscreen.engine.words import counted

HOUR = 60
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY
SECONDS_A_TURN = 3
SHAPING_WYRD = 7
SCENE_LONG_WYRD = 5
ENTRY_SIN = 10
MIND_SIN = 8
LOOPTROD = "H01-H12"

Familiarity = Literal["home", "known", "seldom", "once", "unfamiliar"]
Change = Literal["cosmetic", "small", "notable", "impressive", "path"]
Ending = Literal["first-blood", "unconscious", "death", "broken", "yield"]


class Band(NamedTuple):
    """A stretch of time inside, and the successes that it takes to find a gate."""

    last: int | None
    """Its last minute."""
    goal: int
    label: str


BANDS = (
    Band(HOUR - 1, 2, "<1h"),
    Band(8 * HOUR, 5, "8h"),
    Band(DAY, 8, "24h"),
    Band(2 * DAY, 10, "48h"),
    Band(WEEK, 15, "week"),
    Band(None, 20, "more"),
)
PACES: dict[Familiarity, tuple[int, str]] = {
    "home": (1, "own streets or domain"),
    "known": (10, "hometown or ally's"),
    "seldom": (30, "seldom visited"),
    "once": (HOUR, "seen once, or described"),
    "unfamiliar": (3 * HOUR, "new, or a foe's"),
}
CHANGES: dict[Change, tuple[int, str]] = {
    "cosmetic": (0, "looks alone"),
    "small": (-1, "a chill, a hush"),
    "notable": (-2, "worth 2 dice to someone"),
    "impressive": (-3, "worth 3 or 4 dice"),
    "path": (-5, "a new path, or a dead end"),
}
STAYS = (
    (DAY, 1, "a day inside"),
    (3 * DAY, 1, "3 days inside"),
    (WEEK, 2, "a week inside"),
    (2 * WEEK, 3, "two weeks inside"),
    (MONTH, 4, "a month inside"),
)
ENDINGS: dict[Ending, str] = {
    "first-blood": "to first blood",
    "unconscious": "until one falls",
    "death": "to the death",
    "broken": "until a will breaks",
    "yield": "until one yields",
}


class Trace(NamedTuple):
    feet: int
    lingers: str
    trackers: int
    looks: str


def band_at(minutes: int) -> Band:
    return next(band for band in BANDS if band.last is None or minutes <= band.last)


def trace_of(wyrd: int) -> Trace:
    if wyrd <= 2:
        return Trace(50, "10 min", 1, "slight touches")
    if wyrd <= 4:
        return Trace(100, "30 min", 2, "tricks of the eye")
    return Trace(500, "1 h or the scene", 3, "the Thorns themselves waver")


def trace_minutes(wyrd: int) -> int:
    return 10 if wyrd <= 2 else 30 if wyrd <= 4 else HOUR


def sin_dice(level: int) -> int:
    """The ladder of sins: the graver the sin, the lower its level and the fewer the dice."""
    return 5 if level >= 9 else 4 if level >= 7 else 3 if level >= 4 else 2


def stay_bonuses(minutes: int, add_up: bool) -> list[tuple[int, str]]:
    """What time inside gives to shaping."""
    reached = [(dice, words) for least, dice, words in STAYS if minutes >= least]
    return reached if add_up else reached[-1:]


def duration(minutes: int) -> str:
    """Hours up to 48, as the goals count them, and days after that."""
    days, rest = divmod(minutes, DAY) if minutes > 2 * DAY else (0, minutes)
    hours, odd = divmod(rest, HOUR)
    parts = (
        [counted(days, "day")] * bool(days)
        + [counted(hours, "hour")] * bool(hours)
        + [counted(odd, "minute")] * bool(odd)
    )
    return " ".join(parts) or "0 minutes"
