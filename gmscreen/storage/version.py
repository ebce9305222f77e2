"""One version of a campaign file, read and checked."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from gmscreen.engine.schema import Frozen, Id, WrongValue, build, reusing
from gmscreen.storage import misspellings, upgrades
from gmscreen.storage.files import Broken, Unusable
from gmscreen.storage.parsing import parse
from gmscreen.storage.upgrades import Tables

Decode = Callable[[str, Tables], Any]
"""From a game's id and a file's tables to its campaign. Raises WrongValue."""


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
def _near_misses(text: str, format_: int, state: type) -> tuple[str, ...]:
    """From the text, so that no save can lose one; and only on demand, so that no save waits for it."""
    return misspellings.near_misses(upgrades.migrated(parse(text), format_), Header, state)


def read_version(text: str, decode: Decode, like: Version | None = None) -> Version:
    """Entries that are written just as in `like` are not checked again."""
    known = parse(like.text) if like else {}
    tables = parse(text)
    if not tables:
        raise Broken("it is empty")
    try:
        if (format_ := build(tables, _Format).format) > upgrades.FORMAT:
            raise Newer(f"it is in format {format_}, and this gmscreen reads up to {upgrades.FORMAT}. Upgrade gmscreen")
        header = build(tables, Header)
        if like and like.header.game == header.game and like.header.format == format_ == upgrades.FORMAT:
            tables = reusing(tables, known, like.campaign)
        return Version(text, header, decode(header.game, upgrades.migrated(tables, format_)))
    except WrongValue as error:
        raise Broken(str(error)) from error
