"""The one way from the phones to the table. Only projections go out, and only a seat's own commands come in."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Annotated, Any, Protocol, cast

import msgspec

from gmscreen.engine.actions import bind
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Dice, Event, Move, Refused, Unrolled, without
from gmscreen.engine.parsing import quoted
from gmscreen.engine.phones import UNEXPECTED, Args, PhoneSide, Told, need
from gmscreen.engine.registry import Param
from gmscreen.engine.words import clean
from gmscreen.games import folder_of
from gmscreen.notebook import recap
from gmscreen.storage.files import Held, Unusable
from gmscreen.storage.history import Entry
from gmscreen.table import taking_back
from gmscreen.table.common import Host
from gmscreen.table.playing import ASK, Played, make, need_unblocked

MOST_COMMANDS = 100
"""In one message. A Save that replaces all of the fullest sheet fits."""
MOST_REHEARSED = 12
"""The fullest level-up fits."""
RECAP_MOVES = 2000
"""How far back a phone's recap goes, since the GM's keys wait while it is read."""
SECONDS_FOR_THE_LOCK = 1
"""Long enough for another gmscreen's move. The GM's keys wait meanwhile."""
_HERALDS = 3
_NOT_SAVED = "The GM's laptop cannot save just now."
_ASK_THE_GM = "That cannot be done just now. Ask the GM."
_GM_IS_ANSWERING = "The GM is answering that just now."
_COMMANDS = msgspec.json.Decoder(Annotated[list[dict[str, str]], msgspec.Meta(max_length=MOST_COMMANDS)])


class Served(Host, Protocol):
    """What the door needs of the table."""

    dice: Dice
    selected: Mapping[str, str]
    gm_is_answering: Callable[[], bool]

    @property
    def campaign(self) -> Any: ...
    @property
    def recent(self) -> list[Entry]: ...
    def sync(self) -> None: ...


def _commands(action: bytes) -> Sequence[Args]:
    try:
        return cast("list[Args]", _COMMANDS.decode(action))
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Told("That is not what the table expects. Load the page again.") from error


def _is_herald(event: Event) -> bool:
    return event.tone == "banner"


def _spelt(param: Param, text: str) -> str:
    """In quotes where the move's line would otherwise read differently."""
    if param.form == "arg" and param.kind.takes == "rest" and not param.kind.is_a_name:
        return text
    return quoted(text) if param.kind.is_a_name or param.kind.takes == "words" or re.search('[ "“”]', text) else text


@dataclass
class _Drawn:
    """What has been worked out for one version of the campaign."""

    version: object
    content: object
    views: dict[str | None, dict[str, object]] = field(default_factory=dict)
    """By PC, and under None what anyone may see."""
    recap: object = None


class Door:
    def __init__(self, table: Served) -> None:
        assert table.game.players
        self._table, self._project = table, table.game.players.project
        self._side: PhoneSide = import_module(f"gmscreen.games.{folder_of(table.game.id)}.phones").SIDE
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
            me = self._side.own(campaign, content, pc)
            more = {"ask": self._ticket(self._side.asked(me)), "undo": self._undo(pc)}
            views[pc] = views[None] | {"me": msgspec.structs.asdict(me) | more}
        return views[pc]

    def _ticket(self, ask: str) -> str:
        """What an answer must quote. Ids come round again, so it says when the ask was made."""
        made = (e.at for e in reversed(self._table.recent) if e.stands and e.action and f"asks.{ask}" in e.action.made)
        return f"{ask} {next(made, '')}" if ask else ""

    def _undo(self, pc: str) -> dict[str, str] | None:
        tap = taking_back.last_tap(self._table.recent, pc)
        for last in [] if any(map(self._gone_on_from, tap)) else tap[-1:]:
            # The GM may have amended it to any line.
            if last.action and (permit := self._side.permits.get(last.action.command)):
                return {"tap": last.receipt, "words": permit.words(last.action.args)}
        return None

    def _gone_on_from(self, entry: Entry) -> bool:
        """Whether what it asked for has been answered, or its player may have seen what came of it."""
        if not (action := entry.action):
            return False
        since = [each for each in self._table.recent if each.number > entry.number and each.stands]
        permit = self._side.permits.get(action.command)
        if permit and permit.turns_a_roll:
            # A player's own dice for an open roll show its outcome too.
            return any(not each.by or (each.action and each.action.answers) for each in since)
        return any({*action.made} & {*each.action.answers} for each in since if each.action and not each.by)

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

    def read(self, pc: str, page: str) -> object:
        need(not self._still, "That has to wait for the GM.")
        need(page in self._side.pages)
        return self._side.pages[page](self._table.campaign, self._table.context.content, pc)

    def tell_the_gm(self, words: str) -> None:
        self._table.store.notices.append(words)

    def rehearse(self, pc: str, action: bytes) -> Mapping[str, object]:
        commands, context = _commands(action), self._table.context
        need(not self._still, _ASK_THE_GM)
        need(len(commands) <= MOST_REHEARSED)
        steps, why = [self._side.rehearsed(context.campaign, context.content, pc)], ""
        try:
            for command in commands:
                context = context._replace(campaign=self._try(pc, command, context, alone=False, dice=None).campaign)
                steps.append(self._side.rehearsed(context.campaign, context.content, pc))
        except (Refused, Unrolled) as refusal:
            why = str(refusal) if isinstance(refusal, Told) else _ASK_THE_GM
        return {"steps": steps, "why": why}

    def act(self, pc: str, receipt: str, action: bytes) -> int:
        commands, store = _commands(action), self._table.store
        try:
            # Waiting freezes the screen, so a lock that stays held is waited for once, and briefly.
            with store.locked(0 if self._locked_out else SECONDS_FOR_THE_LOCK):
                self._locked_out = False
                self._table.sync()
                if store.unsaved:
                    raise Told(f"{_NOT_SAVED} Tell the GM.")
                self._play(pc, receipt, commands)
        except Told:
            raise
        except Held as held:
            self._locked_out = True
            raise Told(
                "Another window on the GM's laptop is holding the campaign. Try again, or tell the GM."
            ) from held
        except (Refused, Unusable) as refusal:
            raise Told(_ASK_THE_GM) from refusal
        if store.unsaved:
            raise Told(f"{_NOT_SAVED} The GM's screen has this, so do not send it again.")
        return len(commands)

    def _play(self, pc: str, receipt: str, commands: Sequence[Args]) -> None:
        table, history = self._table, self._table.store.history
        need(commands, "Nothing on the sheet has changed.")
        # Each has a receipt of its own, so that a retry finishes a Save that a power cut broke off.
        sent = {f"{receipt}+{n}" if n else receipt: each for n, each in enumerate(commands)}
        if not (new := history.do(lambda h: {key: each for key, each in sent.items() if not h.has_receipt(key)})):
            return
        if self._still or pc not in self.seats():
            raise Refused
        if [each.get("do") for each in commands] == ["undo"]:
            self._take_back(pc, receipt, commands[0].get("tap", ""))
        else:
            context, tried = table.context, {}
            for key, command in new.items():
                tried[key] = self._try(pc, command, context, alone=len(commands) == 1, dice=table.dice)
                context = context._replace(campaign=tried[key].campaign)
            for key, played in tried.items():
                assert played.action
                table.store.commit(
                    played.campaign, played.action.line, tuple(played.events), receipt=key, action=played.action
                )
        table.selected = table.game.select(table.context)

    def _take_back(self, pc: str, receipt: str, tap: str) -> None:
        # An ask that came back could take the answer that the GM is typing for another.
        last = taking_back.last_tap(self._table.recent, pc)
        answered = any(each.action and each.action.answers for each in last)
        need(not (answered and self._table.gm_is_answering()), "The GM is answering something. Try again in a moment.")
        need(not any(map(self._gone_on_from, last)), taking_back.GONE_ON)
        taking_back.take_back(self._table, pc, receipt, tap)

    def _try(self, pc: str, sent: Args, context: Context[Any, Any], alone: bool, dice: Dice | None) -> Played:
        """Nothing of the GM's sees the arguments until the permit has passed them."""
        table, game, (campaign, content, *_) = self._table, self._table.game, context
        name, given = sent.get("do", ""), {key: clean(text).strip() for key, text in without(sent, "do", ASK).items()}
        need(name in self._side.permits)
        permit, command, me = self._side.permits[name], game.commands[name], self._side.own(campaign, content, pc)
        need(alone or permit.in_a_save)
        need(all(key in permit.gives and re.fullmatch(permit.gives[key], text) for key, text in given.items()))
        ask = self._side.asked(me) if permit.answers else ""
        need(not permit.answers or (ask and sent.get(ASK) == self._ticket(ask)), "That has been answered already.")
        permit.guard(me, self._project(campaign, content), given)
        given = dict(permit.reads(campaign, content, pc, given))
        own = {
            param.name: pc if param.name == permit.pc else ask
            for param in command.params
            if param.name in (permit.pc, ASK)
        }
        spelt = own | {param.name: _spelt(param, given[param.name]) for param in command.params if param.name in given}
        need_unblocked(game, campaign, command)
        try:
            call = bind(command, spelt, context)
        except Refused as refusal:
            raise Told(UNEXPECTED) from refusal
        # The move has a selection of its own, which is thrown away.
        move = Move(campaign, content, dice, context.selected)
        move.by = pc
        played = make(game, call, move)
        if ask and table.gm_is_answering() and (was := game.card(context)):
            now = game.card(context._replace(campaign=played.campaign))
            need(was.ask != ask and now and now.ask == was.ask, _GM_IS_ANSWERING)
        return played
