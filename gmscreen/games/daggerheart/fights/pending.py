"""Answering what waits, or letting it go by."""

from collections.abc import Iterable, Sequence
from typing import get_args

from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.creatures import keep_result
from gmscreen.games.daggerheart.effects import effects
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import death
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import (
    BaseAsk,
    Blow,
    DeathMove,
    Downtime,
    Hit,
    LastAction,
    Question,
    Reaction,
    Reminder,
    Settled,
    Split,
    Unaimed,
    Unchosen,
)

_URGENCY: dict[type, int] = {DeathMove: 0, Split: 0, LastAction: 0, Blow: 1, Reaction: 1, Hit: 2, Downtime: 4}
_SKIPPED = {
    Hit: "the damage",
    Blow: "the blow",
    Reaction: "the reaction roll",
    DeathMove: "the death move",
    Downtime: "downtime",
}


def questions(campaign: Campaign) -> dict[str, Question]:
    """In the order that the screen shows them."""
    found = [(id_, ask) for id_, ask in campaign.asks.items() if isinstance(ask, get_args(Question))]
    return dict(sorted(found, key=lambda each: _urgency(campaign, each[1])))


def _urgency(campaign: Campaign, ask: Question) -> int:
    """What a player is seeing to on their phone gives way."""
    if isinstance(ask, LastAction) and asks.waiting(campaign, Hit, ask.pc):
        return 4
    return 3 if isinstance(ask, Hit) and ask.damage is None else _URGENCY[type(ask)]


def pressing(campaign: Campaign) -> bool:
    """Whether the GM has a card up that a player's request must not take the place of."""
    first = next(iter(questions(campaign).values()), None)
    return isinstance(first, Blow | Reaction | DeathMove | Split) or bool(decisions(campaign) and not first)


def decisions(campaign: Campaign) -> dict[str, Unaimed | Unchosen]:
    return {id_: ask for id_, ask in campaign.asks.items() if isinstance(ask, Unaimed | Unchosen)}


def _answered(move: Move, among: Iterable[str]) -> str:
    ids, open_to_it = list(among), asks.answerable(move, BaseAsk)
    id_ = next((each for each in ids if each in open_to_it), "")
    if id_:
        asks.mark_answered(move, id_, usual=id_ == ids[0])
    return id_


def skip(move: Move, everything: bool) -> None:
    """Skipping the party's downtime still leaves the question for each PC with a project of the frame's."""
    waiting = questions(move.campaign)
    if not (id_ := _answered(move, waiting)):
        raise Refused("Nothing is waiting for an answer.")
    ask = waiting[id_]
    if isinstance(ask, LastAction):
        death.last_action_made(move, ask.pc)
    elif isinstance(ask, Split):
        asks.drop(move, id_)
        death.share_out(move, ask, 0)
    elif everything:
        skipped = [other for other, each in waiting.items() if other == id_ or not _outlasts_a_skip(move, each)]
        move.answered += [f"asks.{other}" for other in skipped]
        asks.drop(move, *skipped)
        projects = move.content.frame.pages.projects
        move.say(f"Skips all but the {projects}." if len(skipped) < len(waiting) else "Skips all that was waiting.")
    else:
        asks.drop(move, id_)
        move.say(f"Skips {_SKIPPED[type(ask)]} for {move.campaign.party[ask.pc].name}.")
        if isinstance(ask, Hit):
            keep_result(move, ask.pc, Settled("Your damage", "set aside by the GM"))
        elif isinstance(ask, Blow):
            effects.apply(move, ask.miss, ask.origin, [ask.pc])


def _outlasts_a_skip(move: Move, ask: Question) -> bool:
    if isinstance(ask, LastAction | Split):
        return True
    return isinstance(ask, Downtime) and ask.rest == "long" and bool(move.content.frame.projects(move.campaign, ask.pc))


def aim(move: Move, targets: Sequence[str]) -> None:
    ask = asks.answer(move, Unaimed, "Nothing is waiting for a target.")
    effects.apply(move, ask.effects, ask.origin, targets)


def choose(move: Move, number: int) -> None:
    ask = asks.answer(move, Unchosen, "No feature is waiting for a choice.")
    if number > len(ask.moves):
        raise Refused(f"{ask.origin.source} has {len(ask.moves)} moves to choose from.")
    here = [who for who in ask.targets if who not in move.campaign.departed]
    effects.play_option(move, ask.moves[number - 1], ask.origin, here)


def let_pass(move: Move) -> None:
    waiting = decisions(move.campaign)
    if id_ := _answered(move, waiting):
        asks.drop(move, id_)
        move.say(f"Nothing comes of {waiting[id_].origin.source}.")
    elif reminders := asks.answerable(move, Reminder):
        move.answered += [f"asks.{each}" for each in reminders]
        asks.drop(move, *reminders)
        move.say("The moment passes.")
    else:
        raise Refused("No feature is waiting.")
