"""What follows any move: the shared lines know nothing of the chase, so it catches up here."""

from gmscreen.engine.move import Refused
from gmscreen.games.changeling.rules import conditions, endings
from gmscreen.games.changeling.rules.runners import amend, in_hand
from gmscreen.games.changeling.rules.state import HEDGE, Campaign, Move, Runner


def follow(move: Move, before: Campaign) -> None:
    campaign = move.campaign
    if campaign is before:
        return
    if (campaign.session, campaign.scene) != (before.session, before.scene):
        move.update(bedlam="none", worsened=())
    move.update(
        conditions={pc: held for pc, held in campaign.conditions.items() if pc in campaign.party},
        worsened=tuple(pc for pc in move.campaign.worsened if pc in campaign.party),
    )
    if campaign.chase:
        _seat_the_party(move, before)
        _offer_a_fate(move, before)
        endings.settle(move)


def _seat_the_party(move: Move, before: Campaign) -> None:
    chase, party = in_hand(move.campaign), move.campaign.party
    if twins := party.keys() & chase.opponents.keys():
        raise Refused(f"An opponent already goes by {min(twins)}. Pick another name.")
    kept = {who: each for who, each in chase.runners.items() if who in (*party, *chase.opponents, HEDGE)}
    kept |= {pc: Runner() for pc in party if pc not in before.party and not chase.over}
    gone = {name: "" for name in ("edge", "stumbled", "fated") if getattr(chase, name) not in kept}
    amend(move, runners=kept, **gone)


def _offer_a_fate(move: Move, before: Campaign) -> None:
    """Tracking and searching in the Thorns are as perilous as running."""
    last = move.campaign.last_roll
    if last and last is not before.last_roll and last.result == "dramatic" and not in_hand(move.campaign).fated:
        for pc in conditions.rollers(before, last.label):
            if pc in move.campaign.party and conditions.in_the_thorns(move.campaign, pc):
                amend(move, fated=pc)
