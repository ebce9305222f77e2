"""Help an Ally, offered before the roll is judged. Nothing is paid until that roll is settled."""

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.creatures import is_unconscious, need_awake, on_paper
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party.tracks import afford_hope
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import Aid, Roll


def offered(campaign: Campaign, ally: str) -> dict[str, Aid]:
    return {id_: aid for id_, aid in asks.waiting(campaign, Aid).items() if aid.ally == ally}


def offer(move: Move, pc: str, ally: str, die: int | None = None) -> None:
    campaign, roll = move.campaign, move.campaign.roll
    name, theirs = campaign.party[pc].name, campaign.party[ally].name
    if asks.waiting(campaign, Aid, pc) or (roll and pc in roll.helpers):
        raise Refused(f"{name} is helping already.")
    need_awake(move, pc, ally)
    afford_hope(move, pc, 1)
    asks.add(move, Aid(pc, ally, die))
    shows = f" Their d6 shows {die}." if die else ""
    if roll and roll.pc == ally and roll.throw.waiting and roll.partner != pc and not roll.reaction:
        asks.add(move, joined(move, roll))
        move.say(f"{name} Helps {theirs}'s roll, for 1 Hope.{shows}")
    else:
        move.say(f"{name} will Help {theirs}'s next action roll, for 1 Hope.{shows}")


def withdraw(move: Move, pc: str) -> None:
    name = move.campaign.party[pc].name
    asks.drop(move, asks.first(move, Aid, f"{name} has offered no Help.", pc)[0])
    move.say(f"{name} does not Help after all.")


def joined(move: Move, roll: Roll) -> Roll:
    """The roll with the Help that waited for it."""
    for id_, aid in offered(move.campaign, roll.pc).items():
        asks.drop(move, id_)
        helper = move.campaign.party[aid.pc]
        can_pay = helper.hope or on_paper(move.campaign, aid.pc)
        if not can_pay or aid.pc == roll.partner or is_unconscious(move.campaign, aid.pc):
            move.say(f"{helper.name} can no longer Help.", "aside")
            continue
        if aid.pc not in roll.helpers:
            roll = replace(roll, helpers=(*roll.helpers, aid.pc), reasons=(*roll.reasons, f"{helper.name} helps"))
        roll = replace(roll, aided=roll.aided + 1)
        if aid.die:
            roll = replace(roll, throw=replace(roll.throw, help_dice=(*roll.throw.help_dice, aid.die)))
    return roll


def with_help(move: Move, roll: Roll, total: int | None) -> int | None:
    """A total that the player called knows nothing of the Help that waited for it."""
    if total is None or not roll.aided:
        return total
    given = roll.throw.help_dice
    best = max((*given, *(move.chance(6) for _ in range(roll.aided - len(given)))))
    if roll.throw.edge > 0:
        move.say(f"The Help die shows {best}. If that beats their own d6, reroll with the higher total.", "aside")
        return total
    move.say(f"The Help die adds {best} to their {total}.", "aside")
    return total + best
