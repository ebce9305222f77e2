"""A journey by the Hedge: keeping the path, finding the way, and the hours that it takes."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.cards import MORE, Offer, RefusedWith
from gmscreen.engine.move import Refused, Wanting, put
from gmscreen.games.fates_harvest import facts
from gmscreen.games.fates_harvest.state import Campaign, Journey, Move, Passage
from gmscreen.games.fates_harvest.tables import HOUR, duration
from gmscreen.games.fates_harvest.ways import clock, ground
from gmscreen.games.hedge import travellers
from gmscreen.games.hedge.dice import rolls
from gmscreen.games.hedge.dice.pool import Throw
from gmscreen.games.hedge.dice.working import Working

UNDER_AN_HOUR = 30


def in_hand(campaign: Campaign) -> Journey:
    if campaign.journey is None:
        raise Refused("No journey is under way. Start one first.")
    return campaign.journey


def navigators(campaign: Campaign, journey: Journey) -> list[str]:
    """The leader, then every other fae in their company. NPCs and travellers make their own journeys."""
    leader, npcs = journey.leader, campaign.npcs
    others = [pc for pc in campaign.company(leader) if pc != leader and (pc in npcs) == (leader in npcs)]
    return [leader, *(pc for pc in others if campaign.is_fae(pc) and not campaign.track(pc).down)]


def without_a_trod(campaign: Campaign) -> list[str]:
    return [pc for pc, stay in campaign.inside.items() if stay.trod_lost]


def next_roll(campaign: Campaign, journey: Journey) -> tuple[str, str, Working] | None:
    """Who rolls, what for, and their pool."""
    if not journey.path_tried:
        leader = campaign.party[journey.leader]
        working = campaign.burdened(journey.leader, Working("pool", leader.clarity, "Clarity"))
        return journey.leader, f"{leader.name} keeps the path", working
    for pc in navigators(campaign, journey):
        if pc not in journey.results:
            working = travellers.trait_pool(campaign.party[pc], "intelligence", "survival")
            working = campaign.burdened(pc, working.plus(-3 * campaign.ground(pc).off_path, "off the trod"))
            return pc, f"{campaign.called(pc)} finds the way", working
    return None


def hours(campaign: Campaign, journey: Journey) -> Working | None:
    """Anyone's exceptional roll speeds them all. Otherwise None while the leader has no success, for walking time."""
    result = journey.results.get(journey.leader)
    wyrds = [campaign.wyrd(pc) for pc in navigators(campaign, journey)]
    if "exceptional" in journey.results.values():
        return Working("hours", 10).plus(-max(wyrds), "highest Wyrd")
    return Working("hours", 10).plus(-min(wyrds), "lowest Wyrd") if result == "success" else None


def length(campaign: Campaign, journey: Journey) -> str:
    if (working := hours(campaign, journey)) is None:
        return "as long as the walk in the mortal world"
    return f"{duration(working.value * HOUR) if working.value else 'under an hour'} ({working.parts})"


def start(move: Move, pc: str, to: str) -> None:
    campaign = move.campaign
    clock.stay_of(campaign, pc)
    if campaign.journey:
        raise Refused(f"They are still bound for {campaign.journey.to}. End that journey first.")
    if not campaign.is_fae(pc):
        raise Refused(f"{campaign.called(pc)} is mortal and cannot find the way. They can only search for a gate.")
    if campaign.inside[pc].trod_lost:
        if not move.anyway:
            refusal = Wanting("The trod is lost, and they must find another before they set out again.")
            raise RefusedWith(refusal, Offer("enter", "find a trod", f"travel find pc={pc} {MORE}"))
        ground.regain_path(move, campaign.company(pc))
        campaign = move.campaign
    # Off the path there is none to keep, and only changelings have Clarity to keep it by.
    move.update(journey=Journey(pc, to, path_tried=campaign.ground(pc).off_path or not campaign.party[pc].max_clarity))
    move.record(facts.JourneyBegan(campaign.called(pc), to, who=campaign.named(campaign.company(pc))))


def find_trod(move: Move, minutes: int, pc: str = "") -> None:
    campaign = move.campaign
    astray = [each for each in (*without_a_trod(campaign), *campaign.inside) if campaign.ground(each).off_path]
    if not astray or (pc and pc not in astray):
        raise Refused(f"{campaign.called(pc) + ' is not' if pc else 'Nobody is'} off the path.")
    if not pc:
        pc = move.pinned["pc"] = astray[0]
    ground.find_path(move, minutes, campaign.company(pc))


def roll(move: Move, bonus: int = 0, willpower: bool = False, got: Throw | None = None) -> None:
    journey = in_hand(move.campaign)
    if any(each.kind == "journey" for each in move.campaign.passages):
        clock.must_be_free(move, [journey.leader])
    if (due := next_roll(move.campaign, journey)) is None:
        raise Refused("Everyone has rolled. Make the journey, or end it.")
    pc, label, working = due
    step = f"{'way' if journey.path_tried else 'path'} {pc}"
    if move.look_up("step", lambda: step) != step:
        raise Refused(f"Another roll would come first: {label}.")
    throw = rolls.roll(move, label, rolls.effort(move, pc, working, bonus, willpower), got=got, by=pc)
    company = move.campaign.company(journey.leader)
    if throw.dramatic:
        move.update(journey=None)
        ground.lose_path(move, company, facts.TrodLost)
        for each in company:
            clock.change_stay(move, each, trod_lost=True)
    elif not journey.path_tried:
        move.update(journey=replace(journey, path_tried=True))
        if not throw.successes:
            ground.lose_path(move, company, facts.PathLost)
    else:
        journey = replace(journey, results=put(journey.results, pc, throw.result))
        move.update(journey=journey)
        if next_roll(move.campaign, journey) is None:
            move.say(f"The journey takes {length(move.campaign, journey)}.")


def go(move: Move, minutes: int | None = None) -> None:
    journey = in_hand(move.campaign)
    clock.must_be_free(move, company := tuple(move.campaign.company(journey.leader)))
    if minutes is None:
        if next_roll(move.campaign, journey):
            raise Refused("There are rolls still to make. Make them, or give the time yourself.")
        if (working := hours(move.campaign, journey)) is None:
            raise Refused("Say how long the walk takes in the mortal world, as in 14h.")
        minutes = working.value * HOUR or UNDER_AN_HOUR
    if clock.spend(move, Passage("journey", company, minutes)):
        arrive(move, company)


def arrive(move: Move, who: Sequence[str]) -> None:
    move.record(facts.Reached(in_hand(move.campaign).to, who=move.campaign.named(who)), "good")
    move.update(journey=None)


def end(move: Move) -> None:
    move.say(f"The journey to {in_hand(move.campaign).to} is given up.")
    move.update(journey=None)
