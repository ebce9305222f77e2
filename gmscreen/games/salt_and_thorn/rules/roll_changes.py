"""What can still change an open roll: the Bargain, Sweeten, a soured luck, a reroll."""

from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.games.salt_and_thorn.rules import rolls
from gmscreen.games.salt_and_thorn.rules.claims import WISH_COST
from gmscreen.games.salt_and_thorn.rules.content import Content
from gmscreen.games.salt_and_thorn.rules.creatures import conditions, fighting, ruled, slots
from gmscreen.games.salt_and_thorn.rules.currencies import afford_hope
from gmscreen.games.salt_and_thorn.rules.standing import CURSED
from gmscreen.games.salt_and_thorn.rules.state import Campaign, Day, Move, Roll, Throw


def thrown_roll(campaign: Campaign) -> Roll:
    roll = rolls.the_open_roll(campaign)
    if roll.throw.waiting:
        raise Refused("The dice have not been seen yet. Call the result first, as in: said 17h.")
    return roll


def _refuse(reason: str | None) -> None:
    if reason:
        raise Refused(reason)


def why_no_bargain(roll: Roll) -> str | None:
    if not roll.charm:
        return "Only a charm's roll can be bargained for."
    if roll.unrolled:
        return "It lands with no roll, so it needs no Bargain."
    if "bargained" in roll.turns:
        return "This roll has had its Bargain."
    if rolls.natural(roll.throw, roll.difficulty).critical:
        return "A natural critical needs no Bargain."
    return "The Fear die already shows 12." if roll.throw.fear_die == 12 else None


def bargained(roll: Roll) -> Roll:
    throw = rolls.with_dice(roll.throw, roll.throw.hope_die or 0, 12)
    return replace(roll, throw=throw, turns=(*roll.turns, "bargained"))


def bargain(move: Move, price: str, due: Day | None) -> None:
    roll = thrown_roll(move.campaign)
    _refuse(why_no_bargain(roll))
    if roll.throw.hope_die is None:
        roll = replace(roll, throw=_dice_behind(move, roll.throw))
        _refuse(why_no_bargain(roll))
    move.say(f"A Bargain, for {price}: the Fear die turns to 12.", "ill")
    rolls.show(move, replace(bargained(roll), price=price, due=due))


def _dice_behind(move: Move, throw: Throw) -> Throw:
    if len(move.given) < 2:
        raise Refused("A Bargain on a called roll needs the two dice, Hope first: bargain dice=9/4 PRICE.")
    hope_die, fear_die = move.roll(12), move.roll(12)
    if hope_die == fear_die or (fear_die > hope_die) != (throw.called == "fear"):
        raise Refused(f"{hope_die}/{fear_die} is not a roll with {str(throw.called).title()}. Give the Hope die first.")
    return replace(throw, hope_die=hope_die, fear_die=fear_die)


def why_no_sweeten(campaign: Campaign, content: Content, roll: Roll) -> str | None:
    if not roll.charm or not rolls.outcome(campaign, roll).with_fear:
        return "Sweeten needs a charm rolled with Fear."
    type_ = content.charms[roll.charm].type
    if roll.waived or "sweetened" in roll.turns:
        return f"This roll has already claimed the {type_.title()} Wish."
    return None if type_ in campaign.wishes else f"No {type_.title()} Wish stands."


def sweeten(move: Move) -> None:
    roll = thrown_roll(move.campaign)
    _refuse(why_no_sweeten(move.campaign, move.content, roll))
    afford_hope(move, roll.pc, WISH_COST + rolls.hope_owed(roll).get(roll.pc, 0))
    move.say(f"Sweetened, for the Wish and {WISH_COST} Hope.", "good")
    rolls.show(move, replace(roll, turns=(*roll.turns, "sweetened"), anyway=roll.anyway or move.anyway))


def why_no_sour(campaign: Campaign, content: Content, roll: Roll) -> str | None:
    pc = roll.throw.pc
    name, result = campaign.party[pc].name, rolls.outcome(campaign, roll)
    if CURSED not in conditions(campaign, content, pc):
        return f"{name} is not Cursed."
    if pc in campaign.used.soured or "soured" in roll.turns:
        return f"{name}'s luck has already soured this scene."
    if roll.reaction or roll.unrolled or result.critical or result.with_fear or not result.success:
        return "Only an action roll's plain success with Hope can be soured."
    return None


def sour(move: Move) -> None:
    roll = thrown_roll(move.campaign)
    _refuse(why_no_sour(move.campaign, move.content, roll))
    move.say("The luck sours.", "ill")
    rolls.show(move, replace(roll, turns=(*roll.turns, "soured")))


def hexer_of(campaign: Campaign, content: Content, roll: Roll) -> str | None:
    """The adversary that could twist this roll."""
    result = rolls.outcome(campaign, roll)
    if roll.reaction or roll.unrolled or result.with_fear or result.critical or "twisted" in roll.turns:
        return None
    layers = (campaign.standing[id_].origin.by for id_ in ruled(campaign, roll.throw.pc, "hexed"))
    able = (foe for foe in layers if foe in fighting(campaign, content))
    return next((foe for foe in able if campaign.foes[foe].stress_marked != slots(campaign, content, foe)[1]), None)


def twist(move: Move) -> None:
    roll = thrown_roll(move.campaign)
    if hexer_of(move.campaign, move.content, roll) is None:
        raise Refused("Only a Hexed PC's roll with Hope can be twisted, and only by a hexer with a Stress to mark.")
    move.say("The hex twists it.", "ill")
    rolls.show(move, replace(roll, turns=(*roll.turns, "twisted")))


def reroll(move: Move, which: Literal["both", "hope", "fear"], said: rolls.Called | None) -> None:
    """Nothing has been awarded yet, so the old dice leave nothing behind."""
    roll = thrown_roll(move.campaign)
    if "bargained" in roll.turns:
        raise Refused("A bargained roll stands. Undo the Bargain to reroll it.")
    if roll.unrolled:
        raise Refused("It lands with no roll, so there is nothing to reroll.")
    throw = roll.throw
    if which != "both" and not (said or throw.hope_die):
        raise Refused("Only the total was called, so one die cannot be rerolled alone. Call the new total: said=17h.")
    move.say("Rerolled.", "aside")
    if said or not (throw.hope_die and throw.fear_die):
        move.update(roll=replace(roll, throw=Throw(throw.pc, throw.modifier, throw.edge), other_throw=None, turns=()))
        if said or move.given or move.campaign.settings.dice == "screen":
            rolls.cast(move, said)
        return
    hope_die = throw.hope_die if which == "fear" else move.roll(12)
    fear_die = throw.fear_die if which == "hope" else move.roll(12)
    rolls.show(move, replace(roll, throw=rolls.with_dice(throw, hope_die, fear_die), turns=()))


def swap(move: Move) -> None:
    roll = thrown_roll(move.campaign)
    if roll.other_throw is None:
        raise Refused("Only a tag team roll has a second result to take.")
    rolls.show(move, replace(roll, throw=roll.other_throw, other_throw=roll.throw, turns=()))
