"""How the first release read a feature. It only tells a feature that it filed from one that the GM has edited."""

import re
from typing import Literal

from msgspec.structs import replace

from gmscreen.games.daggerheart.content import Attack, Effect, Feature, GainFear, StartCountdown, Tell, Ticks
from gmscreen.games.daggerheart.importing.values import damage_types, dice

_KINDS: dict[str, Literal["passive", "action", "reaction"]] = {
    "passive": "passive",
    "action": "action",
    "reaction": "reaction",
}
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_DICE = r"(?:\d*d\d+|\d+)(?: ?[+-] ?\d+)?"
_TYPED = r"(?:physical|magic(?:al)?|phy|mag)\b"


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_HEADING = _pattern(r"(.+?)(?: ?[-–—:] ?| \()(passive|action|reaction)\)?(?: ?[:–—-] ?(.*))?")
# The GM pays where the sentence is an order, or says "you can". What a target must mark is no cost.
_COST = _pattern(
    rf"(?:^|(?P<stop>[.!?)] )|, |\byou (?:can|may|must) )(?:spend|mark) "
    rf"(?:(?P<many>\d{{1,2}}|{'|'.join(_NUMBERS)}) |(?=\w+ to (?!spot)))"
    r"(?P<what>fear|stress)\b(?: and (?:spend |mark )?(?P<more>\d{1,2}|a) (?P<other>fear|stress))?"
    r"(?P<purpose> (?:to|so|before|instead|when|while|after)\b)?"
)
_COUNTDOWN = _pattern(
    rf"(?:(progress|consequence|long-term) )?countdown \((?:(loop|increasing|decreasing) )?({_DICE})\)"
)
_OWN_TICKS = _pattern(r"ticks? down (?:when|each|every|by|this|according)(?! a PC makes an action roll)")
_TICKS: dict[str, Ticks] = {"progress": "progress", "consequence": "consequence", "long-term": "long-term"}
_DRIFTS: dict[str, Literal["up", "down"]] = {"increasing": "up", "decreasing": "down"}
_ATTACK = _pattern(
    r"\bmake an attack (?:roll )?(?:within [\w ]{1,20} )?against [^.]{1,200}\. "
    r"(?:on a success, (?:deal|they take|the target takes)"
    rf"|targets [^.]{{1,60}} succeeds? against take) ({_DICE}) (direct )?({_TYPED}) damage(?! (?:for|per|plus))"
)
_MOMENTUM = _pattern(r"when [^,.]{1,60} makes? a successful attack (?:against|on) a PC, (?:you )?gain (?:a|1) Fear\.?")


def read_feature(heading: str, kind: str, text: str, has_stress: bool = True) -> Feature:
    """The heading may carry the kind and a countdown, as in `Toll - Reaction: Countdown (Loop 1d6)`."""
    name, tail = heading.removesuffix(":"), ""
    if parts := _HEADING.fullmatch(name):
        name, kind, tail = parts[1], parts[2], parts[3] or ""
    elif ":" in kind:
        kind, _, tail = kind.partition(":")
    if tail.strip():
        text = f"{tail.strip().removesuffix('.')}. {text}".strip()
    fear, stress, on_success = _costs(text)
    feature = Feature(name, text, _KINDS.get(kind.strip().lower(), "action"), fear, stress * has_stress)
    if not kind and re.match(r"(?i)(?:minion|horde|relentless) ?\(", name):
        return replace(feature, kind="passive")
    if _MOMENTUM.fullmatch(text):
        return replace(feature, when="hitting", effects=(GainFear(),))
    # A cost that falls due only on a hit is paid after the attack, so using the feature must not roll one.
    effects = _countdowns(name, text) or (() if on_success else _attack(feature))
    return replace(feature, effects=effects, remind=bool(effects))


def _costs(text: str) -> tuple[int, int, bool]:
    """Fear, Stress, and whether they are paid only once an attack has hit."""
    for cost in _COST.finditer(text):
        clause = text[: cost.start() + 1].rpartition(". ")[2].lower()
        in_a_list = cost[0].startswith(",") and not cost["purpose"]
        if in_a_list or (not cost["stop"] and re.search(r"\bmust\b|on a failure", clause)):
            continue
        pairs = ((cost["what"], cost["many"] or "a"), (cost["other"], cost["more"]))
        paid = {what.lower(): _NUMBERS.get(many.lower()) or int(many) for what, many in pairs if what}
        return paid.get("fear", 0), paid.get("stress", 0), "attack" in text[: cost.start()].lower()
    return 0, 0, False


def _countdowns(name: str, text: str) -> tuple[Effect, ...]:
    found: dict[tuple[str, str], StartCountdown] = {}
    fires = re.search(r"(?i)when (?:it|this|the countdown) (?:triggers|reaches 0), (.+)", text)
    for countdown in _COUNTDOWN.finditer(text):
        kind, loop, start = (countdown[1] or "").lower(), (countdown[2] or "").lower(), dice(countdown[3])
        # One that hangs on a PC's roll may never start.
        if not start or text[: countdown.start()].rpartition(". ")[2].lower().startswith("on a "):
            continue
        found[kind, start] = StartCountdown(
            f"{name} ({kind or start})" if found and (kind, start) not in found else name,
            start,
            _TICKS.get(kind) or ("manual" if _OWN_TICKS.search(text) else "standard"),
            loop=bool(loop),
            drift=_DRIFTS.get(loop),
            then=(Tell(fires[1]),) if fires else (),
            who="self",
        )
    return tuple(found.values())


def _attack(feature: Feature) -> tuple[Effect, ...]:
    if feature.name.lower().startswith("group attack"):
        each = re.search(rf"(?i)deal ({_DICE}) ({_TYPED}) damage each", feature.text)
        return (Attack(dice(each[1]), damage_types(each[2]), group=True) if each else Attack(group=True),)
    attack = _ATTACK.search(feature.text)
    if attack and feature.kind == "action" and dice(attack[1]):
        return (Attack(dice(attack[1]), damage_types(attack[3]), direct=bool(attack[2])),)
    return ()
