"""What the GM's screen and the players' have in common as Textual apps."""

from textual.app import App

from gmscreen.widgets.theme import chosen_palette


class BareApp(App[None]):
    """It wears the chosen theme, gives no widget the focus, and keeps quiet about a crash."""

    AUTO_FOCUS = None
    CSS = "Screen { overflow: hidden; }"

    def __init__(self) -> None:
        super().__init__()
        self.crash: Exception | None = None
        self.palette = chosen_palette()
        self.palette.colourless = self.no_color
        self.register_theme(self.palette.theme())
        # Assigning the theme would have Textual work out all its styles a second time at launch.
        self.set_reactive(App.theme, self.palette.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own report prints every local variable, and those hold the GM's secrets.
        self.crash = self.crash or error
        if self.is_headless:
            super()._handle_exception(error)
        else:
            self.exit(return_code=1)
