"""A campaign in play: lines go in, and are saved before anything is shown."""

from gmscreen.table.playing import Played, Preview, play
from gmscreen.table.table import Table

__all__ = ["Played", "Preview", "Table", "play"]
