"""Each pane and card at both sizes. Look at a picture before accepting it: pytest --snapshot-update."""

from pathlib import Path

import pytest

from gmscreen.app import GMScreen

from helpers import keys_of, new_table

EVENING = (Path(__file__).parents[2] / "frozen" / "fates-harvest.lines").read_text(encoding="utf-8").splitlines()
SCENES = {
    "empty": ((), ""),
    "search": (EVENING[:19], ""),
    "journey": (EVENING[:24], ":pane traces⏎"),
    "duel": (EVENING[:27], ""),
    "check": (EVENING[:29], ""),
    "card": ((), "bduel⏎"),
}


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=["80x24", "120x36"])
@pytest.mark.parametrize("scene", SCENES)
def test_screen(snap_compare, path, scene, size):
    lines, keys = SCENES[scene]
    table = new_table(path, *lines, game="fates-harvest")
    assert snap_compare(GMScreen(table), press=keys_of(keys), terminal_size=size)
