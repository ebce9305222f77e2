"""The lines that take a move back or put it right, and the journal in which it is picked."""

from collections.abc import Sequence
from itertools import groupby

from gmscreen.engine import kinds
from gmscreen.engine.actions import Action, spell
from gmscreen.engine.cards import MORE, Card, Offer, Stop
from gmscreen.engine.completion import complete
from gmscreen.engine.kinds import Choice, Context, Kind
from gmscreen.engine.move import Event, Move, Refused
from gmscreen.engine.phones import Told
from gmscreen.engine.registry import ANYWAY, Topic, arg, optional
from gmscreen.engine.schema import Frozen
from gmscreen.engine.text import Span, StyledLine, dim, event_lines, heading
from gmscreen.storage.history import UNDO_DEPTH, Entry, Step
from gmscreen.table import correcting, hidden, search
from gmscreen.table.common import EVERY_GAME, LONGEST_PAGE, Host, entry_line
from gmscreen.table.replaying import named

_LISTED = 60
GONE_ON = "Play has gone on from that. Ask the GM to put it right."


def commands(table: Host) -> Topic:
    topic = Topic(EVERY_GAME)
    topic.command("undo", "Take back your last move")(lambda move: _undo(table, move))
    topic.command("redo", "Make an undone move again")(lambda move: _redo(table, move))

    @topic.command("journal", "Read the journal", optional("words", kinds.text("words to look for")), query=True)
    def journal(move: Move[Frozen, object], words: str = "") -> Card:
        return _journal_page(table, search.moves_holding(table.store, words, LONGEST_PAGE), words)

    def numbered(to_amend: bool) -> Kind:
        def latest(context: Context[Frozen, object]) -> list[Choice]:
            entries = table.store.history.do(lambda history: history.journal(_LISTED))
            moves = [each for each in reversed(entries) if each.stands and each.action]
            return [_choice(each, _amending(table, each) if to_amend else "") for each in moves]

        return kinds.number("move's number", 1, 10**9).suggesting(latest)

    @topic.command(
        "amend",
        "Put another line in an older move's place, and play on from there",
        arg("number", numbered(to_amend=True)),
        arg("line", _Amendment(table)),
        ANYWAY._replace(trails=True),
    )
    def amend(move: Move[Frozen, object], number: int, line: str) -> None:
        target = correcting.target_of(table, number)
        if move.anyway and (correction := correcting.amended_as_text(table, target, f"{line} {ANYWAY.name}")):
            line, move.anyway = f"{line} {ANYWAY.name}", False
        else:
            correction = correcting.amended(table, target, line, move.anyway)
        now = next(new for old, new in correction.replay.played if old.number == number)
        move.events += [Event(f"Move {number} is now “{now.quoted}”."), *correction.consequences(move.campaign)]
        move.events += [Event(event.text, "aside", folded=event.folded) for event in now.events]
        _keep(table, move, correction, f"amend {number} {line}")

    @topic.command("retract", "Take an older move out, and play on without it", arg("number", numbered(to_amend=False)))
    def retract(move: Move[Frozen, object], number: int) -> None:
        correction = correcting.retracted(table, correcting.target_of(table, number), move.anyway)
        move.events += [Event(f"{named(correction.target)} is taken out."), *correction.consequences(move.campaign)]
        _keep(table, move, correction, f"retract {number}")

    return topic


def _keep(
    table: Host, move: Move[Frozen, object], correction: correcting.Correction, line: str, **more: object
) -> None:
    events = tuple(move.events)
    move.errand = lambda: correction.save(table, line + " anyway" * move.anyway, events, **more)


class _Amendment(Kind):
    """A whole line, read and completed against the game as it stood then."""

    def __init__(self, table: Host) -> None:
        super().__init__("line in its place", choices=self._rows, takes="rest")
        self._table = table

    def read(self, text: str, context: Context[Frozen, object]) -> object:
        correcting.amendment(self._table, correcting.target_of(self._table, context.args["number"]), text)
        return text

    def _rows(self, context: Context[Frozen, object]) -> list[Choice]:
        table, number = self._table, context.args["number"]
        then = correcting.up_to(table, correcting.target_of(table, number))[0].context
        then = table.game.in_hindsight(then, table.context)
        rows = complete(table.replayable, table.replayable.values(), context.query, then).rows
        return [
            row.choice._replace(id=row.text.strip(), label=row.choice.label or row.choice.id, key="")
            for row in rows
            if not row.choice.line
        ]


def _amending(table: Host, entry: Entry) -> str:
    """The line that opens the prompt on a move's own."""
    action = entry.action
    known = action and table.replayable.get(action.command)
    if action and action.secret:
        return f"amend {entry.number} {action.command} {MORE}"
    return f"amend {entry.number} {spell(known, action.args) if action and known else ''}{MORE}"


def _choice(entry: Entry, line: str) -> Choice:
    about = [" ".join(event.text for event in entry.events)]
    return Choice(str(entry.number), f"{entry.number} {entry.quoted[:40]}", about=about, line=line)


def _journal_page(table: Host, entries: Sequence[Entry], words: str) -> Card:
    body: list[StyledLine] = []
    stops, width = [], len(str(entries[-1].number)) if entries else 0
    for place, together in groupby(reversed(entries), key=lambda entry: entry.place):
        body.append(heading(place.capitalize()))
        for entry in together:
            is_a_move = entry.is_a_move and (entry.line or entry.receipt)
            first, *rest = (event_lines(entry.events) if not entry.undone else []) or [entry_line(entry)]
            if is_a_move and not entry.undone:
                change = Offer("enter", "change it", _amending(table, entry))
                offers = [change, Offer("x", "take it out", f"retract {entry.number}{MORE}")]
                # The arrows stop at each part of a long move, so that all of it can be read.
                stops += [Stop(len(body) + row, offers) for row in range(0, len(rest) + 1, 2)]
            body.append([Span(f"{entry.number if is_a_move else '·':>{width}} ", "dim hang"), *first])
            body += [[Span(" " * (width + 1), "hang"), *line] for line in rest]
        body.append([])
    if len(entries) == LONGEST_PAGE:
        body.append([dim(f"These are the latest {LONGEST_PAGE}. Search finds older ones.")])
    title = f"Journal: “{words}”" if words else "Journal, newest first"
    return Card(title, body or [[dim("No move matches.")]], page=True, stops=stops)


def _last_of(table: Host, by: str) -> Entry | None:
    for most in (_LISTED, 2 * UNDO_DEPTH):
        entries = table.store.history.do(lambda history: history.journal(most))  # noqa: B023
        if found := next((each for each in reversed(entries) if each.stands and each.by == by), None):
            return found
    return None


def _undo(table: Host, move: Move[Frozen, object]) -> None:
    here, there = table.store.history.do(lambda history: (history.step(0), history.step(-1)))
    if here and there and not (here.entry.by or here.entry.takes_back):
        if showed := hidden.showed(table.store, there, here):
            move.want(f"{named(here.entry)} showed {showed}. If you take it back, the journal will say so.")
        _tell(move, here.entry, back=True)
        move.events += [hidden.owning_up(here.entry.number, showed)] if showed else []
        return _step(table, move, here.entry, there, "undo", line="undo anyway" if showed else "")
    # A player has moved since, and their moves stay.
    own = _last_of(table, "") if there else None
    if own is None or not table.store.history.do(lambda history: history.step_before(own.number)):
        raise Refused("There is nothing to undo.")
    correction = correcting.retracted(table, own, move.anyway)
    _tell(move, own, back=True)
    move.events += correction.consequences(move.campaign)[-1:] if correction.dropped else []
    return _keep(table, move, correction, "undo", takes_back=True)


def _redo(table: Host, move: Move[Frozen, object]) -> None:
    before, here, there = table.store.history.do(lambda history: [history.step(offset) for offset in (-1, 0, 1)])
    if before and here and here.entry.is_the_gms_undo and not (there and there.entry.number > here.entry.number):
        _tell(move, table.store.history.do(lambda h: h.journal(since=here.entry.corrects))[0], back=False)
        return _step(table, move, here.entry, before, "undo", line="redo")
    if there is None:
        raise Refused("There is nothing to redo.")
    _tell(move, there.entry, back=False)
    return _step(table, move, there.entry, there, "redo")


def _tell(move: Move[Frozen, object], entry: Entry, back: bool) -> None:
    verb = ("Undoes" if back else "Redoes") if move.previewing else "Undid" if back else "Redid"
    summed_up = any(event.sums_up for event in entry.events)
    events = [event for event in entry.events if not (summed_up and event.folded)]
    long = summed_up or (len(events) > 8 and any(event.folded for event in events))
    if long:
        move.say(f"{verb} “{entry.quoted}”, and all that followed from it.")
    else:
        move.say(f"{verb} this:" if entry.events else f"{verb} “{entry.quoted}”.")
    move.events += [Event(e.text, "aside", folded=long or e.folded) for e in events] if back else events


def _step(table: Host, move: Move[Frozen, object], entry: Entry, to: Step, kind: str, line: str = "") -> None:
    store, events = table.store, tuple(move.events)

    def step() -> None:
        store.revive(to.text, line or kind, events, entry.note or entry.erased, kind=kind, erased=entry.erased)
        if entry.prep and (notice := table.notebook.replay(entry.prep, back=kind == "undo")):
            store.notices.append(notice)

    move.errand = step


def last_tap(entries: Sequence[Entry], pc: str) -> list[Entry]:
    """The moves of a player's last tap, if they may take it back: it is of this session, and no die fell in it."""
    own = [e for e in entries if e.by == pc and e.kind == "move" and not e.undone and e.session == entries[-1].session]
    if not own or own[-1].takes_back or (own[-1].action and own[-1].action.dice):
        return []
    return [each for each in own if each.receipt.partition("+")[0] == own[-1].receipt.partition("+")[0]]


def take_back(table: Host, pc: str, receipt: str, seen: str) -> None:
    """`seen` is the receipt of the last move that the player meant. Hold the lock. Raises Told."""
    tap = last_tap(table.store.history.do(lambda history: history.journal(LONGEST_PAGE)), pc)
    if not tap or tap[-1].receipt != seen:
        raise Told("That can no longer be taken back from here. Ask the GM to put it right.")
    try:
        correction = correcting.retracted(table, tap[0], anyway=False, along=tap[1:])
    except Refused:
        correction = None
    if correction is None or correction.dropped != tap[1:]:
        raise Told(GONE_ON)
    name = table.context.campaign.party[pc].name
    events = [Event(f"{name} takes this back:"), *(Event(e.text, "aside") for each in tap for e in each.events[1:])]
    correction.save(table, "undo", events, takes_back=True, receipt=receipt, action=Action("undo", line="undo", by=pc))
