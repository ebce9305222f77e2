"""Wielding the book's weapons, and wearing its armor."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.characters.abilities import allows, spellcast_trait
from gmscreen.games.daggerheart.characters.entries.options import Options
from gmscreen.games.daggerheart.characters.kit.inventory import item_name, with_more
from gmscreen.games.daggerheart.characters.rebuilding import rebuild
from gmscreen.games.daggerheart.characters.weapons import described
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party.classes import tier_of
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import SentRoll
from gmscreen.games.daggerheart.state.pc import PC, UNARMORED, Weapon

HANDS = 2


def equipped(hero: PC) -> list[str]:
    """The ids of the book's gear that they wield and wear."""
    return [id_ for id_ in (*(each.gear for each in hero.weapons.values()), hero.wears) if id_ not in ("", UNARMORED)]


def why_not_gear(hero: PC, book: Options, id_: str) -> str:
    """What keeps them from equipping it, if anything does."""
    if id_ == UNARMORED:
        return ""
    arms = book.weapons.get(id_)
    gear = arms or book.armors[id_]
    if gear.tier > tier_of(hero.level):
        return f"{gear.name} is tier {gear.tier}, and {hero.name} is tier {tier_of(hero.level)}."
    if arms and arms.magic and hero.subclass in book.subclasses and not spellcast_trait(hero, book):
        return f"{gear.name} is a magic weapon, and {hero.name} has no Spellcast trait."
    return ""


def is_rolling(campaign: Campaign, pc: str) -> bool:
    """A roll that waits was made with what they held then."""
    roll = campaign.roll
    return bool(asks.waiting(campaign, SentRoll, pc) or (roll and pc in roll.rollers))


def need_no_roll(move: Move, pc: str) -> None:
    if is_rolling(move.campaign, pc):
        raise Refused(f"{move.campaign.party[pc].name}'s roll is still open. Settle it or discard it first.")


def equip(move: Move, pc: str, id_: str) -> None:
    need_no_roll(move, pc)
    hero = move.campaign.party[pc]
    if id_ in (*equipped(hero), hero.wears):
        what = "no armor on" if id_ == UNARMORED else f"{item_name(move.content, id_)} equipped"
        raise Refused(f"{hero.name} has {what} already.")
    if reason := why_not_gear(hero, move.content, id_):
        move.want(reason)
    if id_ in move.content.weapons:
        _wield(move, pc, id_)
    else:
        _wear(move, pc, id_)


def unequip(move: Move, pc: str, id_: str) -> None:
    need_no_roll(move, pc)
    hero = move.campaign.party[pc]
    if id_ == hero.wears:
        _wear(move, pc, UNARMORED)
    else:
        weapons = {key: each for key, each in hero.weapons.items() if each.gear != id_}
        rebuild(move, pc, weapons=weapons, items=_stowed(move, hero, [id_]))


def _stowed(move: Move, hero: PC, gear: Sequence[str], taken_out: str = "") -> dict[str, int]:
    items = with_more(hero.items, taken_out, -1)
    for id_ in gear:
        items = with_more(items, id_, 1)
    if gear:
        move.announce(f"{hero.name} puts {listed(item_name(move.content, id_) for id_ in gear)} with their items.")
    return items


def _wear(move: Move, pc: str, id_: str) -> None:
    hero = move.campaign.party[pc]
    move.announce(f"{hero.name} wears {'no armor' if id_ == UNARMORED else move.content.armors[id_].name}.")
    old = [hero.wears] if hero.wears not in ("", UNARMORED) else []
    rebuild(move, pc, wears=id_, items=_stowed(move, hero, old, id_))
    now = move.campaign.party[pc]
    if marked := now.armor_marked + now.armor_set_aside:
        move.announce(f"Marked Armor Slots ({marked}) stay marked until they are repaired.")


def displaced(hero: PC, book: Options, id_: str) -> list[str]:
    """The gear that has to be put away to wield this weapon."""
    new, any_burden = book.weapons[id_], allows(hero, book, "any-burden")
    held = {each.gear: book.weapons[each.gear] for each in hero.weapons.values() if each.gear in book.weapons}
    return [
        gear for gear, old in held.items() if old.slot == new.slot or (old.hands + new.hands > HANDS and not any_burden)
    ]


def _wield(move: Move, pc: str, id_: str) -> None:
    hero, book = move.campaign.party[pc], move.content
    arms, away = book.weapons[id_], displaced(hero, book, id_)
    trait = spellcast_trait(hero, book) if arms.trait == "spellcast" else arms.trait
    weapon = printed = Weapon(arms.name, arms.damage, trait, arms.types, id_)
    if typed := hero.weapons.get(id_):
        weapon = replace(typed, trait=typed.trait or trait, gear=id_)
    move.announce(f"{hero.name} wields {described(weapon)}.")
    if replace(weapon, name=arms.name) != printed:
        move.say(f"Its numbers stay as they were entered. The book has {described(printed)}.", "aside")
    kept = {key: each for key, each in hero.weapons.items() if each.gear not in away}
    rebuild(move, pc, weapons=_in_order(hero, book, put(kept, id_, weapon)), items=_stowed(move, hero, away, id_))


def _in_order(hero: PC, book: Options, weapons: Mapping[str, Weapon]) -> dict[str, Weapon]:
    """An attack is made with the first, so a beast's own comes before the primary weapon, and the secondary last."""

    def place(key: str) -> tuple[bool, int]:
        arms = book.weapons.get(weapons[key].gear)
        return key != hero.beastform, 1 if arms is None else 0 if arms.slot == "primary" else 2

    return {key: weapons[key] for key in sorted(weapons, key=place)}
