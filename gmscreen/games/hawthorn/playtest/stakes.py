"""What the hard bot stands to win or lose in a fight, in mischief points well spent."""

from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn.designs import Creature, Effect, Land
from gmscreen.games.hawthorn.fights.fights import lock_shield
from gmscreen.games.hawthorn.fights.sides import joined
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.playtest import worth
from gmscreen.games.hawthorn.playtest.easy import NEVER
from gmscreen.games.hawthorn.playtest.sight import Fighter, Sight, printed, swayed, winning
from gmscreen.games.hawthorn.state import Hero

_GAME = 40
LAND = 6
CREATURE = 2
_READINESS = 12
"""What it is worth to leave a rival who could have locked short of a land."""
_LOST_EXPERIENCE = 0.9


def of_experience(sight: Sight, level: int, depth: int = 0) -> float:
    short = sight.values.levels[-1] - sight.me.experience
    return worth.of_experience(sight) * max(0, min(level * sight.values.experience + depth, short))


def of_defeat(sight: Sight, hero: Hero) -> float:
    """It costs only the experience gained since the last level, and it heals."""
    if hero.locking:
        return _GAME
    if hero.level >= sight.values.lock_level:
        return 0
    return _LOST_EXPERIENCE * max(0, hero.experience - (0, *sight.values.levels)[hero.level - 1])


def _in_fights(abilities: tuple[designs.Ability, ...]) -> tuple[Effect, ...]:
    return tuple(effect for ability in abilities if ability.when == "fight" for effect in ability.effects)


def armed(sight: Sight, hero: Hero, foe: Fighter) -> tuple[Fighter, Fighter]:
    """A hero and its foe, once its ally and abilities have joined in."""
    fighter = printed(sight.content.hero(hero.card), hero.level, hero.health)
    if hero.ally:
        fighter = fighter._replace(attack=joined(fighter.attack, sight.values.ally_dice))
    return swayed(fighter, foe, _in_fights(tuple(heroes.abilities(hero, sight.content))))


def _beating(sight: Sight, creature: Creature, level: int) -> float:
    me, foe = armed(sight, sight.me, printed(creature, level, creature.health))
    foe, me = swayed(foe, me, _in_fights(creature.abilities))
    return winning(me, foe)


def has_room(sight: Sight, dweomer: str) -> bool:
    return any(not faded.creature and sight.content.land(faded.land).dweomer == dweomer for faded in sight.me.realm)


def of_creature(sight: Sight, creature: Creature, level: int) -> float:
    prize = of_experience(sight, level, sight.depth()) + worth.of_deed(sight, "defeat", creature.dweomer)
    if creature.alignment == sight.me.alignment and has_room(sight, creature.dweomer):
        prize += CREATURE + worth.of_deed(sight, "fade-creature", creature.dweomer)
    chance = _beating(sight, creature, level)
    return chance * prize - (1 - chance) * of_defeat(sight, sight.me)


def usual_chance(sight: Sight, land: Land, level: int) -> float:
    natives = (creature for creature in sight.content.creatures.values() if creature.dweomer == land.dweomer)
    native = next(natives, None)
    return (
        winning(printed(sight.card, sight.me.level, sight.me.health), printed(native, level, native.health))
        if native
        else 1
    )


def of_delving(sight: Sight, land: Land) -> float:
    values = sight.values
    level = min(designs.TOP_LEVEL, land.level + values.dungeon_levels)
    chance = usual_chance(sight, land, level)
    hoard = values.dungeon_resources * worth.of_good(sight, "resource") + worth.of_deed(sight, "dungeon")
    each = of_experience(sight, level * values.dungeon_experience, sight.depth())
    prize = each * (1 + chance) + chance**values.dungeon_fights * hoard
    return chance * prize - (1 - chance) * of_defeat(sight, sight.me)


def duel_stakes(sight: Sight, rival: Hero, invading: bool) -> tuple[float, float]:
    """What a win brings, and what a defeat costs."""
    prize = (
        of_experience(sight, rival.level) + worth.of_deed(sight, "duel") + of_defeat(sight, rival) / len(sight.rivals)
    )
    if invading and rival.realm:
        prize += (LAND * sight.values.invasion_frees + _READINESS * sight.qualified(rival)) / len(sight.rivals)
    taught = 2 * sight.me.level * (rival.level < sight.values.lock_level)
    return prize, of_defeat(sight, sight.me) + taught / len(sight.rivals)


def of_duel(sight: Sight, rival: Hero, points: int, invading: bool) -> float:
    if sight.me.locking:
        return NEVER
    foe, me = armed(sight, rival, armed(sight, sight.me, Fighter(1, "1g", ""))[0])
    chance = winning(me, foe._replace(health=foe.health + lock_shield(rival, len(sight.rivals) + 1, sight.values)))
    prize, loss = duel_stakes(sight, rival, invading)
    if rival.locking:
        # Nothing else matters, its own lock included: the rival's would come first.
        return 300 + chance * prize
    return (chance * prize - (1 - chance) * loss) / max(1, points)
