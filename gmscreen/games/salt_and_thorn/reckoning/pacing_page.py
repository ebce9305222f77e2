"""The page that holds the pace of the Year and of the Reckoning against their measures."""

from fractions import Fraction

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.text import Span, StyledLine, dim, joined
from gmscreen.engine.words import counted
from gmscreen.games.salt_and_thorn.reckoning.reckoning import Verdict, pace_of, verdict
from gmscreen.games.salt_and_thorn.state import Campaign, Cause, Move
from gmscreen.games.salt_and_thorn.year import pace as year_pace

_MOST_SESSIONS = 100
_CAUSES: dict[Cause, str] = {"taboos": "ill", "criticals": "hope", "charms": "ken", "other": "dim"}
_ADVICE: dict[Verdict, Span] = {
    "untaught": dim("Nobody knows a charm yet. A slow start is as it should be."),
    "early": dim("The party has begun to learn. Judge the pace after two whole sessions."),
    "quiet": Span("Two sessions of charms, and it has not come due. Tighten to four boxes.", "bold ill"),
    "steady": Span("It is coming due about as often as it should.", "good"),
    "heavy": Span("It is coming due more than twice a session, which is heavy going.", "ill"),
}
_QUIET_AT_FOUR = Span("Still quiet at four boxes. Send more omens, and more need of charms.", "ill")


def _row(campaign: Campaign, session: int) -> StyledLine:
    pace, now = pace_of(campaign, session), session == campaign.session
    due, marks = pace.came_due, pace.marks
    against = "so far" if now else ("quiet", "on pace", "busy", "heavy")[min(due, 3)]
    ignorance, mastery = marks.get("taboos", 0) + marks.get("criticals", 0), marks.get("charms", 0)
    kind = "ignorance" if ignorance > mastery else "mastery" if mastery > ignorance else "both" * bool(mastery)
    causes = [[Span(f"{cause} {marks[cause]}", style)] for cause, style in _CAUSES.items() if marks.get(cause)]
    return [
        Span(f"{session:>7}  ", "bold" * now),
        Span(f"{pace.ticks or '·':>5}  ", "" if pace.ticks else "faint"),
        Span(f"{'●' * min(due, 3) or '○':<3}{due:>2} ", "accent" if due else "faint"),
        dim(f"{against:<9}"),
        Span(f"{kind:<11}", "hang"),
        *(joined(causes, dim(", ")) or [Span("no marks", "faint")]),
    ]


def _year(campaign: Campaign) -> list[StyledLine]:
    ahead, wanted, year = year_pace.forecast(campaign), campaign.settings.sessions, campaign.year
    if not year.left:
        return [["The Year has run out."]]
    rows: list[StyledLine] = [["The Year has no pace until a session has ended and a tick has been spent."]]
    if ahead:
        left = Span(f"about {counted(ahead.sessions_left, 'session')} left", "bold")
        rows = [[f"At {year_pace.ticks_a_session(ahead.rate)}, the Year has ", left, "."]]
    if warning := year_pace.warning(campaign):
        return [*rows, [Span(warning[0], "bold ill")], [warning[1]]]
    if not wanted:
        return [*rows, [dim("Say how many sessions you want, and you will be told if it drifts.")]]
    if ahead:
        return [*rows, [Span(f"That is about right for the {counted(wanted, 'session')} that you want.", "good")]]
    aim = year_pace.ticks_a_session(Fraction(year.length, wanted))
    return [*rows, [f"For {counted(wanted, 'session')}, aim for {aim}."]]


def pacing_page(move: Move) -> Card:
    campaign = move.campaign
    judged, six = verdict(campaign), campaign.reckoning.size == 6
    body: list[StyledLine] = [
        *_year(campaign),
        [],
        [f"The Reckoning's measure: due about once a session, or twice. {'Six' if six else 'Four'} boxes."],
        [_QUIET_AT_FOUR if judged == "quiet" and not six else _ADVICE[judged]],
        [],
        [Span(f"Session  Ticks  {'Came due':<15}{'Debts of':<11}Boxes marked by", "heading")],
        *(_row(campaign, n) for n in range(campaign.session, max(0, campaign.session - _MOST_SESSIONS), -1)),
        [],
        [dim("Taboos and criticals are debts of ignorance; charms are debts of mastery. The page fills as you play.")],
    ]
    offer = (
        Offer("4", "tighten to four boxes", "set boxes 4") if six else Offer("6", "ease to six boxes", "set boxes 6")
    )
    offers = [Offer("s", "sessions wanted", f"set sessions {MORE}"), offer]
    if length := year_pace.better_length(campaign):
        offers.insert(1, Offer("y", f"a Year of {length}", f"set year {length}"))
    return Card("Pacing", body, offers, page=True)
