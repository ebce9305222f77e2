"""The damage that a PC rolls, with a weapon or a card."""

from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.engine.move import Dice
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart.characters import boosts, numbers
from gmscreen.games.daggerheart.characters.abilities import Held
from gmscreen.games.daggerheart.characters.entries.options import Boost, Options
from gmscreen.games.daggerheart.fights.damage import DamageType, type_names
from gmscreen.games.daggerheart.rolls.dice import MOST_DICE, Expression, expression
from gmscreen.games.daggerheart.rolls.duality import Boosts, in_words
from gmscreen.games.daggerheart.state.pc import PC, Weapon

FISTS = Weapon("bare hands", "d4", "strength")


class DamageRoll(NamedTuple):
    name: str
    dice: Expression
    """With every bonus."""
    types: tuple[DamageType, ...]
    added: Boosts = ()
    drops_lowest: bool = False
    explodes: bool = False
    ones_count_as: int = 1
    either_type: bool = False
    in_melee: Boosts = ()
    """What it would gain within Melee range, where only the table knows the range."""

    def __str__(self) -> str:
        sides = self.dice.dice
        terms = "+".join(f"{sides.count(each)}d{each}" for each in dict.fromkeys(sides))
        flat = f"{self.dice.flat:+}" * bool(self.dice.flat)
        return f"{terms}{flat} {type_names(self.types)}".removeprefix("+")

    @property
    def notes(self) -> list[str]:
        """Where its numbers come from, and what is odd about its dice."""
        return [
            *[f"counting {listed(in_words(self.added))}"] * bool(self.added),
            *["roll one more die and drop the lowest"] * self.drops_lowest,
            *["a die that shows its highest face adds another"] * self.explodes,
            *[f"a 1 counts as {self.ones_count_as}"] * (self.ones_count_as > 1),
            *[f"within Melee range, add {listed(in_words(self.in_melee))}"] * bool(self.in_melee),
        ]

    @property
    def thrown(self) -> tuple[int, ...]:
        return self.dice.dice[:1] * self.drops_lowest + self.dice.dice

    def plus(self, more: Expression | None) -> "DamageRoll":
        return self._replace(dice=Expression(self.dice.dice + more.dice, self.dice.flat + more.flat)) if more else self

    def roll(self, dice: Dice) -> tuple[int, list[str]]:
        """The total, and each die in words."""
        sides = list(self.thrown)
        faces: list[int] = []
        while len(faces) < len(sides):
            faces.append(dice(die := sides[len(faces)]))
            sides += [die] * (self.explodes and faces[-1] == die > 1 and len(sides) < MOST_DICE)
        counts = [self.ones_count_as if face == 1 else face for face in faces]
        words = [str(face) + f" as {count}" * (count != face) for face, count in zip(faces, counts, strict=True)]
        if self.drops_lowest and counts:
            lowest = counts.index(min(counts))
            counts[lowest], words[lowest] = 0, f"{words[lowest]} dropped"
        return sum(counts) + self.dice.flat, words


def _times(damage: str, count: int) -> Expression:
    """Proficiency multiplies the first die, and never what is added to it."""
    one = expression(damage)
    return one._replace(dice=one.dice[:1] * count + one.dice[1:])


def _boosted(hero: PC, book: Options, plain: DamageRoll, gear: str, more: Sequence[Boost] = ()) -> DamageRoll:
    kinds: list[Boost] = ["damage", *more]
    added = boosts.to(hero, book, [*kinds, "physical-damage"] if "phy" in plain.types else kinds, gear)
    own = [each.ability for each in boosts.standing(hero, book) if each.kind == "weapons" and each.source == gear]
    return plain._replace(
        dice=plain.dice._replace(flat=plain.dice.flat + sum(amount for _, amount in added)),
        added=added,
        drops_lowest=any(each.damage_dice == "drop-lowest" for each in own),
        explodes=any(each.damage_dice == "exploding" for each in own),
        ones_count_as=max((each.ones_count_as for each in own), default=1),
    )


def of_weapon(hero: PC, book: Options, weapon: Weapon, deals: Sequence[DamageType] = ()) -> DamageRoll:
    """`deals` is its type this time, if that is not the usual."""
    arms = book.weapons.get(weapon.gear) if weapon.gear else None
    beast = book.beastforms.get(hero.beastform) if hero.weapons.get(hero.beastform) == weapon else None
    reach = entry.range if (entry := arms or beast) else None
    paired: list[Boost] = [] if beast or (arms and arms.slot == "secondary") else ["paired"]
    close_up: list[Boost] = ["melee-damage", *paired]
    plain = DamageRoll(
        weapon.name,
        _times(weapon.damage, numbers.measured(hero, book, "proficiency")),
        tuple(deals) or weapon.types,
        either_type=bool(arms and arms.either_type),
        in_melee=() if reach == "melee" else boosts.to(hero, book, paired if reach else close_up),
    )
    wielded: list[Boost] = [] if beast or weapon is FISTS else ["weapon-damage"]
    return _boosted(hero, book, plain, weapon.gear, wielded + close_up * (reach == "melee"))


def of_card(hero: PC, book: Options, thing: Held, deals: Sequence[DamageType] = ()) -> DamageRoll | None:
    """None unless it has dice of its own, and they have any to roll."""
    ability = thing.ability
    count = numbers.measured(hero, book, ability.dice) if ability.damage.lower().startswith("d") else 1
    if not ability.damage or count < 1:
        return None
    plain = DamageRoll(ability.name, _times(ability.damage, count), tuple(deals) or ability.types)
    return _boosted(hero, book, plain, thing.source if thing.kind == "weapons" else "")
