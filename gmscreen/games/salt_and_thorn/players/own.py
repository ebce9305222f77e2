"""What the frame adds to one player's own projection."""

from msgspec.structs import asdict

from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import sentence
from gmscreen.games.daggerheart.players import own as core
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.frame_terms import Face
from gmscreen.games.salt_and_thorn.charms.charms import needs
from gmscreen.games.salt_and_thorn.content import Charm, Content, Type
from gmscreen.games.salt_and_thorn.state import Campaign, Known
from gmscreen.games.salt_and_thorn.year.year import DAY_NAMES, debt_words


class OwnFace(Frozen):
    face: Face
    text: str


class OwnCharm(Frozen):
    id: str
    name: str
    type: Type
    observance: str
    belief: str
    faces: tuple[OwnFace, ...]
    great: str
    trait: Trait | None
    """The one that they last worked it with."""


class OwnDebt(Frozen):
    words: str
    due: str


class Own(core.Own):
    charms: tuple[OwnCharm, ...]
    debts: tuple[OwnDebt, ...]
    """Only this PC's own unpaid ones, less any that are hidden. The party's and other people's stay with the GM."""


def project(campaign: Campaign, content: Content, pc: str) -> Own:
    hero = campaign.party[pc]
    owed = (debt for debt in campaign.debts.values() if debt.pc == pc and not (debt.paid or debt.hidden))
    return Own(
        **asdict(core.project(campaign, content, pc)),
        charms=tuple(_charm(id_, content.charms[id_], known) for id_, known in hero.charms.items()),
        debts=tuple(
            OwnDebt(sentence(debt_words(campaign, debt)), DAY_NAMES[debt.due] if debt.due else "") for debt in owed
        ),
    )


def _charm(id_: str, charm: Charm, known: Known) -> OwnCharm:
    faces = tuple(OwnFace(face, charm.face(face).text) for face in known.faces)
    return OwnCharm(
        id_, charm.name, charm.type, needs(charm, known), charm.belief, faces, charm.great.text, known.trait
    )
