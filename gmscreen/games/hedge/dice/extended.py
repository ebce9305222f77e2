"""Extended actions. In first edition a failed roll only costs time; in second it costs a Condition."""

from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.engine.words import counted
from gmscreen.games.hedge.dice import rolls
from gmscreen.games.hedge.dice.pool import Throw
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.state import C, Campaign, Extended, Play

Boon = Literal["cut", "hasten", "flourish"]
SETBACK = -2


def in_hand(campaign: Campaign) -> Extended:
    if campaign.extended is None:
        raise Refused("No extended action is under way. Start one first.")
    return campaign.extended


def _change(move: Play[C], **changes: object) -> Extended:
    action = replace(in_hand(move.campaign), **changes)
    move.update(extended=action)
    return action


def progress(action: Extended) -> str:
    spent = f", {action.elapsed / 60:g} minute{'s' * (action.elapsed != 60)}"
    made = f"{action.rolls} of {action.limit} rolls" if action.limit else counted(action.rolls, "roll")
    return f"{action.total} of {action.goal} after {made}" + spent * bool(action.elapsed)


def start(move: Play[C], action: Extended, working: Working) -> None:
    if move.campaign.extended:
        raise Refused(f"{move.campaign.extended.name} is still under way. End it first.")
    move.update(extended=action)
    limit = f"at most {counted(action.limit, 'roll')}" if action.limit else "any number of rolls"
    move.say(f"{action.name}: {action.pool}, {limit}, to reach {action.goal}.")
    if working.terms:
        move.say(f"{working}.", "aside")


def next_pool(campaign: Campaign) -> Working:
    action = in_hand(campaign)
    if action.waiting:
        raise Refused(f"The last roll's {'failure' if action.waiting == 'failure' else 'boon'} needs a choice first.")
    working = Working("pool", action.pool.dice).plus(SETBACK * campaign.setback, "after a dramatic failure")
    return campaign.burdened(action.by, working)


def roll(move: Play[C], working: Working, got: Throw | None = None) -> None:
    action = in_hand(move.campaign)
    need = action.goal - action.total
    throw = rolls.roll(
        move, action.name, working, again=action.pool.again, rote=action.pool.rote, got=got, need=need, by=action.by
    )
    assert move.campaign.last_roll
    move.update(last_roll=replace(move.campaign.last_roll, of_extended=True))
    second = move.campaign.edition == 2
    if throw.dramatic:
        ruin(move)
        return
    move.update(setback=False)
    action = _change(
        move, total=action.total + throw.successes, rolls=action.rolls + 1, elapsed=action.elapsed + action.interval
    )
    if second and (throw.result == "exceptional" or (throw.result == "failure" and action.rolls != action.limit)):
        move.say(f"{progress(_change(move, waiting=throw.result))}.")
    else:
        _judge(move)


def ruin(move: Play[C]) -> None:
    second = move.campaign.edition == 2
    move.update(extended=None, setback=second)
    move.say("All that was gathered is lost." + f" The next attempt starts at {SETBACK} dice." * second, "ill")


def _judge(move: Play[C]) -> None:
    action = _change(move, waiting="")
    if action.total >= action.goal:
        move.say(f"{action.name} is done{', exceptionally' * action.exceptional}: {progress(action)}.", "good")
    elif action.limit and action.rolls >= action.limit:
        move.say(f"{action.name} fails, out of rolls: {progress(action)}.", "ill")
    else:
        move.say(f"{progress(action)}.")
        return
    move.update(extended=None)


def press_on(move: Play[C]) -> None:
    if in_hand(move.campaign).waiting != "failure":
        raise Refused("No failed roll is waiting.")
    move.say("They take a Condition of your choosing, and press on.")
    _judge(move)


def take_boon(move: Play[C], boon: Boon) -> None:
    action = in_hand(move.campaign)
    if action.waiting != "exceptional":
        raise Refused("No exceptional roll is waiting.")
    if boon == "cut":
        goal = Working("goal", action.goal).plus(-action.skill, "Skill").at_least(1)
        _change(move, goal=goal.value)
        move.say(f"The work shrinks: {goal}.")
    elif boon == "hasten":
        _change(move, interval=action.interval * 3 // 4)
        move.say("Each later roll takes a quarter less time.")
    else:
        _change(move, exceptional=True)
        move.say("When it is done, the result is exceptional.")
    _judge(move)


def give_up(move: Play[C]) -> None:
    action = in_hand(move.campaign)
    move.say(f"{action.name} is given up at {progress(action)}.")
    move.update(extended=None)
