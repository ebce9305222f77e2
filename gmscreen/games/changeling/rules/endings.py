"""Who arrives, who is Lost, and where the Hedge herds them."""

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed, sentence
from gmscreen.games.changeling.rules import conditions, numbers, runners, trods, turns
from gmscreen.games.changeling.rules.runners import amend, change, having, in_hand, name_of
from gmscreen.games.changeling.rules.state import HEDGE, Campaign, Move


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
    move.announce(" ".join(verdict(move.campaign)))


def verdict(campaign: Campaign) -> list[str]:
    chase, party = in_hand(campaign), runners.travellers(campaign)
    inside, lines = chase.ground != "outside", []
    arrived, beaten = (
        [name_of(campaign, pc) for pc in having(campaign, outcome, party)] for outcome in ("won", "beaten")
    )
    if arrived:
        lines.append(f"{listed(arrived)} made it{' in time' * bool(chase.deadline)}.")
    if beaten:
        lines.append(f"{listed(beaten)} {'is' if len(beaten) == 1 else 'are'} {'Lost' if inside else 'outrun'}.")
    for who, opponent in chase.opponents.items():
        if chase.runners[who].outcome == "won":
            ending = "is away" if opponent.flees else "catches up, with one instant action before Initiative"
        else:
            caught = opponent.flees and arrived
            ending = "is caught: the pursuers get one instant action before Initiative" if caught else "falls behind"
        lines.append(f"{opponent.name} {ending}.")
    if beaten and chase.herded:
        lines.append(sentence(f"The Hedge herds them to {chase.herded}"))
    elif beaten and inside and chase.runners[HEDGE].outcome == "won":
        lines.append("The Hedge herds them where it likes.")
    return lines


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
    move.announce(f"{name} gives up the win, and {f'stays with {other}' if stay else f'sends {other} on instead'}.")
    if chase.over:
        _close(move)


def herd(move: Move, place: str) -> None:
    if in_hand(move.campaign).ground == "outside":
        raise Refused("This chase is outside the Hedge.")
    chase = amend(move, herded=place)
    move.say(sentence(f"The Hedge {'herds' if chase.over else 'is herding'} the losers to {place}"))


def finish(move: Move) -> None:
    chase = in_hand(move.campaign)
    if chase.over:
        move.say("The chase is cleared from the screen.")
    elif trods.chase_needed(move.campaign):
        move.announce("The chase is called off, with no winner.")
    else:
        for pc in runners.travellers(move.campaign):
            conditions.mark(move, pc, conditions.LOST, None)
        move.announce(sentence(f"The trod takes them there with no chase: {chase.goal}"), "good")
    move.update(chase=None)
