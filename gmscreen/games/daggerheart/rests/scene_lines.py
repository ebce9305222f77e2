"""Lines for Fear, scenes, game sessions and nights."""

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card
from gmscreen.engine.evenings import Hanging, previously
from gmscreen.engine.move import Count
from gmscreen.engine.registry import Topic, arg
from gmscreen.games.daggerheart.creatures import fighting
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.frame import Content, Move
from gmscreen.games.daggerheart.party import currencies
from gmscreen.games.daggerheart.rests import scenes
from gmscreen.games.daggerheart.state import Campaign

FEAR, TIME = Topic("Fear"), Topic("Time")


@FEAR.command("fear", "Set or change your Fear", arg("count", kinds.COUNT))
def fear(move: Move, count: Count) -> None:
    currencies.count_fear(move, count)


TIME.command("night", "A night passes")(scenes.night)
TIME.command("scene", "Begin the next scene")(scenes.next_scene)


@TIME.command("session", "Begin the next game session")
def session(move: Move) -> Card:
    scenes.next_session(move)
    return previously(hanging(move.campaign, move.content))


def hanging(campaign: Campaign, content: Content) -> Hanging:
    return {
        "Facing": [campaign.foes[foe].name for foe in fighting(campaign, content)],
        "Countdowns": [f"{each.name} ({each.left} left)" for each in campaign.countdowns.values()],
        "Standing": [standing.describe(campaign, effect) for effect in campaign.standing.values()],
    }
