"""Face-projects: the patient way to a charm's second face."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Refused
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart.state.asks import Downtime
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.charms import charms
from gmscreen.games.salt_and_thorn.charms.charms import know
from gmscreen.games.salt_and_thorn.content import Content, other_face
from gmscreen.games.salt_and_thorn.reckoning.claims import claim_wish
from gmscreen.games.salt_and_thorn.state import Campaign, Move, Project


def start(move: Move, pc: str, id_: str, source: str) -> None:
    hero, charm = move.campaign.party[pc], move.content.charms[id_]
    known = hero.charms.get(id_)
    if known is None or len(known.faces) > 1:
        raise Refused(
            f"A face-project needs one face of the charm, and {hero.name} knows {'both' if known else 'neither'}."
        )
    if known.project:
        raise Refused(f"{hero.name} is already at work on {charm.name}, with {known.project.left} to go.")
    project = Project(source)
    know(move, pc, id_, replace(known, project=project))
    move.record(facts.ProjectBegun(pc, hero.name, id_, charm.name, other_face(known.faces[0]), source, project.left))


def _open(move: Move, pc: str, id_: str) -> tuple[str, Project]:
    """The one named, or else the PC's only one."""
    hero, open_ = move.campaign.party[pc], begun(move.campaign, pc)
    if not id_ and len(open_) > 1:
        raise Refused(f"Say which project: {listed(open_, 'or')}.")
    id_ = id_ or "".join(open_)
    project = hero.charms[id_].project if id_ in open_ else None
    if project is None:
        raise Refused(f"{hero.name} has no such face-project. It needs a source: project start {pc} CHARM SOURCE.")
    return id_, project


def practise(move: Move, pc: str, id_: str, worked: Sequence[str]) -> str:
    id_, project = _open(move, pc, id_)
    hero = move.campaign.party[pc]
    if id_ in worked:
        move.want(f"A face-project ticks once a rest, and {hero.name} has worked on this one. Choose another move.")
    if project.left == 1:
        charms.awaken(move, pc, id_)
        return id_
    know(move, pc, id_, replace(hero.charms[id_], project=replace(project, left=project.left - 1)))
    move.announce(f"{hero.name} practises {move.content.charms[id_].name}: {project.left - 1} to go.")
    return id_


def complete(move: Move, pc: str, id_: str) -> None:
    if not move.campaign.settings.wish_projects:
        raise Refused("A Wish completes a face-project only as an optional rule. Turn it on: set wish-projects on.")
    id_, _ = _open(move, pc, id_)
    claim_wish(move, pc, move.content.charms[id_].type)
    charms.awaken(move, pc, id_)


def begun(campaign: Campaign, pc: str) -> list[str]:
    return [charm for charm, known in campaign.party[pc].charms.items() if known.project]


def in_hand(campaign: Campaign, content: Content, ask: Downtime) -> dict[str, tuple[str, int]]:
    return {
        id_: (f"The other face of {content.charms[id_].name}", known.project.left)
        for id_, known in campaign.party[ask.pc].charms.items()
        if known.project and id_ not in ask.all_worked
    }
