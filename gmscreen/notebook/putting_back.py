"""Offering back what was written at the table and has gone from the prep file."""

from collections.abc import Sequence
from typing import Any

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.move import Move, Refused
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import listed
from gmscreen.notebook.entries import NOUNS, gist, label
from gmscreen.notebook.host import LEAVE_OUT, MISSING, PUT_BACK, Host
from gmscreen.notebook.wiped import Wiped

_MOST_SHOWN = 3


def name(one: Wiped) -> str:
    return f"your changes to “{label(one.entry)}”" if one.now else f"“{label(one.entry)}”"


def notice(host: Host, gone: Sequence[Wiped]) -> str:
    said = f"{host.notebook.path.name} no longer has {listed(map(name, gone), most=4)}, written at the table."
    if host.on_screen:
        return said
    ways = f"“{PUT_BACK}” puts that back, and “{LEAVE_OUT}” leaves it out."
    return f"{said} An editor may have saved an older copy over it. {ways}"


def rows(gone: Sequence[Wiped]) -> list[StyledLine]:
    def row(one: Wiped) -> StyledLine:
        entry, title = one.entry, label(one.entry)
        what = f"  {NOUNS[entry.section]}{', as you rewrote it' * bool(one.now)}"
        room = 70 - len(title) - len(what)
        about = f": {gist(entry.text, room)}" if entry.name and entry.text and room >= 12 else ""
        return [Span("· ", "faint hang"), Span(title, "bold"), dim(what + about)]

    rest = len(gone) - _MOST_SHOWN
    return [*map(row, gone)] if rest <= 1 else [*map(row, gone[:_MOST_SHOWN]), [dim(f"And {rest} more.")]]


def card(gone: Sequence[Wiped]) -> Card:
    several = len(gone) > 1
    offers = [
        Offer("enter", "put them all back" if several else "put it back", PUT_BACK),
        *[Offer("1", "pick one", f"{PUT_BACK} {MORE}")] * several,
        Offer("X", "leave them out" if several else "leave it out", LEAVE_OUT),
    ]
    why = "Your editor may have saved an older copy over what you wrote here."
    return Card(MISSING, [[why], *rows(gone)], offers, "ill")


def _chosen(host: Host, one: Wiped | None) -> Sequence[Wiped]:
    if not (gone := [one] if one else host.notebook.wiped):
        raise Refused("Nothing that was written at the table is missing from the prep file.")
    return gone


def put_back(host: Host, move: Move[Any, Any], one: Wiped | None) -> None:
    gone = _chosen(host, one)
    move.say(f"The notebook has {listed(map(name, gone))} again.", "good")
    for entry, now, older in gone:
        if now is None:
            host.notebook.add(move, entry.section, entry.name, entry.text)
        elif older:
            host.notebook.rewrite(move, now, entry.name, entry.text)
        else:
            host.notebook.rewrite(move, now, entry.name, f"{now.text}\n\n{entry.text}")
            move.say(f"“{label(entry)}” was also changed in the file, so it now holds both wordings.", "ill")


def leave_out(host: Host, move: Move[Any, Any], one: Wiped | None) -> None:
    gone = _chosen(host, one)
    move.say(f"The notebook goes on without {listed(map(name, gone))}.")
    for each in gone:
        host.notebook.forget(move, each.entry)
