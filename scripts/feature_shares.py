"""Prints how much of the SRD's stat blocks the rules play, for docs/guide.md."""

import re
from collections import Counter

from gmscreen.games.daggerheart.content import Adversary, Attack, Feature, ReactionRoll, within
from gmscreen.games.daggerheart.library.built_in import built_in

_ATTACKS = r"(?<!their )(?<!whose )(?<!'s )\battacks\b"
_ROLLS = re.compile(rf"{_ATTACKS}|makes? (?:an?|its|one) (?:standard )?attack|reaction roll", re.IGNORECASE)
# The block's own keys play these, where it has the key.
_BY_KEY = {
    "relentless": r"^Relentless",
    "minion": r"^Minion",
    "horde_damage": r"^Horde",
    "slow": r"^Slow",
    "ramp_up": r"^Ramp Up",
    "resists": r"resist",
    "immune": r"immune",
    "halves_evasion": r"Evasion",
    "never": r"Restrained",
    "direct": r"direct",
    "reduces": r"reduc|less|taken off",
}


def share_of(block: Adversary, feature: Feature) -> str:
    if any(effect.__struct_config__.tag != "tell" for effect in feature.effects):
        return "played"
    if feature.when != "used":
        return "recalled"
    keys = (key for key in _BY_KEY if getattr(block, key) != getattr(Adversary(""), key))
    by_key = any(re.search(_BY_KEY[key], f"{feature.name} {feature.text}", re.IGNORECASE) for key in keys)
    return "played" if by_key else "text"


def is_rolled(feature: Feature) -> bool:
    return any(isinstance(effect, Attack | ReactionRoll) for effect in within(feature.effects))


def rolling_actions() -> list[Feature]:
    """Those whose effects or whose words attack or force a reaction roll."""
    features = (feature for block in built_in().adversaries.values() for feature in block.features.values())
    return [each for each in features if each.kind == "action" and (is_rolled(each) or _ROLLS.search(each.text))]


if __name__ == "__main__":
    blocks = built_in().adversaries.values()
    shares = Counter(share_of(block, feature) for block in blocks for feature in block.features.values())
    print(f"{shares.total()} features of {len(blocks)} blocks")
    for share, number in shares.most_common():
        print(f"{share}: {number} ({number / shares.total():.0%})")
    actions = rolling_actions()
    print(f"actions that attack or force a reaction roll: {sum(map(is_rolled, actions))} of {len(actions)} played")
    print("not played:", ", ".join(each.name for each in actions if not is_rolled(each)))
