"""Keys in, lines out: all that the screen does, with nothing drawn."""

from gmscreen.controller.controller import Controller
from gmscreen.controller.setup import Setup

__all__ = ["Controller", "Setup"]
