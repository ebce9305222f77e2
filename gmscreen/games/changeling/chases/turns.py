"""A turn of the chase: the Edge, the price of failure, and each runner's roll."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.engine.registry import ANYWAY
from gmscreen.engine.words import titled
from gmscreen.games.changeling import conditions, fates, hindrances, tilts
from gmscreen.games.changeling.chases import numbers, runners, split
from gmscreen.games.changeling.chases.runners import amend, change, in_hand, name_of, under_way
from gmscreen.games.changeling.state import HEDGE, Campaign, Move, Price
from gmscreen.games.hedge import travellers, wounds
from gmscreen.games.hedge.dice import rolls
from gmscreen.games.hedge.dice.pool import NO_AGAIN, Throw
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.state import Trait, answer

PRICES: dict[Price, str] = {
    "success": "1 success",
    "bashing": "2 bashing damage",
    "lethal": "1 lethal damage",
    "tilt": "a Tilt",
}


def _take_up(move: Move, who: str) -> None:
    """The line is for this runner's chase, which may not be the one in hand."""
    split.turn_to(move, who)
    answer(move, under_way(move.campaign).key)


def give_edge(move: Move, who: str) -> None:
    _take_up(move, who)
    if who in runners.captives(move.campaign):
        raise Refused(f"{name_of(move.campaign, who)} is out of the running.")
    _hold_edge(move, who)


def _hold_edge(move: Move, who: str) -> None:
    amend(move, edge=who, begun=True)
    move.announce(f"{name_of(move.campaign, who) if who else 'Nobody'} holds the Edge.")


def _known_pool(campaign: Campaign, who: str, size: int | None) -> Working:
    working = numbers.pool(campaign, who) if size is None else numbers.hindered(campaign, who, Working("pool", size))
    if working is None:
        raise Refused(f"{name_of(campaign, who)} has no Skills on the screen. Say how many dice they roll.")
    return working


def _need_two_sides(campaign: Campaign) -> None:
    under_way(campaign)
    if not runners.has_two_sides(campaign):
        raise Refused("A chase needs a traveller, and someone or something to run against.")


def roll_for_edge(move: Move, pc: str, n: int | None = None, against: str = "", got: Sequence[Throw] = ()) -> None:
    _need_two_sides(move.campaign)
    if len(got) > 2:
        raise Refused("A contest has two sides. Give the successes of each, such as 3/1.")
    tilts.allow(move, pc)
    # The Edge is up for the taking, so the Hedge does not roll with its dice for holding it.
    amend(move, edge="")
    campaign = move.campaign
    sides = (pc, against or runners.rivals(campaign)[-1])
    move.pinned["against"] = sides[1]
    called_only = got and n is None and numbers.pool(campaign, pc) is None
    ours = name_of(campaign, pc), None if called_only else _known_pool(campaign, pc, n)
    theirs = name_of(campaign, sides[1]), _known_pool(campaign, sides[1], None)
    if (winner := rolls.contest(move, ours, theirs, got, sides)) is not None:
        _hold_edge(move, sides[winner])


def _before_any_roll(move: Move, what: str) -> None:
    if any(runner.rolled for runner in under_way(move.campaign).runners.values()):
        move.want(f"The {what} is named before anyone rolls, and this turn has begun.")


def name_price(move: Move, price: Price) -> None:
    _before_any_roll(move, "price of failure")
    amend(move, price=price)
    move.announce(f"Failure costs {PRICES[price]}.")


def name_pool(move: Move, attribute: Trait, skill: Trait) -> None:
    _before_any_roll(move, "turn's pool")
    fresh = {who: replace(runner, dice=None) for who, runner in in_hand(move.campaign).runners.items()}
    chase = amend(move, attribute=attribute, skill=skill, runners=fresh)
    move.announce(f"The turn's pool is {chase.approach}.")


def predict(move: Move, who: str, successes: int) -> None:
    if under_way(move.campaign).runners[who].rolled:
        raise Refused(f"{name_of(move.campaign, who)} has already rolled this turn.")
    change(move, who, guess=successes)
    move.say(f"{name_of(move.campaign, who)} predicts {successes}. If so, they seize the Edge next turn.")


def run(
    move: Move,
    who: str = "",
    n: int | None = None,
    *,
    own: bool = False,
    bonus: int = 0,
    willpower: bool = False,
    again: int = 10,
    rote: bool = False,
    got: Throw | None = None,
) -> None:
    _take_up(move, who)
    _need_two_sides(move.campaign)
    who = move.pinned["who"] = _whose_roll(move, who)
    chase, name = in_hand(move.campaign), name_of(move.campaign, who)
    if (track := move.campaign.track(who)).down:
        # Only an older save, or one edited by hand, still has them running.
        change(move, who, outcome="beaten")
        move.say(f"{name} is {track.plight}, and so makes no roll and is out of the running.", "ill")
        return
    tilts.allow(move, who, willpower, " To lose the turn, use “pass”.")
    if who == HEDGE and (own or n is not None):
        raise Refused("The Hedge always rolls its own pool. Adjust that in the terms.")
    if willpower and who not in move.campaign.party:
        raise Refused("Only travellers have Willpower on the screen. Give +3 instead.")
    called_only = n is None and numbers.pool(move.campaign, who) is None
    working = Working("pool", 0) if got and called_only else _known_pool(move.campaign, who, n)
    working = rolls.modified(move, working, bonus)
    if willpower:
        working = travellers.spend_willpower(move, who, working)
    if own and who != chase.edge:
        times = change(move, who, own_pools=chase.runners[who].own_pools + 1).own_pools
        working, again = working.plus(-times, "own pool"), NO_AGAIN
    elif n is not None:
        change(move, who, dice=n)
    if got and called_only:
        throw = rolls.report(move, name, got, who)
    else:
        need = numbers.target(move.campaign, who).value - chase.runners[who].banked
        throw = rolls.roll(move, name, working, again=again, rote=rote, got=got, need=need, by=who)
    _bank(move, who, throw)


def lose_turn(move: Move, who: str = "") -> None:
    """It is no failure, so there is no price to pay."""
    _take_up(move, who)
    _need_two_sides(move.campaign)
    move.pinned["who"] = _whose_roll(move, who)
    _sit_out(move, move.pinned["who"])


def _sit_out(move: Move, who: str) -> None:
    name, tilt = name_of(move.campaign, who), tilts.idled_by(move.campaign, who)
    change(move, who, rolled=True)
    amend(move, begun=True, stumbled="")
    move.say(f"{name} is {titled(tilt)}, and loses the turn." if tilt else f"{name} gives up the turn.")
    if tilt and hindrances.of_tilt(tilt).one_turn:
        tilts.end(move, who, tilt)


def steady(move: Move, pc: str, got: Sequence[Throw] = ()) -> None:
    """Resolve + Composure against their panic. In a chase it takes their turn."""
    traveller, tilt = move.campaign.party[pc], tilts.maddened_by(move.campaign, pc)
    if not tilt:
        raise Refused(f"{traveller.name} has no panic to master.")
    if len(got) > 2:
        raise Refused("A contest has two sides. Give the successes of each, such as 3/1.")
    answer(move, f"tilted {tilt} {pc}")
    tilts.allow(move, pc)
    running = any(
        chase.begun and pc in chase.runners and chase.runners[pc].outcome == "running" for chase in move.campaign.chases
    )
    if running:
        _take_up(move, pc)
        _whose_roll(move, pc)
    ours = move.campaign.burdened(pc, travellers.trait_pool(traveller, "resolve", "composure"))
    panic = Working("pool", 10).plus(-traveller.max_willpower, "Willpower")
    winner = rolls.contest(move, (traveller.name, ours), ("The panic", panic), got)
    if running and winner is not None:
        _sit_out(move, pc)
    if winner == 0:
        tilts.end(move, pc, tilt)


def _whose_roll(move: Move, who: str) -> str:
    campaign = move.campaign
    up = runners.next_up(campaign)
    who = who or up
    runner = in_hand(campaign).runners[who]
    if runner.outcome == "captive":
        raise Refused(f"{name_of(campaign, who)} is in {fates.prison_of(campaign, who)}, and out of the running.")
    if runner.outcome != "running":
        raise Refused(f"{name_of(campaign, who)} is out of the running.")
    if runner.rolled:
        raise Refused(f"{name_of(campaign, who)} has rolled this turn. {name_of(campaign, up)} is next.")
    if who != up and move.answering:
        # Played again after a correction, a roll stands, though it is now out of turn.
        move.pinned[ANYWAY.name] = ""
    elif who != up:
        move.want(f"{name_of(campaign, up)} rolls first.")
    return who


def _bank(move: Move, who: str, throw: Throw) -> None:
    runner, traveller = in_hand(move.campaign).runners[who], who in move.campaign.party
    right = runner.guess == throw.successes
    banked = change(move, who, banked=runner.banked + throw.successes, rolled=True, guessed_right=right).banked
    amend(move, begun=True, stumbled=who if traveller and throw.result == "failure" else "")
    if throw.successes:
        move.say(f"That makes {banked} of {numbers.target(move.campaign, who).value}.")
    else:
        _pay(move, who)
    if throw.result == "exceptional":
        for other in runners.having(move.campaign, "running", runners.against(move.campaign, who)):
            _pay(move, other)
    if throw.dramatic and traveller:
        conditions.fail_dramatically(move, who)


def _pay(move: Move, who: str) -> None:
    chase, name = in_hand(move.campaign), name_of(move.campaign, who)
    runner = chase.runners[who]
    if chase.price == "success":
        change(move, who, banked=max(0, runner.banked - 1))
        move.say(f"{name} slips back to {runner.banked - 1}." if runner.banked else f"{name} has no success to lose.")
    elif who == HEDGE:
        move.say("The Hedge has no body to pay the price with.", "aside")
    elif chase.price == "tilt":
        move.say(f"{name} takes {PRICES[chase.price]}.")
        if who in move.campaign.party:
            conditions.carry(move, who, tilts_due=move.campaign.carried(who).tilts_due + 1)
        else:
            change(move, who, tilts=runner.tilts + 1)
    else:
        amount = 2 if chase.price == "bashing" else 1
        if who in move.campaign.party:
            change(move, who, **{chase.price: getattr(runner, chase.price) + amount})
        wounds.hurt(move, who, amount, chase.price)


def next_turn(move: Move) -> None:
    chase = in_hand(move.campaign)
    seers = [who for who in runners.everyone(move.campaign) if chase.runners[who].guessed_right]
    fresh = {who: replace(each, rolled=False, guess=None, guessed_right=False) for who, each in chase.runners.items()}
    amend(move, turn=chase.turn + 1, runners=fresh)
    move.announce(f"Turn {chase.turn + 1} begins.")
    if len(seers) == 1:
        _hold_edge(move, seers[0])
