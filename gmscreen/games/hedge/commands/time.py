"""Scenes, sessions and the table's settings."""

from gmscreen.engine import kinds
from gmscreen.engine.facts import SessionBegan
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import Topic, arg, offer_renaming
from gmscreen.games.hedge.rules.state import C, Play

TIME = Topic("Scenes and settings")
DICE_CHOICES = [
    Choice("screen", "The screen", "it rolls, and shows the dice"),
    Choice("players", "The players", "you type their successes"),
]


@TIME.command("scene", "Begin the next scene")
def scene(move: Play[C]) -> None:
    move.update(scene=move.campaign.scene + 1, story=move.campaign.story.unnamed())
    move.announce(f"Scene {move.campaign.scene} begins.")


@TIME.command("session", "Begin the next session")
def session(move: Play[C]) -> None:
    move.update(session=move.campaign.session + 1, scene=1, story=move.campaign.story.unnamed())
    move.record(SessionBegan(move.campaign.session))


@TIME.command("set dice", "Who rolls the travellers' dice", arg("roller", Pick("roller", kinds.fixed(DICE_CHOICES))))
def set_dice(move: Play[C], roller: str) -> None:
    move.update(dice=roller)
    move.say(f"The travellers' dice are rolled by the {roller}.")


offer_renaming(TIME)
