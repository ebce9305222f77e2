"""Colours by name. A span's style is a few of these names."""

from collections.abc import Mapping

from rich.style import Style
from textual.theme import Theme

ALMANAC = {
    "ground": "#16130f",
    "row": "#3a3020",
    "text": "#e9dfc6",
    "dim": "#a89a7c",
    "faint": "#7d7058",
    "frame": "#6e5c3c",
    "accent": "#e8ad45",
    "good": "#9cc97a",
    "ill": "#ef7f68",
    "hope": "#f2d06b",
    "fear": "#f0647d",
    "stress": "#d9a3c7",
    "ward": "#b9dcea",
    "fend": "#7fb4e6",
    "blight": "#adc24a",
    "boon": "#f4c95d",
    "bind": "#ee8262",
    "ken": "#62d2bb",
    "guise": "#c79df0",
}
_ALIASES = {"key": "bold accent", "heading": "bold accent", "label": "dim", "aside": "dim", "banner": "bold accent"}
_ATTRIBUTES = ("bold", "italic", "strike", "underline")


class Palette:
    def __init__(self, name: str = "almanac", colours: Mapping[str, str] = ALMANAC) -> None:
        self.name, self.colours = name, colours
        self._styles: dict[str, Style] = {}

    def style(self, names: str) -> Style:
        if names not in self._styles:
            self._styles[names] = self._resolve(" ".join(_ALIASES.get(name, name) for name in names.split()).split())
        return self._styles[names]

    def _resolve(self, names: list[str]) -> Style:
        """`chip` prints the ground on the colour, and `row` marks the highlighted row."""
        ink = next((self.colours[n] for n in reversed(names) if n in self.colours and n != "row"), self.colours["text"])
        ground = self.colours["row" if "row" in names else "ground"]
        attributes = Style.parse(" ".join(name for name in names if name in _ATTRIBUTES) or "none")
        if "chip" in names:
            return attributes + Style(color=self.colours["ground"], bgcolor=ink, bold=True)
        return attributes + Style(color=ink, bgcolor=ground)

    def theme(self) -> Theme:
        """For the parts that Textual draws, such as the command palette."""
        colours = self.colours
        return Theme(
            self.name,
            primary=colours["accent"],
            accent=colours["accent"],
            foreground=colours["text"],
            background=colours["ground"],
            surface=colours["row"],
            panel=colours["row"],
        )
