"""A campaign's TOML as tables. One version is much like the last, so only the entries that differ are parsed."""

import re
import tomllib
from collections import deque
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from gmscreen.storage.files import Broken
from gmscreen.storage.upgrades import Tables

DEEPEST = 32
# tomllib takes minutes over one key with many thousands of dots.
_ENDLESS_KEY = re.compile(r"""^[ \t\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){99}""", re.MULTILINE)
_TOO_DEEP = f"it is nested more than {DEEPEST} deep"
_HEADER = re.compile(r"\n[ \t]*+\[(?:([\w-]++)(?:\.([\w-]++))?(?=[.\]]))?")
_lately: deque[dict[str, Tables]] = deque(maxlen=2)
"""The pieces of the last two texts, by what is written in them."""


@lru_cache(maxsize=2)
def parse(text: str) -> Tables:
    """The tables are shared with whoever asks next, so they must not be changed."""
    with suppress(Broken):
        if tables := _piece_by_piece(text):
            return tables
    return _whole(text)


def _whole(text: str) -> Tables:
    if _ENDLESS_KEY.search(text):
        raise Broken(_TOO_DEEP)
    try:
        tables = tomllib.loads(text)
    except RecursionError as error:
        raise Broken(_TOO_DEEP) from error
    except ValueError as error:
        raise Broken(f"it is not valid TOML: {error}") from error
    level: list[Tables | list[object]] = [tables]
    for _ in range(DEEPEST + 1):
        inside = (each for nest in level for each in (nest.values() if isinstance(nest, dict) else nest))
        if not (level := [each for each in inside if isinstance(each, dict | list)]):
            return tables
    raise Broken(_TOO_DEEP)


def _piece_by_piece(text: str) -> Tables | None:
    """None unless every header is plain and no two pieces meet. A cut within a value leaves a piece that is broken."""
    starts: dict[tuple[str, str | None], int] = {("", None): 0}
    last = None
    for header in _HEADER.finditer(text):
        place = header[1], header[2]
        if place != last:
            if not place[0] or place in starts:
                return None
            starts[last := place] = header.start() + 1
    earlier = {piece: tables for pieces in _lately for piece, tables in pieces.items()}
    pieces: dict[str, Tables] = {}
    head: Tables = {}
    below: dict[str, Tables] = {}
    for (name, _), (start, end) in zip(starts, pairwise([*starts.values(), len(text)]), strict=True):
        piece = text[start:end]
        found = pieces[piece] = earlier.get(piece) or _whole(piece)
        if not name:
            head = found
        elif name in head or not below.setdefault(name, {}).keys().isdisjoint(found[name]):
            return None
        else:
            below[name] |= found[name]
    _lately.append(pieces)
    return head | below
