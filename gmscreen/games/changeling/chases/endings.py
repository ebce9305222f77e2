"""Who arrives, who is Lost, and where the Hedge herds them."""

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed, sentence
from gmscreen.games.changeling import conditions, facts, fates
from gmscreen.games.changeling.chases import numbers, runners, split, trods, turns
from gmscreen.games.changeling.chases.runners import amend, change, having, in_hand, name_of
from gmscreen.games.changeling.state import HEDGE, Campaign, Move


def settle(move: Move) -> None:
    """Runs after any move, since a changed target can win a chase as well as a roll can."""
    chase = in_hand(move.campaign)
    if not chase.over and runners.captives(move.campaign) and not runners.travellers(move.campaign):
        _leave_the_field(move)
    if in_hand(move.campaign).over or not runners.has_two_sides(move.campaign):
        return
    party, rivals = runners.travellers(move.campaign), runners.rivals(move.campaign)
    for who in having(move.campaign, "running", runners.order(move.campaign)):
        if chase.runners[who].banked >= numbers.target(move.campaign, who).value:
            change(move, who, outcome="won")
            move.announce(f"{name_of(move.campaign, who)} {'gets there' if who in party else 'wins'}.", "banner")
    fates.arrive(move, having(move.campaign, "won", party))
    if having(move.campaign, "won", rivals):
        for pc in having(move.campaign, "running", party):
            change(move, pc, outcome="beaten")
    # Once the travellers are beaten, their other rivals see the turn out, and so may win too.
    decided = not having(move.campaign, "running", party)
    if decided and not (having(move.campaign, "beaten", party) and runners.next_up(move.campaign)):
        close(move)
    elif not runners.next_up(move.campaign):
        turns.next_turn(move)


def _leave_the_field(move: Move) -> None:
    """With every traveller a captive, the Hedge has had its way, and any quarry is clear."""
    chase = in_hand(move.campaign)
    for who in runners.rivals(move.campaign):
        if who == HEDGE or chase.opponents[who].flees:
            change(move, who, outcome="won")
    close(move)


def close(move: Move) -> None:
    chase = amend(move, over=True)
    for who in having(move.campaign, "running", runners.rivals(move.campaign)):
        change(move, who, outcome="beaten")
    move.record(verdict(move.campaign))
    for pc in runners.travellers(move.campaign) if chase.ground != "outside" else ():
        if chase.runners[pc].outcome == "won":
            conditions.find_the_way(move, pc)
        elif pc in _outrun(move.campaign):
            conditions.mark(move, pc, conditions.LOST, "bad")
    fates.fall_short(move)


def _outrun(campaign: Campaign) -> list[str]:
    """The beaten travellers. The dead are past being Lost."""
    beaten = having(campaign, "beaten", runners.travellers(campaign))
    return [pc for pc in beaten if campaign.track(pc).plight != "dead"]


def herded(campaign: Campaign) -> list[str]:
    """Whom the Hedge takes: the beaten travellers if it won, and their opponents too if it beat everybody."""
    chase, winners = in_hand(campaign), having(campaign, "won", runners.everyone(campaign))
    if not (chase.over and HEDGE in winners and runners.travellers(campaign)):
        return []
    return [pc for pc in _outrun(campaign) if pc in campaign.at_large] + [*chase.opponents] * (winners == [HEDGE])


def _herding(campaign: Campaign) -> facts.Herded:
    chase, taken = in_hand(campaign), herded(campaign)
    return facts.Herded(listed(name_of(campaign, who) for who in taken), chase.herded)


def verdict(campaign: Campaign) -> facts.ChaseEnded:
    chase, party, taken = in_hand(campaign), runners.travellers(campaign), herded(campaign)
    arrived = having(campaign, "won", party)
    beaten = [*_outrun(campaign), *(who for who in chase.opponents if who in taken)]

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
        goal=chase.goal if campaign.other_chases else "",
    )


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
    if herded(move.campaign) and not in_hand(move.campaign).herded:
        move.record(_herding(move.campaign), "aside")
    for pc in runners.travellers(move.campaign):
        if pc in move.campaign.at_large:
            conditions.carry(move, pc, place=_landing(move.campaign, pc))


def finish(move: Move) -> None:
    chase = in_hand(move.campaign)
    note_landings(move)
    if chase.over:
        move.say("The chase is cleared from the screen.")
    elif trods.chase_needed(move.campaign):
        arrived = having(move.campaign, "won", runners.travellers(move.campaign))
        names = listed(name_of(move.campaign, pc) for pc in arrived)
        move.record(facts.ChaseCutShort(names) if arrived else facts.ChaseCalledOff())
        for pc in arrived if chase.ground != "outside" else ():
            conditions.find_the_way(move, pc)
        fates.fall_short(move)
    else:
        move.record(facts.TrodFollowed(chase.goal), "good")
        fates.arrive(move, runners.travellers(move.campaign))
        for pc in runners.travellers(move.campaign):
            conditions.find_the_way(move, pc)
            conditions.carry(move, pc, place=f"At their goal: {chase.goal}")
    split.keep(move, move.campaign.other_chases)
    if move.campaign.chase:
        split.tell_whose(move)
