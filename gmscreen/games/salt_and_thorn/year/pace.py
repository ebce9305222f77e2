"""How fast this table spends the Year, against the number of game sessions that the GM wants."""

import math
from fractions import Fraction
from typing import NamedTuple

from gmscreen.engine.words import counted
from gmscreen.games.salt_and_thorn.state import LONGEST_YEAR, Campaign, Pace


class Forecast(NamedTuple):
    played: int
    rate: Fraction
    """Ticks a session."""
    sessions_left: int

    @property
    def last_session(self) -> int:
        return self.played + self.sessions_left


def _played(campaign: Campaign) -> int:
    """The session in hand counts once the Year has ticked in it, or it has been wrapped up."""
    now = str(campaign.session)
    if any(pace.ticks for pace in campaign.pace.values()):
        under_way = campaign.pace.get(now, Pace()).ticks > 0
    else:
        # An older or a hand-written campaign does not say when its ticks fell.
        under_way = campaign.scene > 1
    return campaign.session - (not under_way and now not in campaign.story.stopped)


def forecast(campaign: Campaign) -> Forecast | None:
    """There is no pace until a session has ended and a tick has been spent."""
    year = campaign.year
    spent = year.length - year.left
    if not spent or (campaign.session == 1 and "1" not in campaign.story.stopped):
        return None
    played = _played(campaign)
    rate = Fraction(spent, max(1, played - (campaign.last_year_ended or 0)))
    return Forecast(played, rate, math.ceil(year.left / rate))


def sessions_left(campaign: Campaign) -> int | None:
    return ahead.sessions_left if (ahead := forecast(campaign)) else None


def ticks_a_session(rate: Fraction) -> str:
    if rate < Fraction(3, 4):
        return f"a tick every {round(float(1 / rate), 1):g} sessions"
    ticks = round(float(rate), 1)
    return f"{ticks:g} {'tick' if ticks == 1 else 'ticks'} a session"


def better_length(campaign: Campaign) -> int | None:
    """The length at which the Year would end in the session wanted, if that is not its length now."""
    ahead, wanted, year = forecast(campaign), campaign.settings.sessions, campaign.year
    if not (ahead and wanted and year.left) or wanted == ahead.last_session or wanted <= ahead.played:
        return None
    left = max(1, math.floor(ahead.rate * (wanted - ahead.played)))
    length = min(LONGEST_YEAR, year.length - year.left + left)
    return None if length == year.length else length


def warning(campaign: Campaign) -> tuple[str, str] | None:
    """If the Year will end too soon or too late: that, and what to do about it."""
    ahead, wanted, left = forecast(campaign), campaign.settings.sessions, campaign.year.left
    if not (ahead and wanted and left):
        return None
    soon = ahead.last_session < wanted
    fault = f"The Year will end too {'soon' if soon else 'late'}: in session {ahead.last_session}, not {wanted}."
    if wanted <= ahead.played:
        return fault, f"Spend its last {counted(left, 'tick')} now, or plan for more sessions."
    if (length := better_length(campaign)) is None:
        return None
    how = "fewer long rests" if soon else "more long rests and Woes that worsen the countryside"
    aim = ticks_a_session(Fraction(left, wanted - ahead.played))
    return fault, f"Aim for {aim}, with {how}, or make the Year {counted(length, 'tick')} long."
