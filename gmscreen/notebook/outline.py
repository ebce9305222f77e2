"""Reading a prep file: its entries, and the lines that each one takes up."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from gmscreen.engine.words import clean, slug
from gmscreen.notebook.document import BULLET, Block, Document, indent_of, lines_of
from gmscreen.notebook.inline import bare
from gmscreen.notebook.prep import TITLES, Entry, Prep, Section

_SECTIONS: dict[str, Section] = {slug(title): section for section, title in TITLES.items() if section != "notes"}
_SECTIONS |= {"npcs": "people", "session-0": "session-zero"}
_ALSO_CALLED: dict[str, Section] = {
    "strong-start": "tonight",
    "locations": "places",
    "secrets-clues": "secrets",
    "secrets-and-clues": "secrets",
    "potential-scenes": "scenes",
    "random-tables": "tables",
}
"""These are as likely to head a part of something else, so they count only as sections, and silently otherwise."""
_HEADING = re.compile(r" {0,3}#+(.*)")
SECRET = re.compile(rf"{BULLET.pattern}(?:\[[ xX]\](?:[ \t\xa0]+|$))?")
"""What comes before a secret's text."""
MARKUP = r"\\*(?:#|```|~~~|=+$|--+$)"
"""What would shape the file at the start of a line, unless a backslash went before it."""
_ESCAPED = re.compile(rf"^( *)\\(?={MARKUP})|\\(?=%%|<!--)", re.MULTILINE)
_WORDS_IN_AN_ID = 6


class Span(NamedTuple):
    """Lines, counted from 0, less any blank ones at the end."""

    start: int
    body: int
    end: int
    level: int


@lru_cache(maxsize=1)
def outline_of(text: str) -> "Outline":
    """An edit needs the text that was just read, and is followed by a reading of the text that it made."""
    return Outline(text)


def _name(heading: str) -> str:
    name = heading.rstrip("#") if heading.rstrip("#")[-1:] in " \t" else heading
    return re.sub(r"\\(?=#|%%|<!--)", "", clean(name).strip())


class Outline:
    def __init__(self, text: str, read_as: Mapping[str, str] = {}, title: str = "") -> None:
        self.lines = lines_of(text)
        self.sections: dict[Section, Span] = {}
        """The last of each, which is where an addition goes."""
        self.spans: dict[int, Span] = {}
        """By the entry's `line`."""
        self._document = document = Document(text)
        self._bare = document.lines
        self._blocks = [
            each for block in document.blocks for each in (block.children if block.kind == "list" else [block])
        ]
        """With each list's items in its place."""
        self._rules = {block.start for block in self._blocks if block.kind == "rule"}
        self._entries: dict[Section, dict[str, Entry]] = {}
        self._problems: list[tuple[int, str]] = []
        self._repeats: dict[str, int] = {}
        self._read()
        for at, kind, hides in document.unclosed:
            self._problems.append((at, f"this {kind} is never closed{', so nothing below it is read' * hides}."))
        problems = [f"line {at + 1}: {what}" for at, what in sorted(self._problems)]
        self.prep = Prep(self._entries, problems, not any(each.hides_the_rest for each in document.unclosed))

    def _headings(self) -> Iterator[tuple[Span, str]]:
        bare, underlining = self._bare, False
        for block in (block for block in self._blocks if block.kind == "heading"):
            at = block.start
            if found := _HEADING.match(bare[at]) if "#" in block.mark else None:
                yield Span(at, at + 1, at + 1, block.level), _name(found[1])
            elif block.end == at + 2 and bare[at][:1].isalnum() and bare[at + 1] != "-" and not (at and bare[at - 1]):
                # Dashes under a line are as often meant for a rule, so they count only in a file headed that way.
                underlining = underlining or slug(block.text) in _SECTIONS
                if underlining:
                    yield Span(at, block.end, block.end, block.level), _name(bare[at])

    def _read(self) -> None:
        section: Section | None = None
        opened, inner = Span(0, 0, 0, 0), list[tuple[Span, str]]()
        for span, name in [*self._headings(), (Span(len(self._bare), 0, 0, 0), "")]:
            title = slug(bare(name))
            known = _SECTIONS.get(title) if span.level <= 2 or not section else None
            if span.level == 2 and not (section and opened.level == 1):
                known = known or _ALSO_CALLED.get(title)
            if section and not known and span.level > opened.level:
                inner.append((span, name))
                continue
            if section:
                self._section(section, self._until(opened, span.start), inner)
            if known and span.level > 2:
                self._problems.append((span.start, f"“{name}” is not read. A section's heading is “## {name}”."))
            elif not known and span.level == 2:
                self._near_miss(span.start, name)
            section, opened, inner = known if span.level <= 2 else None, span, []
        for at, line in enumerate(self._bare):
            if line.startswith("##") and line.lstrip("#")[:1].isalpha() and at not in self._document.hidden:
                self._problems.append((at, "this is no heading until a space follows the # signs."))

    def _near_miss(self, at: int, name: str) -> None:
        from difflib import get_close_matches

        for close in get_close_matches(slug(name), _SECTIONS, 1, 0.82):
            self._problems.append((at, f"“{name}” is not read. Did you mean “{TITLES[_SECTIONS[close]]}”?"))

    def _until(self, span: Span, end: int) -> Span:
        bare = self._bare
        while end > span.body and (not bare[end - 1] or (not bare[end - 2] and end - 1 in self._rules)):
            end -= 1
        return Span(span.start, span.body, end, span.level)

    def _section(self, section: Section, whole: Span, inner: list[tuple[Span, str]]) -> None:
        self.sections[section] = whole
        if section == "secrets":
            return self._secrets(whole, {span.start for span, _ in inner})
        if section == "tonight":
            if text := self._text(self._bare[whole.body : whole.end]):
                self._keep(section, "tonight", "Tonight", text, whole)
            return None
        heads: list[tuple[Span, str]] = []
        for span, name in inner:
            if not heads or span.level <= max(heads[-1][0].level, 3):
                heads.append((span, name))
        starts = [*(span.start for span, _ in heads), whole.end]
        if loose := self._between(whole.body, starts[0]):
            advice = f"Under {TITLES[section]}, put “### A name” above it."
            self._problems.append((loose[0].start, f"this is not read. {advice}"))
        for (span, name), end in zip(heads, starts[1:], strict=True):
            if id_ := slug(bare(name)):
                own = self._until(span, end)
                self._keep(section, id_, name, self._text(self._bare[own.body : own.end]), own)
            else:
                self._problems.append((span.start, "this heading has no name, so its entry is not read."))
        return None

    def _between(self, start: int, end: int) -> list[Block]:
        """Those that have anything to read."""
        first, last = (bisect_left(self._blocks, at, key=lambda block: block.start) for at in (start, end))
        return [block for block in self._blocks[first:last] if block.kind not in ("code", "rule", "footnote")]

    def _secrets(self, whole: Span, headings: set[int]) -> None:
        found: list[Span] = []
        for block in self._between(whole.body, whole.end):
            if block.start in headings:
                continue
            if found and self._belongs(block, found[-1]):
                found[-1] = found[-1]._replace(end=block.end)
            else:
                found.append(Span(block.start, block.start, block.end, 0))
            found[-1] = self._with_comments_below(found[-1], whole.end)
        for span in found:
            if not (bullet := SECRET.match(self._bare[span.start])):
                self._problems.append((span.start, "this is not read. A secret starts with a bullet, such as “- ”."))
            elif text := self._text([self._bare[span.start][bullet.end() :], *self._below(span)]):
                id_ = slug(" ".join(text.split()[:_WORDS_IN_AN_ID]))
                self._keep("secrets", id_ if id_.strip("0123456789-") else "secret", "", text, span)

    def _is_under(self, at: int, secret: Span) -> bool:
        """One space more is a slip, and not a step."""
        return indent_of(self._bare[at]) > indent_of(self._bare[secret.start]) + 1

    def _belongs(self, block: Block, secret: Span) -> bool:
        """Markdown wants more indenting than GMs give to what they put under a bullet."""
        touches = block.start == secret.end and block.kind != "item"
        return touches or (self._is_under(block.start, secret) and not any(self._bare[secret.end : block.start]))

    def _with_comments_below(self, secret: Span, end: int) -> Span:
        while (at := next((at for at in range(secret.end, end) if self._bare[at]), end)) in self._document.comments:
            if not self._is_under(at, secret):
                break
            secret = secret._replace(end=self._document.comments[at])
        return secret

    def _below(self, secret: Span) -> Iterator[str]:
        """The text has no indents, so a blank line sets apart a line that had none, and keeps it from the players."""
        wrapping, indent = True, indent_of(self._bare[secret.start])
        for at in range(secret.start + 1, secret.end):
            line = self._bare[at]
            if wrapping and at not in self._document.hidden and indent_of(line) <= indent:
                wrapping = False
                yield from [""] * bool(line)
            yield line.lstrip()

    @staticmethod
    def _text(lines: list[str]) -> str:
        text = "\n".join([line if line.isprintable() else clean(line) for line in lines]).strip("\n")
        return _ESCAPED.sub(r"\1", text) if "\\" in text else text

    def _keep(self, section: Section, wanted: str, name: str, text: str, span: Span) -> None:
        entries, id_ = self._entries.setdefault(section, {}), wanted
        if wanted in entries and section != "secrets":
            fate = "only the first is read" if section == "tonight" else "both are kept"
            self._problems.append((span.start, f"“{name}” is also on line {entries[wanted].line}, and {fate}."))
            if section == "tonight":
                return
        while id_ in entries:
            self._repeats[wanted] = self._repeats.get(wanted, 1) + 1
            id_ = f"{wanted}-{self._repeats[wanted]}"
        entries[id_] = Entry(section, id_, name, text, span.start + 1)
        self.spans[span.start + 1] = span
