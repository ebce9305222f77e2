"""Lines for the last night."""

from msgspec.structs import replace

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.text import Span, dim
from gmscreen.engine.words import counted
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.last_night.endings import ENDINGS
from gmscreen.games.salt_and_thorn.state import Ending, Move

LAST_NIGHT = Topic("The last night")
_ENDING = Pick("ending", kinds.fixed(Choice(id_, close.name, about=[close.text]) for id_, close in ENDINGS.items()))


@LAST_NIGHT.command("ending", "Close the book with an ending", arg("ending", _ENDING))
def choose_ending(move: Move, ending: Ending) -> None:
    year = move.campaign.year
    if year.left:
        move.want(f"The Great Reckoning is still {counted(year.left, 'tick')} away.")
    move.update(year=replace(year, ending=ending))
    move.record(facts.BookClosed(ending, *ENDINGS[ending]), "banner")


@LAST_NIGHT.command("endings", "Show the Great Reckoning's four endings", query=True)
def endings(move: Move) -> Card:
    return endings_card()


def endings_card() -> Card:
    body = [
        [Span(f"{close.name:<20}", "bold", f"ending {id_} {MORE}"), dim(close.text)] for id_, close in ENDINGS.items()
    ]
    return Card("THE GREAT RECKONING", body, [Offer("G", "choose the ending", f"ending {MORE}")], "fear")
