"""The page that holds the Reckoning's pace against its measure."""

from gmscreen.engine.cards import Card, Offer
from gmscreen.engine.text import Span, StyledLine, dim, joined
from gmscreen.games.salt_and_thorn.reckoning.reckoning import Verdict, pace_of, verdict
from gmscreen.games.salt_and_thorn.state import Campaign, Cause, Move

_MOST_SESSIONS = 100
_CAUSES: dict[Cause, str] = {"taboos": "ill", "criticals": "hope", "charms": "ken", "other": "dim"}
_ADVICE: dict[Verdict, Span] = {
    "untaught": dim("Nobody knows a charm yet. A slow start is as it should be."),
    "early": dim("The party has begun to learn. Judge the pace after two whole sessions."),
    "quiet": Span("Two sessions of charms, and it has not come due. Tighten to four boxes.", "bold ill"),
    "steady": Span("The pace is about right.", "good"),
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
        Span(f"{'●' * min(due, 3) or '○':<3}{due:>2} ", "accent" if due else "faint"),
        dim(f"{against:<9}"),
        Span(f"{kind:<11}", "hang"),
        *(joined(causes, dim(", ")) or [Span("no marks", "faint")]),
    ]


def pacing_page(move: Move) -> Card:
    campaign = move.campaign
    judged, six = verdict(campaign), campaign.reckoning.size == 6
    body: list[StyledLine] = [
        [f"The measure: due about once a session, twice in a busy one. {'Six' if six else 'Four'} boxes."],
        [_QUIET_AT_FOUR if judged == "quiet" and not six else _ADVICE[judged]],
        [],
        [Span(f"Session  {'Came due':<15}{'Debts of':<11}Boxes marked by", "heading")],
        *(_row(campaign, n) for n in range(campaign.session, max(0, campaign.session - _MOST_SESSIONS), -1)),
        [],
        [dim("Taboos and criticals are debts of ignorance; charms are debts of mastery. The page fills as you play.")],
    ]
    offer = (
        Offer("4", "tighten to four boxes", "set boxes 4") if six else Offer("6", "ease to six boxes", "set boxes 6")
    )
    return Card("Pacing", body, [offer], page=True)
