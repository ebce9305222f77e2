"""The GM's book: the list of its pages."""

from collections.abc import Iterable

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.text import dim
from gmscreen.games.daggerheart.blocks import sheet_pages
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.picks import Context

BOOK = Topic("The GM's book")


@BOOK.command("standing", "Open everything that holds until it ends", query=True)
def standing_page(move: Move) -> Card:
    campaign = move.campaign
    empty = dim(f"Nothing stands. {move.content.frame.pages.what_stands} gather here.")
    offers = [
        Offer("c", "condition", f"condition {MORE}"),
        *[Offer("e", "end an effect", f"end {MORE}")] * bool(campaign.standing),
    ]
    return Card("Standing", sheet_pages.standing_lines(campaign, move.content) or [[empty]], offers, page=True)


def _contents(context: Context) -> Iterable[Choice]:
    count = str(len(context.campaign.standing) or "")
    about = "The core rules at a glance. From the main screen, / searches them all."
    yield Choice(
        "standing", "Standing", count, about=["Conditions and lasting wounds, each with how it ends."], key="1"
    )
    yield Choice("cards", "Reference", about=[about], key="2", line=f"show card {MORE}")


@BOOK.command("book", "Open a page of the GM's book", arg("page", Pick("page", _contents)), query=True)
def open_book(move: Move, page: str) -> Card:
    return standing_page(move)
