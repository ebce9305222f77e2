"""Colours by name. A span's style is a few of these names."""

from rich.style import Style
from textual.theme import Theme

from gmscreen.config import read_config

ALMANAC = {
    "ground": "#16130f",
    "row": "#38322b",
    "text": "#e9dfc6",
    "dim": "#aca181",
    "faint": "#837a62",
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
LIGHT = {
    "ground": "#f6eedb",
    "row": "#e2d3ae",
    "text": "#2b2318",
    "dim": "#5f523b",
    "faint": "#7d6f55",
    "frame": "#9c8a63",
    "accent": "#8f5200",
    "good": "#2f6b1f",
    "ill": "#ad2f17",
    "hope": "#7d6100",
    "fear": "#b01646",
    "stress": "#8a3b78",
    "ward": "#1c5a73",
    "fend": "#1d5ea3",
    "blight": "#566b00",
    "boon": "#866200",
    "bind": "#ab3c16",
    "ken": "#006e5f",
    "guise": "#6f3bb0",
}
HIGH_CONTRAST = {
    "ground": "#000000",
    "row": "#00005f",
    "text": "#ffffff",
    "dim": "#e4e4e4",
    "faint": "#bcbcbc",
    "frame": "#d0d0d0",
    "accent": "#ffd700",
    "good": "#5fff5f",
    "ill": "#ff8787",
    "hope": "#ffff5f",
    "fear": "#ff87d7",
    "stress": "#ffafff",
    "ward": "#afffff",
    "fend": "#87d7ff",
    "blight": "#d7ff00",
    "boon": "#ffff87",
    "bind": "#ffaf5f",
    "ken": "#5fffd7",
    "guise": "#d7afff",
}
THEMES = {"almanac": ALMANAC, "light": LIGHT, "high-contrast": HIGH_CONTRAST}
# One cell for one, so that nothing moves.
_PLAIN = {
    "-": "─–−·",
    "|": "│",
    "+": "╭╮╰╯┌┐└┘├┼┤┬┴†✓",
    "#": "■█▀▄╫◆",
    ".": "□○…",
    "*": "✦•",
    "O": "●",
    "o": "◇◐",
    "@": "◉↻",
    ">": "▸›→",
    "^": "▲↑",
    "v": "▼↓",
    "x": "×✗",
    '"': "“”",
    "'": "’",
    "~": "≈",
    "n": "⌂",
    "M": "Π",
    "w": "ψ",
    "T": "♠♣",
    "R": "♜",
    "S": "§",
    "=": "▬",
    ":": "░",
    "H": "♥",
    "<": "←",
    " ": "\N{NO-BREAK SPACE}",
}
_ALIASES = {"key": "bold accent", "heading": "bold accent", "label": "dim", "aside": "dim", "banner": "bold accent"}
_ATTRIBUTES = ("bold", "italic", "strike", "underline")


class Palette:
    def __init__(self, name: str = "almanac", ascii: bool = False) -> None:
        self.name, self.colours = name, THEMES[name]
        self.colourless = False
        self.glyphs = _ascii_glyphs() if ascii else {}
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
        if self.colourless:
            return attributes + _without_colour(names)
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
            dark=self.name != "light",
        )


def _without_colour(names: list[str]) -> Style:
    if "chip" in names or "row" in names:
        return Style(reverse=True)
    return Style(dim="faint" in names or "frame" in names or None, bold="accent" in names or "ill" in names or None)


def _ascii_glyphs() -> dict[int, str]:
    braille = {0x2800 + dots: "." if dots.bit_count() < 3 else ":" for dots in range(1, 256)}
    return braille | {ord(glyph): plain for plain, glyphs in _PLAIN.items() for glyph in glyphs}


def chosen_palette() -> Palette:
    settings = read_config().settings
    return Palette(settings.theme, settings.ascii)
