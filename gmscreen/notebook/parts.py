"""A Markdown text as parts within parts, each under its heading."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from gmscreen.engine.words import clean
from gmscreen.notebook.document import Block, Document
from gmscreen.notebook.headings import is_field, is_other, key_of, plainly, section_named
from gmscreen.notebook.prep import Section
from gmscreen.notebook.shapes import Span

BOLD = 7
"""The level of a line that is only used as a heading."""
_HEADING = re.compile(r" {0,3}#+(.*)")
_BOLD_LINE = re.compile(r"[^\w*>|-]*(?:[0-9]+\. )?(?:\*\*|__)([^*_]+?):?(?:\*\*|__):?|(\w[\w &']{1,30}):")


@dataclass
class Part:
    name: str
    span: Span
    parts: list["Part"] = field(default_factory=list)

    @property
    def own_end(self) -> int:
        return self.parts[0].span.start if self.parts else self.span.end

    def walk(self) -> Iterator["Part"]:
        yield self
        for part in self.parts:
            yield from part.walk()


def _name(heading: str) -> str:
    name = heading.rstrip("#") if heading.rstrip("#")[-1:] in " \t" else heading
    return re.sub(r"\\(?=#|%%|<!--)", "", clean(name).strip())


def parts_of(document: Document, title: str) -> Part:
    lines, end, underlining = document.lines, len(document.lines), False
    around = [Part(title, Span(document.first, document.first, end, 0, "block"))]
    for block in (block for block in document.blocks if block.kind == "heading"):
        at = block.start
        if found := _HEADING.match(lines[at]) if "#" in block.mark else None:
            part = Part(_name(found[1]), Span(at, at + 1, end, block.level))
        elif block.end == at + 2 and lines[at][:1].isalnum() and lines[at + 1] != "-" and not (at and lines[at - 1]):
            # Dashes under a line are as often meant for a rule, so they count only in a file headed that way.
            if not (underlining := underlining or bool(plainly(block.text))):
                continue
            part = Part(_name(lines[at]), Span(at, block.end, end, block.level))
        else:
            continue
        while around[-1].span.level >= block.level:
            closed = around.pop()
            closed.span = closed.span._replace(end=at)
        around[-1].parts.append(part)
        around.append(part)
    return around[0]


def bold_parts(document: Document, blocks: Sequence[Block], end: int, read_as: Mapping[str, str]) -> list[Part]:
    """Those that a bold line heads, or a word and a colon, from the first that names a section."""
    parts: list[Part] = []
    section: Section | None = None
    names_are_bold = False
    for at in (at for block in blocks if block.kind in ("paragraph", "item") for at in range(block.start, block.end)):
        if at in document.hidden or not (found := _BOLD_LINE.fullmatch(document.lines[at])):
            continue
        name = clean(found[1] or found[2])
        named = section_named(name, read_as) if found[1] or key_of(name) in read_as else plainly(name)
        if not named and not (parts and is_other(name)):
            if not parts or not found[1] or is_field(name):
                continue
            first = section not in (None, "tonight") and not any(document.lines[parts[-1].span.body : at])
            if names_are_bold := names_are_bold or first:
                continue
        if parts:
            parts[-1].span = parts[-1].span._replace(end=at)
        parts.append(Part(name, Span(at, at + 1, end, BOLD, "block")))
        section, names_are_bold = named, False
    return parts
