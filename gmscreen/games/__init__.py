"""The games, each in its own folder. None is imported until it is played."""

from importlib import import_module
from typing import Any

from gmscreen.engine.game import Game

DEFAULT_GAME = "salt-and-thorn"
GAMES = {
    DEFAULT_GAME: "Salt and Thorn",
    "daggerheart": "Daggerheart",
    "changeling": "Changeling: the Lost, second edition",
    "fates-harvest": "Fate's Harvest",
    "hawthorn": "Hawthorn",
}
"""Each id, with underscores, names a folder here with a `game.GAME`, and one in `widgets` with a `BOARD`."""


def game_named(id_: str) -> Game[Any, Any]:
    game: Game[Any, Any] = import_module(f"{__name__}.{folder_of(id_)}.game").GAME
    return game


def folder_of(id_: str) -> str:
    """A game's folder, under `games`, `content` and `widgets` alike."""
    return id_.replace("-", "_")
