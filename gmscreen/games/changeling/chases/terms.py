"""Starting a chase, and changing its terms and its opponents."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import counted, fresh_id, listed, slug
from gmscreen.games.changeling import conditions, facts, fates
from gmscreen.games.changeling.chases import endings, numbers, runners, split, trods
from gmscreen.games.changeling.chases.runners import amend, in_hand, name_of, under_way
from gmscreen.games.changeling.state import HEDGE, MOST_OPPONENTS, Campaign, Chase, Ground, Kept, Move, Opponent, Runner
from gmscreen.games.hedge import wounds
from gmscreen.games.hedge.health import DAMAGES

NOT_NEEDED = "No chase is needed on a trod with no opponent and no deadline."


def whereabouts(campaign: Campaign) -> str:
    chase = in_hand(campaign)
    if chase.trod:
        return f"on {campaign.trods[chase.trod].name}"
    if chase.rating:
        return f"on a {chase.rating}-dot trod"
    return {"hedge": "in the Hedge", "thorns": "in the Thorns", "outside": "outside the Hedge"}[chase.ground]


def start(move: Move, goal: str, who: Sequence[str] = (), **terms: Any) -> None:
    going = on_their_feet(move, who or _at_large(move, terms.get("rescuing", ())), named=bool(who))
    number = 1 + max((chase.number for chase in move.campaign.chases), default=0)
    waiting = _part_company(move, going)
    chase = Chase(goal, runners=dict.fromkeys([*going, HEDGE], Runner()), number=number)
    move.update(chase=chase, other_chases=waiting)
    _set(move, **terms)
    where, names = whereabouts(move.campaign), [name_of(move.campaign, pc) for pc in runners.travellers(move.campaign)]
    apart = len(going) < len(move.campaign.party)
    if sought := fates.sought(move.campaign):
        whom = tuple(move.campaign.party[pc].name for pc in sought)
        move.record(facts.RescueBegan(whom, fates.prison_of(move.campaign, sought[0]), tuple(names)))
    elif apart:
        move.record(facts.SetOutApart(where, goal, tuple(names)))
    else:
        move.record(facts.SetOut(where, goal))
    if going and move.selected.get("pc") not in going:
        move.selected["pc"] = going[0]
    for chase in waiting:
        move.say(f"“{chase.goal}” goes on for {split.names(move.campaign, chase)}.", "aside")
    for pc in going:
        if move.campaign.carried(pc).captive:
            name, prison = move.campaign.party[pc].name, fates.prison_of(move.campaign, pc)
            move.say(f"{name} is in {prison}, and gets out only by winning.", "aside")
        elif move.campaign.carried(pc).place:
            conditions.carry(move, pc, place="")
    if late := re.search(r"\b(in|trod|deadline|danger|milestones|who)=\S*", goal, re.IGNORECASE):
        move.say(f"“{late[0]}” is taken as part of the goal. Options go before it.", "ill")
    tell_numbers(move)
    conditions.warn_of_thorns(move, going)


def _at_large(move: Move, rescuing: Sequence[str]) -> list[str]:
    """A chase for everyone leaves the captives where they are."""
    campaign = move.campaign
    left = [pc for pc in campaign.captives if pc not in rescuing]
    told = listed(f"{campaign.party[pc].name} is in {fates.prison_of(campaign, pc)}" for pc in left)
    if left and not campaign.at_large:
        raise Refused(f"{told}. For an escape, say who tries it, as in who={left[0]}.")
    if left:
        move.say(f"{told}, and is left behind." if len(left) == 1 else f"{told}. They are left behind.", "ill")
    return campaign.at_large


def on_their_feet(move: Move, going: Sequence[str], named: bool) -> list[str]:
    """One who is down cannot run, and stays where they lie."""
    down = {pc: track.plight for pc in going if (track := move.campaign.track(pc)).down}
    told = listed(f"{move.campaign.called(pc)} is {plight}" for pc, plight in down.items())
    if down and (named or len(down) == len(going)):
        raise Refused(f"{told}, and cannot set out.")
    if down:
        move.say(f"{told}, and cannot set out.", "ill")
    return [pc for pc in going if pc not in down]


def _part_company(move: Move, going: Sequence[str]) -> tuple[Chase, ...]:
    """The chases that go on without those who are going."""
    waiting = []
    for chase in move.campaign.chases:
        company = set(runners.company(move.campaign, chase))
        if chase.over and company.intersection(going):
            move.update(chase=chase)
            endings.note_landings(move)
        elif any(
            not move.campaign.track(pc).down and chase.runners[pc].outcome != "captive"
            for pc in company.difference(going)
        ):
            waiting.append(
                replace(chase, runners={who: each for who, each in chase.runners.items() if who not in going})
            )
        elif not chase.over:
            move.say(f"A new goal is a new chase: “{chase.goal}” is dropped.", "aside")
    return tuple(waiting)


def revise(move: Move, **terms: Any) -> None:
    before = under_way(move.campaign)
    if not terms:
        raise Refused("Say what changes, as in deadline=2 or in=thorns.")
    _set(move, **terms)
    move.say(f"The terms change, {whereabouts(move.campaign)}.")
    tell_numbers(move)
    if before.ground != "thorns":
        conditions.warn_of_thorns(move, runners.travellers(move.campaign))


def _set(move: Move, in_: Ground | None = None, trod: str | int | None = None, **terms: Any) -> None:
    """`trod` is a kept trod's id, or a rating. Naming the ground leaves the trod, and naming a trod joins it."""
    if trod and in_ not in (None, "hedge"):
        raise Refused("A trod runs through the Hedge itself: it is never in the Thorns, or outside.")
    if in_ or trod is not None:
        ground = in_ or ("hedge" if trod else in_hand(move.campaign).ground)
        kept, rating = (trod, 0) if isinstance(trod, str) else ("", trod or 0)
        amend(move, ground=ground, trod=kept, rating=rating, milestones=0)
    chase = amend(move, **terms)
    if terms.get("milestones", 0) > (dots := trods.rating_underfoot(move.campaign)):
        raise Refused(f"This trod has {counted(dots, 'milestone')}." if dots else "Only a trod has milestones.")
    if chase.ground == "outside" and chase.edge == HEDGE:
        amend(move, edge="")


def tell_numbers(move: Move) -> None:
    campaign = move.campaign
    if not trods.chase_needed(campaign):
        move.say(NOT_NEEDED, "good")
        return
    targets = [f"{name_of(campaign, who)} {numbers.target(campaign, who).value}" for who in runners.everyone(campaign)]
    if targets:
        move.say(f"Successes needed: {listed(targets)}.", "aside")
        # The board has them.
        move.fold([len(move.events) - 1])
    if HEDGE in runners.rivals(campaign):
        move.foresee(f"The Hedge's {numbers.hedge_pool(campaign)}.", "aside")


def add_opponent(move: Move, name: str, **details: Any) -> None:
    """The name of a kept opponent brings them back, unless they are here already."""
    here = under_way(move.campaign).opponents
    for who, kept in move.campaign.opponents.items():
        if kept.opponent.name.casefold() == name.casefold() and who not in here:
            return bring_back(move, who, **details)
    taken = {*_taken(move.campaign), *move.campaign.opponents, *move.campaign.running_against}
    return _join(move, fresh_id(slug(name), taken), Kept(Opponent(name)), details)


def bring_back(move: Move, who: str, **details: Any) -> None:
    kept = move.campaign.opponents[who]
    if who in under_way(move.campaign).opponents:
        raise Refused(f"{kept.opponent.name} is in this chase already.")
    if (track := kept.as_stored.fitted()).down and "health" not in details:
        raise Refused(f"{kept.opponent.name} is {track.plight}, and cannot run. Heal them first.")
    for other in move.campaign.other_chases:
        if who in other.opponents and not other.over:
            move.want(f"{kept.opponent.name} is still in another chase, “{other.goal}”. Drop them from it first.")
    # A traveller may have taken the id since.
    id_ = fresh_id(who, {*_taken(move.campaign), *without(move.campaign.opponents, who)})
    if id_ != who:
        move.update(opponents=put(without(move.campaign.opponents, who), id_, kept))
    move.say(f"{kept.opponent.name} comes back as you kept them.", "aside")
    _join(move, id_, kept, details)


def _taken(campaign: Campaign) -> set[str]:
    return {*in_hand(campaign).runners, *campaign.party}


def _join(move: Move, who: str, kept: Kept, details: dict[str, Any]) -> None:
    chase = under_way(move.campaign)
    if len(chase.opponents) == MOST_OPPONENTS:
        raise Refused(f"A chase has at most {MOST_OPPONENTS} opponents. Let one stand for a pack.")
    amend(move, opponents=put(chase.opponents, who, kept.opponent), runners=put(chase.runners, who, kept.standing))
    move.record(facts.JoinedChase(kept.opponent.name))
    edit(move, who, **details)


def edit(move: Move, who: str, **details: Any) -> None:
    """Any runner's standing in the chase, and an opponent's own numbers."""
    chase = under_way(move.campaign)
    was, harm = move.campaign.track(who), {each: details.pop(each) for each in DAMAGES if each in details}
    if own := {name: details.pop(name) for name in Opponent.__struct_fields__ if name in details}:
        amend(move, opponents=put(chase.opponents, who, replace(chase.opponents[who], **own)))
    runners.change(move, who, **details, **({"dice": None} if "pool" in own else {}))
    if harm or "health" in own:
        wounds.set_wounds(move, who, harm, was)
    move.say(f"{name_of(move.campaign, who)}: {numbers.target(move.campaign, who)}.")
    tell_numbers(move)


def remove_opponent(move: Move, who: str) -> None:
    chase = under_way(move.campaign)
    move.record(facts.DroppedOut(chase.opponents[who].name))
    amend(move, opponents=without(chase.opponents, who), runners=without(chase.runners, who))


def _as_kept(chase: Chase, who: str) -> Kept:
    """Their nature and their wounds go with them. Their luck in this chase does not."""
    now = chase.runners[who]
    lasting = {name: getattr(now, name) for name in ("smaller", "tireless", "bearing", *DAMAGES)}
    return Kept(chase.opponents[who], Runner(**lasting))


def keep(move: Move, who: str) -> None:
    kept = _as_kept(in_hand(move.campaign), who)
    move.update(opponents=put(move.campaign.opponents, who, kept))
    move.say(f"{kept.opponent.name} is kept for another chase.")


def forget(move: Move, who: str) -> None:
    move.say(f"{move.campaign.opponents[who].opponent.name} is no longer kept.")
    move.update(opponents=without(move.campaign.opponents, who))


def update_the_kept(move: Move) -> None:
    chase, kept = in_hand(move.campaign), move.campaign.opponents
    move.update(opponents=kept | {who: _as_kept(chase, who) for who in chase.opponents if who in kept})


def kept_summary(kept: Kept) -> str:
    opponent, track = kept.opponent, kept.as_stored.fitted()
    facts = [*["Huntsman"] * opponent.huntsman, f"Speed {opponent.speed}", f"pool {opponent.pool}"]
    return ", ".join([*facts, *[str(track)] * bool(track.marked)])
