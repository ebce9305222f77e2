"""The core's keys."""

from gmscreen.engine.cards import Key
from gmscreen.games.daggerheart.commands import fight_keys, party_keys, roll_keys

KEYS = [
    *(Key(str(seat), f"seat-{seat}", "select a PC", f"seat {seat}") for seat in range(1, 9)),
    *roll_keys.KEYS,
    *party_keys.KEYS,
    Key("f", "gain-fear", "Fear", "fear +1", hint=True),
    Key("F", "spend-fear", "spend a Fear", "fear -1"),
    Key("b", "book", "GM's book", "book …", hint=True),
    Key("z", "rest", "rest", "rest …", hint=True),
    Key("k", "countdown", "countdowns", "countdowns …", hint=True),
    Key("s", "scene", "next scene", "scene", hint=True),
    Key("S", "session", "next session", "session"),
    *fight_keys.KEYS,
]
