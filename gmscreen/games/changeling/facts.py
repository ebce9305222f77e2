"""What happens in and between chases that the recap tells, or the screen goes by."""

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


class Joined(StayedWith):
    prison: str
    words = "{name} gives up the win, and follows {other} into {prison}."
    tale = "{name} gave up the win, and followed {other} into {prison}."


class Ransomed(Joined):
    words = "{name} gives up the win, and takes {other}'s place in {prison}."
    tale = "{name} gave up the win, and took {other}'s place in {prison}."


class ChaseCalledOff(Fact):
    words, tale = "The chase is called off, with no winner.", "The chase ended with no winner."


class ChaseCutShort(Fact):
    arrived: str
    words = "{arrived} made it, and the chase is called off for the rest."
    tale = "{arrived} made it, and the chase ended there."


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
    goal: str = ""
    """Given when the party was split, so that the recap says which chase this was."""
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
        if not (self.arrived or self.beaten):
            found.append(f"Nobody {'was' if past else 'is'} left to run.")
        found += [f"{name} {_OUTCOMES[outcome][past]}." for name, outcome in self.opponents]
        # The recap waits to hear where.
        if self.herded and (self.herded.place or not past):
            found.append(self.herded.told() if past else self.herded.now)
        return found

    @property
    def now(self) -> str:
        return " ".join(self.sentences()) or "The chase is over."

    def told(self) -> str:
        return f"The chase “{self.goal}” ended. " * bool(self.goal) + " ".join(self.sentences(past=True))


class Worsened(Secret):
    name: str
    words = "{name} makes it a dramatic failure, and takes a Beat."


_FATES = {
    "lost": ("loses all sense of the way, and is Lost", "lost all sense of the way"),
    "madness": ("is no longer sure what is real, and has Madness", "fell into Madness, no longer sure what was real"),
    "insensate": ("shuts down, and has the Insensate Tilt", "was overwhelmed, and went Insensate"),
    "insane": ("panics, and has the Insane Tilt", "went Insane with panic"),
    "arcadia": ("blunders through a door to Arcadia", "blundered through a door into Arcadia"),
    "den": ("falls into the den of a lonely hobgoblin", "fell into the den of a lonely hobgoblin"),
}


class FateMet(Fact):
    name: str
    fate: str
    words, tale = "{name} {does}.", "Among the Thorns, {name} {did}."

    @property
    def does(self) -> str:
        return _FATES[self.fate][0]

    @property
    def did(self) -> str:
        return _FATES[self.fate][1]


class Escaped(Fact):
    name: str
    prison: str
    words, tale = "{name} gets out of {prison}.", "{name} got out of {prison}."


class StillCaptive(Fact):
    who: tuple[str, ...]
    prison: str
    words, tale = "{names} {verb} still in {prison}.", "{names} remained in {prison}."

    @property
    def names(self) -> str:
        return listed(self.who)

    @property
    def verb(self) -> str:
        return "are" if self.who[1:] else "is"


class RescueBegan(StillCaptive):
    by: tuple[str, ...]
    words = "The rescue of {names} from {prison} falls to {rescuers}."
    tale = "{rescuers} set out to rescue {names} from {prison}."

    @property
    def rescuers(self) -> str:
        return listed(self.by)


class Rescued(RescueBegan):
    words = "{names} {verb} brought back from {prison} by {rescuers}."
    tale = "{rescuers} brought {names} back from {prison}."


class TiltTaken(Fact):
    name: str
    tilt: str
    words, tale = "{name} has the {tilt:title} Tilt.", "{name} suffered the {tilt:title} Tilt."


class TiltEnded(TiltTaken):
    words, tale = "{name} is rid of the {tilt:title} Tilt.", "{name} recovered from the {tilt:title} Tilt."


class ConditionGained(Fact):
    name: str
    condition: str
    bearing: str
    words, tale = (
        "{name} has {condition:title}, a {bearing} Condition.",
        "{name} gained the {condition:title} Condition.",
    )


class ConditionResolved(Fact):
    name: str
    condition: str
    words = "{name} is rid of {condition:title}, which earns a Beat."
    tale = "{name} resolved the {condition:title} Condition."


class ConditionFaded(ConditionResolved):
    words, tale = "{name} is rid of {condition:title}.", "{name}'s {condition:title} Condition faded."


class FoundTheWay(Fact):
    name: str
    words, tale = "{name} is no longer Lost.", "{name} found the way again."


class HeldFirm(Fact):
    name: str
    words, tale = "{name} faces a breaking point, and holds.", "{name} faced a breaking point, and held."


class Broke(Fact):
    name: str
    trait: str
    was: int
    left: int
    words = "{name} faces a breaking point, and {trait:title} falls from {was} to {left}."
    tale = "{name} faced a breaking point, and {cost}."

    @property
    def cost(self) -> str:
        trait = self.trait.title()
        return f"lost {self.was - self.left} {trait}" if self.was else f"had no {trait} left to lose"


class EndedUp(Fact):
    who: str
    place: str
    words, tale = "The place, for {who}: {place:stop}", "Where {who} ended up: {place}"
