"""What the frame adds for improvising."""

from collections.abc import Iterator

from gmscreen.engine.cards import MORE
from gmscreen.engine.improvising import GMMove, Improviser
from gmscreen.engine.words import sentence
from gmscreen.games.daggerheart import improvising as core
from gmscreen.games.daggerheart.creatures import name_of
from gmscreen.games.salt_and_thorn.content import TYPES
from gmscreen.games.salt_and_thorn.country import country
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.reckoning import claims
from gmscreen.games.salt_and_thorn.state import Campaign
from gmscreen.games.salt_and_thorn.wards.returns import WHEN
from gmscreen.games.salt_and_thorn.year import day_page
from gmscreen.games.salt_and_thorn.year.year import debt_words, debts_due
from gmscreen.games.shipped import stock_of


def _moves(context: Context) -> Iterator[GMMove]:
    campaign = context.campaign
    for type_ in TYPES:
        if campaign.woes.get(type_) and campaign.fear >= claims.WOE_COST:
            words = f"{type_.title()} ({claims.WOE_COST} Fear): {claims.WOE_MOVES[type_].text}."
            yield GMMove("Woe", words, f"woe {type_}" + f" on={MORE}" * (type_ == "blight"), type_)
    for id_, breach in campaign.held.items():
        taboo = context.content.taboos[breach.taboo]
        by = f", broken by {name_of(campaign, breach.by)}" if breach.by else ""
        yield GMMove("Breach", f"Spring {taboo.name}{by}. {taboo.fires}", f"spring {id_}", taboo.type)
    for id_ in debts_due(campaign):
        yield GMMove("Debt due", sentence(debt_words(campaign, campaign.debts[id_])), f"show debt {id_}", "ill")
    for id_, each in campaign.unlaid.items():
        words = f"{each.name} was never laid, and comes back {WHEN[each.returns]}."
        yield GMMove("Not laid", words, f"comeback {id_}", "ill")
    if teind := day_page.teind_for(campaign, day_page.latest_day(campaign)):
        yield GMMove("Teind", *teind, "fear")
    yield from core.moves(context)


def _at_hand(campaign: Campaign) -> tuple[str, ...]:
    """The omen is of the type that the Reckoning leans to."""
    marks = campaign.reckoning.marks
    leaning = max(reversed(marks), key=marks.count, default=TYPES[0])
    return "rumours", f"omens-{leaning}", "goodman-signs", "complications", "finds"


def _names(campaign: Campaign) -> list[str]:
    villages = country.villages(campaign).values()
    return [
        *core.names(campaign),
        *(name for village in villages for name in (village.name, village.wise)),
        *(name for debt in campaign.debts.values() for name in (debt.debtor, debt.creditor)),
    ]


IMPROVISER = Improviser(lambda: stock_of("daggerheart", "salt_and_thorn"), _at_hand, _moves, "complications", _names)
