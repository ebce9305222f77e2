"""Lines for the table's settings."""

from typing import Any

from msgspec.structs import replace

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.registry import Topic, arg, offer_renaming
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.frame import Move

SETTINGS = Topic("Settings")
DICE_CHOICES = [
    Choice("screen", "The screen", "it rolls, and shows the dice"),
    Choice("players", "The players", "you type what they call: 17h"),
]
SHEETS_CHOICES = [
    Choice("screen", "The screen", "it keeps Hope, HP and armor"),
    Choice("players", "The players", "it says what to tell them"),
]


def setting(topic: Topic, name: str, help: str, kind: Kind) -> None:
    @topic.command(f"set {name}", help, arg("value", kind))
    def change(move: Move, value: Any) -> None:
        move.update(settings=replace(move.campaign.settings, **{name.replace("-", "_"): value}))
        move.say(f"{help}: {('off', 'on')[value] if isinstance(value, bool) else value}.")


setting(SETTINGS, "dice", "Who rolls the PCs' dice", Pick("roller", kinds.fixed(DICE_CHOICES)))
setting(SETTINGS, "sheets", "Who keeps the PCs' sheets", Pick("keeper", kinds.fixed(SHEETS_CHOICES)))
setting(SETTINGS, "difficulty", "The Difficulty when none is given", picks.DIFFICULTY)
setting(SETTINGS, "massive-damage", "Twice Severe marks 4 HP", kinds.SWITCH)


offer_renaming(SETTINGS)
