"""Questions that wait for the table: a blow, a forced reaction, a death move, downtime."""

from collections.abc import Sequence
from typing import TypeVar

from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart.rules import death, effects
from gmscreen.games.daggerheart.rules.content import Menu
from gmscreen.games.daggerheart.rules.creatures import use_up
from gmscreen.games.daggerheart.rules.state import (
    Ask,
    Blow,
    Campaign,
    DeathMove,
    Downtime,
    LastAction,
    Move,
    Owed,
    Reaction,
)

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
    if isinstance(ask, LastAction):
        death.last_action_made(move, ask.pc)
        return
    if not everything:
        answer(move, ask)
        what = {Blow: "the blow", Reaction: "the reaction roll", DeathMove: "the death move", Downtime: "downtime"}
        move.say(f"Skips {what[type(ask)]} for {campaign.party[ask.pc].name}.")
        if isinstance(ask, Blow):
            effects.apply(move, ask.miss, ask.origin, [ask.pc])
        return
    kept = [other for other in campaign.asks if other != ask and _outlasts_a_skip(move, other)]
    move.update(asks=tuple(kept))
    move.say(f"Skips all but the {move.content.frame.pages.projects}." if kept else "Skips all that was waiting.")


def _outlasts_a_skip(move: Move, ask: Ask) -> bool:
    if isinstance(ask, LastAction):
        return True
    return isinstance(ask, Downtime) and ask.rest == "long" and bool(move.content.frame.projects(move.campaign, ask.pc))


def menu_of(owed: Owed) -> Menu | None:
    return next((effect for effect in owed.effects if isinstance(effect, Menu)), None)


def _take_owed(move: Move, menu: bool, otherwise: str) -> Owed:
    waiting = list(move.campaign.used.owed)
    owed = next((each for each in waiting if bool(menu_of(each)) == menu), None)
    if owed is None:
        raise Refused(otherwise)
    waiting.remove(owed)
    use_up(move, owed=tuple(waiting))
    return owed


def aim(move: Move, targets: Sequence[str]) -> None:
    owed = _take_owed(move, False, "Nothing is waiting for a target.")
    effects.apply(move, owed.effects, owed.origin, targets)


def choose(move: Move, number: int) -> None:
    owed = _take_owed(move, True, "No feature is waiting for a choice.")
    options = menu.moves if (menu := menu_of(owed)) else ()
    if number > len(options):
        raise Refused(f"{owed.origin.source} has {len(options)} moves to choose from.")
    here = [who for who in owed.targets if who not in move.campaign.departed]
    effects.play_option(move, options[number - 1], owed.origin, here)


def let_pass(move: Move) -> None:
    used = move.campaign.used
    if used.owed:
        use_up(move, owed=used.owed[1:])
        move.say(f"Nothing comes of {used.owed[0].origin.source}.")
    elif used.recalled:
        use_up(move, recalled=())
        move.say("The moment passes.")
    else:
        raise Refused("No feature is waiting.")
