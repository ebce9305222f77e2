"""Taking advancements, and giving them back when a level is lost."""

from collections.abc import Sequence
from typing import Any, cast

from msgspec.structs import replace

from gmscreen.engine.move import Wanting
from gmscreen.engine.phones import Told
from gmscreen.engine.words import listed, titled
from gmscreen.games.daggerheart.characters import abilities
from gmscreen.games.daggerheart.characters.entries.catalogue import name_in
from gmscreen.games.daggerheart.characters.entries.options import Options
from gmscreen.games.daggerheart.characters.growing import boxes, dues
from gmscreen.games.daggerheart.characters.kit import loadout
from gmscreen.games.daggerheart.characters.numbers import ENTERED, LIMITS, entered
from gmscreen.games.daggerheart.characters.rebuilding import rebuild
from gmscreen.games.daggerheart.creatures import change
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party.classes import tier_of
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.pc import PC, Advance, Advancement, Due

_TO_NAME = {
    "traits": "two different traits",
    "experiences": "two different Experiences",
    "multiclass": "the subclass, and then the domain",
    "card": "the card",
    "subclass": "the subclass",
}


class Illegal(Wanting, Told):
    """It speaks only of the PC's own sheet and the players' half of the book, so their phone may hear it."""


def want(move: Move, reason: str) -> None:
    if reason and not move.anyway:
        raise Illegal(reason)


def advance(move: Move, pc: str, what: Advance, on: Sequence[str], choose: Sequence[str] = ()) -> None:
    hero, book = move.campaign.party[pc], move.content
    want(move, boxes.why_closed(hero, what))
    on = _spent_on(hero, what, on)
    want(move, boxes.why_not_on(hero, book, what, on))
    level = boxes.next_advancement(hero).level
    taken = Advancement(what, level, boxes.tier_for(hero, book, what, on, level), on)
    move.announce(f"{hero.name} takes {in_words(taken, book)}.", "good")
    if what == "subclass" and on == (hero.subclass,):
        # So that it follows a change of subclass.
        taken = replace(taken, on=())
    left = dues.ticked_off(hero, "advancements", boxes.BOXES[what].takes)
    rebuild(move, pc, advancements=(*hero.advancements, taken), due=left, **_on_the_sheet(hero, book, taken, +1))
    if (cards := move.campaign.party[pc].bonuses.get("cards", 0) - hero.bonuses.get("cards", 0)) > 0:
        due = next((each for each in left if each.level == level), Due(level))
        change(move, pc, due=dues.with_due(left, replace(due, cards=due.cards + cards)))
    if what == "card" and on:
        loadout.take(move, pc, on[0], choose)
    dues.say_what_is_left(move, pc)


def _spent_on(hero: PC, what: Advance, on: Sequence[str]) -> tuple[str, ...]:
    """A subclass or a card need not be named by a PC who keeps theirs on paper."""
    if what == "subclass" and not on and len(open_ := boxes.unfinished_subclasses(hero)) == 1:
        return (*open_,)
    on_paper = {"card": not hero.cards, "subclass": not hero.subclass}
    count = 0 if on_paper.get(what) and not on else boxes.BOXES[what].names
    if not len(on) == len({*on}) == count:
        raise Told(f"For {boxes.BOXES[what].words}, name {_TO_NAME.get(what, 'nothing more')}.")
    return (*on,)


def in_words(taken: Advancement, book: Options) -> str:
    match taken.what, taken.on:
        case "traits", traits if traits:
            return f"+1 to {listed(map(titled, traits))}"
        case "experiences", names if names:
            return f"+1 to the Experiences {listed(names)}"
        case "subclass", [subclass]:
            return f"the next card of {name_in(book, 'subclasses', subclass)}"
        case "multiclass", [subclass, domain]:
            return f"a second class, with {name_in(book, 'subclasses', subclass)} and the {titled(domain)} domain"
    return boxes.BOXES[taken.what].words


def _on_the_sheet(hero: PC, book: Options, taken: Advancement, by: int) -> dict[str, Any]:
    """What is rubbed out and written again, as on paper. The book's numbers follow by themselves."""
    match taken.what:
        case "traits":
            own = cast("dict[str, int]", hero.traits)
            return {"traits": {**own, **{trait: own.get(trait, 0) + by for trait in taken.on}}}
        case "experiences":
            return {"experiences": {name: n + by * (name in taken.on) for name, n in hero.experiences.items()}}
        case "hp" | "stress" | "evasion" | "proficiency" as number if number in entered(hero, book):
            least, most = LIMITS[number]
            return {number: max(least, min(most, getattr(hero, number) + by))}
    return {}


def recount(move: Move, pc: str, missed: bool) -> None:
    hero = move.campaign.party[pc]
    lost = (due for due in hero.due if due.level > hero.level)
    now = (*(dues.all_missed(hero) if missed else ()), *lost)
    if now == hero.due:
        raise Told(f"{hero.name} has missed nothing." if missed else f"{hero.name} has nothing to choose.")
    change(move, pc, due=now)
    dues.say_what_is_left(move, pc)


def follow(move: Move, before: Campaign) -> None:
    for pc, hero in move.campaign.party.items():
        was = before.party.get(pc, hero)
        if hero.level < was.level:
            _lower_what_was_typed(move, pc, was)
        if any(each.level > hero.level for each in hero.advancements):
            _give_back(move, pc, was, hero)
        elif hero.due and hero is not was and (hero.due, hero.advancements) == (was.due, was.advancements):
            dues.follow(move, pc, was)


def _lower_what_was_typed(move: Move, pc: str, was: PC) -> None:
    """Only for levels that are on record, since one that was typed in raised nothing."""
    hero = move.campaign.party[pc]
    recorded = {each.level for each in was.due} | {each.level for each in was.advancements}
    lost = [level for level in recorded if hero.level < level <= was.level]
    tiers = sum(tier_of(level) > tier_of(level - 1) for level in lost)
    changes: dict[str, Any] = {}
    if lost and hero.thresholds and "thresholds" in hero.entered and hero.thresholds == was.thresholds:
        changes["thresholds"] = tuple(max(1, threshold - len(lost)) for threshold in hero.thresholds)
    if tiers and hero.proficiency and "proficiency" in hero.entered and hero.proficiency == was.proficiency:
        changes["proficiency"] = max(1, hero.proficiency - tiers)
    if changes:
        rebuild(move, pc, **changes)


def _give_back(move: Move, pc: str, was: PC, edited: PC) -> None:
    """What the same move typed in is taken as meant. Cards and Experiences that the lost levels gave are kept."""
    hero = lowered = move.campaign.party[pc]
    lost, book = [each for each in hero.advancements if each.level > hero.level], move.content
    changes: dict[str, Any] = {"advancements": tuple(each for each in hero.advancements if each not in lost)}
    for each in lost:
        changes |= _on_the_sheet(lowered, book, each, -1)
        lowered = replace(lowered, **changes)
    for name in changes.keys() - {"advancements"}:
        now, before = getattr(edited, name), getattr(was, name)
        if name not in ENTERED:
            changes[name] |= {key: number for key, number in now.items() if before.get(key) != number}
        elif now != before:
            del changes[name]
    kept = {due.level: replace(due, cards=min(1, due.cards)) for due in hero.due}
    changes["due"] = tuple(
        sorted(({each.level: Due(each.level) for each in lost} | kept).values(), key=lambda d: d.level)
    )
    move.say(f"Back at level {hero.level}, {hero.name} gives up {listed(in_words(each, book) for each in lost)}.")
    rebuild(move, pc, **changes)
    for card in (each.on[0] for each in lost if each.what == "card" and each.on):
        if card in hero.cards:
            loadout.give_up(move, pc, card)
    hero = move.campaign.party[pc]
    reach = boxes.cards_in_reach(replace(hero, loadout=(), vault=()), book, hero.level)
    if abilities.domains(hero, book) and (high := [id_ for id_ in hero.cards if id_ not in reach]):
        names = listed(name_in(book, "cards", id_) for id_ in high)
        move.say(f"They keep {names}, though now out of their reach.", "aside")
