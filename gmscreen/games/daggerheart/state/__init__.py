"""The campaign. Its field names are the keys of the saved file."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from gmscreen.engine.schema import Frozen, Id
from gmscreen.engine.story import Story
from gmscreen.games.daggerheart.characters.entries.options import Options
from gmscreen.games.daggerheart.content import Adversary, Ordinal, Positive, Tally
from gmscreen.games.daggerheart.state.asks import OPEN_ROLL, Ask, Roll, Settled
from gmscreen.games.daggerheart.state.pc import PC
from gmscreen.games.daggerheart.state.scene import Countdown, Encounter, Foe, Standing, Turn

MOST_FEAR = 12
MOST_PCS = 16
MOST_FOES = 100
MOST_COUNTDOWNS = 200


class Settings(Frozen):
    dice: Literal["screen", "players"] = "screen"
    sheets: Literal["screen", "players"] = "screen"
    difficulty: Positive = 12
    massive_damage: bool = False


class Used(Frozen, omit_defaults=True):
    """What counts against a limit, until its scene, session or rest is over."""

    tag_team: tuple[str, ...] = ()
    short_rests: Tally = 0
    resting: bool = False
    """From a rest until the next action roll, attack or scene."""
    prepared: tuple[str, ...] = ()
    features: Mapping[Id, tuple[Id, ...]] = {}
    """Each use that an adversary has made of a feature with a limit."""
    fear_spent: Tally = 0
    """In this scene."""
    asks: Tally = 0
    """How many blows and reactions there have been. Each has its number, so that no late answer fits the next."""


class Copies(Options):
    """What the campaign uses from the GM's imports and homebrew. It is read only when those files are not."""

    adversaries: Mapping[Id, Adversary] = {}


class Campaign(Frozen):
    name: str
    session: Ordinal = 1
    scene: Ordinal = 1
    fear: Annotated[int, Meta(ge=0, le=MOST_FEAR)] = 0
    settings: Settings = Settings()
    party: Annotated[Mapping[Id, PC], Meta(max_length=MOST_PCS)] = {}
    departed: Mapping[Id, PC] = {}
    foes: Annotated[Mapping[Id, Foe], Meta(max_length=MOST_FOES)] = {}
    standing: Mapping[Id, Standing] = {}
    countdowns: Mapping[Id, Countdown] = {}
    encounters: Mapping[Id, Encounter] = {}
    blocks: Mapping[Id, Adversary] = {}
    """Stat blocks that belong to this campaign."""
    used: Used = Used()
    turn: Turn = Turn()
    asks: Mapping[Id, Ask] = {}
    """All that waits, the oldest first."""
    settled_roll: Settled | None = None
    results: Mapping[Id, Settled] = {}
    """Each PC's last in this session, for their phone."""
    story: Story = Story()
    copies: Copies | None = None

    @property
    def here(self) -> list[str]:
        """The party, less those who are away."""
        return [pc for pc, hero in self.party.items() if not hero.away]

    @property
    def roll(self) -> Roll | None:
        return found if isinstance(found := self.asks.get(OPEN_ROLL), Roll) else None
