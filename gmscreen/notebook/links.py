"""Where the links in an entry lead, and how it reads without them."""

import re
from functools import lru_cache
from urllib.parse import unquote

from gmscreen.engine.words import slug
from gmscreen.notebook.comments import uncommented
from gmscreen.notebook.inline import less_aside
from gmscreen.notebook.prep import Entry

_LINK = re.compile(r"\[\[([^\[\]|\\]+)[^\[\]]*\]\]|\]\(<?(?!\w+:)([^()<>\n]+)>?\)")


_TARGETS = re.compile(r"\[\[(?:[^\[\]|\n]*\|)?|\](?:\]|\([^()\n]*\))")


def skimmed(text: str) -> list[str]:
    """Its lines, less the commonest marks. The parser would take seconds over a whole folder."""
    words = _TARGETS.sub("", uncommented(text)).replace("*", "").replace("==", "").replace("`", "")
    return [line for each in words.splitlines() if (line := each.strip("#> "))]


def _note_name(path: str) -> str:
    return slug(re.sub(r"(?i)\.(md|markdown|txt)$", "", path.rpartition("/")[2]))


@lru_cache(maxsize=16384)
def targets(text: str) -> tuple[str, ...]:
    """As slugs: the note that each link names, and any heading in it."""
    links = (unquote(wiki or path).partition("^")[0].partition("#") for wiki, path in _LINK.findall(text))
    return tuple(name for note, _, heading in links for name in (_note_name(note), slug(heading)) if name)


@lru_cache(maxsize=16384)
def names_of(entry: Entry) -> frozenset[str]:
    """The slugs by which a link may name it. An entry that is a whole note goes by the file's name too."""
    file = _note_name(entry.source) if entry.line == 1 else ""
    return frozenset({slug(entry.title), slug(less_aside(entry.title)), file, *map(slug, entry.aliases)} - {""})
