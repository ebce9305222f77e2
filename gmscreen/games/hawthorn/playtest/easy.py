"""The easy bot: it scores each move by how far it leads towards locking the nexus, and guesses at a fight's odds."""

from gmscreen.games.hawthorn.playtest import routes, worth
from gmscreen.games.hawthorn.playtest.sight import Sight
from gmscreen.games.hawthorn.rules import cards
from gmscreen.games.hawthorn.rules.hexes import around
from gmscreen.games.hawthorn.rules.state import HAND, Action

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
            if isinstance(card, cards.Spell if action.verb == "cast" else cards.Mischief):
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
            return routes.of_step(sight, around(me.at)[args[0]], wanted)
        case "extract":
            return 0.7 * worth.of_good(sight, args[0]) + worth.of_deed(sight, "extract", args[0])
        case "fade":
            return routes.of_fading(sight, sight.lands[me.at]) if args[0] == "land" else 3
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
            spare = me.hand.count(args[0]) > 1 and not isinstance(card, cards.Mischief)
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
        case cards.Quest():
            return 8 + _promise(sight, card) / 100
        case cards.Construct():
            return NEVER if sight.endgame else 2.5
        case cards.Spell() if action.verb == "play":
            return NEVER if action.args[0] in sight.me.spells else 8 + _affordable(sight, card) / 100
        case cards.Spell():
            gain, points = worth.of_effects(sight, card.effects, rival), 0
            gain += worth.of_deed(sight, "cast")
        case cards.EventCard():
            gain = worth.of_event(sight, card.effects) + worth.of_deed(sight, "mischief")
        case cards.Mischief():
            gain = worth.of_effects(sight, card.effects, rival) + worth.of_deed(sight, "mischief")
    gain -= worth.of_cost(sight, card)
    if gain < 0.5:
        return NEVER
    # What costs no point is done first, since it delays nothing.
    return gain / points if points else 10 + gain


def _affordable(sight: Sight, spell: cards.Spell) -> float:
    yielded = {"dweomer", *(sight.content.land(faded.land).dweomer for faded in sight.me.realm), *sight.me.cache}
    return sum(what in yielded for what in spell.cost)


def _promise(sight: Sight, quest: cards.Quest) -> float:
    """Its reward, by how readily the bot does such deeds anyway."""
    readily = {"explore": 3, "defeat": 1.5, "extract": 1.5, "fade-land": sight.lands_short, "tavern": 1.5}
    ease = readily.get(quest.goal.deed, 0.8) / quest.goal.count / (2 if quest.goal.of else 1)
    return ease * worth.of_effects(sight, quest.reward)


def _better_quest_in_hand(sight: Sight) -> bool:
    held = sight.content.card(sight.me.quest)
    if sight.me.progress or not isinstance(held, cards.Quest):
        return False
    offers = (card for id_ in sight.me.hand if isinstance(card := sight.content.card(id_), cards.Quest))
    return any(_promise(sight, quest) > 2 * _promise(sight, held) for quest in offers)
