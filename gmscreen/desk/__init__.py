"""Keys in, lines out: all that the screen does, with nothing drawn."""

from gmscreen.desk.desk import Desk
from gmscreen.desk.setup import Setup

__all__ = ["Desk", "Setup"]
