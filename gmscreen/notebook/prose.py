"""The GM's Markdown, set for the screen: line for line, as Obsidian shows it."""

import re
from collections.abc import Iterator, Sequence

from gmscreen.engine.text import Span, StyledLine
from gmscreen.engine.words import clean
from gmscreen.notebook.comments import defused
from gmscreen.notebook.document import Block, Document
from gmscreen.notebook.inline import bare, runs, styled
from gmscreen.notebook.secrets import own_words

_CALLOUT = re.compile(r"\[!([\w-]+)[^\]]*\][-+]? *(.*)")
_THE_GMS = re.compile(
    r"\b(?:[gd]m|(?:game|dungeon) ?master|secret|spoiler|hidden|private)(?:s|only|notes?)?\b", re.IGNORECASE
)
_ADVICE = re.compile(
    r"warning|caution|attention|danger|important|tip|hint|todo|summary|abstract|question", re.IGNORECASE
)
_SAYS_SO = re.compile(r"^[*_]*read[ -]aloud[*_]*(?::[*_]*\s*|\n|$)", re.IGNORECASE)
_LABEL = re.compile(r"[*_(\[]*(?:[GD]M\b[\w ']{0,10}|secret)[*_]*:|\[!", re.IGNORECASE)
_LAZY_LINE = re.compile(r"^([ \t]*(?:[-*+] +)?>.*\n)(?=[ \t]*[^>\s])", re.MULTILINE)


def prose(text: str) -> list[StyledLine]:
    document = _document(text)
    return list(_set(document, document.blocks))


def _document(text: str) -> Document:
    # After a blank line, a rule at the top is not taken for front matter. A line below a quote is no part of it.
    return Document("\n" + _LAZY_LINE.sub(r"\1\n", defused(text)))


def _is_read_aloud(quote: Block) -> bool:
    first = next((block.text for block in quote.walk() if block.text), "").partition("\n")[0]
    if callout := _CALLOUT.fullmatch(first):
        advice = _ADVICE.fullmatch(callout[1]) and "aloud" not in callout[2].lower()
        return not (advice or _THE_GMS.search(first.replace("_", " ")))
    label, colon, _ = bare(first).partition(":")
    return not ((colon or len(label.split()) <= 2) and len(label) <= 24 and _THE_GMS.search(label))


def read_aloud(text: str) -> list[str]:
    """Each passage as the players would get it: plain words, with no title, aside or comment."""
    return [words for quote in _quotes(_document(text).blocks) if (words := " ".join(filter(None, _spoken(quote))))]


def _quotes(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        if block.kind == "quote":
            yield from [block] * _is_read_aloud(block)
        elif block.kind != "footnote":
            yield from _quotes(block.children)


def _spoken(quote: Block) -> Iterator[str]:
    for block in (block for block in quote.children if block.kind == "paragraph"):
        first, _, rest = block.text.partition("\n")
        text = _SAYS_SO.sub("", rest if _CALLOUT.fullmatch(first) else block.text)
        if _LABEL.match(text):
            return
        yield own_words(text)
        # All that follows a GM's label, or a comment that is never closed, is theirs too.
        if "%%" in text or "<!--" in text or any(map(_LABEL.match, text.split("\n"))):
            return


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
        if _is_read_aloud(block):
            slanted = ([span._replace(style=span.style or "italic") for span in line] for line in inner)
            yield from (_led(Span("│ ", "accent hang"), line) for line in slanted)
        else:
            yield from (_led(Span("┆ ", "dim hang"), line) for line in inner)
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
