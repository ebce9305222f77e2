"""The campaigns that are not kept: the demos, and the tutorial's."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from pathlib import Path
from random import Random

from gmscreen.engine.lessons import Tutorial
from gmscreen.games import DEFAULT_GAME, folder_of, game_named
from gmscreen.storage import places
from gmscreen.table import Table, play
from gmscreen.table.playing import fair_dice

_LAST_NIGHT = "last-night"


@contextmanager
def demo(game: str, last_night: bool = False) -> Iterator[Table]:
    name = _LAST_NIGHT if last_night else game
    with tempfile.TemporaryDirectory(prefix="gmscreen-demo-") as folder:
        for file in places.examples_folder().glob(f"{name}.*"):
            if file.suffix in (".toml", ".md"):
                shutil.copyfile(file, Path(folder, file.name))
        path = Path(folder, f"{name}.toml")
        with closing(_played(path) if last_night else Table.open(path)) as table:
            yield table


def _played(path: Path) -> Table:
    """The account and the keepsake read a journal, so the Year is played afresh, with the same dice each time."""
    game, chance = game_named(DEFAULT_GAME), Random(0)
    table = Table.create(path, game, game.state("Bramblewick"), lambda sides: chance.randint(1, sides))
    with table.store.locked():
        for line in (places.examples_folder() / f"{_LAST_NIGHT}.lines").read_text("utf-8").splitlines()[1:]:
            table.run(line)
    table.dice = fair_dice
    return table


@contextmanager
def tutorial_table() -> Iterator[tuple[Table, Tutorial]]:
    game = game_named(DEFAULT_GAME)
    tutorial: Tutorial = import_module(f"gmscreen.games.{folder_of(game.id)}.tutorial").TUTORIAL
    campaign = game.state(tutorial.name)
    for line in tutorial.opening:
        campaign = play(game, campaign, line).campaign
    with (
        tempfile.TemporaryDirectory(prefix="gmscreen-tutorial-") as folder,
        closing(Table.create(Path(folder, "tutorial.toml"), game, campaign)) as table,
    ):
        yield table, tutorial
