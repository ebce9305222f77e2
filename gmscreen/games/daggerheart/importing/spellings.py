"""The other keys under which people keep a block's numbers, its attack and its features."""

import re
from collections.abc import Iterator

from gmscreen.games.daggerheart.importing.entries import Entry, given, key_of, keyed, listing, prose
from gmscreen.games.daggerheart.importing.values import damage_types, dice


def _keys(**others: str) -> dict[str, str]:
    return {other: ours for ours, spellings in others.items() for other in spellings.split()}


_MODIFIERS = "attackbonus attackmodifier attackmod attackroll atkbonus atkmod atkmodifier tohit hitbonus"
_TYPES = "damagetypes dmgtype attackdamagetype"
_IN_A_BLOCK = _keys(
    atk=_MODIFIERS,
    attack="standardattack basicattack primaryattack mainattack attacks weapons attackname",
    range="attackrange",
    damage="attackdamage damagedice dmg",
    damagetype=_TYPES,
    thresholds="damagethresholds",
)
_IN_AN_ATTACK = _keys(
    weapon="name weapon weaponname title label",
    atk=f"atk modifier mod bonus attack {_MODIFIERS}",
    range="range reach distance",
    damage="damage dmg dice damagedice damageroll",
    damagetype=f"damagetype type {_TYPES}",
)
_IN_A_FEATURE = _keys(
    name="title label featurename",
    text="effect details rules body content featuretext",
    type="kind category form featuretype featureform",
)
KINDS = ("passive", "action", "reaction", "evolution")
_LISTS = re.compile(r"(?:adversary|environment|special)?(?:feat(?:ure)?s?|abilit(?:y|ies)|moves|traits)(?:list)?")
_OF_A_KIND = re.compile(rf"({'|'.join(KINDS)})(?:s|s?features?|abilities)?")
_ATTACK_LINE = re.compile(r"(?i)(?:([+−-]\w+) ?[|,] ?)?(.+?)[:|,( ]+(melee|(?:very )?(?:close|far))[|,:) ]+(\d.*)")


def in_srd_shape(entry: Entry) -> Entry:
    for group in ("stats", "statblock", "combat"):
        if _renamed(keyed(entry.get(group)), _IN_A_BLOCK).keys() & {"difficulty", "thresholds", "stress", "atk"}:
            entry = keyed(entry[group]) | {key: value for key, value in entry.items() if key != group}
    return _from_beastvault(_from_daggerforge(_with_features(_with_attack(_renamed(entry, _IN_A_BLOCK)))))


def _renamed(table: Entry, names: dict[str, str]) -> Entry:
    """A key whose place is taken keeps its own name, and so is reported as not read."""
    shaped = {key: value for key, value in table.items() if key not in names}
    for key in (key for key in table if key in names):
        shaped[key if given(shaped, names[key]) is not None else names[key]] = table[key]
    return shaped


def _with_attack(entry: Entry) -> Entry:
    shaped = dict(entry)
    for key in ("attack", "weapon", "atk"):
        first, *others = listing(shaped.get(key)) or [None]
        line = _ATTACK_LINE.fullmatch(prose(first)[:200]) if given(shaped, "damage") is None else None
        parts = dict(zip(("atk", "name", "range", "damage"), line.groups(), strict=True)) if line else keyed(first)
        if not parts:
            continue
        shaped |= {key: None, "attacks after the first": others}
        for name, value in parts.items():
            ours = _IN_AN_ATTACK.get(name)
            shaped[ours if ours and given(shaped, ours) is None else f"the attack's {name}"] = value
    damage, types = shaped.get("damage"), shaped.get("damagetype")
    if table := keyed(damage):
        damage, types = _formula(table) or damage, given(table, "type", "types", "damagetype") or types
    if damage_types(prose(types)) and prose(damage):
        shaped |= {"damage": f"{prose(damage)} {prose(types)}", "damagetype": None}
    return shaped if "damage" not in shaped or prose(shaped["damage"]) else shaped | {"damage": damage}


def _formula(damage: Entry) -> str:
    """Empty if any part is not understood, since a part of the damage would be a wrong number."""
    parts = _renamed(damage, _keys(dice="die formula roll value amount", bonus="modifier mod flat", count="number"))
    if parts.keys() - {"dice", "bonus", "count", "type", "types", "damagetype"}:
        return ""
    count, die, bonus = (prose(parts.get(key)) for key in ("count", "dice", "bonus"))
    if count and not re.fullmatch(r"d?[0-9]+", die):
        return ""
    flat = "" if bonus in ("", "0") else bonus if bonus[0] in "+-−" or not die else f"+{bonus}"
    return (f"{count}d{die.removeprefix('d')}" if count else die) + flat


def _with_features(entry: Entry) -> Entry:
    shaped, features, guessed = {}, [], []
    for key, value in entry.items():
        members = list(_features(key, value)) if _LISTS.fullmatch(key) or _OF_A_KIND.fullmatch(key) else []
        if not members and _looks_like_features(value):
            members = list(_features(key, value))
            guessed.append(key[:40])
        features += members
        if not members:
            shaped[key] = value
    doubts = [prose(entry.get("ourdoubt")), *(f"{key} is read as features" for key in guessed)]
    return shaped | {"features": features or shaped.get("features"), "ourdoubt": "; ".join(filter(None, doubts))}


def _looks_like_features(value: object) -> bool:
    """Under any key, by a name or a type that says what kind of feature it is."""
    tables = (_renamed(keyed(each), _IN_A_FEATURE) for each in listing(value))
    heads = (f"{prose(table.get('name'))} {prose(table.get('type'))}" for table in tables if "name" in table)
    return any(re.search(rf"(?i)\b(?:{'|'.join(KINDS)})\b", head) for head in heads)


def _features(key: str, value: object) -> Iterator[object]:
    """From a list, one alone, or a table of them by name or by kind."""
    kind = {"type": of_a_kind[1]} if (of_a_kind := _OF_A_KIND.fullmatch(key_of(key))) else {}
    for member in listing(value):
        table = _renamed(keyed(member), _IN_A_FEATURE)
        if not table:
            name, _, text = prose(member).partition(": ")
            yield from [kind | {"name": name, "text": text} if name else member] if member else []
        elif table.keys() & {"name", "text", "desc", "description"}:
            yield kind | table
        else:
            for name, inner in member.items():
                if _OF_A_KIND.fullmatch(key_of(name)):
                    yield from _features(str(name), inner)
                elif isinstance(inner, dict):
                    yield kind | {"name": name} | _renamed(keyed(inner), _IN_A_FEATURE)
                elif len(prose(inner).split()) > 1:
                    yield kind | {"name": name, "text": inner}
                else:
                    # A number, as in a table of traits, is no feature.
                    yield {name: inner}


_BEASTVAULT = {
    "desc": "description",
    "motives": "motivesandtactics",
    "xp": "experience",
    "adversaries": "potentialadversaries",
}


def _from_beastvault(entry: Entry) -> Entry:
    """Its `attack` is the modifier. No key tells its blocks from the SRD's, which pass through unchanged."""
    shaped = entry | {
        ours: entry[key] for key, ours in _BEASTVAULT.items() if given(entry, ours) is None and key in entry
    }
    if given(entry, "atk") is None and (given(entry, "weapon") or dice(prose(entry.get("attack")))):
        shaped |= {"atk": entry.get("attack"), "attack": None}
    return shaped | {
        "attack": given(shaped, "weapon", "attack"),
        "features": [_beastvault_feature(keyed(each)) or each for each in listing(given(entry, "features"))],
    }


def _beastvault_feature(feature: Entry) -> Entry:
    written = given(feature, "desc", "text", "description")
    # Its emphasis may show where another feature begins.
    text = written if isinstance(written, str) else prose(written)
    countdown, uses = prose(feature.get("countdown")), prose(feature.get("uses"))
    if countdown and not re.search(r"(?i)countdown \(", f"{prose(feature.get('name'))} {prose(text)}"):
        text = f"Countdown ({countdown}). {text}"
    return feature and feature | {"text": f"{text} Uses: {uses}." if uses else text}


_DAGGERFORGE = {"weaponname": "attack", "weaponrange": "range", "weapondamage": "damage", "impulse": "impulses"}


def _from_daggerforge(entry: Entry) -> Entry:
    """It cuts a feature's cost out of its sentence, and names the rest as BeastVault does."""
    shaped = {_DAGGERFORGE.get(key, key): value for key, value in entry.items()}
    if given(entry, "thresholdmajor", "thresholdsevere") is not None:
        shaped["thresholds"] = [entry.get("thresholdmajor"), entry.get("thresholdsevere")]
    return shaped | {
        "features": [_daggerforge_feature(keyed(each)) or each for each in listing(given(entry, "features"))]
    }


def _daggerforge_feature(feature: Entry) -> Entry:
    cost, text = prose(feature.get("cost")), prose(given(feature, "desc", "text", "description"))
    bullets = [f"• {prose(bullet)}" for bullet in listing(feature.get("bullets")) if prose(bullet)]
    if more := [*bullets, *filter(None, [prose(feature.get("textafter"))])]:
        text = " ".join([text, *more]).strip()
        feature = feature | {"desc": text}
    if not cost or text.lower().startswith(cost.lower()):
        return feature
    return feature | {"desc": f"{cost} {text}" if text[:1].islower() else f"{cost.removesuffix('.')}. {text}"}
