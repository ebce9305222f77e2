"""The shapes that an entry is written in, and how a line parts into a name and its text."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from gmscreen.notebook.document import BULLET, UNDERLINE, Document
from gmscreen.notebook.inline import bare

ITEM = re.compile(rf"{BULLET.pattern}(?:\[[ xX]\](?:[ \t\xa0]+|$))?")
"""A bullet, and any box."""
DICE = re.compile(r"(?<![^\W_])[0-9]*d(?:[0-9]+|%|F)(?![^\W_])|\bdice:", re.IGNORECASE)
_WHOLE = re.compile(r"\[\[.*?\]\]|\[[^\[\]]*\]\(.*?\)|%%.*?%%|<!--.*?-->|`.*?`|\\\|")
_JOINT = r"(?:\s*::?(?:\s+|$)|\s+(?:--?|=>?|->|→)(?:\s+|$)|\s*[–—]\s*)"
_BOLD = re.compile(rf"([^\w*\[\0]*(\*\*|__))(.+?)([:.]?\2(?:{_JOINT}|[,.]?\s*))")
_LINK = re.compile(rf"()()(\0+)({_JOINT}|[,.]\s+|\s+|$)")
_PLAIN = re.compile(rf"()()((?:[^(]|\([^()]*\))+?)({_JOINT})")
_CLAUSE = re.compile(r"()()((?:[^(]|\([^()]*\))+?)([,;]\s+|(?<=\w{4})\.\s+)")
_LABEL = re.compile(r"(\*\*)?(?:Scene \d+|Name)(?(1)(?::\*\*|\*\*:)|(?::| [-–—])) +(?=\S)", re.IGNORECASE)
_LONGEST_NAME = 60


class Span(NamedTuple):
    """Lines, counted from 0, less any blank ones at the end."""

    start: int
    body: int
    end: int
    level: int = 0
    shape: Literal["heading", "lead", "row", "block"] = "heading"
    """A lead has its name at the start of a line or an item. A block takes its name from something around it."""
    before: str = ""
    joint: str = ""
    """What stands on either side of the name."""
    columns: Sequence[str] = ()
    """A row's headings, from its name's on."""


class Lead(NamedTuple):
    before: str
    name: str
    joint: str
    text: str


def _masked(line: str) -> str:
    """With nothing to part at inside a link, a comment or code."""
    return _WHOLE.sub(lambda found: ("\0" if found[0][0] == "[" else "\1") * len(found[0]), line)


def parted(line: str, a_phrase: bool = False) -> Lead:
    """A scene's name is a phrase, which may well begin with a person or have a comma in it."""
    at = found.end() if (found := ITEM.match(line)) else 0
    at = label.end() if (label := _LABEL.match(line, at)) else at
    masked = _masked(line)
    for pattern in (_BOLD, _LINK, _PLAIN, _CLAUSE):
        if not (found := pattern.match(masked, at, at + 400)):
            continue
        rest = line[found.end() :]
        runs_on = not found[4].strip("*_ ") and rest and not rest[0].isupper()
        if a_phrase and (runs_on or (pattern is _CLAUSE and len(bare(line[at:])) <= _LONGEST_NAME)):
            continue
        if pattern is _PLAIN and len(found[3]) > _LONGEST_NAME and _CLAUSE.match(masked, at, found.end(3)):
            continue
        return Lead(line[: found.start(3)], line[found.start(3) : found.end(3)], found[4], rest)
    return Lead(line[:at], line[at:], "", "")


def is_proper(name: str) -> bool:
    words = bare(name).partition(" (")[0].split()
    return 0 < len(words) < 5 and words[0][0].isupper() and words[-1][0].isupper()


def cells(row: str) -> list[str]:
    """As written, with their padding. The first and the last are what lies outside the bars."""
    bars = [at for at, sign in enumerate(_masked(row)) if sign == "|"]
    found = [row[start + 1 : end] for start, end in zip([-1, *bars], [*bars, len(row)], strict=True)]
    return [""] * bool(found[0].strip(" \t>")) + found + [""] * bool(found[-1].strip())


def row_text(values: Sequence[str], columns: Sequence[str]) -> str:
    """The cells after a name. All but the first need their headings to make sense."""
    labels = ["", *(f"{column}: " * bool(column) for column in columns[2:]), *[""] * len(values)]
    lines = (label + value.strip() for label, value in zip(labels, values, strict=False) if value.strip())
    return "\n".join(lines).replace("<br>", "\n")


def tables_in(document: Document) -> Iterator[Span]:
    """Each with its block id. Markdown itself would run two together that have no blank line between."""
    lines = [*document.lines, "", "", ""]

    def heads(at: int) -> bool:
        underlined = "|" in lines[at] and UNDERLINE.fullmatch(lines[at + 1].lstrip("> "))
        return bool(underlined) and at not in document.hidden and not UNDERLINE.fullmatch(lines[at])

    for start in filter(heads, range(len(document.lines))):
        end = start + 2
        while "|" in lines[end] and not heads(end) and not lines[end].startswith("#"):
            end += 1
        named = end + (not lines[end])
        yield Span(start, start, named + 1 if re.fullmatch(r"\^[\w-]+", lines[named]) else end, shape="block")
