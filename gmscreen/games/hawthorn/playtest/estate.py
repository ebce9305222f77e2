"""What extracting, fading a land and building are worth to the hard bot, in mischief points well spent."""

from gmscreen.games.hawthorn import designs
from gmscreen.games.hawthorn.designs import Construct, Land
from gmscreen.games.hawthorn.playtest import worth
from gmscreen.games.hawthorn.playtest.sight import Sight, chances

_FADING = 6
_INCOME = 2.5
"""Of a resource each turn, for each land that it has still to pay for."""
_HELP_IN_FIGHTS = 3


def of_extracting(sight: Sight, good: str, at: str) -> float:
    values, deep = sight.values, sight.depth(at) * (good in designs.RESOURCES)
    plain, best = chances(values.extract_dice)
    mean = plain * (values.extract_success + deep) + best * (values.extract_exceptional + deep)
    return worth.of_good(sight, good) * mean


def of_fading(sight: Sight, at: str, land: Land) -> float:
    """A cheap land leaves more for the next, and one with a resource helps to pay for it."""
    if not sight.lands_short:
        return 0.1
    values, later = sight.values, sight.lands_short - 1
    income = bool(land.resource) * (values.sacred_yield if land.kind == "sacred" else values.land_yield)
    saved = min(sight.usual_fade * later, sight.purse) - min(sight.usual_fade * later, sight.purse - land.fade)
    fits = any(card.needs in (land.dweomer, land.resource) for card in _constructs(sight))
    deed = worth.of_deed(sight, "fade-land", land.dweomer, land.resource, at=at)
    return _FADING + _INCOME * later * income - saved + 1.5 * fits + deed


def _constructs(sight: Sight) -> list[Construct]:
    return [card for id_ in sight.me.hand if isinstance(card := sight.content.card(id_), Construct)]


def wants_a_construct(sight: Sight) -> bool:
    bare = [sight.content.land(faded.land) for faded in sight.me.realm if not faded.construct]
    held = [card.needs for card in _constructs(sight)]
    return any(not {None, land.dweomer, land.resource}.intersection(held) for land in bare) and not sight.endgame


def of_building(sight: Sight, card: Construct) -> float:
    """What it will bring in the rounds that are left, less its cost."""
    total = worth.of_deed(sight, "build") - worth.of_cost(sight, card)
    for ability in card.abilities:
        if ability.when == "fight":
            total += _HELP_IN_FIGHTS + 0.3 * sight.rounds_left
            continue
        times = (sight.rounds_left + 1) * (0.5 if ability.when == "extract" else 1)
        for effect in ability.effects:
            hastens = isinstance(effect, designs.Hasten)
            total += times * (effect.amount if hastens else 0.7 * worth.of_effects(sight, (effect,)))
    return total
