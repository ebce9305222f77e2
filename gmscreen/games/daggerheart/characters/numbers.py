"""The arithmetic of a character sheet."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, cast, get_args

from msgspec.structs import replace

from gmscreen.games.daggerheart.characters.abilities import Held, in_force, spellcast_trait
from gmscreen.games.daggerheart.characters.entries.options import Boost, Measure, Number, Options, SheetNumber
from gmscreen.games.daggerheart.party.classes import tier_of
from gmscreen.games.daggerheart.state.pc import MOST_SLOTS, PC, UNARMORED, Entered, Weapon

MOST_PROFICIENCY = 6
BLANK = PC("")
ENTERED: tuple[Entered, ...] = get_args(Entered)
_FROM_THE_BOOK = (
    "subclass",
    "ancestry",
    "community",
    "wears",
    "beastform",
    "loadout",
    "vault",
    "items",
    "advancements",
)
LIMITS: Mapping[SheetNumber, tuple[int, int]] = {
    "evasion": (0, 99),
    "major": (1, 999),
    "severe": (1, 999),
    "armor": (0, MOST_SLOTS),
    "hp": (1, MOST_SLOTS),
    "stress": (1, MOST_SLOTS),
    "proficiency": (1, MOST_PROFICIENCY),
}
ITS_OWN = ("attack", "damage")
"""What a weapon adds to its own rolls alone."""


def is_built(hero: PC) -> bool:
    """Whether they have more from the book than a class."""
    return any(getattr(hero, name) for name in _FROM_THE_BOOK) or any(each.gear for each in hero.weapons.values())


def measured(hero: PC, book: Options, measure: Measure) -> int:
    match measure:
        case "level":
            return hero.level
        case "tier":
            return tier_of(hero.level)
        case "proficiency":
            return hero.proficiency or tier_of(hero.level)
        case "spellcast":
            return hero.trait(trait) if (trait := spellcast_trait(hero, book)) else 0
        case "half-agility":
            return -(-hero.trait("agility") // 2)
        case "finesse-or-agility":
            return max(hero.trait("finesse"), hero.trait("agility"))
    return hero.trait(measure)


def added_by(hero: PC, book: Options, abilities: Iterable[Held]) -> Counter[Number]:
    added: Counter[Number] = Counter()
    for id_, ability, *_ in abilities:
        for bonus in (ability.bonus, *(ability.choices.get(choice, {}) for choice in hero.chosen.get(id_, ()))):
            added.update(bonus)
        added.update({number: measured(hero, book, measure) for number, measure in ability.equal_to.items()})
    return added


def _added(hero: PC, book: Options, abilities: list[Held]) -> Counter[Number]:
    added = added_by(hero, book, abilities)
    of_weapons = added_by(hero, book, (each for each in abilities if each.kind == "weapons"))
    added.subtract({number: amount for number, amount in of_weapons.items() if number in ITS_OWN})
    added.update(cast("Number", each.what) for each in hero.advancements if each.what in LIMITS)
    return added


def _thresholds(hero: PC, book: Options, abilities: list[Held]) -> tuple[int, int] | None:
    """Before bonuses. There are none until something says what they wear."""
    armor = book.armors.get(hero.wears) if hero.wears else None
    instead = (each.ability.thresholds[: tier_of(hero.level)][-1] for each in abilities if each.ability.thresholds)
    if base := next(instead, armor and (armor.major, armor.severe)):
        return base[0] + hero.level, base[1] + hero.level
    return (hero.level, 2 * hero.level) if hero.wears == UNARMORED else None


def _sums(hero: PC, book: Options, abilities: list[Held], added: Counter[Number]) -> dict[SheetNumber, int]:
    """The numbers that the book has something to say about."""
    base: dict[SheetNumber, int] = {}
    if class_ := book.classes.get(hero.class_) if hero.class_ else None:
        base |= {"evasion": class_.evasion, "hp": class_.hp}
    if thresholds := _thresholds(hero, book, abilities):
        armor = book.armors.get(hero.wears)
        base |= {"major": thresholds[0], "severe": thresholds[1], "armor": armor.score if armor else 0}
    if hero.weapons or hero.proficiency or is_built(hero):
        base["proficiency"] = tier_of(hero.level)
    for slots in cast("tuple[SheetNumber, ...]", ("hp", "stress", "armor")):
        if added[slots]:
            base.setdefault(slots, getattr(BLANK, slots))
    sums = {name: max(low, min(high, base[name] + added[name])) for name, (low, high) in LIMITS.items() if name in base}
    return sums | {"severe": max(sums["major"], sums["severe"])} if thresholds else sums


def as_on_a_sheet(numbers: Mapping[SheetNumber, int]) -> dict[Entered, Any]:
    pair = (numbers["major"], numbers["severe"]) if {"major", "severe"} <= numbers.keys() else None
    sheet = {name: pair if name == "thresholds" else numbers.get(name) for name in ENTERED}
    return {name: number for name, number in sheet.items() if number is not None}


def worked_out(hero: PC, book: Options) -> dict[Entered, Any]:
    """As they last were. A sheet that keeps none has had only its class and level to go by."""
    if hero.worked_out:
        return as_on_a_sheet(hero.worked_out)
    plain = PC("", class_=hero.class_, level=hero.level, proficiency=hero.proficiency)
    return as_on_a_sheet(_sums(plain, book, [], Counter()))


def entered(hero: PC, book: Options) -> tuple[Entered, ...]:
    """The numbers that are the PC's own. So is any unusual one, however it came to be on the sheet."""
    usual = worked_out(hero, book)
    numbers = {name: number for name in ENTERED if (number := getattr(hero, name)) is not None}
    return tuple(n for n, number in numbers.items() if n in hero.entered or number != usual.get(n, getattr(BLANK, n)))


def differing(hero: PC) -> dict[Entered, Any]:
    """The worked-out numbers to show beside entered ones."""
    return {name: number for name, number in as_on_a_sheet(hero.worked_out).items() if number != getattr(hero, name)}


def _spellcasting(hero: PC, book: Options) -> Mapping[str, Weapon]:
    """Their weapons, where any that attacks with the Spellcast trait has the one that they have now."""
    return {
        id_: replace(each, trait=spellcast_trait(hero, book) or each.trait)
        if each.gear and each.gear in book.weapons and book.weapons[each.gear].trait == "spellcast"
        else each
        for id_, each in hero.weapons.items()
    }


def reworked(hero: PC, book: Options, own: tuple[Entered, ...]) -> PC:
    """With every number but their `own` as the book makes it."""
    abilities = in_force(hero, book)
    stale = {name: getattr(BLANK, name) for name in as_on_a_sheet(hero.worked_out)}
    # Twice, since a bonus may be equal to a trait or a Proficiency that another has just changed.
    for _ in range(2):
        added = _added(hero, book, abilities)
        sums = _sums(hero, book, abilities, added)
        hero = replace(
            hero,
            **{name: number for name, number in (stale | as_on_a_sheet(sums)).items() if name not in own},
            bonuses={boost: added[boost] for boost in get_args(Boost) if added[boost]},
        )
    return replace(hero, weapons=_spellcasting(hero, book), entered=own, worked_out=sums if is_built(hero) else {})
