"""That the rules can play an option which the GM wrote, and a PC whose sheet was edited by hand."""

from collections.abc import Collection, Iterator
from typing import get_args

from gmscreen.engine.move import Refused
from gmscreen.engine.schema import WrongValue
from gmscreen.engine.words import listed, slug
from gmscreen.games.daggerheart.characters.entries.catalogue import NOUNS, features_of
from gmscreen.games.daggerheart.characters.entries.options import (
    Ability,
    Ancestry,
    Armor,
    Arms,
    Beastform,
    Class,
    Domain,
    DomainCard,
    Item,
    Option,
    Options,
)
from gmscreen.games.daggerheart.characters.weapons import read_damage
from gmscreen.games.daggerheart.rolls.dice import expression
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state.pc import PC, UNARMORED, Advancement


def check_dice(key: str, text: str) -> None:
    try:
        expression(text or "0")
    except Refused as refusal:
        raise WrongValue(key, f"is {text!r}, but must be a number or dice, such as 2d8+3") from refusal


def _check_added_dice(key: str, text: str) -> None:
    """A player is asked for the face of each."""
    check_dice(key, text)
    if any(sides < 0 for sides in expression(text or "0").dice):
        raise WrongValue(key, f"is {text!r}, but cannot take dice away; leave that to its text")


def check_one_die(key: str, text: str) -> None:
    try:
        read_damage(text)
        expression(text)
    except Refused as refusal:
        raise WrongValue(key, f"is {text!r}, but must be one die and any bonus, such as d8+2") from refusal


def check_option(key: str, entry: Option) -> None:
    if isinstance(entry, Arms | Beastform):
        check_one_die(f"{key}.damage", entry.damage)
    _check_ability(key, entry)
    ids = [slug(feature.name) for feature in features_of(entry)]
    for id_, feature in zip(ids, features_of(entry), strict=True):
        if not id_:
            raise WrongValue(f"{key}.features", "holds one with no name")
        _check_ability(f"{key}.features.{id_}", feature)
    match entry:
        case DomainCard() if entry.choices and not entry.choose:
            raise WrongValue(f"{key}.choose", "is missing, and must say how many of the choices are taken")
        case Class(domains=(first, second)) if first == second:
            raise WrongValue(f"{key}.domains", f"names {first} twice, but must name two domains")
        case Ancestry() if len(ids) != 2:
            raise WrongValue(f"{key}.features", f"holds {len(ids)}, but an ancestry has two, so that it can be mixed")
        case Armor() if entry.major > entry.severe:
            raise WrongValue(f"{key}.severe", f"is {entry.severe}, but must be at least major, which is {entry.major}")
        case Item():
            for track, dice in entry.clears.items():
                _check_added_dice(f"{key}.clears.{track}", dice or "none")


def _check_ability(key: str, ability: Ability) -> None:
    _check_added_dice(f"{key}.damage", ability.damage)
    if not ability.types:
        raise WrongValue(f"{key}.types", "must name phy, mag or both")
    if ability.uses > 1 and not ability.per:
        raise WrongValue(f"{key}.per", "is missing, and must say when its uses come back, such as rest")
    if ability.difficulty and not ability.roll:
        raise WrongValue(f"{key}.roll", "is missing, and must say what is rolled against its difficulty")
    if ability.choose > (offered := len(ability.choices)):
        raise WrongValue(f"{key}.choose", f"is {ability.choose}, but choices holds only {offered}")
    if any(major > severe for major, severe in ability.thresholds):
        raise WrongValue(f"{key}.thresholds", "must give Major and then Severe for each tier, as in [[9, 19]]")


def _stranger(id_: str, noun: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(id_[:40], list(known), 1) or [each for each in known if each.startswith(id_)][:3]
    return f"names {id_[:40]!r}, which is no {noun}" + f"; try {listed(close, 'or')}" * bool(close)


def doubts(book: Options, subclass: str) -> Iterator[str]:
    """About a homebrew subclass, once all the classes are read."""
    if (class_ := book.subclasses[subclass].class_) not in book.classes:
        yield f"subclasses.{subclass}.class {_stranger(class_, 'class', book.classes)}."


def check_character(key: str, hero: PC, book: Options) -> None:
    """By ids alone, so that opening a campaign parses no entry."""
    _known(f"{key}.subclass", book, "subclasses", *filter(None, [hero.subclass]))
    _known(f"{key}.ancestry", book, "ancestries", *hero.ancestry)
    _known(f"{key}.community", book, "communities", *filter(None, [hero.community]))
    _known(f"{key}.wears", book, "armors", *{hero.wears} - {"", UNARMORED})
    _known(f"{key}.beastform", book, "beastforms", *filter(None, [hero.beastform]))
    _known(f"{key}.loadout", book, "cards", *hero.loadout)
    _known(f"{key}.vault", book, "cards", *hero.vault)
    for id_, weapon in hero.weapons.items():
        _known(f"{key}.weapons.{id_}.gear", book, "weapons", *filter(None, [weapon.gear]))
    cards = hero.cards
    if twice := next((id_ for id_ in cards if cards.count(id_) > 1), ""):
        raise WrongValue(key, f"has {twice!r} twice, but a card is either in the loadout or in the vault")
    for advancement in hero.advancements:
        _check_advancement(f"{key}.advancements.on", advancement, book)


def _known(key: str, book: Options, kind: str, *ids: str) -> None:
    for id_ in ids:
        if id_ not in getattr(book, kind):
            raise WrongValue(key, _stranger(id_, NOUNS[kind], getattr(book, kind)))


def _check_advancement(key: str, advancement: Advancement, book: Options) -> None:
    on = advancement.on
    match advancement.what:
        case "traits" if not set(on) <= set(get_args(Trait)):
            raise WrongValue(key, f"must name two of {listed(get_args(Trait))}")
        case "multiclass" if len(on) != 2 or on[1] not in get_args(Domain):
            raise WrongValue(key, 'must name the subclass and domain of the second class, as in ["stalwart", "valor"]')
        case "multiclass" | "subclass":
            _known(key, book, "subclasses", *on[:1])
