"""Time in the Hedge: whose it is, where it takes them, and what the hours do to mortals."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.cards import Offer, RefusedWith
from gmscreen.engine.move import Refused, Wanting, put
from gmscreen.engine.words import listed
from gmscreen.games.fates_harvest import facts
from gmscreen.games.fates_harvest.state import Campaign, Check, Move, Passage, Stay
from gmscreen.games.fates_harvest.tables import HOUR, band_at, duration
from gmscreen.games.hedge import travellers, wounds


def stay_of(campaign: Campaign, pc: str) -> Stay:
    if pc not in campaign.inside:
        raise Refused(f"{campaign.called(pc)} is not in the Hedge. Bring them in first.")
    return campaign.inside[pc]


def change_stay(move: Move, pc: str, **changes: object) -> None:
    move.update(inside=put(move.campaign.inside, pc, replace(stay_of(move.campaign, pc), **changes)))


def minutes_inside(campaign: Campaign) -> int:
    """The time that the clock shows: the searcher's, or else the longest stay."""
    if campaign.search:
        return campaign.inside[campaign.search.leader].minutes
    return max((campaign.inside[pc].minutes for pc in campaign.travelling or campaign.inside), default=0)


def somebody_inside(move: Move) -> None:
    if not move.campaign.inside:
        raise Refused("Nobody is in the Hedge. Bring someone in first.")


def move_on(move: Move, who: Sequence[str]) -> None:
    """They wander or travel, and whatever gate they stood by is left behind."""
    campaign = move.campaign
    taken = max([0, *map(campaign.place, campaign.inside), *(gate.place for gate in campaign.gates.values())])
    places: dict[object, int] = {}
    for pc in who:
        together = campaign.place(pc), campaign.spot(pc), campaign.ground(pc).off_path
        place = places.setdefault(together, taken + 1 + len(places))
        change_stay(move, pc, place=place, found_gate=False, path_in_sight=False)
    if left := [pc for pc in who if campaign.by_a_gate(pc) and campaign.travels(pc)]:
        move.say(f"{facts.they_are(campaign.named(left))} out of reach of any known gate.", "aside")


def passage_of(campaign: Campaign, who: Sequence[str]) -> Passage | None:
    """The latest that has stopped part-way for any of these."""
    return next((each for each in campaign.passages if set(each.who) & set(who)), None)


def spent_on(campaign: Campaign, passage: Passage) -> str:
    match passage.kind:
        case "search":
            return "this roll of the search"
        case "journey" if campaign.journey:
            return f"the journey to {campaign.journey.to}"
        case "path":
            return "the hunt for a path"
        case "rejoin":
            return f"the time until {campaign.called(passage.pc)} rejoins {campaign.called(passage.other)}"
    return "the wait"


def still_to_go(campaign: Campaign, passage: Passage) -> str:
    whose = f" for {listed(names)}" if (names := campaign.named(passage.who)) else ""
    return f"{duration(passage.left)} of {spent_on(campaign, passage)} still to go{whose}"


def must_be_free(move: Move, who: Sequence[str]) -> None:
    """Nobody spends the same hours on two things."""
    if stopped := passage_of(move.campaign, who):
        whose = f" pc={stopped.who[0]}" * (stopped != move.campaign.passages[0])
        refusal = Refused(f"The clock has stopped, with {still_to_go(move.campaign, stopped)}. Go on, or stop there.")
        raise RefusedWith(
            refusal, Offer("enter", "go on", f"time on{whose}"), Offer("X", "stop there", f"time stop{whose}")
        )


def hindmost(campaign: Campaign) -> list[str]:
    """Whose time a bare wait is. Time that has been given and has stopped part-way counts as spent."""
    lag = {
        pc: stay.behind - sum(each.left for each in campaign.passages if pc in each.who)
        for pc, stay in campaign.inside.items()
    }
    most = max((lag[pc] for pc in campaign.travelling or lag), default=0)
    return [pc for pc in lag if lag[pc] >= most]


def wait(move: Move, minutes: int, who: Sequence[str] = ()) -> None:
    campaign = move.campaign
    whose = tuple(who or hindmost(campaign))
    stopped = passage_of(campaign, whose)
    if stopped and stopped.kind == "wait" and set(stopped.who) == set(whose):
        move.say(f"That adds to the {duration(stopped.left)} still to go.", "aside")
        spend(move, replace(stopped, left=stopped.left + minutes))
        return
    must_be_free(move, whose)
    spend(move, Passage("wait", whose, minutes))
    if not who and (ahead := [campaign.called(pc) for pc in campaign.travelling if pc not in whose]):
        move.say(f"{facts.they_are(tuple(ahead))} ahead already, so no time passes for them.", "aside")


def until_a_drain(campaign: Campaign, passage: Passage) -> int:
    """All that is left, if nobody is drained in it."""
    drains = (HOUR - campaign.inside[pc].astray for pc in drain(campaign, passage.left, passage.who))
    return min(drains, default=passage.left)


def spend(move: Move, passage: Passage) -> bool:
    """Runs the clock as far as the next drain, and keeps the rest. Returns whether all the time has passed."""
    campaign = move.campaign
    step = until_a_drain(campaign, passage)
    _advance(move, step, passage.who, roving=passage.kind in ("search", "journey", "path"))
    if step < passage.left and move.campaign.checks == campaign.checks:
        # Whoever was to be drained has died first.
        return spend(move, replace(passage, left=passage.left - step))
    if step < passage.left:
        keep(move, replace(passage, left=passage.left - step))
    else:
        move.update(passages=tuple(each for each in campaign.passages if each.number != passage.number))
    return step == passage.left


def keep(move: Move, rest: Passage) -> None:
    others = tuple(each for each in move.campaign.passages if each.number != rest.number)
    rest = replace(rest, number=rest.number or 1 + max((each.number for each in others), default=0))
    move.update(passages=(rest, *others))
    move.say(f"The clock stops for the roll to notice, with {still_to_go(move.campaign, rest)}.")
    # The screen's card has keys for these, so only the journal and the shell need the lines.
    move.say("After “check roll”, “time on” goes on and “time stop” stops there.", "aside")
    move.fold([len(move.events) - 1])


def _wanders(campaign: Campaign, pc: str) -> bool:
    """Whether time alone takes them away. On a path, or at a gate that they found, they wait where they are."""
    ground, stay = campaign.ground(pc), campaign.inside[pc]
    return (ground.off_path or ground.chased) and (stay.path_in_sight or not campaign.at_found_gate(pc))


def _advance(move: Move, minutes: int, who: Sequence[str], roving: bool) -> None:
    """Groups live the same hours side by side, so the world counts them once."""
    campaign = move.campaign
    stays = {pc: stay_of(campaign, pc) for pc in who}
    everyone = len(stays) == len(campaign.inside)
    ahead = max(0, minutes - min((stay.behind for stay in stays.values()), default=0))
    move.update(clock=campaign.clock + ahead)
    for pc, stay in campaign.inside.items():
        spent = minutes * (pc in stays)
        change_stay(move, pc, minutes=stay.minutes + spent, behind=max(0, stay.behind + ahead - spent))
    before = minutes_inside(campaign) if everyone else max(stay.minutes for stay in stays.values())
    whose = "" if everyone else f" for {listed(map(campaign.called, stays))}"
    move.say(
        f"The clock moves on {duration(minutes)}{whose}"
        + f", to {duration(before + minutes)} inside" * bool(stays)
        + "."
    )
    if stays and band_at(before + minutes) != band_at(before):
        move.say(f"A way out now takes {band_at(before + minutes).goal} successes.", "ill")
    move_on(move, [pc for pc in who if roving or (minutes and _wanders(campaign, pc))])
    for pc in campaign.party:
        _bleed(move, pc, minutes * (pc in stays) if pc in campaign.inside else ahead)
    for pc in _in_the_thorns(move.campaign, who):
        _take_toll(move, pc, minutes)


def _bleed(move: Move, pc: str, minutes: int) -> None:
    """A wound a minute. The clock kills a traveller only if the GM says so."""
    track, name = move.campaign.track(pc), move.campaign.called(pc)
    if track.plight != "bleeding out" or not minutes:
        return
    if minutes >= track.lethal and move.campaign.travels(pc) and not move.anyway:
        refusal = Wanting(f"{name} is bleeding out, and dies in {duration(track.lethal)} unless somebody tends them.")
        raise RefusedWith(refusal, Offer("enter", "somebody tends them", f"tend {pc}"))
    move.say(f"{name} bleeds for {duration(min(minutes, track.lethal))}.", "ill")
    wounds.hurt(move, pc, min(minutes, track.lethal), "lethal")


def _in_the_thorns(campaign: Campaign, who: Sequence[str]) -> list[str]:
    """The living mortals among these who are off the path."""
    astray = (pc for pc in campaign.inside if pc in who and campaign.ground(pc).off_path)
    return [pc for pc in astray if not campaign.is_fae(pc) and campaign.track(pc).plight != "dead"]


def drain(campaign: Campaign, minutes: int, who: Sequence[str]) -> dict[str, int]:
    """The Integrity that so long would cost each of these who is a mortal off the path."""
    hours = {pc: (campaign.inside[pc].astray + minutes) // HOUR for pc in _in_the_thorns(campaign, who)}
    return {pc: lost for pc in hours if (lost := min(hours[pc], campaign.party[pc].integrity))}


def _take_toll(move: Move, pc: str, minutes: int) -> None:
    """A dot at most, since the clock stops for each."""
    had, drained = move.campaign.party[pc].integrity, drain(move.campaign, minutes, [pc])
    change_stay(move, pc, astray=(move.campaign.inside[pc].astray + minutes) % HOUR)
    if drained:
        mortal = travellers.change(move, pc, integrity=had - 1)
        move.update(checks=(*move.campaign.checks, *move.campaign.numbered(Check(pc, "notice", had - 1))))
        move.say(f"{mortal.name}'s Integrity falls from {had} to {had - 1}, for an hour off the path.", "ill")


def set_time(move: Move, minutes: int, who: tuple[str, ...] = ()) -> None:
    """A correction: nothing follows from it."""
    somebody_inside(move)
    for pc in who or move.campaign.inside:
        change_stay(move, pc, minutes=minutes)
    move.say(f"Time inside is {duration(minutes)}. A way out takes {band_at(minutes).goal} successes.")
