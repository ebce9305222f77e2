"""Lines for the table's settings."""

from typing import Any

from msgspec.structs import replace

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.naming import offer_renaming
from gmscreen.engine.registry import Topic, arg
from gmscreen.games.salt_and_thorn.commands import arguments
from gmscreen.games.salt_and_thorn.rules import reckoning, year
from gmscreen.games.salt_and_thorn.rules.state import LONGEST_YEAR, Move

SETTINGS = Topic("Settings")
DICE_CHOICES = [
    Choice("screen", "The screen", "it rolls, and shows the dice"),
    Choice("players", "The players", "you type what they call: 17h"),
]
SHEETS_CHOICES = [
    Choice("screen", "The screen", "it keeps Hope, HP and armor"),
    Choice("players", "The players", "it says what to tell them"),
]
BOXES_CHOICES = [Choice("6", "Six boxes", "the usual pace"), Choice("4", "Four boxes", "faster and darker")]


def _setting(name: str, help: str, kind: Kind) -> None:
    @SETTINGS.command(f"set {name}", help, arg("value", kind))
    def change(move: Move, value: Any) -> None:
        move.update(settings=replace(move.campaign.settings, **{name.replace("-", "_"): value}))
        move.say(f"{help}: {('off', 'on')[value] if isinstance(value, bool) else value}.")


_setting("dice", "Who rolls the PCs' dice", Pick("roller", kinds.fixed(DICE_CHOICES)))
_setting("sheets", "Who keeps the PCs' sheets", Pick("keeper", kinds.fixed(SHEETS_CHOICES)))
_setting("difficulty", "The Difficulty when none is given", arguments.DIFFICULTY)
_setting("bargain-box", "When a Bargain marks its extra box", kinds.one_of("reading", ["always", "boxcars"]))
_setting("wish-projects", "A Wish can complete a face-project", kinds.SWITCH)
_setting("massive-damage", "Twice Severe marks 4 HP", kinds.SWITCH)


def _read_boxes(text: str) -> int:
    if text not in ("4", "6"):
        raise Refused("The Reckoning has 6 boxes or 4.")
    return int(text)


_BOXES = Kind("number of boxes", _read_boxes, kinds.fixed(BOXES_CHOICES))
SETTINGS.command("set boxes", "The Reckoning's length", arg("size", _BOXES))(reckoning.resize)
_LENGTH = kinds.number("Year's length", 1, LONGEST_YEAR, [12, 10, 8, 6])
SETTINGS.command("set year", "The Year's length", arg("length", _LENGTH))(year.set_length)


offer_renaming(SETTINGS)
