"""The user's config file. A mistake in it is reported, and never stops the screen from opening."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

import platformdirs
from msgspec.structs import replace

from gmscreen.engine.schema import Frozen, Id, WrongValue, build
from gmscreen.engine.words import clean, listed
from gmscreen.textfile import Unreadable, read_at_most

LARGEST = 100_000
HOST = re.compile(r"(?P<name>[a-z0-9_-]+(?:\.[a-z0-9_-]+)*|\[[0-9a-f:.]+\])\.?(?::(?P<port>[0-9]{1,5}))?")
"""A name or an address, and any port, as a browser gives them."""


class Settings(Frozen):
    theme: Literal["almanac", "light", "high-contrast"] = "almanac"
    ascii: bool = False
    keys: Mapping[Id, str] = {}
    cards: Mapping[str, str] = {}
    """Keys on cards, by their id or the line that they send."""
    hosts: tuple[str, ...] = ()
    """Other names by which phones reach this laptop."""


class Config(NamedTuple):
    settings: Settings = Settings()
    problems: tuple[str, ...] = ()


def config_path() -> Path:
    return platformdirs.user_config_path("gmscreen", appauthor=False) / "config.toml"


def read_config() -> Config:
    path = config_path()
    try:
        tables = tomllib.loads(read_at_most(path, LARGEST))
    except FileNotFoundError:
        return Config()
    except (Unreadable, OSError, ValueError, RecursionError) as error:
        return Config(problems=(clean(f"{path} cannot be read, so the defaults hold: {error}."),))
    settings, problems = Settings(), []
    # One setting at a time, so that a wrong one spoils no other.
    for key, value in tables.items():
        name = key.lower()
        try:
            if name not in Settings.__struct_fields__:
                raise WrongValue(clean(key), f"is no setting. They are {listed(Settings.__struct_fields__)}")
            settings = replace(settings, **{name: getattr(build({name: value}, Settings), name)})
        except WrongValue as wrong:
            problems.append(f"{path.name}: {wrong}.")
    hosts = {typed: _host(typed) for typed in settings.hosts}
    problems += [
        f"{path.name}: hosts has “{clean(typed)}”, which is no plain http address such as table.lan or 10.0.0.5:8080."
        for typed, host in hosts.items()
        if not host
    ]
    return Config(replace(settings, hosts=tuple(filter(None, hosts.values()))), tuple(problems))


def _host(typed: str) -> str:
    """A whole link will do. Nothing if it cannot be read."""
    found = HOST.fullmatch(typed.strip().lower().removeprefix("http://").partition("/")[0])
    return ":".join(filter(None, found.groups())) if found else ""
