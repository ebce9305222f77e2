"""Using a card, a feature or an item: its cost, and the uses that are left until a rest."""

from collections.abc import Iterable

from gmscreen.engine.cards import Offer, RefusedWith
from gmscreen.engine.move import Refused, Wanting, put, without
from gmscreen.engine.words import counted, listed
from gmscreen.games.daggerheart.characters.abilities import Held, held, in_force, of_entry
from gmscreen.games.daggerheart.characters.options import Ability, DomainCard, Item, Options, Period
from gmscreen.games.daggerheart.creatures import change, keep_result, need_awake, on_paper
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.rolls.dice import expression
from gmscreen.games.daggerheart.state import PC, Settled

_USED_WHOLE = ("cards", "items", "consumables")
"""Any other kind of entry only lists features."""
_TRACKS = {"hp": "HP", "stress": "Stress", "armor": "Armor"}
_COMES_BACK: dict[Period, str] = {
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
    book = thing.ability
    return isinstance(book, DomainCard) and book.type != "ability" and bool(book.features) and not is_active(book)


def _by_id(things: Iterable[Held]) -> dict[str, Held]:
    """A feature that shares a name with something else is known by its source as well."""
    things = [each for each in things if each.ability is not each.entry or each.kind in _USED_WHOLE]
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
    others = (of_entries(book, kind, getattr(book, kind)).get(id_) for kind in _USED_WHOLE)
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
        return f"used until {_COMES_BACK[per]}"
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
    if hero.beastform and isinstance(entry, DomainCard) and entry.type != "ability":
        return f"{hero.name} cannot cast a card's spell while in a Beastform."
    if ability.per and not uses_left(hero, book, thing):
        return f"{hero.name} has no use of {ability.name} left until {_COMES_BACK[ability.per]}."
    return ""


def why_unaffordable(hero: PC, ability: Ability) -> str:
    if hero.hope < ability.hope:
        return f"{ability.name} costs {ability.hope} Hope, and {hero.name} has {hero.hope}."
    if (room := hero.stress - hero.stress_marked) < ability.stress:
        return f"{ability.name} costs {ability.stress} Stress, and {hero.name} has room for {room}."
    if (room := hero.armor - hero.armor_marked) < ability.armor:
        return f"{ability.name} costs {counted(ability.armor, 'Armor Slot')}, and {hero.name} has {room} to mark."
    return ""


def need_ready(move: Move, pc: str, thing: Held) -> None:
    hero = move.campaign.party[pc]
    if not move.anyway and (lack := why_not_held(hero, move.content, thing)):
        recall = Offer("R", f"recall {thing.entry.name}", f"pc recall {pc} {thing.source}")
        raise RefusedWith(Wanting(lack), recall) if thing.source in hero.vault else Wanting(lack)
    if hindrance := why_not_now(hero, move.content, thing):
        move.want(hindrance)


def afford(move: Move, pc: str, ability: Ability) -> None:
    if not on_paper(move.campaign, pc) and (lack := why_unaffordable(move.campaign.party[pc], ability)):
        move.want(lack)


def pay(move: Move, pc: str, ability: Ability) -> None:
    """As much as they have, since the GM may have let it go ahead anyway."""
    hero = move.campaign.party[pc]
    if ability.hope:
        tracks.lose_hope(move, pc, ability.hope, "spend")
    room = ability.stress if on_paper(move.campaign, pc) else hero.stress - hero.stress_marked
    if stress := min(ability.stress, room):
        tracks.mark_stress(move, pc, stress)
    if ability.armor:
        _mark_armor(move, pc, ability.armor)


def _mark_armor(move: Move, pc: str, amount: int) -> None:
    """Below zero, it clears them."""
    hero, verb = move.campaign.party[pc], "mark" if amount > 0 else "clear"
    if on_paper(move.campaign, pc):
        move.announce(f"Tell {hero.name}: {verb} {counted(abs(amount), 'Armor Slot')}.")
        return
    marked = max(0, min(hero.armor, hero.armor_marked + amount))
    change(move, pc, armor_marked=marked)
    slots = counted(abs(marked - hero.armor_marked), "Armor Slot")
    move.announce(f"{hero.name} {verb}s {slots} ({marked} of {hero.armor} marked).")


def count(move: Move, pc: str, thing: Held) -> None:
    """One use of what has a limit, or one of a consumable."""
    hero, name = move.campaign.party[pc], thing.ability.name
    if per := thing.ability.per:
        change(move, pc, used=put(hero.used, per, (*hero.used.get(per, ()), thing.id)))
        left = uses_left(move.campaign.party[pc], move.content, thing)
        words = f"has {counted(left, 'use')} left" if left else "is used"
        move.announce(f"{name} {words} until {_COMES_BACK[per]}.", "aside")
    if thing.kind == "consumables" and (had := hero.items.get(thing.source)):
        items = put(hero.items, thing.source, had - 1) if had > 1 else without(hero.items, thing.source)
        change(move, pc, items=items)
        move.announce(f"{hero.name} has {had - 1} left." if had > 1 else "That was the last one.", "aside")


def use(move: Move, pc: str, thing: Held, on: str = "") -> None:
    """With no roll, or with one that has succeeded already. `on` is whoever gets what an item gives."""
    hero, ability = move.campaign.party[pc], thing.ability
    if is_a_grimoire(thing):
        spells = listed((each.name for each in thing.entry.features), "or")
        raise Refused(f"Name one of the spells on {ability.name}: {spells}.")
    need_ready(move, pc, thing)
    need_awake(move, pc)
    afford(move, pc, ability)
    move.announce(f"{hero.name} uses {ability.name}{f' on {move.campaign.party[on].name}' if on else ''}.")
    pay(move, pc, ability)
    if isinstance(ability, Item):
        _give(move, pc, on or pc, ability)
    count(move, pc, thing)


def _give(move: Move, user: str, pc: str, item: Item) -> None:
    for track, amount in item.clears.items():
        dice = expression(amount)
        if dice.dice:
            move.foresee(f"Rolls {amount}. If they rolled it, add dice= and the number on the die.", "aside")
        rolled = dice.roll(move.roll)
        if dice.dice:
            move.announce(f"The {amount} comes to {rolled.total}.", "aside")
            clears = f"clears {rolled.total} {_TRACKS[track]}"
            gift = f"for {move.campaign.party[pc].name}, {clears}" if pc != user else clears
            keep_result(move, user, Settled(f"{item.name}: {amount}", gift, rolled.total))
        if track == "armor":
            _mark_armor(move, pc, -max(0, rolled.total))
        else:
            (tracks.clear_hp if track == "hp" else tracks.clear_stress)(move, pc, max(0, rolled.total))
    if item.gives_hope:
        tracks.gain_hope(move, pc, item.gives_hope)


def give_back(move: Move, pc: str, thing: Held) -> None:
    """A use that was counted by mistake, with what it cost."""
    hero, ability = move.campaign.party[pc], thing.ability
    if not (ability.per and spent(hero, thing)):
        raise Refused(f"No use of {ability.name} is counted against {hero.name}.")
    kept = list(hero.used[ability.per])
    kept.remove(thing.id)
    change(move, pc, used=put(hero.used, ability.per, tuple(kept)) if kept else without(hero.used, ability.per))
    move.announce(f"{hero.name} gets back a use of {ability.name}.", "good")
    if ability.hope:
        tracks.gain_hope(move, pc, ability.hope)
    if ability.stress:
        tracks.clear_stress(move, pc, ability.stress)
    if ability.armor:
        _mark_armor(move, pc, -ability.armor)


def renew(move: Move, pcs: Iterable[str], *periods: Period) -> None:
    for pc in pcs:
        hero = move.campaign.party[pc]
        if back := {id_ for period in periods for id_ in hero.used.get(period, ())}:
            change(move, pc, used=without(hero.used, *periods))
            if names := [each.ability.name for id_, each in at_hand(hero, move.content).items() if id_ in back]:
                move.announce(f"{hero.name} can use {listed(names)} again.", "good")
                move.fold([-1])
