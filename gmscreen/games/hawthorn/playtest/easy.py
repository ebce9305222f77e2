"""The easy bot: it scores each move by how far it leads towards locking the nexus, and guesses at a fight's odds."""

from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn.designs import Land
from gmscreen.games.hawthorn.forest.hexes import NEXUS, TAVERN, around, distance
from gmscreen.games.hawthorn.playtest import worth
from gmscreen.games.hawthorn.playtest.sight import Sight, blow
from gmscreen.games.hawthorn.state import HAND, Action

NEVER = -1.0
PASSING = 0.001
"""The score of `end`, `strike` and `defend`, which anything useful beats."""


def score(sight: Sight, action: Action, wanted: dict[str, float]) -> float:
    return _in_a_fight(sight, action) if sight.fight else _on_its_turn(sight, action, wanted)


def _in_a_fight(sight: Sight, action: Action) -> float:
    match action.verb:
        case "strike" | "defend":
            return PASSING
        case "flee":
            me, foe = sight.me, worth.opponent(sight)
            at_stake = sight.green and me.experience > (0, *sight.values.levels)[me.level - 1]
            losing = me.health <= 2 and worth.fight_odds(sight) < 1
            return 2 * PASSING if at_stake and losing and not (foe and foe.locking) else NEVER
        case "play" | "cast":
            card = sight.content.card(action.args[0])
            if isinstance(card, designs.Spell if action.verb == "cast" else designs.Mischief):
                return worth.in_a_fight(sight, card.effects) - worth.of_cost(sight, card) - card.points / 2
    return NEVER


def _on_its_turn(sight: Sight, action: Action, wanted: dict[str, float]) -> float:
    me, args = sight.me, action.args
    match action.verb:
        case "end":
            return PASSING
        case "lock":
            return 60
        case "move":
            return of_step(sight, around(me.at)[args[0]], wanted)
        case "extract":
            return 0.7 * worth.of_good(sight, args[0]) + worth.of_deed(sight, "extract", args[0])
        case "fade":
            return of_fading(sight, sight.lands[me.at]) if args[0] == "land" else 3
        case "attack":
            return _attacking(sight, args[0])
        case "befriend":
            return 0.5 + 2 * worth.of_deed(sight, "befriend", sight.content.creature(me.met).dweomer)
        case "prank":
            carries = sight.content.task(sight.humans[args[0]].task).carries
            return 1.2 * worth.of_good(sight, carries) + worth.of_deed(sight, "human")
        case "delve":
            strong = sight.wounds <= 1 and me.level >= sight.lands[me.at].level
            return 3 * worth.of_experience(sight) + worth.of_deed(sight, "dungeon") if strong else NEVER
        case "draw":
            # It keeps to its own deck a little more than to the mundane.
            mundane = sum(sight.content.card(id_).deck == "mundane" for id_ in me.hand)
            return 0.25 * (HAND - len(me.hand)) + 0.01 * ((args[0] == "mundane") == (2 * mundane < len(me.hand) - 1))
        case "discard":
            card = sight.content.card(args[0])
            spare = me.hand.count(args[0]) > 1 and not isinstance(card, designs.Mischief)
            return 9 if spare or (len(me.hand) > HAND - 2 and not worth.of_holding(sight, card)) else NEVER
        case "abandon":
            return 9 if args[0] == me.quest and _better_quest_in_hand(sight) else NEVER
        case "play" | "cast":
            return _using(sight, action)
    return NEVER


def _attacking(sight: Sight, whom: str) -> float:
    if rival := sight.rivals.get(whom):
        if rival.locking:
            return 90
        gain = worth.of_experience(sight) * rival.level + worth.of_deed(sight, "duel")
        return gain if sight.odds_against_rival(rival) > 1.3 else NEVER
    if whom in sight.humans:
        human = sight.content.human(whom)
        # The Seelie prank humans, and only the Unseelie hunt them.
        hunts = sight.me.alignment == "unseelie" and sight.odds_against(human, human.level, human.health) > 2
        return worth.of_experience(sight) * human.level + worth.of_deed(sight, "human") if hunts else NEVER
    creature, land = sight.content.creature(whom), sight.lands.get(sight.me.at)
    level = land.level if land else 1
    if sight.odds_against(creature, level, creature.health) < 1.5:
        return NEVER
    return worth.of_experience(sight) * level + worth.of_deed(sight, "defeat", creature.dweomer)


def _using(sight: Sight, action: Action) -> float:
    card = sight.content.card(action.args[0])
    rival = sight.rivals.get(action.args[1]) if action.args[1:] else None
    points = card.points
    match card:
        case designs.Quest():
            return 8 + worth.of_quest(sight, card) / 100
        case designs.Construct():
            return NEVER if sight.endgame else 2.5
        case designs.Spell() if action.verb == "play":
            return NEVER if action.args[0] in sight.me.spells else 8 + _affordable(sight, card) / 100
        case designs.Spell():
            gain, points = worth.of_effects(sight, card.effects, rival), 0
            gain += worth.of_deed(sight, "cast")
        case designs.EventCard():
            gain = worth.of_event(sight, card.effects) + worth.of_deed(sight, "mischief")
        case designs.Mischief():
            gain = worth.of_effects(sight, card.effects, rival) + worth.of_deed(sight, "mischief")
    gain -= worth.of_cost(sight, card)
    if gain < 0.5:
        return NEVER
    # What costs no point is done first, since it delays nothing.
    return gain / points if points else 10 + gain


def _affordable(sight: Sight, spell: designs.Spell) -> float:
    yielded = {"dweomer", *(sight.content.land(faded.land).dweomer for faded in sight.me.realm), *sight.me.cache}
    return sum(what in yielded for what in spell.cost)


def _better_quest_in_hand(sight: Sight) -> bool:
    if not (held := sight.quest):
        return False
    offers = (card for id_ in sight.me.hand if isinstance(card := sight.content.card(id_), designs.Quest))
    return any(worth.of_quest(sight, quest) > 1.5 * worth.of_quest(sight, held, sight.me.progress) for quest in offers)


def pulls(sight: Sight) -> dict[str, float]:
    """The places worth walking to, with what each is worth."""
    me = sight.me
    if sight.endgame:
        return {NEXUS: 30}
    found = {at: _of_land(sight, at, land) for at, land in sight.lands.items() if distance(at, me.at) <= 2}
    if sight.needs_rest:
        found = {at: pull / 4 for at, pull in found.items()} | {me.hedge: 3}
    found[TAVERN] = worth.of_deed(sight, "tavern")
    for human in sight.humans.values():
        prize = worth.of_good(sight, sight.content.task(human.task).carries) / 2 + worth.of_deed(sight, "human")
        found[human.at] = found.get(human.at, 0) + prize
    for rival in sight.rivals.values():
        if sight.odds_against_rival(rival) > 1.5:
            found[rival.at] = found.get(rival.at, 0) + 0.5 + worth.of_deed(sight, "duel")
    # The forest is only dealt as it is walked, so with nothing in sight it goes back to where lands stay.
    found[me.hedge] = found.get(me.hedge, 0) + 0.01
    found.pop(me.at, None)
    return found


def of_step(sight: Sight, to: str, wanted: dict[str, float]) -> float:
    me = sight.me
    if any(rival.hedge == to for rival in sight.rivals.values()):
        return _of_invading(sight, to, wanted)
    if me.at == me.hedge and sight.needs_rest and not sight.endgame:
        return 0
    return towards(me.at, to, wanted)


def towards(at: str, to: str, wanted: dict[str, float]) -> float:
    steps = ((distance(to, place), place, pull) for place, pull in wanted.items())
    return max((pull * worth.FALLING_OFF**left for left, place, pull in steps if left < distance(at, place)), default=0)


def _of_invading(sight: Sight, hedge: str, wanted: dict[str, float]) -> float:
    rival = next(rival for rival in sight.rivals.values() if rival.hedge == hedge)
    odds = sight.odds_against_rival(rival)
    if sight.endgame:
        return towards(sight.me.at, hedge, wanted) / 10
    return sight.threat(rival) * 1.5 if rival.realm and odds > 1.2 else 0


def meeting(land: Land) -> float:
    # Against no defence, the mean damage is the number of dice that do not fail.
    return min(0.8, blow(land.rate, ""))


def _of_land(sight: Sight, at: str, land: Land) -> float:
    goods = (land.dweomer, land.resource)
    spare = sight.me.level - land.level + (sight.me.health - 3) / 2
    prize = worth.of_experience(sight) * land.level + worth.of_deed(sight, "defeat", land.dweomer, at=at)
    pull = 0.1 + worth.of_deed(sight, "explore", *goods, at=at) + meeting(land) * (prize * 0.7 if spare >= 0 else spare)
    if land.resource:
        pull += worth.of_good(sight, land.resource) * 0.5
    if sight.lands_short and sight.purse >= land.fade:
        pull += of_fading(sight, land) / 2
    return pull + worth.of_deed(sight, "extract", *goods, at=at) / 2 + worth.of_setting_out(sight, at)


def of_fading(sight: Sight, land: Land) -> float:
    """A land with a resource helps to pay for the next."""
    if not sight.lands_short:
        return 0.1
    income = bool(land.resource) * (sight.lands_short - 1) * (2 if land.kind == "sacred" else 1)
    return 3.5 + 2 * income + (sight.usual_fade - land.fade) / 2
