"""Rolling a pool as part of a move: alone, with helpers, or against another."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Tone
from gmscreen.engine.words import counted, percent
from gmscreen.games.hedge import facts, travellers
from gmscreen.games.hedge.dice import pool as dice
from gmscreen.games.hedge.dice.pool import EXCEPTIONAL, MOST_DICE, Pool, Result, Throw
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.health import WOUNDS
from gmscreen.games.hedge.state import C, Campaign, LastRoll, Play

MOST_MODIFIER = 5
BUNGLED_HELP = -4
TONES: dict[Result, Tone] = {"dramatic": "ill", "failure": "ill", "success": "good", "exceptional": "good"}


def pool_of(campaign: Campaign, size: int, again: int = 10, rote: bool = False) -> Pool:
    return Pool(max(0, min(size, MOST_DICE)), again, rote, campaign.edition)


def odds(pool: Pool, need: int = 0) -> str:
    chances = [f"{percent(dice.at_least(pool, 1))} to succeed"]
    chances += [f"{percent(dice.at_least(pool, need))} for the {need} needed"] * (need > 1)
    if pool.chance:
        return f"{', '.join(chances)}, {percent(dice.dramatic_chance(pool))} a dramatic failure"
    return f"{', '.join(chances)}, {percent(dice.at_least(pool, EXCEPTIONAL))} exceptional"


def outcome(successes: int, result: Result) -> str:
    if not successes:
        return "dramatic failure" if result == "dramatic" else "failure"
    return counted(successes, "success", "successes") + ", exceptional" * (result == "exceptional")


def roll(
    move: Play[C],
    label: str,
    working: Working,
    *,
    again: int = 10,
    rote: bool = False,
    got: Throw | None = None,
    need: int = 0,
    by: str = "",
    contested: bool = False,
    passive: bool = False,
) -> Throw:
    """Preview the odds, roll or take what was called, say the result and keep it as the last roll.

    A `passive` roll is no action, so even one who is down makes it.
    """
    if not passive:
        _need_on_their_feet(move, by)
    pool = pool_of(move.campaign, working.value, again, rote)
    recorded = working.recorded
    if got is None:
        move.foresee(f"{label}, {pool}: {odds(pool, need)}.")
    if got is None and any(term.name == WOUNDS for term in working.terms):
        move.say(f"The wounds come off: {working}.", "aside")
    elif recorded:
        move.foresee(f"{working}.", "aside")
    throw = got or dice.throw(pool, lambda: move.roll(10))
    runs = {"": throw.faces, "rote ": throw.retries, "again ": throw.extras}
    faces = "; ".join(label + " ".join(map(str, run)) for label, run in runs.items() if run)
    last = LastRoll(label, throw.successes, throw.result, pool, recorded, throw.faces, throw.retries, throw.extras, by)
    last = replace(last, working_in_words=str(working) if recorded else "")
    _keep(move, last, f"{pool} ({faces})" if faces else str(pool), contested)
    return throw


def report(move: Play[C], label: str, throw: Throw, by: str, contested: bool = False) -> Throw:
    """A called result from a pool that the screen does not know."""
    _need_on_their_feet(move, by)
    _keep(move, LastRoll(label, throw.successes, throw.result, by=by), "", contested)
    return throw


def _need_on_their_feet(move: Play[C], who: str) -> None:
    if (track := move.campaign.track(who)).down:
        move.want(f"{move.campaign.called(who)} is {track.plight}, and cannot act.")


def _keep(move: Play[C], last: LastRoll, thrown: str, contested: bool) -> None:
    campaign = move.campaign
    ours = not last.by or (last.by in campaign.party and campaign.travels(last.by))
    against = ours and not (last.successes or contested)
    told = facts.PoolRolled(last.label, thrown, last.result, outcome(last.successes, last.result), against)
    move.record(told, TONES[last.result])
    move.update(last_roll=replace(last, number=campaign.last_roll.number + 1 if campaign.last_roll else 1))


def modified(move: Play[C], working: Working, bonus: int) -> Working:
    if abs(bonus) > MOST_MODIFIER:
        move.want(f"Modifiers stay within {MOST_MODIFIER} either way, unless a rule says otherwise.")
    return working.plus(bonus, "modifier")


def effort(move: Play[C], pc: str, working: Working, bonus: int, willpower: bool) -> Working:
    working = modified(move, working, bonus)
    return travellers.spend_willpower(move, pc, working) if willpower else working


def with_help(working: Working, throws: Sequence[Throw]) -> Working:
    working = working.plus(sum(throw.successes for throw in throws), "from helpers")
    return working.plus(BUNGLED_HELP * sum(throw.dramatic for throw in throws), "bungled help")


def teamwork(move: Play[C], working: Working, helpers: Sequence[int], called: Sequence[Throw] = ()) -> Working:
    """Helpers roll first. `called` stands for the first helpers' rolls, and needs no pools."""
    rolled = [
        roll(move, f"Helper {number}", Working("pool", size))
        for number, size in enumerate(helpers[len(called) :], len(called) + 1)
    ]
    return with_help(working, [*called, *rolled])


def contest(
    move: Play[C],
    first: tuple[str, Working | None],
    second: tuple[str, Working],
    called: Sequence[Throw] = (),
    by: tuple[str, str] = ("", ""),
) -> int | None:
    """The winner, 0 or 1. Ties are rolled again, but a called tie is the table's to roll, and gives None.

    The first side needs no pool if its result is called.
    """
    sides = (first, second)
    if first[1] and not called:
        chance = dice.contest_odds(pool_of(move.campaign, first[1].value), pool_of(move.campaign, second[1].value))
        move.foresee(f"{first[0]} wins {percent(chance)} of the time, ties being rolled again.")
    while True:
        scores, rolls = [], []
        for side, (label, working) in enumerate(sides):
            got = called[side] if side < len(called) else None
            if working:
                throw = roll(move, label, working, got=got, by=by[side], contested=True)
            else:
                throw = report(move, label, called[side], by[side], contested=True)
            scores.append(throw.successes)
            rolls.append(move.campaign.last_roll)
        if scores[0] != scores[1]:
            break
        move.say("A tie: roll again.")
        if called:
            return None
    winner = int(scores[1] > scores[0])
    move.update(last_roll=rolls[winner])
    move.say(f"{sides[winner][0]} wins{', exceptionally' * (scores[winner] >= EXCEPTIONAL)}.", "good")
    return winner
