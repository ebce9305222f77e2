"""Changing one entry of a prep file's text, and no other character of it."""

import re
import zlib
from collections.abc import Iterator, Mapping

from gmscreen.engine.move import Refused
from gmscreen.notebook.comments import defused
from gmscreen.notebook.outline import MARKUP, Outline, outline_of
from gmscreen.notebook.prep import TITLES, Entry, Section, Wording
from gmscreen.notebook.shapes import ITEM, Span, cells
from gmscreen.storage.history import PrepEdit

_MARKUP = re.compile(rf"^( *)(?={MARKUP})", re.MULTILINE)


def checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def spliced(text: str, at: int, cut: str, put: str) -> str:
    return text[:at] + put + text[at + len(cut) :]


def edit(
    text: str,
    section: Section,
    old: Wording | None,
    new: Wording | None,
    near: int = 0,
    read_as: Mapping[str, str] = {},
) -> PrepEdit:
    """Adds, rewrites or removes. Of entries worded alike, it takes the nearest to a line. Raises Refused."""
    outline = outline_of(text, read_as)
    lines, entries = outline.lines, outline.prep.under(section).values()
    end = next(iter(re.findall("\r\n|\n|\r", lines[0] if lines else "")), "\n")
    others = [entry.wording for entry in entries]
    if old:
        alike = [entry for entry in entries if entry.wording == old]
        if not alike:
            raise Refused("That entry has been changed in the prep file meanwhile, so it is left as it is there.")
        others.remove(old)
        ways = _replacing(outline, min(alike, key=lambda entry: abs(entry.line - near)), new, end)
    else:
        ways = ((at, at, put.replace("\n", end)) for at, put in _adding(outline, section, new or ("", "")))
    for start, stop, put in ways:
        at, cut = sum(map(len, lines[:start])), "".join(lines[start:stop])
        if cut.startswith("\ufeff"):
            at, cut, put = at + 1, cut[1:], put.removeprefix("\ufeff")
        after = spliced(text, at, cut, put)
        read = {entry.wording for entry in outline_of(after, read_as).prep.under(section).values()}
        if not new or (new in read and (read.issuperset(others) or section == "tables")):
            return PrepEdit(section, old, new, at, cut, put, checksum(text), checksum(after))
    why = f" See {outline.prep.problems[-1]}" if outline.prep.problems else ""
    raise Refused(f"That would not read back from the prep file as you wrote it.{why}")


def forgetting(text: str, section: Section, old: Wording) -> PrepEdit:
    """The removal of an entry that has gone already."""
    return PrepEdit(section, old, None, 0, "", "", checksum(text), checksum(text))


def _heading(name: str, level: int) -> str:
    return "#" * level + " " + re.sub("#(?=#*$)|^#", r"\\#", _commented(name)) + "\n"


def _body(text: str, was: str = "") -> str:
    """Markup that the entry already had, such as a code fence, stays markup while all of it is still there."""

    def markup(of: str) -> list[str]:
        return [line for line in of.splitlines() if _MARKUP.match(line)]

    same = markup(text) == markup(was) and "\\" not in text
    return _commented(text if same else _MARKUP.sub(r"\1\\", text)) + "\n" * bool(text)


def _commented(text: str) -> str:
    """A comment stays one only if it is closed. A backslash that the GM typed before one is kept by a second."""
    return defused(re.sub(r"\\(?=%%|<!--)", r"\\\\", text))


def _secret(text: str, bullet: str) -> str:
    first, *rest = _body(text).splitlines()
    indent = " " * len(bullet.partition("[")[0].expandtabs())
    # An empty box of our own keeps a box that the text starts with from being read as the bullet's.
    box = "[ ] " * bool(re.match(r"\[[ xX]\]", first) and "[" not in bullet)
    return "".join([f"{bullet}{box}{first}\n", *(f"{indent}{line}\n" if line else "\n" for line in rest)])


def _bullet(outline: Outline, entry: Entry) -> str:
    found = ITEM.match(outline.lines[entry.line - 1].rstrip())
    return found[0].rstrip() + " " if found else "- "


def _next(bullet: str) -> str:
    return re.sub("[0-9]+", lambda number: str(int(number[0]) + 1), bullet, count=1)


def _leads(before: str, joint: str, new: Wording) -> Iterator[str]:
    """As its neighbour is written, and then in ways that keep any name apart from any text."""
    name, (first, *rest) = _commented(new[0]), _body(new[1]).splitlines() or [""]
    bullet = found[0] if (found := ITEM.match(before)) else ""
    indent = " " * len(bullet.partition("[")[0].expandtabs())
    closing = "".join(re.findall(r"^[:.]?(?:\*\*|__)", joint))
    parting = joint if joint.removeprefix(closing).strip() else closing + (" " if ":" in closing else " - ")
    for opens, parts, closes in ((before, parting, closing), (f"{bullet}**", "** - ", "**")):
        below = not first or ITEM.match(first) or first[0] in ">|" or (joint == closing and not bullet)
        head = f"{opens}{name}{closes if below else parts + first}\n"
        yield head + "".join(f"{indent}{line}\n" if line else "\n" for line in [first] * bool(below and first) + rest)


def _row(span: Span, like: str, new: Wording) -> str:
    """A cell that is as it was keeps its padding."""
    values, column = [[new[0]], *([] for _ in span.columns[1:])], min(1, len(span.columns) - 1)
    for line in _commented(new[1]).splitlines():
        label, _, rest = line.partition(": ")
        if label in span.columns[column + 1 :]:
            column, line = span.columns.index(label, column + 1), rest
        values[column].append(line)
    row = cells(like.rstrip("\r\n"))
    row[-1:-1] = [" "] * (len(values) + span.level + 2 - len(row))
    for at, value in enumerate(map("<br>".join, values), 1 + span.level):
        row[at] = row[at] if row[at].strip() == value else f" {value} "
    return "|".join(row) + "\n"


def _adding(outline: Outline, section: Section, new: Wording) -> Iterator[tuple[int, str]]:
    """Places and wordings to try, with its neighbours' shape first and a section of its own last."""
    (name, text), lines = new, outline.lines

    def at(line: int, put: str, gap: bool = False) -> tuple[int, str]:
        above = lines[line - 1].removeprefix("\ufeff") if line else ""
        return line, "\n" * (above[-1:] not in "\r\n") + "\n" * bool(gap and above.strip()) + put

    last = next(reversed(list(outline.prep.under(section).values())), None)
    own = {"secrets": _secret(text, "- ") if text else "", "tonight": _body(text)}
    if whole := outline.sections.get(section):
        span = outline.spans[section, last.line] if last and last.line > whole.start else None
        if section == "secrets":
            bullet = _bullet(outline, last).partition("[") if last else ("- ", "", "")
            yield at(whole.end, _secret(text, _next(bullet[0]) + "[ ] " * bool(bullet[1])))
        elif section == "tonight":
            yield at(whole.end, _body(text))
        else:
            if span and span.shape == "lead":
                before = _next(re.sub(r"\[[xX]\]", "[ ]", span.before))
                yield from (at(span.end, put, not ITEM.match(before)) for put in _leads(before, span.joint, new))
            elif span and span.shape == "row":
                number = f"|{_next(cells(lines[span.start])[1])}" * span.level
                yield at(span.end, _row(span, f"{number}| |", new))
            levels = [span.level] if span and span.shape == "heading" else []
            for level in (level for level in [*levels, max(3, whole.level + 1)] if level <= 6):
                yield at(whole.end, _heading(name, level) + _body(text), gap=True)
    yield at(len(lines), f"## {TITLES[section]}\n{own.get(section, _heading(name, 3) + _body(text))}", gap=True)


def _replacing(outline: Outline, entry: Entry, new: Wording | None, end: str) -> Iterator[tuple[int, int, str]]:
    span, lines = outline.spans[entry.section, entry.line], outline.lines
    if new is None:
        gap = span.start and span.shape == "heading" and not lines[span.start - 1].strip()
        yield span.body if entry.section == "tonight" else span.start - gap, span.end, ""
        return
    name, text = new
    if entry.section == "secrets":
        puts = [_secret(text, _bullet(outline, entry))]
    elif entry.section == "tonight" and span.shape == "lead":
        puts = [span.before + _body(text), f"## {TITLES['tonight']}\n{_body(text)}"]
    elif span.shape == "row":
        puts = [_row(span, lines[span.start], new)]
    elif span.shape == "lead":
        puts = list(_leads(span.before, span.joint, new))
        # Where only its first line changes, the rest keep their own indents.
        if text.partition("\n")[2] == entry.text.partition("\n")[2]:
            yield span.start, span.start + 1, (puts[0].partition("\n")[0] + end)
    else:
        first = next((at for at in range(span.body, span.end) if lines[at].strip()), span.body)
        head, body = "".join(lines[span.start : span.body]), "".join(lines[first : span.end])
        if name != entry.name and span.shape == "block":
            raise Refused("That takes its name from what is around it, so rename it in your editor.")
        if name != entry.name:
            head = _heading(span.before + name, span.level).replace("\n", end)
        if text != entry.text:
            head += end * (head[-1:] not in "\r\n")
            body = _body(text, body).replace("\n", end)
        yield span.start, span.end, head + "".join(lines[span.body : first]) + body
        return
    yield from ((span.start, span.end, put.replace("\n", end)) for put in puts)
