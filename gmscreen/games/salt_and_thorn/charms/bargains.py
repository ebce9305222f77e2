"""What the frame lets change an open roll: the Bargain, Sweeten, and a soured luck."""

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.creatures import conditions
from gmscreen.games.daggerheart.party.tracks import afford_hope
from gmscreen.games.daggerheart.rolls import rolls
from gmscreen.games.daggerheart.rolls.roll_changes import thrown_roll
from gmscreen.games.daggerheart.state.asks import Throw
from gmscreen.games.salt_and_thorn.charms.curses import CURSED
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.last_night.attempts import at_his_table
from gmscreen.games.salt_and_thorn.reckoning.claims import WISH_COST
from gmscreen.games.salt_and_thorn.state import Campaign, Day, Move, Roll


def _refuse(reason: str | None) -> None:
    if reason:
        raise Refused(reason)


def why_no_bargain(campaign: Campaign, roll: Roll) -> str | None:
    # A roll that was only reported has no total to count again.
    plain = not (roll.reaction or roll.weapon or roll.declared) and roll.throw.success is None
    if not (roll.charm or (plain and at_his_table(campaign))):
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
    roll = thrown_roll(move.campaign.roll)
    _refuse(why_no_bargain(move.campaign, roll))
    if due and at_his_table(move.campaign):
        raise Refused("At his table the price is a stake, and cannot be left owing.")
    if roll.throw.hope_die is None:
        roll = replace(roll, throw=_dice_behind(move, roll.throw))
        _refuse(why_no_bargain(move.campaign, roll))
    move.say(f"A Bargain, for {price}: the Fear die turns to 12.", "ill")
    rolls.show(move, replace(bargained(roll), price=price, due=due, offered=""))


def offer(move: Move, price: str) -> None:
    """A player's price changes nothing until the GM takes it."""
    roll = thrown_roll(move.campaign.roll)
    _refuse(why_no_bargain(move.campaign, roll))
    if roll.throw.hope_die is None:
        raise Refused("Only the total was called, so the Bargain needs the two dice. Make it yourself.")
    asks.add(move, replace(roll, offered=price))
    move.say(f"{move.campaign.party[roll.pc].name} offers a Bargain, for {price}.")


def answer_offer(move: Move, due: Day | None = None, drop: bool = False) -> None:
    roll = thrown_roll(move.campaign.roll)
    if not roll.offered:
        raise Refused("No player has named a price.")
    if drop:
        asks.add(move, replace(roll, offered=""))
        move.say("The price is refused, and the dice stand.")
    else:
        bargain(move, roll.offered, due)


def _dice_behind(move: Move, throw: Throw) -> Throw:
    if len(move.given) < 2:
        raise Refused("A Bargain on a called roll needs the two dice, Hope first, as in 9/4.")
    hope_die, fear_die = move.roll(12), move.roll(12)
    if hope_die == fear_die or (fear_die > hope_die) != (throw.called == "fear"):
        raise Refused(f"{hope_die}/{fear_die} is not a roll with {str(throw.called).title()}. Give the Hope die first.")
    return replace(throw, hope_die=hope_die, fear_die=fear_die)


def why_no_sweeten(campaign: Campaign, content: Content, roll: Roll) -> str | None:
    if not roll.charm or not rolls.outcome(campaign, content, roll).with_fear:
        return "Sweeten needs a charm rolled with Fear."
    type_ = content.charms[roll.charm].type
    if roll.waived or "sweetened" in roll.turns:
        return f"This roll has already claimed the {type_.title()} Wish."
    return None if type_ in campaign.wishes else f"No {type_.title()} Wish stands."


def sweeten(move: Move) -> None:
    roll = thrown_roll(move.campaign.roll)
    _refuse(why_no_sweeten(move.campaign, move.content, roll))
    afford_hope(move, roll.pc, WISH_COST + rolls.hope_owed(roll).get(roll.pc, 0))
    move.say(f"Sweetened, for the Wish and {WISH_COST} Hope.", "good")
    rolls.show(move, replace(roll, turns=(*roll.turns, "sweetened"), anyway=roll.anyway or move.anyway))


def why_no_sour(campaign: Campaign, content: Content, roll: Roll) -> str | None:
    pc = roll.throw.pc
    name, result = campaign.party[pc].name, rolls.outcome(campaign, content, roll)
    if CURSED not in conditions(campaign, content, pc):
        return f"{name} is not Cursed."
    if pc in campaign.used.soured or "soured" in roll.turns:
        return f"{name}'s luck has already soured this scene."
    if roll.reaction or roll.unrolled or result.critical or result.with_fear or not result.success:
        return "Only an action roll's plain success with Hope can be soured."
    return None


def sour(move: Move) -> None:
    roll = thrown_roll(move.campaign.roll)
    _refuse(why_no_sour(move.campaign, move.content, roll))
    move.say("The luck sours.", "ill")
    rolls.show(move, replace(roll, turns=(*roll.turns, "soured")))
