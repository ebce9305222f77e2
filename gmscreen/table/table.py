"""The campaign, its store and the GM's selection, kept in step."""

import json
import operator
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gmscreen.engine.cards import Card, Key
from gmscreen.engine.completion import Completion, complete
from gmscreen.engine.game import AnyGame, News
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Dice, Event, Move, Refused
from gmscreen.engine.registry import Command, registry
from gmscreen.engine.schema import Frozen, WrongValue, build
from gmscreen.engine.story import Note
from gmscreen.engine.text import StyledLine
from gmscreen.engine.words import clean, counted, listed
from gmscreen.games import GAMES, game_named
from gmscreen.notebook import evening, folder_lines, improvising, lines, pages, scene_lines, secrets
from gmscreen.notebook.file import Notebook
from gmscreen.storage import copies, places
from gmscreen.storage.files import Unusable
from gmscreen.storage.history import Entry
from gmscreen.storage.misspellings import near_misses
from gmscreen.storage.store import Store
from gmscreen.storage.upgrades import Tables
from gmscreen.storage.version import Header, Version
from gmscreen.table import common, help, hidden, looking_back, phones, taking_back
from gmscreen.table.playing import Played, Preview, fair_dice, foresee, make, read

if TYPE_CHECKING:
    from gmscreen.table.hosting import Hosting

GAP = 8 * 60 * 60
RECENT = 60
RECALLED = 200
_MISSES_NAMED = 5
_IN_THE_STORY = ("secret reveal", "secret hide", "tell", "read-aloud send", "wrap")
"""The notebook's lines that a correction plays again. The rest write only to its files."""


def decode(game_id: str, tables: Tables) -> Frozen:
    if game_id not in GAMES:
        raise WrongValue("game", f"is {game_id!r}, but must be {listed(GAMES, 'or')}")
    game = game_named(game_id)
    try:
        campaign: Frozen = build(tables, game.state)
        game.check(campaign, game.content(campaign))
    except WrongValue as wrong:
        # What is missing may be there under a misspelt key.
        if misses := near_misses(tables, Header, game.state)[:_MISSES_NAMED]:
            raise WrongValue(f"{wrong}. Also,", " ".join(misses).removesuffix(".")) from wrong
        raise
    return campaign


def stamp(version: Version, line: str, events: tuple[Event, ...]) -> Entry:
    place = game_named(version.header.game).place(version.campaign)
    return Entry(time.time(), line, events, place.session, place.words, scene=place.scene)


def _own_words(store: Store, revealed: Sequence[str]) -> Mapping[str, str]:
    return secrets.cut_down(revealed, Notebook(lambda: store).prep)


def store_at(path: Path) -> Store:
    return Store(path, decode, stamp, _own_words)


def misspelt(store: Store) -> list[str]:
    """What to tell the GM, and never the players, about keys that look misspelt."""
    if not (misses := store.version.near_misses):
        return []
    rest = len(misses) - _MISSES_NAMED
    more = f" {counted(rest, 'more key looks', 'more keys look')} misspelt." * (rest > 0)
    held = "players' view stands still" if game_named(store.version.header.game).players else "players' recap waits"
    them = "it" if len(misses) == 1 else "them"
    advice = f"The {held} until you correct {them}. If a key is your own, rename it."
    return [clean(f"{store.path.name}: {' '.join(misses[:_MISSES_NAMED])}{more} {advice}")]


class Table:
    def __init__(self, store: Store, dice: Dice = fair_dice) -> None:
        self.store = store
        self.dice = dice
        self.on_screen = False
        """Whether a GM is there to answer a card."""
        self.phones: Hosting | None = None
        self.phones_changed: Callable[[], None] | None = None
        """Set by a screen that can serve the phones, to hear when one comes, goes or acts."""
        self.gm_is_answering: Callable[[], bool] = bool
        """Whether the GM is typing an answer to the card."""
        self.game: AnyGame = game_named(store.version.header.game)
        self.notebook = Notebook(lambda: self.store, lambda: self.on_screen)
        parts = [lines, scene_lines, pages, folder_lines, improvising, evening] if self.game.has_a_gm else []
        parts += [looking_back] if self.game.looks_back else []
        shell = (phones, common) if self.game.players else (common,)
        self.keys: list[Key] = [*self.game.keys, *(key for part in (*parts, *shell) for key in part.KEYS)]
        own = [*self.game.commands.values(), *(command for part in parts for command in part.commands(self))]
        self._journalled = {command.name for command in own}
        self.commands: Mapping[str, Command] = registry(
            own, *(part.commands(self) for part in shell), help.commands(self), taking_back.commands(self)
        )
        in_the_story = [name for name in _IN_THE_STORY if name in self.commands]
        self.replayable: Mapping[str, Command] = {
            name: self.commands[name] for name in (*self.game.commands, *in_the_story) if not self.commands[name].query
        }
        self.selected: Mapping[str, str] = {}
        with suppress(ValueError, TypeError):
            self.selected = build(json.loads(store.history.do(lambda history: history.get("selected"))), dict[str, str])
        self.selected = self.game.select(self.context)
        self._selected_anew = False
        self._lookout = copies.Lookout()
        self._recent: tuple[object, list[Entry]] = (None, [])
        self._keys_at: tuple[object, ...] = ()
        self._keys_now: Sequence[Key] = ()
        self._proofread = ""
        """The text whose misspelt keys the GM has heard of."""

    @classmethod
    def open(cls, path: Path, dice: Dice = fair_dice) -> "Table":
        store = store_at(path)
        # An unreadable file should get no lock or history beside it.
        store.peek()
        if not store.in_step():
            with store.locked():
                store.sync(game_named(store.version.header.game).opening(store.version.campaign))
        return cls(store, dice)

    @classmethod
    def create(cls, path: Path, game: AnyGame, campaign: Frozen, dice: Dice = fair_dice) -> "Table":
        store = store_at(path)
        store.create(game.id, campaign, game.opening(campaign))
        return cls(store, dice)

    def serve(self, host: str = "", port: int | None = None) -> "Hosting":
        """Start serving the phones, on the running event loop. Raises Unusable."""
        from gmscreen.table.hosting import Hosting

        self.stop_serving()
        self.phones = Hosting(self, self.phones_changed or (lambda: None), host, port)
        return self.phones

    def stop_serving(self) -> None:
        if self.phones:
            self.phones.close()
        self.phones = None

    def close(self) -> None:
        self.stop_serving()
        self.notebook.close()
        self._keep_selection()
        self.store.close()

    @property
    def campaign(self) -> Any:
        return self.store.version.campaign

    @property
    def context(self) -> Context[Any, Any]:
        return Context(self.campaign, self.game.content(self.campaign), self.selected, names=self._names)

    def _names(self) -> list[str]:
        return [*self.notebook.names(), *self.game.names(self.campaign)] if self.game.has_a_gm else []

    def status(self) -> Mapping[str, object]:
        notebook = lines.status(self.notebook.prep, self.campaign) if self.game.has_a_gm else {}
        return {"game": self.game.id, **self.game.status(self.campaign, self.context.content), **notebook}

    @property
    def recent(self) -> list[Entry]:
        if self._recent[0] is not self.store.version:
            self._recent = (self.store.version, self.store.history.do(lambda history: history.journal(RECENT)))
        return self._recent[1]

    def lines_played(self) -> list[str]:
        """The latest lines in the journal, oldest first."""
        entries = hidden.discreet(self.store, self.store.history.do(lambda history: history.journal(RECALLED)))
        return [entry.line for entry in entries if entry.is_a_move and entry.line and not entry.by]

    def run(self, line: str) -> Played:
        """Raises Refused or Unusable, having changed nothing."""
        line = clean(line).strip()
        with self.store.locked(), self.notebook.awaited():
            if not common.works_unread(line):
                self.sync()
            move = self._move(self.dice)
            call = read(self.game, self.commands, line, self.context)
            command = call.command
            heard = self._proofread == self.store.version.text
            played = make(self.game, call, move)
            edits = self.notebook.write(move)
            if played.card and command.name not in self.game.commands and not (edits or played.events):
                # It only made an offer.
                played = played._replace(moved=played.campaign != self.campaign)
            if move.errand:
                card = move.errand()
                played = played._replace(events=tuple(move.events), card=card if isinstance(card, Card) else None)
            if edits or (played.moved and command.name in self._journalled):
                self.store.commit(played.campaign, line, tuple(played.events), prep=edits, action=played.action)
            if heard and command.name not in common.REVIVING:
                self._proofread = self.store.version.text
            # The history is open now, and costs time to open again.
            _ = self.recent
            self._select(played.selected)
        return played._replace(campaign=self.campaign, selected=self.selected)

    @property
    def _prep_at_hand(self) -> bool:
        """On the screen, a prep file that takes a moment waits for `read_prep`, so that no launch or key does."""
        return self.game.has_a_gm and (self.notebook.at_hand or not self.on_screen)

    def offer_back(self) -> Card | None:
        """For what was written at the table and has gone from the prep file."""
        return pages.offer_back(self) if self._prep_at_hand else None

    def preview(self, line: str) -> Preview:
        move = self._move(None)
        return foresee(move, lambda: make(self.game, read(self.game, self.commands, line, self.context), move))

    def complete(self, text: str) -> Completion:
        return complete(self.commands, self.offered(), text, self.context)

    def offered(self) -> list[Command]:
        """The commands that can be used now."""
        own = self.game.commands
        return [c for c in self.commands.values() if c.name not in own or not self.game.why_blocked(self.campaign, c)]

    def keys_now(self) -> Sequence[Key]:
        """Remembered, since each hint of each pane asks after every move."""
        moment = (self.store.version, self.selected, self.keys)
        if not (self._keys_at and all(map(operator.is_, moment, self._keys_at))):
            self._keys_at, self._keys_now = moment, self._keys_for_this_moment()
        return self._keys_now

    def _keys_for_this_moment(self) -> Sequence[Key]:
        keys = self.game.keys_now(self.context, self.keys)
        events = [event for entry in self.recent[-1:] for event in entry.events if entry.kind != "undo"]
        return improvising.with_a_cue(keys) if self.game.calls_for_a_gm_move(events) else keys

    def card(self) -> Card | None:
        return self.game.card(self.context)

    def read_prep(self) -> None:
        """Asked while the GM is idle, since a long file takes a moment."""
        if self.game.has_a_gm:
            self.notebook.follow()
            _ = self.notebook.prep

    def catch_up(self) -> None:
        """Take in outside changes, or try again to save. Raises Unusable."""
        self.store.notices += map(clean, self._lookout.news(self.store.path, self.store.version.header.id))
        if self.store.unsaved:
            self.store.retry()
        elif self.store.changed_outside():
            with self.store.locked():
                self.sync()
        self._keep_selection()

    def save_as(self, path: Path) -> None:
        old, self.store = self.store, self.store.save_elsewhere(path)
        old.close()
        places.remember(path)

    def rescue(self) -> str:
        """When the screen is closing unasked with moves unsaved, put them wherever they will go, and say where."""
        if self.store.unsaved:
            with suppress(Unusable):
                self.store.retry()
        if not self.store.unsaved:
            return ""
        name = f"{self.store.path.stem}-rescued-{time.strftime('%Y%m%d-%H%M%S')}.toml"
        for folder in copies.rescue_folders():
            with suppress(Unusable):
                self.save_as(folder / name)
                return f"The latest moves could not be saved in place. The whole campaign is in {folder / name}."
        return f"The latest moves could not be saved anywhere: {self.store.unsaved}."

    def take_notices(self) -> list[str]:
        """What the GM has yet to hear about their files."""
        notices = [*self.store.notices, *self.game.problems()]
        self.store.notices.clear()
        if any(isinstance(notice, News) for notice in notices):
            self.selected, self._keys_at = self.game.select(self.context), ()
        if self._proofread != self.store.version.text:
            self._proofread = self.store.version.text
            notices += misspelt(self.store)
        if self._prep_at_hand:
            notices += [*self.notebook.take_problems(), *pages.take_losses(self)]
        return notices

    def not_yet_said(self, remarks: Sequence[str]) -> list[str]:
        """Those that no earlier launch of this campaign has made."""
        if not remarks:
            return []
        said = str(self.store.history.do(lambda history: history.get("said"))).splitlines()
        self.store.history.do(lambda history: history.set(said="\n".join(dict.fromkeys([*said, *remarks]))))
        return [remark for remark in remarks if remark not in said]

    def idle_too_long(self) -> bool:
        times = [entry.at for entry in self.recent[-1:]]
        with suppress(OSError):
            times.append(self.store.path.stat().st_mtime)
        return not self.store.unsaved and time.time() - min(times, default=time.time()) >= GAP

    def sync(self) -> None:
        """Hold the lock."""
        self.store.sync()
        if self.store.version.header.game != self.game.id:
            raise Refused("The file now holds another game. Quit, and open it again.")
        self.selected = self.game.select(self.context)

    def _move(self, dice: Dice | None) -> Move[Frozen, object]:
        move = Move(self.campaign, self.game.content(self.campaign), dice, self.selected)
        move.prepared, move.noted = self._scene_called, self._note_on
        return move

    def _note_on(self, name: str) -> Note:
        from gmscreen.notebook.reading import note_on

        return note_on(self.notebook.prep, name)

    def _scene_called(self, name: str) -> tuple[str, Sequence[StyledLine]] | None:
        from gmscreen.notebook.reading import scene_called

        return scene_called(self.notebook.prep, name)

    def _select(self, wanted: Mapping[str, str]) -> None:
        selected = self.game.select(self.context._replace(selected=wanted))
        if selected != self.selected:
            self.selected, self._selected_anew = selected, True
            if not self.on_screen:
                self._keep_selection()

    def _keep_selection(self) -> None:
        """It waits for the disk, so a screen leaves it for a pause."""
        if self._selected_anew and self.store.history.there:
            self._selected_anew = False
            self.store.history.do(lambda history: history.set(selected=json.dumps(self.selected)))
