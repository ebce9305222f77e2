"""The keys of Fate's Harvest."""

from gmscreen.engine.cards import Key

KEYS = [
    Key("g", "gates", "gates", "gates …", hint=True),
    Key("e", "enter", "enter", "threshold …", hint=True),
    Key("x", "leave", "leave", "leave …"),
    Key("f", "seek", "find a gate", "seek start …", hint=True),
    Key("t", "travel", "travel", "travel start …", hint=True),
    Key("d", "duel", "duel", "duel start …", hint=True),
    Key("c", "wait", "time passes", "wait …"),
    Key("w", "where", "the ground", "where …"),
    Key("m", "mortals", "mortals' ways", "mortals …"),
    Key("O", "others", "NPCs, ensorcelled", "others …"),
    Key("C", "sin", "sin", "sin {pc} …"),
    Key("h", "shape", "shape", "shape …"),
    Key("k", "track", "track", "track …"),
    Key("M", "marks", "rulers' marks", "marks …"),
    Key("H", "body", "Health, armour", "body {pc} …"),
    Key("b", "reference", "reference", "show card …", hint=True),
]
