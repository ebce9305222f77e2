"""The GM's own hand on a countdown. Those that tick themselves do so in `effects`."""

from typing import Literal

from msgspec.structs import replace

from gmscreen.engine.move import Count, put, without
from gmscreen.games.daggerheart.effects import effects
from gmscreen.games.daggerheart.frame import Move

Loop = Literal["same", "up", "down"]


def count(move: Move, countdown: str, count: Count) -> None:
    before = move.campaign.countdowns[countdown]
    left = min(before.start, count.applied(before.left, before.start, before.name))
    if left < before.left:
        effects.tick(move, countdown, before.left - left)
    else:
        move.update(countdowns=put(move.campaign.countdowns, countdown, replace(before, left=left)))
        move.say(f"{before.name}: {left} left.")


def hide(move: Move, countdown: str) -> None:
    before = move.campaign.countdowns[countdown]
    move.update(countdowns=put(move.campaign.countdowns, countdown, replace(before, hidden=not before.hidden)))
    move.say(f"{before.name} is {'shown to' if before.hidden else 'hidden from'} the players.")


def drop(move: Move, countdown: str) -> None:
    move.say(f"{move.campaign.countdowns[countdown].name} is dropped.")
    move.update(countdowns=without(move.campaign.countdowns, countdown))
