"""The prep file beside a campaign. It is the GM's own, and may be open in their editor at any time."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from gmscreen.engine.move import Move, Refused
from gmscreen.engine.words import clean, counted, reason, slug
from gmscreen.notebook.inline import bare, less_aside
from gmscreen.notebook.prep import TITLES, Entry, Prep, Section, Wording
from gmscreen.storage import files
from gmscreen.storage.history import PrepEdit
from gmscreen.storage.store import Store

if TYPE_CHECKING:
    from gmscreen.notebook.wiped import Wiped

LARGEST = 2_000_000
_PROBLEMS_NAMED = 5
_READ_AT_ONCE = 100_000
_TRIES = 5
_Wanted = tuple[Section, Wording | None, Wording | None, int]


class Notebook:
    def __init__(self, store: Callable[[], Store]) -> None:
        """`store` is asked each time, since a campaign can move."""
        self._store = store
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
    def _campaign(self) -> Any:
        return self._store().version.campaign

    @property
    def stamp(self) -> object:
        """Changes when the file does. None while there is no file."""
        try:
            file = self.path.stat()
        except OSError:
            return None
        return file.st_mtime_ns, file.st_ctime_ns, file.st_size, file.st_ino, self._campaign.story.read_as

    @property
    def prep(self) -> Prep:
        if (stamp := self.stamp) != self._read[0]:
            self._read = (stamp, self._parsed())
        return self._read[1]

    @property
    def at_hand(self) -> bool:
        """Whether `prep` can be had with no wait that a GM would notice."""
        if self.stamp == self._read[0]:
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
        prep, store = self.prep, self._store()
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
        """Those that the GM has yet to hear of."""
        problems = self.prep.problems
        if problems is self._told:
            return []
        told, self._told = set(self._told), problems
        new = [clean(problem) for problem in problems if problem not in told]
        if rest := new[_PROBLEMS_NAMED:]:
            new[_PROBLEMS_NAMED:] = [f"{self.path.name} has {counted(len(rest), 'more problem')} further down."]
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
        self._want(move, entry.section, entry, None)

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
        others = [entry for entry in self.prep.under(section).values() if not old or entry.id != old.id]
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
        if not self.prep.sections and self.prep.problems:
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
