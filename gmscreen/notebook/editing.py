"""Changing one entry of a prep file's text, and no other character of it."""

import re
import zlib

from gmscreen.engine.move import Refused
from gmscreen.notebook.comments import defused
from gmscreen.notebook.outline import MARKUP, SECRET, Outline, outline_of
from gmscreen.notebook.prep import TITLES, Entry, Section, Wording
from gmscreen.storage.history import PrepEdit

_MARKUP = re.compile(rf"^( *)(?={MARKUP})", re.MULTILINE)


def checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def spliced(text: str, at: int, cut: str, put: str) -> str:
    return text[:at] + put + text[at + len(cut) :]


def edit(text: str, section: Section, old: Wording | None, new: Wording | None, near: int = 0) -> PrepEdit:
    """Adds, rewrites or removes. Of entries worded alike, it takes the nearest to a line. Raises Refused."""
    outline = outline_of(text)
    lines, entries = outline.lines, outline.prep.under(section).values()
    end = next(iter(re.findall("\r\n|\n|\r", lines[0] if lines else "")), "\n")
    if old:
        alike = [entry for entry in entries if entry.wording == old]
        if not alike:
            raise Refused("That entry has been changed in the prep file meanwhile, so it is left as it is there.")
        start, stop, put = _replacing(outline, min(alike, key=lambda entry: abs(entry.line - near)), new, end)
    else:
        start = stop = outline.sections[section].end if section in outline.sections else len(lines)
        put = _adding(outline, section, new or ("", ""), start).replace("\n", end)
    at, cut = sum(map(len, lines[:start])), "".join(lines[start:stop])
    after = spliced(text, at, cut, put)
    if new and new not in [entry.wording for entry in outline_of(after).prep.under(section).values()]:
        why = f" See {outline.prep.problems[-1]}" if outline.prep.problems else ""
        raise Refused(f"That would not read back from the prep file as you wrote it.{why}")
    return PrepEdit(section, old, new, at, cut, put, checksum(text), checksum(after))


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
    found = SECRET.match(outline.lines[entry.line - 1].rstrip())
    return found[0].rstrip() + " " if found else "- "


def _adding(outline: Outline, section: Section, new: Wording, at: int) -> str:
    (name, text), lines = new, outline.lines
    above = lines[at - 1].removeprefix("\ufeff") if at else ""
    last = next(reversed(list(outline.prep.under(section).values())), None)
    gap = "\n" * bool(above.strip())
    lead = "\n" * (above[-1:] not in "\r\n")
    if section not in outline.sections:
        lead, gap = f"{lead}{gap}## {TITLES[section]}\n", ""
    if section == "secrets":
        bullet = _bullet(outline, last).partition("[")[0] if last else "- "
        return lead + _secret(text, re.sub("[0-9]+", lambda number: str(int(number[0]) + 1), bullet))
    if section == "tonight":
        return lead + _body(text)
    level = min(outline.spans[last.line].level, 3) if last and last.line > outline.sections[section].start else 3
    return lead + gap + _heading(name, level) + _body(text)


def _replacing(outline: Outline, entry: Entry, new: Wording | None, end: str) -> tuple[int, int, str]:
    span, lines = outline.spans[entry.line], outline.lines
    if new is None:
        if entry.section == "tonight":
            return span.body, span.end, ""
        return span.start - (entry.section != "secrets" and not lines[span.start - 1].strip()), span.end, ""
    name, text = new
    if entry.section == "secrets":
        return span.start, span.end, _secret(text, _bullet(outline, entry)).replace("\n", end)
    first = next((at for at in range(span.body, span.end) if lines[at].strip()), span.body)
    head, body = "".join(lines[span.start : span.body]), "".join(lines[first : span.end])
    if name != entry.name:
        head = _heading(name, span.level).replace("\n", end)
    if text != entry.text:
        head += end * (head[-1] not in "\r\n")
        body = _body(text, body).replace("\n", end)
    return span.start, span.end, head + "".join(lines[span.body : first]) + body
