"""All that can wait for an answer, from an open roll to a downtime move."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

from msgspec import Meta

from gmscreen.engine.schema import Frozen, Id
from gmscreen.games.daggerheart.content import (
    Effect,
    Option,
    Positive,
    Small,
    Tally,
)
from gmscreen.games.daggerheart.fights.damage import DamageType
from gmscreen.games.daggerheart.rolls.duality import Boosts, Mood, Trait
from gmscreen.games.daggerheart.state.scene import Origin

MOST_DOWNTIME = 9
D12 = Annotated[int, Meta(ge=1, le=12)]
Length = Literal["short", "long"]


class Throw(Frozen, omit_defaults=True):
    """One PC's dice, or as much as the player called."""

    pc: Id
    modifier: int = 0
    edge: Literal[-1, 0, 1] = 0
    hope_die: D12 | None = None
    fear_die: D12 | None = None
    edge_die: Small = 0
    help_dice: tuple[Positive, ...] = ()
    total: int | None = None
    called: Literal["hope", "fear", "critical"] | None = None
    success: bool | None = None
    """Set when only the outcome was reported."""

    @property
    def waiting(self) -> bool:
        return self.hope_die is None and self.called is None

    @property
    def duality(self) -> tuple[int, int] | None:
        return (self.hope_die, self.fear_die) if self.hope_die and self.fear_die else None

    @property
    def d6s(self) -> tuple[int, int]:
        """What its own d6 and the best Help die each add. Of two that give advantage, only the higher counts."""
        own, helped = self.edge * self.edge_die, max(self.help_dice, default=0)
        return (own, helped) if own < 0 else (own, 0) if own >= helped else (0, helped)


class BaseAsk(Frozen, tag_field="ask", omit_defaults=True):
    """Something that waits for an answer."""


class AskOfAPC(BaseAsk):
    pc: Id


class Aimed(AskOfAPC, kw_only=True):
    """It waits while play goes on, so it loses any target that leaves."""

    on: tuple[str, ...] = ()


class Roll(AskOfAPC, tag="roll"):
    """An open roll. Little else can change until it is settled."""

    difficulty: Small
    throw: Throw
    trait: Trait | None = None
    reaction: bool = False
    on: tuple[str, ...] = ()
    bars: Mapping[str, Small] = {}
    """What it must meet against each target, where they differ. `difficulty` is then the lowest."""
    attack: bool = False
    certain: tuple[str, ...] = ()
    """Targets that it reaches whatever the dice say."""
    unrolled: bool = False
    """It succeeds with no roll, and so gives no Hope or Fear."""
    anyway: bool = False
    reasons: tuple[str, ...] = ()
    """Where its advantage, disadvantage and bonuses came from."""
    spends: tuple[str, ...] = ()
    """The standing effects that it uses up."""
    frees: str = ""
    experiences: tuple[str, ...] = ()
    helpers: tuple[str, ...] = ()
    partner: Id = ""
    other_throw: Throw | None = None
    turns: tuple[Id, ...] = ()
    """What has changed it since the dice fell, in order."""
    declared: bool = False
    """Whether the GM called it an attack. Any other roll against somebody may be one."""
    weapon: Id = ""
    card: Id = ""
    """The card, spell, feature or item that it is made with."""
    aided: Small = 0
    """How many of the helpers offered beforehand. Their dice are the table's to add."""
    sent: bool = False
    """Whether it is an attack from a phone, whose player then rolls the damage."""

    @property
    def rollers(self) -> tuple[str, ...]:
        """Two in a tag team."""
        return (self.pc, self.partner) if self.partner else (self.pc,)


AnyRoll = TypeVar("AnyRoll", bound=Roll)


class SentRoll(Aimed, tag="sent-roll"):
    """A roll from a player's phone. Its dice have fallen, but it changes and blocks nothing until it is judged."""

    dice: Annotated[tuple[D12, ...], Meta(min_length=2, max_length=3)]
    """Hope, Fear, and the d6 of any advantage or disadvantage."""
    trait: Trait | None = None
    bonus: int = 0
    edge: Literal[-1, 0, 1] = 0
    """The player's own call."""
    experiences: tuple[str, ...] = ()
    reaction: bool = False
    card: Id = ""
    card_name: str = ""
    boosts: Boosts = ()
    """Those that the player saw in their total. They are worked out afresh when it is judged."""
    weapon: Id = ""
    """What it attacks with, if it is an attack."""

    @property
    def net_edge(self) -> int:
        """With whatever else the player knew of when they rolled."""
        return self.edge


class Aid(AskOfAPC, tag="aid"):
    """Help that waits for an ally's next action roll."""

    ally: Id
    die: Annotated[int, Meta(ge=1, le=6)] | None = None
    """The helper's own d6, if they rolled one."""


class Settled(Frozen, omit_defaults=True):
    """A roll, or another move's result, as the players saw it."""

    who: str
    outcome: str
    total: int | None = None
    dice: tuple[D12, D12] | None = None
    d6s: tuple[int, int] = (0, 0)
    """As `Throw.d6s`."""
    mood: Mood = "text"


class Cost(Frozen, omit_defaults=True):
    fear: Small = 0
    stress: Small = 0
    hp: Small = 0


class Blow(AskOfAPC, tag="blow"):
    damage: Tally
    origin: Origin
    types: tuple[DamageType, ...] = ("phy",)
    direct: bool = False
    to_hit: int | None = None
    """Set when only the player knows whether it hit."""
    standard: bool = False
    then: tuple[Effect, ...] = ()
    sweep: Tally = 0
    """The same number marks the blows of one attack on several PCs."""
    echo: bool = False
    """Whether another blow of its sweep has landed."""
    wounding: tuple[Effect, ...] = ()
    miss: tuple[Effect, ...] = ()
    harmless: bool = False
    critical: bool = False
    unrolled: bool = False
    """Damage that no attack roll dealt, and so is no hit."""
    owes: Cost | None = None
    """What its attacker pays if it turns out to have hit."""


class Reaction(AskOfAPC, tag="reaction"):
    traits: tuple[Trait, ...]
    difficulty: Small
    origin: Origin
    failure: tuple[Effect, ...] = ()
    success: tuple[Effect, ...] = ()


class Hit(Aimed, tag="hit"):
    """An attack from a phone has hit. It waits for the player's damage, and then for the GM to deal it."""

    weapon: Id = ""
    card: Id = ""
    critical: bool = False
    damage: Tally | None = None
    types: tuple[DamageType, ...] = ("phy",)
    half: tuple[str, ...] = ()
    """The targets that take half."""


class DeathMove(AskOfAPC, tag="death-move"):
    pass


class Split(AskOfAPC, tag="split"):
    """They risked it all and stayed up, and have yet to share the Hope die between HP and Stress."""

    points: D12


class LastAction(AskOfAPC, tag="last-action"):
    """After a Blaze of Glory."""

    struck: bool = False
    """Whether it was an attack, and only its damage is still to come."""


class Downtime(AskOfAPC, tag="downtime"):
    rest: Length
    moves: Annotated[int, Meta(ge=1, le=MOST_DOWNTIME)] = 2
    worked: Id = ""
    """The frame's project that their last such move went on."""
    begun: bool = False
    borrowed: Small = 0
    """How many moves they have taken from a long rest's list, in a short one."""
    worked_earlier: tuple[Id, ...] = ()

    @property
    def all_worked(self) -> tuple[str, ...]:
        return tuple(filter(None, (*self.worked_earlier, self.worked)))


class Reminder(BaseAsk, tag="reminder"):
    """A feature whose moment has come, for the GM to use or let pass."""

    foe: Id
    feature: Id
    targets: tuple[str, ...] = ()


class Unaimed(BaseAsk, tag="unaimed"):
    """Effects that wait for the GM to say whom they fall on."""

    origin: Origin
    effects: tuple[Effect, ...]


class Unchosen(BaseAsk, tag="unchosen"):
    """A feature that waits for the GM to choose one of its moves."""

    origin: Origin
    moves: tuple[Option, ...]
    targets: tuple[str, ...] = ()


Question = Blow | Reaction | Hit | DeathMove | Split | LastAction | Downtime
"""What the table must answer for a PC. It stays on the screen until it is answered or skipped."""
Cue = Reminder | Unaimed | Unchosen
Ask = Roll | SentRoll | Aid | Question | Cue
OPEN_ROLL = "roll"
"""Its id, since there is only ever one."""
