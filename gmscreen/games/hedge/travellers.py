"""Who travels, and the numbers that come of their traits."""

from typing import Any

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import fresh_id, slug, titled
from gmscreen.games.hedge import facts
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.state import (
    ATTRIBUTES,
    MENTAL_SKILLS,
    MOST_TRAVELLERS,
    SKILLS,
    C,
    Campaign,
    Kind,
    Play,
    Trait,
    Traveller,
)

WILLPOWER_DICE = 3
_FIRST_EDITION_CLARITY = (7, 10)
_DERIVED: dict[str, tuple[Trait, Trait, int]] = {
    "speed": ("strength", "dexterity", 5),
    "initiative": ("dexterity", "composure", 0),
    "willpower": ("resolve", "composure", 0),
    "clarity": ("wits", "composure", 0),
}


def change(move: Play[C], pc: str, **changes: Any) -> Traveller:
    changed = replace(move.campaign.party[pc], **changes)
    move.update(party=put(move.campaign.party, pc, changed))
    return changed


def add(move: Play[C], name: str, kind: Kind = "changeling", **sheet: Any) -> str:
    party = move.campaign.party
    if sum(map(move.campaign.travels, party)) >= MOST_TRAVELLERS:
        raise Refused(f"The screen keeps {MOST_TRAVELLERS} travellers at most. Remove one first.")
    pc = fresh_id(slug(name), {*party, "hedge"})
    move.update(party=put(party, pc, Traveller(name, "mortal", wyrd=0, clarity=0, max_clarity=0)))
    move.record(facts.JoinedTravellers(name))
    edit(move, pc, kind=kind, **sheet)
    return pc


def edit(move: Play[C], pc: str, **sheet: Any) -> None:
    """Clarity and Willpower come as (now, maximum or None). What is not given follows the Attributes that are."""
    if sheet.get("kind", move.campaign.party[pc].kind) != move.campaign.party[pc].kind:
        _become(move, pc, sheet["kind"])
    traits = {trait: sheet.pop(key) for trait in (*ATTRIBUTES, *SKILLS) if (key := trait.replace("-", "_")) in sheet}
    traveller = change(move, pc, traits={**move.campaign.party[pc].traits, **traits})
    for name, (first, second, more) in _DERIVED.items():
        fixed = name == "clarity" and (move.campaign.edition == 1 or traveller.kind != "changeling")
        if name not in sheet and not fixed and traits.keys() & {first, second}:
            working = Working(name.title(), traveller.dots(first), first.title())
            working = working.plus(traveller.dots(second), second.title()).plus(more, "for anyone")
            move.say(f"{working}.", "aside")
            sheet[name] = working.value
            if name in ("clarity", "willpower"):
                spent = getattr(traveller, f"max_{name}") - getattr(traveller, name)
                sheet[name] = (max(0, working.value - spent), working.value)
    for name in sheet.keys() & {"clarity", "willpower"}:
        now, most = sheet[name]
        sheet[name] = now
        sheet[f"max_{name}"] = max(now, getattr(traveller, f"max_{name}")) if most is None else most
    move.say(summary(change(move, pc, **sheet)))


def _become(move: Play[C], pc: str, kind: Kind) -> None:
    was = move.campaign.party[pc]
    whole = was.dots("wits") + was.dots("composure")
    now, most = _FIRST_EDITION_CLARITY if move.campaign.edition == 1 else (whole, whole)
    lost = kind == "changeling"
    wyrd = 0 if kind in ("mortal", "fae-touched") else max(1, was.wyrd)
    glamour = 0 if kind == "mortal" else 5
    change(move, pc, kind=kind, wyrd=wyrd, clarity=now * lost, max_clarity=most * lost, glamour=glamour)


def vitals(traveller: Traveller) -> list[str]:
    parts = [traveller.kind, f"Speed {traveller.speed}", f"Initiative {traveller.initiative}"]
    parts += [f"Wyrd {traveller.wyrd}"] * bool(traveller.wyrd)
    parts += [f"Clarity {traveller.clarity} of {traveller.max_clarity}"] * bool(traveller.max_clarity)
    parts += [f"Integrity {traveller.integrity}"] * traveller.has_integrity
    return [*parts, f"Willpower {traveller.willpower} of {traveller.max_willpower}"]


def summary(traveller: Traveller) -> str:
    return f"{traveller.name}: {', '.join(vitals(traveller))}."


def remove(move: Play[C], pc: str) -> None:
    if move.campaign.travels(pc):
        move.record(facts.LeftTravellers(move.campaign.party[pc].name))
    else:
        move.say(f"{move.campaign.party[pc].name} is off the screen.")
    move.update(party=without(move.campaign.party, pc))
    if move.campaign.extended and move.campaign.extended.by == pc:
        move.update(extended=replace(move.campaign.extended, by=""))


def untrained_penalty(mental: bool) -> int:
    return -3 if mental else -1


def trait_pool(traveller: Traveller, first: Trait, second: Trait) -> Working:
    """Usually Attribute + Skill, with the penalty for having no dots in the Skill."""
    working = Working("pool", traveller.dots(first), first.title()).plus(traveller.dots(second), titled(second))
    if second in SKILLS and not traveller.dots(second):
        return working.plus(untrained_penalty(second in MENTAL_SKILLS), f"untrained in {titled(second)}")
    return working


def spend_willpower(move: Play[C], pc: str, working: Working) -> Working:
    """With no traveller named, the dice are added and the point is the table's to mark."""
    if pc:
        traveller = move.campaign.party[pc]
        if not traveller.willpower:
            move.want(f"{traveller.name} has no Willpower left.")
        left = change(move, pc, willpower=max(0, traveller.willpower - 1)).willpower
        move.say(f"{traveller.name} spends a Willpower, and has {left}.", "aside")
    return working.plus(WILLPOWER_DICE * move.campaign.willpower_adds_dice(pc), "Willpower")


def defense(campaign: Campaign, pc: str) -> Working:
    """The lower of Wits and Dexterity. Second edition adds Athletics."""
    traveller, given = campaign.party[pc], campaign.body(pc).defense
    if given is not None:
        return Working("Defense", given)
    lower: Trait = "wits" if traveller.dots("wits") <= traveller.dots("dexterity") else "dexterity"
    athletics = traveller.dots("athletics") if campaign.edition == 2 else 0
    return Working("Defense", traveller.dots(lower), lower.title()).plus(athletics, "Athletics")
