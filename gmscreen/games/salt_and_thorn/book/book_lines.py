"""The GM's book: the list of its pages, and what a search finds in it."""

from collections.abc import Iterable

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import Topic, arg
from gmscreen.games.daggerheart.blocks import sheet_pages
from gmscreen.games.daggerheart.book import book_lines as core
from gmscreen.games.salt_and_thorn.charms.pantry_lines import pantry_page
from gmscreen.games.salt_and_thorn.country import country
from gmscreen.games.salt_and_thorn.country.country_lines import country_page
from gmscreen.games.salt_and_thorn.frame_picks import Context, swapped
from gmscreen.games.salt_and_thorn.reckoning import reckoning
from gmscreen.games.salt_and_thorn.reckoning.pacing_page import pacing_page
from gmscreen.games.salt_and_thorn.state import Move
from gmscreen.games.salt_and_thorn.year import day_page, debt_lines, year

BOOK = Topic(core.BOOK.name)


@BOOK.override(core.BOOK["standing"])
def standing_page(move: Move) -> Card:
    card = core.standing_page(move)
    offers = [
        *[Offer("s", "spring", f"spring {MORE}"), Offer("a", "avert", f"avert {MORE}")] * bool(move.campaign.held),
        *[Offer("p", "pay", f"debt pay {MORE}")] * bool(year.debts_due(move.campaign)),
    ]
    return card._replace(offers=[*card.offers, *offers])


BOOK.command("pacing", "Open the pace of the Year and the Reckoning", query=True)(pacing_page)


_PAGES = {
    "debts": debt_lines.debts_page,
    "country": country_page,
    "pacing": pacing_page,
    "pantry": pantry_page,
    "standing": standing_page,
}
_ABOUT = {
    "debts": "Every unpaid price and promise: who owes whom, and the hinge-day it falls due.",
    "country": "The map, the villages with their charm-wise, and the ways through the Hedge.",
    "pacing": "How many sessions the Year has left, and how often the Reckoning came due.",
    "pantry": "Salt, iron, rowan: whatever you choose to count.",
    "standing": "Curses, claimed Woes, held breaches and lasting charms, each with how it ends.",
    "account": "The Year read back: charms, Bargains, taboos, debts and Wishes. It also saves the players' keepsake.",
    "cards": "The frame's rules and story, and the core rules. From the main screen, / finds any term in them.",
    "days": "A page for each festival: words to read aloud, what falls due, and what could happen.",
    "opening": "The stile, the supper and the first charm, with words to read aloud.",
    "session-zero": "The pitch to read aloud, advice on characters, and questions for the players.",
}


def _contents(context: Context) -> Iterable[Choice]:
    campaign = context.campaign
    due, here = len(year.debts_due(campaign)), country.villages(campaign).get(campaign.village)
    today = campaign.year.today
    pages = [
        Choice("debts", "Debts and the Teind", f"{due} due" if due else f"{len(debt_lines.owed(campaign))} owed"),
        Choice("country", "Country and map", here.name if here else ""),
        Choice("pacing", "Pacing", "quiet" * (reckoning.verdict(campaign) == "quiet")),
        Choice("pantry", "Pantry", f"{len(campaign.pantry)} counted"),
        Choice("standing", "Standing", str(len(sheet_pages.standing_lines(campaign, context.content)) or "")),
        Choice("cards", "Reference", line=f"show card {MORE}"),
        Choice("opening", "The opening night", "then this" * (campaign.session == 1), line="show card opening"),
        Choice("session-zero", "Session zero", "start here" * (campaign.session == 1), line="show card session-zero"),
        Choice("days", "The hinge-days", year.DAY_NAMES[today] if today else "", line=f"show day {MORE}"),
    ]
    account = Choice("account", "The Goodman's account", about=[_ABOUT["account"]], key="0", line="account")
    *rest, opening, zero, days = [page._replace(key=str(n), about=[_ABOUT[page.id]]) for n, page in enumerate(pages, 1)]
    if campaign.session > 1:
        return [*rest, opening, zero, days, account]
    # A small screen shows five rows. These two lead with no digit, so that the others keep theirs, in order.
    return [zero._replace(key=""), opening._replace(key=""), *rest, days, account]


@BOOK.override(swapped(core.BOOK["book"], arg("page", Pick("page", _contents))))
def open_book(move: Move, page: str) -> Card | None:
    # A page is too big for a preview, and the map too slow to draw at every arrow key.
    return None if move.previewing else _PAGES[page](move)


def findable(context: Context) -> Iterable[Choice]:
    yield from day_page.findable()
    for id_, village in country.villages(context.campaign).items():
        about = [
            *filter(None, [village.wise, village.price]),
            *(context.content.charms[c].name for c in village.teaches),
        ]
        label = " · ".join(filter(None, [village.name, village.wise]))
        yield Choice(id_, label, "village", about=about, line=f"show village {id_}")
    for id_, debt in context.campaign.debts.items():
        yield debt_lines.debt_choice(context.campaign, id_, debt)._replace(
            detail="Teind" if debt.teind else "debt", line=f"show debt {id_}"
        )
