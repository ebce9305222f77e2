"""Tilts: taking one, what it forbids, and how it ends."""

from gmscreen.engine.move import Refused
from gmscreen.engine.words import titled
from gmscreen.games.changeling import facts
from gmscreen.games.changeling.conditions import NONE, carry
from gmscreen.games.changeling.hindrances import of_tilt
from gmscreen.games.changeling.state import Campaign, Move
from gmscreen.games.hedge.state import answer


def put_on(move: Move, pc: str, tilt: str) -> None:
    held = move.campaign.carried(pc).tilts
    carry(move, pc, tilts=tuple(dict.fromkeys((*held, tilt))))
    move.say(f"{of_tilt(tilt).effect}.", "aside")


def suffer(move: Move, pc: str, tilt: str) -> None:
    name = move.campaign.party[pc].name
    if tilt in move.campaign.carried(pc).tilts:
        move.say(f"{name} has the {titled(tilt)} Tilt already.")
        return
    move.record(facts.TiltTaken(name, tilt), "ill")
    put_on(move, pc, tilt)


def lay(move: Move, pc: str, tilt: str) -> None:
    """It pays a price that is waiting to be named, if there is one."""
    name, due = move.campaign.party[pc].name, move.campaign.carried(pc).tilts_due
    if tilt == NONE and not due:
        raise Refused(f"{name} owes no Tilt. To end one, use “recover”.")
    answer(move, f"tilt {pc}")
    carry(move, pc, tilts_due=max(0, due - 1))
    if tilt == NONE:
        move.say(f"{name} is let off the Tilt.")
    else:
        suffer(move, pc, tilt)


def end(move: Move, pc: str, tilt: str) -> None:
    carry(move, pc, tilts=tuple(each for each in move.campaign.carried(pc).tilts if each != tilt))
    move.record(facts.TiltEnded(move.campaign.party[pc].name, tilt), "good")


def recover(move: Move, pc: str, tilt: str) -> None:
    answer(move, f"tilted {tilt} {pc}")
    end(move, pc, tilt)


def idled_by(campaign: Campaign, who: str) -> str:
    """The Tilt that keeps them from acting. One that no Willpower can overcome comes first."""
    idle = [tilt for tilt in campaign.carried(who).tilts if of_tilt(tilt).idle]
    return min(idle, key=lambda tilt: of_tilt(tilt).rousable, default="")


def maddened_by(campaign: Campaign, who: str) -> str:
    return next((tilt for tilt in campaign.carried(who).tilts if of_tilt(tilt).frantic), "")


def allow(move: Move, who: str, willpower: bool = False, instead: str = "") -> None:
    """Refuses an action that a Tilt forbids."""
    campaign = move.campaign
    if (tilt := idled_by(campaign, who)) and not (willpower and of_tilt(tilt).rousable):
        unless = " unless they spend a Willpower" * of_tilt(tilt).rousable
        move.want(f"{campaign.party[who].name} is {titled(tilt)}, and takes no action{unless}.{instead}")
    if willpower and (tilt := maddened_by(campaign, who)):
        move.want(f"{campaign.party[who].name} is {titled(tilt)}, and cannot spend Willpower.")


def _harm(campaign: Campaign, pc: str) -> int:
    track = campaign.track(pc)
    return track.bashing + 2 * track.lethal + 3 * track.aggravated


def follow(move: Move, before: Campaign) -> None:
    """Every Tilt ends with the scene, and some with a new wound."""
    campaign = move.campaign
    new_scene = (campaign.session, campaign.scene) != (before.session, before.scene)
    for pc in [pc for pc in campaign.party if pc in before.party]:
        hurt = _harm(campaign, pc) > _harm(before, pc)
        for tilt in campaign.carried(pc).tilts:
            if campaign.session != before.session:
                # It belongs to last week, and so stays out of the new session's recap.
                carry(move, pc, tilts=())
                move.say(f"{campaign.party[pc].name} is rid of the {titled(tilt)} Tilt.", "good")
            elif new_scene or (hurt and of_tilt(tilt).ended_by_a_wound):
                end(move, pc, tilt)
        if new_scene and campaign.carried(pc).tilts_due:
            carry(move, pc, tilts_due=0)
