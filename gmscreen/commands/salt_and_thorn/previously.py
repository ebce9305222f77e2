"""The card that opens a game session: what is still hanging over the table."""

from collections.abc import Sequence

from gmscreen.commands.cards import Card
from gmscreen.ink import Line, dim, labelled
from gmscreen.rules.salt_and_thorn import standing, year
from gmscreen.rules.salt_and_thorn.creatures import name_of
from gmscreen.rules.salt_and_thorn.lore import Lore
from gmscreen.rules.salt_and_thorn.state import Campaign, Year
from gmscreen.words import counted, listed


def previously(campaign: Campaign, lore: Lore) -> Card:
    effects = campaign.standing.values()
    woes = [type_.title() + f" ×{count}" * (count > 1) for type_, count in campaign.woes.items() if count]
    woes += [f"{effect.woe.title()} (claimed)" for effect in effects if effect.woe]
    debts = [
        year.debt_words(debt) + (f" ({year.DAY_NAMES[debt.due]})" if debt.due else "")
        for debt in campaign.debts.values()
        if not debt.paid
    ]
    curses = [
        f"{name_of(campaign, effect.on) or 'This place'} ({effect.origin.source})"
        for effect in effects
        if effect.condition == standing.CURSED
    ]
    held = [
        lore.taboos[breach.taboo].name + (f" ({name_of(campaign, breach.by)})" if breach.by else "")
        for breach in campaign.held.values()
    ]
    # Debts run longest, so they come last, where a small screen cuts the card.
    rows = {"Hinge-day": _days(campaign.year), "Woes": woes, "Curses": curses, "Held": held, "Debts": debts}
    return Card("Previously", [_row(label, items) for label, items in rows.items()], follows=True)


def _row(label: str, items: Sequence[str]) -> Line:
    return labelled(label, "; ".join(items) or dim("none"), width=11)


def _days(now: Year) -> list[str]:
    days = [f"{year.DAY_NAMES[now.today]} is today"] if now.today else []
    if due := year.due_days(now):
        days.append(f"{listed(year.DAY_NAMES[day] for day in due)} {'is' if len(due) == 1 else 'are'} due")
    if coming := year.next_day(now):
        days.append(f"{year.DAY_NAMES[coming[0]]} in {counted(coming[1], 'tick')}")
    return days
