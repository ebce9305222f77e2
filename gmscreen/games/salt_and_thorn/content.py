"""The shape of charms and taboos. They are data: no rule knows one by name."""

from collections.abc import Callable, Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta

from gmscreen.engine.schema import Frozen, Id
from gmscreen.games.daggerheart import frame as core
from gmscreen.games.daggerheart.characters.entries.options import Domain
from gmscreen.games.daggerheart.content import Effect
from gmscreen.games.frame_terms import Face, Returns, Ward

Type = Literal["fend", "blight", "boon", "bind", "ken", "guise"]
TYPES: tuple[Type, ...] = get_args(Type)
DOMAIN_TYPES: dict[Domain, Type] = {
    "arcana": "blight",
    "blade": "blight",
    "blood": "bind",
    "bone": "bind",
    "codex": "ken",
    "dread": "blight",
    "grace": "boon",
    "hex": "blight",
    "midnight": "guise",
    "sage": "boon",
    "splendor": "fend",
    "valor": "fend",
}
Usually = Literal["self", "party", "pursuer", "disguised", "shapeshifters", "victims"]
Touches = Literal["shapeshifter", "true-soul", "uncanny", "creature", "living"]


class Working(Frozen, omit_defaults=True):
    text: str
    effects: tuple[Effect, ...] = ()
    once_a_session: bool = False
    usually: Usually | None = None
    """Whom it falls on when nobody is named. With none, the GM is asked."""
    touches: Touches | None = None
    """The only kind of being that it works on."""

    @property
    def ways(self) -> list[str]:
        return list(dict.fromkeys(effect.way for effect in self.effects if effect.way))


class Charm(Frozen, omit_defaults=True):
    name: str
    type: Type
    observance: str
    folk_known: Face
    fair: Working
    foul: Working
    great: Working
    rare: bool = False
    materials: tuple[Id, ...] = ()
    consumes: tuple[Id, ...] = ()
    belief: str = ""
    """What the folk say of it, to be read aloud."""

    def face(self, face: Face) -> Working:
        return self.fair if face == "fair" else self.foul

    def working(self, face: Face | None) -> Working:
        """With no face, it is the great working."""
        return self.face(face) if face else self.great


class Taboo(Frozen, omit_defaults=True):
    name: str
    type: Type
    trigger: str
    fires: str
    aversion: str
    telegraph: str
    marks: Literal[1, 2] = 1
    effects: tuple[Effect, ...] = ()
    story: str = ""
    """What breaking it means, to be narrated when it fires."""

    @property
    def grave(self) -> bool:
        return self.marks == 2


class Race(Frozen):
    """One of the two countdowns that decide an ending."""

    name: str
    start: Annotated[int, Meta(ge=1, le=99)]


class Finale(Frozen, omit_defaults=True):
    """An ending as a scene. What the GM's own leaves out is taken from ours."""

    name: str
    asks: str = ""
    aloud: str = ""
    who: str = ""
    secrets: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()
    progress: Race | None = None
    consequence: Race | None = None
    failure: str = ""
    closing: str = ""


def other_face(face: Face) -> Face:
    return "foul" if face == "fair" else "fair"


class Content(core.Content):
    charms: Mapping[str, Charm]
    taboos: Mapping[str, Taboo]
    built_in_wards: Callable[[], Mapping[str, Ward]] = dict
    """By their text, for an older copy of a block, which does not say what its remedies do."""
    built_in_returns: Callable[[], Mapping[str, Returns]] = dict
    """The same, by a block's `leaves`."""
    endings: Mapping[str, Finale] = {}
    """The GM's own."""
    built_in_endings: Callable[[], Mapping[str, Finale]] = dict


def type_of(word: str | None) -> Type | None:
    """The core keeps a type as a bare id."""
    return next((type_ for type_ in TYPES if type_ == word), None)
