"""Reading a campaign's files as an onlooker, who writes, locks and creates nothing."""

from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from gmscreen.storage import files
from gmscreen.storage.files import Unusable
from gmscreen.storage.history import Entry, History
from gmscreen.storage.safe_history import FAULTS
from gmscreen.storage.version import Decode, Version, read_version


def journal_of(
    history: Path, campaign_id: str, catch_up: Callable[[History], object], tell: Callable[[str], None]
) -> list[Entry]:
    """Every entry, oldest first. Raises Unusable for a history that cannot be read at all, or another campaign's.

    `catch_up` is given the copy in memory, to add what has happened since the history was written.
    """

    def journal(copy: History) -> list[Entry]:
        if campaign_id and copy.get("id") not in (campaign_id, None):
            raise Unusable(f"{history.name} belongs to another campaign.")
        catch_up(copy)
        copy.mark_undone()
        return copy.journal()

    if not history.exists():
        return []
    with suppress(OSError, *FAULTS), closing(History(None)) as copy:
        copy.read_frozen(history)
        return journal(copy)
    from gmscreen.storage.salvage import salvaged

    if found := salvaged(history):
        with suppress(*FAULTS), closing(found[0]) as copy:
            tell(f"{history.name} cannot be read whole. {found[1]}")
            return journal(copy)
    raise Unusable(f"{history.name} cannot be read.")


class Watcher:
    """Follows a file that somebody else is writing."""

    def __init__(self, path: Path, decode: Decode, text: str) -> None:
        self._path, self._decode = path, decode
        self._taken = self._glimpsed = text

    def news(self) -> Version | None:
        """A new and sound version, if there is one."""
        try:
            text = files.read_text(self._path)
            # Half of a file can be sound and yet lack a `hidden = true`, so a text must be seen twice running.
            steady, self._glimpsed = text == self._glimpsed, text
            if not steady or text == self._taken:
                return None
            self._taken = text
            return read_version(text, self._decode)
        except (OSError, Unusable):
            return None
