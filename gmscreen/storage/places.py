"""Where campaigns live."""

import os
import re
from contextlib import suppress
from pathlib import Path

from gmscreen.config import config_path
from gmscreen.engine.words import unquoted, words_of
from gmscreen.folders import data_folder as data_folder
from gmscreen.folders import is_device
from gmscreen.storage.files import Unusable

LONGEST_NAME = 60
WINDOWS = os.name == "nt"


def is_path(campaign: str) -> bool:
    return unquoted(campaign).lower().endswith(".toml")


def campaign_path(campaign: str) -> Path:
    """A path ending in .toml, or a name in the data folder, in any letter case."""
    if is_path(campaign):
        return _typed_path(unquoted(campaign))
    if "/" in campaign or "\\" in campaign:
        raise Unusable(f"“{campaign}” is neither a name, which has no slash, nor a path ending in .toml.")
    stem = "-".join(words_of(campaign))
    if not stem or len(campaign) > LONGEST_NAME:
        raise Unusable(f"A campaign's name needs a letter or digit, and at most {LONGEST_NAME} characters.")
    found = {path.stem: path for path in campaigns() if words_of(path.stem) == words_of(campaign)}
    fresh = data_folder() / f"{stem}.toml"
    # On every system, since a folder may be synced to Windows.
    if is_device(fresh.name) or fresh == config_path():
        fresh = fresh.with_stem(f"{stem}-campaign")
    return found.get(campaign) or found.get(stem) or next(iter(found.values()), fresh)


def _typed_path(typed: str) -> Path:
    # Unlike Path's, this raises nothing for an unknown user.
    path = Path(os.path.expanduser(typed))  # noqa: PTH111
    if WINDOWS and (device := next(filter(is_device, path.parts), None)):
        raise Unusable(f"Windows keeps the name “{device}” for a device. Pick another.")
    return path


def campaigns() -> list[Path]:
    return sorted(path for path in data_folder().glob("*.toml") if not _is_config(path))


def _is_config(path: Path) -> bool:
    """Windows and macOS keep config and data in one folder, where a campaign may already have taken the name."""
    if path.with_name(path.name.lower()) != config_path():
        return False
    with suppress(OSError):
        return not re.search(rb"(?m)^game *=", path.read_bytes())
    return True


def last_used() -> Path | None:
    with suppress(OSError, UnicodeError):
        if (path := Path((data_folder() / "last-used").read_text("utf-8"))).is_file():
            return path
    return max((path for path in campaigns() if path.is_file()), key=lambda path: path.stat().st_mtime, default=None)


def remember(path: Path) -> None:
    with suppress(OSError, UnicodeError):
        data_folder().mkdir(parents=True, exist_ok=True)
        (data_folder() / "last-used").write_text(str(path.absolute()), "utf-8")


def examples_folder() -> Path:
    """Inside the package once it is built; in a checkout, under saves/."""
    package = Path(__file__).parent.parent
    return package / "examples" if (package / "examples").is_dir() else package.parent / "saves" / "examples"
