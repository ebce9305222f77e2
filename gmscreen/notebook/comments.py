"""Comments in the GM's Markdown. Obsidian's can open in mid-line and span blocks, so they are found before all else."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

_OPENER = re.compile(
    r"^ {0,3}(?P<fence>`{3,}(?=[^`\n]*$)|~{3,}(?!.*~~))"
    # These open nothing: a line that a backslash keeps as text, an escaped mark, and code.
    r"|^ *\\+%%.*?%%|\\(?:%%|<!--)|(?<!`)(?P<ticks>`+)(?!`).{1,500}?(?<!`)(?P=ticks)(?!`)"
    r"|(?P<comment>%%|<!--)",
    re.MULTILINE,
)


class Stretch(NamedTuple):
    """Characters that are not read as Markdown. One that is never closed is only its opening mark."""

    kind: Literal["comment", "code fence"]
    start: int
    end: int
    closed: bool


def stretches(text: str) -> Iterator[Stretch]:
    """Fences are found too, since each of the two can hide the other."""
    at, endless = 0, set[str]()
    while found := _OPENER.search(text, at):
        at = found.end()
        if mark := found["fence"] or found["comment"]:
            closing = {"%%": "%%", "<!--": "-->"}.get(mark, rf"(?m)^[ \t]*{mark}+[ \t]*$")
            if close := mark not in endless and re.compile(closing).search(text, at):
                at = close.end()
            else:
                endless.add(mark)
            yield Stretch("code fence" if found["fence"] else "comment", found.start(), at, bool(close))


def uncommented(text: str) -> str:
    """Less each comment that is closed."""
    if "%%" not in text and "<!--" not in text:
        return text
    cuts = [(each.start, each.end) for each in stretches(text) if each.kind == "comment" and each.closed]
    return "".join(text[start:end] for (_, start), (end, _) in zip([(0, 0), *cuts], [*cuts, (None, 0)], strict=True))


def defused(text: str) -> str:
    """With a backslash before each comment that is never closed, which would hide whatever came after the text."""
    cuts = [each.start for each in stretches(text) if each.kind == "comment" and not each.closed]
    return "\\".join(text[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True))
