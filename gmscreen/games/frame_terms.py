"""All that campaign frames add to the files of Daggerheart: effects, words and keys.

One homebrew folder serves every Daggerheart game, and a campaign keeps copies from it. So the plain game must read a
frame's terms, write them back and tell them from a misspelling, without loading the frame. It takes them from here
under general names, and the frame plays them. So far they are all Salt and Thorn's.
"""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Literal

from gmscreen.engine.schema import Frozen, Id, WrongValue

KINDS = ("charms", "taboos", "endings")
"""Of homebrew. A game passes in silence over what is another's."""

# Words

Face = Literal["fair", "foul"]
Who = Literal["target", "self", "party", "foes", "everyone", "place", "held", "mistress"]
Returns = Literal["hinge", "night"]
Answer = Literal["break-off", "go-around", "drop-seeming", "give-up"]
Deed = Literal[Answer, "serve", "recoil", "flee", "lay", "name-mistress"]
Ends = Literal["hinge"]
ENDS_WORDS = {"hinge": "the next hinge-day"}
Ticks = Literal["village"]
LOCAL_TICKS = {"village": "on each breach here"}
"""Such a countdown belongs to a place. Only the frame starts it, and it stays once it has run out."""
Rule = Literal[
    "glamour",  # a false look, which gives no advantage of itself
    "warded",  # no curse or hex lands on it, and a roll to curse it has disadvantage
    "nameless",  # no curse lands on it, and nothing that goes by name finds it
    "steadfast",  # advantage on a reaction that a working forces
    "open",  # the next charm on it needs no roll
]

# Effects


class BaseEffect(Frozen, tag_field="do", kw_only=True, omit_defaults=True):
    """The keys of every effect, the core's too."""

    who: Who = "target"
    way: str = ""
    """Where a face can be worked in several ways, the one that this effect belongs to."""
    by_name: bool = False
    """Whether it needs a true name to find its mark."""
    curse: bool = False
    """Whether it is a curse, though it makes nobody Cursed."""


class Unwork(BaseEffect, tag="unwork"):
    """Ends every charm, curse and binding in the scene."""


class Unmake(BaseEffect, tag="unmake"):
    """Ends all that one working has laid on somebody."""


class Rebound(BaseEffect, tag="rebound"):
    """Turns curses back on their senders. The target stands in for a sender who is not recorded."""

    until: str = ""
    sendings: bool = False
    """Whether hexes and all else that a Foul face laid go back too."""


class MintWoe(BaseEffect, tag="woe"):
    type: Id


class Hasten(BaseEffect, tag="hasten"):
    """Fires at once the countdowns that this worker set with this charm's face."""

    face: Face


Effect = Unwork | Unmake | Rebound | MintWoe | Hasten
OnNobody = Unwork | MintWoe | Hasten


def check_effect(key: str, effect: BaseEffect, may_have_a_way: bool, counted_down_to: Iterable[BaseEffect]) -> None:
    if effect.way and not may_have_a_way:
        raise WrongValue(f"{key}.way", "is only for a charm's own effects")
    if any(isinstance(later, Hasten) for later in counted_down_to):
        raise WrongValue(f"{key}.then", "cannot hasten, since a countdown would then set itself off")


# Keys. Each of the core's tables is a subclass of one of these.


class Remedy(Frozen, omit_defaults=True):
    name: str
    """A few words."""
    charms: tuple[Id, ...] = ()
    materials: tuple[Id, ...] = ()
    together: bool = False
    """Whether it takes all of its materials at once, so that no charm on one of them is enough."""
    face: Face | None = None
    """The only face of its charms that will do. A great working always does."""
    does: tuple[Deed, ...] = ()
    """With none, the GM picks the answer."""
    text: str = ""
    """What happens, in a sentence."""
    lasts: str = ""
    """What the creature then is for the rest of the scene."""
    stops: tuple[Id, ...] = ()
    """Its features that come to nothing while that lasts."""


class Ward(Frozen, omit_defaults=True):
    text: str
    charms: tuple[Id, ...] = ()
    materials: tuple[Id, ...] = ()
    """These and `charms` answer it, as do those of its remedies."""
    remedies: tuple[Remedy, ...] = ()
    does: tuple[Deed, ...] = ()
    """Whichever remedy it meets."""


class OnABlock(Frozen, kw_only=True):
    placed_after: ClassVar = {"slow": ("mistress", "returns"), "tell": ("ward",)}
    mistress: Id = ""
    """The kind of adversary that sends it."""
    returns: Returns | None = None
    """When it comes back from its last HP, unless a remedy lays it."""
    ward: Ward | None = None

    @property
    def found_by(self) -> str:
        return self.ward.text if self.ward else ""


class OnAFoe(Frozen, kw_only=True):
    placed_after: ClassVar = {"revealed": ("mistress",)}
    mistress: Id = ""


def sender(foe: OnAFoe | None, block: OnABlock | None, kinds: Mapping[str, str]) -> str:
    """Whom a frame's `who` means. `kinds` has the block of each adversary in the scene."""
    present = (id_ for id_, kind in kinds.items() if block and kind == block.mistress)
    return foe.mistress if foe and foe.mistress else next(present, "Its mistress")


class OnAnOrigin(Frozen, kw_only=True):
    placed_after: ClassVar = {"by": ("charm", "face")}
    charm: Id = ""
    face: Face | None = None

    @property
    def working(self) -> tuple[str, Face | None] | None:
        """The same for all that one piece of a frame's content lays, whoever uses it."""
        return (self.charm, self.face) if self.charm else None


class OnAStanding(Frozen, kw_only=True):
    placed_after: ClassVar = {"rule": ("woe",)}
    woe: Id | None = None

    @property
    def claimed_as(self) -> str:
        """The type of what was spent on it. That tints it, and a second like it is kept."""
        return self.woe or ""


class OnACountdown(Frozen, kw_only=True):
    placed_after: ClassVar = {"hidden": ("village",)}
    village: Id = ""

    @property
    def has_a_place(self) -> bool:
        return bool(self.village)
