"""Each pane and card at both sizes. Look at a picture before accepting it: pytest --snapshot-update."""

import pytest

from gmscreen.app import GMScreen

from helpers import keys_of, new_table

EVENING = (
    "pc add Wren class=ranger instinct=2 thresholds=7/14 armor=3",
    "pc add Odo class=seraph",
    "pc add Mabel",
    "learn wren salt",
    "learn wren rowan",
    "learn odo hag-stone",
    "mark blight 6",
    "taboo spill-the-salt",
    "woe fend",
    "taboo mirror odo",
    "taboo magpie",
    "know spill learned",
    "know magpie telegraphed",
    "mark boon 2",
    "year 9",
    "add redcap",
    "add wisp 3",
    "damage redcap 14",
)
FIGHT = (
    *EVENING,
    "add banshee",
    "add water-horse",
    "hp wisp-3 1",
    "condition water-horse hidden",
    "roll odo dice=3/5",
    "settle",
    "spotlight redcap",
    "spotlight water-horse",
    "tick wisp",
    "tick wisp-2",
    "select banshee",
)
SCENES = {
    "empty": ((), ""),
    "adversaries": (EVENING, ""),
    "fight": (FIGHT, ""),
    "fight-prompt": (FIGHT, "d"),
    "fight-won": ((*EVENING, "damage all 99", "damage redcap 99"), ""),
    "taboos": (EVENING, "↓"),
    "party": (EVENING, ":pane party⏎"),
    "standing": (EVENING, ":pane standing⏎"),
    "journal": (EVENING, ":pane journal⏎"),
    "prompt": (EVENING, "1c"),
    "menu": (EVENING, ["enter"]),
    "roll-card": ((*EVENING, "charm wren salt trait=instinct dice=4/9"), ""),
    "called-roll": ((*EVENING, "set dice players"), "1c⏎"),
    "taboo-card": (EVENING, "tthank⏎"),
    "comes-due": (EVENING, "⇥m5"),
    "great-reckoning": (EVENING, "⇥y0⏎"),
    "blow": ((*EVENING, "attack redcap wren dice=15,6"), ""),
    "downtime": ((*EVENING, "rest long dice=2"), ""),
    "book": (EVENING, "b"),
    "map": ((*EVENING, "map draw", "village wise bramblewick Goody Sallow"), "b2"),
    "help": (EVENING, "?"),
}


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=["80x24", "120x36"])
@pytest.mark.parametrize("scene", SCENES)
def test_screen(snap_compare, path, scene, size):
    lines, keys = SCENES[scene]
    assert snap_compare(GMScreen(new_table(path, *lines)), press=keys_of(keys), terminal_size=size)
