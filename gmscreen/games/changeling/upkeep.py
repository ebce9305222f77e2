"""Keeping the campaign's parts in agreement: after every move, and in a file edited by hand."""

from gmscreen.engine.move import Refused
from gmscreen.engine.schema import WrongValue
from gmscreen.games.changeling import conditions, tilts
from gmscreen.games.changeling.chases import endings, fallen, runners, split, terms
from gmscreen.games.changeling.chases.runners import amend, in_hand
from gmscreen.games.changeling.state import FARTHEST, HEDGE, Campaign, Chase, Move, Runner
from gmscreen.games.changeling.walks import walking
from gmscreen.games.hedge import state as shared


def follow(move: Move, before: Campaign) -> None:
    campaign = move.campaign
    if campaign is before:
        return
    walking.follow(move, before)
    campaign = move.campaign
    if (campaign.session, campaign.scene) != (before.session, before.scene):
        move.update(bedlam="none", worsened=())
    move.update(
        conditions={pc: held for pc, held in campaign.conditions.items() if pc in campaign.party},
        worsened=tuple(pc for pc in move.campaign.worsened if pc in campaign.party),
        standings={pc: standing for pc, standing in campaign.standings.items() if pc in campaign.party},
        bodies={pc: body for pc, body in campaign.bodies.items() if pc in campaign.party},
    )
    tilts.follow(move, before)
    _offer_a_fate(move, before)
    _ask_for_a_condition(move, before)
    for index in range(len(campaign.other_chases)):
        split.take_up(move, split.swapped(move.campaign, index))
        _seat_the_party(move, [])
        fallen.follow(move, before)
        endings.settle(move)
        split.take_up(move, split.swapped(move.campaign, index))
    move.update(other_chases=tuple(each for each in move.campaign.other_chases if runners.company(campaign, each)))
    if campaign.chase:
        _seat_the_party(move, [pc for pc in campaign.party if pc not in before.party])
        terms.update_the_kept(move)
        fallen.follow(move, before)
        endings.settle(move)


def _seat_the_party(move: Move, newcomers: list[str]) -> None:
    chase, party = in_hand(move.campaign), move.campaign.party
    if twins := party.keys() & chase.opponents.keys():
        raise Refused(f"An opponent already goes by {min(twins)}. Pick another name.")
    seated = {who: each for who, each in chase.runners.items() if who in (*party, *chase.opponents, HEDGE)}
    seated |= {pc: Runner() for pc in newcomers if not chase.over}
    gone = {name: "" for name in ("edge", "stumbled", "fated") if getattr(chase, name) not in seated}
    amend(move, runners=seated, rescuing=tuple(pc for pc in chase.rescuing if pc in party), **gone)


def _offer_a_fate(move: Move, before: Campaign) -> None:
    """Tracking and searching in the Thorns are as perilous as running."""
    last = move.campaign.last_roll
    if not last or last is before.last_roll or last.result != "dramatic":
        return
    if last.by in move.campaign.party and conditions.in_the_thorns(move.campaign, last.by):
        conditions.fail_dramatically(move, last.by)


def _ask_for_a_condition(move: Move, before: Campaign) -> None:
    """The price of pressing on with an extended action."""
    was, now = before.extended, move.campaign.extended
    if was and now and now.by and was.waiting == "failure" and not now.waiting:
        conditions.carry(move, now.by, condition_due=True)


def check(campaign: Campaign, content: None) -> None:
    shared.check(campaign)
    if HEDGE in campaign.party:
        raise WrongValue(f"party.{HEDGE}", "is the Hedge's own id")
    for name in ("conditions", "bodies", "standings"):
        for pc in getattr(campaign, name).keys() - campaign.party.keys():
            raise WrongValue(f"{name}.{pc}", "names nobody in the party")
    for id_, trod in campaign.trods.items():
        if not 0 <= trod.miles <= FARTHEST:
            raise WrongValue(f"trods.{id_}.miles", f"must be from 0 to {FARTHEST:,}")
    if walk := campaign.walk:
        if walk.trod not in campaign.trods:
            raise WrongValue("walk.trod", "names no trod in the campaign")
        if not (walk.who and set(walk.astray) <= set(walk.who) <= campaign.party.keys()):
            raise WrongValue("walk.who", "must name travellers, and among them all who are astray")
    if campaign.chase:
        _check_chase(campaign, campaign.chase, "chase")
    elif campaign.other_chases:
        raise WrongValue("other_chases", "needs a chase in hand, under chase")
    for index, chase in enumerate(campaign.other_chases):
        _check_chase(split.swapped(campaign, index), chase, "other_chases")
    for pc in campaign.party:
        if sum(pc in chase.runners for chase in campaign.chases) > 1:
            raise WrongValue(f"other_chases.runners.{pc}", "is in two chases at once")


def _check_chase(campaign: Campaign, chase: Chase, key: str) -> None:
    if chase.trod and chase.trod not in campaign.trods:
        raise WrongValue(f"{key}.trod", "names no trod in the campaign")
    if (chase.trod or chase.rating) and chase.ground != "hedge":
        raise WrongValue(f"{key}.ground", "must be hedge on a trod")
    for who in chase.opponents.keys() & {*campaign.party, HEDGE}:
        raise WrongValue(f"{key}.opponents.{who}", "has the id of a traveller, or of the Hedge")
    for who in {*chase.opponents, HEDGE} - chase.runners.keys():
        raise WrongValue(f"{key}.runners.{who}", "is missing")
    for who in chase.runners.keys() - {*campaign.party, *chase.opponents, HEDGE}:
        raise WrongValue(f"{key}.runners.{who}", "names no traveller or opponent")
    for pc in set(chase.rescuing) - campaign.party.keys():
        raise WrongValue(f"{key}.rescuing", f"names {pc}, who is not in the party")
    for who, runner in chase.runners.items():
        if runner.outcome == "captive" and who not in campaign.captives:
            raise WrongValue(f"{key}.runners.{who}.outcome", "is captive, but under standings they are not")
    if chase.edge and chase.edge not in runners.everyone(campaign):
        raise WrongValue(f"{key}.edge", "names nobody in the chase")
    for name in ("stumbled", "fated"):
        if getattr(chase, name) not in ("", *runners.travellers(campaign)):
            raise WrongValue(f"{key}.{name}", "names no traveller in the chase")
    if runners.has_two_sides(campaign) and not (chase.over or runners.next_up(campaign)):
        raise WrongValue(f"{key}.runners", "leaves nobody to roll, though the chase is not over")
