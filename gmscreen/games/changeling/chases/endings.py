"""Who arrives, who is Lost, and where the Hedge herds them."""

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed, sentence
from gmscreen.games.changeling import conditions, facts
from gmscreen.games.changeling.chases import numbers, runners, split, trods, turns
from gmscreen.games.changeling.chases.runners import amend, change, having, in_hand, name_of
from gmscreen.games.changeling.state import HEDGE, Campaign, Move


def settle(move: Move) -> None:
    """Runs after any move, since a changed target can win a chase as well as a roll can."""
    chase = in_hand(move.campaign)
    if chase.over or not runners.has_two_sides(move.campaign):
        return
    party, rivals = runners.travellers(move.campaign), runners.rivals(move.campaign)
    for who in having(move.campaign, "running", runners.order(move.campaign)):
        if chase.runners[who].banked >= numbers.target(move.campaign, who).value:
            change(move, who, outcome="won")
            move.announce(f"{name_of(move.campaign, who)} {'gets there' if who in party else 'wins'}.", "banner")
    if having(move.campaign, "won", rivals):
        for pc in having(move.campaign, "running", party):
            change(move, pc, outcome="beaten")
    # Once the travellers are beaten, their other rivals see the turn out, and so may win too.
    decided = not having(move.campaign, "running", party)
    if decided and not (having(move.campaign, "beaten", party) and runners.next_up(move.campaign)):
        _close(move)
    elif not runners.next_up(move.campaign):
        turns.next_turn(move)


def _close(move: Move) -> None:
    chase = amend(move, over=True)
    for who in having(move.campaign, "running", runners.rivals(move.campaign)):
        change(move, who, outcome="beaten")
    for pc in runners.travellers(move.campaign) if chase.ground != "outside" else ():
        conditions.mark(move, pc, conditions.LOST, None if chase.runners[pc].outcome == "won" else "bad")
    move.record(verdict(move.campaign))


def herded(campaign: Campaign) -> list[str]:
    """Whom the Hedge takes: the beaten travellers if it won, and their opponents too if it beat everybody."""
    chase, winners = in_hand(campaign), having(campaign, "won", runners.everyone(campaign))
    if not chase.over or HEDGE not in winners:
        return []
    return having(campaign, "beaten", runners.travellers(campaign)) + [*chase.opponents] * (winners == [HEDGE])


def _herding(campaign: Campaign) -> facts.Herded:
    chase, taken = in_hand(campaign), herded(campaign)
    # "Them" would take in an opponent who has just been named.
    all_or_named = "them all" if chase.opponents.keys() & taken else listed(name_of(campaign, who) for who in taken)
    return facts.Herded(all_or_named if chase.opponents else "them", chase.herded)


def verdict(campaign: Campaign) -> facts.ChaseEnded:
    chase, party, taken = in_hand(campaign), runners.travellers(campaign), herded(campaign)
    arrived = having(campaign, "won", party)
    beaten = [*having(campaign, "beaten", party), *(who for who in chase.opponents if who in taken)]

    def outcome(who: str) -> facts.Outcome:
        flees = chase.opponents[who].flees
        if chase.runners[who].outcome == "won":
            return "away" if flees else "catches-up"
        return "caught" if flees and arrived else "behind"

    return facts.ChaseEnded(
        arrived=tuple(name_of(campaign, pc) for pc in arrived),
        in_time=bool(chase.deadline),
        beaten=tuple(name_of(campaign, who) for who in beaten),
        lost=chase.ground != "outside",
        opponents=tuple((name_of(campaign, who), outcome(who)) for who in chase.opponents if who not in taken),
        herded=_herding(campaign) if taken else None,
    )


def go_back(move: Move, pc: str, companion: str, stay: bool = False) -> None:
    """One who has won changes places with a companion who has not, or with `stay` shares their lot."""
    campaign = move.campaign
    chase, name, other = in_hand(campaign), name_of(campaign, pc), name_of(campaign, companion)
    behind = chase.runners[companion]
    if chase.runners[pc].outcome != "won" or behind.outcome == "won":
        raise Refused("Only one who has won can go back, and only for one who has not.")
    banked = min(behind.banked, numbers.target(campaign, pc).value - 1)
    change(move, pc, outcome=behind.outcome, banked=banked, rolled=behind.rolled)
    if not stay:
        change(move, companion, outcome="won", banked=numbers.target(campaign, companion).value)
    move.record((facts.StayedWith if stay else facts.SentOn)(name, other))
    if chase.over:
        _close(move)


def herd(move: Move, place: str) -> None:
    if in_hand(move.campaign).ground == "outside":
        raise Refused("This chase is outside the Hedge.")
    chase = amend(move, herded=place)
    if not chase.over:
        move.say(sentence(f"The Hedge is herding the losers to {place}"))
    elif herded(move.campaign):
        move.record(_herding(move.campaign))
    else:
        move.say(sentence(f"The Hedge beat nobody, so it takes nobody to {place}"))


def _landing(campaign: Campaign, pc: str) -> str:
    chase = in_hand(campaign)
    if chase.runners[pc].outcome == "won":
        return f"At their goal: {chase.goal}"
    if pc in herded(campaign):
        return f"Herded to {chase.herded}" if chase.herded else "Wherever the Hedge herded them"
    return f"Short of their goal: {chase.goal}"


def note_landings(move: Move) -> None:
    for pc in runners.travellers(move.campaign):
        conditions.carry(move, pc, place=_landing(move.campaign, pc))


def finish(move: Move) -> None:
    chase = in_hand(move.campaign)
    note_landings(move)
    if chase.over:
        move.say("The chase is cleared from the screen.")
    elif trods.chase_needed(move.campaign):
        move.record(facts.ChaseCalledOff())
    else:
        for pc in runners.travellers(move.campaign):
            conditions.mark(move, pc, conditions.LOST, None)
            conditions.carry(move, pc, place=f"At their goal: {chase.goal}")
        move.record(facts.TrodFollowed(chase.goal), "good")
    waiting = move.campaign.other_chases
    move.update(chase=waiting[0] if waiting else None, other_chases=waiting[1:])
    if waiting:
        split.tell_whose(move)
