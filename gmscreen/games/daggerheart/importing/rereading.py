"""Reading again the features of a block that is on file, or that the GM has typed."""

from typing import Any

from msgspec.structs import replace

from gmscreen.games.daggerheart.content import Adversary, Feature, Only
from gmscreen.games.daggerheart.importing import first_reading, mechanics


def brought_up_to_date(block: Adversary, edited: bool, reading: object) -> tuple[Adversary, tuple[str, ...]]:
    """The block as it would be imported today, and the features that the GM wrote, which are left alone."""
    first_release = reading == 1
    filed = first_reading.read_feature if first_release else _second_reading if reading == 2 else mechanics.read_feature
    features, written = dict(block.features), []
    for id_, feature in block.features.items():
        words = (feature.name, feature.kind, feature.text, not block.environment)
        if edited and filed(*words) != feature:
            written.append(id_)
        else:
            features[id_] = mechanics.read_feature(*words)
    if not first_release:
        return replace(block, features=features), tuple(written)
    found = mechanics.traits((features[id_] for id_ in features if id_ not in written), [])
    keys = ("direct", "immune") if edited else ("direct", "immune", "resists")
    gained = {key: found[key] for key in keys if key in found and not getattr(block, key)}
    return replace(block, features=features, **gained), tuple(written)


def _second_reading(heading: str, kind: str, text: str, has_stress: bool = True) -> Feature:
    """Near enough: a feature that it read in some other way is taken for the GM's own, and kept."""
    read = mechanics.read_feature(heading, kind, text, has_stress)
    return replace(read, only=Only(), standard_only=read.standard_only and bool(read.effects))


def typed_fields(before: Feature | None, name: str, given: dict[str, Any], has_stress: bool) -> dict[str, Any]:
    """What `foe feature` was given, over what its text says. What the text is silent on stays as it was."""
    kind = given.get("kind") or (before.kind if before else "")
    read = mechanics.read_feature(name, kind, given["text"], has_stress)
    if not kind and (reaction := mechanics.read_feature(name, "reaction", given["text"], has_stress)).when != "used":
        read = reaction if given["text"].lower().startswith("when") else read
    fields: dict[str, Any] = {"kind": read.kind} | {
        key: getattr(read, key) for key in ("fear", "stress", "uses") if getattr(read, key)
    }
    was_read = before and before.effects == mechanics.read_feature(name, before.kind, before.text).effects
    if not before or read.effects or was_read:
        played = ("when", "only", "offered", "standard_only", "paid", "effects", "once_an_attack", "remind")
        fields |= {key: getattr(read, key) for key in played}
    return fields | given
