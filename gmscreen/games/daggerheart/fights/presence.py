"""Adversaries entering the scene and leaving it."""

from collections.abc import Iterator

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import fresh_id, listed
from gmscreen.games.daggerheart import asks, creatures
from gmscreen.games.daggerheart.creatures import block_of, name_of, set_turn
from gmscreen.games.daggerheart.effects import features, standing
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.state import MOST_FOES
from gmscreen.games.daggerheart.state.asks import AskOfAPC, Reminder
from gmscreen.games.daggerheart.state.scene import Foe


def arrivals(move: Move, kind: str, number: int) -> Iterator[str]:
    """They come one at a time, so that `effects.bring_in` plays each one's entrance before the next is there."""
    block = block_of(move.campaign, move.content, kind)
    if len(move.campaign.foes) + number > MOST_FOES:
        raise Refused(f"A scene holds at most {MOST_FOES} adversaries. Dismiss some first.")
    if block.environment and number > 1:
        raise Refused(f"{block.name} is an environment, and one is enough. Add it without a number.")
    arrives = "is in play" if block.environment else "enters the scene"
    move.say(f"{block.name} ×{number} enter the scene." if number > 1 else f"{block.name} {arrives}.")
    if block.tell:
        move.say(f"Tell: {block.tell}", "aside")
    for _ in range(number):
        campaign = move.campaign
        id_ = fresh_id(kind, {*campaign.foes, *campaign.party, *campaign.departed})
        name = creatures.free_name(campaign, id_, block.name + id_[len(kind) :].replace("-", " "))
        move.update(foes=put(campaign.foes, id_, Foe(name, kind)))
        yield id_


def dismiss(move: Move, *leaving: str) -> None:
    named = listed(name_of(move.campaign, foe) for foe in leaving)
    move.say(f"{named} {'leave' if len(leaving) > 1 else 'leaves'} the scene.")
    for foe in leaving:
        features.refresh(move, lambda who, _: who in leaving)
        asks.drop_all(move, Reminder, lambda each: each.foe in leaving)
        tracks.release(move, foe)
        forget(move, foe)
        move.update(foes=without(move.campaign.foes, foe))


def slip_away(move: Move, foe: str) -> None:
    """For a move that tells the going in words of its own."""
    said = len(move.events)
    dismiss(move, foe)
    move.fold([said])


def forget(move: Move, who: str) -> None:
    """Drop what rode on somebody who has gone, so that the next to take the id starts clean."""
    campaign = move.campaign
    standing.drop(move, *standing.where(campaign, lambda effect: effect.on == who))
    move.update(countdowns={id_: countdown for id_, countdown in campaign.countdowns.items() if countdown.on != who})
    asks.drop(move, *asks.waiting(campaign, AskOfAPC, who))
    asks.drop_all(move, Reminder, lambda each: who in each.targets)
    turn = campaign.turn
    set_turn(move, readied=tuple(foe for foe in turn.readied if foe != who), boosts=without(turn.boosts, who))
    # Its spotlight still counts towards the cost of the next.
    set_turn(move, spotlights=tuple("" if foe == who else foe for foe in campaign.turn.spotlights))
