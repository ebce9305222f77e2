"""What happens in Fate's Harvest that the recap tells."""

from gmscreen.engine.facts import Fact
from gmscreen.engine.words import listed
from gmscreen.games.fates_harvest.tables import ENDINGS, Ending

_FOUGHT: dict[Ending, str] = {
    "first-blood": " to first blood",
    "unconscious": ", to the fall",
    "death": " to the death",
    "broken": ", to the breaking of a will",
    "yield": ", to the yield",
}


class WentIn(Fact):
    names: str
    how: str
    words, tale = "Into the Hedge{how}: {names}.", "{names} went into the Hedge{how}."


class CameOut(Fact):
    names: str
    after: str
    words, tale = "Out of the Hedge after {after}: {names}.", "{names} came out of the Hedge after {after}."


class Lured(Fact):
    name: str = "them"
    words = "The gate shuts behind {name}, and the lure was never there."
    tale = "The gate shut behind {name}, and the lure was never there."


class OfSome(Fact, kw_only=True):
    """What may befall only some of the party."""

    who: tuple[str, ...] = ()
    """Nobody for the whole party."""

    @property
    def they_are(self) -> str:
        return they_are(self.who)

    @property
    def they(self) -> str:
        return listed(self.who) or "They"

    @property
    def s(self) -> str:
        """The ending of a verb."""
        return "s" * (len(self.who) == 1)

    @property
    def names(self) -> str:
        return listed(self.who) or "The travellers"


def they_are(who: tuple[str, ...]) -> str:
    return f"{listed(who)} {'are' if who[1:] else 'is'}" if who else "They are"


class WentDeep(OfSome):
    words = "{they_are} in the Deep Hedge, where no gate can be made."

    def told(self) -> str:
        return f"The way led {self.names} into the Deep Hedge." if self.who else "The way led into the Deep Hedge."


class Strayed(OfSome):
    words, tale = "{they_are} off the path.", "{names} left the path."


class PathLost(Strayed):
    tale = "{names} lost the path."


class SplitOff(Fact):
    names: str
    words, tale = "On a clock of their own: {names}.", "{names} went their own way."


class Rejoined(Fact):
    comers: str
    hosts: str
    everyone: str
    words, tale = "Together again: {everyone}.", "{comers} rejoined {hosts}."


class Noticed(Fact):
    name: str
    words = "{name} knows that the Thorns are taking something."
    tale, gathers = "{name} felt the Thorns taking something.", True


class Degenerated(Fact):
    name: str
    trait: str
    left: int
    words, tale = "{name}'s {trait} falls to {left}.", "{name}'s {trait} fell to {left}."


class Deranged(Fact):
    name: str
    words, tale = "{name} gains a derangement.", "{name} gained a derangement."


class Ruined(Fact):
    name: str
    trait: str
    words = "{name} has no {trait} left: {how}. They are the Storyteller's to play until a dot comes back."
    tale = "{name} had no {trait} left."

    @property
    def how(self) -> str:
        return "nothing holds them back any more" if self.trait == "Integrity" else "they cannot tell dream from waking"


class PathFound(OfSome):
    words, tale = "{they_are} on a path again.", "{names} found a path again."


class DuelBegan(Fact):
    first: str
    second: str
    ending: Ending
    words, tale = "{first} duels {second} {until}. The briars draw back.", "{first} duelled {second}{fought}."

    @property
    def until(self) -> str:
        return ENDINGS[self.ending]

    @property
    def fought(self) -> str:
        return _FOUGHT[self.ending]


class DuelWon(Fact):
    name: str
    words, tale = "{name} wins the duel.", "{name} won the duel."


class Yielded(Fact):
    name: str
    words, tale = "{name} yields.", "{name} yielded."


class HedgeTurned(Fact):
    name: str
    words, tale = "The Hedge turns on {name}.", "The Hedge turned on {name}."


class SearchBegan(Fact):
    name: str
    words, tale = "{name} searches for a way out.", "{name} searched for a way out."


class GateFound(OfSome):
    words, tale = "A gate is found{by}.", "{names} found a gate."

    @property
    def by(self) -> str:
        return f" by {self.they}" * bool(self.who)


class CrossedBorder(OfSome):
    ruler: str
    words, tale = "{they_are} on {ruler}'s ground.", "{names} came onto {ruler}'s ground."


class ReignEnded(Fact):
    ruler: str
    words, tale = "{ruler}'s reign is over, and the mark fades.", "{ruler}'s reign ended."


class Shaped(Fact):
    what: str
    lasts: str
    name: str = "Someone"
    words, tale = "{what}: it holds for {lasts}.", "{name} shaped the Hedge: {what}"


class JourneyBegan(OfSome):
    name: str
    to: str
    words, tale = "{name} leads {whom} to {to}.", "{name} led {whom} towards {to}."

    @property
    def whom(self) -> str:
        return listed(each for each in self.who if each != self.name) or "the way"


class Reached(OfSome):
    to: str
    words, tale = "{they} {reach} {to}.", "{names} reached {to}."

    @property
    def reach(self) -> str:
        return "reaches" if self.s else "reach"


class StoppedShort(OfSome):
    to: str
    words, tale = "{they} stop{s} short of {to}.", "{names} stopped short of {to}."


class TrodLost(OfSome):
    words, tale = "{they} lose{s} the trod, and must find another and start again.", "{names} lost the trod."
