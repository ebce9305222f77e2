"""What happens in a game of Daggerheart that a rule, a pane or the recap goes by."""

from msgspec.structs import replace

from gmscreen.engine.facts import Fact, Secret


class OfAPC(Fact):
    pc: str
    name: str


class Joined(OfAPC):
    words, tale, gathers = "{name} joins the party.", "{name} joined the party.", True


class Rejoined(OfAPC):
    words, tale, gathers = "{name} rejoins the party.", "{name} came back to the party.", True


class Retired(OfAPC):
    words, tale = "{name} retires.", "{name} left the party."


class Fell(OfAPC):
    words, tale = "{name} has marked the last HP, and must make a death move.", "{name} fell."


class Blazed(OfAPC):
    words, tale = "{name} chooses Blaze of Glory.", "{name} went out in a blaze of glory."


class RiskedItAll(OfAPC):
    words, tale = "{name} chooses Risk It All.", "{name} risked it all."


class AvoidedDeath(OfAPC):
    words, tale = "{name} chooses Avoid Death.", "{name} clung to life."


class Scarred(OfAPC):
    face: int
    words, tale = "The Hope die shows {face}: a scar takes a Hope slot. The situation worsens.", "It left a scar."


class Died(OfAPC):
    words, tale = "{name} dies.", "{name} died."


class OfSomebodySeen(Fact, kw_only=True):
    """Its `name` may be an adversary's, which the players may know by another number."""

    seen: str = ""
    """What the players call it, which the recap goes by."""

    def worded(self, template: str) -> str:
        told = self.seen and template != self.words
        return Fact.worded(replace(self, name=self.seen) if told else self, template)


class OfAFoe(OfSomebodySeen):
    foe: str
    name: str

    @property
    def about(self) -> tuple[str, ...]:
        return (f"foe {self.foe}",)


class FoeRevealed(OfAFoe):
    words, tale, gathers = "The players know of {name}.", "The party faced {name}.", True


class Defeated(OfAFoe):
    words, tale, gathers = "{name} is defeated.", "The party defeated {name}.", True


class DefeatedTogether(Secret):
    name: str
    words, tale, gathers = "{name} are defeated.", Defeated.tale, True


class Reminded(Secret):
    """Of a feature whose moment has come."""

    name: str
    feature: str
    cost: str
    text: str
    words = "{name} has {feature}{cost}: {text}"


class AttackTold(Secret):
    """What an adversary's attack came to."""

    text: str
    words = "{text}"


class ConditionLaid(Fact):
    on: str
    name: str
    condition: str
    words = "{name} is {condition}."


class RanOut(Fact):
    countdown: str
    name: str
    words, tale = "{name} runs out.", "Time ran out: {name}"

    @property
    def about(self) -> tuple[str, ...]:
        return (f"countdown {self.countdown}",)


class RollShown(Secret):
    """How an open roll stands."""

    text: str
    has_dice: bool = False
    words = "{text}"


class RollSettled(Fact):
    pc: str
    who: str
    outcome: str
    total: int | None
    success: bool
    with_fear: bool
    attacked: tuple[str, ...] = ()
    words = "{who}: {result}."

    @property
    def result(self) -> str:
        return self.outcome if self.total is None else f"{self.total}, {self.outcome}"


class LongRest(Fact):
    words, tale = "A long rest.", "The party took a long rest."


class DaysPassed(Fact):
    words, tale = "Some days go by.", "Some days went by."
