"""Making a PC from the book in one move. Made again, it replaces those choices and doubles nothing."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gmscreen.engine.move import without
from gmscreen.engine.phones import Told
from gmscreen.engine.words import listed, slug, titled
from gmscreen.games.daggerheart.characters import abilities, rebuilding
from gmscreen.games.daggerheart.characters.entries.catalogue import name_in
from gmscreen.games.daggerheart.characters.entries.options import Options
from gmscreen.games.daggerheart.characters.growing import dues
from gmscreen.games.daggerheart.characters.growing.advancing import want
from gmscreen.games.daggerheart.characters.kit import gear, inventory, loadout
from gmscreen.games.daggerheart.creatures import change
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import party
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state.pc import PC

SPREAD = (2, 1, 1, 0, 0, -1)
KIT = ("Torch", "50 feet of rope", "Basic supplies")
NEW_EXPERIENCE = 2


class Plan(NamedTuple):
    subclass: str
    ancestry: tuple[str, ...]
    community: str
    traits: Mapping[Trait, int]
    weapons: Sequence[str]
    wears: str
    potion: str
    keepsake: str
    experiences: Sequence[str]
    """Any bonus from a feature goes to the first."""
    cards: Sequence[str]


def is_blank(hero: PC) -> bool:
    """Whether nobody has entered more than a name, a class and a level."""
    return not (hero.traits or hero.entered or hero.experiences or hero.weapons or hero.thresholds or hero.loadout)


def why_not_build(hero: PC) -> str:
    """Level 1 choices would wipe out what later levels have added."""
    untouched = not hero.advancements and any(due.level == 2 and due.advancements for due in hero.due)
    return "" if hero.level == 1 or untouched or is_blank(hero) else f"{hero.name}'s sheet has grown since level 1."


def build(move: Move, pc: str, plan: Plan) -> None:
    before, book, start = move.campaign.party[pc], move.content, len(move.events)
    want(move, why_not_build(before))
    if gear.is_rolling(move.campaign, pc):
        raise Told(f"{before.name}'s roll is still open, and has to be settled first.")
    party.edit(
        move,
        pc,
        plan.traits,
        class_=book.subclasses[plan.subclass].class_,
        **{name: getattr(plan, name) for name in ("subclass", "ancestry", "community")},
        **_less_the_last_plan(before, book, plan),
    )
    for reason in _faults(move.campaign.party[pc], book, plan):
        want(move, reason)
    for id_ in (*plan.weapons, plan.wears):
        if id_ not in gear.equipped(move.campaign.party[pc]):
            gear.equip(move, pc, id_)
    for id_ in plan.cards:
        if id_ not in move.campaign.party[pc].cards:
            loadout.take(move, pc, id_)
    hero = move.campaign.party[pc]
    carried = {slug(item) for item in hero.items}
    keepsake = inventory.as_typed(plan.keepsake) if move.by and plan.keepsake else plan.keepsake
    new = {item: 1 for item in (*KIT, plan.potion, keepsake) if item and slug(item) not in carried}
    experiences = _experiences(hero, book, plan.experiences)
    rebuilding.rebuild(move, pc, items={**hero.items, **new}, gold=max(1, hero.gold), experiences=experiences)
    change(move, pc, due=dues.all_missed(move.campaign.party[pc]))
    # The sheet is told once, and not as it stood after each step.
    move.events[start:] = [event for event in move.events[start:] if event.fact]
    _tell(move, pc, before)


def _less_the_last_plan(hero: PC, book: Options, plan: Plan) -> dict[str, object]:
    """Whatever a new PC chooses goes. What was typed in or won since stays."""
    starting = {id_ for id_ in gear.equipped(hero) if getattr(inventory.entry_of(book, id_), "tier", 0) == 1}
    keepsakes = (item for each in book.classes.values() for item in each.items)
    items = without(hero.items, *keepsakes)
    if hero.subclass and hero.cards and plan.potion not in items:
        for potion in (id_ for id_ in hero.items if id_ in book.consumables and book.consumables[id_].starting):
            items = inventory.with_more(items, potion, -1)
    return {
        "weapons": {key: each for key, each in hero.weapons.items() if each.gear not in starting},
        "wears": "" if hero.wears in starting else hero.wears,
        "items": items,
        "loadout": (),
        "vault": (),
        "chosen": {},
    }


def _faults(hero: PC, book: Options, plan: Plan) -> list[str]:
    """`hero` has the plan's class and heritage."""
    arms = [book.weapons[id_] for id_ in plan.weapons]
    count = dues.STARTING_CARDS + hero.bonuses.get("cards", 0)
    hands = sum(each.hands for each in arms) <= gear.HANDS or abilities.allows(hero, book, "any-burden")
    tiers = {book.armors[plan.wears].tier, *(each.tier for each in arms)}
    slots, levels = [each.slot for each in arms], [book.cards[id_].level for id_ in plan.cards]
    checks = {
        "The traits are +2, +1, +1, 0, 0 and -1, in any order.": sorted(plan.traits.values()) == sorted(SPREAD),
        "Choose a primary weapon, and at most one secondary.": slots in (["primary"], ["primary", "secondary"]),
        "A two-handed weapon leaves no hand for a secondary one.": hands,
        "A new PC's weapons and armor are of tier 1.": tiers == {1},
        "The two Experiences need different names.": len({*map(slug, plan.experiences)}) == dues.STARTING_EXPERIENCES,
        f"{hero.name} starts with {count} domain cards of level 1.": levels == [1] * count,
    }
    return [
        *(reason for reason, holds in checks.items() if not holds),
        *(gear.why_not_gear(hero, book, id_) for id_ in plan.weapons),
        *(loadout.why_not_card(hero, book, id_) for id_ in plan.cards),
    ]


def _experiences(hero: PC, book: Options, names: Sequence[str]) -> dict[str, int]:
    """They replace a starting pair. A lone one was a gift, and stays."""
    more = sum(each.ability.experience for each in abilities.held(hero, book))
    old = list(hero.experiences.items())
    kept = old[dues.STARTING_EXPERIENCES :] if len(old) >= dues.STARTING_EXPERIENCES else old
    new = {name: NEW_EXPERIENCE + more * (name == names[0]) for name in names}
    return new | {name: bonus for name, bonus in kept if slug(name) not in map(slug, names)}


def _tell(move: Move, pc: str, before: PC) -> None:
    hero, book = move.campaign.party[pc], move.content
    heritage = f"{book.communities[hero.community].name} {'-'.join(book.ancestries[id_].name for id_ in hero.ancestry)}"
    move.announce(
        f"{hero.name} is made: {heritage} {titled(hero.class_)} ({book.subclasses[hero.subclass].name}).", "good"
    )
    cards = (name_in(book, "cards", id_) for id_ in hero.cards)
    move.say(f"Cards: {listed(cards)}. Gear: {listed(inventory.item_name(book, id_) for id_ in gear.equipped(hero))}.")
    move.say(f"Experiences: {listed(f'{name} {bonus:+}' for name, bonus in hero.experiences.items())}.")
    move.say(f"{listed(rebuilding.in_words(hero))}.", "aside")
    move.fold([len(move.events) - 1])
    rebuilding.say_what_stays(move, before, hero)
    if hero.due:
        dues.say_what_is_left(move, pc)
