"""The set that games are played with: ours, under the files in the designer's folder."""

from functools import lru_cache
from pathlib import Path

from gmscreen.folders import data_folder
from gmscreen.games.hawthorn.library.changes import changed_by
from gmscreen.games.hawthorn.rules.cards import Content
from gmscreen.games.hawthorn.rules.state import Campaign
from gmscreen.games.reading import Report, toml_names


def designers_files(report: Report) -> list[Path]:
    folder = data_folder() / "hawthorn"
    return [folder / name for name in toml_names(folder, report)]


@lru_cache(maxsize=1)
def _read(_folder: Path) -> tuple[Content, list[str]]:
    untold: list[str] = []
    content = changed_by(
        designers_files(untold.append), lambda mistake: untold.append(f"{mistake} The file is left out.")
    )
    return content, untold


def content_for(campaign: Campaign) -> Content:
    """The same for every campaign. The files are read when it is first asked for."""
    return _read(data_folder())[0]


def refresh() -> None:
    """Read the files again."""
    _read.cache_clear()


def problems() -> list[str]:
    """Mistakes in the designer's files that have not been reported yet."""
    untold = _read(data_folder())[1]
    new = untold.copy()
    untold.clear()
    return new
