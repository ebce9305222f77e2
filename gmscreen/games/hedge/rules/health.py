"""Health, Defense and wounds."""

from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from gmscreen.engine.move import put
from gmscreen.games.hedge.rules.state import Body, C, Campaign, Play
from gmscreen.games.hedge.rules.working import Working

SIZE = 5


def health(campaign: Campaign, pc: str) -> Working:
    if given := campaign.body(pc).health:
        return Working("Health", given)
    return Working("Health", campaign.party[pc].dots("stamina"), "Stamina").plus(SIZE, "Size")


def defense(campaign: Campaign, pc: str) -> Working:
    traveller, given = campaign.party[pc], campaign.body(pc).defense
    if given is not None:
        return Working("Defense", given)
    return Working("Defense", min(traveller.dots("wits"), traveller.dots("dexterity")), "lower of Wits and Dexterity")


def status(campaign: Campaign, pc: str) -> dict[str, Any]:
    derived = {"health": health(campaign, pc).value, "defense": defense(campaign, pc).value}
    return {**to_builtins(campaign.body(pc)), **derived}


def set_body(move: Play[C], pc: str, **changes: object) -> None:
    body = replace(move.campaign.body(pc), **changes)
    move.update(bodies=put(move.campaign.bodies, pc, body))
    numbers = f"{health(move.campaign, pc)}; {defense(move.campaign, pc)}; armour {body.armor}"
    move.say(f"{move.campaign.party[pc].name}: {numbers}; {body.bashing} bashing and {body.lethal} lethal.")


def wound(move: Play[C], pc: str, wounds: int, lethal: bool) -> Body:
    body, boxes = move.campaign.body(pc), health(move.campaign, pc).value
    deep, bruises = body.lethal + wounds * lethal, body.bashing + wounds * (not lethal)
    # With no box left for it, a wound turns a bruise lethal.
    deep = min(boxes, deep + (0 if lethal else max(0, deep + bruises - boxes)))
    bruises = min(bruises, boxes - deep)
    move.update(bodies=put(move.campaign.bodies, pc, replace(body, lethal=deep, bashing=bruises)))
    name, kind = move.campaign.party[pc].name, "lethal" if lethal else "bashing"
    move.say(f"{name} takes {wounds} {kind} damage: {deep + bruises} of {boxes} Health marked.", "ill")
    return move.campaign.body(pc)
