"""How a campaign frame reaches the core. Every hook does nothing by default, which is plain Daggerheart."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from gmscreen.engine.cards import MORE, Offer, RefusedWith
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Move as AnyMove
from gmscreen.engine.move import Refused
from gmscreen.engine.text import Span, StyledLine
from gmscreen.games.daggerheart.characters.entries.options import Domain, Options
from gmscreen.games.daggerheart.content import Adversary, Effect, Feature
from gmscreen.games.daggerheart.facts import ConditionLaid
from gmscreen.games.daggerheart.rolls.duality import Attempt, Outcome
from gmscreen.games.daggerheart.state import Campaign, Copies
from gmscreen.games.daggerheart.state.asks import Downtime, Reaction, Roll
from gmscreen.games.daggerheart.state.pc import PC
from gmscreen.games.daggerheart.state.scene import Countdown, Origin

if TYPE_CHECKING:
    from gmscreen.engine.paper import Rules


class Content(Options):
    """All that the rules are given beside the campaign."""

    frame: "Frame[Any, Any, Any]"
    adversaries: Mapping[str, Adversary]


Move = AnyMove[Campaign, Content]
C = TypeVar("C", bound=Campaign)
K = TypeVar("K", bound=Content)
R = TypeVar("R", bound=Roll)
T = TypeVar("T")


class Pages(Generic[C, K]):
    """What a frame adds to the core's sheets, cards and lists."""

    first_pane = "adversaries"
    a_night = "A night passes."
    projects = "projects"
    what_stands = "Conditions, lasting wounds and whatever else holds for a while"

    def tint(self, feature: Feature) -> str:
        return ""

    def feature_tag(self, feature: Feature) -> str:
        """A word that follows its cost."""
        return ""

    def block_lines(self, campaign: C, content: K, block: Adversary, foe: str) -> list[StyledLine]:
        return []

    def pc_lines(self, campaign: C, content: K, pc: str) -> list[StyledLine]:
        return []

    def pc_on_paper(self, campaign: C, content: K, pc: str) -> "list[Rules]":
        """Only what their player knows."""
        return []

    def domain_lines(self, domain: Domain) -> list[StyledLine]:
        """At the foot of a card's page."""
        return []

    def standing_lines(self, campaign: C, content: K) -> list[StyledLine]:
        return []

    def downtime(self, campaign: C, content: K, ask: Downtime) -> tuple[list[Span], list[Offer]]:
        return [], []

    def project_choices(self, campaign: C, content: K, pc: str) -> Iterable[Choice]:
        return ()

    def other_rolls(self, pc: str) -> list[tuple[str, str]]:
        """Each is a label and its line."""
        return []

    def is_elsewhere(self, campaign: C, countdown: Countdown) -> bool:
        return False


class Frame(Generic[C, K, R]):
    """What happens at the table."""

    pc: type[PC] = PC
    roll: type[Roll] = Roll
    copies: type[Copies] = Copies
    pages: Pages[Any, Any] = Pages()
    condition_facts: Mapping[str, type[ConditionLaid]] = MappingProxyType({})
    """For the conditions that are part of its story."""

    # A roll

    def name_roll(self, content: K, roll: R) -> str:
        """What is being attempted, if it has a name."""
        return ""

    def name_sent(self, content: K, sent: Any, /) -> str:
        """The same, of a roll that a phone sent."""
        return ""

    def open_sent(self, move: AnyMove[C, K], sent: Any, attempt: Attempt, /) -> bool:
        """Open a roll from a phone that the core cannot, and say whether this was one."""
        return False

    def adjust_outcome(self, roll: R, result: Outcome) -> Outcome:
        return result

    def call_outcome(self, roll: R, result: Outcome) -> str:
        """The frame's own words for it, if it has any."""
        return ""

    def holds_open(self, campaign: C, content: K, roll: R) -> bool:
        """Whether the GM has a choice to make before it is settled."""
        return False

    def pay_for_roll(self, move: AnyMove[C, K], roll: R) -> None: ...

    def follow_roll(self, move: AnyMove[C, K], before: C, roll: R) -> None:
        """After Hope and Fear are given, and before countdowns tick."""

    def reaction_advantages(self, campaign: C, content: K, ask: Reaction) -> list[str]:
        return []

    # Time

    def long_rest(self, move: AnyMove[C, K]) -> None: ...

    def day_ends(self, move: AnyMove[C, K]) -> None:
        """At a night, or when days go by."""

    def projects(self, campaign: C, pc: str) -> list[str]:
        """The frame's own, which Work on a Project can advance."""
        return []

    def projects_in_hand(self, campaign: C, content: K, ask: Downtime) -> Mapping[str, tuple[str, int]]:
        """The name and the steps left of each of those that this downtime can still advance."""
        return {}

    def work_on_project(self, move: AnyMove[C, K], pc: str, project: str, worked: Sequence[str], /) -> str:
        """`worked` are those that they have worked on in this rest already. Returns the one that it was."""
        raise RefusedWith(
            Refused("A project is a countdown that you tick by hand."),
            Offer("enter", "start one", f"countdown add manual {MORE}"),
        )

    def end_scene(self, move: AnyMove[C, K]) -> None: ...

    def end_session(self, move: AnyMove[C, K]) -> None: ...

    # Adversaries

    def foes_changed(self, move: AnyMove[C, K], before: C) -> None:
        """After any move in which one came, went or was altered."""

    def ended_outright(self, move: AnyMove[C, K], foe: str) -> bool:
        """Whether this move defeated it in a way that leaves its own features nothing to say."""
        return False

    # Features, effects and conditions

    def fear_discount(self, campaign: C, feature: Feature) -> str:
        """The name of whatever takes 1 Fear off its cost."""
        return ""

    def own_effect(self, move: AnyMove[C, K], effect: Effect, origin: Origin, targets: Sequence[str], way: str) -> bool:
        """Apply an effect that the core cannot, and say whether this was one."""
        return False

    def spares(self, move: AnyMove[C, K], effects: Sequence[Effect], origin: Origin, who: str) -> bool:
        """Whether something turns the whole of a working aside from somebody. It says so if it does."""
        return False

    def intercept(self, move: AnyMove[C, K], effect: Effect, origin: Origin, who: str) -> bool:
        """Deal with an effect as it reaches somebody, and say whether that is the end of it."""
        return False

    def terms(self, affliction: str) -> str:
        """How a condition or a festering wound ends, when its source does not say."""
        return ""

    def in_use(self, campaign: C) -> Mapping[str, Iterable[str]]:
        """The ids of the frame's content that the campaign needs copies of, by kind."""
        return {}


def with_additions(core: Iterable[T], name: Callable[[T], str], after: Mapping[str, Iterable[T]]) -> list[T]:
    """The core's keys, offers or facts, with a frame's after the ones that it names."""
    return [each for own in core for each in (own, *after.get(name(own), ()))]
