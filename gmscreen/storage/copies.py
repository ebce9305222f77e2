"""Finding copies of a campaign that may hold play which the campaign itself lacks."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gmscreen.storage import files, places
from gmscreen.storage.files import Unusable


def rescue_folders() -> list[Path]:
    folders = [places.data_folder()]
    # On a full disk there is no temporary folder to be had.
    with suppress(OSError):
        folders.append(Path(tempfile.gettempdir()))
    return folders


def mentions(path: Path, campaign_id: str) -> Iterator[str]:
    """A sentence for each copy."""
    real = path.resolve()
    stems = f"(?:{re.escape(path.stem)}|{re.escape(real.stem)})"
    beside = {path.parent.resolve(), real.parent}
    for copy in _named({*beside, *(each.resolve() for each in rescue_folders())}, rf"{stems}-rescued-[\d-]+\.toml"):
        if _holds(copy, campaign_id):
            yield f"A rescued copy holds moves that could not be saved here: {copy}. Open it, or delete it."
    # Our own name for one; Dropbox's and Nextcloud's; Syncthing's and ownCloud's.
    conflicted = _named(
        beside, rf"{stems}(\.toml\.other-|(\.notes|\.prep)?( \(.*conflict|\.sync-conflict-|_conflict-)).*"
    )
    # iCloud and Google Drive only add a number, as a GM might for another campaign.
    numbered = _named(beside, rf"{stems} (\d+|\(\d+\))\.toml")
    for copy in [*conflicted, *(each for each in numbered if campaign_id and _holds(each, campaign_id))]:
        yield f"A conflicted copy may hold play that is missing here: {copy}. Compare them, then delete it."


def _named(folders: set[Path], pattern: str) -> list[Path]:
    found: list[Path] = []
    for folder in folders:
        with suppress(OSError):
            found += [each for each in folder.iterdir() if re.fullmatch(pattern, each.name, re.IGNORECASE)]
    return sorted(found)


def _holds(copy: Path, campaign_id: str) -> bool:
    with suppress(OSError, Unusable):
        return copy.is_file() and campaign_id in files.read_text(copy)
    return False
