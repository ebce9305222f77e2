"""BeastVault's blocks, in which `attack` is the modifier and not the weapon."""

import re

from gmscreen.games.daggerheart.importing.entries import Entry, given, keyed, listing, prose
from gmscreen.games.daggerheart.importing.values import dice

_RENAMED = {
    "desc": "description",
    "motives": "motivesandtactics",
    "xp": "experience",
    "adversaries": "potentialadversaries",
}


def in_srd_shape(entry: Entry) -> Entry:
    """Every field is optional, so no key tells its blocks from the SRD's. One of those passes through unchanged."""
    shaped = entry | {ours: entry[key] for key, ours in _RENAMED.items() if given(entry, ours) is None and key in entry}
    if given(entry, "atk") is None and (given(entry, "weapon") or dice(prose(entry.get("attack")))):
        shaped |= {"atk": entry.get("attack"), "attack": None}
    return shaped | {
        "attack": given(shaped, "weapon", "attack"),
        "features": [_feature(keyed(each)) or each for each in listing(given(entry, "features"))],
    }


def _feature(feature: Entry) -> Entry:
    written = given(feature, "desc", "text", "description")
    # Its emphasis may show where another feature begins.
    text = written if isinstance(written, str) else prose(written)
    countdown, uses = prose(feature.get("countdown")), prose(feature.get("uses"))
    if countdown and not re.search(r"(?i)countdown \(", f"{prose(feature.get('name'))} {prose(text)}"):
        text = f"Countdown ({countdown}). {text}"
    return feature and feature | {"text": f"{text} Uses: {uses}." if uses else text}
