"""The GM's side of a campaign, held in memory, since a sync service replaces the files without asking."""

from contextlib import closing, suppress
from pathlib import Path

from gmscreen.storage import files
from gmscreen.storage.history import HAND_EDIT, Change, Entry, History
from gmscreen.storage.safe_history import FAULTS
from gmscreen.storage.writer import revision_of

_ENDINGS = (".notes.md", ".prep.md")
_LOOK_BACK = 200
_EDITS_HELD = 20


class _Prose:
    """The notes or the prep. Files arrive one at a time, so what stands there now may already be the other side's."""

    def __init__(self) -> None:
        self.now = self.replaced = b""
        self._stamp: object = None

    def look(self, path: Path, by_a_move: bool) -> None:
        with suppress(OSError):
            stat = path.stat()
            if self._stamp != (stamp := (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino)):
                data = files.read_bytes(path)
                if not by_a_move and set(self.now.splitlines()) - set(data.splitlines()):
                    self.replaced = self.now
                self.now, self._stamp = data, stamp

    def versions(self, added: list[bytes]) -> tuple[bytes, bytes]:
        """The one with more of what the GM's moves added, and an earlier one if it could be theirs instead."""
        if sum(each in self.replaced for each in added) > sum(each in self.now for each in added):
            return self.replaced, b""
        return self.now, self.replaced


class OwnSide:
    def __init__(self) -> None:
        self._history: History | None = None
        self._end: list[Entry] = []
        self._edits: list[str] = []
        self._prose = {ending: _Prose() for ending in _ENDINGS}

    def look(self, campaign: Path, by_a_move: bool = False) -> None:
        for ending, prose in self._prose.items():
            prose.look(campaign.with_suffix(ending), by_a_move)

    def follow(self, history: History) -> None:
        end = history.journal(1)
        if self._history and end == self._end:
            return
        if self._history and any(entry.line == HAND_EDIT for entry in end):
            # It may be only the first file of a sync, which cannot be told until the history arrives.
            self._edits = list(dict.fromkeys([*self._edits, history.get("confirmed")]))[-_EDITS_HELD:]
            return
        self.forget()
        history.copy_into(copy := History(None))
        self._history, self._end = copy, end

    def add(self, change: Change, after: list[Entry]) -> bool:
        """Quicker than copying the history again. Says whether it could."""
        if self._history and self._end == after:
            with suppress(*FAULTS):
                self._history.confirm(change)
                self._history.made.clear()
                self._end = self._history.journal(1)
                return True
        return False

    def forget(self) -> None:
        if self._history:
            self._history.close()
        self._history, self._edits = None, []

    def lost_to(self, arrived: History) -> tuple[str, list[Entry]] | None:
        """Our campaign and the moves that this history lacks, if it lacks anything."""
        if not self._history:
            return None
        try:
            latest, ours, id_ = self._history.journal(_LOOK_BACK), *map(self._history.get, ("confirmed", "id"))
        except FAULTS:
            return None
        if not ours or id_ != arrived.get("id"):
            return None
        lost = []
        for entry in reversed(latest):
            if entry.line != HAND_EDIT and (entry.line or entry.receipt):
                if arrived.holds(entry):
                    break
                lost.append(entry)
        for text in reversed(self._edits):
            # An editor leaves the revision alone.
            if revision_of(text) == revision_of(ours) and not arrived.has_stood_at(text):
                return text, lost
        return (ours, lost) if lost else None

    def keep(self, campaign: Path, kept: Path, text: str, lost: list[Entry]) -> list[Path]:
        """Writes the campaign as `kept`, and returns the files beside it. Raises OSError."""
        files.replace_file(kept, text.encode(), like=campaign)
        stem = campaign.stem + kept.name.removeprefix(campaign.name)
        made = [entry for entry in lost if entry.kind == "move" and not entry.undone]
        added = [entry.note for entry in made] + [edit.put.strip() for entry in made for edit in entry.prep]
        written = []
        for ending, prose in self._prose.items():
            ours, earlier = prose.versions([each.encode() for each in added if each])
            for name, data in ((stem + ending, ours), (f"{stem}.earlier{ending}", earlier)):
                if data:
                    written.append(kept.with_name(name))
                    files.replace_file(written[-1], data, like=campaign)
        if self._history:
            with suppress(*FAULTS), closing(History(history := kept.with_name(f"{stem}.history"))) as copy:
                self._history.copy_into(copy)
                written.append(history)
        return written

    def start_afresh(self) -> None:
        self.forget()
        self._prose = {ending: _Prose() for ending in _ENDINGS}
