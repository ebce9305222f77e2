"""PCs joining, changing and leaving."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import counted, listed, slug, titled
from gmscreen.games.daggerheart import facts
from gmscreen.games.daggerheart.characters import rebuilding
from gmscreen.games.daggerheart.characters.numbers import ENTERED
from gmscreen.games.daggerheart.characters.weapons import described
from gmscreen.games.daggerheart.creatures import change, is_creature
from gmscreen.games.daggerheart.fights.damage import type_names
from gmscreen.games.daggerheart.fights.presence import forget
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party.classes import name_and_class
from gmscreen.games.daggerheart.party.tracks import gain_fear
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state import MOST_PCS
from gmscreen.games.daggerheart.state.pc import PC, Weapon

MAY_BE_BLANK: Mapping[str, object] = {
    **dict.fromkeys(("player", "class", "subclass", "community"), ""),
    "ancestry": (),
    **dict.fromkeys(ENTERED),
}
"""What a sheet can do without, and what it then holds."""


def add(move: Move, name: str, traits: Mapping[Trait, int], **sheet: Any) -> str:
    alone, class_ = name_and_class(name, move.content.classes)
    if class_ and sheet.setdefault("class_", class_) == class_:
        name = alone
    campaign, id_ = move.campaign, slug(name)
    if is_creature(campaign, id_) or id_ in campaign.departed:
        raise Refused(f"Somebody already goes by {id_}. Add a second name to tell them apart.")
    need_a_seat(move)
    blank = move.content.frame.pc(name)
    move.update(party=put(campaign.party, id_, _edited(move, blank, traits, sheet)))
    move.record(facts.Joined(id_, name), "good")
    _say_proficiency(move, id_, replace(blank, proficiency=sheet.get("proficiency")))
    if campaign.session == 1:
        gain_fear(move)
    return id_


def need_a_seat(move: Move) -> None:
    if len(move.campaign.party) >= MOST_PCS:
        raise Refused(f"A party holds at most {MOST_PCS} PCs.")


def edit(move: Move, pc: str, traits: Mapping[Trait, int], **sheet: Any) -> None:
    if not traits and not sheet:
        raise Refused("Say what to change on the sheet. Tab lists its parts.")
    before = move.campaign.party[pc]
    hero = _edited(move, before, traits, sheet)
    changes = ", ".join(words for words in _parts(hero) if words not in _parts(before))
    move.say(f"{before.name}'s sheet changes: {changes}." if changes else f"{hero.name}'s sheet is as it was.")
    for trait in (trait for trait in traits if trait in hero.bonuses):
        move.say(
            f"{trait.title()} is {traits[trait]:+} of their own, and {hero.trait(trait):+} as it is rolled.", "aside"
        )
    rebuilding.say_what_stays(move, before, hero)
    rebuilding.put_down(move, pc, hero)


def _parts(hero: PC) -> list[str]:
    """All that can be edited, in words."""
    experiences = (f"{name} {bonus:+}" for name, bonus in hero.experiences.items())
    return [
        f"now called {hero.name}",
        f"played by {hero.player}" if hero.player else "no player",
        titled(hero.class_) or "no class",
        titled(hero.subclass) or "no subclass",
        " and ".join(map(titled, hero.ancestry)) or "no ancestry",
        titled(hero.community) or "no community",
        f"level {hero.level}",
        *rebuilding.in_words(hero),
        counted(hero.scars, "scar"),
        f"resists {type_names(hero.resists) or 'nothing'}",
        f"immune to {type_names(hero.immune) or 'nothing'}",
        f"Experience in {listed(experiences)}" if hero.experiences else "no Experience",
        f"carries {listed(map(described, hero.weapons.values())) or 'no weapon'}",
    ]


def _edited(move: Move, hero: PC, traits: Mapping[Trait, int], sheet: dict[str, Any]) -> PC:
    changes = {**sheet, "traits": {**hero.traits, **traits}}
    class_ = sheet.get("class_", hero.class_)
    if subclass := move.content.subclasses.get(id_) if (id_ := sheet.get("subclass", hero.subclass)) else None:
        if "subclass" in sheet and not class_:
            changes["class_"] = subclass.class_
        elif "subclass" in sheet and class_ != subclass.class_:
            move.want(f"{subclass.name} is a subclass of the {titled(subclass.class_)}, not of the {titled(class_)}.")
        elif class_ not in (hero.class_, subclass.class_):
            changes["subclass"] = ""
    if len(sheet.get("ancestry", ())) > 2:
        raise Refused("A mixed ancestry takes its first feature from one ancestry, and its second from one other.")
    return rebuilding.rebuilt(hero, move.content, changes)


def set_weapons(move: Move, pc: str, weapons: Mapping[str, Weapon]) -> None:
    before = move.campaign.party[pc]
    carried = listed(map(described, weapons.values())) or "no weapon"
    move.announce(f"{before.name} carries {carried}.")
    rebuilding.rebuild(move, pc, weapons=weapons)


def _say_proficiency(move: Move, pc: str, before: PC) -> None:
    hero = move.campaign.party[pc]
    if hero.weapons and before.proficiency is None:
        move.announce(f"Proficiency is {hero.proficiency}, as usual at level {hero.level}.")


def set_experience(move: Move, pc: str, name: str, bonus: int, was: str = "") -> None:
    """One that is renamed keeps its place."""
    hero = move.campaign.party[pc]
    kept = {name if slug(known) == slug(was or name) else known: value for known, value in hero.experiences.items()}
    change(move, pc, experiences=put(kept, name, bonus) if bonus else without(kept, name))
    move.announce(f"{hero.name}'s Experience: {name} {bonus:+}." if bonus else f"{hero.name} gives up {name}.")


def depart(move: Move, pc: str, dead: bool = False) -> None:
    name = move.campaign.party[pc].name
    give_up_seat(move, pc, fate="dead" if dead else "retired")
    move.record((facts.Died if dead else facts.Retired)(pc, name), "banner" if dead else "plain")


def give_up_seat(move: Move, pc: str, **why: object) -> None:
    """The sheet is kept whole, with `why` written on it."""
    hero = replace(move.campaign.party[pc], away=False, **why)
    forget(move, pc)
    move.update(party=without(move.campaign.party, pc), departed=put(move.campaign.departed, pc, hero))


def come_back(move: Move, pc: str) -> None:
    need_a_seat(move)
    hero = replace(move.campaign.departed[pc], fate=None)
    move.update(party=put(move.campaign.party, pc, hero), departed=without(move.campaign.departed, pc))
    move.record(facts.Rejoined(pc, hero.name), "good")
