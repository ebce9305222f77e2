"""Compares the built-in character options with a JSON transcription of SRD 1.0, and exits 1 if any value differs."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from gmscreen.games.daggerheart.library.built_in import options

Pair = tuple[str, object, object]
"""What is compared, our value and the source's."""

SOURCE_KINDS = {"cards": "domainCards", "items": "loot"}
SAME = {
    "classes": {"evasion": "startingEvasion", "hp": "startingHitPoints"},
    "subclasses": {"class_": "classRef", "spellcast": "spellcastTrait"},
    "cards": {"domain": "domain", "level": "level", "recall": "recallCost"},
    "weapons": {"tier": "tier", "slot": "slot", "trait": "trait", "damage": "damage", "hands": "burden"},
    "armors": {"tier": "tier", "score": "baseScore"},
    "items": {"number": "roll"},
    "consumables": {"number": "roll"},
    "beastforms": {"tier": "tier"},
}
"""Our key and the source's, for values that need no converting."""


def stats(kind: str, ours: Any, source: Any) -> Iterator[Pair]:
    for key, theirs in {"name": "name", **SAME.get(kind, {})}.items():
        yield key, getattr(ours, key), source[theirs]
    match kind:
        case "classes":
            yield "domains", sorted(ours.domains), sorted(source["domains"])
        case "cards":
            yield "type", ours.type, source["type"].lower()
        case "weapons":
            yield "range", ours.range.replace("-", " "), source["range"].lower()
            yield "types", "phy or mag" if ours.either_type else " and ".join(ours.types), source["damageType"]
            yield "magic", ours.magic, source["category"] == "Magic"
        case "armors":
            yield "thresholds", [ours.major, ours.severe], source["baseThresholds"]
        case "beastforms":
            attack = source["attack"]
            yield "bonus", ours.bonus, source["traitBonus"] | {"evasion": source["evasionBonus"]}
            yield "range", ours.range.replace("-", " "), attack["range"].lower()
            yield "attack", (ours.trait, ours.damage), (attack["trait"], attack["damage"])
            yield "advantage", list(ours.advantage_on), source["advantageOn"]


def tables(value: Any) -> list[dict[str, Any]]:
    """An entry and all that is nested in it."""
    if isinstance(value, dict):
        return [value, *tables(list(value.values()))]
    return [table for each in value for table in tables(each)] if isinstance(value, list | tuple) else []


def dice(text: str, source: str) -> list[str]:
    """`1d6` is `d6`, as is `2d6` where the source has "a number of d6s". `1d6+1` is not `d6+1`."""
    text = re.sub(r"(d\d+)s as [^.]*Proficiency, plus (\d+)", r"\1+\2", text)
    found = re.findall(r"\b(\d*)(d\d+)(\+\d+)?", text)
    return sorted({die if not plus and (n == "1" or f"{die}s" in source) else n + die + plus for n, die, plus in found})


def difficulties(text: str) -> list[str]:
    return sorted({one or other for one, other in re.findall(r"\((\d+)\)|Difficulty (\d+)", text)})


def wordings(ability: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each number among an ability's keys, and a pattern for how the source would say it."""
    for key, value in ability.items():
        if key in ("hope", "stress", "armor"):
            yield key, rf"\b({'an?|another|1' if value == 1 else value})( additional)? {key}"
        elif key in ("difficulty", "damage"):
            yield key, rf"\b{re.escape(str(value))}(?![+\d])"
    for key, step in ability.get("bonus", {}).items():
        yield key, r"\+1\b|an additional|an extra" if step == 1 else rf"(?<![-\d]){step}\b"


def features(kind: str, ours: Any, source: Any) -> Iterator[Pair]:
    """The source has these numbers only in its sentences."""
    abilities = [table for table in tables(msgspec.to_builtins(ours)) if "name" in table]
    text = " ".join(each.get("text", "") for each in abilities)
    parts = (each.get(key) for each in tables(source) for key in ("text", "feature"))
    theirs = " ".join(part for part in parts if isinstance(part, str))
    yield "dice", dice(text, theirs), dice(theirs, theirs)
    yield "Difficulties", difficulties(text), difficulties(theirs)
    if kind in ("weapons", "armors"):
        steps = {step for each in abilities for step in each.get("bonus", {}).values()}
        yield "bonuses", sorted(steps), sorted({int(step) for step in re.findall(r"[:;] ([+-]\d+) to", theirs)})
    if kind == "beastforms":
        theirs += f" {source['attack']['damage']}"
    # A weapon's or a beast's own numbers are among its stats.
    for each in abilities[1:] if kind in ("weapons", "beastforms") else abilities:
        for key, pattern in wordings(each):
            yield f"{each['name']}'s {key} is given", True, bool(re.search(pattern, theirs, re.IGNORECASE))


def pairs(srd: Any) -> Iterator[Pair]:
    for kind, entries in options().items():
        sources = {source["id"]: source for source in srd[SOURCE_KINDS.get(kind, kind)]}
        # The classes of later books have only their numbers, and no features.
        ids = {id_ for id_ in entries if kind != "classes" or entries[id_].features}
        for id_ in sorted(ids | sources.keys()):
            yield f"{kind}.{id_} exists", id_ in ids, id_ in sources
            if id_ in ids and id_ in sources:
                for compare in (stats, features):
                    for what, ours, theirs in compare(kind, entries[id_], sources[id_]):
                        yield f"{kind}.{id_} {what}", ours, theirs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("srd", type=Path, help="the JSON file")
    try:
        srd = json.loads(parser.parse_args().srd.read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        parser.error(str(error))
    # A text with no dice on either side is not a value.
    compared = [(what, ours, theirs) for what, ours, theirs in pairs(srd) if not ours == theirs == []]
    differences = [f"{what}: {ours!r} here, {theirs!r} in the SRD" for what, ours, theirs in compared if ours != theirs]
    print(*differences, f"{len(compared)} values compared, and {len(differences)} differ.", sep="\n")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
