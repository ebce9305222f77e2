"""Putting an older move right: which moves to play again, from where, and what then differs."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from gmscreen.engine.cards import Offer, RefusedWith
from gmscreen.engine.game import AnyGame
from gmscreen.engine.move import Event, Refused, Wanting
from gmscreen.engine.parsing import Call
from gmscreen.engine.registry import ANYWAY
from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import listed, sentence
from gmscreen.storage.files import Unusable
from gmscreen.storage.history import HAND_EDIT, Entry, History
from gmscreen.storage.store import Store
from gmscreen.table import hidden
from gmscreen.table.common import Host
from gmscreen.table.playing import read
from gmscreen.table.replaying import Replay, named

_MOST_NAMED = 8


class Correction(NamedTuple):
    target: Entry
    replay: Replay

    @property
    def dropped(self) -> list[Entry]:
        """Beside the target."""
        return [each.entry for each in self.replay.lost if each.entry.number != self.target.number]

    def consequences(self, was: Frozen) -> list[Event]:
        """`was` is the campaign as it stands."""
        replay, events = self.replay, []
        game, now = replay.game, replay.campaign
        moved = list(_gauges_moved(game, was, now))
        retold = [words for old, new in replay.played for words in game.retold(old.events, new.events)]
        changes = [*moved[: _MOST_NAMED // 2], *retold, *moved[_MOST_NAMED // 2 :]]
        if changes:
            more = [f"{len(changes) - _MOST_NAMED} more"] * (len(changes) > _MOST_NAMED)
            events.append(Event(sentence("; ".join([*changes[:_MOST_NAMED], *more])), "good"))
        elif now == was:
            events.append(Event("The table stands as it did.", "aside"))
        if dropped := self.dropped:
            which = listed((f"{each.number} (“{each.quoted[:40]}”)" for each in dropped), most=_MOST_NAMED)
            events.append(Event(f"Moves {which} go with it." if dropped[1:] else f"Move {which} goes with it.", "ill"))
        return [*events, *(hidden.owning_up(entry.number) for entry in replay.seen[:1])]

    def save(self, table: Host, line: str, events: Sequence[Event], **more: Any) -> None:
        """As one step, which an undo takes back whole."""
        target, replay = self.target, self.replay
        prep = tuple(edit.reversed() for edit in reversed(target.prep))
        table.store.commit(
            replay.campaign,
            line,
            tuple(events),
            corrects=target.number,
            replayed=tuple(now for was, now in replay.played if now != was),
            drops=tuple(each.entry.number for each in replay.lost),
            prep=prep,
            **{"note": target.erased, "erased": target.note} | more,
        )
        if prep and (notice := table.notebook.replay(prep, back=False)):
            table.store.notices.append(notice)


def _gauges_moved(game: AnyGame, before: Frozen, after: Frozen) -> Iterator[str]:
    was, now = (game.gauges(each, game.content(each)) for each in (before, after))
    for name in {**was, **now}:
        if name not in now:
            yield from [f"{name} is gone"] * (was[name] is True)
        elif name not in was:
            yield from [f"{name} is there"] * (now[name] is True)
        elif was[name] != now[name]:
            yield f"{name} {was[name]} → {now[name]}"


def target_of(table: Host, number: int) -> Entry:
    """A move that the GM may amend or retract."""
    entry = next(iter(table.store.history.do(lambda history: history.journal(since=number))), None)
    if entry is None or entry.number != number or not entry.is_a_move:
        raise Refused(f"There is no move {number}. The journal shows each move's number.")
    if entry.undone:
        raise Refused(f"{named(entry)} has been taken back already.")
    if entry.session < table.game.place(table.context.campaign).session - 1:
        raise Refused(f"{named(entry)} is from session {entry.session}. Only this session and the last can be changed.")
    if not (entry.action or entry.corrects):
        raise Refused(f"Move {number} {_what_it_was(entry)}, so only undo can take it back.")
    return entry


def _what_it_was(entry: Entry) -> str:
    if entry.line == HAND_EDIT:
        return "was an edit by hand"
    if entry.back_to:
        return "restored an earlier version"
    return (
        "was made with an earlier release of gmscreen, or follows damage"
        if entry.line or entry.receipt
        else "was damaged"
    )


def _span(history: History, target: Entry) -> tuple[str, list[Entry]]:
    """The last version that no later correction has outdated, and the moves that stand after it."""
    first = target.number
    while True:
        if (base := history.step_before(first)) is None:
            raise Refused(f"The history no longer reaches back to move {first}.")
        later = [e for e in history.journal(since=base.entry.number + 1) if e.kind == "move" and not e.undone]
        reach = min((e.corrects for e in later if e.corrects and e.number != target.number), default=first)
        if reach > base.entry.number:
            break
        first = reach
    if target.corrects and base.entry.number < max((e.number for e in later if e.number < target.number), default=0):
        raise Refused(f"A later correction rests on move {target.number}. Amend move {target.corrects} again instead.")
    return base.text, [each for each in later if not each.corrects or each.number == target.number]


@lru_cache(maxsize=1)
def _campaign_in(text: str, store: Store) -> Frozen:
    """Remembered, since the preview asks at every key."""
    try:
        campaign: Frozen = store.read(text).campaign
    except Unusable as problem:
        raise Refused(f"The campaign as it stood then can no longer be read: {problem}.") from problem
    return campaign


def up_to(table: Host, target: Entry) -> tuple[Replay, list[Entry]]:
    """The game as it stood before the target, and the moves after it."""
    text, moves = table.store.history.do(lambda history: _span(history, target))
    if barrier := next((each for each in moves if not each.action and each.number != target.number), None):
        raise Refused(
            f"Move {target.number} is out of reach: move {barrier.number} {_what_it_was(barrier)}, and cannot be played"
            " again. Set things right as they stand now, or undo back to it."
        )
    replay = Replay(table.game, table.replayable, _campaign_in(text, table.store), table.store.version.header.id)
    for entry in (each for each in moves if each.number < target.number):
        replay.again(entry)
    return replay, [each for each in moves if each.number > target.number]


def retracted(table: Host, target: Entry, anyway: bool, along: Sequence[Entry] = ()) -> Correction:
    """`along` are the moves straight after it that go too."""
    replay, later = up_to(table, target)
    for entry in (target, *along):
        replay.drop(entry)
    later = later[len(along) :]
    try:
        return _played_on(target, replay, later, anyway)
    except Wanting as refusal:
        if asker := _asker(table, target):
            offer = Offer("enter", f"take out move {asker}, which it answered", f"retract {asker}…")
            raise RefusedWith(refusal, offer) from refusal
        raise


def _asker(table: Host, target: Entry) -> int:
    answers = set(target.action.answers if target.action else ())
    earlier = table.store.history.do(lambda history: history.journal(since=target.number - 50)) if answers else []
    made = (
        e.number for e in earlier if e.stands and e.action and e.number < target.number and answers & {*e.action.made}
    )
    return max(made, default=0)


def amendment(table: Host, target: Entry, line: str) -> tuple[Replay, list[Entry], Call]:
    """The new line, as it reads in the target's place."""
    if target.corrects:
        raise Refused(f"Move {target.number} only put move {target.corrects} right. Amend that one, or retract this.")
    if not target.action or target.action.command not in table.replayable:
        offer = Offer("enter", "retract it", f"retract {target.number}…")
        raise RefusedWith(Refused(f"{named(target)} is no move of the game. Retract it, and make it afresh."), offer)
    replay, later = up_to(table, target)
    call = read(table.game, table.commands, line, table.game.in_hindsight(replay.context, table.context))
    if call.command.query or call.command.name not in table.replayable:
        raise Refused(f"“{call.command.name}” is no move of the game, so it cannot take the place of one.")
    return replay, later, call


def amended(table: Host, target: Entry, line: str, anyway: bool) -> Correction:
    """One `anyway` goes to the new line if that needs it. Otherwise it is for the later moves."""
    replay, later, call = amendment(table, target, line)
    spelt: Mapping[str, str] = call.spelt
    try:
        replay.instead(target, call.command, spelt)
    except Refused as refusal:
        if not (anyway and isinstance(getattr(refusal, "refusal", refusal), Wanting)):
            # Its offers would act on the table as it is now.
            raise getattr(refusal, "refusal", refusal) from None
        replay.instead(target, call.command, {**spelt, ANYWAY.name: ""})
        anyway = False
    return _played_on(target, replay, later, anyway)


def amended_as_text(table: Host, target: Entry, line: str) -> Correction | None:
    """A name or free text keeps its last word, though that be `anyway`, so long as nothing needs overriding."""
    try:
        return None if amendment(table, target, line)[2].command.takes_anyway else amended(table, target, line, False)
    except Refused:
        return None


def _played_on(target: Entry, replay: Replay, later: Sequence[Entry], anyway: bool) -> Correction:
    for entry in later:
        replay.again(entry)
    replay.need_all(anyway)
    return Correction(target, replay)
