"""DaggerForge's cards, which cut a feature's cost out of its sentence."""

from gmscreen.games.daggerheart.importing.entries import Entry, given, keyed, listing, prose

_RENAMED = {"weaponname": "attack", "weaponrange": "range", "weapondamage": "damage", "impulse": "impulses"}


def in_srd_shape(entry: Entry) -> Entry:
    """It names the rest as BeastVault does."""
    shaped = {_RENAMED.get(key, key): value for key, value in entry.items()}
    if given(entry, "thresholdmajor", "thresholdsevere") is not None:
        shaped["thresholds"] = [entry.get("thresholdmajor"), entry.get("thresholdsevere")]
    return shaped | {"features": [_feature(keyed(each)) or each for each in listing(given(entry, "features"))]}


def _feature(feature: Entry) -> Entry:
    cost, text = prose(feature.get("cost")), prose(given(feature, "desc", "text", "description"))
    bullets = [f"• {prose(bullet)}" for bullet in listing(feature.get("bullets")) if prose(bullet)]
    if more := [*bullets, *filter(None, [prose(feature.get("textafter"))])]:
        text = " ".join([text, *more]).strip()
        feature = feature | {"desc": text}
    if not cost or text.lower().startswith(cost.lower()):
        return feature
    return feature | {"desc": f"{cost} {text}" if text[:1].islower() else f"{cost.removesuffix('.')}. {text}"}
