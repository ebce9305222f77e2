"""What each Tilt does, and each Condition that takes dice off a roll."""

from typing import NamedTuple

from gmscreen.games.hedge.state import Trait


class Hindrance(NamedTuple):
    effect: str = "You say what it does"
    dice: int = 0
    on: tuple[Trait, ...] = ()
    """The Attributes whose rolls lose the dice. With none, every roll does."""
    idle: bool = False
    """They take no action."""
    rousable: bool = False
    """A Willpower buys an action all the same."""
    one_turn: bool = False
    frantic: bool = False
    """They roll last and spend no Willpower, until they steady themselves."""
    halves_speed: bool = False
    ended_by_a_wound: bool = False


TILTS = {
    "leg-wrack": Hindrance(
        "Half Speed, and -2 to Physical rolls", -2, ("strength", "dexterity", "stamina"), halves_speed=True
    ),
    "arm-wrack": Hindrance("-2 to Strength and Dexterity rolls", -2, ("strength", "dexterity")),
    "blinded": Hindrance("-3 to every roll", -3),
    "stunned": Hindrance("Loses the next action", idle=True, one_turn=True),
    "insensate": Hindrance("No action without a Willpower", idle=True, rousable=True, ended_by_a_wound=True),
    "insane": Hindrance(
        "Rolls last, no Willpower, -3 to Social rolls", -3, ("presence", "manipulation", "composure"), frantic=True
    ),
}
CONDITIONS = {"confused": Hindrance("-2 to Intelligence and Wits rolls", -2, ("intelligence", "wits"))}


def of_tilt(tilt: str) -> Hindrance:
    """One of the GM's own is only shown."""
    return TILTS.get(tilt, Hindrance())
