"""One version of a campaign file, read and checked."""

import re
import tomllib
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from gmscreen.engine.schema import Frozen, Id, WrongValue, build
from gmscreen.storage import misspellings, upgrades
from gmscreen.storage.files import Broken, Unusable
from gmscreen.storage.upgrades import Tables

Decode = Callable[[str, Tables], Any]
"""From a game's id and a file's tables to its campaign. Raises WrongValue."""
DEEPEST = 32
# tomllib takes minutes over one key with many thousands of dots.
_ENDLESS_KEY = re.compile(r"""^[ \t\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){99}""", re.MULTILINE)
_TOO_DEEP = f"it is nested more than {DEEPEST} deep"


class _Format(Frozen):
    format: Annotated[int, Meta(ge=1)]


class Header(_Format):
    game: Id
    id: str = ""
    revision: Annotated[int, Meta(ge=0)] = 0


class Version(NamedTuple):
    text: str
    header: Header
    campaign: Any

    @property
    def near_misses(self) -> tuple[str, ...]:
        """A sentence for each key that looks misspelt. They may hold secrets, and so may the campaign's public side."""
        state: type = type(self.campaign)
        return _near_misses(self.text, self.header.format, state)


class Newer(Unusable):
    """The file is sound, but from a later gmscreen. Restoring it would lose play."""


@lru_cache(maxsize=1)
def parse(text: str) -> Tables:
    """The tables are shared with whoever asks next, so they must not be changed."""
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
        level = [each for each in inside if isinstance(each, dict | list)]
    if level:
        raise Broken(_TOO_DEEP)
    return tables


@lru_cache(maxsize=1)
def _near_misses(text: str, format_: int, state: type) -> tuple[str, ...]:
    """From the text, so that no save can lose one; and only on demand, so that no save waits for it."""
    return misspellings.near_misses(upgrades.migrated(parse(text), format_), Header, state)


def read_version(text: str, decode: Decode) -> Version:
    tables = parse(text)
    if not tables:
        raise Broken("it is empty")
    try:
        if (format_ := build(tables, _Format).format) > upgrades.FORMAT:
            raise Newer(f"it is in format {format_}, and this gmscreen reads up to {upgrades.FORMAT}. Upgrade gmscreen")
        header = build(tables, Header)
        return Version(text, header, decode(header.game, upgrades.migrated(tables, format_)))
    except WrongValue as error:
        raise Broken(str(error)) from error
