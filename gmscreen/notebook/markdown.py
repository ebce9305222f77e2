"""Journals and handouts as Markdown, in which a user's text stays text unless it is the GM's own notes."""

import re
from collections.abc import Iterable, Iterator, Sequence

from gmscreen.engine.paper import Section
from gmscreen.engine.words import clean
from gmscreen.notebook.recap import Scene, by_session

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
    grouped = by_session(moves)
    for session, items in grouped:
        yield from (heading(2, f"Session {session}"), bullets(items))
    if not grouped:
        yield "Nothing is in the journal yet."


def handout(sections: Sequence[Section]) -> Iterator[str]:
    for section in sections:
        yield heading(2, section.title)
        for item in section.items:
            yield heading(3, f"{item.name} ({item.type.title()})")
            yield bullets(f"**{escaped(label)}:** {escaped(text)}" for label, text in item.facts)
        if not section.items:
            yield "None yet."


def story(scenes: Sequence[Scene], level: int) -> Iterator[str]:
    for scene in scenes:
        yield from (heading(level, scene.title), escaped(" ".join(scene.sentences)))


def story_so_far(scenes: Sequence[Scene], secrets: Sequence[str]) -> Iterator[str]:
    for session, own in by_session((scene.session, scene) for scene in scenes):
        yield heading(2, f"Session {session}")
        yield from story(own, 3)
    if secrets:
        yield from (heading(2, "Secrets that came out"), bullets(map(escaped, secrets)))
    elif not scenes:
        yield "There is nothing to tell yet."


def as_written(text: str) -> str:
    """The GM's own Markdown, less what a terminal would obey."""
    return "\n".join(clean(line.expandtabs(4)) for line in text.splitlines()).strip("\n")


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(blocks) + "\n"
