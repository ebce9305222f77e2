"""What a PC carries: loot, consumables, spare gear and gold."""

from collections.abc import Mapping

from gmscreen.engine.move import Count, Refused, put, without
from gmscreen.engine.words import counted, listed, slug
from gmscreen.games.daggerheart.characters.entries.options import Option, Options
from gmscreen.games.daggerheart.characters.rebuilding import rebuild
from gmscreen.games.daggerheart.creatures import change
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.state.pc import MOST_GOLD, PC

CARRIED_KINDS = ("consumables", "items", "weapons", "armors")
MOST_OF_A_CONSUMABLE = 5
MOST_OF_A_THING = 999
MOST_THINGS = 100
GOLD_ON_A_SHEET = 199
"""A chest, nine bags and nine handfuls."""


def kind_carried(book: Options, id_: str) -> str:
    """Empty for what is not in the book."""
    return next((kind for kind in CARRIED_KINDS if id_ in getattr(book, kind)), "")


def entry_of(book: Options, item: str) -> Option | None:
    """None for something that was only typed."""
    return getattr(book, kind)[item] if (kind := kind_carried(book, item)) else None


def as_typed(name: str) -> str:
    """A player's own name for a thing, never spelt as an id, since that would hand over the GM's entry."""
    if name != slug(name):
        return name
    return name.title() if name.title() != name else f"{name}."


def item_name(book: Options, item: str) -> str:
    return entry.name if (entry := entry_of(book, item)) else item


def with_more(items: Mapping[str, int], item: str, more: int) -> dict[str, int]:
    count = min(MOST_OF_A_THING, items.get(item, 0) + more)
    return put(items, item, count) if count > 0 else without(items, item)


def why_not_item(hero: PC, book: Options, item: str, count: int) -> str:
    """What keeps them from carrying so many, if anything does."""
    if item in book.consumables and count > MOST_OF_A_CONSUMABLE:
        return f"A PC carries at most {MOST_OF_A_CONSUMABLE} of each consumable."
    if kind := book.items[item].only_one if item in book.items else "":
        alike = [book.items[id_].name for id_ in hero.items if id_ in book.items and book.items[id_].only_one == kind]
        if alike or count > 1:
            return f"A PC carries only one {kind}" + (f", and {hero.name} has the {alike[0]}." if alike else ".")
    return ""


def count_item(move: Move, pc: str, item: str, count: Count) -> None:
    hero, name = move.campaign.party[pc], item_name(move.content, item)
    had = hero.items.get(item, 0)
    if not had and count.number <= 0:
        raise Refused(f"{hero.name} carries no {name}.")
    now = count.applied(had, MOST_OF_A_THING, f"{hero.name}'s count of {name}")
    if now > MOST_OF_A_THING or (not had and len(hero.items) >= MOST_THINGS):
        raise Refused(f"A sheet holds {MOST_THINGS} different things, and {MOST_OF_A_THING} of each.")
    if now > had and (reason := why_not_item(hero, move.content, item, now)):
        move.want(reason)
    many = f" ×{now}" * (now > 1 or had > 1)
    move.announce(f"{hero.name} carries {name}{many}." if now else f"{hero.name} no longer carries {name}.")
    rebuild(move, pc, items=with_more(hero.items, item, now - had))


def gold_words(handfuls: int) -> str:
    parts = (("chest", handfuls // 100), ("bag", handfuls // 10 % 10), ("handful", handfuls % 10))
    return listed(counted(number, noun) for noun, number in parts if number) or "no gold"


def count_gold(move: Move, pc: str, count: Count) -> None:
    hero = move.campaign.party[pc]
    gold = hero.gold + count.number if count.relative else count.number
    if gold < 0:
        raise Refused(f"That takes {gold_words(-count.number)}, and {hero.name} has {gold_words(hero.gold)}.")
    if gold > MOST_GOLD:
        raise Refused(f"Gold runs from 0 to {MOST_GOLD} handfuls.")
    if gold > max(GOLD_ON_A_SHEET, hero.gold):
        move.want(f"A sheet holds at most {gold_words(GOLD_ON_A_SHEET)}. The rest has to be spent or stored.")
    change(move, pc, gold=gold)
    moved = f"{'gains' if count.number > 0 else 'spends'} {gold_words(abs(count.number))}, and now "
    words = f"{gold_words(gold)}{' of gold' * bool(gold)}"
    move.announce(f"{hero.name} {moved * bool(count.relative and count.number)}has {words}.")
