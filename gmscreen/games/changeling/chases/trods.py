"""Trods: their rating, their stops, and when they spare the travellers a chase."""

from typing import Any

from msgspec.structs import replace

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import counted, fresh_id, slug
from gmscreen.games.changeling.chases.runners import in_hand
from gmscreen.games.changeling.state import MOST_DOTS, Campaign, Move, Trod
from gmscreen.games.hedge.dice.working import Working

ABANDONED = -3


def rating(trod: Trod) -> Working:
    dots = 1 + (trod.miles >= 1) + sum(trod.miles > top for top in (10, 100, 1000))
    working = Working("rating", dots, f"dot{'s' * (dots > 1)} for {trod.miles:,.10g} mile{'s' * (trod.miles != 1)}")
    working = working.plus(trod.upkeep, "abandoned" if trod.upkeep == ABANDONED else "upkeep")
    return working.plus(max(1, min(working.value, MOST_DOTS)) - working.value, "to stay in range")


def stops(trod: Trod) -> list[str]:
    """Both ends, and a milestone for each dot. One not yet named is empty."""
    return [trod.start, *[*trod.milestones, *[""] * MOST_DOTS][: rating(trod).value], trod.end]


def rating_underfoot(campaign: Campaign) -> int:
    chase = in_hand(campaign)
    return rating(campaign.trods[chase.trod]).value if chase.trod else chase.rating


def chase_needed(campaign: Campaign) -> bool:
    chase = in_hand(campaign)
    return not rating_underfoot(campaign) or bool(chase.deadline or chase.opponents)


def add(move: Move, name: str, **details: Any) -> None:
    _keep(move, fresh_id(slug(name), move.campaign.trods), Trod(name, **details))


def edit(move: Move, trod: str, **changes: object) -> None:
    if not changes:
        raise Refused("Say what to change, as in miles=50 or upkeep=-1.")
    _keep(move, trod, replace(move.campaign.trods[trod], **changes))


def _keep(move: Move, id_: str, trod: Trod) -> None:
    move.update(trods=put(move.campaign.trods, id_, trod))
    dots = rating(trod)
    move.say(f"{trod.name}: {dots}. It has {counted(dots.value, 'milestone')}, and {dots.value + 2} stops in all.")


def name_milestone(move: Move, trod: str, place: str) -> None:
    kept = move.campaign.trods[trod]
    dots, milestones = rating(kept).value, stops(kept)[1:-1]
    if all(milestones):
        raise Refused(f"{kept.name} has {counted(dots, 'milestone')}, one a dot, all named. Drop one first.")
    name_stop(move, trod, number := milestones.index("") + 1, place)
    move.say(f"{kept.name} passes {place}: milestone {number} of {dots}.")


def name_stop(move: Move, trod: str, stop: int, place: str) -> None:
    kept = move.campaign.trods[trod]
    if name := stops(kept)[stop]:
        raise Refused(f"That stop has a name already: {name}.")
    if stop == 0:
        kept = replace(kept, start=place)
    elif stop > rating(kept).value:
        kept = replace(kept, end=place)
    else:
        earlier = [*kept.milestones, *[""] * stop][: stop - 1]
        kept = replace(kept, milestones=(*earlier, place, *kept.milestones[stop:]))
    move.update(trods=put(move.campaign.trods, trod, kept))


def drop_milestone(move: Move, trod: str, number: int) -> None:
    kept = move.campaign.trods[trod]

    def numbered() -> str:
        if number > len(kept.milestones) or not kept.milestones[number - 1]:
            raise Refused(f"{kept.name} has {counted(sum(map(bool, kept.milestones)), 'named milestone')}.")
        return kept.milestones[number - 1]

    # Played again, it drops the same place, whatever number that has come to have.
    if (place := move.look_up("milestone", numbered)) not in kept.milestones:
        raise Refused(f"{kept.name} does not pass {place}.")
    at = number - 1 if kept.milestones[number - 1 : number] == (place,) else kept.milestones.index(place)
    left = kept.milestones[:at] + kept.milestones[at + 1 :]
    move.update(trods=put(move.campaign.trods, trod, replace(kept, milestones=left)))
    move.say(f"{kept.name} no longer passes {place}.")


def remove(move: Move, trod: str) -> None:
    if move.campaign.walk and move.campaign.walk.trod == trod:
        raise Refused("The travellers are walking that trod. Stop the walk first.")
    if any(chase.trod == trod for chase in move.campaign.chases):
        raise Refused("The travellers are on that trod. End the chase or leave the path first.")
    move.say(f"{move.campaign.trods[trod].name} is forgotten.")
    move.update(trods=without(move.campaign.trods, trod))
