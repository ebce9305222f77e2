"""Where a bot would like to be."""

from gmscreen.games.hawthorn.playtest import worth
from gmscreen.games.hawthorn.playtest.sight import Sight, blow
from gmscreen.games.hawthorn.rules.cards import Land
from gmscreen.games.hawthorn.rules.hexes import NEXUS, TAVERN, distance

_FALLING_OFF = 0.6
"""What is left of a place's pull for each further step to it."""


def pulls(sight: Sight) -> dict[str, float]:
    """The places worth walking to, with what each is worth."""
    me = sight.me
    if sight.endgame:
        return {NEXUS: 30}
    found = {at: _of_land(sight, land) for at, land in sight.lands.items() if distance(at, me.at) <= 2}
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
    return max((pull * _FALLING_OFF**left for left, place, pull in steps if left < distance(at, place)), default=0)


def _of_invading(sight: Sight, hedge: str, wanted: dict[str, float]) -> float:
    rival = next(rival for rival in sight.rivals.values() if rival.hedge == hedge)
    odds = sight.odds_against_rival(rival)
    if sight.endgame:
        return towards(sight.me.at, hedge, wanted) / 10
    return sight.threat(rival) * 1.5 if rival.realm and odds > 1.2 else 0


def meeting(land: Land) -> float:
    # Against no defence, the mean damage is the number of dice that do not fail.
    return min(0.8, blow(land.rate, ""))


def _of_land(sight: Sight, land: Land) -> float:
    goods = (land.dweomer, land.resource)
    spare = sight.me.level - land.level + (sight.me.health - 3) / 2
    prize = worth.of_experience(sight) * land.level + worth.of_deed(sight, "defeat", land.dweomer)
    pull = 0.1 + worth.of_deed(sight, "explore", *goods) + meeting(land) * (prize * 0.7 if spare >= 0 else spare)
    if land.resource:
        pull += worth.of_good(sight, land.resource) * 0.5
    if sight.lands_short and sight.purse >= land.fade:
        pull += of_fading(sight, land) / 2
    return pull + worth.of_deed(sight, "extract", *goods) / 2


def of_fading(sight: Sight, land: Land) -> float:
    """A land with a resource helps to pay for the next."""
    if not sight.lands_short:
        return 0.1
    income = bool(land.resource) * (sight.lands_short - 1) * (2 if land.kind == "sacred" else 1)
    return 5 + 2 * income - land.fade / 2
