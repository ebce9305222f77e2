"""The marks inside a line of the GM's Markdown, Obsidian's among them, and the words that are left without them."""

import re

from gmscreen.engine.text import Span

_ANY_MARK = re.compile(r"[*_\[=`\\]|<!--|%%")
_COMMENT = re.compile(r"(?s)<!--.*?-->|%%.*?%%")
_PICTURE = re.compile(r" ?!\[(?:\[[^\[\]]*\]\]|[^\[\]]*\]\([^()]*\))")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]+)\]\]|\[([^\[\]]+)\]\([^()]*\)")
_EMPHASIS = re.compile(r"(?<![\w*\\=])(\*{1,3}|_{1,3}|==|`)(?=[^\s*_=])(.{1,500}?)(?<![\s\\])\1(?![\w*])")
_ESCAPE = re.compile(r"\\([*_\[\]`])")


def uncommented(text: str) -> str:
    return _COMMENT.sub("", text)


def unlinked(text: str) -> str:
    """A link leaves the words that it shows, and a picture nothing."""
    return _LINK.sub(lambda link: link[1] or link[2], _PICTURE.sub("", text))


def styled(line: str, style: str = "") -> list[Span]:
    line, at, spans = unlinked(line), 0, list[Span]()
    for found in _EMPHASIS.finditer(line):
        spans.append(Span(_ESCAPE.sub(r"\1", line[at : found.start()]), style))
        spans += styled(found[2], "italic" if found[1] in ("*", "_") else "bold")
        at = found.end()
    return [span for span in (*spans, Span(_ESCAPE.sub(r"\1", line[at:]), style)) if span.text]


def bare(text: str) -> str:
    """On one line, as a reader would say it."""
    line = " ".join((uncommented(text) if (marked := _ANY_MARK.search(text)) else text).split())
    return "".join(span.text for span in styled(line)).strip() if marked else line


def less_aside(name: str) -> str:
    """“Jack Tolley (miller)” goes by Jack Tolley, and “Rumours (d6)” by Rumours."""
    return name.partition(" (")[0] if name.endswith(")") else name
