"""The card that opens a game session: what is still hanging over the table."""

from gmscreen.engine import evenings
from gmscreen.engine.cards import Card
from gmscreen.engine.evenings import Hanging
from gmscreen.engine.words import counted, listed
from gmscreen.games.daggerheart.creatures import name_of
from gmscreen.games.salt_and_thorn.charms import curses
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.country import country
from gmscreen.games.salt_and_thorn.state import Campaign, Year
from gmscreen.games.salt_and_thorn.year import year


def previously(campaign: Campaign, content: Content) -> Card:
    rows = hanging(campaign, content)
    # Debts run longest, so they come last, where a small screen cuts the card.
    return evenings.previously({label: rows[label] for label in ("Hinge-day", "Woes", "Curses", "Held", "Debts")})


def hanging(campaign: Campaign, content: Content) -> Hanging:
    effects = campaign.standing.values()
    woes = [type_.title() + f" ×{count}" * (count > 1) for type_, count in campaign.woes.items() if count]
    woes += [f"{effect.woe.title()} (claimed)" for effect in effects if effect.woe]
    debts = [
        year.debt_words(campaign, debt) + (f" ({year.DAY_NAMES[debt.due]})" if debt.due else "")
        for debt in campaign.debts.values()
        if not debt.paid
    ]
    cursed = [
        f"{name_of(campaign, effect.on) or 'This place'} ({effect.origin.source})"
        for effect in effects
        if effect.condition == curses.CURSED
    ]
    held = [
        content.taboos[breach.taboo].name + (f" ({name_of(campaign, breach.by)})" if breach.by else "")
        for breach in campaign.held.values()
    ]
    village = country.villages(campaign).get(campaign.village)
    return {
        "Place": [village.name] if village else [],
        "Hinge-day": _days(campaign.year),
        "Wishes": [type_.title() for type_ in campaign.wishes],
        "Woes": woes,
        "Debts": debts,
        "Curses": cursed,
        "Held": held,
    }


def _days(now: Year) -> list[str]:
    days = [f"{year.DAY_NAMES[now.today]} is today"] if now.today else []
    if due := year.due_days(now):
        days.append(f"{listed(year.DAY_NAMES[day] for day in due)} {'is' if len(due) == 1 else 'are'} due")
    if coming := year.next_day(now):
        days.append(f"{year.DAY_NAMES[coming[0]]} in {counted(coming[1], 'tick')}")
    return days
