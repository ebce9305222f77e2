"""The screen, drawn in memory."""

from textual.geometry import Size

from gmscreen.app import GMScreen
from gmscreen.engine.text import plain

from helpers import keys_of


class Screen(GMScreen):
    """Drawn at any size, with no terminal."""

    size = Size(80, 24)

    def text(self, *ids):
        self.draw()
        for pane in self.panes.values():
            pane.redraw()
        shown = [pane for id_, pane in self.panes.items() if pane.spot and id_ in (ids or self.panes)]
        return "\n".join(plain(row) for pane in shown for row in pane.rows)

    def type(self, typed):
        for key in keys_of(typed):
            self.controller.press(key)
