"""Journals and handouts as Markdown, in which a user's text can only ever be text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from gmscreen.engine.handouts import Section
from gmscreen.engine.words import clean

_INLINE = re.compile(r"[\\`*_\[\]<>|~#$]|&(?=#?\w+;)|=(?==)|%(?=%)|:(?=//)")
_OPENER = re.compile(r"^(?:[-+]|\d+[.)](?= |$))")


def escaped(text: str) -> str:
    text = _INLINE.sub(r"\\\g<0>", clean(text).strip())
    return _OPENER.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)


def code(text: str) -> str:
    """No escape works inside backticks, so the fence outgrows any run of them."""
    longest = max(map(len, re.findall("`+", text)), default=0)
    fence, pad = "`" * (longest + 1), " " * bool(longest)
    return f"{fence}{pad}{clean(text)}{pad}{fence}"


def heading(level: int, text: str) -> str:
    return f"{'#' * level} {escaped(text)}"


def bullets(items: Iterable[str]) -> str:
    """The items are Markdown already."""
    return "\n".join(f"- {item}" for item in items)


def sessions(moves: Iterable[tuple[int, str]]) -> Iterator[str]:
    """Each move is a session's number and a line of Markdown."""
    by_session: dict[int, list[str]] = {}
    for session, words in moves:
        by_session.setdefault(session, []).append(words)
    for session, items in sorted(by_session.items()):
        yield from (heading(2, f"Session {session}"), bullets(items))
    if not by_session:
        yield "Nothing is in the journal yet."


def handout(sections: Sequence[Section]) -> Iterator[str]:
    for section in sections:
        yield heading(2, section.title)
        for item in section.items:
            yield heading(3, item.name)
            yield bullets(f"**{escaped(label)}:** {escaped(text)}" for label, text in item.facts)
        if not section.items:
            yield "None yet."


def recap(name: str, told: Iterable[tuple[int, str]], sections: Sequence[Section]) -> str:
    """The players' document, from public words alone."""
    moves = ((session, escaped(words)) for session, words in told)
    return document([heading(1, f"{name}: the story so far"), *sessions(moves), *handout(sections)])


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(blocks) + "\n"
