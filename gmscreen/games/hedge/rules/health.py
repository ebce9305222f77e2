"""Health, Defense and wounds."""

from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from gmscreen.engine.move import put
from gmscreen.games.hedge.rules.state import SIZE, Body, C, Campaign, Play, Trait
from gmscreen.games.hedge.rules.working import Working


def health(campaign: Campaign, pc: str) -> Working:
    if given := campaign.body(pc).health:
        return Working("Health", given)
    return Working("Health", campaign.party[pc].dots("stamina"), "Stamina").plus(SIZE, "Size")


def defense(campaign: Campaign, pc: str) -> Working:
    """The lower of Wits and Dexterity. Second edition adds Athletics."""
    traveller, given = campaign.party[pc], campaign.body(pc).defense
    if given is not None:
        return Working("Defense", given)
    lower: Trait = "wits" if traveller.dots("wits") <= traveller.dots("dexterity") else "dexterity"
    athletics = traveller.dots("athletics") if campaign.edition == 2 else 0
    return Working("Defense", traveller.dots(lower), lower.title()).plus(athletics, "Athletics")


def status(campaign: Campaign, pc: str) -> dict[str, Any]:
    derived = {"health": health(campaign, pc).value, "defense": defense(campaign, pc).value}
    return {**to_builtins(campaign.body(pc)), **derived}


def set_body(move: Play[C], pc: str, **changes: object) -> None:
    body = replace(move.campaign.body(pc), **changes)
    move.update(bodies=put(move.campaign.bodies, pc, body))
    numbers = f"{health(move.campaign, pc)}; {defense(move.campaign, pc)}; armour {body.armor}"
    move.say(f"{move.campaign.party[pc].name}: {numbers}; {body.bashing} bashing and {body.lethal} lethal.")


def wound(move: Play[C], pc: str, wounds: int, lethal: bool) -> Body:
    boxes = health(move.campaign, pc).value
    body = move.campaign.body(pc).hurt(wounds, lethal, boxes)
    move.update(bodies=put(move.campaign.bodies, pc, body))
    name, kind = move.campaign.party[pc].name, "lethal" if lethal else "bashing"
    move.say(f"{name} takes {wounds} {kind} damage: {body.lethal + body.bashing} of {boxes} Health marked.", "ill")
    return body
