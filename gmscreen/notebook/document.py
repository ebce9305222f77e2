"""A Markdown file as blocks, each with the lines that it takes up. It knows nothing of prep.

The parser is slow to import, so nothing that a launch needs may import this.
"""

import io
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from gmscreen.notebook.comments import Stretch, stretches

Kind = Literal["heading", "paragraph", "list", "item", "quote", "table", "row", "cell", "code", "rule", "footnote"]

_KINDS: dict[str, Kind] = {
    "heading_open": "heading",
    "paragraph_open": "paragraph",
    "bullet_list_open": "list",
    "ordered_list_open": "list",
    "list_item_open": "item",
    "blockquote_open": "quote",
    "table_open": "table",
    "tr_open": "row",
    "th_open": "cell",
    "td_open": "cell",
    "fence": "code",
    "hr": "rule",
    "footnote_reference_open": "footnote",
}
# GMs indent lists as deep as they like, and write on below an HTML tag, so neither is taken for code.
_PARSER = (
    MarkdownIt("commonmark")
    .enable("table")
    .use(footnote_plugin, move_to_end=False)
    .disable(["code", "html_block", "reference", "inline"])
)
# With a section before its end, it was only a rule at the top of the file.
_FRONT_MATTER = re.compile(r"---\n((?:(?!## ).*\n)*?)(?:---|\.\.\.)$", re.MULTILINE)
BULLET = re.compile(r"([ \t\xa0]*)([-*+•–]|[0-9]{1,9}[.)])(?:[ \t\xa0]+|$)")
_HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \t\xa0]+|$)")
UNDERLINE = re.compile(r"(?=.*\|)[ \t|:]*-[ \t|:-]*")
_WIKI_LINK = re.compile(r"\[\[[^\[\]]*\]\]")
_BAR = re.compile(r"(?<!\\)\|")


class Block(NamedTuple):
    kind: Kind
    start: int
    end: int
    """Its lines, counted from 0, with any comment that opens on them and less any blank ones at the end."""
    text: str = ""
    """The Markdown in a heading, paragraph or cell, less comments. `inline` reads its words and links."""
    mark: str = ""
    """A heading's signs or underline, an item's bullet or number, or a footnote's label."""
    level: int = 0
    """A heading's."""
    children: Sequence["Block"] = ()
    """A list has items, a table has rows with its header first, and a row has cells."""

    def walk(self) -> Iterator["Block"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Unclosed(NamedTuple):
    line: int
    kind: str
    hides_the_rest: bool
    """A comment's mark in mid-line is as likely to be a slip, so it stays as text."""


class _Line(NamedTuple):
    """A line for the parser, and the lines of the file that it stands for."""

    text: str
    start: int
    end: int


def lines_of(text: str) -> list[str]:
    """With their ends, whichever kind they are."""
    return io.StringIO(text, newline="").readlines()


def indent_of(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))


class Document:
    def __init__(self, text: str) -> None:
        self.lines = [line.rstrip() for line in lines_of(text.removeprefix("\ufeff"))] or [""]
        found = _FRONT_MATTER.match("\n".join(self.lines))
        self.front_matter = found[1] if found else ""
        """Its YAML, unread."""
        self.unclosed: list[Unclosed] = []
        self.hidden: set[int] = set()
        """The lines that hold only a comment or the rest of one, and those inside a code fence."""
        self.comments: dict[int, int] = {}
        """Where each comment that has lines to itself ends, by where it starts."""
        self.first = found[0].count("\n") + 1 if found else 0
        """The line after the front matter."""
        self._read = list(_as_commonmark(list(self._visible(self.first))))
        tokens = _PARSER.parse("".join(f"{line.text}\n" for line in self._read))
        self.blocks = self._blocks(iter(tokens), [0, 1])[0]

    def _visible(self, first: int) -> Iterator[_Line]:
        """Each line less its comments. Of a fence, the parser is told only that it is there."""
        text, at, number = "\n".join(self.lines[first:]), 0, first
        line, start = "", first
        for kind, opens, end, closed in [*stretches(text), Stretch("comment", len(text), len(text), True)]:
            more, *whole = text[at:opens].split("\n")
            line += more
            for following in whole:
                yield from self._shown(line, start, number)
                line, start, number = following, number + 1, number + 1
            at = opens
            if not closed:
                self.unclosed.append(Unclosed(number, kind, not line.strip()))
                if line.strip():
                    continue
                end = len(text)
            if kind == "code fence":
                line = " " * indent_of(self.lines[number]) + "```"
                yield _Line(line, number, number + 1)
            inside = text.count("\n", opens, end)
            self.hidden.update(range(number + 1, number + inside + 1))
            at, number = end, number + inside
            if not closed:
                break
        yield from self._shown(line, start, number)

    def _shown(self, line: str, start: int, last: int) -> Iterator[_Line]:
        if line.strip() or not any(self.lines[start : start + 1]):
            yield _Line(line.rstrip(), start, last + 1)
        else:
            self.hidden.add(start)
            self.comments[start] = last + 1
            # With no indent it ends the block above, as a blank line does.
            yield from [_Line("", start, last + 1)] * (not indent_of(self.lines[start]))

    def _blocks(self, tokens: Iterator[Token], around: list[int]) -> tuple[list[Block], str]:
        """Up to the token that closes the block around them, and that block's own text."""
        blocks, text = list[Block](), ""
        for token in tokens:
            if token.nesting < 0:
                break
            if token.type == "inline":
                text = token.content
                continue
            start, end = lines = token.map or around
            children, own = self._blocks(tokens, lines) if token.nesting else ([], "")
            if not (kind := _KINDS.get(token.type)):
                blocks += children
                continue
            while end > start + 1 and not self._read[end - 1].text:
                end -= 1
            mark = token.meta["label"] if kind == "footnote" else token.info + token.markup
            level = int(token.tag[1]) if kind == "heading" else 0
            blocks.append(Block(kind, self._read[start].start, self._read[end - 1].end, own, mark, level, children))
        return blocks, text


def _as_commonmark(lines: list[_Line]) -> Iterator[_Line]:
    """What GMs type, and mean as a heading, a list or a table, put so that a strict parser agrees."""
    texts = [_WIKI_LINK.sub(lambda link: _BAR.sub(r"\\|", link[0]), line.text) for line in lines]
    for at, text in enumerate(texts):
        if at and UNDERLINE.fullmatch(text) and "|" in texts[at - 1] and not BULLET.match(texts[at - 1]):
            _square(texts, at)
    for line, text in zip(lines, texts, strict=True):
        if found := _HEADING.match(text):
            text = f"{found[1]} {text[found.end() :]}"
        elif (found := BULLET.match(text)) and text.strip() != "-":
            # Only after a blank line may an item have any number or indent. A year that a line wraps to is no item.
            needs_room = (len(found[2]) > 1 or indent_of(text) > 3) and len(found[2]) < 5
            yield from [line._replace(text="")] * needs_room
            indent, bullet = found[1].replace("\xa0", " "), "-" if found[2] in "•–" else found[2]
            text = f"{indent}{bullet} {text[found.end() :]}"
        yield line._replace(text=text)


def _square(texts: list[str], underline: int) -> None:
    """Gives a table's header and underline as many cells as its widest row, which would otherwise be cut."""

    def cells(row: str) -> list[str]:
        return _BAR.split(row.strip().removeprefix("|").removesuffix("|"))

    below = (texts[at] for at in range(underline + 1, len(texts)))
    rows = takewhile(lambda row: "|" in row and not UNDERLINE.fullmatch(row), below)
    head = cells(above := texts[underline - 1])
    width, indent = max([len(head), *map(len, map(cells, rows))]), " " * indent_of(above)
    texts[underline - 1] = f"{indent}|{'|'.join(head)}|" + " |" * (width - len(head))
    texts[underline] = f"{indent}|" + "-|" * width
