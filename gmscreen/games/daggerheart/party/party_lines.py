"""Lines for PCs, and for the counts that adversaries share with them."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Count, Refused, put, without
from gmscreen.engine.registry import ANYWAY, Topic, arg, option, optional
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.characters.entries import option_picks
from gmscreen.games.daggerheart.characters.growing import levelling
from gmscreen.games.daggerheart.characters.numbers import MOST_PROFICIENCY
from gmscreen.games.daggerheart.characters.weapons import read_damage, with_weapon
from gmscreen.games.daggerheart.fights.damage import DamageType
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import absence, party, tracks
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.rolls.roll_lines import experiences
from gmscreen.games.daggerheart.state.pc import MOST_SLOTS, Weapon

PARTY = Topic("The party")


def _read_thresholds(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,3})[/,]([0-9]{1,3})", text)
    if not found or not 0 < int(found[1]) <= int(found[2]):
        raise Refused("Thresholds are Major and then Severe, such as 7/14.")
    return int(found[1]), int(found[2])


THRESHOLDS = option("thresholds", Kind("thresholds", _read_thresholds), "Major/Severe, as in 7/14")
RESISTANCES = (
    option("resists", picks.DAMAGE_TYPES, "damage that is halved"),
    option("immune", picks.DAMAGE_TYPES, "damage that is ignored"),
)
_DAMAGE = Kind("damage", read_damage)
_WEAPON_TRAIT = kinds.one_of("trait", picks.TRAITS)
_TYPES = Pick("damage type", kinds.fixed([Choice("physical", value="phy"), Choice("magic", value="mag")])).several()
_WEAPON = Pick(
    "weapon",
    lambda context: (
        [
            Choice(id_, weapon.name, weapon.damage)
            for id_, weapon in context.campaign.party[context.args["pc"]].weapons.items()
        ]
        if "pc" in context.args
        else []
    ),
    "They carry none.",
)
_SHEET = (
    option("class", option_picks.CLASS, "fills in Evasion and HP"),
    option("subclass", option_picks.SUBCLASS, "their subclass"),
    option("ancestry", option_picks.ANCESTRY, "their ancestry, or two for a mixed one"),
    option("community", option_picks.COMMUNITY, "their community"),
    option("level", kinds.number("level", 1, 10), "their level"),
    option("evasion", kinds.number("Evasion", 0, 99, range(8, 19)), "their Evasion"),
    THRESHOLDS,
    option("armor", kinds.number("Armor Score", 0, MOST_SLOTS), "Armor Slots"),
    *(
        option(trait, kinds.number("trait", -9, 20, ["+2", "+1", "0", "-1", "+3"]), f"their {trait.title()}")
        for trait in picks.TRAITS
    ),
    option("hp", kinds.number("number of HP slots", 1, MOST_SLOTS), "HP slots"),
    option("stress", kinds.number("number of Stress slots", 1, MOST_SLOTS), "Stress slots"),
    *RESISTANCES,
    option("player", kinds.name("player"), "who plays them"),
    option("proficiency", kinds.number("Proficiency", 1, MOST_PROFICIENCY), "how many damage dice"),
    option("weapon", kinds.name("weapon"), "a weapon's name"),
    option("damage", _DAMAGE, "the weapon's, as in d8+2"),
    option("damage-type", _TYPES, "the weapon's"),
    option("weapon-trait", _WEAPON_TRAIT, "what the weapon attacks with"),
)


def without_none(sheet: dict[str, Any]) -> dict[str, Any]:
    """`resists=none` is how a line gives an empty list."""
    return sheet | {key: tuple(t for t in sheet[key] if t != "none") for key in ("resists", "immune") if key in sheet}


def _traits(sheet: dict[str, Any]) -> dict[Trait, int]:
    return {trait: sheet.pop(trait) for trait in picks.TRAITS if trait in sheet}


def _armed(sheet: dict[str, Any], carried: Mapping[str, Weapon]) -> dict[str, Any]:
    """The sheet, with its options for a weapon made into the weapons that the PC then carries."""
    name, dropped = sheet.pop("weapon", ""), sheet.pop("drop", "")
    damage, trait, types = sheet.pop("damage", ""), sheet.pop("weapon_trait", None), sheet.pop("damage_type", ())
    if name:
        return sheet | {"weapons": with_weapon(carried, name, damage, trait, types, instead_of=dropped)}
    if damage or trait or types:
        raise Refused("Say which weapon that is for, by its name.")
    return sheet | {"weapons": without(carried, dropped)} if dropped else sheet


@PARTY.command("pc add", "Add a PC. Only the name is needed", arg("name", kinds.name()), *_SHEET)
def add(move: Move, name: str, **sheet: Any) -> None:
    party.add(move, name, _traits(sheet), **_armed(without_none(sheet), {}))


@PARTY.command("pc form", "Enter a new PC on a form, or change one", optional("pc", picks.PC), query=True)
def form(move: Move, pc: str = "") -> Card:
    from gmscreen.games.daggerheart.party.pc_form import pc_form

    campaign = move.campaign
    # Said now, and not after the whole form has been filled in.
    if campaign.roll:
        raise Refused(f"{campaign.party[campaign.roll.pc].name}'s roll is still open. Settle it or discard it first.")
    if not pc:
        party.need_a_seat(move)
    opened = pc_form(PARTY["pc add"], campaign.settings, move.content, pc, campaign.party.get(pc))
    return Card(
        opened.title, [["On the screen, this opens a form. The lines pc add and pc edit do the same."]], form=opened
    )


@PARTY.command(
    "pc edit",
    "Change a PC's sheet",
    arg("pc", picks.PC),
    *_SHEET,
    option("name", kinds.name(), "the id stays the same"),
    option("scars", kinds.number("number of scars", 0, 5), "how many scars they bear"),
    option("drop", _WEAPON, "a weapon to take away"),
    option(
        "blank",
        kinds.one_of("entry", [*party.MAY_BE_BLANK, "weapon-trait"]).several(),
        "what to rub out, or to leave to the book",
    ),
    option("was", _WEAPON, "a weapon to change; what is not given stays"),
    option("major", kinds.number("threshold", 1, 999), "the Major threshold alone"),
    option("severe", kinds.number("threshold", 1, 999), "the Severe threshold alone"),
)
def edit(move: Move, pc: str, blank: tuple[str, ...] = (), was: str = "", **sheet: Any) -> None:
    hero = move.campaign.party[pc]
    sheet |= {
        "class_" if name == "class" else name: empty for name, empty in party.MAY_BE_BLANK.items() if name in blank
    }
    if sheet.keys() & {"major", "severe"}:
        major, severe = sheet.get("thresholds") or hero.thresholds or (0, 0)
        sheet["thresholds"] = _read_thresholds(f"{sheet.pop('major', major)}/{sheet.pop('severe', severe)}")
    carried = hero.weapons
    if was:
        old = carried[was]
        name = sheet.setdefault("weapon", old.name)
        if slug(name) in carried.keys() - {was}:
            raise Refused(f"{hero.name} carries another weapon called {name}.")
        kept = put(carried, was, replace(old, trait=None)) if "weapon-trait" in blank else carried
        carried = {slug(name) if id_ == was else id_: each for id_, each in kept.items()}
    elif "weapon-trait" in blank:
        raise Refused("Say which weapon loses its trait, as in was=bow.")
    party.edit(move, pc, _traits(sheet), **_armed(without_none(sheet), carried))


@PARTY.command(
    "pc arm",
    "Give a PC a weapon, or change one",
    arg("pc", picks.PC),
    arg("name", kinds.name("weapon")),
    arg("damage", _DAMAGE),
    option("trait", _WEAPON_TRAIT, "what it attacks with"),
    option("type", _TYPES, "physical unless you say"),
)
def arm(
    move: Move, pc: str, name: str, damage: str, trait: Trait | None = None, type: tuple[DamageType, ...] = ()
) -> None:
    party.set_weapons(move, pc, with_weapon(move.campaign.party[pc].weapons, name, damage, trait, type))


@PARTY.command("pc disarm", "Take a weapon from a PC", arg("pc", picks.PC), arg("weapon", _WEAPON))
def disarm(move: Move, pc: str, weapon: str) -> None:
    party.set_weapons(move, pc, without(move.campaign.party[pc].weapons, weapon))


@PARTY.command("pc level", "A PC gains a level, or all who are here do", arg("pc", picks.PC_OR_ALL), ANYWAY)
def level(move: Move, pc: str | tuple[str, ...]) -> None:
    if isinstance(pc, tuple):
        levelling.level_up_all(move, pc)
    else:
        levelling.level_up(move, pc)


PARTY.command("pc away", "A PC sits out while their player is absent", arg("pc", picks.PC))(absence.go_away)
PARTY.command("pc retire", "A PC leaves the party; the sheet is kept", arg("pc", picks.PC))(party.depart)


def _gone(context: picks.Context) -> list[Choice]:
    campaign = context.campaign
    return [
        *(Choice(id_, hero.name, picks.AWAY) for id_, hero in campaign.party.items() if hero.away),
        *(Choice(id_, hero.name, hero.fate or "") for id_, hero in campaign.departed.items()),
    ]


GONE = Pick("PC", _gone, "Nobody is away, and nobody has left.")


@PARTY.command(
    "pc return",
    "A PC comes back; with no name, all who are away do",
    optional("pc", GONE, ask=lambda context: len(_gone(context)) == len(context.campaign.departed) > 0),
)
def come_back(move: Move, pc: str = "") -> None:
    campaign = move.campaign
    if pc in campaign.departed:
        party.come_back(move, pc)
    elif away := [id_ for id_, hero in campaign.party.items() if hero.away and pc in ("", id_)]:
        absence.come_back(move, *away)
    else:
        raise Refused("Nobody is away. Name the PC who is to rejoin the party." if campaign.departed else GONE.none)


@PARTY.command(
    "experience",
    "Give a PC an Experience, at +2 unless you say; 0 removes it",
    arg("pc", picks.PC),
    arg("name", kinds.name("Experience")),
    option("bonus", kinds.number("bonus", 0, 20), "what it adds to a roll"),
    option("was", Pick("Experience", experiences, "They have none."), "one to rename; it keeps its bonus"),
)
def experience(move: Move, pc: str, name: str, bonus: int | None = None, was: str = "") -> None:
    known = move.campaign.party[pc].experiences
    if bonus is None and name != was and (found := re.fullmatch(r"(.+?),? \+([0-9]{1,2})", name)):
        name, bonus = found[1], int(found[2])
    if was and slug(name) in {slug(each) for each in known if each != was}:
        raise Refused(f"{move.campaign.party[pc].name} has another Experience called {name}.")
    party.set_experience(move, pc, name, known.get(was, 2) if bonus is None else bonus, was)


@PARTY.command("hope", "Set or change a PC's Hope", arg("pc", picks.PC), arg("count", kinds.COUNT))
def hope(move: Move, pc: str, count: Count) -> None:
    tracks.count_hope(move, pc, count)


PARTY.command("stress", "Set or change marked Stress", arg("who", picks.WHO), arg("count", kinds.COUNT))(
    tracks.count_stress
)
PARTY.command("hp", "Set or change marked HP", arg("who", picks.WHO), arg("count", kinds.COUNT))(tracks.count_hp)

PARTY.command("armor", "Set or change marked Armor Slots", arg("pc", picks.PC), arg("count", kinds.COUNT))(
    tracks.count_armor
)
