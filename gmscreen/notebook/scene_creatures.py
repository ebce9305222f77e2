"""The creatures that a scene's text names, and how many of each."""

import re
from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from gmscreen.engine.words import slug
from gmscreen.notebook.comments import uncommented
from gmscreen.notebook.inline import less_aside, runs

_COUNTED = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: n for n, word in enumerate(_COUNTED.split(), 1)} | {"pair of": 2, "couple of": 2, "dozen": 12}
_NUMBERS |= {"half a dozen": 6, "half dozen": 6, "trio of": 3, "twenty": 20}
_NUMBER = rf"(?<![\w+/–-])(?:[x×] ?)?([0-9]{{1,3}}|{'|'.join(_NUMBERS)})(?: ?[x×*])?"
_BEFORE = re.compile(rf"(?<!tier )(?<!level ){_NUMBER} ?(?:more |(?!of |the |and |or )[a-z]+(?<!s) )?$", re.IGNORECASE)
_AFTER = re.compile(r" ?(?:\(?[x×] ?([0-9]{1,3})\b|\(([0-9]{1,3})[x×]?\))", re.IGNORECASE)
_ARTICLE = re.compile(r"\b(?:an?|the|some) $", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_NAME = r"[A-Z][\w'’-]*(?: [A-Z][\w'’-]*){0,3}"
_STRANGER = re.compile(
    rf"\b[0-9]{{1,3}} ?[x×] ?[^\W\d]+(?: {_NAME})?|\b[0-9]{{1,3}} {_NAME}|{_NAME} [x×] ?[0-9]{{1,3}}"
)
_NO_CREATURE = re.compile(r"[0-9]+ (?:HP|Hit|Hope|Fear|Stress|Armou?r|Battle|BP|Gold|Handful|PC|[AP]M)")
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"), ("ice", "ouse"))
_LONGEST_NAME = 7
ENCOUNTER = re.compile(r"^[-+*_> ]*encounter[*_ ]*:+(.+)", re.IGNORECASE | re.MULTILINE)


class Named(NamedTuple):
    numbers: dict[str, int]
    """By the stat block's id."""
    doubts: list[str]
    """What was left out or guessed, in sentences."""


class _Mention(NamedTuple):
    kind: str
    words: str
    number: int = 0
    plural: bool = False
    sure: bool = True


def key_of(name: str) -> str:
    return slug(less_aside(name)).removeprefix("the-")


def _singulars(key: str) -> Iterator[str]:
    yield key
    head, of, tail = key.partition("-of-")
    yield from (head.removesuffix(many) + one + of + tail for many, one in _PLURALS if head.endswith(many))


def creatures_in(text: str, blocks: Mapping[str, str], others: Set[str]) -> Named:
    """`blocks` has each name by its id, and `others` the keys of the people and places in the notes."""
    kinds = {key_of(name): id_ for id_, name in reversed(list(blocks.items()))}
    found = [each for line in uncommented(text).splitlines() for each in _mentions(line, kinds, others)]
    numbers, doubts = dict[str, int](), list[str]()
    for kind in dict.fromkeys(each.kind for each in found if each.kind and each.sure):
        own = [each for each in found if each.kind == kind and each.sure]
        given = [each.number for each in own if each.number]
        numbers[kind] = max(given, default=1)
        if len(given) > 1:
            doubts.append(f"{blocks[kind]} is counted more than once, so the largest number is taken.")
        elif not given and any(each.plural for each in own):
            doubts.append(f"{blocks[kind]} has no plain number, so one is taken.")
    for each in found:
        if each.kind not in numbers:
            why = "it may be an ordinary word" if each.kind else "no stat block has that name"
            doubts.append(f"“{each.words}” is left out, since {why}.")
    return Named(numbers, list(dict.fromkeys(doubts)))


def _mentions(line: str, kinds: Mapping[str, str], others: Set[str]) -> Iterator[_Mention]:
    text, links = "", dict[int, tuple[int, str]]()
    for run in (run for run in runs(line) if not run.aside):
        if run.target:
            note = run.target.partition("#")[0].rpartition("/")[2].removesuffix(".md").replace("%20", " ")
            links[len(text) + len(run.text) - len(run.text.lstrip())] = (len(text) + len(run.text), key_of(note))
        text += run.text
    # A count may be typed against its name, as in “2xWisp”.
    words = list(_WORD.finditer(re.sub(r"(?<=[0-9])x(?=[A-Z])", " ", text)))
    rest, done = text, 0
    for at, word in enumerate(words):
        if (start := word.start()) < done or word[0].lower() in ("a", "an", "the"):
            continue
        link = next((link for opens, link in links.items() if opens <= start < link[0]), None)
        ends = [each.end() for each in words[at : at + _LONGEST_NAME]][::-1]
        spans = [(end, slug(text[start:end])) for end in ends if not re.search(r"[.,;:!?(]", text[start:end])]
        if link:
            end = next((end for end in reversed(ends) if end >= link[0]), link[0])
            spans = [(end, link[1]), (end, key_of(text[start : link[0]]))]
        known = ((end, key, one) for end, key in spans for one in _singulars(key) if one in kinds or one in others)
        end, key, one = next(known, (spans[0][0], "", "") if link else (0, "", ""))
        if not end:
            continue
        before, after = _BEFORE.search(text[max(0, start - 40) : start]), _AFTER.match(text, end)
        said = (after[1] or after[2]) if after else before[1].lower() if before else "0"
        number, name, done = _NUMBERS.get(said) or int(said), text[start:end], end
        rest = rest[:start] + "·" * (end - start) + rest[end:]
        if one not in kinds or (one in others and number < 2):
            yield from [_Mention("", name)] * bool(not one and (number or re.search(r"\][a-z]", line)))
            continue
        plural = one != key or bool(link and end > link[0])
        opens = not text[:start].strip(" >-*+") or bool(re.search(r"[.!?“\"] ?$", text[:start]))
        alone = not text[end:].strip(" .")
        proper = name[0].isupper() and (plural or alone or not opens)
        # “Two wisps of smoke” are no creatures, and nor is “one bear” in “let one bear it”.
        counted = number and not text.startswith(" of ", end) and (plural or number > 1 or said.isdigit())
        if (sure := bool(link or counted or proper or "-" in one)) or _ARTICLE.search(text[:start]):
            yield _Mention(kinds[one], name, number, plural, sure)
    yield from (_Mention("", each) for each in _STRANGER.findall(rest) if not _NO_CREATURE.match(each))
