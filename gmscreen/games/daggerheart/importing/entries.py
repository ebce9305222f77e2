"""One entry of somebody else's file, before it is understood, and how much one import will read."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import Any

from gmscreen.engine.schema import LONGEST_TEXT
from gmscreen.engine.words import clean
from gmscreen.textfile import Unreadable

Entry = dict[str, Any]
"""Its keys have been through `key_of`. A format sets `vouched` if this is surely a block, and `place` if a place."""
Found = Iterator[tuple[str, object]]
"""Where each entry is in its file, and the entry, or else the `Unreadable` that says what is wrong with it."""

_HIDDEN = re.compile(r"<(script|style)\b.*?(?:</\1>|$)|<!--.*?(?:-->|$)", re.IGNORECASE | re.DOTALL)
_BREAK = re.compile(r"</?(?:p|br|div|li|ul|ol|tr|td|h[1-6]|section|hr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.IGNORECASE)
# Colour codes, private-use glyphs from PDFs, and characters of no width.
_NOISE = re.compile("\x1b\\[[0-9;]*[A-Za-z]|[\ue000-\uf8ff\u200b\ufeff\xad]")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]|\[([^\[\]]*)\]\([^()]*\)")
_EMPHASIS = re.compile(r"\*+(?=\S)|(?<=\S)\*+|(?<!\w)_+|(?<!_)_+(?!\w)|`")


def key_of(name: object) -> str:
    """`Motives & Tactics`, `motives_and_tactics` and `motivesAndTactics` are one key."""
    return re.sub(r"[\W_]", "", str(name).lower().replace("&", "and"))


class Repeating(dict[Any, Any]):
    """A table whose file gave some keys twice. The later value of each is the one here."""

    twice: tuple[str, ...] = ()


def table_of(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    if len(table := dict(pairs)) == len(pairs):
        return table
    repeating = Repeating(table)
    repeating.twice = tuple(str(key) for key, times in Counter(key for key, _ in pairs).items() if times > 1)
    return repeating


def keyed(table: object) -> Entry:
    return {key_of(key): value for key, value in table.items()} if isinstance(table, dict) else {}


def given(entry: Entry, *keys: str) -> Any:
    """The first of these that is not blank."""
    values = (entry.get(key) for key in keys)
    return next((v for v in values if (v.strip() if isinstance(v, str) else v not in (None, [], {}))), None)


def listing(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def prose(value: object) -> str:
    """Plain words on one line, with no HTML, Markdown or control characters."""
    if value is None or isinstance(value, dict | bool):
        return ""
    text = ", ".join(filter(None, map(prose, value))) if isinstance(value, list) else str(value)
    # Markup may be most of a text, so this bound is looser than the one on what is kept.
    if len(text) > 4 * LONGEST_TEXT:
        raise Unreadable(f"it holds a text of over {LONGEST_TEXT:,} characters")
    text = _TAG.sub("", _BREAK.sub(" ", _HIDDEN.sub("", text)))
    text = _LINK.sub(lambda link: link[1] or link[2] or "", _NOISE.sub("", html.unescape(text)))
    return unicodedata.normalize("NFC", " ".join(clean(_EMPHASIS.sub("", text)).split()))


def without_noise(text: str) -> str:
    return _NOISE.sub("", text)


# How much one import will read. docs/homebrew.md states each of these.
LARGEST_FILE = 20_000_000
MOST_FILES = 10_000
MOST_ENTRIES = 10_000
"""In one file."""
MOST_BLOCKS = 10_000
"""In one import."""
DEEPEST = 32
MOST_YAML_VALUES = 1_000_000
"""With every alias written out."""
MOST_FEATURES = 50
LONGEST_NAME = 100
TOO_DEEP = f"it is nested more than {DEEPEST} deep"
