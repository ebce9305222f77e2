"""The user's config file. A mistake in it is reported, and never stops the screen from opening."""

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


class Settings(Frozen):
    theme: Literal["almanac", "light", "high-contrast"] = "almanac"
    ascii: bool = False
    keys: Mapping[Id, str] = {}
    cards: Mapping[str, str] = {}
    """Keys on cards, by their label or the line that they send."""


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
    return Config(settings, tuple(problems))
