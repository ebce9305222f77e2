"""The table's state for `gmscreen status`. The JSON names are public."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from gmscreen.engine.words import listed, titled
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.creatures import conditions, creature, is_down, locked_hp, name_of, sheet
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.fights import spotlight
from gmscreen.games.daggerheart.fights.damage import marked_words
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.rolls import rolls, sent
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import AskOfAPC


def status(campaign: Campaign, content: Content) -> dict[str, Any]:
    roll = campaign.roll
    return {
        "name": campaign.name,
        "session": campaign.session,
        "scene": campaign.scene,
        "fear": campaign.fear,
        "fear_spent": campaign.used.fear_spent,
        "spotlight": {
            "players_turn": campaign.turn.players_turn,
            "acted": [pc for pc in campaign.turn.acted if pc in campaign.here],
            "overlooked": spotlight.overlooked(campaign),
            "foes_acted": [foe for foe in campaign.foes if spotlight.has_acted(campaign, foe)],
        },
        "party": {pc: _pc(campaign, content, pc) for pc in campaign.party},
        "foes": {foe: _foe(campaign, content, foe) for foe in campaign.foes},
        "standing": {
            id_: {
                "on": effect.on or None,
                "text": effect.text,
                "source": effect.origin.source,
                "until": standing.ending(effect),
            }
            for id_, effect in campaign.standing.items()
        },
        "countdowns": {
            id_: {"name": each.name, "left": each.left, "start": each.start, "ticks": each.ticks}
            for id_, each in campaign.countdowns.items()
        },
        "roll": roll and {"pc": roll.pc, "difficulty": roll.difficulty, "total": roll.throw.total},
        "sent_rolls": [{"pc": each.pc, "total": sent.total(campaign, each)} for each in sent.queue(campaign)],
        "asks": {
            id_: {"kind": ask.__struct_config__.tag, "pc": asks.owner(ask) or None}
            for id_, ask in campaign.asks.items()
        },
    }


def _pc(campaign: Campaign, content: Content, pc: str) -> dict[str, Any]:
    hero = campaign.party[pc]
    return {
        "name": hero.name,
        "level": hero.level,
        "away": hero.away,
        "hope": hero.hope,
        "stress_marked": hero.stress_marked,
        "hp_marked": hero.hp_marked,
        "hp_locked": locked_hp(campaign, pc),
        "armor_marked": hero.armor_marked,
        "conditions": conditions(campaign, content, pc),
        "class": hero.class_ or None,
        "subclass": hero.subclass or None,
        "ancestry": list(hero.ancestry),
        "community": hero.community or None,
        "traits": hero.rolled_traits,
        "evasion": hero.evasion,
        "thresholds": list(hero.thresholds) if hero.thresholds else None,
        "hp": hero.hp,
        "stress": hero.stress,
        "armor": hero.armor,
        "proficiency": hero.proficiency,
        "weapons": list(hero.weapons),
        "wears": hero.wears or None,
        "beastform": hero.beastform or None,
        "loadout": list(hero.loadout),
        "vault": list(hero.vault),
        "items": dict(hero.items),
        "gold": hero.gold,
    }


def _foe(campaign: Campaign, content: Content, foe: str) -> dict[str, Any]:
    present = campaign.foes[foe]
    return {
        "name": name_of(campaign, foe),
        "hp_marked": present.hp_marked,
        "stress_marked": present.stress_marked,
        "defeated": is_down(campaign, content, foe),
        "conditions": conditions(campaign, content, foe),
    }


def status_lines(
    campaign: Campaign,
    content: Content,
    ledger: Iterable[str] = (),
    known: Callable[[str], Iterable[str]] = lambda pc: (),
) -> Iterator[str]:
    """A frame gives its own `ledger`, and what is `known` to each PC."""
    yield f"Fear {campaign.fear}"
    yield from ledger
    for who, hero in campaign.party.items():
        counts = [
            *["away"] * hero.away,
            f"Hope {hero.hope}",
            marked_words("Stress", hero.stress_marked, hero.stress),
            marked_words("HP", hero.hp_marked, hero.hp),
        ]
        yield f"{hero.name}: {', '.join([*counts, *map(titled, conditions(campaign, content, who)), *known(who)])}"
    for who, foe in campaign.foes.items():
        block = sheet(campaign, content, who)
        counts = [marked_words("HP", foe.hp_marked, block.hp), marked_words("Stress", foe.stress_marked, block.stress)]
        states = ["defeated"] if is_down(campaign, content, who) else map(titled, conditions(campaign, content, who))
        yield f"{name_of(campaign, who)}: {'environment' if block.environment else ', '.join([*counts, *states])}"
    for countdown in campaign.countdowns.values():
        yield f"{countdown.name}: {countdown.left} of {countdown.start} left"
    for effect in campaign.standing.values():
        yield f"{standing.describe(campaign, effect)}, {standing.source_and_terms(effect)}"
    if roll := campaign.roll:
        words = "waiting for the result" if roll.throw.waiting else rolls.result_words(campaign, content, roll)
        yield f"Open roll for {campaign.party[roll.pc].name}: {words}"


def gauges(campaign: Campaign, content: Content) -> dict[str, object]:
    found: dict[str, object] = {"Fear": campaign.fear, "the session": campaign.session, "the scene": campaign.scene}
    for who in (*campaign.party, *campaign.foes):
        name, counts = name_of(campaign, who), creature(campaign, who)
        found |= {name: True, f"{name}'s marked HP": counts.hp_marked, f"{name}'s Stress": counts.stress_marked}
        found[f"{name}'s conditions"] = listed(map(titled, conditions(campaign, content, who))) or "none"
    for hero in campaign.party.values():
        own = {"Hope": hero.hope, "marked armor": hero.armor_marked, "level": hero.level, "scars": hero.scars}
        own |= {"gold": hero.gold}
        found |= {f"{hero.name}'s {label}": count for label, count in own.items()}
        found |= {f"{hero.name}'s absence": True} if hero.away else {}
    for countdown in campaign.countdowns.values():
        found |= {f"the countdown {countdown.name}": True, countdown.name: countdown.left}
    found |= {
        f"“{standing.describe(campaign, each)}”": True for each in campaign.standing.values() if not each.condition
    }
    for ask in asks.waiting(campaign, AskOfAPC).values():
        kind = str(ask.__struct_config__.tag).replace("-", " ")
        found[f"{name_of(campaign, ask.pc)}'s waiting {kind}"] = True
    return found
