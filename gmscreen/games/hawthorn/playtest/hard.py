"""The hard bot: it weighs each fight's chances against what is at stake, and otherwise plays as the easy one does."""

from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn.designs import Creature, Effect, Land
from gmscreen.games.hawthorn.fights.fights import lock_shield
from gmscreen.games.hawthorn.fights.sides import joined
from gmscreen.games.hawthorn.forest.hexes import NEXUS, TAVERN, around, distance
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.playtest import easy, worth
from gmscreen.games.hawthorn.playtest.easy import NEVER, PASSING
from gmscreen.games.hawthorn.playtest.sight import Fighter, Sight, printed, swayed, winning
from gmscreen.games.hawthorn.state import HAND, Action, Hero

# Worths, in mischief points well spent.
_GAME = 40
_LAND = 6
_CREATURE = 2
_ALLY = 0.8
_CARD = 0.5
_DRAW = 0.9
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
                return _of_duel(sight, owner, costs.move + costs.invade, invading=True)
            return easy.towards(me.at, to, wanted)
        case "attack" if args[0] in sight.rivals:
            return _of_duel(sight, sight.rivals[args[0]], costs.attack, invading=False)
        case "attack" if args[0] == me.met:
            gain = _of_creature(sight, sight.content.creature(me.met), sight.lands[me.at].level)
            return gain / max(1, costs.challenge) if gain > _TRIFLE else NEVER
        case "attack":
            human = sight.content.human(args[0])
            loot = worth.of_good(sight, sight.content.task(sight.humans[args[0]].task).carries)
            prize = _of_experience(sight, human.level) + loot + worth.of_deed(sight, "human")
            chance = winning(*_armed(sight, me, printed(human, human.level, human.health)))
            return (chance * prize - (1 - chance) * _of_defeat(sight, me)) / max(1, costs.hunt)
        case "befriend":
            deed = worth.of_deed(sight, "befriend", sight.content.creature(me.met).dweomer)
            return 2 * deed + (0 if me.ally else _ALLY if sight.green else 3 * _ALLY)
        case "delve":
            return _of_delving(sight, sight.lands[me.at])
        case "extract":
            return 0.7 * worth.of_good(sight, args[0]) + worth.of_deed(sight, "extract", args[0])
        case "fade" if args[0] == "creature":
            return 7
        case "draw":
            return _DRAW + 0.01 * (args[0] != "mundane") + 0.05 * (HAND - len(me.hand))
        case "discard" if len(me.hand) == HAND and not worth.of_holding(sight, sight.content.card(args[0])):
            return 9
    return easy.score(sight, action, wanted)


def pulls(sight: Sight) -> dict[str, float]:
    """The places worth walking to, with what each is worth."""
    me, costs = sight.me, sight.values.costs
    if sight.endgame:
        found = {NEXUS: 30.0}
        # Beating a locker at their hedge tears a land away too, so that they cannot just lock again.
        for rival in sight.rivals.values():
            if rival.locking and distance(me.at, rival.hedge) * costs.move + costs.invade <= me.points:
                found[rival.hedge] = 100
    else:
        found = {at: _of_land(sight, land) for at, land in sight.lands.items() if distance(at, me.at) <= 2}
        found[TAVERN] = worth.of_deed(sight, "tavern")
        for human in sight.humans.values():
            found[human.at] = found.get(human.at, 0) + 1.5 + worth.of_deed(sight, "human")
        # Only a turn begun there heals, and with nothing in sight it is where lands stay.
        found[me.hedge] = 0.01 + 0.3 * sight.wounds * (me.points <= distance(me.at, me.hedge))
        for rival in sight.rivals.values():
            if rival.realm:
                found[rival.hedge] = 0.5 * _of_duel(sight, rival, 1, invading=True)
    found.pop(me.at, None)
    return found


def _of_experience(sight: Sight, level: int) -> float:
    short = sight.values.levels[-1] - sight.me.experience
    return worth.of_experience(sight) * max(0, min(level * sight.values.experience, short))


def _of_defeat(sight: Sight, hero: Hero) -> float:
    """It costs only the experience gained since the last level, and it heals."""
    if hero.locking:
        return _GAME
    if hero.level >= sight.values.lock_level:
        return 0
    return 2 * max(0, hero.experience - (0, *sight.values.levels)[hero.level - 1])


def _in_fights(abilities: tuple[designs.Ability, ...]) -> tuple[Effect, ...]:
    return tuple(effect for ability in abilities if ability.when == "fight" for effect in ability.effects)


def _armed(sight: Sight, hero: Hero, foe: Fighter) -> tuple[Fighter, Fighter]:
    """A hero and its foe, once its ally and abilities have joined in."""
    fighter = printed(sight.content.hero(hero.card), hero.level, hero.health)
    if hero.ally:
        fighter = fighter._replace(attack=joined(fighter.attack, sight.values.ally_dice))
    return swayed(fighter, foe, _in_fights(tuple(heroes.abilities(hero, sight.content))))


def _beating(sight: Sight, creature: Creature, level: int) -> float:
    me, foe = _armed(sight, sight.me, printed(creature, level, creature.health))
    foe, me = swayed(foe, me, _in_fights(creature.abilities))
    return winning(me, foe)


def _has_room(sight: Sight, dweomer: str) -> bool:
    return any(not faded.creature and sight.content.land(faded.land).dweomer == dweomer for faded in sight.me.realm)


def _of_creature(sight: Sight, creature: Creature, level: int) -> float:
    prize = _of_experience(sight, level) + worth.of_deed(sight, "defeat", creature.dweomer)
    if creature.alignment == sight.me.alignment and _has_room(sight, creature.dweomer):
        prize += _CREATURE + worth.of_deed(sight, "fade-creature", creature.dweomer)
    chance = _beating(sight, creature, level)
    return chance * prize - (1 - chance) * _of_defeat(sight, sight.me)


def _usual_chance(sight: Sight, land: Land, level: int) -> float:
    natives = (creature for creature in sight.content.creatures.values() if creature.dweomer == land.dweomer)
    native = next(natives, None)
    return (
        winning(printed(sight.card, sight.me.level, sight.me.health), printed(native, level, native.health))
        if native
        else 1
    )


def _of_delving(sight: Sight, land: Land) -> float:
    values = sight.values
    level = min(designs.TOP_LEVEL, land.level + values.dungeon_levels)
    chance = _usual_chance(sight, land, level)
    hoard = values.dungeon_resources * worth.of_good(sight, "resource") + worth.of_deed(sight, "dungeon")
    prize = _of_experience(sight, level * values.dungeon_experience) + chance**values.dungeon_fights * hoard
    return chance * prize - (1 - chance) * _of_defeat(sight, sight.me)


def _of_land(sight: Sight, land: Land) -> float:
    goods = (land.dweomer, land.resource)
    chance = _usual_chance(sight, land, land.level)
    prize = _of_experience(sight, land.level) + worth.of_deed(sight, "defeat", land.dweomer)
    prize += _CREATURE * _has_room(sight, land.dweomer)
    pull = 0.1 + worth.of_deed(sight, "explore", *goods) + worth.of_deed(sight, "extract", *goods) / 2
    pull += 0.8 * easy.meeting(land) * (chance * prize - (1 - chance) * _of_defeat(sight, sight.me))
    if land.resource:
        pull += worth.of_good(sight, land.resource) * 0.7
    if sight.lands_short and sight.purse >= land.fade:
        pull += 0.5 * easy.of_fading(sight, land)
    return pull


def _duel_stakes(sight: Sight, rival: Hero, invading: bool) -> tuple[float, float]:
    """What a win brings, and what a defeat costs."""
    prize = (
        _of_experience(sight, rival.level) + worth.of_deed(sight, "duel") + _of_defeat(sight, rival) / len(sight.rivals)
    )
    if invading and rival.realm:
        prize += _LAND * sight.values.invasion_frees / len(sight.rivals)
    taught = 2 * sight.me.level * (rival.level < sight.values.lock_level)
    return prize, _of_defeat(sight, sight.me) + taught / len(sight.rivals)


def _of_duel(sight: Sight, rival: Hero, points: int, invading: bool) -> float:
    if sight.me.locking:
        return NEVER
    foe, me = _armed(sight, rival, _armed(sight, sight.me, Fighter(1, "1g", ""))[0])
    chance = winning(me, foe._replace(health=foe.health + lock_shield(rival, len(sight.rivals) + 1, sight.values)))
    prize, loss = _duel_stakes(sight, rival, invading)
    if rival.locking:
        # Nothing else matters, its own lock included: the rival's would come first.
        return 300 + chance * prize
    return (chance * prize - (1 - chance) * loss) / max(1, points)


def _in_a_fight(sight: Sight, action: Action) -> float:
    fight, rival = sight.fight, worth.opponent(sight)
    assert fight
    mine, theirs = (fight.mover, fight.other) if sight.my_turn else (fight.other, fight.mover)
    me = Fighter(sight.me.health + mine.shield, mine.attack, mine.defence)
    foe = Fighter((rival.health if rival else fight.health) + theirs.shield, theirs.attack, theirs.defence)

    def chance(me: Fighter, foe: Fighter) -> float:
        return 1 - winning(foe, me) if fight.step.endswith("defends") else winning(me, foe)

    if rival:
        prize, loss = _duel_stakes(sight, rival, fight.invasion and sight.my_turn)
        loss += _LAND * (fight.invasion and not sight.my_turn)
    else:
        prize, loss = 1 + _of_experience(sight, fight.level), _of_defeat(sight, sight.me)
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
