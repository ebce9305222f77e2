"""The yardstick: a Textual app with one widget, which counts keys."""

from textual.app import App
from textual.widgets import Static


class Empty(App):
    keys = 0

    def compose(self):
        yield Static("ready")

    def on_key(self, event):
        if event.key == "q":
            self.exit()
        self.keys += 1
        self.query_one(Static).update(f"key {self.keys}.")


Empty().run()
