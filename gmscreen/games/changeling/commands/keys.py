"""The second-edition game's keys."""

from gmscreen.engine.cards import Key
from gmscreen.games.hedge.commands import keys

KEYS = [
    Key("c", "chase", "chase", "chase …", hint=True),
    Key("e", "edge", "the Edge", "edge …"),
    Key("f", "price", "price of failure", "price …"),
    Key("d", "approach", "the turn's pool", "approach …"),
    Key("o", "opponent", "add an opponent", "opponent add …"),
    Key("a", "adjust", "adjust the chase", "adjust …"),
    Key("v", "workings", "explain the numbers", "workings"),
    Key("t", "trods", "trods", "trods …", hint=True),
    Key("C", "condition", "Condition", "condition {pc} …", hint=True),
    Key("E", "lift", "end a Condition", "lift {pc} …"),
    Key("D", "worsen", "worsen a failure", "worsen …"),
    Key("x", "switch", "the other chase", "switch"),
    Key("H", "health", "Health, armour", "body {pc} …"),
    Key("T", "beats", "Beats", "beats {pc} …"),
    Key("K", "breaking", "breaking point", "breaking {pc} …"),
    Key("A", "whereabouts", "say where they are", "whereabouts …"),
    Key("B", "bedlam", "Bedlam", "bedlam …"),
    Key("b", "book", "reference", "show card …", hint=True),
    *keys.KEYS,
]
