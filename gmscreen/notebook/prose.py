"""The GM's Markdown, set for the screen: line for line, as Obsidian shows it."""

import re
from collections.abc import Iterator, Sequence

from gmscreen.engine.text import Span, StyledLine
from gmscreen.engine.words import clean
from gmscreen.notebook.comments import defused
from gmscreen.notebook.document import Block, Document
from gmscreen.notebook.inline import bare, runs, styled

_CALLOUT = re.compile(r"\[!(\w+)\][-+]? *(.*)")


def prose(text: str) -> list[StyledLine]:
    # After a blank line, a rule at the top is not taken for front matter.
    document = Document("\n" + defused(text))
    return list(_set(document, document.blocks))


def _set(document: Document, blocks: Sequence[Block]) -> Iterator[list[Span]]:
    for number, block in enumerate(blocks):
        if number and not document.lines[block.start - 1].strip("> \t"):
            yield []
        yield from _block(document, block)


def _block(document: Document, block: Block) -> Iterator[list[Span]]:
    inner = _set(document, block.children)
    if block.kind == "heading":
        # Dashes under a line are as often meant for a rule.
        yield from [*_lines(block.text), [Span("───", "faint")]] if block.mark == "-" else _lines(block.text, "bold")
    elif block.kind == "paragraph":
        yield from _lines(block.text)
    elif block.kind in ("item", "footnote"):
        lead = f"[^{block.mark}] " if block.kind == "footnote" else f"{block.mark} " if block.mark[1:] else "· "
        yield [Span(lead, "dim hang"), *next(inner, [])]
        yield from (_led(Span(" " * len(lead), "hang"), line) if line else line for line in inner)
    elif block.kind == "quote":
        yield from (_led(Span("│ ", "accent hang"), line) for line in inner)
    elif block.kind == "row":
        first, *rest = (clean(cell.text) for cell in block.children)
        yield [Span(f"{bare(first):<6} ", "label hang"), *styled(" · ".join(filter(None, rest)))]
    elif block.kind == "code":
        yield from ([Span(clean(line), "dim")] for line in document.lines[block.start : block.end])
    elif block.kind == "rule":
        yield [Span("───", "faint")]
    else:
        yield from inner


def _led(lead: Span, line: list[Span]) -> list[Span]:
    """A row hangs clear of one span, so the leads of nested blocks are joined."""
    if line and "hang" in line[0].style:
        return [line[0]._replace(text=lead.text + line[0].text), *line[1:]]
    return [lead, *line]


def _lines(text: str, style: str = "") -> list[list[Span]]:
    first, _, rest = text.partition("\n")
    if callout := _CALLOUT.fullmatch(first):
        return [styled(clean(callout[2] or callout[1].capitalize()), "bold"), *(_lines(rest) if rest else ())]
    lines: list[list[Span]] = [[]]
    for run in runs(text, style):
        more, *others = (Span(clean(part), run.style) for part in run.text.split("\n"))
        lines[-1].append(more)
        lines += ([span] for span in others)
    return [[span for span in line if span.text] for line in lines]
