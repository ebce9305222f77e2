"""Where one feature ends and the next begins, since copying often loses the line break between them."""

import re

from gmscreen.games.daggerheart.importing.entries import prose
from gmscreen.games.daggerheart.importing.spellings import KINDS

_KIND = rf"(?i:{'|'.join(KINDS)})"
_MARK = r"(?:[*_]{1,3}|</?(?:strong|em|b|i)>){1,2}"
_NAME = r"[^\W\d_][^*_<>.:|\n]{0,80}?"
_KINDED = rf"(?:{_MARK})?(?: ?[–—]| -|:|(?= \()) ?(?:{_MARK})?\(?(?P<kind>{_KIND})\)?"
_BOLD = r"(?<![^\s>])(?:[*_]{2,3}|<strong>|<b>)(?:<em>|<i>)?"
_ENDS = rf"(?:[:.]{_MARK}|{_MARK}[:.]?|:)"
_HEADINGS = (
    re.compile(rf"{_BOLD}(?P<name>{_NAME}){_KINDED}{_ENDS}"),
    re.compile(rf"{_BOLD}(?P<kind>{_KIND})(?::| [-–—]) (?P<name>{_NAME})[:.]?{_MARK}:?"),
    # With no emphasis to go by, it begins a sentence and ends in a colon.
    re.compile(rf"(?:(?<=[.!?)] )|(?<=\n))(?=[^a-z])(?P<name>{_NAME}){_KINDED}:"),
)


def parted(text: str) -> tuple[str, list[tuple[str, str, str]]]:
    """The text before the first heading, then the name, kind and text of each feature that follows."""
    text = re.sub(r"(?:[^\S\n]|&nbsp;)+", " ", text)
    found = sorted((each for pattern in _HEADINGS for each in pattern.finditer(text)), key=lambda each: each.start())
    heads: list[re.Match[str]] = []
    for head in found:
        if not heads or head.start() >= heads[-1].end():
            heads.append(head)
    ends = [*(head.start() for head in heads), len(text)]
    bodies = (prose(text[head.end() : end]) for head, end in zip(heads, ends[1:], strict=True))
    rest = [(prose(head["name"]), head["kind"], body) for head, body in zip(heads, bodies, strict=True)]
    return prose(text[: ends[0]]), rest
