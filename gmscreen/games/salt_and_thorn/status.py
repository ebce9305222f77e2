"""What the frame adds to `gmscreen status`. The JSON names are public."""

from collections.abc import Iterator

from gmscreen.engine.words import titled
from gmscreen.games.daggerheart import status as core
from gmscreen.games.daggerheart.frame import with_additions
from gmscreen.games.salt_and_thorn.content import TYPES, Content
from gmscreen.games.salt_and_thorn.country import country
from gmscreen.games.salt_and_thorn.last_night.endings import ENDINGS
from gmscreen.games.salt_and_thorn.state import FIRST_VILLAGE, Campaign, Debt
from gmscreen.games.salt_and_thorn.taboos.taboos import knowing
from gmscreen.games.salt_and_thorn.year import gate, pace, year


def status(campaign: Campaign, content: Content) -> dict[str, object]:
    now, bars, facts = campaign.year, gate.bars(campaign), core.status(campaign, content)
    for pc, hero in campaign.party.items():
        facts["party"][pc]["charms"] = {id_: list(known.faces) for id_, known in hero.charms.items()}
    if roll := campaign.roll:
        facts["roll"] = {"pc": roll.pc, "charm": roll.charm or None, **facts["roll"]}
    after: dict[str, dict[str, object]] = {
        "fear": {
            "reckoning": {"size": campaign.reckoning.size, "marks": list(campaign.reckoning.marks)},
            "wishes": list(campaign.wishes),
            "woes": {type_: number for type_, number in campaign.woes.items() if number},
            "year": {"left": now.left, "length": now.length, "sessions_left": pace.sessions_left(campaign)},
            "hinge": {"today": now.today, "due": year.due_days(now)},
            "ending": now.ending,
            "gate": {"open": not bars, "barred_by": bars, "way_out": gate.way_out(campaign)._asdict()},
        },
        "foes": {
            "taboos": {id_: knowing(campaign, id_) for id_ in content.taboos},
            "held": [breach.taboo for breach in campaign.held.values()],
        },
        "countdowns": {
            "pantry": dict(campaign.pantry),
            "debts": {id_: _debt(campaign, debt) for id_, debt in campaign.debts.items()},
            "village": campaign.village,
        },
    }
    return dict(with_additions(facts.items(), lambda fact: fact[0], {name: own.items() for name, own in after.items()}))


def _debt(campaign: Campaign, debt: Debt) -> dict[str, object]:
    debtor, creditor = year.parties(campaign, debt)
    terms = {"price": debt.price, "due": debt.due, "paid": debt.paid, "pc": debt.pc or None, "hidden": debt.hidden}
    return {"debtor": debtor, "creditor": creditor, **terms}


def status_lines(campaign: Campaign, content: Content) -> Iterator[str]:
    track, now = campaign.reckoning, campaign.year
    days = [f" {year.DAY_NAMES[day]} is due." for day in year.due_days(now)]
    today = f" It is {year.DAY_NAMES[now.today]}." if now.today else ""
    ledger = [
        f"Reckoning {len(track.marks)} of {track.size}: {', '.join(map(titled, track.marks)) or 'clear'}",
        f"Wishes: {', '.join(map(titled, campaign.wishes)) or 'none'}",
        f"Woes: {', '.join(f'{titled(type_)} {n}' for type_, n in campaign.woes.items() if n) or 'none'}",
        f"Year: {now.left} of {now.length} left.{today}{''.join(days)} {gate.words(campaign)}.",
    ]
    return core.status_lines(
        campaign, content, ledger, lambda pc: (content.charms[id_].name for id_ in campaign.party[pc].charms)
    )


def gauges(campaign: Campaign, content: Content) -> dict[str, object]:
    found = core.gauges(campaign, content)
    found["the Reckoning"] = " ".join(map(titled, campaign.reckoning.marks)) or "clear"
    found |= {f"the {titled(type_)} Wish": True for type_ in campaign.wishes}
    found |= {f"{titled(type_)} Woes": campaign.woes.get(type_, 0) for type_ in TYPES}
    found |= {
        "the Year": campaign.year.left,
        "the hinge-day": year.DAY_NAMES[campaign.year.today] if campaign.year.today else "none",
        "the ending": ENDINGS[campaign.year.ending].name if campaign.year.ending else "none",
        "the village": country.villages(campaign)[campaign.village or FIRST_VILLAGE].name,
    }
    for hero in campaign.party.values():
        found |= {f"{hero.name}'s {content.charms[id_].name}": True for id_ in hero.charms}
    found |= {f"“{year.debt_words(campaign, debt)}”": True for debt in campaign.debts.values() if not debt.paid}
    found |= {f"the held breach of {content.taboos[breach.taboo].name}": True for breach in campaign.held.values()}
    found |= {f"the return of {each.name}": True for each in campaign.unlaid.values()}
    found |= {f"the pantry's {material}": stock for material, stock in campaign.pantry.items()}
    return found | {taboo.name: knowing(campaign, id_) for id_, taboo in content.taboos.items()}
