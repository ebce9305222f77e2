"""The keys for rolls."""

from gmscreen.engine.cards import Key

KEYS = [
    Key("r", "roll", "roll", "roll {pc} …", hint=True),
    Key("p", "report", "player's roll", "report {pc} …", hint=True),
    Key("R", "other-roll", "other rolls", "rolls …"),
]
