"""The Reckoning, the Wishes and Woes that it mints, and how often it comes due."""

from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.move import Count, Refused, put
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.content import TYPES, Type
from gmscreen.games.salt_and_thorn.last_night.endings import broken
from gmscreen.games.salt_and_thorn.state import Campaign, Cause, Move, Pace, Reckoning

MOST_WOES = 99


def mark(move: Move, type_: Type, boxes: int, cause: Cause) -> None:
    if broken(move.campaign):
        return
    track = move.campaign.reckoning
    pace = _pace(move.campaign)
    _keep_pace(move, replace(pace, marks=put(pace.marks, cause, pace.marks.get(cause, 0) + boxes)))
    marks = track.marks + (type_,) * boxes
    filled = f" ({len(marks)} of {track.size})" if len(marks) < track.size else ""
    move.announce(f"Marks {type_.title()}{f' ×{boxes}' if boxes > 1 else ''}{filled}.")
    _lay_track(move, replace(track, marks=marks))


def unmark(move: Move) -> None:
    track = move.campaign.reckoning
    if not track.marks:
        raise Refused("No box is marked. To take back a Reckoning that came due, undo.")
    move.update(reckoning=replace(track, marks=track.marks[:-1]))
    move.announce(f"Unmarks {track.marks[-1].title()} ({len(track.marks) - 1} of {track.size}).")


def resize(move: Move, size: int) -> None:
    move.announce(f"The Reckoning has {size} boxes.")
    _lay_track(move, replace(move.campaign.reckoning, size=size))


def _lay_track(move: Move, track: Reckoning) -> None:
    marks = track.marks
    while len(marks) >= track.size:
        come_due(move, marks[track.size - 1])
        marks = marks[track.size :]
    move.update(reckoning=replace(track, marks=marks))
    if marks and marks != track.marks:
        move.announce(f"Carried over: {', '.join(mark.title() for mark in marks)}.")
    if one_short(move.campaign):
        move.announce("The next mark brings it due.", "ill")


def one_short(campaign: Campaign) -> bool:
    return len(campaign.reckoning.marks) == campaign.reckoning.size - 1


def come_due(move: Move, type_: Type) -> None:
    move.record(facts.CameDue(type_), "banner")
    wishes = move.campaign.wishes
    if type_ in wishes:
        move.record(facts.WishLost(type_), "ill")
    move.update(wishes=tuple(each for each in TYPES if each in wishes or each == type_))
    add_woes(move, type_, 1)
    pace = _pace(move.campaign)
    _keep_pace(move, replace(pace, came_due=pace.came_due + 1))


def mint_woe(move: Move, type_: Type) -> None:
    """A direct Woe, which brings no Wish."""
    if broken(move.campaign):
        return
    add_woes(move, type_, 1)
    move.announce(f"A {type_.title()} Woe stands.", "ill")


def set_woes(move: Move, type_: Type, count: Count) -> None:
    """For when the table and the screen disagree, as is `set_wish`. Neither costs anything, or tells any story."""
    was = move.campaign.woes.get(type_, 0)
    now = min(MOST_WOES, count.applied(was, MOST_WOES, f"The count of {type_.title()} Woes"))
    add_woes(move, type_, now - was)
    move.say(f"{type_.title()} Woes: {now}.")


def set_wish(move: Move, type_: Type, count: Count) -> None:
    wishes = move.campaign.wishes
    if (now := count.applied(int(type_ in wishes), 1, f"The count of {type_.title()} Wishes")) > 1:
        raise Refused(f"A {type_.title()} Wish stands already, and only one of a type can.")
    move.update(wishes=tuple(each for each in TYPES if (now if each == type_ else each in wishes)))
    move.say(f"{'A' if now else 'No'} {type_.title()} Wish stands.")


def add_woes(move: Move, type_: Type, number: int) -> None:
    woes = put(move.campaign.woes, type_, move.campaign.woes.get(type_, 0) + number)
    move.update(woes={each: woes[each] for each in TYPES if woes.get(each)})


def _pace(campaign: Campaign) -> Pace:
    return campaign.pace.get(str(campaign.session), Pace())


def _keep_pace(move: Move, pace: Pace) -> None:
    move.update(pace=put(move.campaign.pace, str(move.campaign.session), pace))


def count_ticks(move: Move, ticks: int) -> None:
    pace = _pace(move.campaign)
    if (now := max(0, pace.ticks + ticks)) != pace.ticks:
        _keep_pace(move, replace(pace, ticks=now))


Verdict = Literal["untaught", "early", "quiet", "steady", "heavy"]
# One odd evening is no pattern.
_RUN = 2


def pace_of(campaign: Campaign, session: int) -> Pace:
    return campaign.pace.get(str(session), Pace())


def _knows_a_charm(campaign: Campaign) -> bool:
    return any(hero.charms for hero in campaign.party.values())


def close_session(move: Move) -> None:
    """Quiet sessions only count once the party has begun to learn, so note whether it had."""
    campaign = move.campaign
    if _knows_a_charm(campaign):
        pace = replace(pace_of(campaign, campaign.session), learning=True)
        move.update(pace=put(campaign.pace, str(campaign.session), pace))


def verdict(campaign: Campaign) -> Verdict:
    finished = [pace_of(campaign, campaign.session - back) for back in range(1, _RUN + 1)]
    counts = [pace.came_due for pace in finished if pace.learning or pace.marks.get("charms")]
    if len(counts) < _RUN:
        return "early" if counts or _knows_a_charm(campaign) else "untaught"
    if not any(counts) and not pace_of(campaign, campaign.session).came_due:
        return "quiet"
    return "heavy" if sum(counts) > 2 * _RUN else "steady"
