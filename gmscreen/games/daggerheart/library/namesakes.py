"""An import that has the name of one of our own blocks: the same creature, or another."""

import re
from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from gmscreen.engine.move import Refused, put
from gmscreen.games.daggerheart.blocks.blocks import without_feature
from gmscreen.games.daggerheart.blocks.copies import Layers
from gmscreen.games.daggerheart.content import Adversary, Feature
from gmscreen.games.daggerheart.rolls.dice import expression

BESIDE = "-imported"
"""Ends the id of another creature of the same name."""
_BLANK = Adversary("")
_NUMBERS = {
    "difficulty": "Difficulty",
    "major": "Major threshold",
    "severe": "Severe threshold",
    "hp": "HP",
    "stress": "Stress",
    "atk": "ATK",
    "damage": "damage",
    "minion": "Minion",
    "horde_damage": "Horde damage",
    "relentless": "Relentless",
}


def ours_in(blocks: Mapping[str, Adversary]) -> Mapping[str, Adversary]:
    return blocks.ours if isinstance(blocks, Layers) else blocks


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.partition("(")[0].casefold())


def _key(feature: Feature) -> str:
    return _plain(feature.name)


def same_creature(ours: Adversary, theirs: Adversary, edited: bool = False) -> bool:
    """Copies differ in a few numbers, and the GM may have changed any."""
    mine, other = ({_key(feature) for feature in block.features.values()} for block in (ours, theirs))
    tier, role = theirs.tier in (None, ours.tier), theirs.role.lower() in ("", ours.role.lower())
    if ours.environment != theirs.environment:
        return False
    if len(mine & other) * 2 > max(len(mine), len(other)):
        return tier or edited
    numbers = theirs.hp in (None, ours.hp) and theirs.difficulty in (None, ours.difficulty)
    return tier and role and (bool(mine & other) or not other or numbers)


def merged(ours: Adversary, theirs: Adversary, written: tuple[str, ...] | None = None) -> Adversary:
    """Ours, with all that theirs gives. `written` is for an edited file: the features that are the GM's own."""
    given = {name: value for name, value in msgspec.structs.asdict(theirs).items() if value != getattr(_BLANK, name)}
    if theirs.damage:
        given["damage_types"] = theirs.damage_types
    features, ids = dict(ours.features), {_key(feature): id_ for id_, feature in ours.features.items()}
    unmatched = {key: ours.features[ids[key]] for key in ids.keys() - map(_key, theirs.features.values())}
    for id_, feature in theirs.features.items():
        own = ids.get(_key(feature)) or ids.get(_renamed(feature, unmatched))
        if own is None or id_ in (written or ()):
            features = put(features if own in (None, id_) else without_feature(features, own or ""), id_, feature)
        else:
            features[own] = _with_numbers(features[own], feature, written is not None)
    return replace(ours, **given | {"features": features})


def differences(ours: Adversary, theirs: Adversary) -> list[str]:
    """The numbers that an import changes. Copies have slips, so the GM is told of each."""
    both = merged(ours, theirs)
    pairs = [(label, getattr(both, field), getattr(ours, field)) for field, label in _NUMBERS.items()]
    for id_, own in ours.features.items():
        now = both.features[id_]
        new, old = _dice_in(now.text) - _dice_in(own.text), _dice_in(own.text) - _dice_in(now.text)
        if new and old and not _is_stock(own):
            pairs.append((own.name, "/".join(sorted(new)), "/".join(sorted(old))))
        pairs += [(f"{own.name}'s Fear", now.fear, own.fear), (f"{own.name}'s Stress", now.stress, own.stress)]
    return [f"{label} {new} in place of {old or 'none'}" for label, new, old in pairs if new != old]


def _is_stock(feature: Feature) -> bool:
    return _key(feature) in ("minion", "horde", "relentless")


def _renamed(feature: Feature, unmatched: dict[str, Feature]) -> str:
    """Takes out the one of ours that this is under another name, which would otherwise play twice."""
    from difflib import get_close_matches

    aliased = [key for key, own in unmatched.items() if _key(feature) in map(_plain, own.aliases)]
    alike = (
        aliased
        or get_close_matches(_key(feature), sorted(unmatched), cutoff=0.7)
        or [
            key
            for key, own in sorted(unmatched.items())
            if feature.effects and (own.when, own.effects) == (feature.when, feature.effects)
        ]
    )
    if alike:
        del unmatched[alike[0]]
    return alike[0] if alike else ""


def _dice_in(text: str) -> set[str]:
    return set(re.findall(r"\b\d+d\d+(?:[+-]\d+)?", text))


def _rollable(dice: str) -> bool:
    try:
        expression(dice)
    except Refused:
        return False
    return True


def _with_numbers(ours: Feature, theirs: Feature, edited: bool) -> Feature:
    if _is_stock(ours):
        # The block's own fields play these, and their words must agree with those.
        return theirs
    spelt = msgspec.json.encode(ours).decode()
    new, old = _dice_in(theirs.text) - _dice_in(spelt), _dice_in(spelt) - _dice_in(theirs.text)
    if len(new) == len(old) == 1 and _rollable(*new):
        ours = msgspec.json.decode(re.sub(rf"\b{re.escape(old.pop())}(?![\d+-])", new.pop(), spelt), type=Feature)
    elif new and old and (theirs.effects or edited):
        return theirs
    if bool(theirs.fear) == bool(ours.fear) and bool(theirs.stress) == bool(ours.stress):
        ours = replace(ours, fear=theirs.fear, stress=theirs.stress)
    return replace(ours, text=theirs.text) if edited else ours
