"""The many ways to say that a feature follows the adversary's own hit."""

import re

from gmscreen.games.daggerheart.importing.sentences import MANY, is_colour

HITS = "When it makes a successful"
_LEAD = r"(?:on|upon|after|following|when(?:ever)?|if|each time|every time)"
_FIRST = re.compile(rf"(?i)(?P<clause>{_LEAD} [^,.:]{{1,120}})[,:] ")
_AFTER_ITS_COST = re.compile(
    rf"(?i)(?P<cost>(?:you (?:can|may) )?(?:spend|mark) {MANY} (?:fear|stress) )"
    rf"(?P<clause>{_LEAD} [^,.:]{{1,120}}?),? (?=to )"
)
_A_HIT = re.compile(
    r"(?i)\bsucce\w+ .*\b(?:attack|strike)|\battack.* (?:succe|lands)|\blands? .*attack|\bhit(?:s|ting)?\b(?! point)"
    r"|\b(?:successful|succeeds with(?: its| their)?) (?!hope|fear)(?-i:[A-Z])"
)
_NOT_ITS_OWN = re.compile(
    rf"(?i)^{_LEAD} (?:some|any(?:one|body)|(?:an?|any|another|the|two|its|their) (?:\w+ )?"
    r"(?:pcs?|all(?:y|ies)|creatures?|targets?|players?|adversar\w+|enem\w+|attackers?|characters?)\b)"
    r"|\b(?:is|are|be|being|been|gets?) (?:\w+ )?(?:hit|attacked)\b|(?<!attack )\broll|\bcountdown"
    r"|\b(?:against|on|hits) (?:it\b|him\b|the (?!target|pc))|\bagainst them"
    r"|\b(?:not|fails?|miss\w*|by|takes?|marks?)\b"
)
_PLAIN = re.compile(
    rf"(?i){_LEAD}(?: (?:it|they|he|she)| the(?: [\w-]+){{1,4}}(?:[’']s)?| (?-i:[A-Z])[\w-]+)?"
    r"(?: (?:an?|its|their|his|her|the|makes?|making|lands?|is|succe\w+|standard|attacks?|roll|hit(?:s|ting)?"
    r"|on|with|against|pc|target|creature))+"
)


def is_a_hit(clause: str) -> bool:
    return bool(re.match(rf"(?i){_LEAD} ", clause) and _A_HIT.search(clause)) and not _NOT_ITS_OWN.search(clause)


def with_its_hit_first(text: str) -> str:
    """In one wording, if the text starts with such a trigger. Description may come before it."""
    sentences = re.split(r"(?<=[.!]) +", text)
    at = next((at for at, each in enumerate(sentences) if not is_colour(each) or is_a_hit(each.partition(",")[0])), 0)
    rest = " ".join(sentences[at:])
    found = _FIRST.match(rest) or _AFTER_ITS_COST.match(rest)
    if not found or not is_a_hit(found["clause"]):
        return text
    standard = " standard" if "standard" in found["clause"].lower() else ""
    # Any other word is the name of a weapon or a feature, or a condition, and then the GM judges.
    judged = "" if _PLAIN.fullmatch(found["clause"]) else " of that kind"
    return f"{HITS}{standard} attack{judged}, {found.groupdict().get('cost', '')}{rest[found.end() :]}"
