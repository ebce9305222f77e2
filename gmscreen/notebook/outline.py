"""Reading a Markdown text: its entries, and the lines that each one takes up."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, takewhile
from textwrap import dedent

from gmscreen.engine.words import clean, slug
from gmscreen.notebook.comments import uncommented
from gmscreen.notebook.document import Block, Document, indent_of, lines_of
from gmscreen.notebook.headings import is_field, is_group, key_of, one_of, plainly, section_named
from gmscreen.notebook.inline import bare
from gmscreen.notebook.parts import Part, bold_parts, parts_of
from gmscreen.notebook.prep import TITLES, Entry, Prep, Section
from gmscreen.notebook.shapes import DICE, ITEM, Span, cells, is_proper, parted, row_text, tables_in

_OURS: dict[str, Section] = {slug(title): section for section, title in TITLES.items() if section != "notes"}
_OURS |= {"npcs": "people", "session-0": "session-zero"}
_DOCUMENTED = {*_OURS, "strong-start", "locations", "secrets-clues", "secrets-and-clues"}
_DOCUMENTED |= {"potential-scenes", "random-tables"}
"""Under these, a “###” heading is an entry whatever it says, and has first claim to its id."""
MARKUP = r"\\*(?:#|```|~~~|=+$|--+$)"
"""What would shape the file at the start of a line, unless a backslash went before it."""
_ESCAPED = re.compile(rf"^( *)\\(?={MARKUP})|\\(?=%%|<!--)", re.MULTILINE)
_WORDS_IN_AN_ID = 6


def outline_of(text: str, read_as: Mapping[str, str] = {}) -> "Outline":
    """An edit needs the text that was just read, and is followed by a reading of the text that it made."""
    return _outline(text, tuple(read_as.items()))


@lru_cache(maxsize=1)
def _outline(text: str, read_as: tuple[tuple[str, str], ...]) -> "Outline":
    return Outline(text, dict(read_as))


class Outline:
    def __init__(self, text: str, read_as: Mapping[str, str] = {}, title: str = "") -> None:
        """`title` names whatever lies before the first heading."""
        self.lines = lines_of(text)
        self.sections: dict[Section, Span] = {}
        """The last of each, which is where an addition goes."""
        self.spans: dict[tuple[Section, int], Span] = {}
        """By the entry's section and `line`."""
        self._document = document = Document(text)
        self._bare, self._read_as = document.lines, read_as
        self._blocks = [
            each for block in document.blocks for each in (block.children if block.kind == "list" else [block])
        ]
        """With each list's items in its place."""
        self._rules = {block.start for block in self._blocks if block.kind == "rule"}
        self._tables = list(tables_in(document))
        self._found: list[tuple[bool, Entry]] = []
        self._taken: set[int] = set()
        """The lines that are in an entry, or only give shape to some."""
        self._problems: list[tuple[int, str]] = []
        self._heading, self._documented = "", False
        whole = parts_of(document, title)
        self._parts = list(whole.walk())
        self._read(whole)
        self._parts.sort(key=lambda part: part.span.body)
        self._heading, self._documented = "", False
        self._other_tables()
        self._other_notes()
        entries = self._entries()
        for at, line in enumerate(self._bare):
            if line.startswith("##") and line.lstrip("#")[:1].isalpha() and at not in document.hidden:
                self._problems.append((at, "this is no heading until a space follows the # signs."))
        for at, kind, hides in document.unclosed:
            self._problems.append((at, f"this {kind} is never closed{', so it takes in all below it' * hides}."))
        problems = [f"line {at + 1}: {what}" for at, what in sorted(self._problems)]
        self.prep = Prep(entries, problems, not any(each.hides_the_rest for each in document.unclosed))

    def _is_told(self, part: Part) -> bool:
        return bool(self._read_as) and key_of(part.name) in self._read_as

    def _read(self, part: Part) -> None:
        """One that is in no section."""
        section, span, told = section_named(part.name, self._read_as), part.span, self._is_told(part)
        within = {plainly(each.name) for each in part.parts} - {None}
        # A title may have any words in it, and “Tonight” may head the whole evening.
        is_title = span.level < 2 and not plainly(part.name)
        if not told and ((is_title and (within - {section} or not span.level)) or len(within) > 1):
            section = "tonight" if section == "tonight" and "tonight" not in within else None
        one = None if told or not span.level else one_of(part.name)
        if one and section != "tonight":
            self._heading, self._documented = part.name, False
            self._headed(one[0], part.name.removeprefix(one[1]), span._replace(before=one[1]))
        elif section and section != "notes":
            self._section(section, part, len(within) > 1)
        else:
            if span.level == 2 and not told:
                self._near_miss(span.start, part.name)
            bold = bold_parts(self._document, self._between(span.body, part.own_end), part.own_end, self._read_as)
            self._parts += bold
            self._start_in_line(span.body, bold[0].span.start if bold else part.own_end)
            if not told and DICE.search(part.name) and any(map(ITEM.match, self._bare[span.body : part.own_end])):
                self._heading, self._documented = part.name, False
                self._headed("tables", part.name, span._replace(end=part.own_end))
            for each in [*bold, *part.parts]:
                self._read(each)

    def _start_in_line(self, start: int, end: int) -> None:
        """As in “**Strong start:** The barn is burning.”"""
        for block in self._between(start, end):
            lead = parted(self._bare[block.start])
            if lead.text and " " in lead.name and plainly(lead.name) == "tonight":
                span = Span(block.start, block.start, block.end, shape="lead", before="".join(lead[:3]))
                self._heading = ""
                self._keep(
                    "tonight", "Tonight", self._text([lead.text, *self._bare[block.start + 1 : block.end]]), span
                )

    def _near_miss(self, at: int, name: str) -> None:
        from difflib import get_close_matches

        for close in get_close_matches(slug(name), _OURS, 1, 0.82):
            self._problems.append((at, f"“{name}” is under Other notes. Did you mean “{TITLES[_OURS[close]]}”?"))

    def _until(self, span: Span, end: int) -> Span:
        bare = self._bare
        while end > span.body and (not bare[end - 1] or (not bare[end - 2] and end - 1 in self._rules)):
            end -= 1
        return span._replace(end=end)

    def _section(self, section: Section, part: Part, wraps: bool) -> None:
        documented = key_of(part.name) in _DOCUMENTED and part.span.level in (1, 2) and not wraps

        def is_inside(each: Part) -> bool:
            if each.span.level <= 2 and key_of(each.name) in _OURS:
                return False
            if section == "tonight" and self._is_told(each):
                return False
            return documented or plainly(each.name) in (None, section)

        inner = list(takewhile(is_inside, part.parts))
        outer = part.parts[len(inner) :]
        whole = self._until(part.span, outer[0].span.start if outer else part.span.end)
        self._heading, self._documented = part.name, documented
        self.sections[section] = whole
        self._taken.update(range(whole.start, whole.body))
        found = len(self._found)
        if section != "tonight":
            outer += self._members(section, Part(part.name, whole, inner))
        elif text := self._text(self._bare[whole.body : whole.end]):
            self._keep(section, "Tonight", text, whole)
        if len(self._found) == found and (loose := self._between(whole.body, whole.end)) and not inner:
            if section == "secrets":
                why = "this is under Other notes, since a secret starts with a bullet, such as “- ”."
                self._problems.append((loose[0].start, why))
            elif self._is_told(part) or (re.search(r"\d", part.name) and not documented):
                self._headed(section, part.name, whole)
        for each in outer:
            self._read(each)

    def _members(self, section: Section, group: Part) -> list[Part]:
        """Keeps the entries of a section, or of a group in one. Returns the parts that the GM says are not its."""
        self._loose(section, group)
        others: list[Part] = []
        for part in group.parts:
            span = part.span
            if self._is_told(part):
                others.append(part)
            elif section == "secrets" or self._groups(section, part):
                others += self._members(section, part)
            else:
                nested = list(takewhile(lambda each: each.span.level > 3 or not self._documented, part.parts))
                rest = part.parts[len(nested) :]
                own = span._replace(end=rest[0].span.start) if rest else span
                self._headed(section, part.name, own)
                others += self._members(section, Part("", Span(own.end, own.end, span.end), rest)) if rest else []
        return others

    def _groups(self, section: Section, part: Part) -> bool:
        """Whether a heading only gathers entries. Those that are one entry have bullets and subheadings too."""
        blocks, named = self._between(part.span.body, part.own_end), is_group(part.name, section)
        if section == "session-zero":
            return False
        if part.parts and not blocks:
            many = named or part.span.level < 3 or len(part.parts) > 1
            a_person = section == "people" and not named and " " in part.name and is_proper(part.name)
            a_person = a_person and not all(" " in each.name and is_proper(each.name) for each in part.parts)
            return many and not a_person and not any(is_field(each.name) for each in part.parts)
        if section == "tables" or not blocks or any(block.kind not in ("item", "table") for block in blocks):
            return False
        names = [parted(self._bare[block.start]).name for block in blocks if block.kind == "item"]
        if any(map(is_field, names)):
            return False
        if section != "people":
            return named
        a_person = is_proper(part.name) and not re.match(r"(The|At|In) |\w+s$", bare(part.name))
        full = len(names) > 1 and all(" " in name or "[" in name for name in names)
        return all(map(is_proper, names)) and (named or (full and not a_person))

    def _headed(self, section: Section, name: str, span: Span) -> None:
        if section == "tables" and len(tables := self._tables_between(span.body, span.end)) > 1:
            span = span._replace(end=tables[0].end)
        if key_of(name):
            span = self._until(span, span.end)
            self._keep(section, name, self._text(self._bare[span.body : span.end]), span)

    def _tables_between(self, start: int, end: int) -> list[Span]:
        first, last = (bisect_left(self._tables, at, key=lambda table: table.start) for at in (start, end))
        return self._tables[first:last]

    def _between(self, start: int, end: int) -> list[Block]:
        """Those that have anything to read."""
        first, last = (bisect_left(self._blocks, at, key=lambda block: block.start) for at in (start, end))
        return [block for block in self._blocks[first:last] if block.kind not in ("code", "rule", "footnote")]

    def _loose(self, section: Section, group: Part) -> None:
        """The entries that have no heading of their own."""
        start, end = group.span.body, group.own_end
        blocks, tables = self._between(start, end), self._tables_between(start, end)
        if section == "secrets":
            return self._secrets(self._gathered(blocks, end))
        if section != "tables":
            self._leads(section, blocks, end)
        for table in tables:
            if section == "tables":
                self._table(table)
            elif not DICE.search(self._bare[table.start]):
                self._rows(section, table)
        if section == "tables" and not tables:
            if blocks and blocks[0].kind == "paragraph" and self._bare[blocks[0].start].startswith("**"):
                self._leads(section, blocks, end)
            elif any(block.kind == "item" for block in blocks):
                self._headed(section, group.name, Span(blocks[0].start, blocks[0].start, end, shape="block"))
        return None

    def _gathered(self, blocks: Sequence[Block], end: int) -> list[Span]:
        """Each with whatever is under it."""
        found: list[Span] = []
        for block in blocks:
            if found and ITEM.match(self._bare[found[-1].start]) and self._belongs(block, found[-1]):
                found[-1] = found[-1]._replace(end=block.end)
            else:
                found.append(Span(block.start, block.start, block.end, shape="lead"))
            found[-1] = self._with_comments_below(found[-1], end)
        return found

    def _leads(self, section: Section, blocks: Sequence[Block], end: int) -> None:
        """Items, and lines that begin with a name. A name on a line of its own takes all down to the next."""
        lines, found, open_ended = self._bare, list[Span](), False
        paragraphs = {block.start for block in blocks if block.kind == "paragraph"}
        for span in self._gathered(blocks, end):
            if span.start in paragraphs:
                for at in range(span.start, span.end):
                    lead = parted(lines[at], section == "scenes")
                    marked = lead.before or lead.name.startswith("[[") or (lead.text and is_proper(lead.name))
                    marked = marked and (lead.before or lead.joint.strip() not in (",", ".", ";"))
                    if marked and at not in self._document.hidden and not is_field(lead.name):
                        open_ended = not lead.text and bool(lead.before)
                        if open_ended and is_group(lead.name, section):
                            open_ended = False
                        else:
                            found.append(span._replace(start=at, body=at, end=at + 1))
                    elif found and (open_ended or found[-1].end == at):
                        found[-1] = found[-1]._replace(end=at + 1)
            elif open_ended:
                found[-1] = found[-1]._replace(end=span.end)
            elif ITEM.match(lines[span.start]):
                found.append(span)
        for span in found:
            before, name, joint, text = parted(lines[span.start], section == "scenes")
            below = lines[span.start + 1 : span.end]
            if not text and below and is_group(name, section) and (inner := self._items_in(span)):
                self._leads(section, inner, span.end)
            elif key_of(name):
                text = self._text([text, *dedent("\n".join(below)).split("\n")])
                self._keep(section, self._text([name]), text, span._replace(before=before, joint=joint))

    def _items_in(self, span: Span) -> list[Block]:
        lists = (each for block in self._between(span.start, span.end) for each in block.children)
        return [item for each in lists if each.kind == "list" for item in each.children]

    def _rows(self, section: Section, table: Span) -> None:
        head = [bare(cell) for cell in cells(self._bare[table.start])[1:-1]]
        skip = int(len(head) > 1 and head[0].lower() in ("#", "no", "no."))
        self._taken.update((table.start, table.start + 1))
        for at in range(table.start + 2, table.end):
            name, *values = cells(self._bare[at])[1 + skip : -1] or [""]
            if "|" in self._bare[at] and key_of(name):
                span = Span(at, at, at + 1, skip, "row", columns=head[skip:])
                self._keep(section, clean(name).strip(), self._text(row_text(values, head[skip:]).split("\n")), span)

    def _secrets(self, spans: Sequence[Span]) -> None:
        for span in spans:
            bullet = ITEM.match(self._bare[span.start])
            if bullet and (text := self._text([self._bare[span.start][bullet.end() :], *self._below(span)])):
                self._keep("secrets", "", text, span)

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

    def _part_at(self, at: int) -> Part:
        return self._parts[max(0, bisect_right(self._parts, at, key=lambda part: part.span.body) - 1)]

    def _table(self, table: Span) -> None:
        """It goes by a bold line above it, or by a heading that no other entry goes by, or by its columns."""
        part, lines = self._part_at(table.start), self._bare
        first = self._tables_between(part.span.body, table.end)[:1] == [table]
        generic = plainly(part.name) and key_of(part.name) != "random-encounters"
        free = first and not generic and not any((each, part.span.start + 1) in self.spans for each in TITLES)
        above = next((line for line in reversed(lines[max(0, table.start - 2) : table.start]) if line), "")
        caption = parted(above)
        columns = [bare(DICE.sub("", cell)).strip(" :()") for cell in cells(lines[table.start])[1:-1]]
        names = [caption.name * (caption.before == "**" and not caption.text), part.name * free]
        name = next(filter(key_of, [*names, *columns[1:], *columns[:1], part.name, "Table"]))
        text = self._text(lines[table.start : table.end])
        if name == part.name and self._until(part.span, table.start).end == part.span.body:
            table = part.span._replace(end=table.end)
        elif name == caption.name:
            self._taken.update(at for at in (table.start - 1, table.start - 2) if at >= 0 and lines[at] == above)
        self._keep("tables", name, text, table)

    def _other_tables(self) -> None:
        """One with dice in its header can be rolled wherever it is, and stays in any text that it is part of."""
        rolled = {at for key, span in self.spans.items() if key[0] == "tables" for at in range(span.start, span.end)}
        for table in self._tables:
            part = self._part_at(table.start)
            self._heading = part.name
            follows = part.span.start in rolled or DICE.search(part.name)
            plain = self._read_as.get(key_of(part.name)) == "notes"
            if table.start not in rolled and not plain and (follows or DICE.search(self._bare[table.start])):
                self._table(table)

    def _other_notes(self) -> None:
        """All that is left, by the heading that it is under."""
        starts = [*(part.span.start for part in self._parts[1:]), len(self._bare)]
        for part, end in zip(self._parts, starts, strict=True):
            self._heading, head, found = part.name, part.span, len(self._found)
            name = part.name if key_of(part.name) else "Notes"
            for taken, run in groupby(range(head.body, end), self._taken.__contains__):
                if taken or not (lines := [at for at in run if self._bare[at] and at not in self._rules]):
                    continue
                text = self._text(self._bare[lines[0] : lines[-1] + 1])
                if re.sub(r"(?m)^\s*(?:[-*+]|\d+\.)(?: \[ \])?$", "", uncommented(text)).strip():
                    whole = head.start not in self._taken and self._taken.isdisjoint(range(head.body, end))
                    own = head if whole else Span(lines[0], lines[0], 0, shape="block")
                    self._keep("notes", name, text, own._replace(end=lines[-1] + 1))
            lone = len(self._found) == found and self._taken.isdisjoint(range(head.start, end))
            if lone and head.level and not part.parts and key_of(part.name) and head.end == end:
                self._keep("notes", name, "", head._replace(end=head.body))

    def _keep(self, section: Section, name: str, text: str, span: Span) -> None:
        if section == "tonight" and any(entry.section == section for _, entry in self._found):
            self._problems.append((span.start, "there is a strong start already, so this one is under Other notes."))
            return
        id_ = slug(" ".join(text.split()[:_WORDS_IN_AN_ID])) if section == "secrets" else key_of(name)
        id_ = "secret" if section == "secrets" and not id_.strip("0123456789-") else id_
        bullet = ITEM.match(self._bare[span.start]) if span.shape == "lead" else None
        ticked = bool(bullet and "x" in bullet[0].lower())
        entry = Entry(section, id_, name, text, span.start + 1, ticked=ticked, heading=self._heading)
        self._found.append((self._documented and (span.shape == "heading" or section == "secrets"), entry))
        self.spans[section, entry.line] = span
        self._taken.update(range(span.start, span.end))

    def _entries(self) -> dict[Section, dict[str, Entry]]:
        """With ids that differ, in the file's order."""
        kept: dict[tuple[Section, str], Entry] = {}
        repeats: dict[str, int] = {}
        for claims, entry in sorted(self._found, key=lambda found: (not found[0], found[1].line)):
            wanted, id_ = (entry.section, entry.id), entry.id
            if wanted in kept and claims and entry.name:
                self._problems.append(
                    (entry.line - 1, f"“{entry.name}” is also on line {kept[wanted].line}, and both are kept.")
                )
            while (entry.section, id_) in kept:
                repeats[entry.id] = repeats.get(entry.id, 1) + 1
                id_ = f"{entry.id}-{repeats[entry.id]}"
            kept[entry.section, id_] = entry._replace(id=id_)
        entries: dict[Section, dict[str, Entry]] = {}
        for entry in sorted(kept.values(), key=lambda entry: entry.line):
            entries.setdefault(entry.section, {})[entry.id] = entry
        return entries
