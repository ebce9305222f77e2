"""Where campaigns live."""

from contextlib import suppress
from pathlib import Path

from gmscreen.content.folders import data_folder as data_folder
from gmscreen.storage.files import Unusable
from gmscreen.words import words_of

LONGEST_NAME = 60


def is_path(campaign: str) -> bool:
    return campaign.lower().endswith(".toml")


def campaign_path(campaign: str) -> Path:
    """A path ending in .toml, or a name in the data folder, in any letter case."""
    if is_path(campaign):
        return Path(campaign).expanduser()
    if "/" in campaign or "\\" in campaign:
        raise Unusable(f"“{campaign}” is neither a name, which has no slash, nor a path ending in .toml.")
    stem = "-".join(words_of(campaign))
    if not stem or len(campaign) > LONGEST_NAME:
        raise Unusable(f"A campaign's name needs a letter or digit, and at most {LONGEST_NAME} characters.")
    found = (path for path in campaigns() if words_of(path.stem) == words_of(campaign))
    exact = (data_folder() / f"{name}.toml" for name in (campaign, stem))
    return next((path for path in exact if path.exists()), None) or next(found, data_folder() / f"{stem}.toml")


def campaigns() -> list[Path]:
    return sorted(data_folder().glob("*.toml"))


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
