"""Finding copies of a campaign that may hold play which the campaign itself lacks."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gmscreen.engine.words import listed
from gmscreen.storage import files, places
from gmscreen.storage.files import Unusable


def rescue_folders() -> list[Path]:
    import tempfile

    folders = [places.data_folder()]
    # On a full disk there is no temporary folder to be had.
    with suppress(OSError):
        folders.append(Path(tempfile.gettempdir()))
    return folders


def mentions(path: Path, campaign_id: str) -> Iterator[str]:
    """Sentences that name every copy."""
    folders = {*_beside(path), *(each.resolve() for each in rescue_folders())}
    for copy in _named(folders, rf"{_stems(path)}-rescued-[\d-]+\.toml"):
        if _holds(copy, campaign_id):
            yield f"A rescued copy holds moves that could not be saved here: {copy}. Open it, or delete it."
    yield from _told(path, [*_named(folders, rf"{_stems(path)}\.toml\.other-.*"), *_conflicted(path, campaign_id)])


class Lookout:
    """Names the copies that are there when a screen opens, and each that a sync service leaves later."""

    def __init__(self) -> None:
        self._stamp: object = None
        self._known: set[Path] | None = None

    def news(self, path: Path, campaign_id: str) -> list[str]:
        with suppress(OSError):
            if self._stamp != (stamp := [folder.stat().st_mtime_ns for folder in sorted(_beside(path))]):
                known, self._known, self._stamp = self._known, set(_conflicted(path, campaign_id)), stamp
                return [*(mentions(path, campaign_id) if known is None else _told(path, sorted(self._known - known)))]
        return []


def _beside(path: Path) -> set[Path]:
    return {path.parent.resolve(), path.resolve().parent}


def _stems(path: Path) -> str:
    return f"(?:{re.escape(path.stem)}|{re.escape(path.resolve().stem)})"


def _conflicted(path: Path, campaign_id: str) -> list[Path]:
    # Dropbox's and Nextcloud's; Syncthing's and ownCloud's.
    marked = r"(\.notes|\.prep)?( \(.*conflict|\.sync-conflict-|_conflict-).*"
    # iCloud and Google Drive add a number, and OneDrive the computer's name, as a GM might for another campaign.
    added = r"( \d+| \(\d+\)|-(DESKTOP-|LAPTOP-|.*MacBook).*)"
    found = _named(_beside(path), rf"{_stems(path)}({marked}|(\.notes|\.prep){added}\.md|{added}\.toml)")
    unsure = re.compile(rf"{_stems(path)}{added}\.toml", re.IGNORECASE)
    return [each for each in found if not unsure.fullmatch(each.name) or (campaign_id and _holds(each, campaign_id))]


def _told(path: Path, copies: list[Path]) -> Iterator[str]:
    names = listed((each.name if each.parent == path.parent.resolve() else str(each) for each in copies), most=99)
    if len(copies) == 1:
        yield f"A conflicted copy may hold play that is missing here: {names}. Compare them, then delete it."
    elif copies:
        yield f"Conflicted copies may hold play that is missing here: {names}. Compare them, then delete the copies."


def _named(folders: set[Path], pattern: str) -> list[Path]:
    found: list[Path] = []
    matches = re.compile(pattern, re.IGNORECASE).fullmatch
    for folder in folders:
        with suppress(OSError):
            found += [folder / name for name in os.listdir(folder) if matches(name)]  # noqa: PTH208
    return sorted(found)


def _holds(copy: Path, campaign_id: str) -> bool:
    with suppress(OSError, Unusable):
        return copy.is_file() and campaign_id in files.read_text(copy)
    return False
