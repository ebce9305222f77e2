"""The shape of adversaries and of effects. They are data: no rule knows one by name."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal

from msgspec import Meta

from gmscreen.engine.schema import Frozen, Id
from gmscreen.games import frame_terms
from gmscreen.games.daggerheart.fights.damage import DamageType
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.frame_terms import BaseEffect

Small = Annotated[int, Meta(ge=0, le=999)]
Positive = Annotated[int, Meta(ge=1, le=999)]
Tally = Annotated[int, Meta(ge=0)]
Ordinal = Annotated[int, Meta(ge=1)]


Ends = Literal[
    "gm",
    "scene",
    "night",
    "rest",
    "session",
    "healed",  # its bearer clears an HP
    "gone",  # whoever laid it falls or leaves
    "acts",  # its bearer next makes an action roll or an attack
    "hope",  # its bearer next rolls with Hope
    "fear",  # anyone next rolls with Fear
    "major",  # whoever laid it takes Major damage or worse
    "severe",  # whoever laid it takes Severe damage
    frame_terms.Ends,
]
Ticks = Literal[
    "standard",
    "progress",
    "consequence",
    "long-term",
    "nightly",
    "manual",
    "fear",  # a PC rolls with Fear
    "attack",  # a PC makes an attack roll
    "attacked",  # a PC makes an attack roll on its owner
    "wounds",  # once for each HP that its owner marks
    frame_terms.Ticks,
]
Moment = Literal[
    "used",  # when the GM uses it
    "entering",  # it enters the scene
    "spotlight",  # it takes the spotlight
    "attacking",  # it is about to roll an attack
    "hitting",  # its attack hits a PC, who is the target
    "wounding",  # a PC marks HP from its attack, and is the target
    "targeted",  # a PC, who is the target, rolls against it
    "struck",  # damage is dealt to it, even if that comes to nothing; whoever dealt it is the target
    "damaged",  # it takes damage; whoever dealt it is the target
    "major",  # the same, when it marks 2 HP or more
    "severe",  # the same, when the damage is Severe
    "hurt",  # it marks HP, in any way
    "defeated",  # it marks its last HP
    "ally-acts",  # another adversary takes the spotlight
    "ally-hits",  # another adversary damages a PC, who is the target
    "ally-wounds",  # the same, when the PC marks HP
    "ally-hurt",  # another adversary takes damage
    "ally-falls",  # another adversary is defeated
    "pc-rolls",  # a PC, who is the target, makes an action roll
    "pc-fear",  # the same, with Fear
    "pc-fails",  # the same, and fails
    "pc-fails-with-fear",
    "pc-severe",  # a PC, who is the target, takes Severe damage from anything
    "rest",  # the party rests
]
Rule = Literal[
    "advantage",  # on its next action roll or attack
    "lucky",  # advantage on one action roll, when the GM says that it applies
    "disadvantage",  # on its next roll
    "exposed",  # the next roll against it has advantage
    "seen",  # the same, but only for whoever laid this
    "hampered",  # its attacks on whoever laid this have disadvantage
    "curdle",  # its next critical is a success with Fear
    "festering",  # the next wound it deals does not heal
    "restless",  # rest mends nothing
    "refreshed",  # its next rest clears all Stress
    "hexed",  # whoever laid this may mark a Stress to turn its roll with Hope to Fear
    "sure",  # one attempt succeeds with no roll
    "seeming",  # a disguise: its next attack has advantage
    "bridled",  # it cannot turn on whoever laid this
    "resistant",  # it resists all damage
    "unguarded",  # attacks on it by whoever laid this deal direct damage
    "marked",  # its Evasion is halved
    "shaken",  # disadvantage on action rolls, for as long as it stands
    "lit",  # rolls against it have advantage, and it cannot be Hidden
    frame_terms.Rule,
]


class Lasting(BaseEffect, kw_only=True):
    until: str = ""
    """How it ends, in words."""
    ends: Ends = "gm"
    fair: bool = False
    """Whether any Fair face may lift it."""


class Escape(Frozen, omit_defaults=True):
    """The roll that breaks a hold."""

    traits: tuple[Trait, ...] = ()
    """With none, any will do."""
    difficulty: Positive | None = None
    roll: bool = True
    """False for a hold that no roll breaks."""


class Lay(Lasting, tag="lay"):
    condition: str
    rule: Rule | None = None
    escape: Escape | None = None
    from_target: bool = False
    """Whether it holds only against the target, as when somebody hides from one hunter."""


class Stand(Lasting, tag="stand"):
    text: str
    rule: Rule | None = None


class Wound(Lasting, tag="wound"):
    """Marks HP past thresholds and armor. With `until`, no rest clears them."""

    hp: Positive
    spare: Small = 0
    """How many HP it always leaves unmarked."""


class Lift(BaseEffect, tag="lift"):
    condition: str = ""
    """Empty for every affliction."""
    whatever_the_terms: bool = False
    rule: Rule | None = None
    """Ends whatever carries this rule instead."""


class Heal(BaseEffect, tag="heal"):
    hp: Positive


class Strain(BaseEffect, tag="strain"):
    stress: Small = 0
    """0 marks every slot."""
    dice: str = ""
    """Rolled in place of `stress`."""


class Soothe(BaseEffect, tag="soothe"):
    stress: Small = 0
    """0 clears it all."""


class Shred(BaseEffect, tag="shred"):
    """A PC marks an Armor Slot for no benefit. With none left, they mark an HP and `otherwise` follows."""

    otherwise: "tuple[Effect, ...]" = ()


class Daunt(BaseEffect, tag="daunt"):
    hope: str
    otherwise: "tuple[Effect, ...]" = ()
    """What befalls a PC who has no Hope to lose."""


class GainFear(BaseEffect, tag="fear"):
    amount: str = "1"
    """A number or dice. Below 0, the GM loses Fear."""


class Tell(BaseEffect, tag="tell"):
    text: str


class StartCountdown(BaseEffect, tag="countdown"):
    name: str
    start: str
    """A number, or dice."""
    ticks: Ticks = "standard"
    loop: bool = False
    then: "tuple[Effect, ...]" = ()
    drift: Literal["up", "down"] | None = None
    """For a loop whose start changes by 1 each time."""
    cue: str = ""
    """For one that the GM ticks by hand: what ticks it, in words."""


class Attack(BaseEffect, tag="attack"):
    damage: str = ""
    """Empty for the standard attack's."""
    types: tuple[DamageType, ...] = ()
    direct: bool = False
    group: bool = False
    roll: bool = True
    """False for damage that needs no attack roll."""
    then: "tuple[Effect, ...]" = ()
    advantage: bool = False
    standard: bool = False
    """Whether it is still the standard attack, though it has damage of its own."""
    harmless: bool = False
    """A hit deals no damage, and only `then` follows."""
    most: Small = 0
    """The most targets that it may have, if the block says."""
    wounding: "tuple[Effect, ...]" = ()
    """What follows for a target who marks HP from it."""
    miss: "tuple[Effect, ...]" = ()


class ReactionRoll(BaseEffect, tag="reaction"):
    traits: tuple[Trait, ...]
    difficulty: Positive | None = None
    failure: "tuple[Effect, ...]" = ()
    success: "tuple[Effect, ...]" = ()
    half: bool = False
    """Whether a success still takes half of the failure's damage."""


class Rise(BaseEffect, tag="rise"):
    """A defeated adversary returns whole on this face of a d6, if another still fights."""

    on: Positive = 6


class Rally(BaseEffect, tag="rally"):
    """This GM turn, allies of the adversary's own nature take the spotlight for no Fear."""

    allies: Positive = 2
    dice: str = ""
    """Rolled in place of `allies`."""
    anyone: bool = False
    """Whether allies of any nature answer."""
    half: bool = False
    """Whether their attacks in that spotlight deal half damage."""


class Again(BaseEffect, tag="again"):
    """It may take the spotlight once more this GM turn, for no Fear."""


class Summon(BaseEffect, tag="summon"):
    adversary: Id = ""
    """Empty when the GM chooses, from what `choice` describes."""
    choice: str = ""
    count: str = "1"
    """A number or dice."""
    each_pc: bool = False
    """Whether that many come for each PC."""
    spotlight: bool = False
    """Whether they may take the spotlight at once, for no Fear."""
    replaces: bool = False
    """Whether the summoner leaves the scene, as when it splits or changes phase."""


class Boost(BaseEffect, tag="boost"):
    """Adds to the damage of its blow that is waiting, or else of its next."""

    damage: str


class Worsen(BaseEffect, tag="worsen"):
    """Changes the blow that waits on the target."""

    to: Literal["double", "severe"]


class Chance(BaseEffect, tag="chance"):
    """Rolls a die, and `then` follows if it shows `on` or more."""

    die: Positive
    on: Positive
    then: "tuple[Effect, ...]" = ()


class Heads(BaseEffect, tag="heads"):
    """It grows or loses heads, and may take one spotlight in a GM turn for each."""

    grow: Annotated[int, Meta(ge=-99, le=99)]
    most: Positive = 9


class Token(Lasting, tag="token"):
    """Gives the target one more of this adversary's tokens. `then` follows when they come to `at`."""

    name: str
    at: Positive = 1
    then: "tuple[Effect, ...]" = ()


class Refresh(BaseEffect, tag="refresh"):
    """Gives back the uses of one of its own features."""

    feature: Id


class Option(Frozen, omit_defaults=True):
    name: str
    text: str
    effects: "tuple[Effect, ...]" = ()


class Menu(BaseEffect, tag="menu"):
    moves: tuple[Option, ...]
    roll: bool = False
    """Whether a die with a side for each move picks it. Otherwise the GM does."""


Effect = (
    Lay | Stand | Wound | Lift | Heal | Strain | Soothe | Daunt | GainFear | Tell | StartCountdown | Attack
    | ReactionRoll | Rise | Rally | Shred | Again | Summon | Boost | Refresh | Menu | Worsen | Chance | Heads | Token
    | frame_terms.Effect
)  # fmt: skip


BRANCHES = ("then", "failure", "success", "wounding", "miss", "otherwise")
"""The keys that hold further effects."""


class Only(Frozen, omit_defaults=True):
    """What must all be so for a feature to apply."""

    # Of the adversary
    alive: bool = False
    marked: Small = 0
    """At least this many HP."""
    marked_at_most: Small | None = None
    being: Id = ""
    unless: Id = ""
    """A condition that it has, and one that it lacks."""
    during: Id = ""
    """One of its features, whose standing effect or countdown is still there."""
    idle: bool = False
    """Nothing that this feature laid or started is still there."""
    spent: Id = ""
    """One of its features, which has no use left."""

    # Of the scene
    allies: Small = 0
    fallen: Small = 0
    """At least this many other adversaries are fighting, and are defeated."""
    kin: Id = ""
    """Words of a block's id. Only such adversaries count as allies, here and in the feature's moment."""
    pcs: Small = 0

    # Of each target
    target: Id = ""
    """A condition that they have."""
    held: bool = False
    hopeless: bool = False
    tokens: Small = 0

    # Of what set it off
    advantage: bool = False
    damage: DamageType | None = None
    hp_at_most: Small | None = None
    unarmored: bool = False
    trait: Trait | None = None
    total_at_most: Small | None = None
    critical: bool = False


class Feature(Frozen, omit_defaults=True):
    name: str
    text: str
    kind: Literal["passive", "action", "reaction", "evolution"] = "action"
    fear: Small = 0
    stress: Small = 0
    type: Id | None = None
    when: Moment = "used"
    """At that moment its effects apply, if they are free and not `offered`. Otherwise it is recalled, on a key."""
    only: Only = Only()
    """Until this is so, its moment passes it by, and using it is refused."""
    offered: bool = False
    """Whether the GM must first judge something, such as range, or may choose not to use it."""
    standard_only: bool = False
    """For one that follows a hit: whether only the standard attack sets it off."""
    paid: Literal["used", "hit", "each-pc"] = "used"
    """When its cost is paid: on use, only once its attack hits, or once for each PC in the party."""
    hp: Small = 0
    """HP that it marks as a cost."""
    uses: Small = 0
    """How often it can be used, if there is a limit."""
    per: Literal["scene", "day"] = "scene"
    effects: tuple[Effect, ...] = ()
    once_an_attack: bool = False
    """For one that follows a hit: whether what falls on nobody happens once, however many the attack hits."""
    one_at_a_time: bool = False
    """Whether using it ends what it laid before."""
    remind: bool = False
    """Whether its effects are only part of its text, so that using it shows the text too."""
    aliases: tuple[str, ...] = ()
    """What other copies of the block call it, so that an import does not add it a second time."""


class Defence(Frozen, omit_defaults=True):
    resists: tuple[DamageType, ...] = ()
    immune: tuple[DamageType, ...] = ()


class Adversary(frame_terms.OnABlock, omit_defaults=True):
    """A stat block. None is a number that the block lacks, or that nobody knows."""

    name: str
    tier: Small | None = None
    role: str = ""
    nature: str = ""
    difficulty: Small | None = None
    major: Small | None = None
    severe: Small | None = None
    hp: Positive | None = None
    stress: Small | None = None
    atk: str = ""
    weapon: str = ""
    range: str = ""
    damage: str = ""
    damage_types: tuple[DamageType, ...] = ("phy",)
    experiences: Mapping[str, int] = {}
    minion: Small = 0
    horde_damage: str = ""
    horde_size: Small = 0
    feature_damage: Small = 0
    """Added to the damage of features that have dice of their own."""
    relentless: Positive = 1
    resists: tuple[DamageType, ...] = ()
    immune: tuple[DamageType, ...] = ()
    defences: Mapping[Id, Defence] = {}
    """What it gains while it has each of these conditions."""
    never: tuple[Id, ...] = ()
    """The conditions that cannot be laid on it."""
    halves_evasion: Annotated[int, Meta(ge=0, le=6)] = 0
    """The least that a d6 must show for its attack to be against half Evasion. 1 is always, and 0 never."""
    direct: Literal["all", "standard"] | None = None
    """Which of its attacks deal direct damage."""
    reduces: str = ""
    """A number or dice, taken off the damage that it takes."""
    reduces_types: tuple[DamageType, ...] = ("phy", "mag")
    ramp_up: bool = False
    """Whether even the first spotlight of a GM turn costs a Fear."""
    shapeshifter: bool = False
    slow: bool = False
    """Whether it needs one spotlight to prepare before each in which it acts."""
    leaves: str = ""
    """What happens at its last HP, if that does not destroy it."""
    description: str = ""
    motives: str = ""
    tell: str = ""
    features: Mapping[Id, Feature] = {}
    environment: bool = False
    """A place and not a creature: its impulses are its `motives`, and it has no HP to lose."""
    questions: tuple[str, ...] = ()
    """For an environment: prompts for the GM."""
    potential: str = ""
    """The adversaries that an environment may hold."""
    credit: str = ""
    """Whose numbers these are."""


def needs_target(effects: tuple[Effect, ...]) -> bool:
    """Whether any of these falls on somebody who has to be named."""
    return any(
        (effect.who == "target" and not falls_on_nobody(effect)) or (isinstance(effect, Lay) and effect.from_target)
        for effect in effects
    )


def falls_on_nobody(effect: Effect) -> bool:
    local = isinstance(effect, StartCountdown) and effect.ticks in frame_terms.LOCAL_TICKS
    its_own = isinstance(effect, Rise | Rally | Again | Summon | Boost | Refresh | Heads)
    return local or its_own or isinstance(effect, GainFear | Tell | Menu | Chance | frame_terms.OnNobody)


def within(effects: Iterable[Effect]) -> Iterator[Effect]:
    """These effects, and all that they lead to."""
    for effect in effects:
        yield effect
        for name in BRANCHES:
            yield from within(getattr(effect, name, ()))
        for option in effect.moves if isinstance(effect, Menu) else ():
            yield from within(option.effects)
