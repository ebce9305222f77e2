"""Rests, and the downtime moves that follow them."""

from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart import asks, facts
from gmscreen.games.daggerheart.characters import boosts
from gmscreen.games.daggerheart.characters.kit import using
from gmscreen.games.daggerheart.creatures import (
    UNCONSCIOUS,
    change,
    keep_result,
    locked_hp,
    need_awake,
    on_paper,
    ruled,
    set_turn,
    standing_on,
    use_up,
)
from gmscreen.games.daggerheart.effects import effects, standing
from gmscreen.games.daggerheart.frame import Content, Move
from gmscreen.games.daggerheart.party import death, tracks
from gmscreen.games.daggerheart.party.classes import tier_of
from gmscreen.games.daggerheart.party.tracks import gain_fear, gain_hope
from gmscreen.games.daggerheart.rests import scenes
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import MOST_DOWNTIME, Downtime, Length, Settled
from gmscreen.games.daggerheart.state.pc import MOST_SLOTS

MOST_SHORT_RESTS = 3
USUAL_MOVES = 2
Pastime = Literal["tend", "unwind", "repair", "prepare", "project"]
PASTIMES: dict[Pastime, str] = {
    "tend": "tend wounds",
    "unwind": "clear Stress",
    "repair": "repair armor",
    "prepare": "prepare",
    "project": "work on a project",
}


def long_term(campaign: Campaign) -> list[str]:
    return [id_ for id_, countdown in campaign.countdowns.items() if countdown.ticks == "long-term"]


def rest(move: Move, length: Length, advance: str | None = None) -> None:
    """`advance` is the long-term countdown that a long rest ticks: by default the oldest, and "" for none."""
    death.burn_out(move)
    campaign, long = move.campaign, length == "long"
    if not long and campaign.used.short_rests >= MOST_SHORT_RESTS:
        move.want(f"After {MOST_SHORT_RESTS} short rests in a row, the next has to be long.")
    if advance and not long:
        raise Refused("Only a long rest advances a long-term countdown.")
    extra = len(campaign.here) * long
    if long:
        move.record(facts.LongRest())
    else:
        move.announce(f"A short rest ({campaign.used.short_rests + 1} in a row).")
    night = f" {move.content.frame.pages.a_night}" * long
    move.foresee(f"The GM gains {1 + extra} to {4 + extra} Fear.{night}", "ill")
    gain_fear(move, move.roll(4) + extra)
    use_up(move, short_rests=0 if long else campaign.used.short_rests + 1, prepared=(), resting=True)
    set_turn(move, spotlights=(), free=(), players_turn=False)
    if long:
        move.content.frame.long_rest(move)
        scenes.night(move)
        ticked = long_term(move.campaign)[:1] if advance is None else [advance]
        effects.tick_all(move, {"long-term": 1}, among=ticked)
    for pc in campaign.here:
        _lie_down(move, pc, long)
    using.renew(move, campaign.here, *(("rest", "long-rest") if long else ("rest",)))
    standing.expire(move, "rest")
    effects.trigger_others(move, "", "rest")
    asks.drop_all(move, Downtime)
    for pc in campaign.here:
        moves = USUAL_MOVES + move.campaign.party[pc].bonuses.get("downtime", 0)
        asks.add(move, Downtime(pc, length, max(1, min(MOST_DOWNTIME, moves))))


def _lie_down(move: Move, pc: str, long: bool) -> None:
    name = move.campaign.party[pc].name
    if long:
        standing.end(move, *standing.where(move.campaign, lambda e: e.on == pc and e.condition == UNCONSCIOUS))
    if restless := ruled(move.campaign, pc, "restless"):
        move.say(f"Rest mends nothing for {name}: {move.campaign.standing[restless[0]].origin.source}.", "ill")
    elif refreshed := ruled(move.campaign, pc, "refreshed"):
        standing.drop(move, *refreshed)
        tracks.clear_stress(move, pc, tracks.UNKNOWN_SLOTS)
    for effect in standing_on(move.campaign, pc).values():
        if effect.locked_hp:
            move.say(f"{name} must not erase {effect.locked_hp} HP: {effect.origin.source}.", "ill")


def long_moves(campaign: Campaign, content: Content, ask: Downtime) -> int:
    """How many more of a short rest's moves they may take from a long rest's list."""
    features = boosts.standing(campaign.party[ask.pc], content) if ask.rest == "short" else []
    return max(0, sum("a-long-move-in-a-short-rest" in each.ability.allows for each in features) - ask.borrowed)


def spend_downtime(
    move: Move, pc: str, pastime: Pastime, ally: str = "", project: str = "", long: bool = False
) -> None:
    """With `long`, it is the long rest's move though the rest is short."""
    name = move.campaign.party[pc].name
    id_, ask = asks.first(move, Downtime, f"{name} has no downtime move left. They come two to a rest.", pc)
    if ally and pastime not in ("tend", "repair"):
        raise Refused("Only tending wounds and repairing armor can be done for an ally.")
    need_awake(move, pc)
    may_borrow = long_moves(move.campaign, move.content, ask)
    # Preparing is the same in either rest.
    borrows = ask.rest == "short" and pastime != "prepare" and (long or (pastime == "project" and may_borrow > 0))
    if borrows and not may_borrow:
        move.want(f"{name} has no {'more ' * bool(ask.borrowed)}long rest moves to take in this short rest.")
    if borrows:
        move.announce(f"{name} takes a long rest's move.", "aside")
    if pastime == "prepare":
        _prepare(move, pc)
    elif pastime != "project":
        _mend(move, replace(ask, rest="long") if borrows else ask, pastime, ally or pc)
    elif ask.rest == "short" and not borrows:
        raise Refused("Work on a Project needs a long rest.")
    elif project in move.campaign.countdowns:
        effects.tick(move, project)
    else:
        worked = move.content.frame.work_on_project(move, pc, project, ask.all_worked)
        ask = replace(ask, worked=worked, worked_earlier=ask.all_worked)
    if pastime == "project":
        keep_result(move, pc, Settled("Work on a Project", "one step nearer"))
    if ask.moves > 1:
        asks.revise(move, id_, replace(ask, moves=ask.moves - 1, begun=True, borrowed=ask.borrowed + borrows))
    else:
        asks.drop(move, id_)


def _prepare(move: Move, pc: str) -> None:
    """It is worth 2 Hope when done with another, so the first to prepare is paid the rest when company comes."""
    before = move.campaign.used.prepared
    alone = set(before) <= {pc}
    gain_hope(move, pc, 1 if alone else 2)
    keep_result(move, pc, Settled("Prepare", "1 Hope" if alone else "2 Hope, in company"))
    if not alone and len(set(before)) == 1 and before[0] in move.campaign.here:
        gain_hope(move, before[0], len(before))
    use_up(move, prepared=(*before, pc))


def _mend(move: Move, ask: Downtime, pastime: Pastime, patient: str) -> None:
    hero, healer = move.campaign.party[patient], move.campaign.party[ask.pc]
    if pastime != "repair" and ruled(move.campaign, patient, "restless"):
        move.want(f"No rest mends {hero.name} for now. Choose another move.")
    tier = tier_of(healer.level)
    move.foresee(f"{PASTIMES[pastime].capitalize()}: {'all' if ask.rest == 'long' else f'1d4+{tier}'}.", "aside")
    amount = MOST_SLOTS if ask.rest == "long" else move.roll(4) + tier
    locked = locked_hp(move.campaign, patient) if pastime == "tend" else 0
    if pastime == "tend":
        marked = max(min(locked, hero.hp_marked), hero.hp_marked - amount)
        cleared, what = hero.hp_marked - marked, "HP"
        change(move, patient, hp_marked=marked)
    else:
        track, what = ("stress_marked", "Stress") if pastime == "unwind" else ("armor_marked", "Armor Slots")
        cleared = min(amount, getattr(hero, track))
        change(move, patient, **{track: getattr(hero, track) - cleared})
        if pastime == "repair":
            change(move, patient, armor_set_aside=max(0, hero.armor_set_aside - (amount - cleared)))
    keeps = f", but keeps {locked} marked" if locked else ""
    count = ("all" if ask.rest == "long" else amount) if on_paper(move.campaign, patient) else cleared
    keep_result(move, ask.pc, Settled(PASTIMES[pastime].capitalize(), f"{hero.name} clears {count} {what}{keeps}"))
    if move.campaign.settings.sheets == "players":
        move.announce(f"Tell {hero.name}: clear {count} {what}{keeps}.", "good")
    else:
        move.announce(f"{hero.name} clears {cleared} {what}{keeps}.", "good")
    if pastime == "tend" and (cleared or on_paper(move.campaign, patient)):
        tracks.wake(move, patient)


def extended_downtime(move: Move) -> None:
    move.record(facts.DaysPassed())
    move.content.frame.day_ends(move)
    move.foresee("The GM gains 1d6 Fear for each PC.", "ill")
    gain_fear(move, sum(move.roll(6) for _ in move.campaign.here))
    use_up(move, short_rests=0, resting=True)
    # Days pass for those who are away as well.
    using.renew(move, move.campaign.party, "rest", "long-rest")
