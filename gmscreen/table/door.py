"""The one way from the phones to the table. Only projections go out, and only typed actions come in."""

import operator
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import reduce
from importlib import import_module
from typing import TYPE_CHECKING

import msgspec

from gmscreen.engine.move import Event, Move, Refused
from gmscreen.engine.parsing import Call
from gmscreen.engine.phones import Action, PhoneSide, Told
from gmscreen.engine.registry import Command
from gmscreen.games import folder_of
from gmscreen.notebook import recap
from gmscreen.storage.files import Held, Unusable
from gmscreen.table.playing import make

if TYPE_CHECKING:
    from gmscreen.table.table import Table

RECAP_MOVES = 2000
"""How far back a phone's recap goes, since the GM's keys wait while it is read."""
SECONDS_FOR_THE_LOCK = 1
"""Long enough for another gmscreen's move. The GM's keys wait meanwhile."""
_HERALDS = 3
_NOT_SAVED = "The GM's laptop cannot save just now."


def _is_herald(event: Event) -> bool:
    """An early journal, whose events do not say what they are about, made the Teind public."""
    return event.tone == "banner" and event.about is not None


@dataclass
class _Drawn:
    """What has been worked out for one version of the campaign."""

    version: object
    content: object
    views: dict[str | None, dict[str, object]] = field(default_factory=dict)
    """By PC, and under None what anyone may see."""
    recap: object = None


class Door:
    def __init__(self, table: "Table") -> None:
        assert table.game.players
        self._table, self._project = table, table.game.players.project
        self._side: PhoneSide = import_module(f"gmscreen.games.{folder_of(table.game.id)}.phones").SIDE
        self._actions = msgspec.json.Decoder(reduce(operator.or_, self._side.actions))
        self._last = _Drawn(None, None)
        self._locked_out = False

    @property
    def _another_game(self) -> bool:
        return self._table.store.version.header.game != self._table.game.id

    @property
    def _still(self) -> bool:
        """A misspelt key may be the one that hides something."""
        return self._another_game or bool(self._table.store.version.near_misses)

    @property
    def _drawn(self) -> _Drawn:
        version, content = self._table.store.version, self._table.context.content
        if self._last.version is not version or self._last.content is not content:
            self._last = _Drawn(version, content)
        return self._last

    def seats(self) -> Mapping[str, str]:
        return {} if self._another_game else self._side.seats(self._table.campaign)

    def view(self, pc: str | None) -> Mapping[str, object] | None:
        if self._still:
            return None
        views, (campaign, content, *_) = self._drawn.views, self._table.context
        if None not in views:
            table = msgspec.Raw(msgspec.json.encode(self._project(campaign, content)))
            views[None] = {"game": self._table.game.id, "table": table, "heralds": self._heralds(), "me": None}
        if pc is not None and pc not in views:
            views[pc] = views[None] | {"me": self._side.own(campaign, content, pc)}
        return views[pc]

    def _heralds(self) -> list[dict[str, object]]:
        """The latest banners that the players may see. A page shows each once."""
        table, recent = self._table, self._table.recent
        first = next((n for n, entry in enumerate(recent) if any(map(_is_herald, entry.events))), None)
        told = [] if first is None else recap.announced(table.game, table.campaign, recent[first:])
        banners = ((entry, [event.text for event in events if _is_herald(event)]) for entry, events in told)
        return [{"id": entry.at, "text": " ".join(dict.fromkeys(texts))} for entry, texts in banners if texts][
            -_HERALDS:
        ]

    def recap(self) -> object:
        if self._still:
            raise Told("The recap has to wait for the GM.")
        table, drawn = self._table, self._drawn
        if drawn.recap is None:
            journal = table.store.history.do(lambda history: history.journal(RECAP_MOVES))
            scenes = recap.scenes(table.game, table.campaign, journal)
            drawn.recap = [{"session": s.session, "title": s.title, "text": " ".join(s.sentences)} for s in scenes]
        return drawn.recap

    def tell_the_gm(self, words: str) -> None:
        self._table.store.notices.append(words)

    def act(self, pc: str, receipt: str, action: bytes) -> None:
        try:
            typed = self._actions.decode(action)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise Told("Something in that is not what the table expects. Check each number.") from error
        store = self._table.store
        try:
            # Waiting freezes the screen, so a lock that stays held is waited for once, and briefly.
            with store.locked(0 if self._locked_out else SECONDS_FOR_THE_LOCK):
                self._locked_out = False
                self._table.sync()
                if store.unsaved:
                    raise Told(f"{_NOT_SAVED} Tell the GM.")
                if not store.history.do(lambda history: history.has_receipt(receipt)):
                    self._play(pc, receipt, typed)
        except Told:
            raise
        except Held as held:
            self._locked_out = True
            raise Told(
                "Another window on the GM's laptop is holding the campaign. Try again, or tell the GM."
            ) from held
        except (Refused, Unusable) as refusal:
            raise Told("That cannot be done just now. Ask the GM.") from refusal
        if store.unsaved:
            raise Told(f"{_NOT_SAVED} The GM's screen has this, so do not send it again.")

    def _play(self, pc: str, receipt: str, action: Action) -> None:
        table = self._table
        if self._still or pc not in self.seats():
            raise Refused
        before = table.context
        # The move has a selection of its own, which is thrown away.
        move = Move(before.campaign, before.content, table.dice, before.selected)
        move.by = pc
        played = make(table.game, Call(Command("", "", (), lambda move: action.play(move, pc)), {}, {}), move)
        if action.answers and table.gm_is_answering():
            was, now = table.game.card(before), table.game.card(before._replace(campaign=played.campaign))
            if was and (now is None or (was.title, was.offers) != (now.title, now.offers)):
                raise Told("The GM is answering that just now.")
        table.store.commit(played.campaign, "", tuple(played.events), receipt=receipt)
        table.selected = table.game.select(table.context)
