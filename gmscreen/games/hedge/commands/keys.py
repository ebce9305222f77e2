"""The keys that both Hedge games have."""

from gmscreen.engine.cards import Key
from gmscreen.games.hedge.rules.state import MOST_TRAVELLERS

KEYS = [
    *(Key(str(seat), f"seat-{seat}", "pick traveller", f"seat {seat}") for seat in range(1, MOST_TRAVELLERS + 1)),
    Key("p", "pool", "roll dice", "pool …", hint=True),
    Key("r", "roll", "roll traits", "roll {pc} …"),
    Key("R", "other-roll", "other rolls", "rolls …"),
    Key("P", "add-pc", "add a traveller", "pc add …"),
    Key("i", "pc-sheet", "their sheet", "sheet {pc}"),
    Key("L", "clarity", "Clarity", "clarity {pc} …"),
    Key("W", "willpower", "Willpower", "willpower {pc} …"),
    Key("G", "glamour", "Glamour", "glamour {pc} …"),
    Key("I", "integrity", "Integrity", "integrity {pc} …"),
    Key("s", "scene", "next scene", "scene"),
    Key("S", "session", "next session", "session"),
]
