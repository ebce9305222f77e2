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
    words = "The gate shuts behind them, and the lure was never there."
    tale = "The gate shut behind them, and the lure was never there."


class OnNewGround(Fact):
    who: tuple[str, ...]
    """Nobody for everyone inside."""

    @property
    def they_are(self) -> str:
        return they_are(self.who)

    @property
    def names(self) -> str:
        return listed(self.who) or "The travellers"


def they_are(who: tuple[str, ...]) -> str:
    return f"{listed(who)} {'are' if who[1:] else 'is'}" if who else "They are"


class WentDeep(OnNewGround):
    words = "{they_are} in the Deep Hedge, where no gate can be made."

    def told(self) -> str:
        return f"The way led {self.names} into the Deep Hedge." if self.who else "The way led into the Deep Hedge."


class Strayed(OnNewGround):
    words, tale = "{they_are} off the path.", "{names} left the path."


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


class GateFound(Fact):
    words, tale = "A gate is found.", "They found a gate."


class CrossedBorder(Fact):
    ruler: str
    words, tale = "They are on {ruler}'s ground.", "They came onto {ruler}'s ground."


class ReignEnded(Fact):
    ruler: str
    words, tale = "{ruler}'s reign is over, and the mark fades.", "{ruler}'s reign ended."


class Shaped(Fact):
    what: str
    lasts: str
    words, tale = "{what}: it holds for {lasts}.", "The Hedge was shaped: {what}"


class JourneyBegan(Fact):
    name: str
    to: str
    words, tale = "{name} leads the way to {to}.", "{name} led the way to {to}."


class Reached(Fact):
    to: str
    words, tale = "They reach {to}.", "They reached {to}."


class TrodLost(Fact):
    words, tale = "The trod is lost to them all. They must find another, and start again.", "They lost the trod."
