"""Reading a prep file: its entries, and the lines that each one takes up."""

import io
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gmscreen.engine.words import clean, slug
from gmscreen.notebook.inline import bare
from gmscreen.notebook.prep import TITLES, Entry, Prep, Section

_SECTIONS: dict[str, Section] = {slug(title): section for section, title in TITLES.items()}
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
_HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \t\xa0]+(.*)|$)")
_FENCE = re.compile(r" {0,3}(`{3,}(?=[^`]*$)|~{3,})")
_UNDERLINE = re.compile(r" {0,3}(=+|--+)$")
_RULE = re.compile(r" {0,3}([-*_])( *\1){2,}$")
BULLET = re.compile(r"([ \t\xa0]*)(?:[-*+•–]|[0-9]{1,9}[.)])(?:[ \t\xa0]+|$)(?:\[[ xX]\](?:[ \t\xa0]+|$))?")
MARKUP = r"\\*(?:#|```|~~~|<!--|%%|=+$|--+$)"
"""What would shape the file at the start of a line, unless a backslash went before it."""
_ESCAPED = re.compile(rf"^( *)\\(?={MARKUP})", re.MULTILINE)
_WORDS_IN_AN_ID = 6


class Span(NamedTuple):
    """Lines, counted from 0, less any blank ones at the end."""

    start: int
    body: int
    end: int
    level: int


def lines_of(text: str) -> list[str]:
    """With their ends, whichever kind they are."""
    return io.StringIO(text, newline="").readlines()


@lru_cache(maxsize=1)
def outline_of(text: str) -> "Outline":
    """An edit needs the text that was just read, and is followed by a reading of the text that it made."""
    return Outline(text)


def _name(heading: str) -> str:
    name = heading.rstrip("#") if heading.rstrip("#")[-1:] in " \t" else heading
    return clean(name).strip().replace("\\#", "#")


class Outline:
    def __init__(self, text: str) -> None:
        self.lines = lines_of(text)
        self.sections: dict[Section, Span] = {}
        """The last of each, which is where an addition goes."""
        self.spans: dict[int, Span] = {}
        """By the entry's `line`."""
        self._bare = [line.rstrip() for line in lines_of(text.removeprefix("\ufeff"))] or [""]
        self._entries: dict[Section, dict[str, Entry]] = {}
        self._problems: list[tuple[int, str]] = []
        self._hidden: set[int] = set()
        self._repeats: dict[str, int] = {}
        self._read()
        self.prep = Prep(self._entries, [f"line {at + 1}: {what}" for at, what in sorted(self._problems)])

    def _headings(self) -> Iterator[tuple[Span, str]]:
        bare, at, underlining = self._bare, self._front_matter(), False
        while at < len(bare):
            line = bare[at]
            if line.lstrip()[:1] not in "#`~<%=-" or not line:
                pass
            elif found := _HEADING.match(line):
                yield Span(at, at + 1, at + 1, len(found[1])), _name(found[2] or "")
            elif (end := self._hidden_to(at)) is not None:
                self._hidden.update(range(at, end + 1))
                at = end
            elif at and _UNDERLINE.match(line) and bare[at - 1][:1].isalnum() and (at < 2 or not bare[at - 2]):
                # Dashes under a line are as often meant for a rule, so they count only in a file headed that way.
                underlining = underlining or slug(bare[at - 1]) in _SECTIONS
                if underlining:
                    yield Span(at - 1, at + 1, at + 1, 1 if "=" in line else 2), _name(bare[at - 1])
            at += 1

    def _front_matter(self) -> int:
        if self._bare[0] == "---":
            for at, line in enumerate(self._bare[1:], 1):
                if line in ("---", "..."):
                    return at + 1
                if line.startswith("## "):
                    break
        return 0

    def _hidden_to(self, at: int) -> int | None:
        """The last line of a code fence or a comment that opens here."""
        line = self._bare[at].lstrip()
        if fence := _FENCE.match(self._bare[at]):
            closing, what = rf"^\s*{fence[1]}+$", "code fence"
        elif line.startswith(("<!--", "%%")):
            closing, what = "-->" if line[0] == "<" else "%%", "comment"
            if closing in line[2:]:
                return at
        else:
            return None
        closes = re.compile(closing).search
        end = next((end for end in range(at + 1, len(self._bare)) if closes(self._bare[end])), None)
        if end is None:
            self._problems.append((at, f"this {what} is never closed, so nothing below it is read."))
        return len(self._bare) - 1 if end is None else end

    def _read(self) -> None:
        section: Section | None = None
        opened, inner = Span(0, 0, 0, 0), list[tuple[Span, str]]()
        for span, name in [*self._headings(), (Span(len(self._bare), 0, 0, 0), "")]:
            known = _SECTIONS.get(slug(name)) if span.level <= 2 or not section else None
            if span.level == 2 and not (section and opened.level == 1):
                known = known or _ALSO_CALLED.get(slug(name))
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
            if line.startswith("##") and line.lstrip("#")[:1].isalpha() and at not in self._hidden:
                self._problems.append((at, "this is no heading until a space follows the # signs."))

    def _near_miss(self, at: int, name: str) -> None:
        from difflib import get_close_matches

        for close in get_close_matches(slug(name), _SECTIONS, 1, 0.82):
            self._problems.append((at, f"“{name}” is not read. Did you mean “{TITLES[_SECTIONS[close]]}”?"))

    def _until(self, span: Span, end: int) -> Span:
        bare = self._bare
        while end > span.body and (not bare[end - 1] or (not bare[end - 2] and _RULE.match(bare[end - 1]))):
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
        if loose := [at for at in range(whole.body, starts[0]) if self._bare[at] and at not in self._hidden]:
            self._problems.append((loose[0], f"this is not read. Under {TITLES[section]}, put “### A name” above it."))
        for (span, name), end in zip(heads, starts[1:], strict=True):
            if id_ := slug(bare(name)):
                own = self._until(span, end)
                self._keep(section, id_, name, self._text(self._bare[own.body : own.end]), own)
            else:
                self._problems.append((span.start, "this heading has no name, so its entry is not read."))
        return None

    def _secrets(self, whole: Span, headings: set[int]) -> None:
        at = whole.body
        while at < whole.end:
            line, end = self._bare[at], at + 1
            if line and at not in self._hidden and at not in headings and not _RULE.match(line):
                bullet = BULLET.match(line)
                while end < whole.end and end not in headings and self._goes_on(end, len(bullet[1]) if bullet else 0):
                    end += 1
                span = self._until(Span(at, at, end, 0), end)
                if not bullet:
                    self._problems.append((at, "this is not read. A secret starts with a bullet, such as “- ”."))
                elif text := self._text([line[bullet.end() :], *map(str.lstrip, self._bare[at + 1 : span.end])]):
                    id_ = slug(" ".join(text.split()[:_WORDS_IN_AN_ID]))
                    self._keep("secrets", id_ if id_.strip("0123456789-") else "secret", "", text, span)
            at = end

    def _goes_on(self, at: int, indent: int) -> bool:
        line = self._bare[at]
        if not line or len(line) - len(line.lstrip()) > indent + (line[0] == " "):
            return True
        return bool(self._bare[at - 1]) and not (BULLET.match(line) or _RULE.match(line) or at in self._hidden)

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
