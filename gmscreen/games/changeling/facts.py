"""What happens in a chase that the recap tells, or the screen goes by."""

from typing import Literal

from gmscreen.engine.facts import Fact, Secret
from gmscreen.engine.words import listed, sentence

Outcome = Literal["away", "catches-up", "caught", "behind"]
_OUTCOMES: dict[Outcome, tuple[str, str]] = {
    "away": ("is away", "got away"),
    "catches-up": ("catches up, with one instant action before Initiative", "caught up"),
    "caught": ("is caught: the pursuers get one instant action before Initiative", "was caught"),
    "behind": ("falls behind", "fell behind"),
}


class SetOut(Fact):
    where: str
    goal: str
    words, tale = "They set out {where}: {goal:stop}", "The travellers set out {where}: {goal}"


class SetOutApart(SetOut):
    who: tuple[str, ...]
    words, tale = "{names} {verb} out on their own {where}: {goal:stop}", "{names} set out on their own {where}: {goal}"

    @property
    def names(self) -> str:
        return listed(self.who)

    @property
    def verb(self) -> str:
        return "set" if self.who[1:] else "sets"


class TrodFollowed(Fact):
    goal: str
    words = "The trod takes them there with no chase: {goal:stop}"
    tale = "The trod took them there with no chase: {goal}"


class JoinedChase(Fact):
    name: str
    words, tale, gathers = "{name} joins the chase.", "{name} joined the chase.", True


class DroppedOut(Fact):
    name: str
    words, tale, gathers = "{name} drops out of the chase.", "{name} dropped out of the chase.", True


class StayedWith(Fact):
    name: str
    other: str
    words = "{name} gives up the win, and stays with {other}."
    tale = "{name} gave up the win, and stayed with {other}."


class SentOn(StayedWith):
    words = "{name} gives up the win, and sends {other} on instead."
    tale = "{name} gave up the win, and sent {other} on instead."


class ChaseCalledOff(Fact):
    words, tale = "The chase is called off, with no winner.", "The chase ended with no winner."


class Herded(Fact):
    whom: str
    place: str
    words = "{now}"

    @property
    def now(self) -> str:
        return sentence(f"The Hedge herds {self.whom} {f'to {self.place}' if self.place else 'where it likes'}")

    def told(self) -> str:
        return sentence(f"The Hedge herded {self.whom} {f'to {self.place}' if self.place else 'where it liked'}")


class ChaseEnded(Fact):
    arrived: tuple[str, ...]
    in_time: bool
    beaten: tuple[str, ...]
    lost: bool
    opponents: tuple[tuple[str, Outcome], ...]
    herded: Herded | None
    words = "{now}"

    def sentences(self, past: bool = False) -> list[str]:
        found = []
        if self.arrived:
            found.append(f"{listed(self.arrived)} made it{' in time' if self.in_time else ''}.")
        if self.beaten:
            one, several = ("was", "were") if past else ("is", "are")
            found.append(
                f"{listed(self.beaten)} {several if self.beaten[1:] else one} {'Lost' if self.lost else 'outrun'}."
            )
        found += [f"{name} {_OUTCOMES[outcome][past]}." for name, outcome in self.opponents]
        if self.herded:
            found.append(self.herded.told() if past else self.herded.now)
        return found

    @property
    def now(self) -> str:
        return " ".join(self.sentences())

    def told(self) -> str:
        return " ".join(self.sentences(past=True))


class Worsened(Secret):
    name: str
    words = "{name} makes it a dramatic failure, and takes a Beat."
