"""The tutorial's throwaway campaign."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from pathlib import Path

from gmscreen.engine.lessons import Tutorial
from gmscreen.games import DEFAULT_GAME, folder_of, game_named
from gmscreen.table import Table, play


@contextmanager
def throwaway() -> Iterator[tuple[Table, Tutorial]]:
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
