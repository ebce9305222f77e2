"""The way in, for the prompt and for bots: what may be done now, and doing it.

| Verb | Args | When |
|---|---|---|
| ready | | the actor takes the laptop; until then `play` and `discard` are neither listed nor allowed |
| move | e, se, sw, w, nw or ne | onto a rival's hedge, it invades |
| extract | the land's dweomer or resource, such as `fire` | |
| draw | seelie, unseelie or mundane | in a fight too |
| play | a card; then a rival if it is aimed, or a faded land for a construct | any of the five kinds |
| cast | a held spell; then a rival if it is aimed | in a fight, neither takes a rival |
| discard | a card in the hand | free |
| abandon | a held spell, or the quest | free |
| fade | `land`; or `creature` and a faded land | the creature is `Hero.beaten` |
| attack | a rival, a human, or the creature `Hero.met` | on the same hex |
| befriend | | `Hero.met` |
| prank | a human | on the same hex |
| delve | | `Hero.dungeon` |
| lock | | on the nexus |
| strike, flee | | in a fight; a creature or human strikes back in the same move |
| defend | | a hero is struck at by a hero, and may first play or cast |
| done | | a hero who is meddling stands back; until then it may only play, cast and draw |
| end | | |

`perform` fills in a last arg that is left out, if only one would do.
"""

from collections.abc import Iterator, Sequence

from gmscreen.engine.move import Refused
from gmscreen.engine.words import counted, listed
from gmscreen.games.hawthorn.decks import effects, hands
from gmscreen.games.hawthorn.decks.wording import price
from gmscreen.games.hawthorn.designs import Content
from gmscreen.games.hawthorn.fights import fights
from gmscreen.games.hawthorn.forest import exploring, humans, mist, realm
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.state import (
    FEWEST_HEROES,
    Action,
    Args,
    Campaign,
    Move,
    Plan,
    Seat,
    Verb,
    actor,
    hand_open,
    seat_of,
)


def begin_round(move: Move) -> None:
    move.update(round=move.campaign.round + 1)
    move.announce(f"Round {move.campaign.round}.", "aside")
    humans.wander(move)
    _begin_turn(move, next(iter(move.campaign.heroes)))


def _begin_turn(move: Move, who: str) -> None:
    hero, values = move.campaign.heroes[who], move.content.values
    move.update(turn=who, holder="")
    if hero.locking and realm.may_lock(hero, move.content):
        move.update(winner=who)
        move.announce(f"{hero.name} locks the nexus, and wins the forest for the {hero.alignment}.", "banner")
        return
    mist.break_lock(move, who)
    points = max(1, values.points - hero.snared) + min(hero.points, values.carried)
    order = list(move.campaign.heroes)
    extra = values.seat_points[len(order) - FEWEST_HEROES][order.index(who)] if move.campaign.round == 1 else 0
    heroes.change(move, who, points=points + extra, snared=0)
    why = f" ({extra} extra, to make up for their seat)" if extra else ""
    move.announce(f"{hero.name}'s turn, with {counted(points + extra, 'mischief point')}{why}.")
    if hero.at == hero.hedge:
        heroes.heal(move, who, values.hedge_healing)
    realm.harvest(move, who)
    effects.trigger(move, who, "turn")
    # A rival's fading, or an empty deck, may have left holes that would box the hero in.
    mist.unveil(move, hero.at)


def _end(seat: Seat, _first: str, _second: str) -> Plan:
    def act(move: Move) -> None:
        order = list(move.campaign.heroes)
        if seat.who == order[-1]:
            mist.veil(move)
            begin_round(move)
        else:
            _begin_turn(move, order[order.index(seat.who) + 1])

    return Plan("End the turn", 0, act)


def _ready(seat: Seat, _first: str, _second: str) -> Plan:
    if hand_open(seat.campaign):
        raise Refused(f"{seat.hero.name} already has the laptop.")

    def act(move: Move) -> None:
        move.update(holder=seat.who)
        move.shown.append(f"the hand of seat {seat_of(move.campaign, seat.who)}")
        move.announce(f"{seat.hero.name} takes the laptop.", "aside")

    return Plan(f"{seat.hero.name} takes the laptop, and sees their hand", 0, act)


READY = Verb(_ready, when="any")
END = Verb(_end)


VERBS = {
    "ready": READY,
    **fights.VERBS,
    **realm.VERBS,
    **exploring.VERBS,
    **hands.VERBS,
    "done": fights.DONE,
    "end": END,
}


def legal(campaign: Campaign, content: Content) -> list[Action]:
    """All that the actor may do. It is empty only before the start and after a win."""
    if not actor(campaign):
        return []
    seat = _seat(campaign, content)
    return [
        Action(name, args, plan.label, price(plan.points, plan.cost))
        for name, verb in VERBS.items()
        if not _why_blocked(seat, verb)
        for args, plan in _allowed(seat, verb)
    ]


def perform(move: Move, verb: str, args: Sequence[str] = ()) -> None:
    """Do it for the actor, or refuse with the reason."""
    campaign = move.campaign
    if verb not in VERBS:
        raise Refused(f"The moves are {listed(VERBS, most=len(VERBS))}.")
    if campaign.winner:
        raise Refused(f"The game is over: {campaign.heroes[campaign.winner].name} has won.")
    if not campaign.round:
        raise Refused("The game has not started. Add two to four heroes, then start.")
    seat = _seat(campaign, move.content)
    if why_blocked := _why_blocked(seat, VERBS[verb]):
        raise Refused(why_blocked)
    plan = _chosen(seat, VERBS[verb], tuple(args))
    heroes.pay(move, seat.who, plan.points, plan.cost)
    plan.act(move)
    fights.settle(move)
    if not move.campaign.winner:
        effects.reward_quests(move)
    if actor(move.campaign) != seat.who:
        move.update(holder="")


def _seat(campaign: Campaign, content: Content) -> Seat:
    who = actor(campaign)
    return Seat(campaign, content, who, campaign.heroes[who], content.values.costs)


def _why_blocked(seat: Seat, verb: Verb) -> str:
    if verb.from_hand and not hand_open(seat.campaign):
        return f"The hand is closed until {seat.hero.name} takes the laptop and is ready."
    if verb.when == ("turn" if seat.campaign.fight else "fight"):
        return "The fight must end first." if seat.campaign.fight else "There is no fight."
    if seat.campaign.fight and seat.campaign.fight.meddler and verb in fights.VERBS.values():
        return f"{seat.hero.name} is meddling, and must be done before the fight goes on."
    return ""


def _plan(seat: Seat, verb: Verb, args: Args) -> Plan:
    return verb.plan(seat, *(*args, "", "")[:2])


def _affords(seat: Seat, plan: Plan) -> bool:
    return plan.points <= seat.hero.points and heroes.affords(seat.hero, plan.cost)


def _allowed(seat: Seat, verb: Verb) -> Iterator[tuple[Args, Plan]]:
    for args in verb.offers(seat):
        try:
            plan = _plan(seat, verb, args)
        except Refused:
            continue
        if _affords(seat, plan):
            yield args, plan


def _chosen(seat: Seat, verb: Verb, given: Args) -> Plan:
    offers = [args for args in verb.offers(seat) if args[: len(given)] == given]
    if len(offers) > 1:
        offers = [args for args, _ in _allowed(seat, verb) if args in offers] or offers[:1]
    if len(offers) > 1:
        # Never by name, if that would list the hand.
        choices = dict.fromkeys(args[len(given)] for args in offers)
        raise Refused("Say which card." if verb.from_hand and not given else f"Say which: {listed(choices, 'or')}.")
    plan = _plan(seat, verb, offers[0] if offers else given)
    if not offers:
        raise Refused(f"{plan.label}: that needs no {given[-1]!r}.")
    if not _affords(seat, plan):
        hero = seat.hero
        has = price(hero.points, {good: heroes.holding(hero, good) for good in plan.cost})
        raise Refused(f"That costs {price(plan.points, plan.cost)}, and {hero.name} has {has or 'none'}.")
    return plan
