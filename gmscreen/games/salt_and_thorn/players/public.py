"""What the frame adds to the projection."""

from collections.abc import Iterator

from msgspec.structs import asdict

from gmscreen.engine.schema import Frozen
from gmscreen.games.daggerheart.players import public as core
from gmscreen.games.frame_terms import Face
from gmscreen.games.salt_and_thorn.content import Content, Type
from gmscreen.games.salt_and_thorn.state import Campaign, Day, Reckoning, Year
from gmscreen.games.salt_and_thorn.year import gate, year


class KnownFace(Frozen):
    face: Face
    text: str
    by: tuple[str, ...]


class KnownCharm(Frozen):
    name: str
    type: Type
    observance: str
    faces: tuple[KnownFace, ...]
    great: str
    belief: str


class LearnedTaboo(Frozen):
    name: str
    type: Type
    trigger: str
    aversion: str
    story: str


class HingeDay(Frozen):
    id: Day
    name: str
    at: int
    """The ticks left when it falls."""
    great: bool


class Public(core.Public):
    reckoning: Reckoning
    wishes: tuple[Type, ...]
    woes: tuple[tuple[Type, int], ...]
    year: Year
    days: tuple[HingeDay, ...]
    gate: str
    gate_in_brief: tuple[str, ...]
    gate_open: bool
    charms: tuple[KnownCharm, ...]
    taboos: tuple[LearnedTaboo, ...]


def project(campaign: Campaign, content: Content) -> Public:
    learned = (content.taboos.get(id_) for id_, state in campaign.taboos.items() if state == "learned")
    return Public(
        **asdict(core.project(campaign, content)),
        reckoning=campaign.reckoning,
        wishes=campaign.wishes,
        woes=tuple((type_, count) for type_, count in campaign.woes.items() if count),
        year=campaign.year,
        days=tuple(
            HingeDay(day, year.DAY_NAMES[day], at, day in year.GREAT_HINGES)
            for day, at in year.calendar(campaign.year).items()
        ),
        gate=f"{gate.words(campaign)}.",
        gate_in_brief=gate.in_brief(campaign),
        gate_open=gate.is_open(campaign),
        charms=tuple(_charms(campaign, content)),
        taboos=tuple(
            LearnedTaboo(each.name, each.type, each.trigger, each.aversion, each.story) for each in learned if each
        ),
    )


def _charms(campaign: Campaign, content: Content) -> Iterator[KnownCharm]:
    knowers: dict[str, dict[Face, list[str]]] = {}
    for hero in campaign.party.values():
        for id_, known in hero.charms.items():
            for face in known.faces:
                knowers.setdefault(id_, {}).setdefault(face, []).append(hero.name)
    for id_, by_face in knowers.items():
        if charm := content.charms.get(id_):
            faces = tuple(KnownFace(face, charm.face(face).text, tuple(by)) for face, by in sorted(by_face.items()))
            yield KnownCharm(charm.name, charm.type, charm.observance, faces, charm.great.text, charm.belief)
