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

from gmscreen.engine.move import Refused
from gmscreen.engine.words import counted
from gmscreen.games.hawthorn.rules import effects, heroes, humans, mist, realm
from gmscreen.games.hawthorn.rules.plans import Plan, Seat, Verb
from gmscreen.games.hawthorn.rules.state import FEWEST_HEROES, Move, hand_open, seat_of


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
