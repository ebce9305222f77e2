"""What a feature's name and text say that the screen can play. Wording that is not plain is left to the GM."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Literal

from msgspec.structs import replace

from gmscreen.games.daggerheart.content import Attack, Effect, Feature, GainFear, Menu, Moment, Only, Option, Tell
from gmscreen.games.daggerheart.importing.countdowns import COUNTDOWN, FIRES, countdowns
from gmscreen.games.daggerheart.importing.rolls import DICE, TYPED, rolls_in
from gmscreen.games.daggerheart.importing.sentences import (
    HITS,
    MANY,
    NotUnderstood,
    effects_of,
    is_a_hit,
    is_colour,
    number,
    split,
    with_its_hit_first,
)
from gmscreen.games.daggerheart.importing.values import damage_types, dice

_KINDS: dict[str, Literal["passive", "action", "reaction", "evolution"]] = {
    "passive": "passive",
    "action": "action",
    "reaction": "reaction",
    "evolution": "evolution",
}


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_HEADING = _pattern(rf"(.+?)(?: ?[-–—:] ?| \()({'|'.join(_KINDS)})\)?(?: ?[:–—-] ?(.*))?")
_KIND_FIRST = _pattern(rf"({'|'.join(_KINDS)})(?::| [-–—]) (?!(?:{'|'.join(_KINDS)})\b)(.+)")
_STOCK = _pattern(r"(minion|horde|relentless) ?(?:\((.*)\))?")
_EACH_PC = r"(?:pc|player(?: character)?|party member)s?(?: in the (?:party|scene)| present)?"
# The GM pays where the sentence is an order, or says "you can". What a target must mark is no cost.
_COST = _pattern(
    r"(?:^|(?<=[.!?)] )|(?P<comma>(?<=, ))|\b(?:you|the gm) (?:can|may|must) )(?:spend|mark|pay) "
    rf"(?:(?P<many>{MANY}) |(?:a number of )?(?=\w+ equal to the number of )|(?=\w+ to (?!spot)))"
    r"(?P<what>fear|stress)\b"
    rf"(?: and (?:spend |mark )?(?P<more>{MANY}) (?P<other>fear|stress))?"
    rf"(?P<each> (?:per|for (?:each|every)|equal to the number of) {_EACH_PC}(?= to |[.,]))?"
    r"(?P<purpose> (?:to|so|before|instead|when|while|after|and)\b|[.:,]|$)"
)
_LIMIT = _pattern(r"(once|twice) (?:per|a|each) scene,? |\s*uses: ([1-9])\.$")
_OTHERS = (
    r"an? |any|some|(?:\w+ )?(?:another|other|all(?:y|ies)|targets?|pcs?|creatures?|players?|enem\w+|adversaries)\b"
)
_IT = rf"(?!{_OTHERS})" + r"(?:it|they|he|she|(?:[\w’'-]+ ){0,4}?[\w’'-]+)"
_ON_A_PC = r"(?: (?:against |on )?(?:a pc|a target|a creature))?"
# What follows the match of one of these is a condition that the GM must judge.
_MOMENTS: dict[str, Moment] = {
    rf"{_IT} (?:makes? a successful (?:standard )?attack|succeeds? on an? (?:standard )?attack"
    rf"|(?<!is )(?<!are )(?<!gets )hits?\b){_ON_A_PC}(?: with an? (?:standard )?attack)?": "hitting",
    rf"{_IT} deals? damage(?: to a pc)?": "hitting",
    rf"(?:its|their|his|her|{_IT}[’']s) (?:standard )?attack succeeds{_ON_A_PC}": "hitting",
    r"a (?:pc|target|creature) marks (?:an? )?hp from": "wounding",
    rf"{_IT} (?:(?:is|are) defeated|marks? (?:their|its|his|her) last hp|dies)": "defeated",
    rf"{_IT} takes? severe damage": "severe",
    rf"{_IT} (?:marks? (?:2|two) or more hp|takes? major(?: or greater)? damage)": "major",
    rf"{_IT} (?:(?:takes?|would take) (?:\w+ )?damage|marks? (?:an? )?hp)": "damaged",
    rf"{_IT} (?:(?:first )?appears?|enters? the scene)": "entering",
    rf"{_IT} (?:(?:is|are) (?:first )?(?:in the spotlight|spotlighted)|(?:first )?takes? the spotlight)": "spotlight",
    r"a pc (?:rolls a failure|fails(?: a roll)?) with fear": "pc-fails-with-fear",
    r"a pc rolls with fear": "pc-fear",
    r"a pc (?:fails|rolls a failure)": "pc-fails",
    r"(?:an|another) (?:ally|adversary).* (?:is defeated|dies)": "ally-falls",
    r"(?:an|another) (?:ally|adversary).* (?:takes damage|marks)": "ally-hurt",
    r"(?:an|another) (?:ally|adversary).* (?:deals damage|successful attack)": "ally-hits",
    rf"an? (?:pc|creature|target).* attack|{_IT} (?:is|are) (?:attacked|targeted|hit)|an attack": "targeted",
    r"a pc.* rolls?": "pc-rolls",
}
# For a passive or reaction with no trigger that we know: the moment at which its text is worth a look.
_HINTS: dict[str, Moment] = {
    r"marks? hp from": "wounding",
    r"successful attack against (?:it|them|the (?!target))": "struck",
    r"successful (?:standard )?attack|\bhit by\b|(?:pc|target|creature) takes damage from": "hitting",
    r"takes? (?:double|half|twice)|damage (?:they|it) takes?|reduce it|\bimmun|\bresistan": "damaged",
    r"(?:attacks?|rolls?) (?:made )?against (?:them|it|the)|difficulty": "targeted",
    r"\battack|\bdeal[st]?\b": "attacking",
    r"spotlight": "spotlight",
    r"\brolls?\b": "pc-rolls",
}
_MARKED = _pattern(
    rf"(?:when|if|while|once) {_IT} ha(?:s|ve) (?:marked )?(?:({MANY}) or more|at least ({MANY}))"
    r"(?: of (?:its|their|his|her))? (?:marked )?hp(?: marked)?, "
)
_UNSURE = _pattern(
    r"\b"
    r"(?:while|when\w*|if|until|unless|not|no|ally|allies|targets?|creatures?|pcs?|except|but only|during|against|once"
    r"|as long as|spend|mark|other)\b|n[’']t"
)
_DEFENCE = _pattern(
    rf"\b(resistan\w+ to|resists?|immun\w+ to|takes? no|takes? half) ((?:both )?{TYPED}(?: "
    rf"(?:and|or) {TYPED})?|all) damage"
    r"(?: from (?:all sources|any source))?(?=$|[,;:]| ?[—–(]| (?:-|and|but|because|since|as|so|due to|thanks to) )"
)
# A reason, or a second thing that it is safe from, sets no condition on a defence.
_ASIDE = _pattern(
    r"\bcan(?:not|[’']?t) be \w+(?: or \w+)?(?=$|,| and )|(?:because|since|as) (?:it|they|she|he) (?:has|have) no\b"
)
_QUALIFIED = _pattern(r"[;:—–(]| - |\b(?:but|though|although|yet|save)\b")
_DIRECT = _pattern(
    r"(?:[\w’' -]{1,50} )?attacks?(?: (?:made )?(?:by|from) [\w’' -]{1,40})? (?:always )?(?:deals?|do"
    r"(?:es)?|inflicts?|is|are)"
    rf" direct(?: {TYPED})?"
    rf"(?: damage)?|[\w’' -]{{1,40}} deals? direct damage"
    r"|(?:all |the )?damage (?:dealt by|from|(?:[\w’'-]+ ){1,4}deals?)[\w’' -]{0,40} is direct(?: damage)?"
)


def read_feature(heading: str, kind: str, text: str, has_stress: bool = True) -> Feature:
    """The heading may carry the kind and a countdown, as in `Toll - Reaction: Countdown (Loop 1d6)`."""
    name, tail = heading.removesuffix(":"), ""
    if parts := _KIND_FIRST.fullmatch(name):
        kind, name = parts.groups()
    elif parts := _HEADING.fullmatch(name):
        name, kind, tail = parts[1], parts[2], parts[3] or ""
    elif ":" in kind:
        kind, _, tail = kind.partition(":")
    if tail.strip():
        text = f"{tail.strip().removesuffix('.')}. {text}".strip()
    feature = Feature(name, text, _KINDS.get(kind.strip().lower(), "action"))
    if _STOCK.fullmatch(name):
        return feature if kind else replace(feature, kind="passive")
    feature, rest = _terms(feature)
    feature = replace(feature, stress=feature.stress * has_stress, only=_only(text))
    try:
        return _played(feature, rest)
    except NotUnderstood:
        return _recalled(feature)


def _only(text: str) -> Only:
    """The conditions that are plain in its first sentence."""
    first = next((each for each in split(text) if not COUNTDOWN.fullmatch(each)), "")
    marked = _MARKED.match(first) if "marked" in first.partition(",")[0].lower() else None
    target = re.search(r"(?i)\battack against an? (vulnerable|restrained) (?:target|pc|creature)\b(?! or)", first)
    return Only(marked=number(marked[1] or marked[2]) if marked else 0, target=target[1].lower() if target else "")


def _terms(feature: Feature) -> tuple[Feature, str]:
    """Its limit and its cost, where they are certain, and the text without them."""
    text = feature.text
    if limit := _LIMIT.match(text) or re.search(r"\s*Uses: ()([1-9])\.$", text):
        feature = replace(feature, uses=int(limit[2] or 0) or 1 + (limit[1].lower() == "twice"))
        text = text.replace(limit[0], "", 1)
    text = with_its_hit_first(text)
    for cost in _COST.finditer(text):
        before = text[: cost.start()]
        earlier, _, clause = before.rpartition(". ")
        on_hit = (clause.lower() == "on a success, " or (clause.endswith(", ") and is_a_hit(clause))) and re.search(
            r"(?i)\battack", earlier
        )
        listed = cost["comma"] is not None and not (on_hit or re.match(r"(?i)when|if|while|after|once|as ", clause))
        put_off = feature.kind == "action" and earlier and re.match(r"(?i)when|if|while|after|you", clause + cost[0])
        later = put_off or rolls_in(COUNTDOWN.sub("", earlier)) or re.search(r"(?i)triggers|following|\b1[.):]", before)
        varies = re.match(r"(?i)[^.]*\bfor (?:each|every)\b[^.]*\b(?:spent|marked)|,? or ", text[cost.end() :])
        if listed or varies or re.search(r"(?i)\bmust\b|on a failure", clause) or (later and not on_hit):
            continue
        pairs = ((cost["what"], cost["many"] or "a"), (cost["other"], cost["more"]))
        paid = {what.lower(): number(many) for what, many in pairs if what}
        feature = replace(feature, fear=paid.get("fear", 0), stress=paid.get("stress", 0))
        feature = replace(feature, paid="hit" if on_hit else "each-pc" if cost["each"] else "used")
        return feature, before + text[cost.end() :].lstrip()
    return feature, text


def _trigger(feature: Feature, text: str) -> tuple[Feature, str]:
    """When it applies, and what is left to read."""
    found = re.match(r"(?i)(?:when(?:ever)?|if|while|after|each time|every time) ([^,.]{1,200}), ", text)
    if not found:
        return feature, text
    if feature.kind != "action" or not re.match("(?i)if|while", text):
        for words, moment in _MOMENTS.items():
            if known := re.match(words, found[1], re.IGNORECASE):
                # Nothing tells a subject that is the adversary from one with a condition in it, but its words.
                sure = known.end() == len(found[1]) and not re.search(r"(?i)\b(?:within|ally|hidden|phy|mag)", found[1])
                sure = sure and moment in ("hitting", "entering", "severe", "major", "pc-fear")
                offered = not sure or bool(re.search(r"(?i)\b(?:can|may)\b", feature.text))
                standard = moment == "hitting" and "standard" in found[1].lower()
                return replace(feature, when=moment, offered=offered, standard_only=standard), text[found.end() :]
    if feature.kind == "passive":
        raise NotUnderstood
    return replace(feature, remind=True), text[found.end() :]


def _played(feature: Feature, text: str) -> Feature:
    if effects := _menu(text) or countdowns(feature.name, feature.text) or _group_attack(feature):
        return replace(_when_it_starts(feature), effects=effects, remind=True)
    feature, text = _trigger(feature, text)
    effects = effects_of(text, aimed=feature.when in ("hitting", "wounding"))
    attack = any(isinstance(effect, Attack) and effect.roll for effect in effects)
    if not effects or (feature.kind == "passive" and feature.when == "used") or (feature.paid == "hit" and not attack):
        raise NotUnderstood
    if all(isinstance(effect, Tell) for effect in effects):
        raise NotUnderstood
    if feature.when == "used":
        return replace(feature, effects=effects, remind=True)
    # Whom a roll falls on is the GM's to say, and damage on a hit may be meant as part of the blow.
    rolls = bool(rolls_in(text))
    if feature.when == "hitting" and any(isinstance(effect, Attack) and not effect.roll for effect in effects):
        raise NotUnderstood
    shared = len(effects) > 1 and any(isinstance(effect, GainFear) for effect in effects)
    return replace(feature, effects=effects, offered=feature.offered or rolls, remind=rolls, once_an_attack=shared)


def _when_it_starts(feature: Feature) -> Feature:
    """For a menu or a countdown, whose own trigger is no moment of ours."""
    if feature.kind == "action":
        return feature
    text = re.sub(r"(?i)\b(?:activate|start)\b[^.]* (when\b[^.,]+)", r"\1, start it", FIRES.sub("", feature.text))
    only = replace(feature.only, idle=bool(COUNTDOWN.search(feature.text)))
    return replace(feature, when=_moment_in(feature, text) or "entering", only=only, offered=True)


def _moment_in(feature: Feature, text: str) -> Moment | None:
    for sentence in split(text):
        with suppress(NotUnderstood):
            if (when := _trigger(feature, sentence)[0].when) != "used":
                return when
    return None


def _recalled(feature: Feature) -> Feature:
    """With no effects, but brought up when it may apply."""
    if feature.paid == "hit":
        # No attack is rolled that could make it due.
        feature = replace(feature, fear=0, stress=0, paid="used")
    if (text := with_its_hit_first(_LIMIT.sub("", feature.text, count=1))).startswith(HITS):
        return replace(_trigger(feature, text)[0], offered=True)
    if feature.kind == "action" or (
        all(_passive(part) or is_colour(part) for part in split(feature.text)) and _keys(feature)
    ):
        return feature
    if when := _moment_in(feature, feature.text):
        return replace(feature, when=when, offered=True)
    hinted = (moment for words, moment in _HINTS.items() if re.search(words, feature.text, re.IGNORECASE))
    if is_colour(feature.text) and feature.kind == "passive":
        return feature
    # An Evolution's text is of what follows it, and so is no hint of when it comes.
    when = "damaged" if feature.kind == "evolution" else next(hinted, None)
    if not when and feature.kind == "passive" and not (feature.fear or feature.stress):
        # It is always true, and belongs on the sheet.
        return feature
    return replace(feature, when=when or "spotlight", offered=True)


def _menu(text: str) -> tuple[Effect, ...]:
    lead, *parts = re.split(r"(?:^| )\(?([1-9]\d?)[.):] (?=[A-Z])", text)
    numbers, bodies = parts[::2], parts[1::2]
    if len(bodies) < 2 or numbers != [str(n) for n in range(1, len(bodies) + 1)]:
        return ()
    die = re.search(r"(?i)\broll (?:an? |1)?d(\d+)\b", lead)
    chosen = re.search(r"(?i)\b(?:choose|pick|select) (?:one|an?)\b|\bone of\b", lead)
    if (int(die[1]) != len(bodies) if die else not chosen) or len(rolls_in(lead)) > bool(die):
        raise NotUnderstood
    moves = []
    for at, body in enumerate(bodies, 1):
        named = re.fullmatch(r"([^.:]{1,40})[:.] (.+)", body)
        name, words = named.groups() if named and is_colour(named[1]) else (f"Move {at}", body)
        try:
            moves.append(Option(name, words, effects_of(words)))
        except NotUnderstood:
            moves.append(Option(name, words))
    return (Menu(tuple(moves), roll=bool(die)),)


def _group_attack(feature: Feature) -> tuple[Effect, ...]:
    if not feature.name.lower().startswith("group attack"):
        return ()
    each = re.search(rf"(?i)deal ({DICE}) ({TYPED}) damage each", feature.text)
    return (Attack(dice(each[1]), damage_types(each[2]), group=True) if each else Attack(group=True),)


def _passive(sentence: str) -> bool:
    """Whether the block's own fields play all of this sentence."""
    defence = _DEFENCE.search(sentence)
    whole = _DIRECT.fullmatch(sentence) or (defence and is_colour(_DEFENCE.sub("", sentence)))
    return bool(whole) and not _unsure(sentence) and not _QUALIFIED.search(sentence)


def _unsure(sentence: str) -> bool:
    return bool(_UNSURE.search(_ASIDE.sub("", _DEFENCE.sub("", sentence))))


def _keys(feature: Feature) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for sentence in split(feature.text) if feature.kind == "passive" else ():
        # What follows a condition may hang on it, even in the next sentence.
        if _unsure(sentence):
            break
        if _DIRECT.fullmatch(re.split(r",| and ", sentence)[0]):
            one = re.search(r"(?i)standard|attack\b", sentence)
            if not one or one[0].lower() == "standard":
                found["direct"] = "standard" if one else "all"
        for defence in _DEFENCE.finditer(sentence):
            field = "immune" if re.search("(?i)immun| no", defence[1]) else "resists"
            types = "phy mag" if defence[2].lower() == "all" else defence[2]
            found[field] = damage_types(" ".join([*found.get(field, ()), types]))
    return found


def traits(features: Iterable[Feature], doubts: list[str]) -> dict[str, Any]:
    """The fields of a block that its features set."""
    found: dict[str, Any] = {}
    for feature in features:
        if named := _STOCK.fullmatch(feature.name):
            word = named[1].lower()
            in_name, in_text = _stock_numbers(word, named[2] or "", feature.text)
            if in_name and in_text and in_name != in_text:
                doubts.append(
                    f"{feature.name} has {in_name} in its name but {in_text} in its text; {in_name} is played"
                )
            if value := in_name or in_text:
                found["horde_damage" if word == "horde" else word] = value
            else:
                doubts.append(f"{feature.name} gives no number, so it is yours to apply")
        for field, key in _keys(feature).items():
            found[field] = key if field == "direct" else damage_types(" ".join([*found.get(field, ()), *key]))
    return found


def _stock_numbers(word: str, bracketed: str, text: str) -> tuple[int | str, int | str]:
    """The number in its name, and the one in its text."""
    if word == "horde":
        said = re.search(rf"(?i)(?:deals?|does|to|becomes) ({DICE})\b(?! (?:hp|or))", text)
        return dice(bracketed), dice(said[1]) if said else ""
    said = re.search(r"(?i)(?:every|each) (?:full )?(\w+) damage" if word == "minion" else r"(?i)(\w+) times", text)
    in_name, in_text = (
        number(each) if re.fullmatch(rf"(?i)[0-9]{{3}}|{MANY}", each) else 0
        for each in (bracketed.strip(), said[1] if said else "")
    )
    return in_name, in_text
