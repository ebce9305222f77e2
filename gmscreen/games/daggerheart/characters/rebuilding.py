"""Changing what a PC is made of, and what follows for their numbers."""

from typing import Any, get_args

from msgspec.structs import replace

from gmscreen.engine.move import put
from gmscreen.engine.words import counted, listed
from gmscreen.games.daggerheart.characters import numbers
from gmscreen.games.daggerheart.characters.entries.options import Options
from gmscreen.games.daggerheart.characters.remembering import for_each_pc
from gmscreen.games.daggerheart.creatures import is_down
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.party.classes import tier_of
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state.pc import MOST_SLOTS, PC, Entered


def rebuild(move: Move, pc: str, **changes: Any) -> None:
    """Every change to a PC's class, level, cards or gear goes through here. It says which numbers moved."""
    before = move.campaign.party[pc]
    hero = put_down(move, pc, _marks_kept(before, rebuilt(before, move.content, changes)))
    known = in_words(before)
    if not (before.proficiency or hero.weapons):
        # The Proficiency that their level implied is no news until it has dice to count.
        known.append(number_in_words("proficiency", tier_of(before.level)))
    if moved := [words for words in in_words(hero) if words not in known]:
        move.announce(f"{hero.name} now has {listed(moved)}.")
    say_what_stays(move, before, hero)


def _marks_kept(before: PC, hero: PC) -> PC:
    """Taking armor or a shield off and putting it on again repairs nothing."""
    if hero.armor == before.armor:
        return hero
    marks = hero.armor_marked + hero.armor_set_aside
    marked = min(marks, hero.armor, hero.armor_marked + max(0, hero.armor - before.armor))
    return replace(hero, armor_marked=marked, armor_set_aside=min(MOST_SLOTS, marks - marked))


def rebuilt(hero: PC, book: Options, changes: dict[str, Any]) -> PC:
    """A number among the changes is entered, and None hands one back to the book."""
    given = {name: getattr(hero, name) for name in numbers.entered(hero, book)} | changes
    own = tuple(name for name in numbers.ENTERED if given.get(name) is not None)
    blanked = {name: getattr(numbers.BLANK, name) for name in numbers.ENTERED if changes.get(name, 0) is None}
    after = numbers.reworked(replace(hero, **changes | blanked), book, own)
    # With nothing but a class to go by, what is rubbed out stays empty.
    emptied = {name: None for name, blank in blanked.items() if blank is None and "class_" not in changes}
    return after if numbers.is_built(after) else replace(after, **emptied)


def put_down(move: Move, pc: str, hero: PC) -> PC:
    """Writes a sheet whose tracks may have shrunk."""
    was_down = is_down(move.campaign, move.content, pc)
    if (excess := hero.hp_marked - hero.hp) > 0:
        tracks.clear_hp(move, pc, excess)
    fitted = replace(
        hero,
        hp_marked=min(hero.hp_marked, hero.hp),
        stress_marked=min(hero.stress_marked, hero.stress),
        armor_marked=min(hero.armor_marked, hero.armor),
        hope=min(hero.hope, hero.most_hope),
    )
    move.update(party=put(move.campaign.party, pc, fitted))
    if is_down(move.campaign, move.content, pc) and not was_down:
        tracks.fall(move, pc)
    return fitted


@for_each_pc
def _is_stale(hero: PC, book: Options) -> bool:
    return bool(hero.worked_out or numbers.is_built(hero)) and rebuilt(hero, book, {}) != hero


def catch_up(move: Move) -> None:
    """After a hand edit, or a change to homebrew that somebody has."""
    for pc, hero in move.campaign.party.items():
        if _is_stale(pc, hero, move.content):
            rebuild(move, pc)


def number_in_words(name: Entered, number: Any) -> str:
    match name:
        case "evasion":
            return "no Evasion" if number is None else f"Evasion {number}"
        case "thresholds":
            return "thresholds {} and {}".format(*number) if number else "no thresholds"
        case "proficiency":
            return f"Proficiency {number}" if number else "no Proficiency"
    return counted(number, {"hp": "HP slot", "stress": "Stress slot", "armor": "Armor Slot"}[name])


def in_words(hero: PC) -> list[str]:
    order: tuple[Entered, ...] = ("evasion", "hp", "stress", "armor", "proficiency", "thresholds")
    return [
        *(f"{trait.title()} {hero.trait(trait):+}" for trait in get_args(Trait)),
        *(number_in_words(name, getattr(hero, name)) for name in order),
    ]


def say_what_stays(move: Move, before: PC, hero: PC) -> None:
    was, now = numbers.worked_out(before, move.content), numbers.worked_out(hero, move.content)
    for name, usual in now.items():
        kept = getattr(hero, name)
        if kept == getattr(before, name) and usual not in (kept, was.get(name)):
            words, instead = number_in_words(name, kept), number_in_words(name, usual)
            move.say(f"{hero.name} keeps {words}, as entered. The book gives {instead}.", "aside")
