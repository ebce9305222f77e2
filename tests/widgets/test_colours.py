"""Every colour can be read on every ground, and told from its neighbours, in each kind of terminal."""

import math
import re
from itertools import combinations, product

import pytest
from rich.color import ColorSystem
from rich.terminal_theme import TerminalTheme

from gmscreen.config import config_path
from gmscreen.engine.colours import COLOURS
from gmscreen.widgets.theme import Palette

from helpers import new_table


def sixteen(shades):
    colours = [tuple(bytes.fromhex(shade)) for shade in shades.split()]
    return TerminalTheme(colours[0], colours[7], colours[:8], colours[8:])


XTERM = sixteen(
    "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
)
CONSOLE = sixteen(
    "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa 555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff"
)
TERMINALS = {
    "true colour": ("truecolor", ColorSystem.TRUECOLOR, XTERM),
    "256": ("256", ColorSystem.EIGHT_BIT, XTERM),
    "xterm's 16": ("standard", ColorSystem.STANDARD, XTERM),
    "the console's 16": ("standard", ColorSystem.STANDARD, CONSOLE),
}
INKS = sorted(COLOURS["almanac"].keys() - {"ground", "row", "frame"})
TYPES = ("fend", "blight", "boon", "bind", "ken", "guise")
HEROES = ("ken", "fear", "hope", "guise")
everywhere = pytest.mark.parametrize(("theme", "kind"), list(product(COLOURS, TERMINALS)))


def shown(theme, kind, names):
    """The ink and the ground, as linear red, green and blue."""
    depth, system, shades = TERMINALS[kind]
    style = Palette(theme, depth=depth).style(names)
    triplets = (colour.downgrade(system).get_truecolor(shades) for colour in (style.color, style.bgcolor))
    return [[c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in t.normalized] for t in triplets]


def weighed(weights, colour):
    return sum(weight * channel for weight, channel in zip(weights, colour, strict=True))


def contrast(*colours):
    """As WCAG 2 defines it."""
    dark, bright = sorted(weighed((0.2126, 0.7152, 0.0722), colour) for colour in colours)
    return (bright + 0.05) / (dark + 0.05)


def lab(colour):
    rows = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0178, 0.1095, 0.8727))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in (weighed(row, colour) for row in rows))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(one, other):
    """CIE76, of the inks or of the grounds. About 2 can just be seen."""
    return max(math.dist(lab(a), lab(b)) for a, b in zip(one, other, strict=True))


@everywhere
def test_every_ink_can_be_read_on_every_ground(theme, kind):
    least = 7 if theme == "high-contrast" and "16" not in kind else 4.5
    for ink, ground in product(INKS, ("", "row", "chip", "row chip")):
        assert contrast(*shown(theme, kind, f"{ground} {ink}")) >= least, (ink, ground)


@everywhere
def test_colours_that_mean_different_things_differ(theme, kind):
    groups = [(*TYPES, "text"), HEROES, ("good", "ill", "text"), ("accent", "dim")]
    groups += [("accent", "hope", "boon")] * ("16" not in kind)
    for group, ground in product(groups, ("", "chip")):
        for pair in combinations(group, 2):
            assert difference(*(shown(theme, kind, f"{ground} {ink}") for ink in pair)) >= 15, (pair, ground)


@everywhere
def test_the_highlighted_row_and_the_borders_show(theme, kind):
    assert difference(shown(theme, kind, "row"), shown(theme, kind, "")) >= 8
    assert contrast(*shown(theme, kind, "frame")) >= 2.8


@pytest.mark.parametrize("theme", COLOURS)
def test_bold_never_brightens_one_of_the_sixteen_into_another(theme):
    for ink, ground in product(INKS, ("", "row", "chip")):
        style = Palette(theme, depth="standard").style(f"bold {ground} {ink}")
        assert style.color.number >= 8 or not style.bold


@pytest.mark.parametrize("view", [(), ("players",)], ids=["the GM's", "the players'"])
@pytest.mark.parametrize(
    ("term", "colorterm", "boon", "never"),
    [
        ("xterm-256color", "truecolor", rb"48;2;122;86;0m", rb"[34]8;5;"),
        ("xterm-256color", "", rb"48;5;94m", rb"[34]8;2;"),
        ("xterm", "", rb"30;103m", rb"[34]8;[25];"),
    ],
    ids=["true colour", "256", "16"],
)
def test_each_terminal_is_sent_the_colours_chosen_for_it(terminal, path, view, term, colorterm, boon, never):
    config_path().parent.mkdir(parents=True)
    config_path().write_text('theme = "light"', encoding="utf-8")
    new_table(path, "mark boon").close()
    screen = terminal(*view, path, env={"TERM": term, "COLORTERM": colorterm})
    screen.until(lambda: re.search(boon + rb" *(Boon|BOON)", screen.output))
    assert not re.search(never, screen.output)
