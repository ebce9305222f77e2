"""The campaign. Its field names are the keys of the saved file."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar, get_args

from msgspec import Meta, field

from gmscreen.engine.schema import Frozen, Id
from gmscreen.engine.story import Story
from gmscreen.games import frame_terms
from gmscreen.games.daggerheart.characters.options import Boost, Level, Options, Period, SheetNumber, Tier
from gmscreen.games.daggerheart.content import (
    Adversary,
    Effect,
    Ends,
    Escape,
    Option,
    Positive,
    Rule,
    Small,
    Ticks,
)
from gmscreen.games.daggerheart.fights.damage import DamageType
from gmscreen.games.daggerheart.rolls.duality import Boosts, Trait

MOST_FEAR = 12
MOST_HOPE = 6
MOST_SLOTS = 12
MOST_PCS = 16
MOST_DOWNTIME = 9
MOST_GOLD = 9999
MOST_FOES = 100
MOST_COUNTDOWNS = 200

Tally = Annotated[int, Meta(ge=0)]
Ordinal = Annotated[int, Meta(ge=1)]
Slots = Annotated[int, Meta(ge=0, le=MOST_SLOTS)]
D12 = Annotated[int, Meta(ge=1, le=12)]
Length = Literal["short", "long"]
Scene = tuple[Ordinal, Ordinal]
"""A session, and a scene of it."""


class Settings(Frozen):
    dice: Literal["screen", "players"] = "screen"
    sheets: Literal["screen", "players"] = "screen"
    difficulty: Positive = 12
    massive_damage: bool = False


class Weapon(Frozen, omit_defaults=True):
    name: str
    damage: str
    """One die and a flat bonus, as in `d8+2`. Proficiency says how many of the die are rolled."""
    trait: Trait | None = None
    types: tuple[DamageType, ...] = ("phy",)
    gear: Id = ""
    """Its entry in the book, if it has one."""


Advance = Literal["traits", "hp", "stress", "experiences", "card", "evasion", "subclass", "proficiency", "multiclass"]


class Advancement(Frozen, omit_defaults=True):
    """A box ticked on levelling up."""

    what: Advance
    level: Level
    tier: Tier
    """Whose list the box is on."""
    on: tuple[str, ...] = ()
    """Two traits, two Experiences, a card, a subclass, or the subclass and domain of a second class."""


class Due(Frozen, omit_defaults=True):
    """What a level has brought that is still to be chosen."""

    level: Level
    experiences: Slots = 0
    advancements: Slots = 0
    cards: Slots = 0

    @property
    def anything(self) -> bool:
        return bool(self.experiences or self.advancements or self.cards)


Entered = Literal["evasion", "hp", "stress", "armor", "thresholds", "proficiency"]
UNARMORED = "no-armor"
UNARMED = "unarmed"


class PC(Frozen):
    name: str
    player: str = ""
    class_: Id = field(default="", name="class")
    subclass: Id = ""
    ancestry: Annotated[tuple[Id, ...], Meta(max_length=2)] = ()
    """Two make a mixed ancestry, with the first feature of the first and the second of the second."""
    community: Id = ""
    level: Level = 1
    hope: Annotated[int, Meta(ge=0, le=MOST_HOPE)] = 2
    scars: Annotated[int, Meta(ge=0, le=MOST_HOPE)] = 0
    stress: Slots = 6
    stress_marked: Slots = 0
    hp: Annotated[int, Meta(ge=1, le=MOST_SLOTS)] = 6
    hp_marked: Slots = 0
    armor: Slots = 0
    armor_marked: Slots = 0
    armor_set_aside: Slots = 0
    """Marked slots that went with gear that they took off. They come back with the slots, unless repaired."""
    proficiency: Annotated[int, Meta(ge=1, le=6)] | None = None
    evasion: Small | None = None
    thresholds: tuple[Positive, Positive] | None = None
    resists: tuple[DamageType, ...] = ()
    immune: tuple[DamageType, ...] = ()
    fate: Literal["retired", "dead"] | None = None
    traits: Mapping[Trait, int] = {}
    """Their own, before gear and features."""
    experiences: Mapping[str, int] = {}
    weapons: Mapping[Id, Weapon] = {}
    wears: Id = ""
    """An armor, or `UNARMORED`. While it is empty, nothing is assumed about their thresholds."""
    beastform: Id = ""
    loadout: tuple[Id, ...] = ()
    vault: tuple[Id, ...] = ()
    chosen: Mapping[Id, tuple[Id, ...]] = {}
    """What they took from each ability's choices."""
    items: Mapping[str, Positive] = {}
    """By id if the book has it, and otherwise as it was typed."""
    gold: Annotated[int, Meta(ge=0, le=MOST_GOLD)] = 0
    """In handfuls."""
    used: Mapping[Period, tuple[Id, ...]] = {}
    """Each use of an ability with a limit, under the time when it comes back."""
    advancements: tuple[Advancement, ...] = ()
    due: tuple[Due, ...] = ()
    """Lowest level first. One above their level waits until they reach it again."""
    went_up: Tally = 0
    """The session in which their player took a level that the GM has yet to give the party."""
    entered: tuple[Entered, ...] = ()
    """The numbers that somebody gave, which stay even where they are the ones that would be worked out."""
    worked_out: Mapping[SheetNumber, int] = {}
    """What the book makes their numbers. Any number above that differs from it was entered."""
    bonuses: Mapping[Boost, int] = {}
    """What else their features, cards and gear add."""
    away: bool = False

    @property
    def most_hope(self) -> int:
        return MOST_HOPE - self.scars

    @property
    def cards(self) -> tuple[str, ...]:
        return (*self.loadout, *self.vault)

    def trait(self, trait: Trait) -> int:
        """As it is rolled."""
        return self.traits.get(trait, 0) + self.bonuses.get(trait, 0)

    @property
    def rolled_traits(self) -> dict[Trait, int]:
        """Those that anything is known of."""
        return {trait: self.trait(trait) for trait in get_args(Trait) if trait in self.traits or trait in self.bonuses}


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
