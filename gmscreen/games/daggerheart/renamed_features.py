"""The built-in features that older saves know by other names."""

import re
from copy import deepcopy
from typing import Any

from gmscreen.engine.words import slug

RENAMED = {
    "giant-mosquitoes": {"Bloodseeker": "Bloodsucker"},
    "green-ooze": {"Envelope": "Envelop"},
    "spellblade": {"Move as Unit": "Move as a Unit"},
    "patchwork-zombie-hulk": {"Destructive": "Destructible"},
    "assassin-poisoner": {"Grindeloth Venom": "Grindletooth Venom"},
    "gorgon": {"Suneater Arrows": "Sunsear Arrows", "Death Glare": "Momentum"},
    "dryad": {"Group Saplings": "Grow Saplings"},
    "monarch": {"Crossguard": "Crownsguard", "Census Bell": "Casus Belli"},
    "bustling-marketplace": {"Crowd Control": "Crowd Closes In"},
    "outpost-town": {"It'd Be a Shame…": "It'd Be a Shame If Something Happened to Your Store"},
    "hallowed-temple": {"Restless Hope": "Relentless Hope"},
    "chaos-realm": {"Unmake": "Unmaking"},
    "divine-usurpation": {"Defiers Abound": "Defilers Abound"},
}
"""By block. Each id is that of the name."""


def with_features_renamed(saved: dict[str, Any]) -> dict[str, Any]:
    """A campaign's tables, which are unchecked and are not changed. Doing it twice does no more than once."""
    holders = ("blocks", "copies", "used", "asks", "standing", "countdowns")
    tables = saved | {key: deepcopy(saved[key]) for key in holders if isinstance(saved.get(key), dict | list)}
    own, copies, used = _at(tables, "blocks"), _at(tables, "copies", "adversaries"), _at(tables, "used")
    # An import is laid over our block, and takes our names. Homebrew has the GM's.
    homebrew = {kind for kind in copies if not str(_at(copies, kind).get("credit")).startswith("imported")}

    def names(kind: object) -> dict[str, str]:
        return {} if str(kind) in homebrew else RENAMED.get(re.sub(r"(-tier)?(-\d+)+$", "", str(kind)), {})

    def kind_of(foe: object) -> str:
        """One that has left the scene had its block's id, and perhaps a number."""
        return str(_at(tables, "foes", str(foe)).get("block", foe))

    def new_id(foe: object, id_: object) -> object:
        """The campaign's own blocks keep their ids, which the file's layout and comments hang on."""
        pairs = () if kind_of(foe) in own else names(kind_of(foe)).items()
        return next((slug(new) for old, new in pairs if slug(old) == id_), id_)

    for blocks in (own, copies):
        for kind in blocks:
            features = _at(blocks, kind, "features")
            for old, new in names(kind).items():
                if _at(features, slug(old)).get("name") == old and not (blocks is own and slug(new) in features):
                    features[slug(old)]["name"] = new
                    if blocks is copies:
                        features.setdefault(slug(new), features.pop(slug(old)))
    for foe, ids in _at(used, "features").items():
        if isinstance(ids, list):
            ids[:] = [new_id(foe, id_) for id_ in ids]
    for recall in _each(used.get("recalled")):
        if "feature" in recall:
            recall["feature"] = new_id(recall.get("foe"), recall["feature"])
    for group in (used.get("owed"), *map(tables.get, ("asks", "standing", "countdowns"))):
        for origin in (_at(each, "origin") for each in _each(group)):
            if new_name := names(kind_of(origin.get("by"))).get(str(origin.get("source"))):
                origin["source"] = new_name
    return tables


def _at(value: object, *keys: str) -> dict[str, Any]:
    """The table that these keys lead to, or an empty one."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def _each(group: object) -> list[dict[str, Any]]:
    return [_at(each) for each in (group if isinstance(group, list) else _at(group).values())]
