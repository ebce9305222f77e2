"""Using a card, a feature or an item: paying its cost, and counting the use until a rest."""

from collections.abc import Iterable

from gmscreen.engine.cards import Offer, RefusedWith
from gmscreen.engine.move import Refused, Wanting, put, without
from gmscreen.engine.words import counted, listed
from gmscreen.games.daggerheart.characters.abilities import Held
from gmscreen.games.daggerheart.characters.entries.options import Ability, Item, Period
from gmscreen.games.daggerheart.characters.kit.inventory import with_more
from gmscreen.games.daggerheart.characters.kit.uses import (
    COMES_BACK,
    at_hand,
    is_a_grimoire,
    spent,
    uses_left,
    why_not_held,
    why_not_now,
    why_unaffordable,
)
from gmscreen.games.daggerheart.creatures import change, keep_result, need_awake, on_paper
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.rolls.dice import expression
from gmscreen.games.daggerheart.state.asks import Settled

_TRACKS = {"hp": "HP", "stress": "Stress", "armor": "Armor"}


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
        move.announce(f"{name} {words} until {COMES_BACK[per]}.", "aside")
    if thing.kind == "consumables" and (had := hero.items.get(thing.source)):
        change(move, pc, items=with_more(hero.items, thing.source, -1))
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
