"""What the GM's screen and the players' have in common as Textual apps."""

from textual.app import App

from gmscreen.config import read_config
from gmscreen.engine.colours import DEPTHS
from gmscreen.widgets import escape
from gmscreen.widgets.theme import Palette


class BareApp(App[None], inherit_bindings=False):
    """It wears the chosen theme, gives no widget the focus, and keeps quiet about a crash."""

    AUTO_FOCUS = None
    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { overflow: hidden; }"

    def __init__(self) -> None:
        super().__init__()
        escape.install()
        # Neither is ever shown, and Textual has no public way to leave their widgets out.
        self._disable_tooltips = self._disable_notifications = True
        self.crash: Exception | None = None
        self.config = read_config()
        self.palette = Palette(self.config.settings.theme, self.config.settings.ascii)
        self.palette.colourless = self.no_color
        self.register_theme(self.palette.theme())
        # Assigning the theme would have Textual work out all its styles a second time at launch.
        self.set_reactive(App.theme, self.palette.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def on_compose(self) -> None:
        # A screenshot is in true colour, whatever terminal takes it.
        if not self.is_headless:
            system = self.console.color_system
            self.palette.depth = system if system in DEPTHS else "standard"

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own report prints every local variable, and those hold the GM's secrets.
        self.crash = self.crash or error
        if self.is_headless:
            super()._handle_exception(error)
        else:
            self.exit(return_code=1)
