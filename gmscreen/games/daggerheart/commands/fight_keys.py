"""The keys for adversaries."""

from gmscreen.engine.cards import Key

KEYS = [
    Key("a", "add", "adversary", "add …", hint=True),
    Key("A", "encounter", "encounters", "encounters …"),
    Key("[", "previous-foe", "select a foe", "step foe -1"),
    Key("]", "next-foe", "select a foe", "step foe +1"),
    Key("space", "tick", "tick", "tick {foe}"),
    Key("*", "tick-all", "tick all", "tick all"),
    Key("d", "damage", "damage", "damage {foe} …", hint=True),
    Key("x", "attack", "it attacks", "attack {foe} {pc}", hint=True),
    Key("X", "attack-with", "attack with…", "attack {foe} …"),
    Key("e", "use", "its features", "use {foe} …", hint=True),
    Key("g", "spotlight", "spotlight it", "spotlight {foe}"),
    Key("v", "foe-sheet", "its whole sheet", "sheet {foe}"),
    Key("D", "dismiss", "dismiss it", "dismiss {foe}"),
]
