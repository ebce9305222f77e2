"""Lines for Fear, scenes, game sessions and nights."""

from collections.abc import Mapping, Sequence

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card
from gmscreen.engine.move import Count
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.text import dim, labelled
from gmscreen.games.daggerheart.rules import currencies, scenes, standing
from gmscreen.games.daggerheart.rules.creatures import fighting
from gmscreen.games.daggerheart.rules.state import Move

FEAR, TIME = Topic("Fear"), Topic("Time")


@FEAR.command("fear", "Set or change your Fear", arg("count", kinds.COUNT))
def fear(move: Move, count: Count) -> None:
    currencies.count_fear(move, count)


TIME.command("night", "A night passes")(scenes.night)
TIME.command("scene", "Begin the next scene")(scenes.next_scene)


@TIME.command("session", "Begin the next game session")
def session(move: Move) -> Card:
    scenes.next_session(move)
    campaign = move.campaign
    return previously(
        {
            "Facing": [campaign.foes[foe].name for foe in fighting(campaign, move.content)],
            "Countdowns": [f"{each.name} ({each.left} left)" for each in campaign.countdowns.values()],
            "Standing": [standing.describe(campaign, effect) for effect in campaign.standing.values()],
        }
    )


def previously(rows: Mapping[str, Sequence[str]]) -> Card:
    """The card that opens a game session: what is still hanging over the table."""
    body = [labelled(label, "; ".join(items) or dim("none"), width=11) for label, items in rows.items()]
    return Card("Previously", body, follows=True)
