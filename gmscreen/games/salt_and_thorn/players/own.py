"""What the frame adds to one player's own projection."""

from msgspec.structs import asdict

from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import sentence
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.players import own as core
from gmscreen.games.daggerheart.rolls import rolls
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.frame_terms import Face
from gmscreen.games.salt_and_thorn.charms import bargains
from gmscreen.games.salt_and_thorn.charms.charms import needs
from gmscreen.games.salt_and_thorn.content import Charm, Content, Type
from gmscreen.games.salt_and_thorn.state import Campaign, Known, Unleashing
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


class Temptation(Frozen):
    """What can still turn their open roll. Whether it would then succeed is not told."""

    bargain: int | None
    """The total that it would come to."""
    offered: str
    sweeten: Type | None
    hope: int
    """What the roll costs them already."""
    may_stand: bool
    """Whether they may settle it as it is. A success is left to the GM, who may have a cost to choose."""


class Own(core.Own):
    temptation: Temptation | None
    unleashing: str
    """The name of the charm whose great working waits for the GM."""
    charms: tuple[OwnCharm, ...]
    debts: tuple[OwnDebt, ...]
    """Only this PC's own unpaid ones, less any that are hidden. The party's and other people's stay with the GM."""


def project(campaign: Campaign, content: Content, pc: str) -> Own:
    hero = campaign.party[pc]
    owed = (debt for debt in campaign.debts.values() if debt.pc == pc and not (debt.paid or debt.hidden))
    return Own(
        **asdict(core.project(campaign, content, pc)),
        temptation=_temptation(campaign, content, pc),
        unleashing="".join(content.charms[each.charm].name for each in asks.waiting(campaign, Unleashing, pc).values()),
        charms=tuple(_charm(id_, content.charms[id_], known) for id_, known in hero.charms.items()),
        debts=tuple(
            OwnDebt(sentence(debt_words(campaign, debt)), DAY_NAMES[debt.due] if debt.due else "") for debt in owed
        ),
    )


def _temptation(campaign: Campaign, content: Content, pc: str) -> Temptation | None:
    roll = campaign.roll
    if not roll or roll.pc != pc or roll.throw.waiting:
        return None
    may_bargain = roll.throw.hope_die and not bargains.why_no_bargain(campaign, roll)
    total = bargains.bargained(roll).throw.total if may_bargain else None
    wish = None if bargains.why_no_sweeten(campaign, content, roll) else content.charms[roll.charm].type
    if not (may_bargain or wish):
        return None
    may_stand = bool(roll.charm) and not (roll.offered or rolls.outcome(campaign, content, roll).success)
    return Temptation(total, roll.offered, wish, rolls.hope_owed(roll).get(pc, 0), may_stand)


def _charm(id_: str, charm: Charm, known: Known) -> OwnCharm:
    faces = tuple(OwnFace(face, charm.face(face).text) for face in known.faces)
    return OwnCharm(
        id_, charm.name, charm.type, needs(charm, known), charm.belief, faces, charm.great.text, known.trait
    )
