"""How the Year can end."""

from typing import NamedTuple

from gmscreen.games.salt_and_thorn.state import Ending


class Close(NamedTuple):
    name: str
    text: str


ENDINGS: dict[Ending, Close] = {
    "pay": Close("Pay what is owed", "someone has to bear the whole price"),
    "break": Close("Break the covenant", "all charms and taboos end for good"),
    "out-bargain": Close("Out-bargain him", "win across his own ledger"),
    "call-in": Close("Call in his debt", "find his creditor, and collect first"),
    "enclosure": Close("The Hedge grows", "he collects, and the thorn takes in another parish"),
}
