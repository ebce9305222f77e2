"""One version of a campaign file, read and checked."""

import tomllib
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from gmscreen.schema import Frozen, Id, WrongValue, build
from gmscreen.storage import migrations
from gmscreen.storage.files import Broken, Unusable
from gmscreen.storage.migrations import Tables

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


class Newer(Unusable):
    """The file is sound, but from a later gmscreen. Restoring it would lose play."""


def parse(text: str) -> Tables:
    try:
        return tomllib.loads(text)
    except RecursionError as error:
        raise Broken("it is nested too deeply") from error
    except ValueError as error:
        raise Broken(f"it is not valid TOML: {error}") from error


def read_version(text: str, decode: Decode) -> Version:
    tables = parse(text)
    if not tables:
        raise Broken("it is empty")
    try:
        if (format_ := build(tables, _Format).format) > migrations.FORMAT:
            raise Newer(
                f"it is in format {format_}, and this gmscreen reads up to {migrations.FORMAT}. Upgrade gmscreen"
            )
        header = build(tables, Header)
        return Version(text, header, decode(header.game, migrations.migrated(tables, format_)))
    except WrongValue as error:
        raise Broken(str(error)) from error
