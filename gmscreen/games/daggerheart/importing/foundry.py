"""Foundryborne's actors, exported from Foundry VTT one to a file."""

import re
from typing import Any

from gmscreen.engine.schema import LONGEST_TEXT
from gmscreen.games.daggerheart.importing.entries import Entry, key_of, keyed, listing, prose
from gmscreen.textfile import Unreadable

_ROLL = re.compile(r"\[\[/\w+ ([^\[\]]*)\]\](?:\{([^{}]*)\})?")
_LINK = re.compile(r"@(\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?")


def is_actor(entry: Entry) -> bool:
    return isinstance(entry.get("system"), dict)


def in_srd_shape(actor: Entry) -> Entry:
    kind, system = prose(actor.get("type")).lower(), actor["system"]
    if kind not in ("adversary", "environment"):
        raise Unreadable(f"it is a Foundry {kind[:40] or 'document'}, not an adversary or environment")
    role = prose(_at(system, "type"))
    hit = _at(system, "attack.damage.main") or next(iter(_members(_at(system, "attack.damage.parts"))), None)
    damage = _formula(_at(hit, "value") or hit)
    horde = prose(_at(system, "typeData.hordeDamage")) or _formula(_at(system, "typeData.hordeDamage"))
    weakened = horde or _formula(_at(hit, "valueAlt"))
    direct = any(flag in (True, "true") for flag in (_at(system, "attack.damage.direct"), _at(hit, "direct")))
    lookups = {"@name": prose(actor.get("name")), "@system.attack.damageFormula": damage}
    lookups["@system.attack.altDamageFormula"] = lookups["@system.typeData.hordeDamage"] = weakened
    lookups["@system.attackDamageType"] = prose(_at(hit, "type")).replace("magical", "magic").replace(", ", " and ")
    shaped = {
        "name": actor.get("name"),
        "tier": _at(system, "tier"),
        "type": role,
        "difficulty": _at(system, "difficulty"),
        "description": _text(_at(system, "description"), lookups),
        "vouched": True,
        "features": [
            {
                "name": _at(item, "name"),
                "type": _at(item, "system.featureForm"),
                "text": _text(_at(item, "system.description"), lookups),
            }
            for item in _members(actor.get("items"))
        ],
    }
    if kind == "environment":
        groups = [_at(group, "label") for group in _members(_at(system, "potentialAdversaries"))]
        return shaped | {"impulses": _at(system, "impulses"), "potentialadversaries": groups, "place": True}
    # Every actor has a `hordeHp`, whatever its role.
    heads = prose(_at(system, "typeData.hordeHp") or _at(system, "hordeHp")) if role.lower() == "horde" else ""
    return shaped | {
        "type": f"{role} ({heads}/HP)" if heads else role,
        "motivesandtactics": _at(system, "motivesAndTactics"),
        "thresholds": _at(system, "damageThresholds"),
        "hp": _at(system, "resources.hitPoints.max"),
        "stress": _at(system, "resources.stress.max"),
        "atk": _at(system, "attack.roll.bonus"),
        "attack": _at(system, "attack.name"),
        "range": _at(system, "attack.range"),
        "damage": damage and f"{damage} {'direct ' * direct}{prose(_at(hit, 'type'))}",
        "hordedamage": weakened if role.lower() == "horde" else "",
        "experience": _members(_at(system, "experiences")),
    }


def _at(value: object, path: str) -> Any:
    for step in path.split("."):
        value = keyed(value).get(key_of(step))
    return value


def _members(value: object) -> list[Any]:
    """Foundry keeps some lists as maps from random ids."""
    return list(value.values()) if isinstance(value, dict) else listing(value)


def _formula(value: object) -> str:
    if _at(value, "custom.enabled") in (True, "true"):
        return prose(_at(value, "custom.formula"))
    count, die, bonus = (prose(_at(value, key)) for key in ("flatMultiplier", "dice", "bonus"))
    if not die or count == "0":
        return bonus
    return f"{count}{die}" + ("" if bonus in ("", "0") else bonus if bonus[0] in "+-" else f"+{bonus}")


def _text(value: object, lookups: dict[str, str]) -> object:
    def link(found: re.Match[str]) -> str:
        return found[3] or (lookups.get(found[2]) or "?" if found[1].lower() == "lookup" else "")

    if not isinstance(value, str) or len(value) > 4 * LONGEST_TEXT:
        return value
    return _ROLL.sub(lambda roll: roll[2] or roll[1], _LINK.sub(link, value))
