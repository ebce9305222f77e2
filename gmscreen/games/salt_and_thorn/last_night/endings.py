"""How the Year can end."""

from typing import NamedTuple

from msgspec.structs import asdict, replace

from gmscreen.games.salt_and_thorn.content import Content, Finale
from gmscreen.games.salt_and_thorn.state import Campaign, Ending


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
BROKEN = "The covenant is broken. No charm works, no taboo bites, and nobody keeps the Reckoning."
CLOSED = "The book is closed, and play is over for this Year."


def finale(content: Content, ending: Ending) -> Finale:
    ours, own = content.built_in_endings()[ending], content.endings.get(ending)
    return replace(ours, **{key: value for key, value in asdict(own).items() if value}) if own else ours


def broken(campaign: Campaign) -> bool:
    return campaign.year.ending == "break"


def closed(campaign: Campaign) -> bool:
    """A broken covenant leaves a country that can still be played in. The other endings do not."""
    return campaign.year.ending not in (None, "break")
