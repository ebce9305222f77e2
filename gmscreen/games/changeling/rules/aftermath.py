"""What follows any move: the shared lines know nothing of the chase, so it catches up here."""

from gmscreen.engine.move import Refused
from gmscreen.games.changeling.rules import conditions, endings, kept, split
from gmscreen.games.changeling.rules.runners import amend, in_hand
from gmscreen.games.changeling.rules.state import HEDGE, Campaign, Move, Runner
from gmscreen.games.hedge.rules.state import Body


def follow(move: Move, before: Campaign) -> None:
    campaign = move.campaign
    if campaign is before:
        return
    if (campaign.session, campaign.scene) != (before.session, before.scene):
        move.update(bedlam="none", worsened=())
    move.update(
        conditions={pc: held for pc, held in campaign.conditions.items() if pc in campaign.party},
        worsened=tuple(pc for pc in move.campaign.worsened if pc in campaign.party),
        standings={pc: standing for pc, standing in campaign.standings.items() if pc in campaign.party},
        bodies={pc: body for pc, body in (_wounds(before) | campaign.bodies).items() if pc in campaign.party},
    )
    for index in range(len(campaign.other_chases)):
        split.take_up(move, split.swapped(move.campaign, index))
        _seat_the_party(move, [])
        endings.settle(move)
        split.take_up(move, split.swapped(move.campaign, index))
    move.update(other_chases=tuple(each for each in move.campaign.other_chases if split.company(campaign, each)))
    if campaign.chase:
        _seat_the_party(move, [pc for pc in campaign.party if pc not in before.party])
        kept.bring_up_to_date(move)
        _offer_a_fate(move, before)
        endings.settle(move)


def _wounds(campaign: Campaign) -> dict[str, Body]:
    return {pc: body for pc in campaign.party if (body := campaign.body(pc)) != Body()}


def _seat_the_party(move: Move, newcomers: list[str]) -> None:
    chase, party = in_hand(move.campaign), move.campaign.party
    if twins := party.keys() & chase.opponents.keys():
        raise Refused(f"An opponent already goes by {min(twins)}. Pick another name.")
    seated = {who: each for who, each in chase.runners.items() if who in (*party, *chase.opponents, HEDGE)}
    seated |= {pc: Runner() for pc in newcomers if not chase.over}
    gone = {name: "" for name in ("edge", "stumbled", "fated") if getattr(chase, name) not in seated}
    amend(move, runners=seated, **gone)


def _offer_a_fate(move: Move, before: Campaign) -> None:
    """Tracking and searching in the Thorns are as perilous as running."""
    last = move.campaign.last_roll
    if last and last is not before.last_roll and last.result == "dramatic" and not in_hand(move.campaign).fated:
        for pc in conditions.rollers(before, last.label):
            if pc in move.campaign.party and conditions.in_the_thorns(move.campaign, pc):
                conditions.fail_dramatically(move, pc)
