"""Each pane and card at both sizes. Look at a picture before accepting it: pytest --snapshot-update."""

import pytest

from gmscreen.app import GMScreen

from helpers import keys_of, new_table

PARTY = (
    "pc add Ash wits=3 survival=3 speed=9 initiative=5 wyrd=2 clarity=6/6",
    "pc add Bram kind=mortal survival=2",
    "condition ash spooked",
    "trod add Lantern Walk 5 start=Canal Lock end=Winter Court",
    "milestone add lantern-walk Moth Market",
)
CHASE = (*PARTY, "chase in=thorns Shake off the hunt", "opponent add Grey Rider speed=13 huntsman=on", "edge ash")
SCENES = {
    "empty": ((), ""),
    "chase": ((*CHASE, "run dice=8/3/10/5/2/6/9"), ""),
    "odds": (CHASE, "p6"),
    "trod": ((*PARTY, "chase trod=lantern-walk Visit the court"), ":pane trods⏎"),
    "fate": ((*CHASE, "run got=dramatic"), ""),
    "split": ((*CHASE, "price bashing", "run got=0", "chase who=bram Find help", "switch"), ""),
    "between": (
        (
            *CHASE,
            "price lethal",
            "opponent keep grey",
            "herd a cave",
            "run got=0",
            "run got=1",
            "run got=1",
            "run got=8",
            "finish",
        ),
        "",
    ),
    "over": ((*CHASE, "run got=7", "run got=2", "run got=3", "run got=8"), ""),
}


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=["80x24", "120x36"])
@pytest.mark.parametrize("scene", SCENES)
def test_screen(snap_compare, path, scene, size):
    lines, keys = SCENES[scene]
    assert snap_compare(GMScreen(new_table(path, *lines, game="changeling")), press=keys_of(keys), terminal_size=size)
