"""The hard bot: it weighs each fight, step and land against what is at stake, and otherwise plays as the easy one."""

from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn.designs import Construct
from gmscreen.games.hawthorn.forest.hexes import around
from gmscreen.games.hawthorn.playtest import easy, estate, stakes, ways, worth
from gmscreen.games.hawthorn.playtest.easy import NEVER, PASSING
from gmscreen.games.hawthorn.playtest.sight import Fighter, Sight, printed, swayed, winning
from gmscreen.games.hawthorn.state import HAND, Action

# Worths, in mischief points well spent.
_ALLY = 0.8
_CARD = 0.5
_DRAW = 0.9
_SEEK = 0.5
"""What a mundane draw is worth besides, while it has nothing to build on a bare land."""
_TRIFLE = 0.2
"""A fight that promises less is not worth its wounds, even if it is free."""


def score(sight: Sight, action: Action, wanted: dict[str, float]) -> float:
    if sight.fight:
        return _in_a_fight(sight, action)
    me, args, costs = sight.me, action.args, sight.values.costs
    match action.verb:
        case "move":
            to = around(me.at)[args[0]]
            if owner := next((rival for rival in sight.rivals.values() if rival.hedge == to), None):
                return stakes.of_duel(sight, owner, costs.move + costs.invade, invading=True)
            return ways.of_step(sight, to, wanted)
        case "attack" if args[0] in sight.rivals:
            return stakes.of_duel(sight, sight.rivals[args[0]], costs.attack, invading=False)
        case "attack" if args[0] == me.met:
            gain = stakes.of_creature(sight, sight.content.creature(me.met), sight.lands[me.at].level)
            return _for_each_point(gain, costs.challenge)
        case "attack":
            human = sight.content.human(args[0])
            loot = worth.of_good(sight, sight.content.task(sight.humans[args[0]].task).carries)
            prize = stakes.of_experience(sight, human.level) + loot + worth.of_deed(sight, "human")
            chance = winning(*stakes.armed(sight, me, printed(human, human.level, human.health)))
            return (chance * prize - (1 - chance) * stakes.of_defeat(sight, me)) / max(1, costs.hunt)
        case "befriend":
            deed = worth.of_deed(sight, "befriend", sight.content.creature(me.met).dweomer)
            return _for_each_point(2 * deed + (0 if me.ally else _ALLY if sight.green else 3 * _ALLY), costs.befriend)
        case "delve":
            return stakes.of_delving(sight, sight.lands[me.at])
        case "extract":
            return estate.of_extracting(sight, args[0], me.at) + worth.of_deed(sight, "extract", args[0])
        case "fade" if args[0] == "creature":
            return 7
        case "fade":
            return estate.of_fading(sight, me.at, sight.lands[me.at])
        case "play" if isinstance(card := sight.content.card(args[0]), Construct):
            # It is the last land that gets torn away, so the first is the safest.
            safety = 0.01 * (args[1] == me.realm[0].land)
            return (
                NEVER if me.locking and card.points else estate.of_building(sight, card) / max(1, card.points) + safety
            )
        case "draw" if _desperate(sight):
            return 70 + (args[0] == "mundane")
        case "discard" if len(me.hand) == HAND and me.points and _desperate(sight):
            return 65 + (not isinstance(sight.content.card(args[0]), designs.Mischief))
        case "draw":
            deck = _SEEK * estate.wants_a_construct(sight) if args[0] == "mundane" else 0.01
            return _DRAW + deck + 0.05 * (HAND - len(me.hand))
        case "discard" if len(me.hand) == HAND and not worth.of_holding(sight, sight.content.card(args[0])):
            return 9
    return easy.score(sight, action, wanted)


def _for_each_point(gain: float, points: int) -> float:
    """What is free is done first, since it delays nothing."""
    return NEVER if gain <= _TRIFLE else gain / points if points else 10 + gain


def _desperate(sight: Sight) -> bool:
    """Whether a rival is locking, and only a lucky card could stop them."""
    locking = any(rival.locking for rival in sight.rivals.values())
    return locking and ways.out_of_reach(sight, sight.me.at, sight.me.points) > 0


def _in_a_fight(sight: Sight, action: Action) -> float:
    fight, rival = sight.fight, worth.opponent(sight)
    assert fight
    mine, theirs = (fight.mover, fight.other) if sight.my_turn else (fight.other, fight.mover)
    me = Fighter(sight.me.health + mine.shield, mine.attack, mine.defence)
    foe = Fighter((rival.health if rival else fight.health) + theirs.shield, theirs.attack, theirs.defence)

    def chance(me: Fighter, foe: Fighter) -> float:
        return 1 - winning(foe, me) if fight.step.endswith("defends") else winning(me, foe)

    if rival:
        prize, loss = stakes.duel_stakes(sight, rival, fight.invasion and sight.my_turn)
        loss += stakes.LAND * (fight.invasion and not sight.my_turn)
    else:
        prize, loss = 1 + stakes.of_experience(sight, fight.level, sight.depth()), stakes.of_defeat(sight, sight.me)
    now = chance(me, foe)
    match action.verb:
        case "flee":
            doomed = now * prize + 1 < (1 - now) * loss
            return 2 * PASSING if doomed and not sight.me.locking and not (rival and rival.locking) else NEVER
        case "play" | "cast":
            card = sight.content.card(action.args[0])
            if isinstance(card, designs.Spell if action.verb == "cast" else designs.Mischief):
                gain = (chance(*swayed(me, foe, card.effects, sight.wounds)) - now) * (prize + loss)
                spent = card.points + _CARD if action.verb == "play" else 0.05
                return gain - spent - worth.of_cost(sight, card) / 2
    return easy.score(sight, action, {})
