"""The attacks, reaction rolls and dice that a text mentions. They are only offered, so the GM is their judge."""

import re
from typing import get_args

from gmscreen.games.daggerheart.content import Attack, ReactionRoll
from gmscreen.games.daggerheart.importing.values import damage_types, dice
from gmscreen.games.daggerheart.rolls.duality import Trait

DICE = r"(?:\d*d\d+|\d+)(?: ?[+−-] ?\d+)?"
TYPED = r"(?:physical|magic(?:al)?|phy|mag)\b"
_TRAIT = f"(?:{'|'.join(get_args(Trait))})"
DAMAGE = rf"\b(?P<dice>{DICE}) (?P<direct>direct )?(?:(?P<types>{TYPED}(?:(?: and |/){TYPED})?)(?: damage)?|damage)"
REACTION = (
    rf"(?:(?P<before>dc \d\d?|difficulty \d\d?) )?(?P<traits>{_TRAIT}(?:(?:,|,? or|/) ?{_TRAIT})*)"
    r"(?: \((?P<inner>\d\d?)\))?"
    r" (?:reaction(?: rolls?)?|sav(?:e|ing throw))"
    r"(?P<after> \((?:difficulty |dc )?\d\d?\)| (?:against|vs\.?|at|with) (?:a )?(?:difficulty |dc )?(?:of )?\d\d?\b)?"
)
_ATTACK = (
    r"\b(?:mak(?:es?|ing)|rolls?) (?:an? |one |two |their |its )?(?:(?!successful)\w+ ){0,2}attacks?\b"
    r"|(?:^|(?<=[.:,] )|\b(?:to|and|then|can|may|it|they) )attacks? (?:an?|all|each|every\w*|up|one|two|the|any\w*)\b"
)
_MENTION = re.compile(rf"(?P<save>{REACTION})|(?P<attack>{_ATTACK})|{DAMAGE}|\b(?P<bare>\d*d\d+(?: ?[+-] ?\d+)?)", re.I)
_UNNAMED = re.compile(
    r"(?i)\b((?:deal(?:s|ing)?|tak(?:es?|ing)) \d*d\d+(?: ?[+−-] ?\d+)?)"
    r"(?=[.,;]|$| (?:instead|in place|rather|and|to|on a)\b)"
)
_CONDITIONAL = re.compile(r"(?i)\b(?:when|whenever|if|before|after|until)\b[^,]*$")


def with_damage_named(text: str) -> str:
    """`deals 2d6` is damage, unless it is of something else."""
    return _UNNAMED.sub(r"\1 damage", text)


def harm(found: re.Match[str], roll: bool = False) -> Attack:
    """From a match of `DAMAGE`."""
    return Attack(dice(found["dice"]), damage_types(found["types"] or ""), bool(found["direct"]), roll=roll)


def reaction(found: re.Match[str]) -> ReactionRoll:
    """From a match of `REACTION`."""
    number = re.search(r"\d+", found["before"] or found["inner"] or found["after"] or "")
    traits = tuple(trait for trait in get_args(Trait) if trait in found["traits"].lower())
    return ReactionRoll(traits, (int(number[0]) or None) if number else None)


def rolls_in(text: str) -> list[Attack | ReactionRoll | str]:
    """In the text's order. Damage belongs to the roll just before it, and a string is dice for anything else."""
    rolls: list[Attack | ReactionRoll | str] = []
    waiting, since, text = False, 0, with_damage_named(text)
    for found in _MENTION.finditer(text):
        lead = text[since : found.start()].rpartition(". ")[2]
        if found["save"]:
            rolls.append(reaction(found))
        elif found["attack"]:
            if _CONDITIONAL.search(lead):
                continue
            rolls.append(Attack())
        elif found["bare"] or not dice(found["dice"]) or re.search(r"(?i)(?:extra|additional|every|by) $", lead):
            if "d" in (bare := dice(found["bare"] or found["dice"])):
                rolls.append(bare)
            continue
        elif waiting and isinstance(last := rolls[_last_roll(rolls)], Attack):
            rolls[_last_roll(rolls)] = harm(found, roll=True)
        elif waiting and isinstance(last, ReactionRoll) and not re.search(r"(?i)on a success|who succeed", lead):
            half = bool(re.search(r"(?i)\bhalf\b", text[found.end() :]))
            rolls[_last_roll(rolls)] = ReactionRoll(last.traits, last.difficulty, (harm(found),), half=half)
        else:
            rolls.append(harm(found, roll=bool(re.search(r"(?i)attack.* instead", text))))
        waiting, since = bool(found["save"] or found["attack"]), found.end()
    return list(dict.fromkeys(rolls))


def _last_roll(rolls: list[Attack | ReactionRoll | str]) -> int:
    return max(at for at, roll in enumerate(rolls) if not isinstance(roll, str))
