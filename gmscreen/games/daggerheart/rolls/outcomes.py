"""The list of outcomes in words. It takes no total: that belongs to a roll."""

import re
from collections.abc import Iterable, Sequence

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import option
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.fights import pending
from gmscreen.games.daggerheart.rolls.duality import CRITICAL, Outcome
from gmscreen.games.daggerheart.state import Campaign

_OUTCOMES = [*(Outcome(success, with_fear) for success in (True, False) for with_fear in (False, True)), CRITICAL]
_MOST_TENS = 3
AFTER = option("after", kinds.number("row", 1, _MOST_TENS), "the row of the outcome just picked")._replace(
    ask=lambda context: False
)


def rows() -> Iterable[Choice]:
    for number, result in enumerate(_OUTCOMES, 1):
        id_ = "critical" if result.critical else slug(str(result).replace(" with", ""))
        words = str(result)[0].upper() + str(result)[1:]
        yield Choice(id_, words, style="fear" if result.with_fear else "hope", key=str(number), value=result)


class InWords(Pick):
    def __init__(self, *more: Choice) -> None:
        super().__init__("outcome", kinds.fixed([*rows(), *more]))

    def best(self, text: str, choices: Sequence[Choice]) -> tuple[int, Choice]:
        if re.fullmatch(r"[0-9]{1,3}[hf]", text.lower()):
            undo = " If its first digit has just picked an outcome, undo that and select the PC again."
            raise Refused(f"{text} is a total, so give it as a roll.{undo * (len(text) > 2)}")
        return super().best(text, choices)


def after_picking(campaign: Campaign, pc: str, outcome: Outcome) -> Card | None:
    """Unseen, and for one key. A second digit still selects its seat, but may be the rest of a total."""
    row = _OUTCOMES.index(outcome) + 1
    if row > _MOST_TENS or campaign.roll or pending.questions(campaign):
        return None
    seats = range(1, len(campaign.party) + 1)
    lines = (f"seat {n} after={row}" if n in seats else f"report {pc} {row}{n}{MORE}" for n in range(10))
    return Card("", offers=[Offer(str(n), "", line) for n, line in enumerate(lines)])


def end_of_a_total(pc: str, digits: str) -> Card:
    """Straight after an outcome and a seat, `h` or `f` is the end of a total, and is refused as one."""
    return Card("", offers=[Offer(key, "", f"report {pc} {digits}{key}") for key in "hf"])
