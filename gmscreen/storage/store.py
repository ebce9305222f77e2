"""One campaign on disk. A save takes the lock, records the new text as pending, replaces the TOML, then confirms."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from gmscreen.engine.move import Event
from gmscreen.engine.words import listed, reason
from gmscreen.storage import copies, edits, files, pending, places, upgrades
from gmscreen.storage.campaign_file import CampaignFile
from gmscreen.storage.files import Unusable
from gmscreen.storage.history import HAND_EDIT, Change, Entry, History, Step
from gmscreen.storage.notes import Notes
from gmscreen.storage.own_side import OwnSide
from gmscreen.storage.parsing import parse
from gmscreen.storage.reading import journal_of
from gmscreen.storage.safe_history import SafeHistory
from gmscreen.storage.tether import Tether
from gmscreen.storage.version import Decode, Header, Newer, Version, read_version
from gmscreen.storage.writer import Writer, first_text, renumbered, revision_of

Stamp = Callable[[Version, str, tuple[Event, ...]], Entry]
"""Makes the journal entry for a line and its events, placed in a version's session."""
OwnWords = Callable[["Store", Sequence[str]], Mapping[str, str]]
"""For each revealed secret that the prep shows to hold an aside, its own words."""
_OLDER = "An older copy was saved over the campaign."


class Store:
    version: Version

    def __init__(self, path: Path, decode: Decode, stamp: Stamp, own_words: OwnWords) -> None:
        self.path, self._decode, self._stamp, self._own_words = path, decode, stamp, own_words
        # Every way to the file, by symlink or not, has to share one lock and one history.
        real = path.resolve()
        self.notices: list[str] = []
        """What the GM should hear about the files."""
        self.unsaved = ""
        """Why the latest moves are only in memory."""
        self.notes = Notes(real.with_suffix(".notes.md"))
        self.history = SafeHistory(real.with_suffix(".history"), self.notices.append)
        self.writer = Writer(decode)
        self._file = CampaignFile(path, decode, self.notices.append)
        self._tether = Tether()
        self._newest: list[Entry] = []
        """The end of the journal, when we last looked."""
        self._own = OwnSide()
        self._moved = False
        self._warned_of_history = False

    @property
    def prep_path(self) -> Path:
        return self._file.real.with_suffix(".prep.md")

    def close(self) -> None:
        if self.history.in_memory and not self.unsaved:
            with suppress(Unusable), self.locked():
                self.history.put_back()
        self.history.close()
        self._own.forget()
        self._tether.untie()

    @contextmanager
    def locked(self, patience: float | None = None) -> Iterator[None]:
        self._follow_move()
        with self._file.locked(patience), self.history.held():
            try:
                yield
            finally:
                self._tether.tie(self._file.real)
                # Only now, since an undo changes the prep after it is saved.
                if self._moved:
                    self._moved = False
                    self._own.look(self._file.real, by_a_move=True)

    def _follow_move(self) -> None:
        old = self._file
        if os.path.exists(old.real) or not (found := self._tether.found(old.real.name)):  # noqa: PTH110
            return
        self.path, self._file = found, CampaignFile(found, self._decode, self.notices.append)
        self._file.seen = old.seen
        self.notes.path, self.history.path = found.with_suffix(".notes.md"), found.with_suffix(".history")
        self._newest = []
        places.remember(found)
        self.notices.append(f"The campaign has moved to {found}. Play goes on there.")

    def create(self, game: str, campaign: object, opening: str) -> None:
        header = Header(upgrades.FORMAT, game, os.urandom(8).hex())
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.locked():
                if os.path.lexists(self.path):
                    raise Unusable(f"{self.path} is already there, and is never overwritten. Pick another name.")
                files.replace_file(self.path, first_text(header, campaign).encode())
                self.sync(opening)
        except OSError as error:
            raise Unusable(f"{self.path} cannot be created: {reason(error)}.") from error

    def peek(self) -> None:
        """Read the campaign without touching the lock or the history."""
        self.version = self._file.read(self.version if self._file.seen else None)

    def read(self, text: str) -> Version:
        """An earlier version. Raises Unusable."""
        return read_version(text, self._decode)

    def in_step(self) -> bool:
        """Whether the history already stands at the version that was read, so that there is nothing to sync."""
        self._tether.tie(self._file.real)
        if not self.history.there or pending.is_left(self._file.real) or self.version.header.format < upgrades.FORMAT:
            return False
        *found, self._newest = self.history.do(
            lambda history: (history.get("id"), history.get("confirmed"), history.journal(1))
        )
        if found != [self.version.header.id, self.version.text]:
            return False
        self._hold_own_side()
        return True

    def _hold_own_side(self) -> None:
        self.history.do(self._own.follow)
        self._own.look(self._file.real)

    def changed_outside(self) -> bool:
        """Asked between moves."""
        self._tether.drop_slack()
        self._follow_move()
        if self._file.changed() or self.history.shows(self._has_arrived):
            return True
        self._own.look(self._file.real)
        return False

    def _has_arrived(self, history: History) -> bool:
        """A sync brings the two files one at a time, and a history that comes first must wait for its campaign."""
        return history.journal(1) != self._newest and self._stands_here(history)

    def _stands_here(self, history: History) -> bool:
        """An upgrade may have reached only one of the two files."""
        confirmed, text = history.get("confirmed"), self.version.text
        return confirmed == text or (confirmed is not None and self._today(confirmed) == self._today(text))

    def read_journal(self) -> list[Entry]:
        """The journal as opening the campaign would leave it, with nothing written. Peek first. Raises Unusable."""

        def catch_up(copy: History) -> None:
            if change := self._landed(copy):
                copy.confirm(change)
            if copy.get("confirmed") is not None and not (self._stands_here(copy) or self._only_renumbered(copy)):
                copy.confirm(self._hand_edit(copy))

        return journal_of(self.history.path, self.version.header.id, catch_up, self.notices.append)

    def sync(self, opening: str = "The journal starts here.") -> None:
        """Catch up with the disk. Hold the lock."""
        if self.unsaved:
            return
        self.history.put_back()
        self._keep_overwritten_moves()
        if self._file.changed():
            self._take_in_file(opening)
        id_ = self.version.header.id
        if id_ and self.history.do(lambda history: history.get("id")) not in (id_, None):
            self.history.set_aside("other", "The history belonged to another campaign")
        self.history.do(lambda history: self._reconcile(history, opening))
        if self.version.header.format < upgrades.FORMAT:
            self._upgrade()
        self._newest = self.history.do(lambda history: history.journal(1))
        self._hold_own_side()

    def _upgrade(self) -> None:
        """It is no move. A file that cannot be written is left for the first save that succeeds."""
        with suppress(Unusable, OSError):
            if (text := self._today(self.version.text)) != self.version.text:
                version = self.read(text)
                self._file.write(text)
                self.version = version
                self.history.do(self._restate)

    def _cuts(self, text: str) -> Mapping[str, str]:
        from gmscreen.storage.upgrades.campaigns import secrets_in

        return self._own_words(self, revealed) if (revealed := secrets_in(parse(text))) else {}

    def _today(self, text: str) -> str:
        """In today's format, if it can be."""
        with suppress(Unusable):
            if upgrades.is_outdated(text):
                from gmscreen.storage.upgrades.histories import with_secrets_cut

                return self.writer.upgraded(with_secrets_cut(text, self._cuts(text))).text
        return text

    def _restate(self, history: History) -> None:
        """The history comes to stand at the file's text, with no move between them."""
        with suppress(Unusable):
            if upgrades.is_outdated(was := history.get("confirmed") or "") and (cuts := self._cuts(was)):
                history.cut_secrets(cuts)
        self._upgrade_step(history)
        history.set(
            confirmed=self.version.text, revision=max(self.version.header.revision, history.get("revision") or 0)
        )

    def _upgrade_step(self, history: History) -> None:
        if (step := history.step(0)) and (text := self._today(step.text)) != step.text:
            history.restate(step.number, text)

    def _keep_overwritten_moves(self) -> None:
        """A sync can bring a history from a computer that never saw our latest moves."""
        if self._file.seen is None or self._newest == self.history.do(lambda history: history.journal(1)):
            return
        # Whoever shows the journal reads it again for a new version.
        self.version = self.version._replace()
        if lost := self.history.do(self._own.lost_to):
            self.notices.append(f"A copy without your latest moves has arrived. {self._keep_own_side(*lost)}")
            self._own.start_afresh()

    def _keep_own_side(self, text: str, lost: list[Entry]) -> str:
        real, why = self._file.real, ""
        for folder in (real.parent, *copies.rescue_folders()):
            try:
                kept = files.spare_name(folder / real.name, "other")
                rest = self._own.keep(real, kept, text, lost)
            except OSError as error:
                why = why or reason(error)
            else:
                where = kept.name if folder == self.path.parent.resolve() else kept
                parts = listed(dict.fromkeys(each.name.removesuffix(".md").rpartition(".")[2] for each in rest))
                return f"Yours is kept as {where}" + (f", with its {parts} beside it." if rest else ".")
        return f"Yours could not be kept: {why}."

    def _take_in_file(self, opening: str) -> None:
        playing = self._file.seen is not None
        if playing and self.history.do(lambda history: history.get("confirmed")) is None:
            # With the history lost too, what we hold is the only version to undo or restore to.
            self.history.do(lambda history: self._reconcile(history, opening))
        try:
            self.peek()
        except Unusable:
            if not playing or self.path.exists():
                raise
            if not self._file.real.parent.is_dir():
                return self._write()
            # Another screen may have moved since we last looked.
            latest = self.history.do(lambda history: history.get("confirmed")) or self.version.text
            self.version, self._file.seen = read_version(latest, self._decode), None
            self._write()
            if not self.unsaved:
                self.notices.append(f"{self.path.name} had gone, so it has been written again.")
        return None

    def _landed(self, history: History) -> Change | None:
        """A save that was cut short counts if it got as far as replacing the file."""
        version, change = self.version, pending.read(self._file.real)
        if change and (history.get("revision") or 0) < change.revision <= version.header.revision:
            return change
        return None

    def _finish_pending(self, history: History) -> None:
        if change := self._landed(history):
            self.notes.owe(change)
            with suppress(OSError):
                self.notes.write()
            history.confirm(change)
        pending.clear(self._file.real)

    def _reconcile(self, history: History, opening: str) -> None:
        version = self.version
        self._finish_pending(history)
        if history.get("id") is None:
            history.set(id=version.header.id or os.urandom(8).hex())
        confirmed = history.get("confirmed")
        if confirmed is None:
            entry = self._stamp(version, "", (Event(opening, "aside"),))
            history.confirm(Change(version.text, version.header.revision, entry))
        elif version.text == confirmed:
            return
        elif self._stands_here(history) or self._only_renumbered(history):
            self._restate(history)
        else:
            change = self._hand_edit(history)
            history.confirm(change)
            if version.header.revision < change.revision:
                self.notices.append(f"{_OLDER} Undo brings back what it replaced.")

    def _only_renumbered(self, history: History) -> bool:
        """Nobody has edited it. The history has missed an undo, or a note."""
        text, confirmed = self._today(self.version.text), self._today(history.get("confirmed"))
        return revision_of(text) > revision_of(confirmed) and renumbered(confirmed, revision_of(text)) == text

    def _hand_edit(self, history: History) -> Change:
        version, latest = self.version, history.get("revision") or 0
        older = version.header.revision < latest
        event = Event(_OLDER, "banner") if older else Event("The file was edited by hand.")
        back_to, reverts = edits.taken_back(history.steps(), version, older, self._decode)
        entry = replace(self._stamp(version, HAND_EDIT, (event,)), back_to=back_to, reverts=reverts)
        return Change(version.text, max(latest, version.header.revision), entry)

    def _next_header(self, game: str) -> Header:
        id_, latest = self.history.do(lambda history: (history.get("id"), history.get("revision") or 0))
        own = self.version.header
        return Header(upgrades.FORMAT, game, own.id or id_ or "", max(latest, own.revision) + 1)

    def commit(self, campaign: object, line: str, events: tuple[Event, ...], **more: Any) -> None:
        """`more` is the rest of its `Entry`."""
        version, kept_layout = self.writer.changed(self.version, self._next_header(self.version.header.game), campaign)
        if not kept_layout:
            with suppress(OSError):
                kept = self._file.keep_copy("layout")
                self.notices.append(f"The file had to be laid out afresh. Your layout is kept as {kept.name}.")
        entry = replace(self._stamp(version, line, events), **more)
        self._save(version, entry, entry.note or entry.erased)

    def revive(self, text: str, line: str, events: tuple[Event, ...], note: str = "", **more: Any) -> None:
        """Save an earlier text as the newest. `note` is one that comes or goes with it."""
        version = self.writer.revived(self._today(text), self._next_header(self.version.header.game), self.version)
        self._save(version, replace(self._stamp(version, line, events), **more), note)
        if upgrades.is_outdated(text):
            self.history.do(self._upgrade_step)

    def _save(self, version: Version, entry: Entry, note: str) -> None:
        change = Change(version.text, version.header.revision, entry, note, self.notes.copies(note))
        if note and not change.erases:
            self.notes.check()
        if note and change.erases and not change.copies:
            self.notices.append("The note had been changed since, so it stays in the notes.")
        if not self.unsaved:
            pending.record(self._file.real, change)
        self.version = version
        self.notes.owe(change)
        self._write()
        self.history.do(lambda history: history.confirm(change))
        if not self.unsaved:
            self.history.put_back()
            pending.clear(self._file.real)
            self._warn_of_history()
        if not self._own.add(change, after=self._newest):
            self.history.do(self._own.follow)
        self._moved = True
        self._newest = self.history.do(lambda history: history.journal(1))

    def _warn_of_history(self) -> None:
        if self.history.in_memory and not self._warned_of_history:
            self.notices.append(
                f"{self.history.path.name} cannot be written. The campaign is saved, but these moves will be missing"
                " from the journal and undo when it is next opened."
            )
        self._warned_of_history = self.history.in_memory

    def _write(self) -> None:
        try:
            self._file.check_folder()
            # A move is saved whole or not at all.
            self.notes.check_writable()
            if self._file.seen != self.version.text:
                self._file.write(self.version.text)
            self.notes.write()
        except OSError as error:
            self.unsaved = f"{error.name} is read-only" if isinstance(error, files.ReadOnly) else reason(error)
            if self._file.seen != self.version.text:
                pending.clear(self._file.real)
            self.history.take_into_memory()
        else:
            self.unsaved = ""

    def warm_up(self) -> None:
        """Load what the next save will need."""
        _ = self._file.lock
        with suppress(ValueError, RecursionError):
            self.writer.ready(self.version)

    def retry(self) -> None:
        with self.locked():
            self._write()
            if not self.unsaved:
                self.history.put_back()

    def is_sound(self) -> bool:
        """Hold the lock."""
        try:
            self.sync()
        except Newer:
            raise
        except Unusable:
            return False
        return self.path.exists()

    def restore(self, step: Step, events: tuple[Event, ...]) -> Path | None:
        """Bring back an earlier text, whatever state the file is in. Returns where the file is kept. Hold the lock."""
        kept = None
        if not self.is_sound():
            try:
                kept = self._file.keep_copy("damaged") if self.path.exists() else None
            except OSError as error:
                raise Unusable(f"{self.path} cannot be set aside: {reason(error)}.") from error
            self.version, self._file.seen = read_version(step.text, self._decode), None
        self.revive(step.text, "restore", events, back_to=step.number)
        return kept

    def save_elsewhere(self, path: Path) -> "Store":
        """A new campaign file that holds all of this one, its history, notes and prep too."""
        other = Store(path, self._decode, self._stamp, self._own_words)
        try:
            for each in (path, other.notes.path, other.history.path, other.prep_path):
                if os.path.lexists(each):
                    raise Unusable(f"{each} is already there, and is never overwritten. Pick another name.")
            path.parent.mkdir(parents=True, exist_ok=True)
            if os.access(self.prep_path, os.R_OK) and not files.too_large(self.prep_path):
                files.replace_file(other.prep_path, files.read_bytes(self.prep_path))
            if notes := self.notes.owed_alone() if files.too_large(self.notes.path) else self.notes.content():
                files.replace_file(other.notes.path, notes)
            files.replace_file(path, self.version.text.encode())
        except OSError as error:
            for each in (other.notes.path, other.prep_path):
                with suppress(OSError):
                    each.unlink()
            raise Unusable(f"{path} cannot be written: {reason(error)}.") from error
        for each in filter(files.too_large, (self.notes.path, self.prep_path)):
            other.notices.append(f"{each} is {files.TOO_LARGE}, so it stays where it is.")
        self.history.do(lambda ours: other.history.do(ours.copy_into))
        with other.locked():
            other.sync()
        return other
