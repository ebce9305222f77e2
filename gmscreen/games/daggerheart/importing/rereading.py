"""Reading again the features of a block that is on file, or that the GM has typed."""

from typing import Any

from gmscreen.engine.schema import tables
from gmscreen.games.daggerheart.content import Adversary, Feature
from gmscreen.games.daggerheart.importing import mechanics


def written_by_the_gm(block: Adversary) -> tuple[str, ...]:
    """The features that are not as their own text would be imported."""
    return tuple(
        id_
        for id_, feature in block.features.items()
        if feature != mechanics.read_feature(feature.name, feature.kind, feature.text, not block.environment)
    )


def as_tables(name: str, kind: str, text: str, has_stress: bool) -> tuple[dict[str, Any], dict[str, Any]]:
    """A feature as it is filed, and the fields of its block that it sets."""
    feature = mechanics.read_feature(name, kind, text, has_stress)
    return tables(feature), tables(Adversary("", **mechanics.traits([feature], [])))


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
