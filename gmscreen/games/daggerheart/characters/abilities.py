"""What a PC has from the book."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.characters.entries.options import Ability, Domain, DomainCard, Option, Options
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state.pc import PC

OF_FEATURES = ("classes", "subclasses", "ancestries", "communities")
"""The kinds of entry that a sheet lists under Features."""


class Held(NamedTuple):
    """An ability, and the entry that gives it."""

    id: str
    ability: Ability
    kind: str
    source: str
    entry: Option

    @property
    def is_a_spell(self) -> bool:
        return isinstance(self.entry, DomainCard) and self.entry.type != "ability"


class SecondClass(NamedTuple):
    subclass: str
    domain: str


def second_class(hero: PC) -> SecondClass | None:
    return next((SecondClass(*each.on) for each in hero.advancements if each.what == "multiclass"), None)


def subclasses(hero: PC) -> dict[str, int]:
    """How many cards they have of each: the foundation, then the specialization, then the mastery."""
    second = second_class(hero)
    upgrades = [each.on[0] if each.on else hero.subclass for each in hero.advancements if each.what == "subclass"]
    return {id_: 1 + upgrades.count(id_) for id_ in (hero.subclass, second and second.subclass) if id_}


def domains(hero: PC, book: Options) -> Sequence[Domain]:
    """Those of their first class."""
    return book.classes[hero.class_].domains if hero.class_ in book.classes else ()


def reach(hero: PC, book: Options, level: int) -> dict[str, int]:
    """The highest card of each of their domains at that level. A second class's domain opens at half the pace."""
    second = second_class(hero)
    return ({second.domain: -(-level // 2)} if second else {}) | dict.fromkeys(map(str, domains(hero, book)), level)


def spellcast_trait(hero: PC, book: Options) -> Trait | None:
    """One who has two may choose, and so takes the higher."""
    known = (book.subclasses[id_].spellcast for id_ in subclasses(hero) if id_ in book.subclasses)
    return max(filter(None, known), key=hero.trait, default=None)


def of_entry(book: Options, kind: str, id_: str) -> list[Held]:
    """An entry and its features. One that is not in the book has none."""
    if not id_ or (entry := getattr(book, kind).get(id_)) is None:
        return []
    return [Held(id_, entry, kind, id_, entry), *_features(entry.features, kind, id_, entry)]


def _features(features: Sequence[Ability], kind: str, source: str, entry: Option) -> list[Held]:
    return [Held(slug(feature.name), feature, kind, source, entry) for feature in features]


def held(hero: PC, book: Options) -> list[Held]:
    """All that they have at hand, in the order of a character sheet."""
    permanent = [id_ for id_ in hero.vault if id_ in book.cards and book.cards[id_].permanent]
    # A beast holds no weapon.
    wielded = [] if hero.beastform else [weapon.gear for weapon in hero.weapons.values()]
    entries = {
        "communities": [hero.community],
        "beastforms": [hero.beastform],
        "cards": [*hero.loadout, *permanent],
        "weapons": wielded,
        "armors": [hero.wears],
        "items": hero.items,
        "consumables": hero.items,
    }
    others = (each for kind, ids in entries.items() for id_ in ids for each in of_entry(book, kind, id_))
    return [*_of_classes(hero, book), *_of_ancestry(hero, book), *others]


def _of_classes(hero: PC, book: Options) -> Iterator[Held]:
    yield from of_entry(book, "classes", hero.class_)
    if (first := book.classes.get(hero.class_)) and first.hope_feature:
        yield from _features([first.hope_feature], "classes", hero.class_, first)
    for id_, cards in subclasses(hero).items():
        if subclass := book.subclasses.get(id_):
            if id_ != hero.subclass:
                yield from of_entry(book, "classes", subclass.class_)
            yield from of_entry(book, "subclasses", id_)
            for features in (subclass.specialization, subclass.mastery)[: cards - 1]:
                yield from _features(features, "subclasses", id_, subclass)


def _of_ancestry(hero: PC, book: Options) -> list[Held]:
    each = [of_entry(book, "ancestries", id_) for id_ in hero.ancestry]
    return [*each[0][1:2], *each[1][2:3]] if len(each) == 2 else [held for one in each for held in one]


def in_force(hero: PC, book: Options) -> list[Held]:
    """Those whose bonuses hold now."""
    armored = hero.wears in book.armors if hero.wears else False
    in_loadout = [book.cards[id_].domain for id_ in hero.loadout if id_ in book.cards]

    def holds(each: Held) -> bool:
        if each.ability.when == "four-of-its-domain":
            return isinstance(each.entry, DomainCard) and in_loadout.count(each.entry.domain) >= 4
        return each.ability.when in ("always", "armored" if armored else "unarmored")

    return list(filter(holds, held(hero, book)))


def allows(hero: PC, book: Options, what: str) -> bool:
    return any(what in each.ability.allows for each in in_force(hero, book))
