"""Questions that wait for the table: a blow, a forced reaction, a death move, downtime."""

from typing import TypeVar

from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart.rules.state import Ask, Blow, Campaign, DeathMove, Downtime, Move, Reaction

A = TypeVar("A", Blow, Reaction, DeathMove, Downtime)


def uppermost(campaign: Campaign) -> Ask | None:
    """The one that the screen shows. Downtime can wait for anything."""
    return min(campaign.asks, key=lambda ask: isinstance(ask, Downtime), default=None)


def first_ask(campaign: Campaign, kind: type[A], otherwise: str, pc: str | None = None) -> A:
    for ask in campaign.asks:
        if isinstance(ask, kind) and pc in (None, ask.pc):
            return ask
    raise Refused(otherwise)


def answer(move: Move, ask: Ask, instead: Ask | None = None) -> None:
    asks = list(move.campaign.asks)
    index = asks.index(ask)
    asks[index : index + 1] = [instead] if instead else []
    move.update(asks=tuple(asks))


def skip(move: Move, everything: bool) -> None:
    """Skipping the party's downtime still leaves the question for each PC with a project of the frame's."""
    campaign = move.campaign
    ask = uppermost(campaign)
    if ask is None:
        raise Refused("Nothing is waiting for an answer.")
    if not everything:
        answer(move, ask)
        what = {Blow: "the blow", Reaction: "the reaction roll", DeathMove: "the death move", Downtime: "downtime"}
        move.say(f"Skips {what[type(ask)]} for {campaign.party[ask.pc].name}.")
        return
    kept = [other for other in campaign.asks if other != ask and _may_practise(move, other)]
    move.update(asks=tuple(kept))
    move.say(f"Skips all but the {move.content.frame.pages.projects}." if kept else "Skips all that was waiting.")


def _may_practise(move: Move, ask: Ask) -> bool:
    return isinstance(ask, Downtime) and ask.rest == "long" and bool(move.content.frame.projects(move.campaign, ask.pc))
