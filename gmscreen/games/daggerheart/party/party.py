"""PCs joining, changing, arming and leaving."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, get_args

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import counted, listed, slug, titled
from gmscreen.games.daggerheart import facts
from gmscreen.games.daggerheart.creatures import change, is_creature, is_down
from gmscreen.games.daggerheart.fights.damage import DamageType, type_names
from gmscreen.games.daggerheart.fights.presence import forget
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.party.classes import CLASSES, FROM_A_CLASS, brought, entered, name_and_class, tier_of
from gmscreen.games.daggerheart.party.tracks import gain_fear
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state import MOST_PCS, PC, Weapon

MOST_PROFICIENCY = 6
MAY_BE_BLANK = {"player": "", "class": "", "evasion": None, "thresholds": None, "proficiency": None}
"""What a sheet can do without, and what it then holds."""


def add(move: Move, name: str, traits: Mapping[Trait, int], **sheet: Any) -> str:
    alone, class_ = name_and_class(name)
    if class_ and sheet.setdefault("class_", class_) == class_:
        name = alone
    campaign, id_ = move.campaign, slug(name)
    if is_creature(campaign, id_) or id_ in campaign.departed:
        raise Refused(f"Somebody already goes by {id_}. Add a second name to tell them apart.")
    need_a_seat(move)
    move.update(party=put(campaign.party, id_, _edited(move.content.frame.pc(name), traits, sheet)))
    move.record(facts.Joined(id_, name), "good")
    _need_proficiency(move, id_)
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
    hero, was_down = _edited(before, traits, sheet), is_down(move.campaign, move.content, pc)
    if (excess := hero.hp_marked - hero.hp) > 0:
        tracks.clear_hp(move, pc, excess)
    fitted = replace(
        hero,
        hp_marked=min(hero.hp_marked, hero.hp),
        stress_marked=min(hero.stress_marked, hero.stress),
        armor_marked=min(hero.armor_marked, hero.armor),
        hope=min(hero.hope, hero.most_hope),
    )
    changes = ", ".join(words for words in _parts(hero) if words not in _parts(before))
    move.update(party=put(move.campaign.party, pc, fitted))
    move.say(f"{before.name}'s sheet changes: {changes}." if changes else f"{hero.name}'s sheet is as it was.")
    if class_ := CLASSES.get(sheet.get("class_", "")):
        for name, label in zip(FROM_A_CLASS, ("Evasion", "HP"), strict=True):
            if name not in sheet and (kept := getattr(hero, name)) != (usual := getattr(class_, name)):
                move.say(f"{label} stays at {kept}, as it was entered. The class starts with {usual}.", "aside")
    if "weapons" in sheet:
        _need_proficiency(move, pc)
    if is_down(move.campaign, move.content, pc) and not was_down:
        tracks.fall(move, pc)


def _parts(hero: PC) -> list[str]:
    """All that can be edited, in words."""
    experiences = (f"{name} {bonus:+}" for name, bonus in hero.experiences.items())
    return [
        f"now called {hero.name}",
        f"played by {hero.player}" if hero.player else "no player",
        titled(hero.class_) or "no class",
        f"level {hero.level}",
        *(f"{trait.title()} {hero.traits.get(trait, 0):+}" for trait in get_args(Trait)),
        "no Evasion" if hero.evasion is None else f"Evasion {hero.evasion}",
        "thresholds {} and {}".format(*hero.thresholds) if hero.thresholds else "no thresholds",
        counted(hero.hp, "HP slot"),
        counted(hero.stress, "Stress slot"),
        counted(hero.armor, "Armor Slot"),
        f"Proficiency {hero.proficiency}" if hero.proficiency else "no Proficiency",
        counted(hero.scars, "scar"),
        f"resists {type_names(hero.resists) or 'nothing'}",
        f"immune to {type_names(hero.immune) or 'nothing'}",
        f"Experience in {listed(experiences)}" if hero.experiences else "no Experience",
        f"carries {listed(map(described, hero.weapons.values())) or 'no weapon'}",
    ]


def _edited(hero: PC, traits: Mapping[Trait, int], sheet: dict[str, Any]) -> PC:
    if sheet.keys() & {"class_", *FROM_A_CLASS}:
        given = {name: getattr(hero, name) for name in entered(hero)} | sheet
        own = tuple(name for name in FROM_A_CLASS if given.get(name) is not None)
        sheet = {**brought(hero, sheet.get("class_", "")), **sheet, "entered": own}
    return replace(hero, traits={**hero.traits, **traits}, **sheet)


def level_up(move: Move, pc: str) -> None:
    hero = move.campaign.party[pc]
    if hero.level == 10:
        raise Refused(f"{hero.name} is level 10, the highest.")
    level = hero.level + 1
    thresholds = hero.thresholds and (min(999, hero.thresholds[0] + 1), min(999, hero.thresholds[1] + 1))
    change(move, pc, level=level, thresholds=thresholds)
    move.announce(f"{hero.name} reaches level {level}; both thresholds rise by 1.", "good")
    if tier_of(level) > tier_of(hero.level):
        move.announce(f"Tier {tier_of(level)}, and a new Experience.", "good")
        _raise_proficiency(move, pc)
    elif level >= 5:
        move.say("Proficiency rises only if both advancements go to it.", "aside")


def level_up_all(move: Move, pcs: Sequence[str]) -> None:
    party = move.campaign.party
    highest = [pc for pc in pcs if party[pc].level == 10]
    if len(highest) == len(pcs):
        raise Refused("Everyone who is here is level 10, the highest.")
    for pc in pcs:
        if pc not in highest:
            level_up(move, pc)
    if highest:
        move.say(f"Passed over at level 10, the highest: {listed(party[pc].name for pc in highest)}.")


def _raise_proficiency(move: Move, pc: str) -> None:
    kept = move.campaign.party[pc].proficiency
    if kept is None:
        move.announce("Proficiency rises by 1.", "good")
    elif kept < MOST_PROFICIENCY:
        change(move, pc, proficiency=kept + 1)
        move.announce(f"Proficiency rises to {kept + 1}.", "good")
    else:
        move.announce(f"Proficiency stays at {kept}, the highest.")


def set_weapons(move: Move, pc: str, weapons: Mapping[str, Weapon]) -> None:
    change(move, pc, weapons=weapons)
    carried = listed(map(described, weapons.values())) or "no weapon"
    move.announce(f"{move.campaign.party[pc].name} carries {carried}.")
    _need_proficiency(move, pc)


def _need_proficiency(move: Move, pc: str) -> None:
    """A weapon cannot be rolled without it. It starts at 1, and rises with each tier."""
    hero = move.campaign.party[pc]
    if hero.weapons and hero.proficiency is None:
        change(move, pc, proficiency=tier_of(hero.level))
        move.announce(f"Proficiency is {tier_of(hero.level)}, as usual at level {hero.level}.")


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


def read_damage(text: str) -> str:
    """As the weapon tables print it, with no count of dice."""
    compact = "".join(text.lower().replace("−", "-").split()).rstrip(",;")
    found = re.fullmatch(r"1?(d[1-9][0-9]{0,2}(?:[+-][0-9]{1,3})?)", compact)
    if not found:
        raise Refused("A weapon deals one die and any bonus, such as d8+2. Proficiency adds the other dice.")
    return found[1]


def with_weapon(
    weapons: Mapping[str, Weapon],
    name: str,
    damage: str = "",
    trait: Trait | None = None,
    types: tuple[DamageType, ...] = (),
    instead_of: str = "",
) -> Mapping[str, Weapon]:
    """Adds a weapon, or changes what is given of the one with that name. One that replaces another takes its place."""
    id_ = slug(name)
    known = None if id_ == instead_of else weapons.get(id_)
    if not (known or damage):
        raise Refused(f"Say what damage {name} deals, such as d8+2.")
    old = known or Weapon(name, damage)
    new = replace(old, name=name, damage=damage or old.damage, trait=trait or old.trait, types=types or old.types)
    return put({id_ if key == instead_of else key: weapon for key, weapon in weapons.items()}, id_, new)


def described(weapon: Weapon) -> str:
    trait = f"{weapon.trait.title()}, " if weapon.trait else ""
    return f"{weapon.name} ({trait}{weapon.damage} {type_names(weapon.types)})"
