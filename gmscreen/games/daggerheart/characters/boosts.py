"""What a PC's features, cards and gear add to a roll, each by its name."""

from collections.abc import Collection

from gmscreen.games.daggerheart.characters import numbers
from gmscreen.games.daggerheart.characters.abilities import Held, in_force
from gmscreen.games.daggerheart.characters.entries.options import Boost, Options
from gmscreen.games.daggerheart.rolls.duality import Boosts
from gmscreen.games.daggerheart.state.pc import PC


def standing(hero: PC, book: Options) -> list[Held]:
    """A sheet with only a class was typed in whole, and so has its bonuses in its numbers already."""
    return in_force(hero, book) if numbers.is_built(hero) else []


def to(hero: PC, book: Options, kinds: Collection[Boost], gear: str = "") -> Boosts:
    """`gear` is the weapon in use."""
    found = []
    for each in standing(hero, book):
        added, anothers = numbers.added_by(hero, book, [each]), each.kind == "weapons" and each.source != gear
        if amount := sum(added[kind] for kind in kinds if not (anothers and kind in numbers.ITS_OWN)):
            found.append((each.ability.name, amount))
    return tuple(found)
