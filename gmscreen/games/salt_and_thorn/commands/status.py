"""The table's state for `gmscreen status`. The JSON names are public."""

from collections.abc import Iterator
from typing import Any

from gmscreen.engine.words import titled
from gmscreen.games.salt_and_thorn.rules import rolls, standing, year
from gmscreen.games.salt_and_thorn.rules.content import Content
from gmscreen.games.salt_and_thorn.rules.creatures import conditions, is_down, locked_hp, sheet
from gmscreen.games.salt_and_thorn.rules.state import Campaign
from gmscreen.games.salt_and_thorn.rules.taboos import knowing


def status(campaign: Campaign, content: Content) -> dict[str, Any]:
    now, bars, roll = campaign.year, year.gate_bars(campaign), campaign.roll
    return {
        "name": campaign.name,
        "session": campaign.session,
        "scene": campaign.scene,
        "fear": campaign.fear,
        "reckoning": {"size": campaign.reckoning.size, "marks": list(campaign.reckoning.marks)},
        "wishes": list(campaign.wishes),
        "woes": {type_: number for type_, number in campaign.woes.items() if number},
        "year": {"left": now.left, "length": now.length},
        "hinge": {"today": now.today, "due": year.due_days(now)},
        "ending": now.ending,
        "gate": {"open": not bars, "barred_by": bars},
        "party": {pc: _pc(campaign, content, pc) for pc in campaign.party},
        "foes": {foe: _foe(campaign, content, foe) for foe in campaign.foes},
        "taboos": {id_: knowing(campaign, id_) for id_ in content.taboos},
        "held": [breach.taboo for breach in campaign.held.values()],
        "standing": {
            id_: {
                "on": effect.on or None,
                "text": effect.text,
                "source": effect.origin.source,
                "until": standing.terms(effect).removeprefix("until "),
            }
            for id_, effect in campaign.standing.items()
        },
        "countdowns": {
            id_: {"name": each.name, "left": each.left, "start": each.start, "ticks": each.ticks}
            for id_, each in campaign.countdowns.items()
        },
        "pantry": dict(campaign.pantry),
        "debts": {
            id_: {"debtor": d.debtor, "creditor": d.creditor, "price": d.price, "due": d.due, "paid": d.paid}
            for id_, d in campaign.debts.items()
        },
        "village": campaign.village,
        "roll": roll
        and {"pc": roll.pc, "charm": roll.charm or None, "difficulty": roll.difficulty, "total": roll.throw.total},
    }


def _pc(campaign: Campaign, content: Content, pc: str) -> dict[str, Any]:
    hero = campaign.party[pc]
    return {
        "name": hero.name,
        "level": hero.level,
        "hope": hero.hope,
        "stress_marked": hero.stress_marked,
        "hp_marked": hero.hp_marked,
        "hp_locked": locked_hp(campaign, pc),
        "armor_marked": hero.armor_marked,
        "conditions": conditions(campaign, content, pc),
        "charms": {id_: list(known.faces) for id_, known in hero.charms.items()},
    }


def _foe(campaign: Campaign, content: Content, foe: str) -> dict[str, Any]:
    present = campaign.foes[foe]
    return {
        "name": present.name,
        "hp_marked": present.hp_marked,
        "stress_marked": present.stress_marked,
        "defeated": is_down(campaign, content, foe),
        "conditions": conditions(campaign, content, foe),
    }


def status_lines(campaign: Campaign, content: Content) -> Iterator[str]:
    track, now = campaign.reckoning, campaign.year
    yield f"Fear {campaign.fear}"
    yield f"Reckoning {len(track.marks)} of {track.size}: {', '.join(map(titled, track.marks)) or 'clear'}"
    yield f"Wishes: {', '.join(map(titled, campaign.wishes)) or 'none'}"
    yield f"Woes: {', '.join(f'{titled(type_)} {n}' for type_, n in campaign.woes.items() if n) or 'none'}"
    days = [f" {year.DAY_NAMES[day]} is due." for day in year.due_days(now)]
    today = f" It is {year.DAY_NAMES[now.today]}." if now.today else ""
    yield f"Year: {now.left} of {now.length} left.{today}{''.join(days)} {year.gate_words(campaign)}."
    for who, hero in campaign.party.items():
        counts = [f"Hope {hero.hope}", f"Stress {hero.stress_marked}/{hero.stress}", f"HP {hero.hp_marked}/{hero.hp}"]
        known = [content.charms[id_].name for id_ in hero.charms]
        yield f"{hero.name}: {', '.join([*counts, *map(titled, conditions(campaign, content, who)), *known])}"
    for who, foe in campaign.foes.items():
        block = sheet(campaign, content, who)
        counts = [f"HP {foe.hp_marked}/{block.hp or '?'}", f"Stress {foe.stress_marked}/{block.stress or '?'}"]
        states = ["defeated"] if is_down(campaign, content, who) else map(titled, conditions(campaign, content, who))
        yield f"{foe.name}: {'environment' if block.environment else ', '.join([*counts, *states])}"
    for countdown in campaign.countdowns.values():
        yield f"{countdown.name}: {countdown.left} of {countdown.start} left"
    for effect in campaign.standing.values():
        yield f"{effect.origin.source}: {standing.describe(campaign, effect)}, {standing.terms(effect)}"
    if roll := campaign.roll:
        words = "waiting for the result" if roll.throw.waiting else rolls.result_words(campaign, roll)
        yield f"Open roll for {campaign.party[roll.pc].name}: {words}"
