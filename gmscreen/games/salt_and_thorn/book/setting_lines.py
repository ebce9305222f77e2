"""Lines for the frame's settings."""

from msgspec.structs import replace

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Kind
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.words import counted
from gmscreen.games.daggerheart.book.setting_lines import setting
from gmscreen.games.salt_and_thorn.reckoning import reckoning
from gmscreen.games.salt_and_thorn.state import LONGEST_YEAR, MOST_SESSIONS, Move
from gmscreen.games.salt_and_thorn.year import pace, year

SETTINGS = Topic("Settings")
BOXES_CHOICES = [
    Choice("6", "Six boxes", "usual: charms and taboos mark them"),
    Choice("4", "Four boxes", "faster and darker"),
]
setting(SETTINGS, "bargain-box", "When a Bargain marks its extra box", kinds.one_of("reading", ["always", "boxcars"]))
setting(SETTINGS, "wish-projects", "A Wish can complete a face-project", kinds.SWITCH)


def _read_boxes(text: str) -> int:
    if text not in ("4", "6"):
        raise Refused("The Reckoning has 6 boxes or 4.")
    return int(text)


_BOXES = Kind("number of boxes", _read_boxes, kinds.fixed(BOXES_CHOICES))
SETTINGS.command("set boxes", "The Reckoning's length", arg("size", _BOXES))(reckoning.resize)
_LENGTH = kinds.number("Year's length", 1, LONGEST_YEAR, [12, 10, 8, 6])
SETTINGS.command("set year", "The Year's length", arg("length", _LENGTH))(year.set_length)
_SESSIONS = kinds.number("number of sessions", 0, MOST_SESSIONS, [6, 8, 10, 12, 0])


@SETTINGS.command(
    "set sessions", "How many sessions you want the Year to last; 0 for no plan", arg("number", _SESSIONS)
)
def set_sessions(move: Move, number: int) -> None:
    move.update(settings=replace(move.campaign.settings, sessions=number or None))
    move.say(f"You want the Year to last {counted(number, 'session')}." if number else "The Year may take its time.")
    if warning := pace.warning(move.campaign):
        move.say(" ".join(warning), "ill")
