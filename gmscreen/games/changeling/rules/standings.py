"""Beats, breaking points and whereabouts: what a traveller keeps between chases."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Count, Refused, put
from gmscreen.engine.words import counted, listed, sentence
from gmscreen.games.changeling.rules.state import Move
from gmscreen.games.hedge.rules import travellers

BEATS_IN_AN_EXPERIENCE = 5
_MOST_BEATS = 999


def change(move: Move, pc: str, **changes: object) -> None:
    move.update(standings=put(move.campaign.standings, pc, replace(move.campaign.standing(pc), **changes)))


def count_beats(move: Move, pc: str, count: Count) -> None:
    name = move.campaign.party[pc].name
    beats = count.applied(move.campaign.standing(pc).beats, _MOST_BEATS, f"{name}'s count of Beats")
    change(move, pc, beats=beats)
    worth = beats // BEATS_IN_AN_EXPERIENCE
    enough = f", enough for {counted(worth, 'Experience')}" * bool(worth)
    move.say(f"{name} has {counted(beats, 'Beat')}{enough}.")


def earn_a_beat(move: Move, pc: str) -> None:
    count_beats(move, pc, Count(1, relative=True))


def face(move: Move, pc: str, outcome: str | int) -> None:
    """`outcome` is due, waived, or the Clarity or Integrity that the breaking point cost."""
    traveller, standing = move.campaign.party[pc], move.campaign.standing(pc)
    if outcome == "waived" and not standing.breaking_point_due:
        raise Refused(f"{traveller.name} has no breaking point due.")
    change(move, pc, breaking_point_due=outcome == "due")
    if isinstance(outcome, str):
        move.say(f"{traveller.name}'s breaking point is {outcome}.")
        return
    change(move, pc, breaking_points=standing.breaking_points + 1)
    if not outcome:
        move.say(f"{traveller.name} faces a breaking point, and holds.", "good")
        return
    if not (traveller.max_clarity or traveller.has_integrity):
        raise Refused(f"{traveller.name} has neither Clarity nor Integrity to lose.")
    trait = "clarity" if traveller.max_clarity else "integrity"
    was = getattr(traveller, trait)
    left = max(0, was - outcome)
    travellers.change(move, pc, **{trait: left})
    move.say(f"{traveller.name} faces a breaking point, and {trait.title()} falls from {was} to {left}.", "ill")


def put_at(move: Move, place: str, who: Sequence[str] = ()) -> None:
    party = move.campaign.party
    if not party:
        raise Refused("Nobody is travelling yet. Add a traveller first.")
    for pc in who or party:
        change(move, pc, place=place)
    move.say(sentence(f"The place, for {listed(party[pc].name for pc in who or party)}: {place}"))
