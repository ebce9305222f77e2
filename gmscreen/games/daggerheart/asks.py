"""The one queue of all that waits for an answer."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import fresh_id, slug
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import (
    OPEN_ROLL,
    Aimed,
    Ask,
    AskOfAPC,
    BaseAsk,
    Blow,
    Reaction,
    Reminder,
    Roll,
)

A = TypeVar("A", bound=BaseAsk)


def waiting(campaign: Campaign, kind: type[A], pc: str | None = None) -> dict[str, A]:
    """By id, the oldest first."""
    return {id_: ask for id_, ask in campaign.asks.items() if isinstance(ask, kind) and pc in (None, owner(ask))}


def owner(ask: BaseAsk) -> str:
    """Nobody, for one that is the GM's."""
    return ask.pc if isinstance(ask, AskOfAPC) else ""


def add(move: Move, ask: Ask | Aimed) -> None:
    """An open roll takes the place of the one that is there."""
    campaign, kind = move.campaign, ask.__struct_config__.tag
    if isinstance(ask, Roll):
        id_ = OPEN_ROLL
    elif isinstance(ask, Blow | Reaction):
        move.update(used=replace(campaign.used, asks=campaign.used.asks + 1))
        id_ = fresh_id(f"{kind}-{ask.pc}-{campaign.used.asks + 1}", campaign.asks)
    else:
        whose = ask.pc if isinstance(ask, AskOfAPC) else ask.feature if isinstance(ask, Reminder) else ask.origin.source
        id_ = fresh_id(slug(f"{kind} {whose}"), campaign.asks)
    revise(move, id_, ask)


def revise(move: Move, id_: str, ask: BaseAsk) -> None:
    move.update(asks=put(move.campaign.asks, id_, ask))


def drop(move: Move, *ids: str) -> None:
    if ids:
        move.update(asks=without(move.campaign.asks, *ids))


def drop_all(move: Move, kind: type[A], test: Callable[[A], object] = lambda ask: True) -> None:
    drop(move, *(id_ for id_, ask in waiting(move.campaign, kind).items() if test(ask)))


def answerable(move: Move, kind: type[A], pc: str | None = None) -> dict[str, A]:
    """Those that this move may answer: a seat only its own, and a line that names one only that."""
    found = waiting(move.campaign, kind, move.by or pc)
    return {id_: ask for id_, ask in found.items() if not move.answering or f"asks.{id_}" in move.answering}


def mark_answered(move: Move, id_: str, usual: bool = True) -> None:
    """The line has to name an ask that is not the `usual` one."""
    move.answered.append(f"asks.{id_}")
    if not usual:
        move.pinned["ask"] = id_


def first(move: Move, kind: type[A], otherwise: str, pc: str | None = None) -> tuple[str, A]:
    """The one that this move answers. It stays in the queue."""
    for id_, ask in answerable(move, kind, pc).items():
        mark_answered(move, id_, usual=id_ == next(iter(waiting(move.campaign, kind, pc))))
        return id_, ask
    raise Refused(otherwise)


def answer(move: Move, kind: type[A], otherwise: str) -> A:
    id_, ask = first(move, kind, otherwise)
    drop(move, id_)
    return ask
