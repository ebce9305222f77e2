"""What travellers leave on the Hedge: traces, deliberate shaping, and a ruler's mark."""

from collections.abc import Sequence

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import fresh_id, slug
from gmscreen.games.fates_harvest import facts
from gmscreen.games.fates_harvest.state import Campaign, Mark, Move, Shaping, Trail
from gmscreen.games.fates_harvest.tables import (
    CHANGES,
    DAY,
    HOUR,
    SCENE_LONG_WYRD,
    SHAPING_WYRD,
    Change,
    stay_bonuses,
    trace_minutes,
    trace_of,
)
from gmscreen.games.fates_harvest.ways import clock, gates
from gmscreen.games.hedge import travellers
from gmscreen.games.hedge.dice import rolls
from gmscreen.games.hedge.dice.pool import Throw
from gmscreen.games.hedge.dice.working import Working
from gmscreen.games.hedge.state import flipped

SPECIALTY = "hedge-shaping"


def leaving_traces(campaign: Campaign) -> list[str]:
    """The strongest Wyrd, whose trace dominates, comes first."""
    return sorted(filter(campaign.is_fae, campaign.inside), key=lambda pc: -campaign.wyrd(pc))


def leave_trail(move: Move, pc: str) -> None:
    campaign = move.campaign
    if wyrd := campaign.wyrd(pc):
        scene = (campaign.session, campaign.scene) if wyrd >= SCENE_LONG_WYRD else None
        left = max(0, campaign.clock - campaign.inside[pc].behind)
        move.update(trails=put(campaign.trails, pc, Trail(left + trace_minutes(wyrd), scene)))


def lingering(campaign: Campaign) -> dict[str, Trail]:
    """The trails that can still be followed."""
    return {
        pc: trail
        for pc, trail in campaign.trails.items()
        if pc in campaign.party and (campaign.clock <= trail.until or trail.scene == (campaign.session, campaign.scene))
    }


def tracking_bonus(campaign: Campaign, pc: str) -> Working:
    wyrd, stay = campaign.wyrd(pc), campaign.inside.get(pc)
    bonus = trace_of(wyrd).trackers if wyrd and (stay or pc in campaign.trails) else 0
    return Working("trackers' bonus", bonus, f"for Wyrd {wyrd}").plus(
        bonus * bool(stay and stay.glaring), "failed shaping"
    )


def track(
    move: Move,
    quarry: str,
    n: int | None = None,
    by: str = "",
    bonus: int = 0,
    willpower: bool = False,
    got: Throw | None = None,
) -> None:
    campaign = move.campaign
    if quarry not in campaign.inside and quarry not in campaign.trails:
        move.want(f"{campaign.called(quarry)} is not in the Hedge, and no trace of them lingers there.")
    if n is None and not by:
        raise Refused("Give the tracker's dice, or say which traveller tracks.")
    working = travellers.trait_pool(campaign.party[by], "wits", "survival") if n is None else Working("pool", n)
    trace = tracking_bonus(campaign, quarry)
    working = campaign.burdened(by, working).plus(trace.base, f"trace of Wyrd {campaign.wyrd(quarry)}")
    working = rolls.effort(move, by, working.plus(trace.value - trace.base, "failed shaping"), bonus, willpower)
    rolls.roll(move, f"Tracking {campaign.called(quarry)}", working, got=got, by=by)


def shaping_pool(campaign: Campaign, pc: str, change: Change, receptive: bool = False) -> Working:
    working = Working("pool", campaign.wyrd(pc), "Wyrd").plus(receptive, "receptive")
    for dice, words in stay_bonuses(clock.stay_of(campaign, pc).minutes, campaign.stays_add_up):
        working = working.plus(dice, words)
    working = working.plus(SPECIALTY in campaign.party[pc].specialties, "Specialty")
    return campaign.burdened(pc, working.plus(CHANGES[change][0], f"{change} change"))


def shape(
    move: Move,
    pc: str,
    change: Change,
    what: str = "",
    receptive: bool = False,
    fresh: bool = False,
    bonus: int = 0,
    willpower: bool = False,
    got: Throw | None = None,
) -> None:
    campaign, name = move.campaign, move.campaign.called(pc)
    if campaign.wyrd(pc) < SHAPING_WYRD:
        raise Refused(f"Shaping takes Wyrd {SHAPING_WYRD}, and {name} has {campaign.wyrd(pc)}.")
    working = rolls.effort(move, pc, shaping_pool(campaign, pc, change, receptive), bonus, willpower)
    if campaign.inside[pc].failed == change and not fresh:
        gates.spend_glamour(move, pc)
    throw = rolls.roll(move, f"{name} shapes the Hedge", working, got=got, by=pc)
    clock.change_stay(move, pc, failed=None if throw.successes else change)
    if throw.dramatic:
        clock.change_stay(move, pc, glaring=True)
        move.say(f"The Hedge fights back. Until {name} leaves: {tracking_bonus(move.campaign, pc)}.", "ill")
    elif not throw.successes:
        move.say("Nothing changes. Trying the same again costs a Glamour.")
    else:
        until = campaign.clock + (HOUR if change == "path" else DAY)
        made = Shaping(what or f"{name}'s {change} change", change, until, (campaign.session, campaign.scene))
        move.update(shapings=(*campaign.shapings, made))
        lasts = "an hour" if change == "path" else "the day, or the scene if longer"
        move.record(facts.Shaped(made.what, lasts, name), "good")
        if throw.result == "exceptional":
            move.say(f"{name} may add a cosmetic change, with no roll.", "good")


def fade(move: Move, day_over: bool = False) -> None:
    campaign = move.campaign

    def holds(shaping: Shaping) -> bool:
        if shaping.change == "path":
            return campaign.clock < shaping.until and not day_over
        return shaping.scene == (campaign.session, campaign.scene) or (campaign.clock < shaping.until and not day_over)

    for shaping in campaign.shapings:
        if not holds(shaping):
            move.announce(f"{shaping.what}: it fades.", "aside")
    move.update(shapings=tuple(filter(holds, campaign.shapings)))


def add_mark(move: Move, ruler: str, domain: str = "", court: str = "", look: str = "", under: str = "") -> None:
    id_ = fresh_id(slug(ruler), move.campaign.marks)
    move.update(marks=put(move.campaign.marks, id_, Mark(ruler, domain, court, look, under)))
    move.say(f"{ruler}'s mark lies on {domain or 'their domain'} for the reign, as faint as Wyrd 1-2.")


def walk_into(move: Move, mark: str, who: Sequence[str] = ()) -> None:
    ruler, here = move.campaign.marks[mark].ruler, move.campaign.domain == mark
    if flipped(move, here):
        move.update(domain=mark)
        move.record(facts.CrossedBorder(ruler, who=move.campaign.named(who or move.campaign.inside)))
    elif here:
        move.update(domain="")
        move.announce(f"They leave {ruler}'s ground.")
    else:
        raise Refused(f"They are not on {ruler}'s ground.")


def end_reign(move: Move, mark: str) -> None:
    move.record(facts.ReignEnded(move.campaign.marks[mark].ruler))
    move.update(marks=without(move.campaign.marks, mark))


def read_loyalty(
    move: Move, pc: str, mark: str, bonus: int = 0, willpower: bool = False, got: Throw | None = None
) -> None:
    reader, vassal = move.campaign.party[pc], move.campaign.marks[mark]
    liege = move.campaign.marks[vassal.under].ruler if vassal.under else "their ruler"
    working = move.campaign.burdened(pc, travellers.trait_pool(reader, "wits", "politics"))
    working = rolls.effort(move, pc, working, bonus, willpower)
    read = rolls.roll(move, f"{reader.name} reads the mark", working, got=got, by=pc).successes
    move.say(f"Tell them how loyal {vassal.ruler} is to {liege}." if read else "The marks give nothing away.")
