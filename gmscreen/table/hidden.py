"""For a game with hidden cards: what a move showed, owning up to taking it back, and lines that name a card."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise

from msgspec.structs import replace

from gmscreen.engine.facts import Fact
from gmscreen.engine.game import HiddenCards
from gmscreen.engine.move import Event, event_of, facts_in
from gmscreen.engine.words import listed
from gmscreen.games import game_named
from gmscreen.storage.files import Unusable
from gmscreen.storage.history import HAND_EDIT, Entry, Step
from gmscreen.storage.store import Store

SOMETHING = "something hidden"


class TakenBackAnyway(Fact):
    move: int
    showed: str = SOMETHING
    words = "Move {move} was taken back anyway, after it had shown {showed}."


def owning_up(move: int, showed: str = SOMETHING) -> Event:
    return event_of(TakenBackAnyway(move, showed), "ill")


def _cards(store: Store) -> HiddenCards | None:
    """A campaign that is being restored may not have been read, and then its history names the game."""
    if hasattr(store, "version"):
        return game_named(store.version.header.game).hidden_cards
    with suppress(Unusable):
        if step := store.history.do(lambda history: history.step(0)):
            return game_named(store.read(step.text).header.game).hidden_cards
    return None


def showed(store: Store, before: Step, after: Step) -> str:
    """What the move between them showed, in words. An earlier release kept no list, so then the versions say."""
    cards, entry = _cards(store), after.entry
    if not cards or entry.corrects or entry.back_to or entry.line == HAND_EDIT:
        return ""
    if entry.action and not entry.action.shown:
        return ""
    with suppress(Unusable):
        if things := cards.showed(store.read(before.text).campaign, store.read(after.text).campaign):
            return f"{SOMETHING} ({listed(things)})"
    if entry.action and entry.action.secret and not entry.action.shown[1:]:
        # Only the card that was played, and no other person was there to see it.
        return ""
    return SOMETHING if entry.action or any(event.dice for event in entry.events) else ""


def shown_since(store: Store, step: Step) -> tuple[int, str] | None:
    """The first move after this version that stands and showed something, and what."""
    if not _cards(store):
        return None
    steps, journal = store.history.do(lambda history: (history.steps(), history.journal(since=step.entry.number)))
    standing = {entry.number for entry in journal if entry.stands}
    for before, after in pairwise(each for each in reversed(steps) if each.number >= step.number):
        if after.entry.number in standing and (what := showed(store, before, after)):
            return after.entry.number, what
    return None


def owned_up(journal: Sequence[Entry]) -> list[Entry]:
    """The moves alone. An undo is none, so what it owned up to goes with the move that it took back."""
    undos = (event for entry in journal if not entry.is_a_move for event in entry.events)
    said = {fact.move: event for event in undos for fact in facts_in([event], TakenBackAnyway)}
    return [
        replace(entry, events=(*entry.events, said[entry.number])) if entry.undone and entry.number in said else entry
        for entry in journal
        if entry.is_a_move
    ]


def discreet(store: Store, entries: Iterable[Entry]) -> list[Entry]:
    """With no line that names a card which is still hidden."""
    cards = _cards(store)

    def told(entry: Entry) -> Entry:
        verb = entry.line.lower().partition(" ")[0]
        if cards and verb in cards.secret_lines:
            return replace(entry, line=verb, action=entry.action and replace(entry.action, line=verb))
        return replace(entry, line=entry.quoted) if cards and entry.corrects else entry

    return list(map(told, entries))
