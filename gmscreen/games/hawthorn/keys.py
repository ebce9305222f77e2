"""Hawthorn's keys. The six that move lie around `s`, as the hexes lie around the hero."""

from gmscreen.engine.cards import Key
from gmscreen.games.hawthorn.sight import WAYS

KEYS = [
    *(Key(key, f"move-{way}", f"move {WAYS[way]}", f"move {way}") for key, way in zip("weadzx", WAYS, strict=True)),
    # The same ring on the number pad, which no keyboard layout moves.
    *(Key(key, f"pad-{way}", f"move {WAYS[way]}", f"move {way}") for key, way in zip("794613", WAYS, strict=True)),
    Key("m", "moves", "all moves", "moves …", hint=True),
    Key("t", "end-turn", "end turn", "end", hint=True),
    Key("g", "extract", "extract", "extract …", hint=True),
    Key("p", "play", "play", "play …", hint=True),
    Key("f", "fade", "fade", "fade …", hint=True),
    Key("r", "draw", "draw", "draw …", hint=True),
    Key("c", "cast", "cast", "cast …", hint=True),
    Key("k", "attack-here", "attack", "attack …"),
    Key("l", "lock", "lock the nexus", "lock"),
    Key("D", "discard-card", "discard", "discard …"),
    Key("h", "hand", "your hand", "hand"),
    Key("i", "heroes", "the heroes", "heroes"),
    Key("L", "legend", "legend", "legend"),
    Key("b", "designs", "look up a card", "show …"),
    Key("o", "odds", "odds", "odds …"),
    Key("W", "watch", "meddle in bots' fights", "watch"),
    Key("R", "rematch", "rematch", "rematch"),
    Key("A", "add-hero", "add a hero", "hero add …"),
    *(Key(way, f"pan-{way}", f"pan {way}", f"pan {way}") for way in ("left", "right", "up", "down")),
    Key("n", "pan-hero", "pan to the next hero", "pan hero"),
    Key("s", "pan-back", "pan back", "pan back"),
]
