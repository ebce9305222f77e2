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
from gmscreen.engine.words import listed
from gmscreen.games.hawthorn.rules import effects, exploring, fights, hands, heroes, meddling, realm, turns
from gmscreen.games.hawthorn.rules.cards import Content
from gmscreen.games.hawthorn.rules.plans import Args, Plan, Seat, Verb
from gmscreen.games.hawthorn.rules.state import Action, Campaign, Move, actor, hand_open
from gmscreen.games.hawthorn.rules.wording import price

VERBS = {
    "ready": turns.READY,
    **fights.VERBS,
    **realm.VERBS,
    **exploring.VERBS,
    **hands.VERBS,
    "done": meddling.DONE,
    "end": turns.END,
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
