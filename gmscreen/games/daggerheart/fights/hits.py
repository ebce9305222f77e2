"""The damage of an attack from a phone: the player rolls it, and the GM deals it."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.characters.kit import uses
from gmscreen.games.daggerheart.creatures import fighting, keep_result, set_turn
from gmscreen.games.daggerheart.fights import strikes
from gmscreen.games.daggerheart.fights.damage import type_names
from gmscreen.games.daggerheart.fights.damage_rolls import DamageRoll
from gmscreen.games.daggerheart.frame import Content, Move
from gmscreen.games.daggerheart.rolls import rolls
from gmscreen.games.daggerheart.rolls.dice import Expression
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import Hit, Roll, Settled

NONE = "No hit from a phone is waiting."


def dice_of(campaign: Campaign, content: Content, hit: Hit, magic: bool = False) -> DamageRoll | None:
    """None if the screen has none for it, as when the weapon has left the sheet."""
    hero = campaign.party[hit.pc]
    thing = uses.find(hero, content, hit.card) if hit.card else None
    return (
        strikes.damage_of(hero, content, hit.weapon, thing, ["mag"] if magic else []) if thing or not hit.card else None
    )


def await_damage(move: Move, roll: Roll, struck: Sequence[str], critical: bool) -> None:
    """A hit on a PC, or one with no dice, is left to the GM."""
    campaign, content = move.campaign, move.content
    if not (roll.sent and struck and roll.pc in campaign.party and set(struck) <= set(fighting(campaign, content))):
        return
    half = strikes.halved(roll, rolls.card_of(campaign, content, roll), struck)
    hit = Hit(roll.pc, roll.weapon, roll.card, critical, half=half, on=tuple(struck))
    if dice := dice_of(campaign, content, hit):
        asks.add(move, replace(hit, types=dice.types))


def answered(move: Move) -> Hit:
    """One whose damage has been rolled goes first, as on the screen."""
    waiting = asks.answerable(move, Hit)
    if not waiting:
        raise Refused(NONE)
    id_ = min(waiting, key=lambda each: waiting[each].damage is None)
    asks.mark_answered(move, id_, usual=len(asks.waiting(move.campaign, Hit)) == 1)
    asks.drop(move, id_)
    return waiting[id_]


def rolled(move: Move, hit: Hit, plus: Expression | None = None, magic: bool = False) -> Hit:
    dice = dice_of(move.campaign, move.content, hit, magic)
    if dice is None:
        raise Refused("What they hit with has left their sheet. Give the damage as a number.")
    partner, before = move.campaign.turn.partner, len(move.fallen)
    damage = strikes.roll_damage(move, [(hit.pc, dice.plus(plus))], hit.critical)
    # Another pair's tag team may still have its damage to deal.
    set_turn(move, partner=partner)
    faces = [face for _, face in move.fallen[before:]]
    rest = f" {damage - sum(faces):+}" * (damage != sum(faces))
    what = f"{dice.name}: rolled {', '.join(map(str, faces))}{rest}" if faces else dice.name
    keep_result(move, hit.pc, Settled(what, f"{type_names(dice.types)} damage", damage))
    return replace(hit, damage=damage, types=dice.types)


def send_damage(move: Move, pc: str, plus: Expression | None = None, mag: bool = False) -> None:
    id_, hit = asks.first(move, Hit, NONE, pc)
    if hit.damage is not None:
        raise Refused("That damage has been rolled already.")
    asks.revise(move, id_, rolled(move, hit, plus, mag))
