"""Each theme's colours. They are chosen for each kind of terminal, since the nearest are often alike or too faint."""

# In true colour; of 256; of 16.
_ALMANAC = {
    "ground": ("#16130f", 233, 0),
    "row": ("#302a23", 236, 4),
    "text": ("#e9dfc6", 230, 15),
    "dim": ("#bbb091", 144, 7),
    "faint": ("#9d937a", 247, 7),
    "frame": ("#756240", 101, 7),
    "accent": ("#e8ad45", 214, 11),
    "good": ("#9cc97a", 114, 10),
    "ill": ("#ef7f68", 210, 9),
    "hope": ("#f5df94", 222, 11),
    "fear": ("#f26d85", 205, 9),
    "stress": ("#d9a3c7", 182, 13),
    "ward": ("#b9dcea", 153, 14),
    "fend": ("#7fb4e6", 111, 14),
    "blight": ("#adc24a", 148, 10),
    "boon": ("#f4d04e", 220, 11),
    "bind": ("#ee8262", 209, 9),
    "ken": ("#62d2bb", 79, 6),
    "guise": ("#c79df0", 141, 13),
}
_LIGHT = {
    "ground": ("#f6eedb", 230, 15),
    "row": ("#e6d8b6", 254, 7),
    "text": ("#2b2318", 234, 0),
    "dim": ("#51452f", 238, 0),
    "faint": ("#675b44", 241, 0),
    "frame": ("#95835c", 101, 8),
    "accent": ("#8a4205", 52, 4),
    "good": ("#2c671d", 22, 10),
    "ill": ("#aa2b15", 124, 1),
    "hope": ("#635a20", 58, 11),
    "fear": ("#b01646", 125, 1),
    "stress": ("#8a3b78", 90, 5),
    "ward": ("#1c5a73", 24, 4),
    "fend": ("#1d5ca1", 25, 12),
    "blight": ("#486500", 22, 10),
    "boon": ("#7a5600", 94, 11),
    "bind": ("#a53416", 124, 1),
    "ken": ("#00695b", 23, 14),
    "guise": ("#6f3bb0", 55, 5),
}
_HIGH_CONTRAST = {
    "ground": ("#000000", 16, 0),
    "row": ("#00005f", 17, 4),
    "text": ("#ffffff", 231, 15),
    "dim": ("#e4e4e4", 254, 7),
    "faint": ("#bcbcbc", 250, 7),
    "frame": ("#d0d0d0", 252, 7),
    "accent": ("#ffd700", 220, 11),
    "good": ("#5fff5f", 83, 10),
    "ill": ("#ff8787", 210, 9),
    "hope": ("#ffffaf", 229, 11),
    "fear": ("#ff87d7", 212, 9),
    "stress": ("#ffafff", 219, 13),
    "ward": ("#afffff", 159, 14),
    "fend": ("#87d7ff", 117, 14),
    "blight": ("#d7ff00", 190, 10),
    "boon": ("#ffff5f", 227, 11),
    "bind": ("#ffaf5f", 215, 9),
    "ken": ("#5fffd7", 86, 6),
    "guise": ("#d7afff", 183, 13),
}
DEPTHS = ("truecolor", "256", "standard")
"""As Rich names them."""
COLOURS = {"almanac": _ALMANAC, "light": _LIGHT, "high-contrast": _HIGH_CONTRAST}
READS_ON = {0: (6, 7, 9, 10, 11, 13, 14, 15), 4: (15, 7, 10, 11, 14), 15: (0, 1, 4, 5, 12), 7: (0, 4)}
"""For each ground among the 16, the inks that can be read on it, in both xterm's shades and the Linux console's."""
