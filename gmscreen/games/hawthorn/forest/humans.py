"""Humans leave the tavern on a task, and wander."""

from msgspec.structs import replace

from gmscreen.engine.move import put, without
from gmscreen.games.hawthorn.decks import piles
from gmscreen.games.hawthorn.fights import dice
from gmscreen.games.hawthorn.forest import mist
from gmscreen.games.hawthorn.forest.hexes import NEXUS, TAVERN, TAVERN_NAME, around, distance
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.state import Human, Move


def wander(move: Move) -> None:
    """Once a round, each human walks, and the tavern may send out another."""
    for id_ in move.campaign.humans:
        for _ in range(move.content.values.human_steps):
            if id_ in move.campaign.humans:
                _step(move, id_)
    aged = {id_: replace(human, rounds=human.rounds + 1) for id_, human in move.campaign.humans.items()}
    move.update(humans=aged)
    _set_out(move)


def drive_off(move: Move, who: str, id_: str) -> None:
    """The human leaves the forest, and the hero takes what they carried."""
    good = move.content.task(move.campaign.humans[id_].task).carries
    move.update(humans=without(move.campaign.humans, id_))
    heroes.gain(move, who, good, 1)
    heroes.did(move, who, "human")
    name = move.campaign.heroes[who].name
    move.announce(f"{move.content.human(id_).name} leaves the forest, and {name} takes 1 {good}.", "good")


def _set_out(move: Move) -> None:
    content, abroad = move.content, move.campaign.humans
    indoors = sorted(content.humans.keys() - abroad.keys())
    if not indoors or not content.tasks or len(abroad) >= content.values.most_humans:
        return
    if any(dice.roll(content.values.tavern_dice, piles.seeded(move))):
        id_, task = piles.pick(move, indoors), piles.pick(move, sorted(content.tasks))
        move.update(humans=put(abroad, id_, Human(TAVERN, task)))
        move.announce(f"{content.human(id_).name} sets out from {TAVERN_NAME}: {content.task(task).name}.")


def _sought(move: Move, seeks: str) -> list[str]:
    campaign = move.campaign
    if seeks in ("nexus", "hedge"):
        return [NEXUS] if seeks == "nexus" else list(mist.hedges(campaign))
    lands = ((at, move.content.land(id_)) for at, id_ in campaign.lands.items() if at not in campaign.veiled)
    return [at for at, land in lands if seeks in (land.dweomer, land.resource)]


def _step(move: Move, id_: str) -> None:
    human, name = move.campaign.humans[id_], move.content.human(id_).name
    task = move.content.task(human.task)
    homeward = human.homeward or human.rounds >= task.rounds
    goals = [TAVERN] if homeward else _sought(move, task.seeks)
    ways = [at for at in around(human.at).values() if mist.is_tile(move.campaign, at)]
    if human.at in goals or not ways:
        at = human.at
    elif goals:
        at = min(ways, key=lambda way: min(distance(way, goal) for goal in goals))
    else:
        at = piles.pick(move, ways)
    if at in goals and homeward:
        move.update(humans=without(move.campaign.humans, id_))
        move.announce(f"{name} is back at the tavern.", "aside")
        return
    if at in goals:
        move.announce(f"{name} finds what they sought, and turns for home.", "aside")
    move.update(humans=put(move.campaign.humans, id_, replace(human, at=at, homeward=homeward or at in goals)))
