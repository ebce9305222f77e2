"""What goods, effects and cards are worth to a bot now. One is about a mischief point well spent."""

from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn.designs import DWEOMERS, Card, Deed, Effect
from gmscreen.games.hawthorn.fights import dice
from gmscreen.games.hawthorn.forest.hexes import NEXUS, TAVERN, distance
from gmscreen.games.hawthorn.playtest.sight import Sight, blow, outlasts
from gmscreen.games.hawthorn.state import HAND, Hero

FALLING_OFF = 0.6
"""What is left of a place's pull for each further step to it."""
_EFFORT: dict[Deed, float] = {
    "explore": 0.5,
    "hold": 1,
    "extract": 1.5,
    "defeat": 2,
    "tavern": 2,
    "cast": 2,
    "mischief": 2.5,
    "fade-land": 3,
    "build": 4,
    "befriend": 4,
    "dungeon": 5,
    "human": 6,
    "duel": 8,
    "fade-creature": 10,
}
"""In points, beyond what it would do anyway."""
_SAFE = 4
"""Odds in a fight at which no card is spent on it."""


def of_good(sight: Sight, what: str) -> float:
    if what != "dweomer" and what not in DWEOMERS:
        return 1.5 * (1 + sight.lag) if sight.purse <= sight.usual_fade * sight.lands_short else 0.2
    costs = (sight.content.card(id_).cost for id_ in sight.me.spells)
    wanted = any(what == "dweomer" or what in cost or "dweomer" in cost for cost in costs)
    return 0.5 if wanted and _held(sight.me, what) < 2 else 0.1


def of_experience(sight: Sight) -> float:
    return 1.4 * (1 - sight.lag) if sight.green else 0.05


def of_deed(sight: Sight, deed: Deed, *goods: str | None, at: str = "") -> float:
    """The share of its quest's reward that this deed would earn, here or `at` a place that it might go to."""
    quest = sight.quest
    if not quest or quest.goal.deed != deed or quest.goal.of not in (None, *goods):
        return 0
    if distance(at or sight.me.at, sight.me.hedge) < quest.goal.away:
        return 0
    return of_effects(sight, quest.reward) / max(1, quest.goal.count - sight.me.progress) / 2


def of_setting_out(sight: Sight, at: str) -> float:
    """What a place is worth for lying on the way to where its quest can be done."""
    quest, me = sight.quest, sight.me
    if not quest or not distance(me.at, me.hedge) < distance(at, me.hedge) <= quest.goal.away:
        return 0
    return 0.15 * of_effects(sight, quest.reward)


def of_quest(sight: Sight, quest: designs.Quest, progress: int = 0) -> float:
    """Its reward for each point that it would take."""
    goal, me = quest.goal, sight.me
    if goal.deed == "fade-land" and not sight.lands_short:
        return 0
    effort = _EFFORT[goal.deed] * (goal.count - progress) * (2.5 if goal.of and goal.deed != "hold" else 1)
    return of_effects(sight, quest.reward) / (1 + effort + max(0, goal.away - distance(me.at, me.hedge)) / 2)


def of_cost(sight: Sight, card: Card) -> float:
    return sum(of_good(sight, what) * amount for what, amount in card.cost.items())


def of_effects(sight: Sight, effects: tuple[Effect, ...], rival: Hero | None = None) -> float:
    return sum(_to_me(sight, effect) + (_to_rival(sight, effect, rival) if rival else 0) for effect in effects)


def of_event(sight: Sight, effects: tuple[Effect, ...]) -> float:
    """A boon to all is worth half. A blow to all counts for what it does to the worst rival, less its own share."""
    total = 0.0
    for effect in effects:
        suffered = designs.Banish() if isinstance(effect, designs.Travel) else effect
        total += _to_me(sight, effect) / 2 + max(_to_rival(sight, suffered, rival) for rival in sight.rivals.values())
        if isinstance(effect, designs.RivalEffect):
            total -= _to_rival(sight, effect, sight.me) / 2
    return total


def of_holding(sight: Sight, card: Card) -> float:
    """Whether a card is worth its place in the hand."""
    if isinstance(card, designs.Quest):
        return 0 if sight.ready or (sight.me.quest and of_quest(sight, card) < 1.5) else 1
    if isinstance(card, designs.Spell):
        return 0 if len(sight.me.spells) >= sight.card.spells else 1
    if isinstance(card, designs.Construct):
        bare = (sight.content.land(faded.land) for faded in sight.me.realm if not faded.construct)
        fits = any(card.needs in (None, land.dweomer, land.resource) for land in bare)
        return 1 if fits or sight.lands_short else 0
    return 1


def fight_odds(sight: Sight) -> float:
    if not (fight := sight.fight):
        return _SAFE
    mine, theirs = (fight.mover, fight.other) if sight.my_turn else (fight.other, fight.mover)
    foe = opponent(sight)
    dealt, taken = blow(mine.attack, theirs.defence), blow(theirs.attack, mine.defence)
    return outlasts(sight.me.health + mine.shield, dealt, (foe.health if foe else fight.health) + theirs.shield, taken)


def opponent(sight: Sight) -> Hero | None:
    """The rival that it is fighting, if any."""
    if not sight.fight or sight.fight.kind != "hero":
        return None
    return sight.rivals[sight.fight.foe if sight.my_turn else sight.turn]


def in_a_fight(sight: Sight, effects: tuple[Effect, ...]) -> float:
    fight = sight.fight
    if not fight or fight_odds(sight) >= _SAFE:
        return 0
    theirs = fight.other if sight.my_turn else fight.mover
    total = 0.0
    for effect in effects:
        match effect:
            case designs.Boost() | designs.Shield() | designs.Harm():
                total += 2
            case designs.Hinder(side=side):
                total += 2 * (len(dice.pool(getattr(theirs, side))) > (side == "attack"))
            case designs.Heal():
                total += _to_me(sight, effect)
    return total


def _to_me(sight: Sight, effect: Effect) -> float:
    me, amount = sight.me, effect.amount
    match effect:
        case designs.Gain():
            return of_good(sight, effect.what) * amount
        case designs.Heal():
            return 0.6 * min(amount, sight.wounds) if sight.wounds > 1 else 0
        case designs.Draw():
            return 0.4 * min(amount, HAND - len(me.hand))
        case designs.Learn():
            return of_experience(sight) * amount
        case designs.Hasten() if sight.ready:
            short = sight.values.costs.lock - me.points
            return 50 if me.at == NEXUS and 0 < short <= amount and not me.locking else 0
        case designs.Hasten():
            return amount if me.points < sight.values.points else 0
        case designs.Scare() if sight.humans:
            return min(amount, len(sight.humans)) * (of_good(sight, "resource") + of_deed(sight, "human"))
        case designs.Travel():
            there = {"nexus": NEXUS, "tavern": TAVERN, "hedge": me.hedge}[effect.to]
            if there == NEXUS != me.at and any(rival.locking for rival in sight.rivals.values()):
                return 80 * (me.points >= sight.values.costs.attack)
            if sight.ready:
                return -500 if me.at == NEXUS != there else 20 * (me.at != NEXUS == there)
            return of_deed(sight, "tavern") if me.at != TAVERN == there else 0
    return 0


def _to_rival(sight: Sight, effect: Effect, rival: Hero) -> float:
    threat, amount = sight.threat(rival), effect.amount
    # Only being driven off breaks a lock, so nothing else is worth much against one.
    mild = min(threat, 1.5)
    match effect:
        case designs.Steal():
            return min(amount, _held(rival, effect.what)) * (of_good(sight, effect.what) + 0.3)
        case designs.Spoil():
            return min(amount, _held(rival, effect.what)) * mild
        case designs.Harm():
            return min(amount, rival.health - 1) * mild * 0.6
        case designs.Muddle():
            return min(amount, len(rival.hand)) * mild * 0.4
        case designs.Snare() if not (rival.locking or rival.snared):
            return amount * threat
        case designs.Banish() if rival.locking:
            return threat * 2
    return 0


def _held(hero: Hero, what: str) -> int:
    sort = {"dweomer": DWEOMERS, "resource": designs.RESOURCES}.get(what, (what,))
    return sum(amount for good, amount in hero.cache.items() if good in sort)
