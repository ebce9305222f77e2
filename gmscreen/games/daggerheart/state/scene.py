"""What is in play around the party: adversaries, effects, countdowns and the spotlight."""

from collections.abc import Mapping
from typing import Literal

from gmscreen.engine.schema import Frozen, Id
from gmscreen.games import frame_terms
from gmscreen.games.daggerheart.content import (
    Effect,
    Ends,
    Escape,
    Ordinal,
    Positive,
    Rule,
    Small,
    Ticks,
)
from gmscreen.games.daggerheart.fights.damage import DamageType

Scene = tuple[Ordinal, Ordinal]
"""A session, and a scene of it."""


class Changes(Frozen, omit_defaults=True):
    """Where one adversary differs from its block."""

    tier: Small | None = None
    difficulty: Small | None = None
    major: Small | None = None
    severe: Small | None = None
    hp: Positive | None = None
    stress: Small | None = None
    atk: str | None = None
    damage: str | None = None
    damage_types: tuple[DamageType, ...] | None = None
    horde_damage: str | None = None
    feature_damage: Small | None = None
    minion: Small | None = None
    relentless: Small | None = None
    resists: tuple[DamageType, ...] | None = None
    immune: tuple[DamageType, ...] | None = None
    experiences: Mapping[str, int] | None = None


class Foe(frame_terms.OnAFoe):
    """An adversary in the scene."""

    name: str
    block: Id
    hp_marked: Small = 0
    stress_marked: Small = 0
    revealed: bool = False
    changes: Changes | None = None


class Origin(frame_terms.OnAnOrigin, omit_defaults=True):
    """Where an effect came from."""

    source: str
    by: str = ""
    public: bool = False


BY_HAND = Origin("the GM")


class Standing(frame_terms.OnAStanding, omit_defaults=True):
    """Whatever holds until it ends: a condition, a lasting wound, a banked advantage."""

    text: str
    on: str = ""
    """A PC's or adversary's id, somebody else's name, or nobody."""
    condition: Id = ""
    locked_hp: Small = 0
    rule: Rule | None = None
    until: str = ""
    ends: Ends = "gm"
    fair: bool = False
    origin: Origin = BY_HAND
    against: tuple[str, ...] = ()
    """If there are any, it holds only against these."""
    since: Scene | None = None
    """When it was laid, if it is on nobody with a sheet."""
    escape: Escape | None = None
    tokens: Small = 0


class Countdown(frame_terms.OnACountdown, omit_defaults=True):
    name: str
    left: Small
    start: Positive
    ticks: Ticks = "standard"
    loop: Literal["same", "up", "down"] | None = None
    dice: str = ""
    """A random start, rolled again at each loop."""
    hidden: bool = False
    on: str = ""
    then: tuple[Effect, ...] = ()
    origin: Origin = BY_HAND
    since: Scene | None = None
    """When a frame's working set it, if it is on nobody with a sheet."""
    cue: str = ""
    """What ticks it, in words, when the GM does."""

    @property
    def public(self) -> bool:
        """One that is on somebody bears their name, and a place's gives its cause away."""
        return not (self.hidden or self.on or self.has_a_place or self.ticks in frame_terms.LOCAL_TICKS)


class Encounter(Frozen, omit_defaults=True):
    name: str
    foes: Mapping[Id, Positive] = {}
    pitch: Literal["easier", "even", "harder"] = "even"
    fierce: bool = False
    """Every adversary deals 2 more damage."""


class FreeSpotlight(Frozen, omit_defaults=True):
    by: Id
    """Who has granted it."""
    anyone: bool = False
    """Whether an ally of another nature may take it."""
    half: bool = False
    itself: bool = False


class Turn(Frozen, omit_defaults=True):
    """Who has the spotlight, and what hangs on that."""

    spotlights: tuple[str, ...] = ()
    """The adversaries that have had one in this GM turn."""
    free: tuple[FreeSpotlight, ...] = ()
    halved: str = ""
    """The adversary whose attacks deal half damage while it holds the spotlight."""
    readied: tuple[str, ...] = ()
    """The slow adversaries that have spent a spotlight preparing."""
    boosts: Mapping[Id, int] = {}
    """What each adversary adds to its next damage."""
    attack: tuple[str, ...] = ()
    """The PC whose attack was the last roll, then its targets."""
    partner: str = ""
    """Who joined in that attack as a tag team, until its damage is dealt."""
    acted: tuple[str, ...] = ()
    """The PCs who have made an action roll this scene, the latest last."""
    players_turn: bool = False
    """Whether the last roll left the spotlight with the players, so that taking it costs a Fear."""
