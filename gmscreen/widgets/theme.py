"""Colours by name. A span's style is a few of these names."""

from rich.color import Color
from rich.style import Style
from textual.theme import Theme

from gmscreen.engine.colours import COLOURS, DEPTHS, READS_ON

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
    "/": "↗↙",
    "\\": "↖↘",
    " ": "\N{NO-BREAK SPACE}",
}
_ALIASES = {"key": "bold accent", "heading": "bold accent", "label": "dim", "aside": "dim", "banner": "bold accent"}
_BLACK_AND_WHITE: tuple[tuple[str | int, ...], ...] = (("#000000", 16, 0), ("#ffffff", 231, 15))
_ATTRIBUTES = ("bold", "italic", "strike", "underline")


class Palette:
    def __init__(self, name: str = "almanac", ascii: bool = False, depth: str = "truecolor") -> None:
        self.name, self.depth = name, depth
        self.colourless = False
        self.glyphs = _ascii_glyphs() if ascii else {}
        self._styles: dict[str, Style] = {}

    def style(self, names: str) -> Style:
        if names not in self._styles:
            self._styles[names] = self._resolve(" ".join(_ALIASES.get(name, name) for name in names.split()).split())
        return self._styles[names]

    def _resolve(self, names: list[str]) -> Style:
        """`chip` prints the ground on the colour, and `row` marks the highlighted row."""
        if names in (["paper"], ["ink"]):
            return self._of_a_code(names == ["ink"])
        attributes = Style.parse(" ".join(name for name in names if name in _ATTRIBUTES) or "none")
        if self.colourless:
            return attributes + _without_colour(names)
        colours = {name: shades[DEPTHS.index(self.depth)] for name, shades in COLOURS[self.name].items()}
        ink = next((colours[n] for n in reversed(names) if n in colours and n != "row"), colours["text"])
        ground = colours["row" if "row" in names else "ground"]
        if self.depth == "standard":
            return attributes + _of_sixteen(int(ink), int(ground), int(colours["ground"]), names)
        if "chip" in names:
            return attributes + Style(color=_colour(colours["ground"]), bgcolor=_colour(ink), bold=True)
        return attributes + Style(color=_colour(ink), bgcolor=_colour(ground))

    def _of_a_code(self, dark: bool) -> Style:
        """A camera needs black on white, whatever the theme."""
        if self.colourless:
            return Style(color="bright_white", bgcolor="black" if dark else "bright_white")
        black, white = (_colour(shades[DEPTHS.index(self.depth)]) for shades in _BLACK_AND_WHITE)
        return Style(color=black, bgcolor=black if dark else white)

    def theme(self) -> Theme:
        """For the ground, where no canvas covers it."""
        accent, text, ground = (COLOURS[self.name][name][0] for name in ("accent", "text", "ground"))
        return Theme(self.name, primary=accent, foreground=text, background=ground, dark=self.name != "light")


def _colour(shade: str | int) -> Color:
    return Color.parse(shade) if isinstance(shade, str) else Color.from_ansi(shade)


def _of_sixteen(ink: int, ground: int, page: int, names: list[str]) -> Style:
    """Few of the 16 can be read on any one ground. A colour too pale for the page goes behind black letters."""
    pale = ink not in READS_ON[page] and "frame" not in names
    if "chip" in names or pale:
        ink, ground = 0 if pale else page, ink
    elif ground != page and ink not in READS_ON[ground]:
        ink = READS_ON[ground][0]
    # Many terminals draw the first eight in a brighter colour when they are bold.
    return Style(color=_colour(ink), bgcolor=_colour(ground), bold=None if ink >= 8 else False)


def _without_colour(names: list[str]) -> Style:
    if "chip" in names or "row" in names:
        return Style(reverse=True)
    return Style(dim="faint" in names or "frame" in names or None, bold="accent" in names or "ill" in names or None)


def _ascii_glyphs() -> dict[int, str]:
    braille = {0x2800 + dots: "." if dots.bit_count() < 3 else ":" for dots in range(1, 256)}
    return braille | {ord(glyph): plain for plain, glyphs in _PLAIN.items() for glyph in glyphs}
