"""The effects that only the frame can apply."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.move import put
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart import content as does
from gmscreen.games.daggerheart.content import Effect
from gmscreen.games.daggerheart.effects.effects import apply, reached_by, starting_number, tick
from gmscreen.games.daggerheart.state import Countdown, Origin
from gmscreen.games.frame_terms import Hasten, MintWoe, Rebound, Unmake, Unwork
from gmscreen.games.salt_and_thorn.charms import curses, unworking
from gmscreen.games.salt_and_thorn.content import type_of
from gmscreen.games.salt_and_thorn.reckoning.reckoning import mint_woe
from gmscreen.games.salt_and_thorn.state import Move


def apply_own(move: Move, effect: Effect, origin: Origin, targets: Sequence[str], way: str) -> bool:
    match effect:
        case MintWoe() if type_ := type_of(effect.type):
            mint_woe(move, type_)
        case does.Start(ticks="village"):
            tick_village(move, effect, origin, move.campaign.village)
        case Unwork():
            unworking.unwork(move, targets)
        case Hasten():
            for id_, countdown in move.campaign.countdowns.items():
                if countdown.origin == replace(origin, face=effect.face):
                    tick(move, id_, countdown.left)
        case Rebound():
            _rebound(move, effect, origin, reached_by(move, effect, origin, targets), targets)
        case Unmake() if reached := reached_by(move, effect, origin, targets):
            unworking.unmake(move, reached, way)
        case _:
            return False
    return True


def _rebound(move: Move, effect: Rebound, origin: Origin, victims: Sequence[str], named: Sequence[str]) -> None:
    before = move.campaign
    senders = [sender for who in victims for sender in unworking.turn_back(move, effect, who, named)]
    if move.campaign is before:
        move.say("There is no sender's curse to turn back, so nobody is Cursed.", "aside")
    apply(move, [does.Lay(condition=curses.CURSED, until=effect.until)], origin, list(dict.fromkeys(senders)))


def tick_village(move: Move, effect: does.Start, origin: Origin, village: str) -> None:
    """Each village keeps its own count, and a filled one is spent."""
    id_ = slug(f"{effect.name} {village}")
    if id_ not in move.campaign.countdowns:
        size = starting_number(move, effect.start)
        fresh = Countdown(
            effect.name, size, size, "village", hidden=True, village=village, then=effect.then, origin=origin
        )
        move.update(countdowns=put(move.campaign.countdowns, id_, fresh))
    if move.campaign.countdowns[id_].left:
        tick(move, id_)
    else:
        move.say(f"{effect.name} is already spent here.", "aside")
