"""What can still change an open roll: a hex, a reroll, a tag team's other throw."""

from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.creatures import fighting, ruled, slots
from gmscreen.games.daggerheart.frame import Content, Move
from gmscreen.games.daggerheart.rolls import rolls
from gmscreen.games.daggerheart.rolls.duality import Called
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import AnyRoll, Roll, Throw


def thrown_roll(opened: AnyRoll | None) -> AnyRoll:
    roll = rolls.the_open_roll(opened)
    if roll.throw.waiting:
        raise Refused(
            "The dice have not been seen yet. Type what the player called first, such as 17h for 17 with Hope."
        )
    return roll


def hexer_of(campaign: Campaign, content: Content, roll: Roll) -> str | None:
    """The adversary that could twist this roll."""
    result = rolls.outcome(campaign, content, roll)
    if roll.reaction or roll.unrolled or result.with_fear or result.critical or "twisted" in roll.turns:
        return None
    layers = (campaign.standing[id_].origin.by for id_ in ruled(campaign, roll.throw.pc, "hexed"))
    able = (foe for foe in layers if foe in fighting(campaign, content))
    return next((foe for foe in able if campaign.foes[foe].stress_marked != slots(campaign, content, foe)[1]), None)


def twist(move: Move) -> None:
    roll = thrown_roll(move.campaign.roll)
    if hexer_of(move.campaign, move.content, roll) is None:
        raise Refused("Only a Hexed PC's roll with Hope can be twisted, and only by a hexer with a Stress to mark.")
    move.say("The hex twists it.", "ill")
    rolls.show(move, replace(roll, turns=(*roll.turns, "twisted")))


def reroll(move: Move, which: Literal["both", "hope", "fear"], said: Called | None) -> None:
    """Nothing has been awarded yet, so the old dice leave nothing behind."""
    roll = thrown_roll(move.campaign.roll)
    if roll.unrolled:
        raise Refused("It lands with no roll, so there is nothing to reroll.")
    throw = roll.throw
    if which != "both" and said and said.with_fear is None and throw.hope_die and not roll.reaction:
        move.given, said = [said.total or 0], None
    if which != "both" and not (said or throw.hope_die):
        raise Refused("Only the total was called, so one die cannot be rerolled alone. Call the new total instead.")
    move.say("Rerolled.", "aside")
    if said or not (throw.hope_die and throw.fear_die):
        asks.add(move, replace(roll, throw=Throw(throw.pc, throw.modifier, throw.edge), other_throw=None, turns=()))
        if said or move.given or move.campaign.settings.dice == "screen":
            rolls.cast(move, said)
        return
    hope_die = throw.hope_die if which == "fear" else move.roll(12)
    fear_die = throw.fear_die if which == "hope" else move.roll(12)
    rolls.show(move, replace(roll, throw=rolls.with_dice(throw, hope_die, fear_die), turns=()))


def swap(move: Move) -> None:
    roll = thrown_roll(move.campaign.roll)
    if roll.other_throw is None:
        raise Refused("Only a tag team roll has a second result to take.")
    rolls.show(move, replace(roll, throw=roll.other_throw, other_throw=roll.throw, turns=()))
