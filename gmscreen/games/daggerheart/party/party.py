"""PCs joining, changing, arming and leaving."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import counted, listed, slug, titled
from gmscreen.games.daggerheart import facts
from gmscreen.games.daggerheart.characters import dues, rebuilding
from gmscreen.games.daggerheart.characters.numbers import ENTERED, MOST_PROFICIENCY, entered
from gmscreen.games.daggerheart.creatures import change, is_creature
from gmscreen.games.daggerheart.fights.damage import DamageType, type_names
from gmscreen.games.daggerheart.fights.presence import forget
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party.classes import name_and_class, tier_of
from gmscreen.games.daggerheart.party.tracks import gain_fear
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state import MOST_PCS, PC, Weapon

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


def level_up(move: Move, pc: str) -> None:
    if not move.by and move.campaign.party[pc].went_up == move.campaign.session:
        move.want(_gone_up(move, [pc]))
    _gain_a_level(move, pc)
    dues.say_what_is_left(move, pc)


def _gone_up(move: Move, pcs: Sequence[str]) -> str:
    who = listed(f"{move.campaign.party[pc].name} (level {move.campaign.party[pc].level})" for pc in pcs)
    return f"{who} went up already, from {'their phones' if pcs[1:] else 'their phone'}."


def _ahead(move: Move, pcs: Sequence[str]) -> list[str]:
    """Those whose players have taken the level that the party is about to get, and not merely caught up."""
    party = move.campaign.party
    if others := [party[pc].level for pc in pcs if not party[pc].went_up]:
        return [pc for pc in pcs if party[pc].went_up and party[pc].level > min(others)]
    return [pc for pc in pcs if party[pc].went_up == move.campaign.session]


def _gain_a_level(move: Move, pc: str) -> None:
    """Numbers that were entered rise too, as they would on paper."""
    hero = move.campaign.party[pc]
    if hero.level == 10:
        raise Refused(f"{hero.name} is level 10, the highest.")
    level, own = hero.level + 1, entered(hero, move.content)
    new_tier = tier_of(level) > tier_of(hero.level)
    raised: dict[str, Any] = {"level": level, "due": dues.on_reaching(hero, level)}
    raised["went_up"] = move.campaign.session if move.by else 0
    if hero.thresholds and "thresholds" in own:
        raised["thresholds"] = tuple(min(999, threshold + 1) for threshold in hero.thresholds)
    if hero.proficiency and "proficiency" in own:
        raised["proficiency"] = min(MOST_PROFICIENCY, hero.proficiency + new_tier)
    now = rebuilding.put_down(move, pc, rebuilding.rebuilt(hero, move.content, raised))
    if now.thresholds and now.worked_out:
        move.announce(
            "{} reaches level {}, with thresholds {} and {}.".format(hero.name, level, *now.thresholds), "good"
        )
    else:
        move.announce(f"{hero.name} reaches level {level}; both thresholds rise by 1.", "good")
    if new_tier:
        move.announce(f"Tier {tier_of(level)}, and a new Experience.", "good")
        if now.proficiency and now.proficiency == hero.proficiency:
            move.announce(f"Proficiency stays at {now.proficiency}, the highest.")
        else:
            move.announce(f"Proficiency rises {f'to {now.proficiency}' if now.proficiency else 'by 1'}.", "good")


def level_up_all(move: Move, pcs: Sequence[str]) -> None:
    party = move.campaign.party
    highest = [pc for pc in pcs if party[pc].level == 10]
    if len(highest) == len(pcs):
        raise Refused("Everyone who is here is level 10, the highest.")
    rising = [pc for pc in pcs if pc not in highest]
    if (ahead := _ahead(move, rising)) == rising:
        move.want(_gone_up(move, ahead))
        ahead = []
    for pc in ahead:
        change(move, pc, went_up=0)
    if ahead:
        move.say(f"Passed over: {_gone_up(move, ahead)}")
    rising = [pc for pc in rising if pc not in ahead]
    for pc in rising:
        _gain_a_level(move, pc)
    dues.say_what_is_left(move, *rising)
    if highest:
        move.say(f"Passed over at level 10, the highest: {listed(party[pc].name for pc in highest)}.")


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
