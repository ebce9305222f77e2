"""The keys for rolls."""

from gmscreen.engine.cards import Key

KEYS = [
    Key("r", "roll", "roll", "roll {pc} …", hint=True),
    Key("p", "report", "they rolled", "report {pc} …", hint=True),
    Key("V", "strike", "PC attacks", "strike {pc} …"),
    Key("R", "other-roll", "other rolls", "rolls …"),
]
