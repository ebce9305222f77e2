"""The prep file beside a campaign. It is the GM's own, and may be open in their editor at any time.

It is the only prep that is ever written. A folder of notes is read along with it.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from gmscreen.engine.cards import Offer, RefusedWith
from gmscreen.engine.move import Move, Refused
from gmscreen.engine.words import clean, counted, reason, slug
from gmscreen.notebook.folder import Folder, located
from gmscreen.notebook.inline import bare, less_aside
from gmscreen.notebook.prep import TITLES, Entry, Prep, Section, Wording
from gmscreen.storage import files
from gmscreen.storage.history import PrepEdit
from gmscreen.storage.store import Store

if TYPE_CHECKING:
    from gmscreen.notebook.folder_note import Note
    from gmscreen.notebook.wiped import Wiped

LARGEST = 2_000_000
_PROBLEMS_NAMED = 5
_READ_AT_ONCE = 100_000
_TRIES = 5
_Wanted = tuple[Section, Wording | None, Wording | None, int]


class Notebook:
    def __init__(self, store: Callable[[], Store], on_screen: Callable[[], bool] = bool) -> None:
        """`store` is asked each time, since a campaign can move."""
        self._store, self._on_screen = store, on_screen
        self._awaited = False
        self._opened: tuple[object, Folder | None] = (None, None)
        self._merged: tuple[Sequence[object], object, Prep] = ((None, None), None, Prep())
        self.to_edit: Path | None = None
        """The note that the GM's editor was last asked for, if it was not the prep file."""
        self._read: tuple[object, Prep] = (object(), Prep())
        self._wiped: tuple[Prep | None, object, Sequence[Wiped]] = (None, None, ())
        """With the prep and the campaign's version that it was worked out from."""
        self._told: Sequence[str] = ()
        self._missed: set[Entry] = set()
        self._move: object = None
        self._wanted: list[_Wanted] = []
        self._forgotten: list[Entry] = []

    @property
    def path(self) -> Path:
        return self._store().prep_path

    @property
    def stamp(self) -> object:
        """Changes when `prep` does, and never looks at the folder. None while there is nothing to read."""
        if not self._folder:
            return self._own_stamp
        return self._own_stamp, self._campaign.session, self._campaign.story.tonight, self._folder, self._folder.turn

    @property
    def _campaign(self) -> Any:
        return self._store().version.campaign

    @property
    def _own_stamp(self) -> object:
        try:
            file = self.path.stat()
        except OSError:
            return None
        return file.st_mtime_ns, file.st_ctime_ns, file.st_size, file.st_ino, self._campaign.story.read_as

    @property
    def own(self) -> Prep:
        """What is in the campaign's prep file."""
        if (stamp := self._own_stamp) != self._read[0]:
            self._read = (stamp, self._parsed())
        return self._read[1]

    @property
    def _folder(self) -> Folder | None:
        story, campaign = self._campaign.story, self._store().path
        if (wanted := (story.prep, story.read_as, campaign)) != self._opened[0]:
            self.close()
            folder = Folder(located(story.prep, campaign), campaign, story.read_as) if story.prep else None
            self._opened = (wanted, folder)
        return self._opened[1]

    @property
    def notes(self) -> Sequence["Note"]:
        """On the screen only a line that needs them waits for them. A pane is drawn again when they come."""
        if (folder := self._folder) and (self._awaited or not self._on_screen()):
            folder.read()
        return folder.reading.notes if folder and folder.reading else ()

    @property
    def prep(self) -> Prep:
        """The prep file and the folder of notes, as one."""
        _ = self.notes
        return self._as_read()

    def _as_read(self) -> Prep:
        own, campaign = self.own, self._campaign
        if not (self._folder and (reading := self._folder.reading)):
            return own
        (was_own, was_read), was_when, _ = self._merged
        when = campaign.session, campaign.story.tonight
        if own is not was_own or reading is not was_read or when != was_when:
            from gmscreen.notebook.folder_merging import merged

            self._merged = ((own, reading), when, merged(own, reading, campaign.story, campaign.session))
        return self._merged[2]

    @contextmanager
    def awaited(self) -> Iterator[None]:
        self._awaited = True
        try:
            yield
        finally:
            self._awaited = False

    def follow(self) -> None:
        """Keeps up with the folder from now on, in the background."""
        if self._folder:
            self._folder.follow()

    def close(self) -> None:
        if folder := self._opened[1]:
            folder.close()
        self._opened = (None, None)

    def file_of(self, entry: Entry) -> Path:
        return self._folder.path_of(entry.source) if self._folder and entry.source else self.path

    def own_part(self, entry: Entry) -> Entry:
        """What the prep file has of an entry, which is all that can be changed. Raises Refused."""
        if not entry.source:
            return entry
        if own := self.own.under(entry.section).get(entry.id):
            return own
        refusal = Refused(f"That is in your own note, {entry.source}, which gmscreen never changes.")
        raise RefusedWith(refusal, Offer("o", "open it in your editor", f"editor {entry.section} {entry.id}"))

    @property
    def at_hand(self) -> bool:
        """Whether `own` can be had with no wait that a GM would notice."""
        if self._own_stamp == self._read[0]:
            return True
        # Loading the parser is a wait too.
        loaded = "markdown_it" in sys.modules
        with suppress(OSError):
            return loaded and self.path.stat().st_size <= _READ_AT_ONCE
        return loaded

    def _parsed(self) -> Prep:
        try:
            if not (text := self._text()):
                return Prep()
        except Refused as refusal:
            return Prep(problems=[str(refusal)], whole=False)
        from gmscreen.notebook.outline import outline_of

        prep = outline_of(text, self._campaign.story.read_as).prep
        return prep._replace(problems=[f"{self.path.name}, {problem}" for problem in prep.problems])

    @property
    def wiped(self) -> Sequence["Wiped"]:
        """What was written at the table, and has left the file some other way. The journal still has it."""
        prep, store = self.own, self._store()
        was, version, gone = self._wiped
        # Another gmscreen writes the file before the journal, so what seems to be missing is looked at again.
        if prep is not was or (gone and version is not store.version):
            gone = ()
            if edits := prep.whole and store.history.do(lambda history: history.prep_edits()):
                from gmscreen.notebook.wiped import wiped

                gone = wiped(edits, prep)
            self._wiped = (prep, store.version, gone)
        return gone

    def _text(self) -> str:
        name = self.path.name
        try:
            if self.path.stat().st_size > LARGEST:
                raise Refused(f"{name} is over 2 MB, the most for a prep file. Move old prep to another file.")
            data = files.read_bytes(self.path)
            # UTF-16 with no mark decodes as UTF-8, full of NULs.
            return data.replace(b"\0", b"\xff").decode()
        except FileNotFoundError:
            return ""
        except OSError as error:
            raise Refused(f"{name} cannot be read: {reason(error)}.") from error
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise Refused(f"{name}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from error

    def names(self) -> list[str]:
        prep = self.prep
        return [less_aside(entry.title) for entry in (*prep.under("people").values(), *prep.under("places").values())]

    def take_problems(self) -> list[str]:
        """Those that the GM has yet to hear of. No note is read for this."""
        problems = self._as_read().problems
        if problems is self._told:
            return []
        told, self._told = set(self._told), problems
        new = [clean(problem) for problem in problems if problem not in told]
        if rest := new[_PROBLEMS_NAMED:]:
            whose = "Your prep" if self._folder else self.path.name
            new[_PROBLEMS_NAMED:] = [f"{whose} has {counted(len(rest), 'more problem')} further down."]
        return new

    def take_wiped(self) -> list["Wiped"]:
        """Those that the GM has yet to hear of."""
        told, self._missed = self._missed, {one.entry for one in self.wiped}
        return [one for one in self.wiped if one.entry not in told]

    def add(self, move: Move[Any, Any], section: Section, name: str, text: str) -> None:
        self._want(move, section, None, self._checked(section, name, text))

    def rewrite(self, move: Move[Any, Any], entry: Entry, name: str, text: str) -> None:
        self._want(move, entry.section, entry, self._checked(entry.section, name, text, entry))

    def remove(self, move: Move[Any, Any], entry: Entry) -> None:
        self._want(move, entry.section, self.own_part(entry), None)

    def forget(self, move: Move[Any, Any], entry: Entry) -> None:
        """Has the journal say that an entry which has gone from the file was meant to."""
        if not move.previewing:
            self._begin(move)
            self._forgotten.append(entry)

    def _begin(self, move: Move[Any, Any]) -> None:
        if move is not self._move:
            self._move, self._wanted, self._forgotten = move, [], []

    def _checked(self, section: Section, name: str, text: str, old: Entry | None = None) -> Wording | None:
        lines = [clean(line).rstrip() for line in text.splitlines()]
        text = "\n".join(map(str.lstrip, lines) if section == "secrets" else lines).strip("\n")
        name = {"secrets": "", "tonight": "Tonight"}.get(section, clean(name).strip())
        others = [entry for entry in self.own.under(section).values() if not old or entry.id != old.id]
        if section == "secrets":
            if not text:
                raise Refused("A secret needs some words.")
            if any(entry.text == text for entry in others):
                raise Refused("That secret is in the notebook already.")
        elif not (id_ := slug(bare(name))):
            raise Refused("A name needs at least one letter.")
        elif not (old and old.name == name) and any(entry.id == id_ for entry in others):
            raise Refused(f"{name} is under {TITLES[section]} already.")
        return None if section == "tonight" and not text else (name, text)

    def _want(self, move: Move[Any, Any], section: Section, old: Entry | None, new: Wording | None) -> None:
        if not self.own.sections and self.own.problems:
            self._text()
        if move.previewing or not (old or new):
            return
        self._begin(move)
        self._wanted.append((section, old.wording if old else None, new, old.line if old else 0))

    def write(self, move: Move[Any, Any]) -> tuple[PrepEdit, ...]:
        """Makes all the edits that a move asked for, or raises Refused and makes none."""
        if move is not self._move:
            return ()
        from gmscreen.notebook.editing import edit, forgetting, spliced

        made: list[PrepEdit] = []

        def edited(text: str) -> str:
            made[:] = [forgetting(text, entry.section, entry.wording) for entry in self._forgotten]
            for wanted in self._wanted:
                made.append(one := edit(text, *wanted, self._campaign.story.read_as))
                text = spliced(text, one.at, one.cut, one.put)
            return text

        self._move = None
        self._change(edited)
        return tuple(made)

    def replay(self, edits: Sequence[PrepEdit], back: bool) -> str:
        """Undoes or redoes edits, where the entry is still as they left it. Returns what the GM should hear."""
        from gmscreen.notebook.editing import checksum, edit, spliced

        def replayed(text: str) -> str:
            for each in [each.reversed() for each in reversed(edits)] if back else edits:
                one, section = each, cast("Section", each.section)
                if each.cut == each.put:
                    continue
                if checksum(text) != each.before:
                    if not each.old and each.new:
                        self._checked(section, *each.new)
                    near = text.count("\n", 0, each.at)
                    one = edit(text, section, each.old, each.new, near, self._campaign.story.read_as)
                text = spliced(text, one.at, one.cut, one.put)
            return text

        try:
            self._change(replayed)
        except Refused as refusal:
            return str(refusal)
        return ""

    def _change(self, changed: Callable[[str], str]) -> None:
        """An editor takes no lock, so a save of its own that lands meanwhile has the change made afresh on top."""
        for _ in range(_TRIES):
            text = self._text()
            data = changed(text).encode()
            if len(data) > LARGEST:
                raise Refused(f"That would take {self.path.name} over 2 MB. Move old prep to another file.")
            try:
                if data == text.encode() or files.replace_unchanged(self.path, text.encode(), data):
                    self._read = (object(), Prep())
                    return
            except OSError as error:
                raise Refused(f"NOT SAVED: {self.path.name} cannot be written: {reason(error)}.") from error
        raise Refused(f"Another program keeps changing {self.path.name}. Try again in a moment.")
