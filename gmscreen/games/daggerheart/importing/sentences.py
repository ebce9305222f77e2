"""A feature's sentences as effects. One clause that may hold a rule and is not understood voids them all."""

import re

from msgspec.structs import replace

from gmscreen.games.daggerheart import content as does
from gmscreen.games.daggerheart.content import Attack, Effect, Ends, ReactionRoll, Tell
from gmscreen.games.daggerheart.importing.rolls import DAMAGE, DICE, REACTION, harm, reaction, with_damage_named
from gmscreen.games.daggerheart.importing.values import dice

NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
MANY = rf"(?:\d{{1,2}}|{'|'.join(NUMBERS)})"
RANGE = r"(?:melee|(?:very )?(?:close|far))(?: range)?"
_AMOUNT = rf"(?:an additional|{MANY}|{DICE})"
# The adversary goes by its name, which has capitals.
_DEALER = r"it |the attack |the (?!PC)(?-i:[A-Z][\w-]+ ){1,3}"
_CONDITION = "(?:vulnerable|restrained|hidden)"
_RULE_WORDS = re.compile(
    r"(?i)\d|\b(?:damage|attack\w*|roll\w*|stress|hope|fear|hp|hit points?|armor|evasion|difficulty|thresholds?"
    r"|vulnerable|restrain\w*|hidden|spotlight\w*|(?:dis)?advantage|tokens?|summon\w*|countdown|bonus|penalty"
    r"|if|when\w*|while|unless|until|instead|otherwise|either|following|options?|twice|again|double\w*|half|per|once"
    r"|succe\w+|fail\w*|miss\w*|becomes?|temporarily|condition|can[’']?t|cannot|not|no|never|defeated|dies?|death"
    r"|clears?|marks?|heals?|immune|resistan\w+|additional|extra|only)\b"
)
_SUBJECT = re.compile(
    r"(?i)(?:then |also )?(?:(?:the|that|each) (?:target|attacker|victim|pc)s? |they |targets )?(?:must |also |then )*"
)
_ATTACK = re.compile(
    r"(?i)(?:(?:makes?|rolls?) (?:an? |one |their |its )?(?P<standard>standard )?"
    rf"(?:{RANGE} |ranged |single )?attack(?: roll)?"
    r"(?P<edge> with advantage)?(?: (?:against|on|at|targeting|vs\.?)\b|(?= within)|$)"
    r"|attacks?(?= (?:an?|all|each|every\w*|up|one|two|three|the|that|any\w*)\b))(?P<whom>.*)"
)
_WHO = r"(?:(?:all |any |each )?(?:targets?|those|any\w+|creatures?|pcs?|a target) (?:who|that) )"
_HIT = re.compile(
    r"(?i)(?:on a (?:success(?:ful (?:(?-i:[A-Z])\w+ ){0,3}(?:attack|hit))?|hit)[,:]?"
    r"|(?:success|hit):|a (?:hit|success)(?= deals )"
    r"|if (?:it|the attack|this|they) "
    r"(?:hits?|succeeds?)[,:]"
    r"|if successful,|(?:all )?targets (?:[\w’'-]+ ){1,4}succeeds? against|(?:each |any )?targets? (?:that "
    r"(?:is|are) )?hit) (.+)"
)
_INSTEAD = re.compile(
    r"(?i)(?<=damage),? (?:instead of|in place of|rather than)"
    r" (?:its|their|his|her|the) (?:normal|standard|usual) damage"
)
_HIT_AFTER = re.compile(r"(?i)(.+? damage.*?),? (?:on a (?:success|hit)|if it hits)")
_FAILED = re.compile(rf"(?i)(?:on a fail(?:ure|ed roll)?[,:]?|fail(?:ure)?:|if they fail,|{_WHO}fails?) (.+)")
_PASSED = re.compile(
    rf"(?i)(?:on a (?:success|pass)[,:]?|success:|if they succeed,|{_WHO}(?:succeeds?|pass(?:es)?)) (.+)"
)
_WOUNDED = re.compile(rf"(?i){_WHO}marks? (?:an? )?hp from this attack (.+)")
_SAVE = re.compile(
    rf"(?i)(?P<lead>.*?)\b(?:makes?|rolls?|(?:succeeds? on|pass(?:es)?)) (?:an? )?{REACTION}"
    r"(?:,? or (?P<otherwise>.+)|, (?P<taking>taking .+?) on a failure)?"
)
_HALF = r"(?:(?:they |the target )?tak(?:es?|ing) )?half(?: (?:as much|that|the))?(?: damage)?"
_HALF_AFTER = re.compile(rf"(?i)(?:[,;]? (?:and |or )?\(?|^){_HALF} on a (?:success|pass)\)?$")
_ENDS: dict[str, Ends] = {
    r"they (?:clear|heal) (?:an?|at least 1|1) hp": "healed",
    r"they next act": "acts",
    r"(?:they|their next|next) roll with hope": "hope",
    r"the end of the scene": "scene",
    r"their next rest": "rest",
    r"the [\w -]+ takes severe damage": "severe",
    r"the [\w -]+ takes major(?: or (?:greater|severe|worse))? damage": "major",
}


class NotUnderstood(Exception):
    pass


def number(word: str) -> int:
    return NUMBERS.get(word.lower()) or int(word)


def split(text: str) -> list[str]:
    return [part.rstrip(".! ") for part in re.split(r"(?<=[.!])(?<!vs\.) +", text) if part.strip(".! ")]


def is_colour(words: str) -> bool:
    """Description or movement, which asks nothing of the screen."""
    return not _RULE_WORDS.search(words)


def _need_colour(words: str) -> None:
    if not is_colour(words):
        raise NotUnderstood


def _amount(word: str) -> str:
    word = word.lower()
    if not (read := "1" if word == "an additional" else dice(str(NUMBERS.get(word, word)))) or read == "0":
        raise NotUnderstood
    return read


def outcome(text: str) -> tuple[Effect, ...]:
    """What befalls a target, as in `take 2d6 magic damage and mark a Stress`."""
    text, _, until = text.partition(" until ")
    if re.search(r"(?i)\band\b|,|;", until):
        raise NotUnderstood
    text = re.sub(rf"(?i)(physical|phy) and (?=mag)|({_CONDITION}) and (?={_CONDITION})", r"\1\2/", text)
    effects: list[Effect] = []
    for clause in re.split(r",? and |, (?:then )?|; ", text):
        # After a clause about somebody else, one with no subject is not about the target.
        if effects and isinstance(effects[-1], Tell) and re.match(r"(?i)the (?!target)", effects[-1].text):
            _need_colour(clause)
        effects += _clause(clause, until)
    if until and not isinstance(effects[-1], does.Lay):
        raise NotUnderstood
    return tuple(effects)


def _clause(clause: str, until: str) -> list[Effect]:
    subject = _SUBJECT.match(clause)
    rest = clause[subject.end() if subject else 0 :]

    def says(pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, rest, re.IGNORECASE)

    verb = rf"(?:{_DEALER})?deal(?:s|ing)? |tak(?:es?|ing) |suffers? "
    if found := says(rf"(?:{verb})?{DAMAGE}(?: from the [a-z]+| to them| to the target)?"):
        if re.search(r"(?i)\b(?:target|attacker|victim|pc)s? (?:must |also |then )*deal", clause):
            raise NotUnderstood
        _amount(found["dice"])
        return [harm(found)]
    if found := says(rf"marks? ({_AMOUNT}) stress"):
        stress = _amount(found[1])
        return [does.Strain(int(stress)) if stress.isdigit() else does.Strain(dice=stress)]
    if (found := says(rf"marks? ({MANY}) (?:hp|hit points?)")) and number(found[1]):
        return [does.Wound(number(found[1]))]
    if found := says(rf"loses? ({_AMOUNT}) hope"):
        return [does.Daunt(_amount(found[1]))]
    if found := says(rf"(?:all|each|every) pcs? (within {RANGE}) loses? ({_AMOUNT}) hope"):
        hope = _amount(found[2])
        return [does.Daunt(hope), Tell(f"Any other PC {found[1]} loses {hope} Hope too.")]
    if found := says(rf"(?:you |the gm )gains? ({_AMOUNT}) fear") or says(rf"gain ({_AMOUNT}) fear"):
        return [does.GainFear(_amount(found[1]))]
    if found := says(
        rf"(?:is|are|be|becomes?|making them|leaving them) (temporarily )?({_CONDITION}(?:/{_CONDITION})?)"
        rf"(?: by [a-z ]+)?"
    ) or says(r"(temporarily )?(restrain) (?:them|the target)"):
        ends: Ends = next((ends for words, ends in _ENDS.items() if re.fullmatch(words, until, re.IGNORECASE)), "gm")
        until = until or ("they shake it off with an action roll" if found[1] else "")
        names = re.sub("restrain$", "restrained", found[2].lower()).split("/")
        return [does.Lay(name, until=until if ends == "gm" else "", ends=ends) for name in names]
    _need_colour(clause)
    if re.search(r"(?i)\bor\b", clause):
        raise NotUnderstood
    return [Tell(clause)]


def _landed(attack: Attack, effects: tuple[Effect, ...]) -> Attack:
    blows = [effect for effect in effects if isinstance(effect, Attack)]
    if len(blows) > 1 or (blows and attack.damage):
        raise NotUnderstood
    if blows:
        attack = replace(attack, damage=blows[0].damage, types=blows[0].types, direct=blows[0].direct)
    return replace(attack, then=(*attack.then, *(effect for effect in effects if not isinstance(effect, Attack))))


def _attack(lead: str, found: re.Match[str]) -> Attack:
    whom = found["whom"]
    attack = Attack(advantage=bool(found["edge"]) or " with advantage" in whom, standard=bool(found["standard"]))
    whom = whom.replace(" with advantage", "")
    if dealing := re.search(rf"(?i),? (?:for|dealing|that deals) ({DAMAGE}.*?)(?: on a (?:success|hit))?$", whom):
        attack, whom = _landed(attack, outcome(dealing[1])), whom[: dealing.start()]
    if most := re.search(rf"(?i)up to ({MANY}) ", whom):
        attack, whom = replace(attack, most=number(most[1])), whom.replace(most[0], "")
    _need_colour(lead + re.sub(rf"(?i){_CONDITION}(?= target)|attacker", "", whom))
    # Then it is somebody else who attacks.
    if re.search(r"(?i)\b(?:ally|allies|pcs?|must|force|cause|each)\b", lead):
        raise NotUnderstood
    return attack


def effects_of(text: str, aimed: bool = False) -> tuple[Effect, ...]:
    """`aimed` is for a text whose trigger has named its target already."""
    roll: Attack | ReactionRoll | None = None
    plain: list[Effect] = []
    text = with_damage_named(text)
    for sentence in split(re.sub(rf"(?i); (?=on a (?:success|hit|fail)|{_WHO}(?:succe|pass|fail))", ". ", text)):
        if roll is not None:
            roll = _after_attack(roll, sentence) if isinstance(roll, Attack) else _after_save(roll, sentence)
        elif found := _SAVE.fullmatch(whole := _HALF_AFTER.sub("", sentence)):
            _need_colour(found["lead"].replace("attacker", ""))
            failure = found["otherwise"] or found["taking"]
            roll = replace(reaction(found), failure=outcome(failure) if failure else (), half=whole != sentence)
        elif found := _ATTACK.search(sentence):
            roll = _attack(sentence[: found.start()], found)
        elif found := re.fullmatch(
            r"(?i)(?:all|each) (?:targets?|pcs?) (?:with)?in [a-z ]+? ((?:must|take|lose).+)", sentence
        ):
            plain += outcome(sentence if aimed else found[1])
        elif aimed:
            plain += outcome(sentence)
        else:
            _need_colour(sentence)
    if isinstance(roll, ReactionRoll) and not roll.failure:
        raise NotUnderstood
    if isinstance(roll, ReactionRoll) and roll.half and not any(isinstance(each, Attack) for each in roll.failure):
        raise NotUnderstood
    if isinstance(roll, Attack) and not roll.damage and not roll.standard:
        # An attack that names no damage may deal the standard's, or none. The text does not say.
        raise NotUnderstood
    return (*plain, *([roll] if roll else []))


def _after_attack(attack: Attack, sentence: str) -> Attack:
    if found := _HIT.fullmatch(sentence) or _HIT_AFTER.fullmatch(sentence):
        return _landed(attack, outcome(_INSTEAD.sub("", found[1])))
    if found := _WOUNDED.fullmatch(sentence):
        return replace(attack, wounding=outcome(found[1]))
    if found := re.fullmatch(r"(?i)you gain (?:a|1) fear for each target (?:who|that) marks hp", sentence):
        return replace(attack, wounding=(does.GainFear(),))
    _need_colour(sentence)
    return attack


def _after_save(save: ReactionRoll, sentence: str) -> ReactionRoll:
    if (whole := _HALF_AFTER.sub("", sentence)) != sentence:
        return _after_save(replace(save, half=True), whole)
    if found := _FAILED.fullmatch(sentence):
        return replace(save, failure=(*save.failure, *outcome(found[1])))
    if found := _PASSED.fullmatch(sentence):
        if half := re.fullmatch(rf"(?i){_HALF}(?: and (.+))?", found[1]):
            return replace(save, half=True, success=outcome(half[1]) if half[1] else ())
        return replace(save, success=outcome(found[1]))
    _need_colour(sentence)
    return save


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
