"""The cards, features and items that a PC can use: what each costs, and how many uses are left."""

from collections.abc import Iterable

from gmscreen.engine.move import Refused
from gmscreen.engine.words import counted, listed
from gmscreen.games.daggerheart.characters.abilities import Held, held, in_force, of_entry
from gmscreen.games.daggerheart.characters.entries.options import Ability, DomainCard, Item, Options, Period
from gmscreen.games.daggerheart.state.pc import PC

USED_WHOLE = ("cards", "items", "consumables")
"""Any other kind of entry only lists features."""
COMES_BACK: dict[Period, str] = {
    "scene": "the next scene",
    "rest": "a rest",
    "long-rest": "a long rest",
    "session": "the next session",
}


def is_active(ability: Ability) -> bool:
    """Whether the screen has anything to pay, count or roll for it."""
    gives = isinstance(ability, Item) and (ability.clears or ability.gives_hope)
    return bool(ability.hope or ability.stress or ability.armor or ability.per or ability.roll or gives)


def is_a_grimoire(thing: Held) -> bool:
    """A card that does nothing but hold its spells."""
    card = thing.entry
    return thing.is_a_spell and thing.ability is card and bool(card.features) and not is_active(card)


def _by_id(things: Iterable[Held]) -> dict[str, Held]:
    """A feature that shares a name with something else is known by its source as well."""
    things = [each for each in things if each.ability is not each.entry or each.kind in USED_WHOLE]
    entries = {each.id for each in things if each.ability is each.entry}
    found: dict[str, Held] = {}
    for each in things:
        taken = each.ability is not each.entry and (each.id in entries or found.get(each.id, each) != each)
        id_ = f"{each.source}-{each.id}" if taken else each.id
        found.setdefault(id_, each._replace(id=id_))
    return found


def at_hand(hero: PC, book: Options) -> dict[str, Held]:
    """All that they could name, in the order of a character sheet."""
    return _by_id(each for each in held(hero, book) if each.ability.paid != "on-every-hit")


def usable(hero: PC, book: Options) -> list[Held]:
    """What is worth a button: whatever has a cost, a limit or a roll, and every consumable."""
    things = (each for each in at_hand(hero, book).values() if "a-beastform" not in each.ability.allows)
    return [each for each in things if is_active(each.ability) or each.kind == "consumables"]


def of_entries(book: Options, kind: str, ids: Iterable[str]) -> dict[str, Held]:
    return _by_id(each for id_ in ids for each in of_entry(book, kind, id_))


def find(hero: PC, book: Options, id_: str) -> Held | None:
    """Their own, or else any card, spell or item of the book's."""
    if own := at_hand(hero, book).get(id_) or of_entries(book, "cards", hero.vault).get(id_):
        return own
    others = (of_entries(book, kind, getattr(book, kind)).get(id_) for kind in USED_WHOLE)
    return next(filter(None, others), None)


def named(hero: PC, book: Options, id_: str) -> Held:
    if thing := find(hero, book, id_):
        return thing
    raise Refused(f"{hero.name} has no card, feature or item called “{id_}”.")


def cost_words(ability: Ability) -> str:
    """Empty for what is free."""
    costs = [f"{ability.hope} Hope"] * bool(ability.hope) + [f"{ability.stress} Stress"] * bool(ability.stress)
    costs += [counted(ability.armor, "Armor Slot")] * bool(ability.armor)
    when = {"always": "", "on-a-success": " on a success", "on-every-hit": " for every hit"}[ability.paid]
    return f"{listed(costs)}{when}" if costs else ""


def most_uses(hero: PC, book: Options, thing: Held) -> int | None:
    """None where there is no limit."""
    if not thing.ability.per:
        return None
    each = thing.ability.uses + sum(other.ability.more_uses.get(thing.id, 0) for other in in_force(hero, book))
    return each * (hero.items.get(thing.source, 1) if thing.kind == "items" else 1)


def uses_left(hero: PC, book: Options, thing: Held) -> int | None:
    most = most_uses(hero, book, thing)
    return None if most is None else max(0, most - spent(hero, thing))


def spent(hero: PC, thing: Held) -> int:
    return hero.used.get(thing.ability.per, ()).count(thing.id) if thing.ability.per else 0


def uses_words(hero: PC, book: Options, thing: Held) -> str:
    """Empty where there is no limit."""
    if thing.kind == "consumables":
        return f"{hero.items.get(thing.source, 0)} left"
    if not (per := thing.ability.per):
        return ""
    left, most = uses_left(hero, book, thing), most_uses(hero, book, thing)
    if not left:
        return f"used until {COMES_BACK[per]}"
    period = per.replace("-", " ")
    return f"once per {period}" if most == 1 else f"{left} of {most} uses left this {period}"


def terms(hero: PC, book: Options, thing: Held) -> str:
    """Its cost and its uses, as in `1 Hope, once per rest`."""
    return ", ".join(filter(None, [cost_words(thing.ability), uses_words(hero, book, thing)]))


def why_not_held(hero: PC, book: Options, thing: Held) -> str:
    if (own := at_hand(hero, book).get(thing.id)) and own.source == thing.source:
        return ""
    if thing.kind != "cards":
        return f"{hero.name} carries no {thing.entry.name}."
    if thing.source in hero.vault:
        return f"{thing.entry.name} is in {hero.name}'s vault."
    return f"{hero.name} does not have the card {thing.entry.name}."


def why_not_now(hero: PC, book: Options, thing: Held) -> str:
    """What stands in the way of something that they have, its cost aside."""
    ability, entry = thing.ability, thing.entry
    if ability.when != "always" and all(each.ability != ability for each in in_force(hero, book)):
        if ability.when == "four-of-its-domain":
            domain = f" {entry.domain.title()}" if isinstance(entry, DomainCard) else ""
            return f"{ability.name} needs four{domain} cards in {hero.name}'s loadout."
        return f"{ability.name} works only while {hero.name} wears {'no ' * (ability.when == 'unarmored')}armor."
    if hero.beastform and thing.is_a_spell:
        return f"{hero.name} cannot cast a card's spell while in a Beastform."
    if ability.per and not uses_left(hero, book, thing):
        return f"{hero.name} has no use of {ability.name} left until {COMES_BACK[ability.per]}."
    return ""


def why_unaffordable(hero: PC, ability: Ability) -> str:
    if hero.hope < ability.hope:
        return f"{ability.name} costs {ability.hope} Hope, and {hero.name} has {hero.hope}."
    if (room := hero.stress - hero.stress_marked) < ability.stress:
        return f"{ability.name} costs {ability.stress} Stress, and {hero.name} has room for {room}."
    if (room := hero.armor - hero.armor_marked) < ability.armor:
        return f"{ability.name} costs {counted(ability.armor, 'Armor Slot')}, and {hero.name} has {room} to mark."
    return ""
