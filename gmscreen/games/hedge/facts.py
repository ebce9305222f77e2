"""What happens in either Hedge game that a rule or the recap goes by."""

from gmscreen.engine.facts import Fact, Secret
from gmscreen.games.hedge.dice.pool import Result


class JoinedTravellers(Fact):
    name: str
    words, tale, gathers = "{name} joins the travellers.", "{name} joined the travellers.", True


class LeftTravellers(Fact):
    name: str
    words, tale, gathers = "{name} leaves the travellers.", "{name} left the travellers.", True


class Fainted(Fact):
    name: str
    words, tale = "{name} falls unconscious.", "{name} fell unconscious."


class BledOut(Fact):
    name: str
    words, tale = "{name} is down, and bleeding out.", "{name} fell, close to death."


class Tended(Fact):
    name: str
    words = "{name} stops bleeding, and is unconscious until a wound heals."
    tale = "{name}'s bleeding was stopped."


class CameRound(Fact):
    name: str
    words, tale = "{name} comes round.", "{name} came round."


class Died(Fact):
    name: str
    words, tale = "{name} is dead.", "{name} died."


class PoolRolled(Secret):
    label: str
    dice: str
    """Empty for a called result from a pool that the screen does not know."""
    result: Result
    outcome: str
    against_the_players: bool
    """It failed, and was neither a rival's nor one side of a contest."""
    words = "{what}: {outcome}."

    @property
    def what(self) -> str:
        return f"{self.label}, {self.dice}" if self.dice else self.label
