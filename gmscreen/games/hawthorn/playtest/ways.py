"""Where the hard bot walks. A step is worth what it may meet, and how much better placed it leaves the bot."""

from gmscreen.games.hawthorn.designs import Land
from gmscreen.games.hawthorn.forest.hexes import NEXUS, TAVERN, distance
from gmscreen.games.hawthorn.playtest import easy, estate, stakes, worth
from gmscreen.games.hawthorn.playtest.sight import Sight
from gmscreen.games.hawthorn.state import Hero

_A_HEX_DEEPER = 1.2
_A_HEX_OUT_OF_REACH = 1.5
_A_NEW_LAND = 0.1
_A_WOUND = 0.4


def pulls(sight: Sight) -> dict[str, float]:
    """The places worth walking to, with what it stands to gain there."""
    me, costs = sight.me, sight.values.costs
    if sight.endgame:
        found = {NEXUS: 30.0}
        # Beating a locker at their hedge tears another land away.
        for rival in sight.rivals.values():
            if rival.locking and distance(me.at, rival.hedge) * costs.move + costs.invade <= me.points:
                found[rival.hedge] = 100
        return found
    found = {at: _of_staying(sight, at, land) for at, land in sight.lands.items() if distance(at, me.at) <= 3}
    found[TAVERN] = worth.of_deed(sight, "tavern") * (me.at != TAVERN)
    for human in sight.humans.values():
        found[human.at] = found.get(human.at, 0) + 1 + worth.of_deed(sight, "human", at=human.at)
    # Only a turn begun there heals, and with nothing in sight it is where lands stay.
    found[me.hedge] = 0.01 + _A_WOUND * sight.wounds * (me.points <= distance(me.at, me.hedge))
    for rival in sight.rivals.values():
        if rival.realm:
            found[rival.hedge] = stakes.of_duel(sight, rival, costs.move + costs.invade, invading=True)
    return {at: pull for at, pull in found.items() if pull > 0}


def of_step(sight: Sight, to: str, wanted: dict[str, float]) -> float:
    met = _of_entering(sight, to, sight.lands[to]) if to in sight.lands else 0
    if sight.endgame:
        pull = easy.towards(sight.me.at, to, wanted)
        return max(1, pull + met / 10) if pull else 0
    return met + _of_standing(sight, to, wanted) - _of_standing(sight, sight.me.at, wanted)


def _of_standing(sight: Sight, at: str, wanted: dict[str, float]) -> float:
    near = max((pull * worth.FALLING_OFF ** distance(at, place) for place, pull in wanted.items()), default=0)
    if any(_nearly_ready(sight, rival) for rival in sight.rivals.values()):
        near -= _A_HEX_OUT_OF_REACH * out_of_reach(sight, at, sight.values.points)
    return near + _of_depth(sight, at)


def _of_depth(sight: Sight, at: str) -> float:
    """The walk out is worth making while the deep forest, or its quest, has something that it needs."""
    hexes, quest = distance(at, sight.me.hedge), sight.quest
    total = _A_HEX_DEEPER * min(hexes, max(sight.values.depths, default=0)) * min(1, sight.work_left / 3)
    if quest:
        total += 0.08 * min(hexes, quest.goal.away) * worth.of_effects(sight, quest.reward)
    return total


def _of_entering(sight: Sight, at: str, land: Land) -> float:
    chance = stakes.usual_chance(sight, land, land.level)
    prize = stakes.of_experience(sight, land.level, sight.depth(at)) + worth.of_deed(
        sight, "defeat", land.dweomer, at=at
    )
    prize += 0.4 * stakes.CREATURE * stakes.has_room(sight, land.dweomer)
    fight = 0.9 * easy.meeting(land) * (chance * prize - (1 - chance) * stakes.of_defeat(sight, sight.me))
    look = _A_NEW_LAND * sight.unseen(at) * bool(sight.lands_short)
    return 0.1 + fight + look + worth.of_deed(sight, "explore", land.dweomer, land.resource, at=at)


def _of_staying(sight: Sight, at: str, land: Land) -> float:
    """The best that it could do on a land, once there."""
    best = worth.of_deed(sight, "extract", land.dweomer, land.resource, at=at)
    if land.resource:
        best += 2 * max(0, estate.of_extracting(sight, land.resource, at) - 1)
    if sight.lands_short and sight.purse >= land.fade:
        best = max(best, 1.2 * estate.of_fading(sight, at, land))
    return best


def _nearly_ready(sight: Sight, rival: Hero) -> bool:
    """Whether one more fight, or one more land, might let them lock."""
    return sight.experience_short(rival) + 3 * max(0, sight.values.lock_lands - len(rival.realm)) <= 3


def out_of_reach(sight: Sight, at: str, points: int) -> int:
    """How many more points it would take to walk from there to the nexus and attack."""
    costs = sight.values.costs
    return max(0, distance(at, NEXUS) * costs.move + costs.attack - points)
